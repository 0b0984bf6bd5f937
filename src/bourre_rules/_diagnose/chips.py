"""How well the options of the stakes fit a sample."""

from bisect import bisect_left
from collections.abc import Callable
from math import inf
from operator import attrgetter
from typing import NamedTuple

from bourre_rules import _stakes
from bourre_rules._diagnose.books import Books, Reckoning
from bourre_rules._diagnose.guesses import guesses
from bourre_rules._diagnose.sample import Logged
from bourre_rules._diagnose.search import (
    Change,
    Cost,
    changed,
    descend,
    switches,
    total,
    values_of,
)
from bourre_rules._rules import AMOUNTS, STANDARD, Rules, differences

SWITCHES = ("dealer_antes", "tie", "excuse_bourred", "excuse_tied")


class Span(NamedTuple):
    low: int
    high: int | None
    lowest: int
    """The lowest that the option allows."""


class Chips:
    def __init__(self, books: Books) -> None:
        self._books = books
        self.cost, self._misses = self._counter("findings"), self._counter("misses")
        self._guessed: dict[Rules, list[Change]] = {}
        # Getting some amounts of a hand right leads the way, though it explains no finding yet.
        self._closest = descend(self._misses, self._changes, STANDARD, STANDARD)

    def best(self, preset: Rules) -> Rules:
        """The standard rules with the stakes that fit, as near as may be to the preset's."""
        base = STANDARD.replace(**{o: getattr(preset, o) for o in (*SWITCHES, *AMOUNTS)})
        return descend(self.cost, self._changes, self._closest, base)

    def _counter(self, what: str) -> Cost:
        count: Callable[[Reckoning], int] = attrgetter(what)
        known: dict[Rules, tuple[float, float]] = {}

        def cost(rules: Rules, ceiling: float) -> float:
            found, reached = known.get(rules, (0, -1))
            if reached < found <= ceiling:  # an earlier count stopped too soon to tell
                try:
                    found = total(map(count, self._books.reckon(rules)), ceiling)
                except ValueError:
                    found = inf
                known[rules] = found, ceiling
            return found

        return cost

    def _changes(self, rules: Rules) -> list[Change]:
        if rules not in self._guessed:
            undo: list[Change] = [{option: getattr(STANDARD, option)} for option in AMOUNTS]
            guessed = guesses(list(self._books.reckon(rules)), rules)
            changes = [*guessed[:2], *switches(SWITCHES), *undo, *guessed[2:]]
            if self._books.own_antes:
                changes = [{**change, "ante": STANDARD.ante} for change in changes]
            self._guessed[rules] = changes
        return self._guessed[rules]

    def explained(self, rules: Rules, undone: Rules) -> list[Logged]:
        """The hand of each finding that `undone` gives and `rules` do not."""
        pairs = zip(list(self._books.reckon(rules)), self._books.reckon(undone), strict=True)
        return [a.account.hand for a, b in pairs for _ in range(b.findings - a.findings)]

    def fits(self, rules: Rules, change: Change) -> bool:
        trial, least = changed(rules, change), self.cost(rules, inf)
        return trial is not None and self.cost(trial, least) <= least

    def fitting(self, rules: Rules, option: str) -> list[object]:
        return [value for value in values_of(option) if self.fits(rules, {option: value})]

    def span(self, rules: Rules, option: str) -> Span | None:
        """The amounts that fit no worse. They lie together, as more only ever pays more."""
        value, seen = getattr(rules, option), self._amounts(rules)
        near = range(value - 5, value + 6) if value is not None else ()
        lowest = {"ante": 0, "stay_ante": 0, "win_cap": 1}.get(option, rules.ante + 1)
        amounts = sorted(n for n in {lowest, *near, *seen, 2 * max(seen) + 100} if n >= lowest)

        def fits(amount: int) -> bool:
            return self.fits(rules, {option: amount})

        likely = [value, amounts[-1], *(change.get(option) for change in self._changes(rules))]
        inside = next((n for n in likely if n in amounts and fits(n)), None)
        if inside is None:
            return None
        at = amounts.index(inside)
        low, high = (_farthest(side, fits) for side in (amounts[at::-1], amounts[at:]))
        return Span(low, None if high == amounts[-1] else high, lowest)

    def _amounts(self, rules: Rules) -> set[int]:
        """The amounts at which a payment could start to differ."""
        amounts = {0}
        for account, own, _, ledger in self._books.reckon(rules):
            if ledger and account.outcome:
                best, bourred = account.outcome
                paid = [_stakes.penalty(own, ledger.pot) - ledger.shortfall[s] for s in bourred]
                won = len(best) * _stakes.winnings(own, ledger.pot, len(best) or 1)
                amounts.update(n + more for n in (ledger.pot, won, *paid) for more in (0, 1))
        return amounts

    def rivals(self, rules: Rules) -> list[dict[str, object]]:
        """Other stakes that fit as well, but only if several options change together."""
        rivals = []
        for change in self._changes(rules):
            together = differences(changed(rules, change) or rules, rules)
            alone = (self.fits(rules, {option: value}) for option, value in together.items())
            if together not in rivals and self.fits(rules, together) and not any(alone):
                rivals.append(together)
        return [rival for rival in rivals if rival]

    def unknown(self, rules: Rules) -> int:
        """How many finished hands have amounts that cannot be reckoned."""
        return sum(bool(it.account.outcome and not it.ledger) for it in self._books.reckon(rules))


def _farthest(amounts: list[int], fits: Callable[[int], bool]) -> int:
    """The last of the amounts that fit. The first does."""
    # Mostly none of the others fits, or all do.
    if amounts[1:] and not fits(amounts[1]):
        return amounts[0]
    if fits(amounts[-1]):
        return amounts[-1]
    return amounts[bisect_left(amounts, True, key=lambda amount: not fits(amount)) - 1]
