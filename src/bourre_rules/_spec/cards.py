"""The 52 cards, and sets of them."""

from typing import NamedTuple

SUITS = ("C", "D", "H", "S")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
QUEEN, KING, ACE = 12, 13, 14


class Card(NamedTuple):
    """Cards sort into the standard order: by suit, then by rank from 2 to 14."""

    suit: str
    rank: int

    def __repr__(self) -> str:
        return RANKS[self.rank - 2] + self.suit


Cards = frozenset[Card]

DECK = tuple(Card(suit, rank) for suit in SUITS for rank in range(2, ACE + 1))
NOTHING: Cards = frozenset()


def suit(letter: str) -> Cards:
    return frozenset(card for card in DECK if card.suit == letter)


def read(text: str) -> tuple[Card, ...]:
    """The cards named in a text such as "AS 10H"."""
    return tuple(Card(name[-1], RANKS.index(name[:-1]) + 2) for name in text.split())
