"""From a sample to its rules, the evidence for them, and what they leave unexplained."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from attrs import frozen

from bourre_rules._game.options import AMOUNTS, OPTIONS, PRESETS, STANDARD, Rules, differences
from bourre_rules._game.words import counted
from bourre_rules._logs.diagnose import cards, chips, evidence
from bourre_rules._logs.diagnose.books import Books
from bourre_rules._logs.diagnose.evidence import Evidence
from bourre_rules._logs.diagnose.sample import Logged, Sample
from bourre_rules._logs.diagnose.search import changed
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.report import Report

_OF_CHIPS = (*chips.SWITCHES, *AMOUNTS)
_NO_STAKES = {option: getattr(STANDARD, option) for option in AMOUNTS}
_FEW_FINDINGS, _FEW_IN = 3, 20
"""A change is in doubt below that many findings, or if it explains less than one in that many."""


class MixedChips(ValueError):
    """Amounts are given in money, so one amount cannot suit chips of several values."""


class Support(NamedTuple):
    """What one change to the preset rests on."""

    findings: int
    chances: int
    """Where it loosens a duty: at how many moves a player was free to use that. Otherwise 0."""
    left: int
    """Where it is of the stakes: the findings on chips that remain. Otherwise 0."""
    first: Logged | None

    @property
    def doubtful(self) -> bool:
        return self.findings < _FEW_FINDINGS or self.findings * _FEW_IN < self.chances + self.left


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
    hands = sample.hands
    of_cards, by_preset, start = cards.Cards(hands), {}, STANDARD
    for name, preset in PRESETS.items():
        by_preset[name] = start = of_cards.best(preset, start)
    least = min(map(of_cards.cost, by_preset.values()))
    by_preset = {name: rules for name, rules in by_preset.items() if of_cards.cost(rules) == least}
    books, of_chips = _books(sample, of_cards, next(iter(by_preset.values())))
    stakes = {name: of_chips.best(PRESETS[name]) for name in by_preset}

    def whole(name: str) -> Rules:
        return by_preset[name].replace(**{o: getattr(stakes[name], o) for o in _OF_CHIPS})

    def rank(name: str) -> tuple[float, int]:
        return of_chips.cost(stakes[name]), len(differences(whole(name), PRESETS[name]))

    name = min(by_preset, key=rank)
    rules, preset, worth = whole(name), PRESETS[name], hands[0].record.chip_value
    settings = _settings(sample, name, rules, books.own_antes)
    overrides = {option: _as_logged(option, getattr(rules, option), worth) for option in settings}
    mixed = any(hand.record.chip_value != worth for hand in hands)
    if mixed and any(overrides.get(option) for option in AMOUNTS):
        raise MixedChips

    said = evidence.of_cards(of_cards, by_preset[name])
    said |= evidence.of_chips(of_chips, stakes[name], worth)
    if books.own_antes:
        said["ante"] = Evidence("narrowed", "it varies, and is taken as each hand states it")
    changes = {
        option: _stake_support(of_chips, stakes[name], option, getattr(preset, option))
        if option in _OF_CHIPS
        else _card_support(of_cards, by_preset[name], option, getattr(preset, option))
        for option in differences(rules, preset)
    }
    for option, support in changes.items():
        if support.doubtful and said[option].strength == "decided":
            said[option] = Evidence(
                "narrowed", f"it rests on {counted(support.findings, 'finding')}"
            )
    reports = sample.validate(RuleChooser(preset, overrides, chip_value))
    return Diagnosis(
        len(hands),
        not sample.whole,
        name,
        rules,
        worth,
        chip_value,
        changes,
        settings,
        {option: said[option] for option in OPTIONS},
        [report for report in reports if report.findings],
        _notes(sample, of_chips.unknown(stakes[name])),
    )


def _books(sample: Sample, of_cards: cards.Cards, rules: Rules) -> tuple[Books, chips.Chips]:
    """Stakes go up and down, so several stated antes are believed, unless one fits better."""
    several = len({hand.ante for hand in sample.hands} - {None}) > 1
    tried = []
    for own_antes in [True, False] if several else [False]:
        books = Books(sample.items, of_cards.checked(rules), own_antes)
        tried.append((books, chips.Chips(books)))
    return min(tried, key=lambda pair: pair[1].cost(pair[1].best(STANDARD)))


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


def _card_support(part: cards.Cards, rules: Rules, option: str, usual: object) -> Support:
    undone = rules.replace(**{option: usual})
    hands = part.explained(rules, undone)
    chances = part.chances(rules, undone, [rules]) if option in cards.DUTIES else 0
    return Support(
        len(hands), chances if chances >= len(hands) else 0, 0, hands[0] if hands else None
    )


def _stake_support(part: chips.Chips, rules: Rules, option: str, usual: object) -> Support:
    # The usual ante may be too high for the penalty that was found.
    undone = changed(rules, {option: usual}) or rules.replace(
        **{option: usual, "fixed_penalty": None, "penalty_cap": None}
    )
    hands = part.explained(rules, undone)
    return Support(len(hands), 0, part.findings(rules), hands[0] if hands else None)


def _notes(sample: Sample, unknown: int) -> list[str]:
    notes = []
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
            f"The amounts of {counted(unknown, 'hand')} tell nothing, as the carry, the excuses or"
            " the stacks are unknown."
        )
    return notes
