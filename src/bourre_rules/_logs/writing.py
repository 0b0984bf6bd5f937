"""Write a `Hand` that was played with this library, or a `View` of it, as a hand record."""

from collections.abc import Iterable
from typing import Any

from bourre_rules._game.cards import Card, cards_in
from bourre_rules._game.deck import cards_of_pile
from bourre_rules._game.events import Drew, Event, Folded, Misplayed, Played, Stayed, narrate
from bourre_rules._game.hand import Hand
from bourre_rules._game.options import nearest_preset, plain_options
from bourre_rules._game.settle import settle
from bourre_rules._game.view import View
from bourre_rules._logs.record import FORMAT


def to_log(hand: Hand | View) -> dict[str, Any]:
    """The hand record of a hand, ready for ``json.dumps``; of a view, only what that view saw.

    A hand's record holds the whole deck, so keep it from the players until the hand is over.
    """
    table, players = hand.table, hand.players
    record: dict[str, Any] = {"format": FORMAT}
    if table.name is not None:
        record["table"] = table.name
    record["hand_number"] = table.hand_number
    record["rules"] = {"preset": nearest_preset(table.rules), **plain_options(table.rules)}
    record["players"], record["dealer"] = list(players), hand.dealer
    record |= {"turn_up": str(hand.turn_up)} if hand.turn_up else {"trump": hand.trump.value}

    if isinstance(hand, Hand):
        if hand._piles.made_up is None:
            record["deck"] = _spelled(cards_of_pile(hand._piles.deck))
        seen = {seat: hand._cards_of(seat) for seat in range(len(players)) if hand._is_known(seat)}
    else:
        seen = hand._seen
    dealt = {table._seats[seat]: cards_in(cards.dealt) for seat, cards in seen.items()}
    if dealt:
        record["dealt"] = {name: _spelled(dealt[name]) for name in players if name in dealt}

    record["carry_in"], record["excused"] = table.carry, list(table.excused)
    if table.has_stacks:
        record["chips"] = {name: table.chips[name] for name in players}
        if bought := {name: n for name, n in table._bought.items() if name in players}:
            record["bought"] = bought
    record["moves"] = [move for event in narrate(hand, seen) if (move := _move(event))]
    if hand.turn is None:
        record["result"] = _result(hand)
    return record


def _move(event: Event) -> dict[str, Any] | None:
    if isinstance(event, Played | Misplayed):
        action = "play" if isinstance(event, Played) else "recall" if event.recalled else "misplay"
        return {"player": event.player, "action": action, "card": str(event.card)}
    if isinstance(event, Drew):
        move = {"player": event.player, "action": "draw", "count": event.count}
        if event.discards is None or event.received is None:
            return move
        return move | {"discards": _spelled(event.discards), "received": _spelled(event.received)}
    if isinstance(event, Folded | Stayed):
        return {"player": event.player, "action": "fold" if isinstance(event, Folded) else "stay"}
    return None


def _result(hand: Hand | View) -> dict[str, Any]:
    result, recalled = settle(hand), hand.table._named(hand._progress.recalled)
    return {
        "tricks": dict(result.tricks),
        "winner": result.winner,
        "bourred": list(result.bourred),
        **({"misplayed": list(hand.misplayed)} if hand.misplayed else {}),
        **({"recalled": list(recalled)} if recalled else {}),
        "pot": result.pot,
        "net": dict(result.net),
        "carry_out": result.table.carry,
    }


def _spelled(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
