"""From a sample to its rules, the evidence for them, and what they leave unexplained."""

from typing import Any, NamedTuple

from bourre_rules._game.options import AMOUNTS, OPTIONS, PRESETS, Rules, differences
from bourre_rules._game.words import counted
from bourre_rules._logs.checking.result.words import AMOUNT_RULES
from bourre_rules._logs.diagnose.advice import Support, advised
from bourre_rules._logs.diagnose.evidence import OptionEvidence, evidence_on, narrowed
from bourre_rules._logs.diagnose.sample import Sample
from bourre_rules._logs.diagnose.search import search
from bourre_rules._logs.diagnose.trial import SECONDS, Bounded, Clock
from bourre_rules._logs.reporting.report import Report

_OF_AMOUNTS = {*AMOUNT_RULES.values(), "table.carry", "table.ante", "table.chips"}


class MixedChips(ValueError):
    """Amounts are given in money, so one amount cannot suit chips of several values."""


class Diagnosis(NamedTuple):
    sample: Sample
    preset: str
    rules: Rules
    changes: dict[str, Support]
    settings: dict[str, Any]
    """What to `--set`: the changes, and whatever else the log claims wrongly."""
    evidence: dict[str, OptionEvidence]
    reports: list[Report]
    """By those rules, for as many of the first hands as there was time for."""
    searched: dict[str, int]
    """On how many hands the options of the cards, and of the stakes, were sought."""

    @property
    def unexplained(self) -> list[Report]:
        return [report for report in self.reports if report.findings]


def diagnose(sample: Sample) -> Diagnosis:
    """The sample must have a hand that can be read. Raises `MixedChips`."""
    preset, rules, cards, chips, _ = found = search(sample, clock := Clock(sample.size))
    said, claimed = evidence_on(found, sample), sample.claimed(preset) | {PRESETS[preset]}

    def settings(rules: Rules) -> dict[str, Any]:
        wrong = {option for base in claimed for option in differences(rules, base)}
        wrong &= {*cards.options, *chips.options}
        return {option: getattr(rules, option) for option in OPTIONS if option in wrong}

    mixed = any(hand.record.chip_value != sample.worth for hand in sample.hands)
    if mixed and any(map(settings(rules).get, AMOUNTS)):
        raise MixedChips
    # However few hands the search could afford, any of them may contradict what it found.
    sizes = cards.size, chips.size
    cards.take_all()
    chips.take_all()
    validator = Bounded(
        lambda it: sample.validate(preset, settings(it)), [*OPTIONS], sample.size, clock
    )
    rules, changes, withheld = advised(found, validator, sample)
    said |= {option: narrowed(why) for option, why in withheld.items()}
    searched = {"cards": min(sizes[0], cards.size), "stakes": min(sizes[1], chips.size)}

    validator.take_all(SECONDS / 4)
    reports = list(validator.each(rules))
    broken = [finding.rule for report in reports for finding in report.findings]
    for name, option in OPTIONS.items():
        change = changes.get(name)
        kinds = {option.clause, *(change.kinds if change else ())}
        left = sum(it in kinds or (option.kind == "chips" and it in _OF_AMOUNTS) for it in broken)
        if change:
            changes[name] = change._replace(left=left)
        if said[name].strength == "decided" and left:
            words = f"it leaves {counted(left, 'finding')} of its kind, so this may be a bug"
            said[name] = narrowed(words)
        elif said[name].strength == "decided" and change and change.doubtful:
            said[name] = narrowed(f"it rests on {counted(change.findings, 'finding')}")
    return Diagnosis(sample, preset, rules, changes, settings(rules), said, reports, searched)
