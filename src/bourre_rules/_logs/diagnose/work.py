"""The bound on work. It counts checks, so a diagnosis does not depend on the machine."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import tee
from typing import Generic, TypeVar

from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.finding import Finding

T = TypeVar("T")
WORK = 70_000
"""The first allowance of each step. A unit is the settling of one honest hand's chips."""
_WORK_IF_UNCHECKED = {"unseen-cards": 20, "amounts": 40, "deal-search": 10_000}


def work_of(findings: Sequence[Finding], unchecked: Sequence[str]) -> int:
    """Roughly, for one check of a hand. What is hidden or wrong takes a search."""
    wrong_chips = any(it.rule.startswith(("table.", "settle.")) for it in findings)
    hidden = sum(_WORK_IF_UNCHECKED.get(what, 0) for what in unchecked)
    return 8 + 16 * len(findings) + 200 * wrong_chips + hidden


class Bounded(ABC, Generic[T]):
    """Judges hands by many sets of rules, and takes fewer hands if that proves costly."""

    def __init__(self, size: int) -> None:
        self._begun: dict[object, Iterator[T]] = {}
        self._all = size
        self.renew()

    @abstractmethod
    def _judge_each(self, rules: Rules) -> Iterator[T]: ...

    def _key(self, rules: Rules) -> object:
        return rules

    def renew(self) -> None:
        """Take all the hands again, with a new allowance."""
        self.size, self._allowance, self._left = self._all, WORK, WORK

    def spend(self, work: int) -> None:
        """Each time the allowance runs out, go on with a third of it and a quarter of the hands."""
        self._left -= work
        while self._left < 0 and self.size:
            self.size, self._allowance = self.size // 4, self._allowance // 3
            self._left += self._allowance

    def each(self, rules: Rules) -> Iterator[T]:
        """The result for each hand in turn, worked out once, and only when it is asked for."""
        key, at = self._key(rules), 0
        self._begun[key], results = tee(self._begun.get(key) or self._judge_each(rules))
        while at < self.size:  # which may fall meanwhile
            yield next(results)
            at += 1
