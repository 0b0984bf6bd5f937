"""Write a hand that was read from any kind of log as one line of the standard JSON format."""

import json
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from attrs import evolve

from bourre_rules._game.cards import Card, card_of
from bourre_rules._game.deck import cards_of_pile
from bourre_rules._game.options import AMOUNTS, OPTIONS, PRESETS
from bourre_rules._logs import money
from bourre_rules._logs.checking.runs.order import Runs
from bourre_rules._logs.record import FORMAT, HandIds, Record
from bourre_rules._unseen import UNSTATED

_CLAIMS_OF_MONEY = ("antes", "pot", "rake", "won", "penalties", "net", "carry_out")


def record_line(record: Record, hand_id: int | str | None) -> str:
    """One line of JSON. It states its rules and its chip, so it needs no option to be read."""
    worth = record.chip_value
    stated = {
        "format": FORMAT,
        "table": record.table,
        "hand_number": hand_id,
        "x-id": None if hand_id == record.hand_id else record.hand_id,
        "rules": _rules(record),
        "chip_value": None if worth == money.ONE else worth,
        "players": record.players,
        "dealer": record.dealer,
        "turn_up": record.turn_up,
        "trump": record.trump and record.trump.value,
        "deck": None if record.deck is None else tuple(cards_of_pile(record.deck)),
        "dealt": record.dealt or None,
        "carry_in": _in_money(record.carry_in, worth),
        "excused": _clockwise(record.excused, record),
        "chips": _in_money(record.chips, worth),
        "bought": _in_money(record.bought or None, worth),
        "perhaps_bought": _in_money(record.perhaps_bought or None, worth),
        "moves": [_move(record, number) for number in range(1, len(record.moves) + 1)] or None,
        "void": record.void or None,
        "result": _result(record) or None,
    }
    return _json(_without_nulls(stated))


def _rules(record: Record) -> dict[str, object]:
    rules: dict[str, object] = {"preset": record.preset}
    for option in OPTIONS:
        if (value := getattr(record.rules, option)) != getattr(PRESETS[record.preset], option):
            rules[option] = _in_money(value, record.chip_value) if option in AMOUNTS else value
    return rules


def _move(record: Record, number: int) -> dict[str, object]:
    move, exchange = record.moves[number - 1], record.exchanges.get(number, UNSTATED)
    stated: dict[str, object] = {"player": record.seats[move.seat], "action": move.action}
    if move.action == "draw":
        stated |= {"count": move.count, **exchange._asdict()}
    elif move.card:
        stated["card"] = card_of(move.card)
    return _without_nulls(stated)


def _result(record: Record) -> dict[str, object]:
    return {
        key: _in_money(claim, record.chip_value)
        if key in _CLAIMS_OF_MONEY
        else _clockwise(claim, record)
        for key, claim in record.claims.items()
    }


def _clockwise(value: object, record: Record) -> object:
    """A set of players as a list, and anything else as it is."""
    return [p for p in record.players if p in value] if isinstance(value, frozenset) else value


def _in_money(chips: Any, worth: Decimal) -> object:
    if isinstance(chips, Mapping):
        return {player: _in_money(amount, worth) for player, amount in chips.items()}
    if isinstance(chips, list):
        return [_in_money(amount, worth) for amount in chips]
    return None if chips is None else Decimal(money.as_money(chips, worth))


def _without_nulls(stated: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in stated.items() if value is not None}


def _json(value: object) -> str:
    """As `json.dumps`, which cannot write a decimal exactly."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_json(str(k))}: {_json(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_json, value)) + "]"
    if isinstance(value, Decimal):
        return f"{value:f}"
    return json.dumps(str(value) if isinstance(value, Card) else value)


class Renumbering:
    """Chooses hand numbers so that the written log is checked just as the original was.

    A hand is checked against the one before it at its table, unless a hand between them is
    missing. The original shows a missing hand by an unreadable record, but that is left out of the
    written log, where only a skipped number can show it. Likewise, only a map can say that ids are
    opaque, and the written log is read without one.

    So this follows the runs of both logs, as the validator would. A hand keeps its own id if that
    gives it the same place in both, and otherwise gets a number that does.
    Opaque ids are always replaced.
    """

    def __init__(self, hand_ids: HandIds) -> None:
        self._opaque = hand_ids == "opaque"
        self._original, self._written = Runs(hand_ids), Runs("consecutive")
        self._last_ids: dict[str | None, int | str | None] = {}
        """As written, by table."""
        self._just_left_out: set[str | None] = set()
        """The tables whose latest hand was malformed."""

    def leave_out(self, table: str | None, number: int | None) -> None:
        """Note a record that could not be read, and so is not written."""
        self._original.note_malformed(table, number)
        if table is not None:
            self._just_left_out.add(table)

    def id_for(self, record: Record) -> int | str | None:
        """The id to write for this hand. Call it once for each hand, in order."""
        own, table = record.hand_id, record.table
        place = "gap" if table in self._just_left_out else self._original.place_of(record)
        last = self._last_ids.get(table)
        number = last if isinstance(last, int) else 0
        numbers = (number + 1, number + 2)
        for hand_id in numbers if self._opaque else (own, *numbers):
            if self._written.place_of(evolve(record, hand_id=hand_id)) == place:
                break
        if table is not None:
            self._original.note_place(table, own)
            self._written.note_place(table, hand_id)
            self._last_ids[table] = hand_id
            self._just_left_out.discard(table)
        return hand_id
