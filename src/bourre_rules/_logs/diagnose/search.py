"""The search for the rules that leave least unexplained and, of those, are nearest a preset."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from bourre_rules._game.options import PRESETS, STANDARD, Rules, differences
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.diagnose import amounts
from bourre_rules._logs.diagnose.cards import DUTIES, Cards
from bourre_rules._logs.diagnose.chips import Chips
from bourre_rules._logs.diagnose.discard_limits import with_fitting_limits, with_one_limit
from bourre_rules._logs.diagnose.sample import Sample
from bourre_rules._logs.diagnose.trial import Change, Trial, changed

_FIRST_FOR_CARDS, _FIRST_FOR_CHIPS, _OF_A_KIND = 180, 60, 8


def search(sample: Sample) -> tuple[Cards, Chips, str, Rules]:
    """The two trials, the nearest preset, and the rules."""
    cards, checked, rules = _search_cards(sample)
    chips, rules = _search_chips(sample, checked, rules)

    def changes_needed(name: str) -> int:
        usual = differences(PRESETS[name], with_fitting_limits(cards, rules, PRESETS[name]))
        return sum(
            not all(trial.fits(rules, {option: value}) for trial in (cards, chips))
            if option in cards.switches + chips.options
            else 1
            for option, value in usual.items()
        )

    name = min(PRESETS, key=changes_needed)
    rules = _descend(chips, _descend(cards, rules, PRESETS[name]), PRESETS[name])
    for duty in DUTIES:
        if getattr(rules, duty) != getattr(PRESETS[name], duty):
            rules = rules.replace(**{duty: cards.strictest(rules, duty)[0]})
    return cards, chips, name, with_fitting_limits(cards, rules, PRESETS[name])


def _search_cards(sample: Sample) -> tuple[Cards, list[CheckedCards], Rules]:
    """Search on the first hands, and again if need be with a few later ones for each finding."""
    cards = Cards(sample.hands[:_FIRST_FOR_CARDS])
    rules = _descend(cards, with_one_limit(STANDARD), STANDARD)
    every = Cards(sample.hands) if sample.hands[_FIRST_FOR_CARDS:] else cards
    seen, later, checked = Counter[str](), [], []
    for at, score in enumerate(every.each(rules)):
        checked.append(every.checked(score.hand, rules))
        seen.update(kinds := set(score.findings))
        if at >= cards.size and any(seen[kind] <= _OF_A_KIND for kind in kinds):
            later.append(score.hand)
    if later:
        cards = Cards([*later, *cards.hands[: cards.size]])
        rules = _descend(cards, rules, STANDARD)
        checked = [every.checked(score.hand, rules) for score in every.each(rules)]
    return cards, checked, rules


def _search_chips(sample: Sample, checked: list[CheckedCards], rules: Rules) -> tuple[Chips, Rules]:
    """Search on the first hands, and refine on all."""
    # Stakes go up and down, so several stated antes are believed, unless one ante fits better.
    several, found = len({hand.ante for hand in sample.hands} - {None}) > 1, {}
    for own_antes in [True, False] if several else [False]:
        chips = Chips(sample, checked[:_FIRST_FOR_CHIPS], own_antes)
        stakes = _descend(chips, rules, STANDARD)
        chips = Chips(sample, checked, own_antes) if checked[_FIRST_FOR_CHIPS:] else chips
        found[chips] = stakes
    chips = min(found, key=lambda chips: chips.cost(found[chips]))
    return chips, _descend(chips, found[chips], STANDARD)


def _descend(trial: Trial, rules: Rules, preset: Rules) -> Rules:
    """Take each change that fits better, or as well and is nearer the preset, until none does."""
    while True:
        start = rules
        for batch in neighbours(trial, start):
            for other in filter(None, (changed(rules, change) for change in batch)):
                nearer = len(differences(other, preset)) < len(differences(rules, preset))
                if trial.gains(other, rules, least=0 if nearer else 1):
                    rules = other
            if rules != start:
                break
        else:
            return rules


def neighbours(trial: Trial, rules: Rules) -> Iterator[list[Change]]:
    """The changes worth trying, in batches that take ever more work."""

    def distinct(changes: Iterable[Change]) -> list[Change]:
        others = dict.fromkeys(changed(rules, change) or rules for change in changes)
        return [differences(other, rules) for other in others if other != rules]

    undoings = [{option: getattr(STANDARD, option)} for option in trial.amounts]
    yield (plain := distinct([*trial.switchings(), *undoings]))
    if trial.amounts:
        yield distinct(amounts.one_at_a_time(trial, rules))
        yield distinct(amounts.together(trial, rules))
    # Some options do nothing alone: `beat_after_trump` needs `must_beat`.
    yield [{**a, **b} for a, b in combinations(plain, 2) if not a.keys() & b.keys()]
