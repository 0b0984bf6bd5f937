"""The search for the rules that leave least unexplained and, of those, are nearest a preset.

It is hill climbing: from the standard rules, take any small change that fits better, until none
does. The cards come first, as they decide who won and who misplayed, and then the stakes.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from bourre_rules._game.options import AMOUNTS, OPTIONS, PRESETS, STANDARD, Rules, differences
from bourre_rules._logs.diagnose.cards import (
    DISCARD_LIMITS,
    DUTIES,
    least_limits,
    strictest,
    trial_of_cards,
    with_needed_limits,
    with_one_limit,
)
from bourre_rules._logs.diagnose.chips import (
    CHIP_OPTIONS,
    OPTIONAL_AMOUNTS,
    likely_amounts,
    solved_together,
    trial_of_chips,
)
from bourre_rules._logs.diagnose.sample import Sample, SampledHand
from bourre_rules._logs.diagnose.trial import Change, HandScore, TimeBudget, Trial, changed

_FIRST_FOR_CARDS, _FIRST_FOR_CHIPS = 180, 60
"""On how many hands each search begins."""
_OF_A_KIND = 8
"""How many hands with the same finding, or the same size of draw, are enough to learn from."""


class BestRules(NamedTuple):
    """The best rules and their nearest preset, with the trials that scored them."""

    preset: str
    usual: Rules
    """That preset at the log's own stake, which needs no evidence. Changes count from here."""
    rules: Rules
    cards: Trial
    chips: Trial
    least_limits: dict[int, int]
    """For each number of players, the lowest limit on discards that fits."""


def search(sample: Sample, budget: TimeBudget) -> BestRules:
    cards, scores, rules = _search_cards(sample.hands, budget)
    chips, rules, stake = _search_chips(sample, scores, rules, budget)
    least = least_limits(cards, rules)

    def changes_needed(name: str) -> int:
        usual = differences(PRESETS[name], with_needed_limits(cards, least, rules, PRESETS[name]))
        return sum(
            option in DISCARD_LIMITS
            or not all(it.fits(rules, {option: value}) for it in (cards, chips))
            for option, value in usual.items()
        )

    preset = PRESETS[name := min(PRESETS, key=changes_needed)].replace(ante=stake)
    # Climb again, now to undo each difference from that preset that the log does not need.
    rules = _hill_climb(chips, _hill_climb(cards, rules, preset), preset)
    for duty in (option for option in differences(rules, preset) if option in DUTIES):
        rules = rules.replace(**{duty: strictest(cards, rules, duty)[0]})
    rules = with_needed_limits(cards, least, rules, preset)
    return BestRules(name, preset, rules, cards, chips, least)


def _search_cards(
    hands: list[SampledHand], budget: TimeBudget
) -> tuple[Trial, list[HandScore], Rules]:
    """Search on the first hands, and again with any later ones that show something new."""
    cards = trial_of_cards(first := hands[:_FIRST_FOR_CARDS], budget)
    rules = _hill_climb(cards, with_one_limit(STANDARD), STANDARD)
    every, seen, later = trial_of_cards(hands, budget), Counter[object](), []
    for at, score in enumerate(every.each(rules)):
        shown, players = score.cards.evidence, len(score.hand.record.seats)
        draws = [(players, shown.sizes(draw).start) for draw in shown.draws] if shown else []
        seen.update(kinds := {*score.findings, *draws})
        if at >= cards.size and any(seen[kind] <= _OF_A_KIND for kind in kinds):
            later.append(score.hand)
    if later:
        cards = trial_of_cards([*later, *first[: cards.size]], budget)
        rules = _hill_climb(cards, rules, STANDARD)
    return cards, list(every.each(rules)), rules


def _search_chips(
    sample: Sample, hands: list[HandScore], rules: Rules, budget: TimeBudget
) -> tuple[Trial, Rules, int]:
    """Search on the first hands, and refine on all. The last result is the ante that it began at.

    The stakes that the hands state are believed, unless one other ante for all fits better.
    """
    starts, found = [(CHIP_OPTIONS, max(sample.antes))], []
    if len(sample.antes) > 1:
        but_the_ante = [option for option in CHIP_OPTIONS if option != "ante"]
        starts = [(but_the_ante, max(sample.antes)), (CHIP_OPTIONS, STANDARD.ante)]
    for options, stake in starts:
        chips = trial_of_chips(hands, sample.hand_ids, options, budget)
        chips.size = min(chips.size, _FIRST_FOR_CHIPS)
        usual = STANDARD.replace(ante=stake)
        found.append((chips, _hill_climb(chips, rules.replace(ante=stake), usual), usual))
        chips.take_all()
    chips, rules, usual = min(found, key=lambda it: it[0].cost(it[1]))
    return chips, _hill_climb(chips, rules, usual), usual.ante


def _hill_climb(trial: Trial, rules: Rules, preset: Rules) -> Rules:
    """Take each change that fits better, or as well and is nearer the preset, until none does."""
    start = rules
    for batch in neighbours(trial, start):
        for other in filter(None, (changed(rules, change) for change in batch)):
            nearer = _distance(other, preset) < _distance(rules, preset)
            if trial.gains(other, rules, least=0 if nearer else 1):
                rules = other
        if rules != start:
            return _hill_climb(trial, rules, preset)
    return rules


def _distance(rules: Rules, preset: Rules) -> tuple[int, bool]:
    """A cap is nearer than a fixed penalty, as it leaves the small pots as they were."""
    return len(differences(rules, preset)), rules.fixed_penalty != preset.fixed_penalty


def neighbours(trial: Trial, rules: Rules) -> Iterator[list[Change]]:
    """The changes worth trying, in batches. The cheapest come first, and may spare the rest."""
    values = [
        (o, it) for o in trial.options if o not in DISCARD_LIMITS for it in OPTIONS[o].choices
    ]
    plain = [(option, value) for option, value in values if value != getattr(rules, option)]
    yield [{option: value} for option, value in plain]
    if amounts := [option for option in trial.options if option in AMOUNTS]:
        # One option may do the work of another: a cap that every pot reaches is a fixed penalty.
        swaps = [
            {old: None, new: getattr(rules, old)} for old, new in permutations(OPTIONAL_AMOUNTS, 2)
        ]
        yield [*({o: n} for o in amounts for n in likely_amounts(trial, rules, o)), *swaps]
        switched = [rules.replace(**{o: value}) for o, value in plain if o not in amounts]
        yield [differences(other, rules) for other in solved_together(trial, rules, switched)]
    # Some options do nothing alone: `beat_after_trump` needs `must_beat`. Pairs of options of the
    # cards are slow to try, so they must share a clause, unless one is of the turned-up card.
    clauses = {option: OPTIONS[option].clause for option in trial.options}
    yield [
        {first: one, second: other}
        for (first, one), (second, other) in combinations(plain, 2)
        if amounts or clauses[first] in (clauses[second], "deal.trump")
    ]
