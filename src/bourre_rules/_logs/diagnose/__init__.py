"""Finding the house rules that a log was really played by.

- `sample` keeps the log's first hands in memory.
- `trial` scores any rules on those hands, within a budget of time. `cards` does the scoring for
  the options of the deal, the draw and the play, and `chips` for those of the stakes.
- `search` finds the rules with the best score, by hill climbing.
- `advice` keeps only those changes to a preset that the validator itself bears out.
- `evidence` says, for each option, which other values would fit as well.
- `diagnosis` is the way in, and runs those steps in order.
"""
