"""How well the options of the deal, the draw and the play fit a sample."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter

from attrs import evolve

from bourre_rules._game.draw import discard_limit, fold_fault
from bourre_rules._game.duties import playable
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import OPTIONS, Rules
from bourre_rules._logs.checking.cards.check import CheckedCards, check_cards
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.search import descend, fitting, switches
from bourre_rules._logs.diagnose.trials import Score, Trials, Work

_OF_CARDS = {name: option for name, option in OPTIONS.items() if option.kind == "cards"}
LIMITS = tuple(name for name, option in _OF_CARDS.items() if option.clause == "draw.limit")
SWITCHES = tuple(name for name in _OF_CARDS if name not in LIMITS)
DUTIES = tuple(name for name in SWITCHES if OPTIONS[name].clause.startswith(("draw.", "play.")))
_NO_LIMIT = {"max_discards": HAND_SIZE, "max_discards_by_players": None}
_switches_of = attrgetter(*SWITCHES)
_STOP = 100
"""A fault that stops the checking costs more than all that it can hide."""
_TELLING = 5
"""How many draws over a limit must have failed to come, for their absence to mean something."""
_PLAIN, _MATCHING, _GIVING_UP = 8, 30, 10_000
"""The work of a hand, by how hard it is to find a deal that fits."""


class Cards(Trials):
    def __init__(self, hands: Sequence[Logged], work: Work) -> None:
        super().__init__(lambda rules: (self._score_of(at, rules) for at in range(len(hands))))
        self.hands, self._work = hands, work
        self._known: dict[object, Score] = {}
        self._checked: dict[Rules, list[CheckedCards]] = {}

    def _check(self, hand: Logged, rules: Rules) -> CheckedCards:
        checked = check_cards(evolve(hand.record, rules=rules))
        cut_short = hand.record.moves and not (checked.finished and checked.turn_up)
        work = _MATCHING if cut_short and not checked.findings else _PLAIN
        work += _PLAIN * len(checked.findings) // 2
        self._work.spend(_GIVING_UP if "deal-search" in checked.unchecked else work)
        return checked

    def _score_of(self, at: int, rules: Rules) -> Score:
        # Only the limit for this size of table matters, so many trials share one check.
        key = at, _switches_of(rules), discard_limit(rules, len(self.hands[at].record.seats))
        if key not in self._known:
            checked = self._check(self.hands[at], rules)
            cost = len(checked.findings) + _STOP * bool(checked.stop or checked.bad_deal)
            self._known[key] = Score(cost, tuple(finding.rule for finding in checked.findings))
        return self._known[key]

    def best(self, preset: Rules, start: Rules) -> Rules:
        """The preset, changed to fit. The search sets out from `start`."""
        # A higher limit never fits worse, so the limits can wait.
        loose = preset.replace(**_NO_LIMIT)
        rules = loose.replace(**{option: getattr(start, option) for option in SWITCHES})
        rules = descend(self.cost, lambda _: switches(SWITCHES), rules, loose)
        if rules.cinch != preset.cinch:
            rules = rules.replace(cinch=self.strictest(rules, "cinch")[0])
        return self._with_limits(rules, preset)

    def strictest(self, rules: Rules, option: str) -> tuple[object, int]:
        """The fitting value that bound the players most often, and how often."""
        trials = {
            value: rules.replace(**{option: value}) for value in fitting(self.cost, rules, option)
        }
        kept = {v: self.chances(rules, trial, trials.values()) for v, trial in trials.items()}
        value = max(kept, key=lambda v: (kept[v], v == getattr(rules, option)))
        return value, kept[value]

    def chances(self, rules: Rules, strict: Rules, others: Iterable[Rules]) -> int:
        """At how many moves `strict` forbade something that one of the `others` allows."""
        if not (looser := [other for other in others if other != strict]):
            return 0
        pairs = zip(self.hands, self.checked(rules), strict=True)
        return sum(_chances(hand, checked, strict, looser) for hand, checked in pairs)

    def checked(self, rules: Rules) -> list[CheckedCards]:
        if rules not in self._checked:
            self._checked = {rules: [self._check(hand, rules) for hand in self.hands]}
        return self._checked[rules]

    def least_limits(self, rules: Rules) -> dict[int, int]:
        """For each number of players, the lowest limit on discards that fits."""
        limited = [rules.replace(**_NO_LIMIT | {"max_discards": n}) for n in range(HAND_SIZE + 1)]
        least = defaultdict[int, int](int)
        for at, hand in enumerate(self.hands):
            players, cost = len(hand.record.seats), self._score_of(at, limited[-1]).cost
            while (
                least[players] < HAND_SIZE
                and self._score_of(at, limited[least[players]]).cost > cost
            ):
                least[players] += 1
        return dict(sorted(least.items()))

    def _with_limits(self, rules: Rules, preset: Rules) -> Rules:
        least = self.least_limits(rules)
        rules = rules.replace(**{option: getattr(preset, option) for option in LIMITS})
        over = {n: limit for n, limit in least.items() if limit > discard_limit(rules, n)}
        if not over:
            return rules
        limits = {**(rules.max_discards_by_players or {}), **over}
        by_players = rules.replace(max_discards_by_players=limits)
        if rules.max_discards_by_players:
            alike = all(limit == rules.max_discards for limit in limits.values())
            return rules.replace(max_discards_by_players=None) if alike else by_players
        # One limit for all is the plainer change, unless other sizes of table kept to the old one.
        sizes = Counter(len(hand.record.seats) for hand in self.hands if hand.record.moves)
        raised = sum(sizes[n] for n in over)
        expected = (self.cost(rules) - self.cost(by_players)) * (sizes.total() - raised) / raised
        return (
            by_players if expected >= _TELLING else rules.replace(max_discards=max(over.values()))
        )


def _chances(hand: Logged, checked: CheckedCards, strict: Rules, looser: list[Rules]) -> int:
    if (hand.record.moves and not checked.finished) or hand.record.dealer is None:
        return 0
    players = len(hand.record.seats)
    folds = [
        not fold_fault(rules, players - 1, players, checked.turn_up) for rules in (strict, *looser)
    ]
    chances = int(any(folds) and not folds[0])
    if (followed := checked.followed) and (evidence := checked.evidence):
        for move, progress in zip(followed.moves, followed.before, strict=True):
            if move.action == "play":
                held = evidence.shown[move.seat] & progress.live
                banned = held & ~playable(strict, progress, held)
                chances += bool(banned) and any(
                    banned & playable(rules, progress, held) for rules in looser
                )
    return chances
