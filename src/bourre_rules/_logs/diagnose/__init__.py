"""Finding the house rules that a log was really played by. `diagnosis` takes these steps:

1. A `sample` of the log is read.
2. A `trial` scores rules on each hand: by its `cards`, its `chips`, or the `validator`'s report.
3. The `search` changes options while that helps; `amounts` and `discard_limits` supply numbers.
4. The `advice` is the changes that the validator bears out and no hand contradicts.
5. The `evidence` says which other values would fit as well.
"""
