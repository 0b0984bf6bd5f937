"""The findings on the deal and the moves of one hand. `check` runs the rest."""
