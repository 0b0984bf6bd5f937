"""How well the options of the stakes fit a sample."""

from bisect import bisect_left
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.options import AMOUNTS, OPTIONS, STANDARD, Rules
from bourre_rules._logs.diagnose.books import Books
from bourre_rules._logs.diagnose.guesses import guesses
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.search import (
    Change,
    descend,
    fits,
    switches,
    total,
)

SWITCHES = tuple(n for n, option in OPTIONS.items() if option.kind == "chips" and n not in AMOUNTS)
_ANTES = {"ante", "stay_ante", "dealer_antes"}
_HEAD = 60
"""The hands on which the wide search is made, before it is refined on all."""


class Span(NamedTuple):
    low: int
    high: int | None
    lowest: int
    """The lowest that the option allows."""


class Chips:
    def __init__(self, books: Books) -> None:
        self._books = books
        self._costs: dict[Rules, tuple[float, float]] = {}
        self._guessed: dict[Rules, list[Change]] = {}
        self._closest: Rules | None = None

    def closest(self) -> Rules:
        """The stakes that get most amounts right."""
        if self._closest is None:
            head = self._books.head(_HEAD)
            start = Chips(head).closest() if head else self._from_every_ante()
            self._closest = descend(self.cost, self.changes, start, STANDARD)
        return self._closest

    def _from_every_ante(self) -> Rules:
        """A wrong ante can be half made up for by wrong caps, and then no small change helps."""

        def but_antes(rules: Rules) -> list[Change]:
            return [change for change in self.changes(rules) if not change.keys() & _ANTES]

        best = descend(self.cost, self.changes, STANDARD, STANDARD)
        changes = [it for it in self.changes(best) + self.changes(STANDARD) if it.keys() >= _ANTES]
        for rules in dict.fromkeys(STANDARD.replace(**change) for change in changes):
            if least := self.cost(best):
                rules = descend(self.cost, but_antes, rules, STANDARD, paired=0)
                rules = descend(self.cost, self.changes, rules, STANDARD, paired=0)
                best = rules if self.cost(rules, least) < least else best
        return best

    def best(self, preset: Rules) -> Rules:
        """The standard rules with the stakes that fit, as near as may be to the preset's."""
        base = STANDARD.replace(**{o: getattr(preset, o) for o in (*SWITCHES, *AMOUNTS)})
        return descend(self.cost, self.changes, self.closest(), base)

    def cost(self, rules: Rules, ceiling: float = inf) -> float:
        found, reached = self._costs.get(rules, (0, -1))
        if reached < found <= ceiling:  # any earlier count stopped too soon to tell
            try:
                found = total((it.misses for it in self._books.reckon(rules)), ceiling)
            except ValueError:
                found = inf
            self._costs[rules] = found, ceiling
        return found

    def changes(self, rules: Rules) -> list[Change]:
        if rules not in self._guessed:
            undo: list[Change] = [{option: getattr(STANDARD, option)} for option in AMOUNTS]
            guessed = guesses(list(self._books.reckon(rules)), rules)
            changes = [*guessed[:2], *switches(SWITCHES), *undo, *guessed[2:]]
            if self._books.own_antes:
                changes = [{**it, "ante": STANDARD.ante} if "ante" in it else it for it in changes]
            self._guessed[rules] = changes
        return self._guessed[rules]

    def explained(self, rules: Rules, undone: Rules) -> list[Logged]:
        """The hand of each finding that `undone` gives and `rules` do not."""
        pairs = zip(list(self._books.reckon(rules)), self._books.reckon(undone), strict=True)
        # A hand that is wrong either way, as under a rake, still has its finding changed.
        counts = ((a, max(b.findings - a.findings, b.misses > a.misses)) for a, b in pairs)
        return [it.account.hand for it, count in counts for _ in range(count)]

    def findings(self, rules: Rules) -> int:
        return sum(it.findings for it in self._books.reckon(rules))

    def span(self, rules: Rules, option: str) -> Span | None:
        """The amounts that fit no worse. They lie together, as more only ever pays more."""
        value, seen = getattr(rules, option), self._amounts(rules)
        near = range(value - 5, value + 6) if value is not None else ()
        lowest = {"ante": 0, "stay_ante": 0, "win_cap": 1}.get(option, rules.ante + 1)
        amounts = sorted(n for n in {lowest, *near, *seen, 2 * max(seen) + 100} if n >= lowest)

        def works(amount: int) -> bool:
            return fits(self.cost, rules, {option: amount})

        likely = [value, amounts[-1], *(change.get(option) for change in self.changes(rules))]
        inside = next((n for n in likely if n in amounts and works(n)), None)
        if inside is None:
            return None
        at = amounts.index(inside)
        low, high = (_farthest(side, works) for side in (amounts[at::-1], amounts[at:]))
        return Span(low, None if high == amounts[-1] else high, lowest)

    def _amounts(self, rules: Rules) -> set[int]:
        """The amounts at which a payment could start to differ."""
        amounts = {0}
        for account, own, _, ledger, _ in self._books.reckon(rules):
            if ledger and account.outcome:
                best, bourred = account.outcome
                paid = [stakes.penalty(own, ledger.pot) - ledger.shortfall[s] for s in bourred]
                won = len(best) * stakes.winnings(own, ledger.pot, len(best) or 1)
                amounts.update(n + more for n in (ledger.pot, won, *paid) for more in (0, 1))
        return amounts

    def unknown(self, rules: Rules) -> int:
        """How many finished hands have amounts that cannot be reckoned."""
        return sum(bool(it.account.outcome and not it.ledger) for it in self._books.reckon(rules))


def _farthest(amounts: list[int], works: Callable[[int], bool]) -> int:
    """The last of the amounts that fit. The first does."""
    # Mostly none of the others fits, or all do.
    if amounts[1:] and not works(amounts[1]):
        return amounts[0]
    if works(amounts[-1]):
        return amounts[-1]
    return amounts[bisect_left(amounts, True, key=lambda amount: not works(amount)) - 1]
