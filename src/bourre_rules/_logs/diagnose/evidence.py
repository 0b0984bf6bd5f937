"""How far a sample fixes each option, in words.

An option is "decided" if no other value fits as well, and "narrowed" if the log rules out or speaks
against only some. If every value fits alike, the evidence is "none".
"""

from collections.abc import Callable
from itertools import chain
from typing import Literal, NamedTuple

from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import AMOUNTS, OPTIONS, Rules
from bourre_rules._game.words import counted, listed
from bourre_rules._logs import limits
from bourre_rules._logs.diagnose.cards import DISCARD_LIMITS, DUTIES, strictest, with_one_limit
from bourre_rules._logs.diagnose.chips import OPTIONAL_AMOUNTS, likely_amounts
from bourre_rules._logs.diagnose.sample import Sample
from bourre_rules._logs.diagnose.search import BestRules, neighbours
from bourre_rules._logs.diagnose.trial import Trial, changed
from bourre_rules._logs.money import as_money

_HUGE = 10**limits.DIGITS
"""More than any amount in a log."""


class OptionEvidence(NamedTuple):
    strength: Literal["decided", "narrowed", "none"]
    words: str = ""


_DECIDED, _NONE = OptionEvidence("decided"), OptionEvidence("none")


def narrowed(*words: str) -> OptionEvidence:
    return OptionEvidence("narrowed", "; ".join(filter(None, words)))


def evidence_on(found: BestRules, sample: Sample) -> dict[str, OptionEvidence]:
    evidence = _of_limits(found.least_limits, found.rules)
    # This stands only if the ante was not among the options tried.
    evidence["ante"] = narrowed("it varies, and is taken as each hand states it")
    rules = with_one_limit(found.rules)
    for trial in (found.cards, found.chips):
        for option in trial.options:
            if option in AMOUNTS:
                evidence[option] = _of_amount(trial, rules, option, sample)
            elif option not in DISCARD_LIMITS:
                evidence[option] = _of_switch(trial, rules, option)
        # An option that cannot change alone is still not decided if it can change with others.
        rivals: dict[str, str] = {}
        for change in chain.from_iterable(neighbours(trial, rules)):
            tied = [o for o in change if o not in rivals and not trial.fits(rules, {o: change[o]})]
            if tied and trial.fits(rules, change):
                rivals |= dict.fromkeys(tied, f"{sample.spelled(change)} fits as well")
        evidence |= {
            option: narrowed(evidence[option].words, words) for option, words in rivals.items()
        }
    return {option: evidence[option] for option in OPTIONS}


def _of_switch(trial: Trial, rules: Rules, option: str) -> OptionEvidence:
    """For an option with a few named values."""
    values = trial.fitting(rules, option)
    if not values[1:]:
        return _DECIDED
    words = f"{listed(str(value).lower() for value in values)} fit"
    # No log can refute a looser rule, but the players may have kept to a stricter one.
    value, kept = strictest(trial, rules, option) if option in DUTIES else (None, 0)
    if kept:
        times = counted(kept, "chance")
        return narrowed(words, f"play kept to {str(value).lower()} at {times} to break it")
    return _NONE if len(values) == len(OPTIONS[option].choices) else narrowed(words)


def _of_limits(least: dict[int, int], rules: Rules) -> dict[str, OptionEvidence]:
    """A log gives only a lower bound, as players may have been allowed more than they drew."""
    shared = {limit for n, limit in least.items() if n not in (rules.max_discards_by_players or {})}
    most = max(shared, default=0)
    words = "5 at some sizes of table" if most == HAND_SIZE else f"at least {most}"
    sizes = {limit: [n for n in least if least[n] == limit] for limit in least.values() if limit}
    each = [f"at least {limit} with {listed(some, 'or')} players" for limit, some in sizes.items()]
    return {
        "max_discards": _DECIDED if shared == {HAND_SIZE} else narrowed(words) if most else _NONE,
        "max_discards_by_players": narrowed(*each) if each else _NONE,
    }


def _of_amount(trial: Trial, rules: Rules, option: str, sample: Sample) -> OptionEvidence:
    """The amounts that fit form one range, as a larger one never pays less. Find its ends."""

    def fits(amount: int | None) -> bool:
        return trial.fits(rules, {option: amount})

    likely = [getattr(rules, option), *likely_amounts(trial, rules, option), _HUGE]
    inside = next((amount for amount in likely if amount is not None and fits(amount)), None)
    if inside is None:
        return _DECIDED
    low, high = (
        _furthest_that_fits(fits, inside, -1),
        None if fits(_HUGE) else _furthest_that_fits(fits, inside, _HUGE),
    )
    or_none, least = (
        "none, or " * (option in OPTIONAL_AMOUNTS and fits(None)),
        as_money(low, sample.worth),
    )
    if low == high:
        return narrowed(or_none + least) if or_none else _DECIDED
    bounds = [f"at least {least}"] if changed(rules, {option: low - 1}) else []
    bounds += [] if high is None else [f"at most {as_money(high, sample.worth)}"]
    if not bounds and (or_none or option not in OPTIONAL_AMOUNTS):
        return _NONE
    return narrowed(or_none + (" and ".join(bounds) or "any amount"))


def _furthest_that_fits(fits: Callable[[int], bool], inside: int, outside: int) -> int:
    """The last amount that fits, by bisection between one that does and one that does not."""
    amount = inside + (1 if outside > inside else -1)  # Usually even the next amount fails.
    while abs(outside - inside) > 1:
        inside, outside = (amount, outside) if fits(amount) else (inside, amount)
        # The far end may be huge, so grow the guess geometrically (an exponential search).
        amount = min((inside + outside) // 2, 2 * min(inside, outside) + 2)
    return inside
