"""The trial of the options of the deal, the draw and the play, by the validator's own check."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter

from attrs import evolve

from bourre_rules._game.draw import discard_limit
from bourre_rules._game.options import OPTIONS, Rules
from bourre_rules._logs.checking.cards.check import CheckedCards, check_cards
from bourre_rules._logs.diagnose.duties import (
    folds_forbidden,
    misplays_forbidden,
    plays_forbidden,
    surely_keeps_to,
)
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.trial import Score, Trial
from bourre_rules._logs.diagnose.work import work_of

_OF_CARDS = [name for name, option in OPTIONS.items() if option.kind == "cards"]
LIMITS = tuple(name for name in _OF_CARDS if OPTIONS[name].clause == "draw.limit")
_SWITCHES = [name for name in _OF_CARDS if name not in LIMITS]
DUTIES = tuple(name for name in _SWITCHES if OPTIONS[name].clause.startswith(("draw.", "play.")))
_ALL_BUT_DUTIES = attrgetter(*(name for name in _SWITCHES if name not in DUTIES))
_STOP = 20
"""A fault that stops the checking costs more than the findings that it is likely to hide."""


class Cards(Trial):
    def __init__(self, hands: Sequence[Logged]) -> None:
        super().__init__(hands, _OF_CARDS, _SWITCHES)
        self._checked: dict[object, CheckedCards] = {}
        self._faultless: dict[object, CheckedCards] = {}
        self._faults = Counter[int]()

    def checked(self, hand: Logged, rules: Rules) -> CheckedCards:
        # Only the limit for this size of table matters, so many rules share one check.
        limit = discard_limit(rules, len(hand.record.seats))
        if (key := (hand.at, limit, self._switches_of(rules))) not in self._checked:
            self._checked[key] = self._check(hand, rules, (hand.at, limit, _ALL_BUT_DUTIES(rules)))
        return self._checked[key]

    def _check(self, hand: Logged, rules: Rules, alike: object) -> CheckedCards:
        """`alike` is the same for all rules that differ in their duties alone."""
        if (checked := self._faultless.get(alike)) and surely_keeps_to(rules, checked):
            self.spend(1)
            return checked
        checked = check_cards(evolve(hand.record, rules=rules))
        self.spend(work_of(checked.findings, checked.unchecked))
        if checked.finished and not checked.findings:
            self._faultless[alike] = checked
        return checked

    def score(self, hand: Logged, rules: Rules) -> Score:
        checked = self.checked(hand, rules)
        cost = len(checked.findings) + _STOP * bool(checked.stop or checked.bad_deal)
        self._faults[hand.at] += cost > 0
        return Score(hand, cost, [finding.rule for finding in checked.findings])

    def _judge_each(self, rules: Rules) -> Iterator[Score]:
        return (self.score(hand, rules) for hand in self.hands)

    def _side_by_side(self, new: Rules, old: Rules) -> Iterator[tuple[Score, Score]]:
        # Hands stand alone here, so those come first that are likeliest to settle the matter.
        scores = sorted(self.each(old), key=lambda it: (-it.cost, -self._faults[it.hand.at]))
        return ((self.score(it.hand, new), it) for at, it in enumerate(scores) if at < self.size)

    def strictest(self, rules: Rules, option: str) -> tuple[object, int]:
        """The fitting value that bound the players most often, and how often."""
        values = self.fitting(rules, option)
        kept = {value: self.chances(rules, option, value, values) for value in values}
        value = max(kept, key=lambda value: (kept[value], value == getattr(rules, option)))
        return value, kept[value]

    def chances(self, rules: Rules, option: str, value: object, others: Sequence[object]) -> int:
        """At how many moves one value of a duty forbade something that one of the others allows."""
        strict = rules.replace(**{option: value})
        looser = [rules.replace(**{option: other}) for other in others if other != value]
        clause = OPTIONS[option].clause
        of_plays = misplays_forbidden if clause == "play.misplay" else plays_forbidden
        count = folds_forbidden if clause.startswith("draw.") else of_plays
        hands = self.hands[: self.size] if looser else ()
        return sum(count(it.record, self.checked(it, rules), strict, looser) for it in hands)
