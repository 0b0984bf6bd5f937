"""A diagnosis: the rules, the evidence for them, what they leave unexplained, and cautions."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bourre_rules._game.options import AMOUNTS, OPTIONS, PRESETS, STANDARD, Rules, differences
from bourre_rules._game.words import counted
from bourre_rules._logs.checking.result.words import AMOUNT_RULES
from bourre_rules._logs.diagnose.advice import Support, advised
from bourre_rules._logs.diagnose.cards import DUTIES
from bourre_rules._logs.diagnose.evidence import OptionEvidence, evidence_on, narrowed
from bourre_rules._logs.diagnose.sample import Sample
from bourre_rules._logs.diagnose.search import search
from bourre_rules._logs.diagnose.trial import SECONDS, TimeBudget, TimedJudge
from bourre_rules._logs.reporting.report import Report

_RULES_OF_AMOUNTS = {*AMOUNT_RULES.values(), "table.carry", "table.ante", "table.chips"}
_NO_STAKES = {option: getattr(STANDARD, option) for option in AMOUNTS}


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
    """The reports by those rules, for as many of the first hands as there was time for."""
    searched: dict[str, int]
    """On how many hands the options of the cards, and of the stakes, were sought."""

    @property
    def unexplained(self) -> list[Report]:
        return [report for report in self.reports if report.findings]


def diagnose(sample: Sample) -> Diagnosis:
    """The sample must have a hand that can be read. Raises `MixedChips`."""
    budget = TimeBudget(sample.size)
    found = search(sample, budget)
    preset, _, rules, cards, chips, _ = found
    evidence, claimed = evidence_on(found, sample), sample.claimed(preset) | {PRESETS[preset]}

    def settings(rules: Rules) -> dict[str, Any]:
        """The options in which these rules differ from the preset, or from any hand's claim."""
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
    validator = TimedJudge(
        lambda it: sample.validate(preset, settings(it)), [*OPTIONS], sample.size, budget
    )
    rules, changes, withheld = advised(found, validator, sample)
    if "ante" not in chips.options:
        # The search went by the highest of the stakes, but that is no rule of the game.
        rules = rules.replace(ante=PRESETS[preset].ante)
    evidence |= {option: narrowed(why) for option, why in withheld.items()}
    searched = {"cards": min(sizes[0], cards.size), "stakes": min(sizes[1], chips.size)}

    # No option counts as decided while the validator still has findings of its kind.
    validator.take_all(SECONDS / 4)
    reports = list(validator.each(rules))
    broken = [finding.rule for report in reports for finding in report.findings]
    for name, option in OPTIONS.items():
        change = changes.get(name)
        kinds = {option.clause, *(change.kinds if change else ())}
        if option.kind == "chips":
            kinds |= _RULES_OF_AMOUNTS
        elif name in DUTIES:
            # A program that cannot follow suit breaks the other duties too, whatever its rules.
            kinds |= {rule for rule in broken if rule.startswith(("play.", "turn."))}
        left = sum(rule in kinds for rule in broken)
        if change:
            changes[name] = change._replace(left=left)
        if evidence[name].strength == "decided" and left:
            words = f"it leaves {counted(left, 'finding')} of its kind, so this may be a bug"
            evidence[name] = narrowed(words)
        elif evidence[name].strength == "decided" and change and change.doubtful:
            evidence[name] = narrowed(f"it rests on {counted(change.findings, 'finding')}")
    return Diagnosis(sample, preset, rules, changes, settings(rules), evidence, reports, searched)


def notes(found: Diagnosis) -> Iterator[str]:
    """The cautions that go with a diagnosis."""
    sample, reports = found.sample, found.reports
    for part, count in found.searched.items():
        if count < len(sample.hands):
            hands = counted(count, "hand")
            yield f"To save time, the options of the {part} were sought on {hands}."
    if len(reports) < sample.size:
        yield (
            f"To save time, findings are listed for the first {counted(len(reports), 'hand')}."
            " Validate the log with the arguments given to see the rest."
        )
    if not sample.whole:
        yield (
            f"Only the first {counted(sample.size, 'hand')} of the log went into this."
            " Raise --sample to search on more, or validate the rest with the arguments given."
        )
    if (claims := len({rules.replace(**_NO_STAKES) for rules in sample.claimed("standard")})) > 1:
        yield (
            f"The hands claim {claims} different sets of rules, and one was sought for them all."
            " If they come from different apps, diagnose each by itself."
        )
    if unknown := sum("amounts" in report.unchecked for report in reports):
        yield (
            f"The amounts of {counted(unknown, 'hand')} are not exactly checked, as the log does"
            " not fix the carry, excuses, stacks or dealer."
        )
