"""How well the options of the deal, the draw and the play fit a sample."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from attrs import evolve

from bourre_rules._game.draw import discard_limit, fold_fault
from bourre_rules._game.duties import playable
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import OPTIONS, Rules
from bourre_rules._logs.checking.hand import Checked, check_hand
from bourre_rules._logs.checking.start import Holdings, Start
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.search import descend, fitting, switches, total
from bourre_rules._logs.record import Record

_OF_CARDS = {name: option for name, option in OPTIONS.items() if option.kind == "cards"}
LIMITS = tuple(name for name, option in _OF_CARDS.items() if option.clause == "draw.limit")
SWITCHES = tuple(name for name in _OF_CARDS if name not in LIMITS)
DUTIES = tuple(name for name in SWITCHES if OPTIONS[name].clause.startswith(("draw.", "play.")))
_NO_LIMIT = {"max_discards": HAND_SIZE, "max_discards_by_players": None}
_NO_AMOUNTS = Start(Holdings(0, (), (), None))
_STOP = 100
"""A fault that stops the checking costs more than all that it can hide."""
_TELLING = 5
"""How many draws over a limit must have failed to come, for their absence to mean something."""


class _Fit(NamedTuple):
    cost: int
    findings: frozenset[tuple[str, int | None]]


_CLEAN = _Fit(0, frozenset())


def check_cards(record: Record, rules: Rules) -> Checked:
    """A hand checked by itself, with its amounts left out."""
    claims = record.claims.copy()
    for amount in ("pot", "won", "penalties", "net", "carry_out"):
        claims.pop(amount, None)  # type: ignore[misc]
    return check_hand(evolve(record, rules=rules, claims=claims, warnings=[]), _NO_AMOUNTS)


class Cards:
    def __init__(self, hands: list[Logged]) -> None:
        self._hands = hands
        self._order = list(range(len(hands)))
        self._known: dict[object, dict[int, _Fit]] = defaultdict(dict)
        self._costs: dict[Rules, int] = {}
        self._checked: dict[Rules, list[Checked]] = {}

    def best(self, preset: Rules, start: Rules) -> Rules:
        """The preset, changed to fit. The search sets out from `start`."""
        # A higher limit never fits worse, so the limits can wait.
        loose = preset.replace(**_NO_LIMIT)
        rules = loose.replace(**{option: getattr(start, option) for option in SWITCHES})
        rules = descend(self.cost, lambda _: switches(SWITCHES), rules, loose)
        if rules.cinch != preset.cinch:
            rules = rules.replace(cinch=self.strictest(rules, "cinch")[0])
        return self._with_limits(rules, preset)

    def cost(self, rules: Rules, ceiling: float = inf) -> int:
        if rules in self._costs:
            return self._costs[rules]
        failed: dict[int, None] = {}

        def costs() -> Iterator[int]:
            for at, fit in self._fits(rules, self._order):
                if fit.cost:
                    failed[at] = None
                    yield fit.cost

        if (cost := total(costs(), ceiling)) <= ceiling:
            self._costs[rules] = cost
        # The hands that told against these rules are the likeliest to refute the next.
        self._order = [*failed, *(at for at in self._order if at not in failed)]
        return cost

    def _fits(self, rules: Rules, places: Iterable[int]) -> Iterator[tuple[int, _Fit]]:
        key = tuple(getattr(rules, option) for option in SWITCHES)
        for at in places:
            record = self._hands[at].record
            known = self._known[key, discard_limit(rules, len(record.seats))]
            if at not in known:
                known[at] = _fit(check_cards(record, rules))
            yield at, known[at]

    def explained(self, rules: Rules, undone: Rules) -> list[Logged]:
        """The hand of each finding that `undone` gives and `rules` do not."""
        every = range(len(self._hands))
        pairs = zip(self._fits(rules, every), self._fits(undone, every), strict=True)
        return [self._hands[at] for (at, a), (_, b) in pairs for _ in b.findings - a.findings]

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
        return sum(_chances(checked, strict, looser) for checked in self.checked(rules))

    def checked(self, rules: Rules) -> list[Checked]:
        if rules not in self._checked:
            self._checked = {rules: [check_cards(hand.record, rules) for hand in self._hands]}
        return self._checked[rules]

    def least_limits(self, rules: Rules) -> dict[int, int]:
        """For each number of players, the lowest limit on discards that fits."""
        tables, least = defaultdict(list), {}
        for at in self._order:
            tables[len(self._hands[at].record.seats)].append(at)
        loose = rules.replace(**_NO_LIMIT)
        for players, places in sorted(tables.items()):
            floor = sum(fit.cost for _, fit in self._fits(loose, places))
            for limit in range(HAND_SIZE + 1):
                fits = self._fits(loose.replace(max_discards=limit), places)
                if total((fit.cost for _, fit in fits), floor) <= floor:
                    least[players] = limit
                    break
        return least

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
        sizes = Counter(len(hand.record.seats) for hand in self._hands if hand.record.moves)
        raised = sum(sizes[n] for n in over)
        expected = len(self.explained(by_players, rules)) * (sizes.total() - raised) / raised
        return (
            by_players if expected >= _TELLING else rules.replace(max_discards=max(over.values()))
        )


def _fit(checked: Checked) -> _Fit:
    if not checked.findings:
        return _CLEAN
    stopped = "later-moves" in checked.unchecked or checked.findings[0].rule.startswith("deal.")
    findings = frozenset((finding.rule, finding.move) for finding in checked.findings)
    return _Fit(len(checked.findings) + _STOP * stopped, findings)


def _chances(checked: Checked, strict: Rules, looser: list[Rules]) -> int:
    if checked.settled is None or checked.record.dealer is None:
        return 0
    players = len(checked.record.seats)
    folds = [
        not fold_fault(rules, players - 1, players, checked.cards.turn_up)
        for rules in (strict, *looser)
    ]
    chances = int(any(folds) and not folds[0])
    if (followed := checked.cards.followed) and (evidence := checked.cards.evidence):
        for move, progress in zip(followed.moves, followed.before, strict=True):
            if move.action == "play":
                held = evidence.shown[move.seat] & progress.live
                banned = held & ~playable(strict, progress, held)
                chances += bool(banned) and any(
                    banned & playable(rules, progress, held) for rules in looser
                )
    return chances
