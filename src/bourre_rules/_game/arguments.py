"""Checks on what callers pass. Errors go to logs, so they never quote what may be a hidden card."""

import re
from numbers import Number
from operator import index
from typing import Any

from bourre_rules._game.spellings import read_card

_LONGEST_QUOTE = 200


def may_hold_cards(value: object) -> bool:
    """Whether a value in the wrong place could be cards, or a stored hand."""
    if not isinstance(value, str):
        return not (value is None or isinstance(value, Number))
    return len(value) > _LONGEST_QUOTE or any(map(read_card, [value, *re.findall(r"\w+", value)]))


def kind_of(value: object) -> str:
    name = type(value).__name__
    return f"{'an' if name[0].lower() in 'aeio' else 'a'} {name}"


def quoted(value: object) -> str:
    return kind_of(value) if may_hold_cards(value) else repr(value)


def wrong_type(wanted: str, value: object) -> TypeError:
    return TypeError(f"this needs {wanted}, not {kind_of(value)}")


def whole_number(name: str, value: Any, low: int | None = 0, high: int | None = None) -> int:
    """The value as an `int`. Any integer type will do, such as NumPy's, but not a boolean."""
    try:
        if isinstance(value, bool):
            raise TypeError
        number = index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {quoted(value)}") from None
    if (low is not None and number < low) or (high is not None and number > high):
        wanted = f"{low} or more" if high is None else f"from {low} to {high}"
        raise ValueError(f"{name} must be {wanted}, not {number}")
    return number


def plain_text(text: str) -> str:
    """The text of any kind of string. For a member of an Enum, `str()` may give its name."""
    return str.__str__(text)
