"""A trial of some of the options: how badly any rules fit each hand."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from bourre_rules._game.options import AMOUNTS, OPTIONS, Rules
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.work import Bounded

Change = Mapping[str, Any]
_HOPELESS = 30
"""Rules that fall this far behind are not tried on the remaining hands."""


class Score(NamedTuple):
    hand: Logged
    cost: int
    findings: Sequence[str]
    """The rule that each finding names. Wrong amounts are not among them."""
    gaps: Sequence[int] = ()
    """By how much each stated amount exceeds what the rules give."""


class Trial(Bounded[Score]):
    def __init__(self, hands: Sequence[Logged], options: list[str], switches: list[str]) -> None:
        """The `switches` are those of the options that are searched by trying every value."""
        super().__init__(len(hands))
        self.hands, self.options, self.switches = hands, options, switches
        self.amounts = [option for option in options if option in AMOUNTS]
        self._options_of, self._switches_of = attrgetter(*options), attrgetter(*switches)
        self._costs: dict[object, int] = {}

    def _key(self, rules: Rules) -> object:
        return self._options_of(rules)

    def cost(self, rules: Rules) -> int:
        if (key := (self._key(rules), self.size)) not in self._costs:
            self._costs[key] = sum(score.cost for score in self.each(rules))
        return self._costs[key]

    def _side_by_side(self, new: Rules, old: Rules) -> Iterator[tuple[Score, Score]]:
        return zip(self.each(new), self.each(old), strict=False)

    def gains(self, rules: Rules, over: Rules, least: int) -> bool:
        """Whether `rules` cost at least so much less. It stops once they cannot catch up."""
        gained, to_gain = 0, self.cost(over)
        for new, old in self._side_by_side(rules, over) if to_gain >= least else ():
            gained += old.cost - new.cost
            to_gain -= old.cost
            if gained + to_gain < least or gained < -_HOPELESS:
                break
        return gained >= least

    def fits(self, rules: Rules, change: Change) -> bool:
        """Whether the change leaves no more unexplained."""
        other = changed(rules, change)
        return other is not None and self.gains(other, rules, least=0)

    def fitting(self, rules: Rules, option: str) -> list[Any]:
        return [value for value in OPTIONS[option].choices if self.fits(rules, {option: value})]

    def switchings(self) -> list[Change]:
        return [{option: value} for option in self.switches for value in OPTIONS[option].choices]


def changed(rules: Rules, change: Change) -> Rules | None:
    """`None` if the options do not go together, as with a penalty below the ante."""
    try:
        return rules.replace(**change)
    except ValueError:
        return None
