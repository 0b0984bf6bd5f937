"""How badly any rules fit each hand. Work is counted, not timed, so all machines agree."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import tee
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from bourre_rules._game.options import OPTIONS, Rules
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.record import Record
from bourre_rules._logs.reporting.report import Report

T = TypeVar("T")
Change = Mapping[str, Any]
Judge = Callable[[Rules], Iterator[tuple[T, int]]]
"""Gives the result for each hand in turn, with the work that it took."""
WORK = 70_000
"""The first allowance of each step. A unit is the settling of one honest hand's chips."""
_WORK_IF_UNCHECKED = {"unseen-cards": 20, "amounts": 40, "deal-search": 10_000}
_HOPELESS = 30
"""Rules that fall this far behind are not tried on the remaining hands."""


def work_of(checked: CheckedCards | Report, record: Record | None) -> int:
    """Roughly, for one check of a hand. What is hidden or wrong takes a search."""
    wrong_chips = any(it.rule.startswith(("table.", "settle.")) for it in checked.findings)
    hidden = sum(_WORK_IF_UNCHECKED.get(what, 0) for what in checked.unchecked)
    work = 8 + 16 * len(checked.findings) + 200 * wrong_chips + hidden
    if record and record.claims and "result" in checked.unchecked:
        work += (
            work * 2 ** len(record.seats) // 16
        )  # each player doubles the ways to give out tricks
    return work + (len(record.moves) // 50 * 8 if record else 0)


class Bounded(Generic[T]):
    """Judges the hands by many values of some options, and takes fewer if that proves costly."""

    def __init__(self, judge: Judge[T], options: Sequence[str], size: int) -> None:
        self._judge, self.options, self._values_of = judge, options, attrgetter(*options)
        self._begun: dict[object, Iterator[T]] = {}
        self._all = size
        self.take_all()

    def take_all(self) -> None:
        """Go on with all the hands, and a new allowance."""
        self.size, self._allowance, self._left = self._all, WORK, WORK

    def each(self, rules: Rules) -> Iterator[T]:
        """The result for each hand in turn, worked out once, and only when it is asked for."""
        key, at = self._values_of(rules), 0
        self._begun[key], results = tee(self._begun.get(key) or self._judged(rules))
        while at < self.size:  # which may fall meanwhile
            yield next(results)
            at += 1

    def side_by_side(self, new: Rules, old: Rules) -> Iterator[tuple[T, T]]:
        return zip(self.each(new), self.each(old), strict=False)

    def _judged(self, rules: Rules) -> Iterator[T]:
        for result, work in self._judge(rules):
            self._left -= work
            while self._left < 0 and self.size:
                self.size, self._allowance = self.size // 4, self._allowance // 3
                self._left += self._allowance
            yield result


class Score(NamedTuple):
    hand: Logged
    cards: CheckedCards
    cost: int
    findings: Sequence[str]
    """The rule that each finding names. Wrong amounts are not among them."""
    gaps: Sequence[int] = ()
    """By how much each stated amount exceeds what the rules give."""


class Trial(Bounded[Score]):
    def cost(self, rules: Rules) -> int:
        return sum(score.cost for score in self.each(rules))

    def gains(self, rules: Rules | None, over: Rules, least: int) -> bool:
        """Whether `rules` cost at least so much less. It stops once they cannot catch up."""
        gained, to_gain = 0, self.cost(over)
        if rules is None or to_gain < least:
            return False
        for new, old in self.side_by_side(rules, over):
            gained, to_gain = gained + old.cost - new.cost, to_gain - old.cost
            if gained + to_gain < least or gained < -_HOPELESS:
                break
        return gained >= least

    def fits(self, rules: Rules, change: Change) -> bool:
        return self.gains(changed(rules, change), rules, least=0)

    def fitting(self, rules: Rules, option: str) -> list[Any]:
        return [value for value in OPTIONS[option].choices if self.fits(rules, {option: value})]


def changed(rules: Rules, change: Change) -> Rules | None:
    """`None` if the options do not go together, as with a penalty below the ante."""
    try:
        return rules.replace(**change)
    except ValueError:
        return None
