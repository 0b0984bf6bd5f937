"""Numbers in a log, and amounts of money as chips. No binary fraction is ever involved."""

from collections.abc import Collection
from decimal import Context, Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any

from bourre_rules._logs.limits import DIGITS

ONE = Decimal(1)
_TOO_SMALL, _TOO_LARGE = -(10**DIGITS), 10**DIGITS
_EXACT = Context(prec=4 * DIGITS)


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
    if isinstance(value, float):
        value = Decimal(repr(float(value)))
    if not isinstance(value, Decimal) or not value.is_finite():
        raise ValueError("must be a number")
    _, digits, exponent = value.as_tuple()
    if max(len(digits), abs(int(exponent)), value.adjusted() + 1) > DIGITS:
        raise TooManyDigits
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


def as_money(chips: int, worth: Decimal) -> str:
    return f"{_EXACT.multiply(Decimal(chips), worth):f}"


def are_plain(values: Collection[Any], signed: bool) -> bool:
    """Whether these are all whole numbers that need no closer look."""
    low = _TOO_SMALL if signed else -1
    return set(map(type, values)) == {int} and low < min(values) and max(values) < _TOO_LARGE


def add(first: object, second: object) -> Decimal:
    return _EXACT.add(number(first), number(second))
