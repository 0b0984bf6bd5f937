"""Cards and suits.

Inside the library a set of cards is an int with one bit a card: clubs, diamonds, hearts, spades,
each from the two up to the ace. Within a suit, a higher card is a larger number.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum

from attrs import field, frozen

from bourre_rules._spellings import RANK_LETTERS, SUIT_WORDS, read_card


class Suit(StrEnum):
    """A suit. Each is a string too: ``Suit.HEARTS == "H"``."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


@frozen(order=True, repr=False)
class Card:
    """One of the 52 cards. ``str(card)`` is ``"10H"``; cards sort by suit, then by rank."""

    rank: int = field(eq=False)
    """From 2 to 14: the jack is 11 and the ace 14."""
    suit: Suit = field(eq=False, converter=Suit)
    """The card's suit."""
    _index: int = field(init=False)
    _bit: int = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        if type(self.rank) is not int or not 2 <= self.rank <= 14:
            raise ValueError(f"a rank is a whole number from 2 to 14, not {self.rank!r}")
        index = 13 * "CDHS".index(self.suit) + self.rank - 2
        object.__setattr__(self, "_index", index)
        object.__setattr__(self, "_bit", 1 << index)

    @classmethod
    def parse(cls, card: "Card | str") -> "Card":
        """Read a card in any spelling that a log may use. Raises ``ValueError`` if it is none."""
        if isinstance(card, Card):
            return card
        if (found := spelled_card(card)) is None:
            raise ValueError(f"{card!r} is not a card; write cards like 'AS' or '10H'")
        return found

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 2] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        return Card.parse, (str(self),)


CARDS = tuple(Card(rank, suit) for suit in Suit for rank in range(2, 15))
BITS = tuple(card._bit for card in CARDS)
ALL_CARDS = sum(BITS)
SUIT_CARDS = {suit: sum(card._bit for card in CARDS if card.suit is suit) for suit in Suit}
# Tables are indexed by `bit_length()`: powers of two collide badly as the keys of a dict.
SUIT_OF = (0, *(SUIT_CARDS[card.suit] for card in CARDS))
_BY_FACE = {(card.rank, card.suit.value): card for card in CARDS}


def spelled_card(value: object) -> Card | None:
    face = read_card(value)
    return _BY_FACE[face] if face else None


def parse_cards(cards: Iterable[Card | str]) -> list[Card]:
    if isinstance(cards, str):
        raise TypeError("expected a collection of cards, not one string; put it in a list")
    return [card if type(card) is Card else Card.parse(card) for card in cards]


def card_of(bits: int) -> Card:
    """The highest card of a set; for a single bit, that card."""
    return CARDS[bits.bit_length() - 1]


def cards_in(bits: int) -> tuple[Card, ...]:
    """The cards of a set, in the standard order."""
    cards = []
    while bits:
        card = CARDS[bits.bit_length() - 1]
        cards.append(card)
        bits ^= card._bit
    cards.reverse()
    return tuple(cards)


def bits_of(cards: Iterable[Card]) -> int:
    bits = 0
    for card in cards:
        bits |= card._bit
    return bits


def suit_name(bits: int) -> str:
    """What players call the suit of these cards: "hearts"."""
    return SUIT_WORDS[card_of(bits).suit]
