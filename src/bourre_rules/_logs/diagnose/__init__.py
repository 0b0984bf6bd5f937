"""Finding the house rules that a log was really played by. Start at `diagnosis`.

The options fall in two parts that can be searched apart: those of the `cards` and of the `chips`.
The validator's own checks judge both. `estimates` and `guesses` only propose amounts to try.
"""
