"""What a player can do."""

from collections.abc import Iterable
from operator import attrgetter
from typing import ClassVar

from attrs import field, frozen

from bourre_rules._game.arguments import wrong_type
from bourre_rules._game.cards import DECK, Card, parse_cards
from bourre_rules._game.hooks import PydanticField

_PLACE_IN_DECK = attrgetter("_index")


def _one_card(card: Card | str) -> Card:
    return Card.parse(card)


def _sorted_cards(cards: Iterable[Card | str]) -> tuple[Card, ...]:
    return tuple(sorted(parse_cards(cards), key=_PLACE_IN_DECK))


def _true_or_false(recalled: bool) -> bool:
    if type(recalled) is not bool:
        raise wrong_type("True or False for recalled", recalled)
    return recalled


@frozen
class Action(PydanticField):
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


@frozen
class Draw(Action):
    """Discard some cards, or none, and get as many from the stock."""

    _name = "draw"
    cards: tuple[Card, ...] = field(default=(), converter=_sorted_cards)
    """The discards, sorted."""


@frozen
class Play(Action):
    """Play a card to the trick."""

    _name = "play"
    card: Card = field(converter=_one_card)
    """The card played."""


@frozen
class Misplay(Action):
    """Put down a forbidden card, or a card out of turn, and be bourré unless it is recalled."""

    _name = "misplay"
    card: Card = field(converter=_one_card)
    """The card put down."""
    recalled: bool = field(default=False, converter=_true_or_false, kw_only=True)
    """Whether its player takes it back, which ``misplays="recallable"`` allows in turn."""


AnyAction = Fold | Stay | Draw | Play | Misplay
"""The five actions as a union, so that a type checker knows when a ``match`` has them all."""

FOLD, STAY = Fold(), Stay()
PLAYS = tuple(Play(card) for card in DECK)


def move_name(action: Action) -> str:
    """What a `Move` and a log call an action. There a recalled misplay has a name of its own."""
    return "recall" if isinstance(action, Misplay) and action.recalled else action._name
