"""Interval arithmetic, for amounts that are known only to lie between two bounds.

The result of each operation holds every value that it could have: 3 to 5, less 1 to 2, is 1 to 4.
"""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from bourre_rules._logs.limits import DIGITS

NO_LIMIT: int = 10 ** (4 * DIGITS)
"""Stands for infinity, which as a float could not be added to a long `int`."""
_PAST_ANY_LOG: int = 10 ** (3 * DIGITS)
"""More than any sum of logged amounts, but far less than `NO_LIMIT` after any sums or shares."""


class Interval(NamedTuple):
    """The whole numbers from `least` to `most`. It is empty if they are the wrong way round."""

    least: int
    most: int

    @property
    def exact(self) -> int | None:
        """The only number in it, if it has just one."""
        return self.least if self.least == self.most else None

    @property
    def is_empty(self) -> bool:
        return self.least > self.most

    @property
    def is_endless(self) -> bool:
        """Whether it has no upper bound. `NO_LIMIT` less an ante still counts as none."""
        return self.most > _PAST_ANY_LOG

    def has(self, amount: int) -> bool:
        return self.least <= amount <= self.most

    def plus(self, other: "Interval") -> "Interval":
        return Interval(self.least + other.least, self.most + other.most)

    def minus(self, other: "Interval") -> "Interval":
        return Interval(self.least - other.most, self.most - other.least)

    def within(self, other: "Interval") -> "Interval":
        """The intersection."""
        return Interval(max(self.least, other.least), min(self.most, other.most))

    def as_holding(self) -> "Interval":
        """As a stack or a carry, which cannot be negative.

        An endless bound is reset to `NO_LIMIT`, so that it does not drift from hand to hand.
        """
        most = NO_LIMIT if self.is_endless else max(self.most, 0)
        return Interval(min(max(self.least, 0), _PAST_ANY_LOG), most)


def exactly(amount: int) -> Interval:
    return Interval(amount, amount)


def covering(intervals: Iterable[Interval]) -> Interval:
    """The smallest interval that holds them all: their hull."""
    leasts, mosts = zip(*intervals, strict=True)
    return Interval(min(leasts), max(mosts))


def total(intervals: Iterable[Interval]) -> Interval:
    return reduce(Interval.plus, intervals, ZERO)


ZERO = exactly(0)
ANY_AMOUNT = Interval(0, NO_LIMIT)
