"""The cells of one event row."""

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
KNOWN_ACTIONS = {action: action for action in ROW_ACTIONS} | {"bourré": "bourre"}
SHARED_BELOW = 4
"""Shorter cells are stored once: thousands of rows wait in memory, and such cells repeat."""
ABSENT_WORDS = frozenset(["NA", "<NA>", "N/A", "#N/A", "NaN", "nan", "NaT", "None"])
"""What R, pandas and Python write for an empty cell. A player or a table may be so named."""
_EMPTY = frozenset(["", "NULL", "null", "\\N"])
_CURRENCY = re.compile(r"^([-+]?)(?:[A-Z]{0,2}\$|[£¥\u20a0-\u20c0])\s?|\s?[$£¥\u20a0-\u20c0]$")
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


def plain(cell: Any) -> Any:
    """A cell as trimmed text or a value of Python's own, and `None` if it is empty."""
    if isinstance(cell, str):
        text = str(cell).strip()
        return None if text in _EMPTY else sys.intern(text) if len(text) < SHARED_BELOW else text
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
        # Its own digits are the short ones: a 32-bit 0.1 is 0.10000000149 as a Python float.
        cell = float(str(cell)) if isinstance(value, Real) and cell.dtype.kind == "f" else value
    # A data frame's NaN and NaT differ from themselves, and its NA answers with itself.
    differs = cell != cell
    return None if differs is True or (differs is cell and cell is not False) else cell


def stated(cell: object) -> Any:
    """As `plain`, for a column in which a word such as NA can be no name."""
    value = plain(cell)
    return None if isinstance(value, str) and value in ABSENT_WORDS else value


def json_in(text: str) -> object:
    """Raises `ValueError` unless the text of a cell is JSON."""
    if text.count("[") + text.count("{") > NESTING:
        raise ValueError("too many brackets")
    try:
        return json.loads(text, parse_float=Decimal)
    except ArithmeticError:
        raise ValueError("too large a number") from None


def cards_in(cell: object) -> Any:
    """A cell of cards, with a list in brackets opened: {2H,3H}, ["2H"] or ['2H' '3H']."""
    value = stated(cell)
    if isinstance(value, (list, tuple)):
        return list(map(plain, value))
    if not isinstance(value, str) or value[0] + value[-1] not in ("[]", "{}", "()"):
        return value
    if ":" in value:
        with suppress(ValueError):
            return json_in(value)
    cards = split_cards(re.sub("[\"']", " ", value[1:-1]).strip())
    return cards[0] if len(cards) == 1 else cards


def number_in(cell: object, separator: str) -> object:
    """A cell as a number where it spells one. Raises `ValueError` if it could spell two."""
    if not isinstance(cell, str):
        return cell
    if len(cell) < 18 and cell.isascii() and cell.removeprefix("-").isdigit():
        return int(cell)
    text = cell.replace("\u2212", "-")
    if text[:1] + text[-1:] == "()":  # a loss, as accountants write it
        text = "-" + text[1:-1]
    text = _CURRENCY.sub(r"\1", text, count=1)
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
