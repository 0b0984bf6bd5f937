"""What the moves prove about hidden cards: is there a deal that fits, and if so, which?

Once the size of each draw is fixed, every card ends the draw in one *place*: kept by a player,
served to a player from one stock, or left over. Each place has a size and a set of cards that it
may hold, and a deal exists if the 52 cards can be matched to the places.

`evidence` is what is known, `places` lays the places out, `plays` narrows them by the duties of
play, `matching` fills them, `search` tries what is left open, with `sizes` to spare it
hopeless draws, and `deal` builds the deck. `slots` and `sampler` fill the places at random.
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
