"""Whether the seats' payments can add up.

Once the pot is fixed, each seat pays in one of a few ways, and only a few sums tie the seats
together: the antes make up the pot, and the penalties make up what is carried out or collected.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import add, gt, sub
from typing import NamedTuple

from bourre_rules._logs.checking.chips.dues import Due
from bourre_rules._logs.checking.chips.forks import END, Choice, Fork
from bourre_rules._logs.checking.chips.payments import Payment, payments
from bourre_rules._logs.checking.chips.spans import ZERO, Span, exactly


class Totals(NamedTuple):
    """A span for each of four sums: the antes, the penalties, both together, and `Due.excuses`.

    For speed, they are kept as a tuple of their leasts and one of their mosts.
    """

    least: tuple[int, ...]
    most: tuple[int, ...]

    @classmethod
    def of(cls, antes: Span, penalties: Span, both: Span, excuses: Span) -> "Totals":
        return cls(*zip(antes, penalties, both, excuses, strict=True))

    @property
    def antes(self) -> Span:
        return Span(self.least[0], self.most[0])

    @property
    def penalties(self) -> Span:
        return Span(self.least[1], self.most[1])

    def plus(self, other: "Totals") -> "Totals":
        return Totals((*map(add, self.least, other.least),), (*map(add, self.most, other.most),))

    def minus(self, other: "Totals") -> "Totals":
        return Totals((*map(sub, self.least, other.most),), (*map(sub, self.most, other.least),))

    def within(self, other: "Totals") -> "Totals":
        return Totals((*map(max, self.least, other.least),), (*map(min, self.most, other.most),))

    @property
    def is_empty(self) -> bool:
        return any(map(gt, self.least, self.most))


def _covering(some: list[Totals]) -> Totals | None:
    if len(some) < 2:
        return some[0] if some else None
    leasts, mosts = zip(*some, strict=True)
    return Totals((*map(min, *leasts),), (*map(max, *mosts),))


class Ways(NamedTuple):
    """The ways to pay that one choice leaves a seat."""

    each: list[tuple[Payment, Totals]]
    bounds: Totals | None


def _ways_to_pay(
    dues: tuple[Due, ...], won: Span, owed: Span, stated_penalty: int | None, stated_net: int | None
) -> Ways:
    each = [
        (it, Totals.of(it.ante, it.penalty, it.ante.plus(it.penalty), exactly(it.due.excuses)))
        for it in payments(dues, won, owed, stated_penalty, stated_net)
    ]
    return Ways(each, _covering([totals for _, totals in each]))


ways_to_pay = lru_cache(maxsize=1024)(_ways_to_pay)


class Sums:
    """Walks the forks, taking each seat's payment off what is still needed."""

    def __init__(
        self, ways: Callable[[Choice], Ways], spend: Callable[[int], None], every: bool
    ) -> None:
        """It stops at the first path that adds up, unless it is to find `every` one."""
        self._ways, self._spend, self._every = ways, spend, every
        self._bounds: dict[Fork, Totals | None] = {END: Totals.of(ZERO, ZERO, ZERO, ZERO)}
        self._reached: dict[tuple[Fork, Totals], Totals | None] = {}
        self._used: dict[tuple[Choice, Payment], list[Totals]] = defaultdict(list)

    def bounds(self, fork: Fork) -> Totals | None:
        """The least and most that the seats from this fork on can pay; `None` if they cannot."""
        if fork not in self._bounds:
            self._spend(len(fork.branches))
            self._bounds[fork] = _covering(
                [
                    own.plus(rest)
                    for choice, after in fork.branches
                    if (own := self._ways(choice).bounds) and (rest := self.bounds(after))
                ]
            )
        return self._bounds[fork]

    def reach(self, fork: Fork, needed: Totals) -> Totals | None:
        """Bounds on the needed totals that the seats from this fork on can pay; `None` if none."""
        # Cutting a need down to what can be paid makes many needs equal, so they share an answer.
        if not (bounds := self.bounds(fork)) or (needed := needed.within(bounds)).is_empty:
            return None
        if fork is END:
            return needed
        if (fork, needed) not in self._reached:
            self._reached[fork, needed] = self._by_each_branch(fork, needed)
        return self._reached[fork, needed]

    def _by_each_branch(self, fork: Fork, needed: Totals) -> Totals | None:
        reached = []
        for choice, after in fork.branches:
            for payment, own in self._ways(choice).each:
                self._spend(1)
                if rest := self.reach(after, needed.minus(own)):
                    if not self._every:
                        return needed
                    self._spend(2)
                    self._used[choice, payment].append(own.within(needed.minus(rest)))
                    reached.append(own.plus(rest).within(needed))
        return _covering(reached)

    def used(self) -> Iterable[tuple[Choice, Payment]]:
        """The payments on the paths that add up, each as narrow as the other seats leave it."""
        for (choice, payment), parts in self._used.items():
            paid = _covering(parts)
            assert paid
            yield choice, payment._replace(ante=paid.antes, penalty=paid.penalties)
