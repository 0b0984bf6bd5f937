"""Which of the changes that the search found are advised, and what each rests on.

The search takes any change that lowers the cost, even one that only hides an app's bug. So each
change is undone in turn. It is advised only if that brings findings back, and no hand refutes it.
"""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from bourre_rules._game.options import AMOUNTS, OPTIONS, Rules, differences
from bourre_rules._game.words import counted
from bourre_rules._logs.checking.hand import check_hand
from bourre_rules._logs.diagnose.cards import DUTIES, chances
from bourre_rules._logs.diagnose.chips import OPTIONAL_AMOUNTS, likely_amounts
from bourre_rules._logs.diagnose.sample import Sample
from bourre_rules._logs.diagnose.search import BestRules
from bourre_rules._logs.diagnose.trial import TimedJudge, Trial, changed
from bourre_rules._logs.reporting.report import Report, audit_of

_FEW_FINDINGS = 3
"""A change that explains fewer findings than this is doubtful."""
_RARELY = 20
"""So is a looser duty that the players used at less than one chance in this many."""
_SUSPECTS = 12
"""How many hands that seem to contradict a change are put to the validator."""


class Support(NamedTuple):
    """What the log says in favour of one change to the preset."""

    findings: int
    """How many it explains."""
    kinds: set[str]
    """The rules that those findings name."""
    first_place: str
    chances: int
    """If it loosens a duty: at how many moves a player could have used the freedom."""
    left: int = 0
    """How many findings of those kinds remain."""

    @property
    def doubtful(self) -> bool:
        few = self.findings < _FEW_FINDINGS or self.findings * _RARELY < self.chances
        return few or self.left > 0


def advised(
    found: BestRules, validator: TimedJudge[Report], sample: Sample
) -> tuple[Rules, dict[str, Support], dict[str, str]]:
    """The rules to advise, the support for each change, and why each other one is withheld."""
    changes: dict[str, Support] = {}
    for option, usual in differences(found.usual, found.rules).items():
        # The usual ante may be above the penalty or cap that was found. If so, those go too.
        uncapped = {**dict.fromkeys(OPTIONAL_AMOUNTS), option: usual}
        undone = changed(found.rules, {option: usual}) or found.rules.replace(**uncapped)
        trial = found.cards if option in found.cards.options else found.chips
        if isinstance(support := _support(option, found.rules, undone, trial, validator), str):
            why = f"{sample.spelled({option: getattr(found.rules, option)})} {support}"
            rules, changes, withheld = advised(found._replace(rules=undone), validator, sample)
            return rules, changes, withheld | {option: why}
        changes[option] = support
    return found.rules, changes, {}


def _support(
    option: str, rules: Rules, undone: Rules, trial: Trial, validator: TimedJudge[Report]
) -> Support | str:
    """The findings that come back if a change is undone; or else why it is not advised."""
    findings, kinds, places, usual = 0, set[str](), [], getattr(undone, option)
    for new, old in trial.side_by_side(rules, undone):
        if new.cost < old.cost:
            explained = Counter(old.findings) - Counter(new.findings)
            findings += explained.total() or 1  # A hand's wrong amounts count as one.
            kinds.update(explained)
            places.append(new.hand.place)
    if (place := _contradiction(option, rules, usual, trial, validator)) is not None:
        would = f"would explain {counted(findings, 'finding')}"
        return f"{would}, but {place} contradicts it; this may be a bug"
    # The trial of the chips guesses any start that the log omits, so the validator must agree.
    borne_out = (
        set(old.findings) - set(new.findings) and "amounts" not in new.unchecked
        for new, old in validator.side_by_side(rules, undone)
    )
    if not (findings and (OPTIONS[option].kind == "cards" or any(borne_out))):
        return "explains no finding in a hand that can be checked"
    free = chances(trial, rules, option, usual, [getattr(rules, option)]) if option in DUTIES else 0
    return Support(findings, kinds, places[0], free if free >= findings else 0)


def _contradiction(
    option: str, rules: Rules, usual: object, trial: Trial, validator: TimedJudge[Report]
) -> str | None:
    """Where a hand is wrong with the change, but right without it or with a higher cap."""
    if option in AMOUNTS and option not in OPTIONAL_AMOUNTS:
        return None  # Every game has an ante, so the best one stands even if some hands differ.
    caps = likely_amounts(trial, rules, option) if option in OPTIONAL_AMOUNTS else []
    for value in [usual, *(cap for cap in caps if cap > getattr(rules, option))]:
        pairs = trial.side_by_side(rules, changed(rules, {option: value}) or rules)
        for suspect in islice((old for new, old in pairs if old.cost < new.cost), _SUSPECTS):
            report = next(islice(validator.each(rules), suspect.hand.at, None), None)
            if not suspect.cost and (report is None or report.findings):
                return suspect.hand.place
            # The other value may have spoilt this hand's start through an earlier hand. So check
            # the hand again with that value, but from the start that the validator gave it.
            if report and (audit := audit_of(report)) and audit.result.faults:
                other = changed(report.rules, {option: value}) or report.rules
                if not check_hand(evolve(audit.record, rules=other), audit.start).result.faults:
                    return suspect.hand.place
    return None
