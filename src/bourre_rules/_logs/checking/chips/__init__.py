"""Can any start of a hand, settled by the rules, give the amounts that a log states?

A log may leave out the carry, the excuses, the stacks, the dealer and even the tricks, so its
amounts cannot simply be worked out and compared. They are wrong only if no start and no ending
gives them. There are too many of those to try, but once the pot is fixed the seats are nearly
independent. So the search is over the pot alone, and tests a whole interval of pots at a time.

- `search` is the way in. It bisects the pots, and asks whether the seats' payments can add up.
- `payments` lists what one seat may have owed, paid and won.
- `diagram` merges the hand's possible endings into a decision diagram, to be searched at once.
- `rake` takes what the house kept off a payout.
- `bounds` is the answer: an interval for every amount.

Every price comes from `_game.stakes`, so no rule of money is restated here.
"""
