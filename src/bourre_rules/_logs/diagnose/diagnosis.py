"""From a sample to its rules, the evidence for them, and what they leave unexplained."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from math import inf

from attrs import frozen

from bourre_rules._game.options import AMOUNTS, OPTIONS, PRESETS, STANDARD, Rules, differences
from bourre_rules._game.words import counted
from bourre_rules._logs.checking.result.words import AMOUNT_RULES
from bourre_rules._logs.diagnose.chips import OF_CHIPS, Chips
from bourre_rules._logs.diagnose.evidence import Evidence
from bourre_rules._logs.diagnose.fitting import search_cards, search_chips
from bourre_rules._logs.diagnose.sample import Sample
from bourre_rules._logs.diagnose.support import Support, advised
from bourre_rules._logs.diagnose.trials import Work
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reporting.report import Report

_NO_STAKES = {option: getattr(STANDARD, option) for option in AMOUNTS}
_OF_AMOUNTS = {*AMOUNT_RULES.values(), "table.carry", "table.ante", "table.chips"}
_WORK_ON_FINDINGS, _WRONG_AMOUNT = 6_000, 10
_SEARCHES = {"amounts": 2, "unseen-cards": 2, "deal-search": 500}
"""The work of a hand, roughly in milliseconds, by what it left unchecked."""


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


def diagnose(sample: Sample, chip_value: Decimal) -> Diagnosis:
    """The sample must have a hand that can be read. Raises `MixedChips`."""
    hands, worth = sample.hands, sample.hands[0].record.chip_value
    of_cards = search_cards(hands)
    chips, name, rules, said = search_chips(hands, of_cards, worth)
    if chips.own_antes:
        said["ante"] = Evidence("narrowed", "it varies, and is taken as each hand states it")
    every_hand = Chips(hands, of_cards.checked, chips.own_antes, Work(inf))
    rules, changes, withheld = advised(rules, PRESETS[name], of_cards.part, every_hand)
    said |= {option: Evidence("narrowed", why) for option, why in withheld.items()}

    settings = _settings(sample, name, rules, chips.own_antes)
    overrides = {option: _as_logged(option, getattr(rules, option), worth) for option in settings}
    mixed = any(hand.record.chip_value != worth for hand in hands)
    if mixed and any(overrides.get(option) for option in AMOUNTS):
        raise MixedChips
    reports = _while_affordable(sample.validate(RuleChooser(PRESETS[name], overrides, chip_value)))
    broken = [finding.rule for report in reports for finding in report.findings]
    for option in OPTIONS:
        kinds = _OF_AMOUNTS if option in OF_CHIPS else {OPTIONS[option].clause}
        support = changes.get(option)
        left = sum(rule in kinds or bool(support and rule in support.kinds) for rule in broken)
        if support:
            changes[option] = support._replace(left=left)
        if said[option].strength == "decided" and left:
            words = f"it leaves {counted(left, 'finding')} of its kind, so this may be a bug"
            said[option] = Evidence("narrowed", words)
        elif said[option].strength == "decided" and support and support.doubtful:
            words = f"it rests on {counted(support.findings, 'finding')}"
            said[option] = Evidence("narrowed", words)
    unchecked = sum("amounts" in report.unchecked for report in reports)
    searched = {"cards": len(of_cards.part.hands), "stakes": len(chips.hands)}
    return Diagnosis(
        len(hands),
        not sample.whole or len(reports) < len(sample.items),
        name,
        rules,
        worth,
        chip_value,
        changes,
        settings,
        {option: said[option] for option in OPTIONS},
        [report for report in reports if report.findings],
        _notes(sample, len(reports), unchecked, searched),
    )


def _while_affordable(reports: Iterable[Report]) -> list[Report]:
    """The first reports. A hand that needs a search takes many times as long as a plain one."""
    kept, work = [], 0
    for report in reports:
        kept.append(report)
        work += _WRONG_AMOUNT * any(finding.rule in _OF_AMOUNTS for finding in report.findings)
        work += sum(_SEARCHES.get(what, 0) for what in report.unchecked)
        if work > _WORK_ON_FINDINGS:
            break
    return kept


def _settings(sample: Sample, preset: str, rules: Rules, own_antes: bool) -> tuple[str, ...]:
    # A log's own rules beat --default-rules, and only --set beats them.
    wrong = {
        o for base in (PRESETS[preset], *sample.claimed[preset]) for o in differences(rules, base)
    }
    return tuple(o for o in OPTIONS if o in wrong and not (own_antes and o == "ante"))


def _as_logged(option: str, value: object, worth: Decimal) -> object:
    return (
        Decimal(as_money(value, worth)) if option in AMOUNTS and isinstance(value, int) else value
    )


def _notes(sample: Sample, validated: int, unknown: int, searched: Mapping[str, int]) -> list[str]:
    notes = [
        f"To bound the work, the options of the {part} were sought on {count:,} hands."
        for part, count in searched.items()
        if count < len(sample.hands)
    ]
    if validated < len(sample.items):
        notes.append(
            f"To bound the work, findings are listed for the first {counted(validated, 'hand')}."
            " Validate the log with the arguments given to see the rest."
        )
    if not sample.whole:
        notes.append(
            f"Only the first {counted(len(sample.items), 'hand')} of the log went into this."
            " Raise --sample to search on more, or validate the rest with the arguments given."
        )
    if (claims := len({rules.replace(**_NO_STAKES) for rules in sample.claimed["standard"]})) > 1:
        notes.append(
            f"The hands claim {claims} different sets of rules, and one was sought for them all."
            " If they come from different apps, diagnose each by itself."
        )
    if unknown:
        notes.append(
            f"The amounts of {counted(unknown, 'hand')} are not exactly checked, as the log does"
            " not fix the carry, excuses, stacks or dealer."
        )
    return notes
