"""How a log may spell a number, and amounts of money as chips. All arithmetic is exact."""

import re
from collections.abc import Collection, Iterable, Mapping
from decimal import Context, Decimal
from fractions import Fraction
from functools import reduce
from numbers import Integral, Rational, Real
from typing import Any

from bourre_rules._logs.limits import DIGITS

ONE = Decimal(1)
_TOO_SMALL, _TOO_LARGE = -(10**DIGITS), 10**DIGITS
_EXACT = Context(prec=4 * DIGITS)
_MONGO_NUMBERS = ("$numberLong", "$numberInt", "$numberDouble", "$numberDecimal")
# The cent sign is left out: 50¢ beside $1 is not fifty times as much.
_CURRENCY = re.compile(r"(?:\b[A-Z]{1,2})?\$|[£¥฿\u20a0-\u20c0]")
_INSIDE_DIGITS = re.compile(r"[\d.,'\u2019]{2}")
_PLAIN = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,15})?", re.ASCII)
# Groups of three digits with one mark between them, and perhaps decimals after another mark.
_GROUPED = re.compile(
    r"([-+]?[1-9]\d{0,2}([., '\u2019\xa0\u202f])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", re.ASCII
)
_NO_TRAPS = Context(traps=[])
"""Gives NaN for an exponent that is too large for the machine, as it can be in a browser."""
_NOISE = Fraction(1, 10**6)
"""How far, in chips, the rounding of binary floats may have moved an amount."""
_NOISY_PLACES = 10


class TooManyDigits(ValueError):
    def __init__(self) -> None:
        super().__init__(f"is past the limit of {DIGITS:,} digits for a number")


class AmbiguousNumber(ValueError):
    def __init__(self, mark: str) -> None:
        super().__init__("must be a number without a thousands separator or three decimals")
        self.mark = mark
        """The comma or point that could mark either thousands or decimals."""


def number(value: object) -> int | Decimal:
    """A finite number of any type, or its spelling, as an exact number.

    Raises `ValueError` otherwise, with a message that reads on from the name of a field.
    """
    if type(value) is not int and isinstance(value, Integral) and not isinstance(value, bool):
        value = int(value)
    if type(value) is int:
        if not _TOO_SMALL < value < _TOO_LARGE:
            raise TooManyDigits
        return value
    if isinstance(value := unwrapped(value), str):
        value = spelled_number(value)
    elif isinstance(value, float):
        value = Decimal(repr(float(value)))
    elif isinstance(value, Real) and not isinstance(value, Rational):
        value = Decimal(str(value))  # NumPy prints a narrow float by its own precision
    if not isinstance(value, Decimal) or not value.is_finite():
        raise ValueError("must be a number")
    _, digits, exponent = value.as_tuple()
    if max(len(digits), abs(int(exponent)), value.adjusted() + 1) > DIGITS:
        raise TooManyDigits
    return value


def spelled_number(text: str, separator: str | None = None) -> Decimal | None:
    """The number that text such as "-$1.50", "1.234,50" or "(5)" spells, if it spells one.

    Raises `AmbiguousNumber` where one mark before three digits could mean thousands or decimals.
    "1,500" always could. "1.500" is one and a half, unless something hints that the point marks
    thousands. For a cell of an event row, that is a semicolon as the file's `separator`. Other
    text has no separator, and there the hint is a currency sign.
    """
    text = text.strip().replace("\u2212", "-")
    if text[:1] + text[-1:] == "()":  # Accountants write a loss in brackets.
        text = "-" + text[1:-1]
    if currency := _CURRENCY.search(text):
        before, after = text[: currency.start()].rstrip(), text[currency.end() :].lstrip()
        if _INSIDE_DIGITS.fullmatch(before[-1:] + after[:1]):  # 1€50 must not become 150.
            return None
        text = before + after
    if grouped := _GROUPED.fullmatch(text):
        whole, mark, decimals = grouped.groups()
        if decimals or mark not in ".," or whole.count(mark) > 1:
            return Decimal(f"{whole.replace(mark, '')}.{decimals or 0}")
        if mark == "," or separator == ";" or (separator is None and currency):
            raise AmbiguousNumber(mark)
    text = text.replace(",", ".")
    return Decimal(text, _NO_TRAPS) if _PLAIN.fullmatch(text) else None


def unwrapped(value: object) -> object:
    """What is inside one of MongoDB's wrappers, such as `{"$numberLong": "5"}`."""
    if isinstance(value, Mapping) and len(value) == 1:
        ((key, inner),) = value.items()
        if key in _MONGO_NUMBERS or key == "$oid":
            return inner
    return value


def chip_value(value: object) -> Decimal:
    worth = Decimal(number(value))
    if worth <= 0:
        raise ValueError("must be above zero")
    return worth


def to_chips(value: object, worth: Decimal = ONE) -> int:
    amount = number(value)
    if worth == ONE and isinstance(amount, int):
        return amount
    chips = Fraction(amount) / Fraction(worth)
    if chips.denominator != 1:
        raise ValueError(
            "must be a whole number"
            if worth == ONE
            else f"must be a multiple of {worth:f}, one chip"
        )
    return chips.numerator


def chips_behind_noise(value: object, worth: Decimal) -> int | None:
    """The chips meant by an amount such as 0.30000000000000004, if it is one of that kind."""
    try:
        amount = Decimal(number(value))
    except ValueError:
        return None
    chips = Fraction(amount) / Fraction(worth)
    is_long = -int(amount.as_tuple().exponent) >= _NOISY_PLACES
    return round(chips) if is_long and 0 < abs(chips - round(chips)) < _NOISE else None


def as_money(chips: int, worth: Decimal) -> str:
    return f"{_EXACT.multiply(Decimal(chips), worth):f}"


def are_plain(values: Collection[Any], signed: bool) -> bool:
    """Whether these are all `int` and in range, so that they need not be read one by one."""
    low = _TOO_SMALL if signed else -1
    return set(map(type, values)) == {int} and low < min(values) and max(values) < _TOO_LARGE


def total(amounts: Iterable[int | Decimal]) -> Decimal:
    return reduce(_EXACT.add, amounts, Decimal(0))


def size(amount: int | Decimal) -> int | Decimal:
    """As `abs`, which would round a long decimal."""
    return abs(amount) if isinstance(amount, int) else amount.copy_abs()
