"""Whether any start of a hand, settled by the rules, gives the amounts that a log states.

The `search` takes the hand's possible endings in `groups`, and for each it halves a span of pots.
For each span, a `case` asks what each seat may have owed (`dues`) and paid (`payments`), and
whether that adds up (`sums`) along any path through the group's endings (`forks`). A `fit` holds
the bounds on every amount that are then left.
"""
