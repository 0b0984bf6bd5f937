"""What the moves prove about hidden cards: is there a deal that fits, and if so, which?

Once the size of each draw is fixed, every card ends the draw in one *place*: kept by a player,
served to a player from one stock, or left over. Each place has a size and a set of cards that it
may hold. A deal exists if the 52 cards can be shared out among the places, which is a bipartite
matching.

In the order in which to read them:

- `evidence`: what a log or a view says about the cards.
- `places`: the places that follow from it, for given sizes of the draws.
- `plays`: how the duties of play narrow what a hand may hold.
- `matching`: fills the places, by augmenting paths.
- `search`: backtracks over what a matching cannot settle, such as a draw of unknown size.
- `deal`: turns filled places into a deck.
- `sampler`: fills the places at random, by rejection sampling and a Metropolis walk.
"""

from bourre_rules._unseen.deal import PossibleDeal, find_deal
from bourre_rules._unseen.evidence import UNSTATED, Evidence, Exchange, seen_at_the_table
from bourre_rules._unseen.matching import Place
from bourre_rules._unseen.plays import JudgedPlay
from bourre_rules._unseen.sampler import Sampler
from bourre_rules._unseen.search import DealSearch, GaveUp

__all__ = [
    "UNSTATED",
    "DealSearch",
    "Evidence",
    "Exchange",
    "GaveUp",
    "JudgedPlay",
    "Place",
    "PossibleDeal",
    "Sampler",
    "find_deal",
    "seen_at_the_table",
]
