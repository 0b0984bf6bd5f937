"""Cards, suits and sets of cards."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from numbers import Integral
from typing import TypeAlias

from attrs import field, frozen

from bourre_rules._game.arguments import quoted
from bourre_rules._game.spellings import (
    RANK_LETTERS,
    SUIT_SYMBOLS,
    SUIT_WORDS,
    read_card,
    split_cards,
)

CardSet: TypeAlias = int
"""One bit a card: clubs, diamonds, hearts, spades, each from the two up to the ace.

`&`, `|` and `~` are the set operations, a single card is a set of one, and within a suit a higher
card is a larger number.
"""

ACE = 14


class Suit(StrEnum):
    """A suit. Each is a string too: ``Suit.HEARTS == "H"``."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        """The suit as it is printed on a card, such as ``"♥"``."""
        return SUIT_SYMBOLS[self]


def _rank(rank: int) -> int:
    if not isinstance(rank, int | Integral) or not 2 <= rank <= ACE:
        raise ValueError(f"a rank is a whole number from 2 to 14, not {quoted(rank)}")
    return int(rank)


@frozen(order=True, repr=False)
class Card:
    """One of the 52 cards. ``str(card)`` is ``"10H"``; cards sort by suit, then by rank.

    A card takes a string's formats: ``f"{card:>4}"``.
    """

    rank: int = field(eq=False, converter=_rank)
    """From 2 to 14: the jack is 11 and the ace 14."""
    suit: Suit = field(eq=False, converter=Suit)
    """The card's suit."""
    _index: int = field(init=False, repr=False)
    """Its place in `DECK`."""
    _bit: CardSet = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        index = 13 * "CDHS".index(self.suit) + self.rank - 2
        object.__setattr__(self, "_index", index)
        object.__setattr__(self, "_bit", 1 << index)

    @classmethod
    def parse(cls, card: "Card | str", *, language: str = "en") -> "Card":
        """Read a card as :func:`describe` writes it. Raises ``ValueError`` if it is none.

        In English, any spelling that a log may use will do. In French, so will ``"dame de
        pique"`` and ``"DP"``, but no English spelling: ``"10C"`` is the ten of hearts (cœur).
        """
        if language == "en":
            found, like = card if isinstance(card, Card) else spelled_card(card), "'AS' or '10H'"
        else:
            # The languages name cards, so they import this module and must be loaded after it.
            from bourre_rules._game.words.card_names import card_called, examples

            found, like = card_called(card, language), examples(language)
        if found is None:
            shown = f"{card!r:.40}" if isinstance(card, str) else quoted(card)
            raise ValueError(f"{shown} is not a card; write cards like {like}")
        return found

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 2] + self.suit

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        return Card.parse, (str(self),)


DECK = tuple(Card(rank, suit) for suit in Suit for rank in range(2, ACE + 1))
BITS = tuple(card._bit for card in DECK)
ALL_CARDS: CardSet = sum(BITS)
SUIT_CARDS = {suit: sum(card._bit for card in DECK if card.suit is suit) for suit in Suit}
SUIT_OF = (0, *(SUIT_CARDS[card.suit] for card in DECK))
"""`SUIT_OF[card.bit_length()]` is the whole of a card's suit."""
_BY_FACE = {(card.rank, card.suit.value): card for card in DECK}


def spelled_card(value: object) -> Card | None:
    face = read_card(value)
    return _BY_FACE[face] if face else None


def parse_cards(cards: Iterable[Card | str]) -> list[Card]:
    """Cards from a collection, or from one string such as "8H 7S"."""
    if isinstance(cards, str):
        cards = split_cards(cards)
    return [card if type(card) is Card else Card.parse(card) for card in cards]


def card_of(cards: CardSet) -> Card:
    """The highest card of a set; for a set of one, that card."""
    return DECK[cards.bit_length() - 1]


def cards_in(cards: CardSet) -> tuple[Card, ...]:
    """The cards of a set, sorted."""
    found = []
    while cards:
        card = DECK[cards.bit_length() - 1]
        found.append(card)
        cards ^= card._bit
    found.reverse()
    return tuple(found)


def set_of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= card._bit
    return found


def suit_name(cards: CardSet) -> str:
    """What players call the suit of these cards: "hearts"."""
    return SUIT_WORDS[card_of(cards).suit]
