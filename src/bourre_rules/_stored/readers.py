"""A reader for each stored kind. Nothing is taken on trust: a hand is played again."""

from collections.abc import Callable, Collection
from math import inf
from typing import Any

from bourre_rules._game.actions import FOLD, STAY, Action, AnyAction, Draw, Misplay, Play
from bourre_rules._game.advice import Advice
from bourre_rules._game.cards import Suit, set_of
from bourre_rules._game.deck import pile_of
from bourre_rules._game.draw import MadeUp
from bourre_rules._game.events import EVENT_NAMES, Event
from bourre_rules._game.hand import Hand, deal, deal_pile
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
from bourre_rules._stored.writing import ENDLESS, EVENT_FIELDS, Storable

_EVENTS = {name: kind for kind, name in EVENT_NAMES.items()}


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


def _action(node: Node) -> AnyAction:
    name = node["action"].one_of(("fold", "stay", "draw", "play", "misplay"))
    if name == "draw":
        return Draw(node["cards"].cards())
    if name == "play":
        return Play(node["card"].card())
    if name == "misplay":
        return Misplay(node["card"].card(), recalled=node.flag("recalled"))
    return FOLD if name == "fold" else STAY


def _event(node: Node, players: Collection[str] | None = None) -> Event:
    kind = _EVENTS[node["event"].one_of(_EVENTS)]
    stated = [name for name in EVENT_FIELDS[kind] if name != "recalled" or node.flag(name)]
    event = kind(*[_event_field(name, node[name], players) for name in stated])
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
        case "stands" | "recalled":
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


def _advice(node: Node) -> Advice:
    def figure(name: str, least: float = -ENDLESS, most: float = ENDLESS) -> float:
        number = node[name].number(least, most)
        return number * inf if abs(number) == ENDLESS else number

    return Advice(
        action=_action(node["action"]),
        net=figure("net"),
        error=figure("error", 0),
        wins=figure("wins", 0, 1),
        bourre=figure("bourre", 0, 1),
        loss=figure("loss"),
        loss_error=figure("loss_error", 0),
    )


READERS: dict[type, Callable[[Node], Storable]] = {
    Rules: _rules,
    Table: _table,
    Hand: _hand,
    View: _view,
    Action: _action,
    Event: _event,
    Refusal: _refusal,
    Settlement: _settlement,
    Advice: _advice,
}
