"""A record that was read from any kind of log, written in the format's own spelling.

Hand numbers that keep a log's runs as they were, once it is written out again.

Only numbers can show a gap in a written log, or that opaque ids follow one another.
"""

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

_CLAIMS_OF_MONEY = ("pot", "won", "penalties", "net", "carry_out")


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


class _Written(NamedTuple):
    """A table's last hand."""

    own_id: int | str | None = None
    number: int | None = None
    """The number that it was given in place of its own id, if any."""
    nameless: int | None = 0
    """The hands of no known table left out before it; `None` if its own table lost one since."""


class Renumbering:
    def __init__(self, hand_ids: HandIds) -> None:
        self._opaque = hand_ids == "opaque"
        self._tables: dict[str | None, _Written] = {}
        self._nameless = 0

    def leave_out(self, table: str | None) -> None:
        if table is None:
            self._nameless += 1
        else:
            self._tables[table] = self._tables.get(table, _Written())._replace(nameless=None)

    def id_for(self, record: Record) -> int | str | None:
        """The hand's own id, wherever that will do."""
        own, table = record.hand_id, record.table
        last = self._tables.get(table, _Written())
        lost = table is not None and last.nameless != self._nameless
        if not self._opaque and (isinstance(own, int) or not (lost or last.number)):
            self._tables.pop(table, None)
            if self._nameless and table is not None:
                self._tables[table] = _Written(nameless=self._nameless)
            return own
        if last.number:
            gap = lost or (own is not None and own == last.own_id)
        else:
            gap = last.nameless is None or not (own in (0, 1) or (own is None and not lost))
        number = (last.number or 0) + 1 + gap
        if table is not None:
            self._tables[table] = _Written(own, number, self._nameless)
        return number
