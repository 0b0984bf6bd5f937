"""Numbers in a log, and amounts of money as chips. No binary fraction is ever involved."""

import re
from collections.abc import Collection, Mapping
from decimal import Context, Decimal
from fractions import Fraction
from numbers import Integral, Rational, Real
from typing import Any

from bourre_rules._logs.limits import DIGITS

ONE = Decimal(1)
_TOO_SMALL, _TOO_LARGE = -(10**DIGITS), 10**DIGITS
_EXACT = Context(prec=4 * DIGITS)
_MONGO_NUMBERS = ("$numberLong", "$numberInt", "$numberDouble", "$numberDecimal")
# The cent sign is left out: 50¢ beside $1 is not fifty times as much.
_CURRENCY = re.compile(r"\s?[$£¥€₹₩₽₺₪₱₫₴₦฿]\s?")
_PLAIN = re.compile(r"[-+]?\d+(\.\d+)?([eE][-+]?\d{1,4})?", re.ASCII)
_IN_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+\.\d+", re.ASCII)
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d\d?", re.ASCII)
_THOUSANDS_OR_DECIMALS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_NOISE = Fraction(1, 10**6)
"""Of a chip: how far the rounding of binary floats may have moved an amount."""
_NOISY_PLACES = 10


class TooManyDigits(ValueError):
    def __init__(self) -> None:
        super().__init__(f"is past the limit of {DIGITS:,} digits for a number")


def number(value: object) -> int | Decimal:
    """Raises `ValueError`, worded to follow the value's name, unless it is a finite number."""
    if type(value) is not int and isinstance(value, Integral) and not isinstance(value, bool):
        value = int(value)
    if type(value) is int:
        if not _TOO_SMALL < value < _TOO_LARGE:
            raise TooManyDigits
        return value
    if isinstance(value := unwrapped(value), str):
        value = _spelled_number(value)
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


def unwrapped(value: object) -> object:
    """What is inside one of MongoDB's wrappers, such as `{"$numberLong": "5"}`."""
    if isinstance(value, Mapping) and len(value) == 1:
        ((key, inner),) = value.items()
        if key in _MONGO_NUMBERS or key == "$oid":
            return inner
    return value


def _spelled_number(text: str) -> Decimal | None:
    bare, signs = _CURRENCY.subn("", text.strip().replace("\u2212", "-"), count=1)
    if signs and re.search(r"[\d.,]\s?[^-+\d.,\s]\s?[\d.,]", text):  # as in 1€50
        return None
    if _THOUSANDS_OR_DECIMALS.fullmatch(bare) and (signs or "," in bare):
        raise ValueError("must be a number without a thousands separator or three decimals")
    if _IN_THOUSANDS.fullmatch(bare):
        bare = bare.replace(",", "")
    elif _DECIMAL_COMMA.fullmatch(bare):
        bare = bare.replace(",", ".")
    return Decimal(bare) if _PLAIN.fullmatch(bare) else None


def chips_behind_noise(value: object, worth: Decimal) -> int | None:
    """The chips meant by an amount such as 0.30000000000000004, if it is one of that kind."""
    try:
        amount = Decimal(number(value))
    except ValueError:
        return None
    chips = Fraction(amount) / Fraction(worth)
    is_long = -int(amount.as_tuple().exponent) >= _NOISY_PLACES
    return round(chips) if is_long and 0 < abs(chips - round(chips)) < _NOISE else None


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


def as_money(chips: int, worth: Decimal) -> str:
    return f"{_EXACT.multiply(Decimal(chips), worth):f}"


def are_plain(values: Collection[Any], signed: bool) -> bool:
    """Whether these are all whole numbers that need no closer look."""
    low = _TOO_SMALL if signed else -1
    return set(map(type, values)) == {int} and low < min(values) and max(values) < _TOO_LARGE


def add(first: object, second: object) -> Decimal:
    return _EXACT.add(number(first), number(second))
