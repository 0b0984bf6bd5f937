"""What a player can do."""

from collections.abc import Iterable
from operator import attrgetter
from typing import ClassVar

from attrs import field, frozen

from bourre_rules._cards import CARDS, Card, parse_cards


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


_STANDARD_ORDER = attrgetter("_index")


def _in_order(cards: Iterable[Card | str]) -> tuple[Card, ...]:
    return tuple(sorted(parse_cards(cards), key=_STANDARD_ORDER))


def _one_card(card: Card | str) -> Card:
    return Card.parse(card)


@frozen
class Draw(Action):
    """Discard some cards, or none, and get as many from the stock."""

    _name = "draw"
    cards: tuple[Card, ...] = field(default=(), converter=_in_order)
    """The discards, sorted."""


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


FOLD, STAY = Fold(), Stay()
PLAYS = {card._bit: Play(card) for card in CARDS}
