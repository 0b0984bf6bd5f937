"""Which changes to a preset are advised, and what each rests on."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bourre_rules._game.options import AMOUNTS, STANDARD, Rules, differences
from bourre_rules._game.words import counted
from bourre_rules._logs.diagnose.cards import DUTIES, Cards
from bourre_rules._logs.diagnose.chips import OF_CHIPS, Chips, with_stakes
from bourre_rules._logs.diagnose.exact import Exact
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.search import changed
from bourre_rules._logs.diagnose.trials import Score
from bourre_rules._logs.reading.house_rules import spelled

_FEW_FINDINGS, _FEW_IN = 3, 20
"""A change is in doubt below that many findings, or one chance in that many."""


class Support(NamedTuple):
    findings: int
    kinds: frozenset[str]
    """The rules that those findings name."""
    first: Logged | None
    chances: int = 0
    """Where it loosens a duty: at how many moves a player was free to use that."""
    left: int = 0
    """How many findings of those kinds remain."""

    @property
    def doubtful(self) -> bool:
        few = self.findings < _FEW_FINDINGS or self.findings * _FEW_IN < self.chances
        return few or self.left > 0


def advised(
    rules: Rules, preset: Rules, cards: Cards, chips: Chips
) -> tuple[Rules, dict[str, Support], dict[str, str]]:
    """The rules without the changes that do not stand, the support of the rest, and why not."""
    withheld: dict[str, str] = {}
    while True:
        supports, exact = {}, Exact(chips, with_stakes(STANDARD, rules))
        for option, value in differences(rules, preset).items():
            usual, against = getattr(preset, option), None
            # The usual ante may be too high for the penalty that was found.
            undone = changed(rules, {option: usual}) or rules.replace(
                **{option: usual, "fixed_penalty": None, "penalty_cap": None}
            )
            if option in OF_CHIPS:
                hands = exact.explained(with_stakes(STANDARD, undone))
                found = Support(len(hands), frozenset(), next(iter(hands), None))
                # Every game has an ante, so the best one stands even if some hands differ.
                if option not in AMOUNTS or usual is None:
                    against = exact.contradiction(option, usual)
            else:
                scores = cards.scores(rules), cards.scores(undone)
                found = _support(cards.hands, *scores)
                chances = cards.chances(rules, undone, [rules]) if option in DUTIES else 0
                found = found._replace(chances=chances if chances >= found.findings else 0)
                rows = zip(cards.hands, *scores, strict=True)
                against = next((hand for hand, new, old in rows if new.cost and not old.cost), None)
            if against or not found.findings:
                setting = f"{option}={spelled(option, value, cards.hands[0].record.chip_value)}"
                withheld[option] = (
                    f"{setting} would explain {counted(found.findings, 'finding')}, but"
                    f" {against.place} contradicts it; this may be a bug"
                    if against
                    else f"{setting} explains no finding in a hand that can be checked"
                )
                rules = undone
                break
            supports[option] = found
        else:
            return rules, supports, withheld


def _support(hands: Sequence[Logged], kept: list[Score], undone: list[Score]) -> Support:
    explained, first = Counter[str](), None
    for hand, new, old in zip(hands, kept, undone, strict=True):
        if new.cost < old.cost:
            explained.update(Counter(old.findings) - Counter(new.findings) or old.findings[:1])
            first = first or hand
    return Support(explained.total(), frozenset(explained), first)
