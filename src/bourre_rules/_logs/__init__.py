"""Move logs: reading them, checking them, writing them and replaying them.

`validate` runs the stages: `reading` makes a `record` of each hand, `checking` finds its faults,
and `reporting` tells them. The manual's page "How a log is checked" follows one row through them.
"""
