"""From a sample to its rules, the evidence for them, and what they leave unexplained."""

from collections.abc import Mapping
from decimal import Decimal

from attrs import frozen

from bourre_rules._game.options import AMOUNTS, OPTIONS, PRESETS, STANDARD, Rules
from bourre_rules._game.words import counted
from bourre_rules._logs.checking.result.words import AMOUNT_RULES
from bourre_rules._logs.diagnose.advice import Support, advised
from bourre_rules._logs.diagnose.evidence import Evidence, evidence_on
from bourre_rules._logs.diagnose.sample import Sample
from bourre_rules._logs.diagnose.search import search
from bourre_rules._logs.diagnose.validator import Validator
from bourre_rules._logs.reporting.report import Report

_NO_STAKES = {option: getattr(STANDARD, option) for option in AMOUNTS}
_OF_AMOUNTS = {*AMOUNT_RULES.values(), "table.carry", "table.ante", "table.chips"}


class MixedChips(ValueError):
    """Amounts are given in money, so one amount cannot suit chips of several values."""


@frozen
class Diagnosis:
    hands: int
    sampled: bool
    preset: str
    rules: Rules
    chip_value: Decimal
    given_chip_value: Decimal
    """The value for hands that state none."""
    changes: Mapping[str, Support]
    settings: tuple[str, ...]
    """The options to `--set`: the changes, and whatever else the log claims wrongly."""
    evidence: Mapping[str, Evidence]
    unexplained: list[Report]
    notes: list[str]


def diagnose(sample: Sample) -> Diagnosis:
    """The sample must have a hand that can be read. Raises `MixedChips`."""
    cards, chips, preset, rules = search(sample)
    said = evidence_on(cards, rules, sample.worth) | evidence_on(chips, rules, sample.worth)
    if chips.own_antes:
        said["ante"] = Evidence("narrowed", "it varies, and is taken as each hand states it")

    validator = Validator(sample, preset, chips.own_antes)
    mixed = any(hand.record.chip_value != sample.worth for hand in sample.hands)
    if mixed and any(getattr(rules, o) for o in validator.settings(rules) if o in AMOUNTS):
        raise MixedChips
    # However few hands the search could afford, any of them may contradict what it found.
    sizes = cards.size, chips.size
    cards.renew()
    chips.renew()
    rules, changes, withheld = advised(rules, PRESETS[preset], cards, chips, validator)
    said |= {option: Evidence("narrowed", why) for option, why in withheld.items()}
    searched = {"cards": min(sizes[0], cards.size), "stakes": min(sizes[1], chips.size)}

    reports = list(validator.each(rules))
    broken = [finding.rule for report in reports for finding in report.findings]
    for name, option in OPTIONS.items():
        support = changes.get(name)
        kinds = {option.clause, *(support.kinds if support else ())}
        left = sum(it in kinds or (option.kind == "chips" and it in _OF_AMOUNTS) for it in broken)
        if support:
            changes[name] = support._replace(left=left)
        if said[name].strength == "decided" and left:
            words = f"it leaves {counted(left, 'finding')} of its kind, so this may be a bug"
            said[name] = Evidence("narrowed", words)
        elif said[name].strength == "decided" and support and support.doubtful:
            said[name] = Evidence("narrowed", f"it rests on {counted(support.findings, 'finding')}")
    return Diagnosis(
        hands=len(sample.hands),
        sampled=not sample.whole or len(reports) < len(sample),
        preset=preset,
        rules=rules,
        chip_value=sample.worth,
        given_chip_value=sample.given_chip_value,
        changes=changes,
        settings=validator.settings(rules),
        evidence={option: said[option] for option in OPTIONS},
        unexplained=[report for report in reports if report.findings],
        notes=_notes(sample, reports, searched),
    )


def _notes(sample: Sample, reports: list[Report], searched: Mapping[str, int]) -> list[str]:
    notes = [
        f"To bound the work, the options of the {part} were sought on {count:,} hands."
        for part, count in searched.items()
        if count < len(sample.hands)
    ]
    if len(reports) < len(sample):
        notes.append(
            f"To bound the work, findings are listed for the first"
            f" {counted(len(reports), 'hand')}."
            " Validate the log with the arguments given to see the rest."
        )
    if not sample.whole:
        notes.append(
            f"Only the first {counted(len(sample), 'hand')} of the log went into this."
            " Raise --sample to search on more, or validate the rest with the arguments given."
        )
    if (claims := len({rules.replace(**_NO_STAKES) for rules in sample.claimed["standard"]})) > 1:
        notes.append(
            f"The hands claim {claims} different sets of rules, and one was sought for them all."
            " If they come from different apps, diagnose each by itself."
        )
    if unknown := sum("amounts" in report.unchecked for report in reports):
        notes.append(
            f"The amounts of {counted(unknown, 'hand')} are not exactly checked, as the log does"
            " not fix the carry, excuses, stacks or dealer."
        )
    return notes
