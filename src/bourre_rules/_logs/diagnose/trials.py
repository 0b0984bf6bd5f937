"""Rules tried on the hands of a sample, within a fixed amount of work."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple, TypeVar

from bourre_rules._game.options import Rules

T = TypeVar("T")
_FEWEST_HANDS, _SECOND_TRY = 8, 60


class OutOfWork(Exception):
    pass


class Work:
    """What a search may still spend. A unit is about one check of an honest hand's chips."""

    def __init__(self, units: float) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise OutOfWork


def within(units: int, hands: int, search: Callable[[int, Work], T]) -> T:
    """The search on as many of the first hands as the work allows."""
    while True:
        try:
            work = Work(units if hands > _FEWEST_HANDS else inf)
            found = search(hands, work)
            work.left = inf
            return found
        except OutOfWork:
            units, hands = units // 2, max(min(hands // 3, _SECOND_TRY), _FEWEST_HANDS)


class Score(NamedTuple):
    """How badly some rules fit one hand."""

    cost: int
    findings: tuple[str, ...] = ()
    """The rule that each finding names."""


class Trials:
    """Most rules are refuted by a few hands, so the rest are scored only when it matters."""

    def __init__(self, score: Callable[[Rules], Iterator[Score]]) -> None:
        self._score = score
        self._begun: dict[Rules, tuple[list[Score], Iterator[Score]]] = {}

    def cost(self, rules: Rules, ceiling: float = inf) -> float:
        """The sum over the hands. Counting stops once it is past the ceiling."""
        if rules not in self._begun:
            self._begun[rules] = [], self._score(rules)
        scores, rest = self._begun[rules]
        cost = sum(score.cost for score in scores)
        while cost <= ceiling and (score := next(rest, None)):
            scores.append(score)
            cost += score.cost
        return cost

    def scores(self, rules: Rules) -> list[Score]:
        self.cost(rules)
        return self._begun[rules][0]
