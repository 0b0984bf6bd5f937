"""Checks the result that a hand states. The rule ids are `settle.*`.

Start at `check`, which judges the parts in order. It asks `tricks` what is known of the play and
`amounts` which amount is wrong, and `words` writes the findings.
"""
