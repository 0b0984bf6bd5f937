"""Write a hand that was read from any kind of log as one line of the standard JSON format."""

import json
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from bourre_rules._game.cards import Card, card_of
from bourre_rules._game.deck import cards_of_pile
from bourre_rules._game.options import AMOUNTS, OPTIONS, PRESETS
from bourre_rules._logs import money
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


class _LastWritten(NamedTuple):
    """The last hand that was written for a table."""

    own_id: int | str | None = None
    number: int | None = None
    """The number that it was given in place of its own id, if any."""
    unreadable_records_seen: int | None = 0
    """The file's count when it was written, or `None` if this table has since lost a hand."""


class Renumbering:
    """Chooses hand numbers so that the written log is checked just as the original was.

    A hand is checked against the one before it at its table, unless a hand between them is
    missing. The original shows a missing hand by an unreadable record, but that is left out of the
    written log, where only a skipped number can show it. Likewise, only a map can say that ids are
    opaque, and the written log is read without one.

    So a hand keeps its own id where that loses nothing. Otherwise its table's hands are numbered
    1, 2, 3 and so on, and a number is skipped wherever two hands must not be compared.
    """

    def __init__(self, hand_ids: HandIds) -> None:
        self._opaque = hand_ids == "opaque"
        self._tables: dict[str | None, _LastWritten] = {}
        self._unreadable_records_seen = 0
        """Only those whose table is unknown, any of which may have been a hand of any table."""

    def leave_out(self, table: str | None) -> None:
        """Note a record that could not be read, and so is not written."""
        if table is None:
            self._unreadable_records_seen += 1
        else:
            last = self._tables.get(table, _LastWritten())
            self._tables[table] = last._replace(unreadable_records_seen=None)

    def id_for(self, record: Record) -> int | str | None:
        """The id to write for this hand. Call it once for each hand, in order."""
        own, table, seen = record.hand_id, record.table, self._unreadable_records_seen
        last = self._tables.get(table, _LastWritten())
        lost = table is not None and last.unreadable_records_seen != seen
        # The log's own numbers show their gaps. Other ids will do until a hand may have been lost.
        if not self._opaque and (isinstance(own, int) or not (lost or last.number)):
            self._tables.pop(table, None)
            if seen and table is not None:
                self._tables[table] = _LastWritten(unreadable_records_seen=seen)
            return own
        if last.number:
            # The same id twice running is a repeat, and not the next hand.
            gap = lost or (own is not None and own == last.own_id)
        else:
            # Number 1 says that the game starts here, so start at 2 unless the original said so.
            is_first = own in (0, 1) or (own is None and not lost)
            gap = last.unreadable_records_seen is None or not is_first
        number = (last.number or 0) + 1 + gap
        if table is not None:
            self._tables[table] = _LastWritten(own, number, seen)
        return number
