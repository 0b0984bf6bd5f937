"""Values as JSON. A form may gain optional keys, and is otherwise fixed for good."""

import json
from collections.abc import Iterable, Mapping
from math import copysign
from typing import Any

from attrs import fields

from bourre_rules._game.actions import Action
from bourre_rules._game.advice import Advice
from bourre_rules._game.arguments import kind_of
from bourre_rules._game.cards import DECK, Card, cards_in
from bourre_rules._game.deck import cards_of_pile
from bourre_rules._game.events import EVENT_NAMES, Event
from bourre_rules._game.hand import Hand
from bourre_rules._game.legal import legal_cards
from bourre_rules._game.options import Rules, plain_options
from bourre_rules._game.refusals import Refusal
from bourre_rules._game.settle import Settlement
from bourre_rules._game.table import Table
from bourre_rules._game.view import View

VERSION = 1
EVENT_FIELDS = {kind: [field.name for field in fields(kind)] for kind in EVENT_NAMES}
_SPELLED = tuple(map(str, DECK))
KINDS = (Rules, Table, Hand, View, Action, Event, Refusal, Settlement, Advice)
Storable = Rules | Table | Hand | View | Action | Event | Refusal | Settlement | Advice
LATER_VIEW_KEYS = ("can_fold", "discard_limit", "winning", "last_trick", "prize", "penalty")
"""Keys that a stored view may lack, because the first release did not write them."""
ENDLESS = 1e308
"""JSON has no infinity, so this stands for any amount of advice that is as large or larger."""


def to_json(value: Storable) -> str:
    """A value as JSON text, which :func:`from_json` of any later release reads back.

    A hand's text holds every card. A view's, an event's and a refusal's are for their own player.
    """
    return json.dumps(to_dict(value))


def to_dict(value: Storable) -> dict[str, Any]:
    """What :func:`to_json` writes, as new dicts and lists, to put in a message of your own."""
    for kind in KINDS:
        if isinstance(value, kind):
            return {"format": f"{format_name(kind)}/{VERSION}", **body(value)}
    raise TypeError(f"{kind_of(value)} has no JSON form")


def format_name(kind: type) -> str:
    return f"bourre-{kind.__name__.lower()}"


def body(value: Storable) -> dict[str, Any]:
    if isinstance(value, Event):
        return {"event": EVENT_NAMES[type(value)], **_attributes(value, EVENT_FIELDS[type(value)])}
    if isinstance(value, Rules):
        return plain_options(value)
    if isinstance(value, Table):
        return _table(value)
    if isinstance(value, Hand):
        return _hand(value)
    if isinstance(value, View):
        return _view(value)
    if isinstance(value, Action):
        return _action(value)
    if isinstance(value, Advice):
        return _advice(value)
    if isinstance(value, Refusal):
        return _attributes(value, ["rule", "player", "legal", "explanation", "facts"])
    return _attributes(
        value, ["winner", "tied", "bourred", "tricks", "pot", "net", "shortfall", "table"]
    )


def _table(table: Table) -> dict[str, Any]:
    names = ["name", "rules", "players", "dealer", "chips", "has_stacks", "carry", "hand_number"]
    return _attributes(table, [*names, "excused", "sitting_out"]) | {
        "due_to_deal": table._due_to_deal,
        "bought": dict(table._bought),
        "lapsed": list(table._lapsed),
    }


def _hand(hand: Hand) -> dict[str, Any]:
    table, made_up = hand.table, hand._piles.made_up
    return {
        "table": _table(table),
        "deck": [_SPELLED[card] for card in hand._piles.deck],
        "reshuffles": [_plain(cards_of_pile(stock)) for stock in hand._piles.reshuffles],
        "moves": [{"player": player, **_action(action)} for player, action in hand.moves],
        "filled_in": made_up
        and {
            "players": [table._seats[seat] for seat in made_up.seats],
            "cards": _plain(cards_in(made_up.cards)),
            "turn_up": made_up.turn_up,
        },
    }


def _view(view: View) -> dict[str, Any]:
    """The table, the player and the events say it all. The rest spares a client the rules."""
    names = ["player", "seq", "phase", "turn", "players", "dealer", "trump", "turn_up", "cards"]
    return {
        **_attributes(view, names),
        "legal_cards": _plain(legal_cards(view)),
        "trick": _trick(view.trick),
        "last_trick": _trick(view.last_trick),
        **_attributes(view, ["winning", "can_fold", "discard_limit", "prize", "penalty"]),
        **_attributes(
            view, ["tricks", "stayed", "folded", "misplayed", "pot", "chips", "table", "events"]
        ),
    }


def _trick(plays: Iterable[tuple[str, Card]]) -> list[dict[str, str]]:
    return [{"player": player, "card": str(card)} for player, card in plays]


def _action(action: Action) -> dict[str, Any]:
    names = [field.name for field in fields(type(action))]
    return {"action": action._name, **_attributes(action, names)}


def _advice(advice: Advice) -> dict[str, Any]:
    figures = _attributes(advice, ["net", "error", "wins", "bourre", "loss", "loss_error"])
    finite = {name: copysign(min(abs(n), ENDLESS), n) for name, n in figures.items()}
    # Unlike other values inside another, its action has a format: JSON-RPC has always sent one.
    return {"action": to_dict(advice.action), **finite}


def _attributes(value: object, names: Iterable[str]) -> dict[str, Any]:
    plain = {name: _plain(getattr(value, name)) for name in names}
    if plain.get("recalled") is False:  # so that earlier releases read every other misplay
        del plain["recalled"]
    return plain


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, Card):
        return _SPELLED[value._index]
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return body(value) if isinstance(value, KINDS) else value
