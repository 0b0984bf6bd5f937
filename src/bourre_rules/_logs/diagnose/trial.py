"""Scoring rules on the hands of a sample, within a budget of CPU time.

The search tries hundreds of rules, and one hand may take a thousand times as long to check as
another. So results are lazy and memoised, and a slow trial goes on with fewer hands.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import tee
from operator import attrgetter
from time import process_time
from typing import Any, Generic, NamedTuple, TypeVar

from bourre_rules._game.options import OPTIONS, Rules
from bourre_rules._logs.checking.cards.check import CardAudit
from bourre_rules._logs.diagnose.sample import SampledHand

T = TypeVar("T")
Change = Mapping[str, Any]
SECONDS = 12
"""The CPU time to share out for up to 2,000 hands. A larger sample gets more."""
_HOPELESS = 30
"""Rules that already cost this much more than their rival are not tried on the remaining hands."""


class TimeBudget:
    """The time for one diagnosis, which its steps share out."""

    def __init__(self, hands: int) -> None:
        self._deadline = process_time() + SECONDS * max(hands / 2000, 1)

    def share(self) -> float:
        """The seconds for the next step: a quarter of those left, but never none."""
        return max((self._deadline - process_time()) / 4, SECONDS / 40)


class TimedJudge(Generic[T]):
    """Judges the hands under many rules, and lowers `size` to take fewer if that proves slow.

    Rules that agree on the given `options` share their results.
    """

    def __init__(
        self,
        judge: Callable[[Rules], Iterator[T]],
        options: Sequence[str],
        size: int,
        budget: TimeBudget,
    ) -> None:
        self._judge, self.options, self._values_of = judge, options, attrgetter(*options)
        self._begun: dict[object, Iterator[T]] = {}
        self._all, self._budget = size, budget
        self.take_all()

    def take_all(self, seconds: float = 0) -> None:
        """Go back to all the hands, with a new share of the time: at least `seconds`."""
        self.size, self._share = self._all, max(self._budget.share(), seconds)
        self._left = self._share

    def each(self, rules: Rules) -> Iterator[T]:
        """The result for each hand in turn, worked out once, and only when it is asked for."""
        key, at = self._values_of(rules), 0
        # `tee` is the memo: the copy that is kept stays at the start, and replays what was judged.
        self._begun[key], results = tee(self._begun.get(key) or self._judged(rules))
        while at < self.size:  # Judging a hand may use up the time, and so lower the size.
            yield next(results)
            at += 1

    def side_by_side(self, new: Rules, old: Rules) -> Iterator[tuple[T, T]]:
        return zip(self.each(new), self.each(old), strict=False)

    def _judged(self, rules: Rules) -> Iterator[T]:
        """Judge each hand, and count the time.

        Whenever the share runs out, it keeps a quarter of the hands and gets a third as much time
        again. That is a geometric series, so all the extensions add only half to the first share.
        """
        began = process_time()
        for result in self._judge(rules):
            self._left -= process_time() - began
            while self._left < 0 and self.size:
                self.size, self._share = self.size // 4, self._share / 3
                self._left += self._share
            yield result
            began = process_time()


class HandScore(NamedTuple):
    """How well some rules fit one hand."""

    hand: SampledHand
    cards: CardAudit
    cost: int
    """Roughly, how many things the rules leave unexplained. Zero is a perfect fit."""
    findings: Sequence[str]
    """The rule that each finding names. Wrong amounts are not among them."""
    gaps: Sequence[int] = ()
    """By how much each stated amount exceeds what the rules give."""


class Trial(TimedJudge[HandScore]):
    """Compares rules by their total cost over the hands."""

    def cost(self, rules: Rules) -> int:
        return sum(score.cost for score in self.each(rules))

    def gains(self, rules: Rules | None, over: Rules, least: int) -> bool:
        """Whether `rules` cost at least `least` less than `over`. It stops once they cannot."""
        gained, to_gain = 0, self.cost(over)
        if rules is None or to_gain < least:
            return False
        for new, old in self.side_by_side(rules, over):
            gained, to_gain = gained + old.cost - new.cost, to_gain - old.cost
            if gained + to_gain < least or gained < -_HOPELESS:
                break
        return gained >= least

    def fits(self, rules: Rules, change: Change) -> bool:
        """Whether the rules are no worse with this change."""
        return self.gains(changed(rules, change), rules, least=0)

    def fitting(self, rules: Rules, option: str) -> list[Any]:
        """The values of an option that are no worse than its present one."""
        return [value for value in OPTIONS[option].choices if self.fits(rules, {option: value})]


def changed(rules: Rules, change: Change) -> Rules | None:
    """The rules with a change; `None` if it is not allowed, such as a penalty below the ante."""
    try:
        return rules.replace(**change)
    except ValueError:
        return None
