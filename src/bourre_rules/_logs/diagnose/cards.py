"""The trial of the options of the deal, the draw and the play, by the validator's own check."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from attrs import evolve

from bourre_rules._game.draw import discard_limit
from bourre_rules._game.duties import playable
from bourre_rules._game.options import OPTIONS, Rules
from bourre_rules._game.progress import Move
from bourre_rules._logs.checking.cards.check import CheckedCards, check_cards
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.trial import Score, Trial
from bourre_rules._logs.diagnose.work import work_of
from bourre_rules._logs.record import Record

_OF_CARDS = [name for name, option in OPTIONS.items() if option.kind == "cards"]
LIMITS = tuple(name for name in _OF_CARDS if OPTIONS[name].clause == "draw.limit")
_SWITCHES = [name for name in _OF_CARDS if name not in LIMITS]
DUTIES = tuple(name for name in _SWITCHES if OPTIONS[name].clause.startswith(("draw.", "play.")))
_STOP = 20
"""A fault that stops the checking costs more than the findings that it is likely to hide."""


class Cards(Trial):
    def __init__(self, hands: Sequence[Logged]) -> None:
        super().__init__(hands, _OF_CARDS, _SWITCHES)
        self._checked: dict[object, CheckedCards] = {}
        self._faults = Counter[int]()

    def checked(self, hand: Logged, rules: Rules) -> CheckedCards:
        # Only the limit for this size of table matters, so many rules share one check.
        key = hand.at, self._switches_of(rules), discard_limit(rules, len(hand.record.seats))
        if key not in self._checked:
            self._checked[key] = self._check(hand.record, rules)
        return self._checked[key]

    def _check(self, record: Record, rules: Rules) -> CheckedCards:
        checked = check_cards(evolve(record, rules=rules))
        self.spend(work_of(checked.findings, checked.unchecked))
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
        of_folding = OPTIONS[option].clause.startswith("draw.")
        count = self._folds_forbidden if of_folding else _plays_forbidden
        hands = self.hands[: self.size] if looser else ()
        return sum(count(it.record, self.checked(it, rules), strict, looser) for it in hands)

    def _folds_forbidden(
        self, record: Record, checked: CheckedCards, strict: Rules, looser: list[Rules]
    ) -> int:
        """Found by checking the hand as if the dealer had folded, with no cards held."""
        dealer = len(record.seats) - 1
        moves = [*takewhile(lambda move: move.seat != dealer, record.moves), Move(dealer, "fold")]
        folded = evolve(record, turn_up=checked.turn_up, deck=None, dealt={}, exchanges={})
        folded.moves = moves if record.moves else []
        folded.claims = {"tricks": dict.fromkeys(record.seats[:dealer], 0)}
        faults = len(self._check(folded, strict).findings)
        return faults > 0 and any(len(self._check(folded, it).findings) < faults for it in looser)


def _plays_forbidden(_: Record, checked: CheckedCards, strict: Rules, looser: list[Rules]) -> int:
    chances = 0
    if checked.finished and checked.followed and checked.evidence:
        for move, progress in zip(checked.followed.moves, checked.followed.before, strict=True):
            held = checked.evidence.shown[move.seat] & progress.live
            if move.action == "play" and (banned := held & ~playable(strict, progress, held)):
                chances += any(banned & playable(rules, progress, held) for rules in looser)
    return chances
