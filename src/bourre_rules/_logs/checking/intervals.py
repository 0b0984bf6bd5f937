"""Amounts that are known only to lie between two bounds."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from bourre_rules._logs.limits import DIGITS

NO_LIMIT: int = 10 ** (4 * DIGITS)
"""Stands for infinity, which as a float could not be added to a long `int`."""
_PAST_ANY_LOG: int = 10 ** (3 * DIGITS)


class Interval(NamedTuple):
    """The whole numbers from `least` to `most`. It is empty if they are the wrong way round."""

    least: int
    most: int

    @property
    def exact(self) -> int | None:
        return self.least if self.least == self.most else None

    @property
    def is_empty(self) -> bool:
        return self.least > self.most

    @property
    def is_endless(self) -> bool:
        return self.most > _PAST_ANY_LOG

    def has(self, amount: int) -> bool:
        return self.least <= amount <= self.most

    def plus(self, other: "Interval") -> "Interval":
        return Interval(self.least + other.least, self.most + other.most)

    def minus(self, other: "Interval") -> "Interval":
        return Interval(self.least - other.most, self.most - other.least)

    def within(self, other: "Interval") -> "Interval":
        return Interval(max(self.least, other.least), min(self.most, other.most))

    def as_holding(self) -> "Interval":
        """As a stack or a carry: never below zero, and with no limit once past any log's reach."""
        most = NO_LIMIT if self.is_endless else max(self.most, 0)
        return Interval(min(max(self.least, 0), _PAST_ANY_LOG), most)


def exactly(amount: int) -> Interval:
    return Interval(amount, amount)


def covering(spans: Iterable[Interval]) -> Interval:
    leasts, mosts = zip(*spans, strict=True)
    return Interval(min(leasts), max(mosts))


def total(spans: Iterable[Interval]) -> Interval:
    return reduce(Interval.plus, spans, ZERO)


ZERO = exactly(0)
ANY_AMOUNT = Interval(0, NO_LIMIT)
