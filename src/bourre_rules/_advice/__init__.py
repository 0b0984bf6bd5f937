"""Guessing the unseen cards, and choosing a move by playing the guesses out.

`samples` makes whole hands from a view, `rivals` leans them towards what players keep,
`rule_of_thumb` plays them out in `playout`, and `advise` weighs the results.
"""
