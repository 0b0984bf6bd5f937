"""How well the options of the stakes fit a sample."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bourre_rules._game.option_values import Amount
from bourre_rules._game.options import AMOUNTS, OPTIONS, STANDARD, Rules
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.diagnose.estimates import Estimates
from bourre_rules._logs.diagnose.guesses import guesses
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.search import Change, descend, fits, switches
from bourre_rules._logs.diagnose.trials import Work

OF_CHIPS = tuple(name for name, option in OPTIONS.items() if option.kind == "chips")
SWITCHES = tuple(name for name in OF_CHIPS if name not in AMOUNTS)
_ANTES = {"ante", "stay_ante", "dealer_antes"}
_FIRST_HANDS = 60
"""The hands on which the wide search is made, before it is refined on all."""


class Span(NamedTuple):
    low: int
    high: int | None
    lowest: int
    """The lowest that the option allows."""


class Chips(Estimates):
    def __init__(
        self, hands: Sequence[Logged], cards: Sequence[CheckedCards], own_antes: bool, work: Work
    ) -> None:
        """With `own_antes`, each hand that states an ante is taken at its word."""
        super().__init__(hands, cards, own_antes, work)
        self._guessed: dict[Rules, list[Change]] = {}

    def fitted(self) -> Rules:
        """The standard rules, with the stakes that fit best."""
        if len(self.hands) > _FIRST_HANDS:
            first = Chips(self.hands[:_FIRST_HANDS], self.cards, self.own_antes, self._work)
            return descend(self.cost, self.changes, first.fitted(), STANDARD, paired=0)
        return descend(self.cost, self.changes, self._estimated(), STANDARD)

    def _estimated(self) -> Rules:
        """A wrong ante can be half made up for by wrong caps, so each ante gets a fresh start."""

        def but_antes(rules: Rules) -> list[Change]:
            return [change for change in self.changes(rules) if not change.keys() & _ANTES]

        cost = self.cost
        best = descend(cost, self.changes, STANDARD, STANDARD)
        changes = [it for it in self.changes(best) + self.changes(STANDARD) if it.keys() >= _ANTES]
        for rules in dict.fromkeys(STANDARD.replace(**change) for change in changes):
            if least := cost(best):
                rules = descend(cost, but_antes, rules, STANDARD, paired=0)
                rules = descend(cost, self.changes, rules, STANDARD, paired=0)
                best = rules if cost(rules, least) < least else best
        return best

    def changes(self, rules: Rules) -> list[Change]:
        """What is worth trying next, likeliest first."""
        if rules not in self._guessed:
            undo: list[Change] = [{option: getattr(STANDARD, option)} for option in AMOUNTS]
            guessed = guesses(list(self.of(rules)), rules)
            self._work.spend(len(self.hands))
            changes = [*guessed[:2], *switches(SWITCHES), *undo, *guessed[2:]]
            if self.own_antes:
                changes = [{**it, "ante": STANDARD.ante} if "ante" in it else it for it in changes]
            self._guessed[rules] = changes
        return self._guessed[rules]

    def span(self, rules: Rules, option: str) -> Span | None:
        """The amounts that fit no worse. They lie together, as more only ever pays more."""
        value, values = getattr(rules, option), OPTIONS[option].values
        assert isinstance(values, Amount)
        lowest = rules.ante + 1 if values.above_ante else int(values.optional)
        seen = self.turning_points(rules)
        near = range(value - 5, value + 6) if value is not None else ()
        amounts = sorted(n for n in {lowest, *near, *seen, 2 * max(seen) + 100} if n >= lowest)

        def works(amount: int) -> bool:
            return fits(self.cost, rules, {option: amount})

        likely = [value, *amounts[-1:], *(change.get(option) for change in self.changes(rules))]
        inside = next((n for n in likely if n in amounts and works(n)), None)
        if inside is None:
            return None
        at = amounts.index(inside)
        low, high = (_farthest(side, works) for side in (amounts[at::-1], amounts[at:]))
        return Span(low, None if high == amounts[-1] else high, lowest)


def with_stakes(rules: Rules, stakes: Rules) -> Rules:
    return rules.replace(**{option: getattr(stakes, option) for option in OF_CHIPS})


def _farthest(amounts: list[int], works: Callable[[int], bool]) -> int:
    """The last of the amounts that fit. The first does."""
    # Mostly none of the others fits, or all do.
    if amounts[1:] and not works(amounts[1]):
        return amounts[0]
    if works(amounts[-1]):
        return amounts[-1]
    return amounts[bisect_left(amounts, True, key=lambda amount: not works(amount)) - 1]
