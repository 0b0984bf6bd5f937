"""The cells of one event row."""

import re
import sys
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from bourre_rules._logs import money
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.moves import ACTIONS
from bourre_rules._logs.record import Malformed

COLUMNS = ("table", "hand", "seq", "player", "action", "cards", "amount")
SETUP = ("seat", "deal", "ante", "buy", "excused")
ROW_ACTIONS = (*SETUP, *ACTIONS, "receive", "trick", "tricks", "net", "win", "bourre")
SHARED_BELOW = 4
"""Shorter cells are stored once: thousands of rows wait in memory, and such cells repeat."""
_ABSENT = frozenset(["", "NULL", "null", "\\N"])
_PLAIN = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,15})?", re.ASCII)
_GROUPED = re.compile(
    r"([-+]?[1-9]\d{0,2}([., '\u2019\xa0\u202f])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", re.ASCII
)


class Row(NamedTuple):
    """A cell is trimmed text or a JSON value, and `None` if absent."""

    line: int | None
    table: Any
    hand: Any
    seq: Any
    player: Any
    action: Any
    cards: Any
    amount: Any
    separator: str
    problem: Malformed | None
    seat: Any = None
    """The player's seat number, rising clockwise."""
    note: str | None = None
    """A warning for the row's hand."""


def column_name(cell: object) -> str:
    name = re.sub(r"[\s_-]+", "_", str(cell).strip("\ufeff\xa0 \t#'").lower())
    return "hand" if name == "hand_number" else name


def is_row(value: Mapping[Any, Any]) -> bool:
    if "players" in value:
        return False
    return "action" in value or any(column_name(key) == "action" for key in value)


def json_row(value: Mapping[Any, Any], line: int | None, problem: Malformed | None) -> Row:
    filled = ((key, cell) for key, cell in value.items() if cell is not None)
    stated = {key if key in COLUMNS else column_name(key): cell for key, cell in filled}
    return row_of(stated, line, problem=problem)


def row_of(
    stated: Mapping[str, Any],
    line: int | None,
    separator: str = ",",
    problem: Malformed | None = None,
) -> Row:
    cells = []
    for cell in map(stated.get, COLUMNS):
        if isinstance(cell, str):
            cell = cell.strip()
            cell = (
                None
                if cell in _ABSENT
                else sys.intern(str(cell))
                if len(cell) < SHARED_BELOW
                else cell
            )
        elif cell != cell:  # NaN, as a data frame has for an empty cell
            cell = None
        cells.append(cell)
    table, hand, seq, player, action, cards, amount = cells
    if isinstance(action, str):
        action = _KNOWN.get(action) or _KNOWN.get(action.lower()) or action.lower()
    return Row(line, table, hand, seq, player, action, cards, amount, separator, problem)


_KNOWN = {action: action for action in ROW_ACTIONS} | {"bourré": "bourre"}


def number_in(cell: object, separator: str) -> object:
    """A cell as a number where it spells one. Raises `ValueError` if it could spell two."""
    if not isinstance(cell, str):
        return cell
    if len(cell) < 18 and cell.isascii() and cell.isdigit():
        return int(cell)
    text = cell.replace("\u2212", "-")
    if grouped := _GROUPED.fullmatch(text):
        whole, mark, fraction = grouped.groups()
        if fraction or mark not in ".," or whole.count(mark) > 1:
            return Decimal(f"{whole.replace(mark, '')}.{fraction or 0}")
        if mark == "," or separator == ";":
            raise ValueError(
                f"{fields.shown(cell)} is ambiguous: {mark!r} may mark thousands or decimals."
                " Save numbers without thousands separators, and not with exactly three decimals."
            )
    text = text.replace(",", ".")
    return Decimal(text) if _PLAIN.fullmatch(text) else cell


def label(cell: object, separator: str) -> int | str | None:
    """A hand's number, or failing that the text that tells it from other hands."""
    try:
        return money.to_chips(number_in(cell, separator))
    except ValueError:
        return None if cell is None else cell if isinstance(cell, str) else fields.shown(cell)
