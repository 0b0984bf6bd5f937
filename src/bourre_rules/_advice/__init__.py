"""Guessing the unseen cards, and choosing a move by playing the guesses out.

`samples` makes whole hands from a view, `rivals` leans them towards what players keep,
`staying` and `rule_of_thumb` play them out in `playout`, `trials` keeps the results, and `advise`
says which actions to try and how often.
"""
