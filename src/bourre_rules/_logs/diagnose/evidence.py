"""What a sample says of each option, in words."""

from collections.abc import Callable
from decimal import Decimal
from itertools import chain
from typing import Literal, NamedTuple

from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import OPTIONS, Rules
from bourre_rules._game.words import counted, listed
from bourre_rules._logs import limits
from bourre_rules._logs.diagnose import amounts
from bourre_rules._logs.diagnose.cards import DUTIES, LIMITS, Cards
from bourre_rules._logs.diagnose.discard_limits import least_limits, with_one_limit
from bourre_rules._logs.diagnose.search import neighbours
from bourre_rules._logs.diagnose.trial import Trial, changed
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reading.house_rules import spelled

_HUGE = 10**limits.DIGITS
"""More than any amount in a log."""


class Evidence(NamedTuple):
    strength: Literal["decided", "narrowed", "none"]
    words: str = ""


_DECIDED, _NONE = Evidence("decided"), Evidence("none")


def evidence_on(trial: Trial, rules: Rules, worth: Decimal) -> dict[str, Evidence]:
    if isinstance(trial, Cards):
        said, rules = _of_limits(least_limits(trial, rules), rules), with_one_limit(rules)
    else:
        said = {o: _of_amount(trial, rules, o, worth) for o in trial.amounts}
    said |= {option: _of_switch(trial, rules, option) for option in trial.switches}
    # An option that cannot change alone may be able to with others.
    rivals: dict[str, str] = {}
    for change in chain.from_iterable(neighbours(trial, rules)):
        tied = [o for o in change if o not in rivals and not trial.fits(rules, {o: change[o]})]
        if tied and trial.fits(rules, change):
            together = " with ".join(f"{o}={spelled(o, it, worth)}" for o, it in change.items())
            rivals |= dict.fromkeys(tied, f"{together} fits as well")
    for option, words in rivals.items():
        said[option] = Evidence("narrowed", "; ".join(filter(None, [said[option].words, words])))
    return said


def _of_switch(trial: Trial, rules: Rules, option: str) -> Evidence:
    values = trial.fitting(rules, option)
    if not values[1:]:
        return _DECIDED
    words = f"{listed(str(value).lower() for value in values)} fit"
    if isinstance(trial, Cards) and option in DUTIES:
        # No log can refute a looser rule, but the players may have kept to a stricter one.
        value, kept = trial.strictest(rules, option)
        if kept:
            kept_to = f"play kept to {str(value).lower()} at {counted(kept, 'chance')} to break it"
            return Evidence("narrowed", f"{words}; {kept_to}")
    return _NONE if len(values) == len(OPTIONS[option].choices) else Evidence("narrowed", words)


def _of_limits(least: dict[int, int], rules: Rules) -> dict[str, Evidence]:
    if not any(least.values()):
        return dict.fromkeys(LIMITS, _NONE)
    own = rules.max_discards_by_players or {}
    shared = {limit for players, limit in least.items() if players not in own}
    most = max(shared, default=0)
    words = "5 at some sizes of table" if most == HAND_SIZE else f"at least {most}"
    general = Evidence("narrowed", words) if most else _NONE
    # Whoever never drew to the limit might have been allowed to.
    sizes = {limit: [n for n in least if least[n] == limit] for limit in least.values() if limit}
    each = (f"at least {limit} with {listed(some, 'or')} players" for limit, some in sizes.items())
    return {
        "max_discards": _DECIDED if shared == {HAND_SIZE} else general,
        "max_discards_by_players": Evidence("narrowed", "; ".join(each)),
    }


def _of_amount(trial: Trial, rules: Rules, option: str, worth: Decimal) -> Evidence:
    """The amounts that fit lie together, as more only ever pays more."""

    def fits(amount: int | None) -> bool:
        return trial.fits(rules, {option: amount})

    guessed = (change.get(option) for change in amounts.one_at_a_time(trial, rules))
    likely = chain([getattr(rules, option)], guessed, [_HUGE])
    inside = next((amount for amount in likely if amount is not None and fits(amount)), None)
    if inside is None:
        return _DECIDED
    low, high = _last(fits, inside, -1), None if fits(_HUGE) else _last(fits, inside, _HUGE)
    optional = option in amounts.OPTIONAL
    or_none = "none, or " * (optional and fits(None))
    if low == high:
        return Evidence("narrowed", or_none + as_money(low, worth)) if or_none else _DECIDED
    bounds = [f"at least {as_money(low, worth)}"] if changed(rules, {option: low - 1}) else []
    bounds += [] if high is None else [f"at most {as_money(high, worth)}"]
    if not bounds and (or_none or not optional):
        return _NONE
    return Evidence("narrowed", or_none + (" and ".join(bounds) or "any amount"))


def _last(fits: Callable[[int], bool], inside: int, outside: int) -> int:
    """The last amount that fits, on the way from one that does to one that does not."""
    amount = inside + (1 if outside > inside else -1)  # mostly, even this one does not
    while abs(outside - inside) > 1:
        inside, outside = (amount, outside) if fits(amount) else (inside, amount)
        # Bisection, but from so far above that the small amounts are best tried first.
        amount = min((inside + outside) // 2, 2 * min(inside, outside) + 2)
    return inside
