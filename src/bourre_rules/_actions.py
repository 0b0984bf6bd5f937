"""What a player can do."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import field, frozen

from bourre_rules._cards import ALL_CARDS, CARDS, Card, cards_in, parse_cards
from bourre_rules._frozen import blank, setters


@frozen
class Action:
    """The base of the five actions."""

    _name: ClassVar[str]


@frozen
class Fold(Action):
    """Drop out of this hand."""

    _name = "fold"


@frozen
class Stay(Action):
    """Stay in, where the rules have everyone declare before the draw."""

    _name = "stay"


def _one_card(card: Card | str) -> Card:
    return Card.parse(card)


@frozen(init=False, repr=False, match_args=False)
class Draw(Action):
    """Discard some cards, or none, and get as many from the stock."""

    _name = "draw"
    __match_args__ = ("cards",)
    _bits: int
    """The discards. A card named twice is also in a second deck above them, which nobody holds."""

    def __init__(self, cards: Iterable[Card | str] = ()) -> None:
        bits = twice = 0
        for card in parse_cards(cards):
            twice |= bits & card._bit
            bits |= card._bit
        _set_bits(self, twice << len(CARDS) | bits)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The discards, sorted."""
        return tuple(sorted(cards_in(self._bits & ALL_CARDS) + cards_in(self._bits >> len(CARDS))))

    def __repr__(self) -> str:
        return f"Draw(cards={self.cards})"


(_set_bits,) = setters(Draw, "_bits")


@frozen
class Play(Action):
    """Play a card to the trick."""

    _name = "play"
    card: Card = field(converter=_one_card)
    """The card played."""


@frozen
class Misplay(Action):
    """Put down a forbidden card, or a card out of turn, and be bourré for it."""

    _name = "misplay"
    card: Card = field(converter=_one_card)
    """The card put down."""


def draw_of(cards: int) -> Draw:
    """The draw that discards a set of cards."""
    draw = blank(Draw)
    _set_bits(draw, cards)
    return draw


FOLD, STAY = Fold(), Stay()
PLAYS = tuple(Play(card) for card in CARDS)
