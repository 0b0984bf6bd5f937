"""How badly any rules fit each hand, as far as there is time to find out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import tee
from operator import attrgetter
from time import process_time
from typing import Any, Generic, NamedTuple, TypeVar

from bourre_rules._game.options import OPTIONS, Rules
from bourre_rules._logs.checking.cards.check import CardAudit
from bourre_rules._logs.diagnose.sample import Logged

T = TypeVar("T")
Change = Mapping[str, Any]
SECONDS = 12
"""The CPU time to share out for 2,000 hands. One check may take a thousand times another."""
_HOPELESS = 30
"""Rules that fall this far behind are not tried on the remaining hands."""


class Clock:
    def __init__(self, hands: int) -> None:
        self._deadline = process_time() + SECONDS * max(hands / 2000, 1)

    def share(self) -> float:
        """The seconds for the next step: a quarter of those left, but never none."""
        return max((self._deadline - process_time()) / 4, SECONDS / 40)


class Bounded(Generic[T]):
    """Judges the hands by many values of some options, and takes fewer if that proves slow."""

    def __init__(
        self, judge: Callable[[Rules], Iterator[T]], options: Sequence[str], size: int, clock: Clock
    ) -> None:
        self._judge, self.options, self._values_of = judge, options, attrgetter(*options)
        self._begun: dict[object, Iterator[T]] = {}
        self._all, self._clock = size, clock
        self.take_all()

    def take_all(self, seconds: float = 0) -> None:
        """Go on with all the hands, and a new share of the time that is at least so long."""
        self.size, self._share = self._all, max(self._clock.share(), seconds)
        self._left = self._share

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
        """When its share runs out, it goes on with a third of that and a quarter of the hands."""
        began = process_time()
        for result in self._judge(rules):
            self._left -= process_time() - began
            while self._left < 0 and self.size:
                self.size, self._share = self.size // 4, self._share / 3
                self._left += self._share
            yield result
            began = process_time()


class Score(NamedTuple):
    hand: Logged
    cards: CardAudit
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
