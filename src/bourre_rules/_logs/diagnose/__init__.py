"""Finding the house rules that a log was really played by.

A `trial` scores any rules on a `sample` of the log, by its `cards` or its `chips`. The `search`
changes options while that helps, with numbers from `amounts` and `discard_limits`. The `advice` is
the changes that the validator bears out, and the `evidence` says what else would fit as well.
"""
