"""JSON as values again. Nothing is taken on trust: a hand is played again, move by move."""

import json
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from attrs import fields

from bourre_rules._game.actions import FOLD, STAY, Action, Draw, Misplay, Play
from bourre_rules._game.arguments import quoted
from bourre_rules._game.cards import Suit, set_of
from bourre_rules._game.deck import pile_of
from bourre_rules._game.draw import MadeUp
from bourre_rules._game.events import EVENT_NAMES, Event
from bourre_rules._game.hand import Hand, deal, deal_pile
from bourre_rules._game.json_nesting import NESTING, too_deep_at
from bourre_rules._game.moves import apply
from bourre_rules._game.names import checked_name, checked_players
from bourre_rules._game.options import LATER_OPTIONS, OPTIONS, Rules
from bourre_rules._game.refusals import FACT_TYPES, Fact, Facts, Refusal
from bourre_rules._game.settle import Settlement
from bourre_rules._game.table import Table
from bourre_rules._game.view import View
from bourre_rules._stored.consistency import check_event, settled_again
from bourre_rules._stored.node import Node
from bourre_rules._stored.views import view_of_events
from bourre_rules._stored.writing import (
    KINDS,
    LATER_VIEW_KEYS,
    VERSION,
    Storable,
    format_name,
    to_dict,
)

T = TypeVar("T", bound=Storable)


def from_json(text: str | bytes, kind: type[T]) -> T:
    """Read back what :func:`to_json` wrote: ``from_json(text, Hand)``.

    ``kind`` may be :class:`Action` or :class:`Event`, to take any of them. Text of another kind,
    of a later version, damaged or impossible raises ``ValueError`` with the place and the cause.
    """
    name = stored_kind(kind).__name__.lower()
    try:
        root = Node(_parsed(text), name)
    except ValueError as error:
        raise ValueError(f"not JSON: {error}") from None
    root["format"].of(str)
    return from_dict(root.value, kind)


def from_dict(data: object, kind: type[T]) -> T:
    """Read back what :func:`to_dict` gave, with every check that :func:`from_json` makes.

    ``format`` may be left out. ``data`` may hold only the types that ``json.loads`` gives.
    """
    base = stored_kind(kind)
    root = Node(data, base.__name__.lower())
    given = root.of(dict)
    if "format" in given:
        _check_format(root, base)
    value = _READERS[base](root)
    if not isinstance(value, kind):
        raise root.wrong(f"expected {kind.__name__}, but this is {type(value).__name__}")
    written = to_dict(value)
    for key in ("format", *LATER_VIEW_KEYS):
        if key not in given:
            written.pop(key, None)
    # Clients write actions by hand, in any spelling and order.
    root.must_equal({key: given[key] for key in written} if base is Action else written)
    return value


def stored_kind(kind: object) -> type:
    """The one of `KINDS` that a class is, or is derived from."""
    for base in KINDS:
        if isinstance(kind, type) and issubclass(kind, base):
            return base
    named = kind.__name__ if isinstance(kind, type) else quoted(kind)
    raise TypeError(f"the kind must be a class with a JSON form, such as Hand, not {named}")


def _check_format(root: Node, base: type) -> None:
    stated = root["format"].of(str)
    name, _, version = stated.partition("/")
    if name != format_name(base):
        raise root.wrong(f"expected {format_name(base)}, but this is {stated!r:.40}")
    if version != str(VERSION):
        raise root.wrong(f"{stated!r:.40} is a version that this release cannot read")


def _parsed(text: str | bytes) -> object:
    if isinstance(text, bytes | bytearray):
        text = text.decode(json.detect_encoding(text), "surrogatepass")
    if isinstance(text, str) and too_deep_at(text) is not None:
        raise ValueError(f"it is past the limit of {NESTING} levels of nesting")
    return json.loads(text, object_pairs_hook=_object)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key comes twice in one object")
    return found


def _rules(node: Node) -> Rules:
    stated = [name for name in OPTIONS if name in node.of(dict) or name not in LATER_OPTIONS]
    options = {name: node[name].flat() for name in stated}
    with node.blamed():
        return Rules(**options)


