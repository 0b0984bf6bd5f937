"""A descent to the rules that leave least unexplained and, of those, differ least from a preset."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import inf
from typing import Any

from bourre_rules._game.options import OPTIONS, Rules, differences

Change = Mapping[str, Any]
Cost = Callable[[Rules, float], float]
"""How badly rules fit. It may stop counting once it is past its second argument."""
_PAIRED = 24
"""How many of the likeliest changes are also tried two at a time."""


def switches(options: Iterable[str]) -> list[Change]:
    return [{option: value} for option in options for value in OPTIONS[option].choices]


def changed(rules: Rules, change: Change) -> Rules | None:
    """`None` if the options do not go together, as with a penalty below the ante."""
    try:
        return rules.replace(**change)
    except ValueError:
        return None


def descend(
    cost: Cost,
    changes: Callable[[Rules], list[Change]],
    rules: Rules,
    preset: Rules,
    paired: int = _PAIRED,
) -> Rules:
    least = cost(rules, inf)
    while True:
        start = rules
        singles = [change for change in changes(start) if changed(start, change) != start]
        # Some options do nothing alone: `beat_after_trump` needs `must_beat`.
        for batch in (singles, _pairs(singles[:paired])):
            for change in batch:
                if (trial := changed(rules, change)) is None or trial == rules:
                    continue
                simpler = len(differences(trial, preset)) < len(differences(rules, preset))
                ceiling = least if simpler else least - 1
                if ceiling >= 0 and (fit := cost(trial, ceiling)) <= ceiling:
                    rules, least = trial, fit
            if rules != start:
                break
        else:
            return rules


def fits(cost: Cost, rules: Rules, change: Change) -> bool:
    """Whether the change leaves no more unexplained."""
    trial, least = changed(rules, change), cost(rules, inf)
    return trial is not None and cost(trial, least) <= least


def fitting(cost: Cost, rules: Rules, option: str) -> list[Any]:
    return [value for value in OPTIONS[option].choices if fits(cost, rules, {option: value})]


def rivals(cost: Cost, changes: list[Change], rules: Rules) -> dict[str, Change]:
    """For each option that cannot change alone but can with others, one such change."""
    found: dict[str, Change] = {}
    singles = [differences(changed(rules, change) or rules, rules) for change in changes]
    singles = list(filter(None, singles))
    for change in [*singles, *_pairs(singles[:_PAIRED])]:
        bound = [o for o in change if o not in found and not fits(cost, rules, {o: change[o]})]
        if bound and fits(cost, rules, change):
            found |= dict.fromkeys(bound, change)
    return found


def _pairs(changes: Sequence[Change]) -> Iterator[Change]:
    return ({**a, **b} for a, b in combinations(changes, 2) if not a.keys() & b.keys())
