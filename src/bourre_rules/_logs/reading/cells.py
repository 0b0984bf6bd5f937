"""An event row, and how to read one cell of it as a name, a number or cards."""

import json
import re
import sys
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any, NamedTuple

from bourre_rules._game.spellings import split_cards
from bourre_rules._json_nesting import NESTING
from bourre_rules._logs import money
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.hand_record import ACTIONS
from bourre_rules._logs.record import Malformed

COLUMNS = ("table", "hand", "seq", "player", "action", "cards", "amount", "seat")
SETUP = ("seat", "deal", "ante", "buy", "excused")
ROW_ACTIONS = (*SETUP, *ACTIONS, "receive", "trick", "tricks", "net", "win", "bourre")
ROW_ACTIONS += ("rake", "void", "refund")
IGNORE = "ignore"
"""The action of a row that the map says to ignore."""
KNOWN_ACTIONS = {action: action for action in ROW_ACTIONS} | {"bourré": "bourre"}
_INTERNED_BELOW = 4
"""Shorter cells are interned, because they repeat and thousands of rows wait in memory."""
ABSENT_WORDS = frozenset(["NA", "<NA>", "N/A", "#N/A", "NaN", "nan", "NaT", "None"])
"""What R, pandas and Python write for an empty cell. A player or a table may be so named."""
_EMPTY = frozenset(["", "NULL", "null", "\\N"])
_ALL_DIGITS = re.compile(r"[0-9]+(\.0+)?")
"""A spreadsheet may add the decimals."""


class Row(NamedTuple):
    """One event, in our own columns. A cell is trimmed text or a JSON value, or `None` if empty."""

    line: int | None
    table: Any
    hand: Any
    seq: Any
    player: Any
    action: Any
    cards: Any
    amount: Any
    separator: str
    """The file's, which tells how its numbers are written."""
    problem: Malformed | None
    seat: Any = None
    """The player's seat number, rising clockwise."""
    note: str | None = None
    """A warning for the row's hand."""
    unread: tuple[tuple[str, Any], ...] = ()
    """Cells that may hold an amount and are not read, each with a name to report it by."""


def plain_cell(cell: Any) -> Any:
    """A cell as trimmed text or a value of Python's own, and `None` if it is empty."""
    if isinstance(cell, str):
        text = str(cell).strip()
        return None if text in _EMPTY else sys.intern(text) if len(text) < _INTERNED_BELOW else text
    if cell is None or type(cell) in (int, list):
        return cell
    if type(cell) is dict:
        # MongoDB wraps a value in its type, as in {"$numberLong": "7"}.
        wrapped = len(cell) == 1 and str(next(iter(cell))).startswith(("$number", "$oid"))
        return next(iter(cell.values())) if wrapped else cell
    if isinstance(cell, Decimal):
        return None if cell.is_nan() else cell
    if hasattr(cell, "dtype") and hasattr(cell, "tolist"):  # NumPy's scalars and arrays
        value = cell.tolist()
        # Go through the printed form, or a 32-bit 0.1 would become 0.10000000149.
        cell = float(str(cell)) if isinstance(value, Real) and cell.dtype.kind == "f" else value
    # Find pandas' empty values without importing it: `x != x` is true for NaN and NaT, and is NA
    # for NA.
    differs = cell != cell
    return None if differs is True or (differs is cell and cell is not False) else cell


def cell_value(cell: object) -> Any:
    """As `plain_cell`, but a word such as NA is empty too. It is not for columns of names."""
    value = plain_cell(cell)
    return None if isinstance(value, str) and value in ABSENT_WORDS else value


def json_in_cell(text: str) -> object:
    """Raises `ValueError` unless the text of a cell is JSON."""
    if text.count("[") + text.count("{") > NESTING:
        raise ValueError("too many brackets")
    try:
        return json.loads(text, parse_float=Decimal)
    except ArithmeticError:
        raise ValueError("too large a number") from None


def cards_in_cell(cell: object) -> Any:
    """A cell of cards, with a list in brackets opened: {2H,3H}, ["2H"] or ['2H' '3H']."""
    value = cell_value(cell)
    if isinstance(value, (list, tuple)):
        return list(map(plain_cell, value))
    if not isinstance(value, str) or value[0] + value[-1] not in ("[]", "{}", "()"):
        return value
    if ":" in value:
        with suppress(ValueError):
            return json_in_cell(value)
    cards = split_cards(re.sub("[\"']", " ", value[1:-1]).strip())
    return cards[0] if len(cards) == 1 else cards


def number_in_cell(cell: object, separator: str) -> object:
    """A cell as a number where it spells one. Raises `ValueError` if it could spell two."""
    if not isinstance(cell, str):
        return cell
    if len(cell) < 18 and cell.isascii() and cell.removeprefix("-").isdigit():
        return int(cell)  # Most numbers are plain, and this is much quicker.
    try:
        number = money.spelled_number(cell, separator)
    except money.AmbiguousNumber as error:
        raise ValueError(
            f"{fields.shown(cell)} is ambiguous: {error.mark!r} may mark thousands or decimals."
            " Save numbers without thousands separators, and not with exactly three decimals."
        ) from None
    return cell if number is None else number


def id_in_cell(cell: object) -> int | str | None:
    """A hand's id. It is a number only if it is all digits, which "40718e12" is not."""
    if isinstance(cell, str) and not _ALL_DIGITS.fullmatch(cell):
        return cell
    return number_or_text(cell.partition(".")[0] if isinstance(cell, str) else cell, ",")


def number_or_text(cell: object, separator: str) -> int | str | None:
    """The whole number that a cell spells, or else its text. A rank may be either."""
    try:
        return money.to_chips(number_in_cell(cell, separator))
    except ValueError:
        return None if cell is None else cell if isinstance(cell, str) else fields.shown(cell)