def _table(node: Node) -> Table:
    players = tuple(item.of(str) for item in node["players"])
    name = None if node["name"].value is None else node["name"].of(str)
    with node.blamed():
        checked_players(players, 0)
        if name is not None:
            checked_name(name)
    has_stacks = node["has_stacks"].of(bool)
    chips = node["chips"].amounts(players, signed=not has_stacks)
    if len(chips) < len(players):
        raise node["chips"].wrong("must name every player")
    excused, sitting_out = node["excused"].some_of(players), node["sitting_out"].some_of(players)
    if set(excused) & set(sitting_out):
        raise node["excused"].wrong("names a player who sits out")
    return Table(
        name=name,
        rules=_rules(node["rules"]),
        players=players,
        chips=chips,
        has_stacks=has_stacks,
        carry=node["carry"].count(),
        hand_number=node["hand_number"].count(),
        excused=excused,
        sitting_out=sitting_out,
        due_to_deal=node["due_to_deal"].one_of(players) if players else None,
        bought=node["bought"].amounts(players, signed=True),
        lapsed=tuple(sorted({item.of(str) for item in node["lapsed"]})),
    )


def _hand(node: Node) -> Hand:
    table, cards = _table(node["table"]), node["deck"].cards()
    with node.blamed():
        hand = deal(table, cards)
    made_up = None
    if (filled := node["filled_in"].optional()) is not None:
        seats = sorted(map(table._seats.index, filled["players"].some_of(table._seats)))
        made_up = MadeUp(tuple(seats), set_of(filled["cards"].cards()), filled["turn_up"].of(bool))
    stocks = tuple(pile_of(stock.cards()) for stock in node["reshuffles"])
    hand = deal_pile(table, hand._piles.deck, made_up, stocks)
    for move in node["moves"]:
        player, action = move["player"].of(str), _action(move)
        with move.blamed():
            hand = apply(hand, player, action)
    if hand._piles.planned:
        raise node["reshuffles"].wrong("has more than the moves need")
    return hand


def _view(node: Node) -> View:
    table = _table(node["table"])
    player = None if node["player"].value is None else node["player"].one_of(table.players)
    seen = tuple(_event(event, table._seats) for event in node["events"])
    with node["events"].blamed():
        return view_of_events(table, player, seen)


def _action(node: Node) -> Action:
    name = node["action"].one_of(("fold", "stay", "draw", "play", "misplay"))
    if name == "draw":
        return Draw(node["cards"].cards())
    if name in ("play", "misplay"):
        return (Play if name == "play" else Misplay)(node["card"].card())
    return FOLD if name == "fold" else STAY


def _event(node: Node, players: Collection[str] | None = None) -> Event:
    kinds = {name: kind for kind, name in EVENT_NAMES.items()}
    kind = kinds[node["event"].one_of(kinds)]
    event = kind(*(_event_field(field.name, node[field.name], players) for field in fields(kind)))
    with node.blamed():
        check_event(event)
    return event


def _event_field(name: str, node: Node, players: Collection[str] | None) -> Any:
    match name:
        case "seq" | "count":
            return node.count()
        case "player" | "dealer":
            return node.one_of(players)
        case "trump":
            return Suit(node.one_of(list(Suit)))
        case "stands":
            return node.of(bool)
        case "result":
            return _settlement(node)
        case "card":
            return node.card()
        case "turn_up":
            return None if node.value is None else node.card()
        case _:
            return None if node.value is None else tuple(sorted(node.cards()))


def _refusal(node: Node) -> Refusal:
    player = None if node["player"].value is None else node["player"].of(str)
    legal = tuple(map(_action, node["legal"]))
    facts = _facts(node["facts"]) if "facts" in node.value else {}
    return Refusal(node["rule"].of(str), player, legal, node["explanation"].of(str), facts)


def _facts(node: Node) -> Facts:
    def fact(item: Node, kind: type) -> Fact:
        return tuple(word.of(str) for word in item) if kind is list else item.of(kind)

    return {key: fact(node[key], kind) for key, kind in FACT_TYPES.items() if key in node.of(dict)}


def _settlement(node: Node) -> Settlement:
    table = _table(node["table"])
    net = node["net"].amounts(table.players, signed=True)
    tricks = node["tricks"].amounts(net)
    settlement = Settlement(
        winner=None if node["winner"].value is None else node["winner"].one_of(tricks),
        tied=node["tied"].some_of(tricks),
        bourred=node["bourred"].some_of(tricks),
        tricks=tricks,
        pot=node["pot"].count(),
        net=net,
        shortfall=node["shortfall"].amounts(net),
        table=table,
    )
    with node.blamed():
        return settled_again(settlement)


_READERS: dict[type, Callable[[Node], Storable]] = {
    Rules: _rules,
    Table: _table,
    Hand: _hand,
    View: _view,
    Action: _action,
    Event: _event,
    Refusal: _refusal,
    Settlement: _settlement,
}
