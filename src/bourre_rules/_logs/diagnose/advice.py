"""Which changes to a preset are advised, and what each rests on."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from bourre_rules._game.options import AMOUNTS, Rules, differences
from bourre_rules._game.words import counted
from bourre_rules._logs.checking.hand import check_hand
from bourre_rules._logs.diagnose import amounts
from bourre_rules._logs.diagnose.cards import DUTIES, Cards
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.trial import Trial, changed
from bourre_rules._logs.diagnose.validator import Validator
from bourre_rules._logs.reading.house_rules import spelled
from bourre_rules._logs.reporting.report import stated_but_unchecked

_FEW_FINDINGS, _FEW_IN = 3, 20
"""A change is in doubt below that many findings, or one chance in that many."""
_SUSPECTS = 12
"""How many hands that seem to contradict a change are put to the validator."""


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
    rules: Rules, preset: Rules, cards: Cards, chips: Trial, validator: Validator
) -> tuple[Rules, dict[str, Support], dict[str, str]]:
    """The rules without the changes that do not stand, the support of the rest, and why not."""
    withheld: dict[str, str] = {}
    while True:
        supports = {}
        for option, value in differences(rules, preset).items():
            trial, usual = cards if option in cards.options else chips, getattr(preset, option)
            # The usual ante may be too high for the penalty that was found.
            undone = changed(rules, {option: usual}) or rules.replace(
                **dict.fromkeys(amounts.OPTIONAL), **{option: usual}
            )
            support = _support(trial, rules, undone)
            setting = f"{option}={spelled(option, value, cards.hands[0].record.chip_value)}"
            if against := _contradiction(trial, validator, rules, option, usual):
                withheld[option] = (
                    f"{setting} would explain {counted(support.findings, 'finding')}, but"
                    f" {against.place} contradicts it; this may be a bug"
                )
            elif not (support.findings and (trial is cards or _confirms(validator, rules, undone))):
                withheld[option] = f"{setting} explains no finding in a hand that can be checked"
            else:
                chances = cards.chances(rules, option, usual, [value]) if option in DUTIES else 0
                supports[option] = support._replace(chances=chances * (chances >= support.findings))
                continue
            rules = undone
            break
        else:
            return rules, supports, withheld


def _support(trial: Trial, rules: Rules, undone: Rules) -> Support:
    """The findings that come back if a change is undone. A hand's wrong amounts count as one."""
    findings, kinds, first = 0, set[str](), None
    for new, old in zip(trial.each(rules), trial.each(undone), strict=False):
        if new.cost < old.cost:
            explained = Counter(old.findings) - Counter(new.findings)
            findings += explained.total() or 1
            kinds.update(explained)
            first = first or new.hand
    return Support(findings, frozenset(kinds), first)


def _confirms(validator: Validator, rules: Rules, undone: Rules) -> bool:
    """Whether the validator loses a finding by the change, in a hand whose chips it checks.

    The trial of the chips assumes any start that the log omits, and so it can be misled.
    """
    return any(
        set(old.findings) - set(new.findings) and "chips" not in stated_but_unchecked(new)
        for new, old in zip(validator.each(rules), validator.each(undone), strict=False)
    )


def _contradiction(
    trial: Trial, validator: Validator, rules: Rules, option: str, usual: object
) -> Logged | None:
    """A hand that is wrong with the change, but right with the usual value or a higher cap."""
    values: Iterable[object] = [usual]
    if option in amounts.OPTIONAL:
        guessed = {change.get(option) or 0 for change in amounts.one_at_a_time(trial, rules)}
        values = [usual, *sorted(amount for amount in guessed if amount > getattr(rules, option))]
    elif option in AMOUNTS:
        return None  # every game has an ante, so the best one stands even if some hands differ
    for change in ({option: value} for value in values):
        pairs = zip(trial.each(rules), trial.each(changed(rules, change) or rules), strict=False)
        for suspect in islice((old for new, old in pairs if old.cost < new.cost), _SUSPECTS):
            report = next(islice(validator.each(rules), suspect.hand.at, None), None)
            if not suspect.cost and (report is None or report.findings):
                return suspect.hand
            # The other value may have put out the hand's start, so try it from the same one.
            if report and (hand := report._hand) and hand.checked().result.faults:
                record = evolve(hand.record, rules=changed(report.rules, change) or report.rules)
                if not check_hand(record, hand.start).result.faults:
                    return suspect.hand
    return None
