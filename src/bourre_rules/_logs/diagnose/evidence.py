"""What a sample says of each option, in words."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal, NamedTuple

from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import AMOUNTS, OPTIONS, Rules
from bourre_rules._game.words import counted, listed
from bourre_rules._logs.diagnose import cards, chips
from bourre_rules._logs.diagnose.search import Change, fits, fitting, rivals, switches
from bourre_rules._logs.money import ONE, as_money
from bourre_rules._logs.reading.house_rules import spelled


class Evidence(NamedTuple):
    strength: Literal["decided", "narrowed", "none"]
    words: str = ""


_DECIDED, _NONE = Evidence("decided"), Evidence("none")


def of_cards(part: cards.Cards, rules: Rules) -> dict[str, Evidence]:
    evidence = _of_limits(part.least_limits(rules), rules)
    for option in cards.SWITCHES:
        values = fitting(part.cost, rules, option)
        evidence[option] = _of_switch(option, values)
        if values[1:] and option in cards.DUTIES:
            # No log can refute a looser rule, but the players may have kept to a stricter one.
            value, kept = part.strictest(rules, option)
            if kept:
                chances = f"{counted(kept, 'chance')} to break it"
                words = f"{_fit(values)}; play kept to {str(value).lower()} at {chances}"
                evidence[option] = Evidence("narrowed", words)
    return _with_rivals(evidence, rivals(part.cost, switches(cards.SWITCHES), rules), ONE)


def of_chips(part: chips.Chips, rules: Rules, worth: Decimal) -> dict[str, Evidence]:
    evidence = {o: _of_switch(o, fitting(part.cost, rules, o)) for o in chips.SWITCHES}
    evidence |= {option: _of_amount(part, rules, option, worth) for option in AMOUNTS}
    return _with_rivals(evidence, rivals(part.cost, part.changes(rules), rules), worth)


def _with_rivals(
    evidence: dict[str, Evidence], others: Mapping[str, Change], worth: Decimal
) -> dict[str, Evidence]:
    for option, change in others.items():
        together = " with ".join(f"{o}={spelled(o, value, worth)}" for o, value in change.items())
        words = filter(None, [evidence[option].words, f"{together} fits as well"])
        evidence[option] = Evidence("narrowed", "; ".join(words))
    return evidence


def _of_switch(option: str, values: list[object]) -> Evidence:
    if len(values) == len(OPTIONS[option].choices):
        return _NONE
    return Evidence("narrowed", _fit(values)) if values[1:] else _DECIDED


def _fit(values: list[object]) -> str:
    return f"{listed(str(value).lower() for value in values)} fit"


def _of_limits(least: dict[int, int], rules: Rules) -> dict[str, Evidence]:
    if not any(least.values()):
        return dict.fromkeys(cards.LIMITS, _NONE)
    own = rules.max_discards_by_players or {}
    shared = {limit for players, limit in least.items() if players not in own}
    most = (
        "5 at some sizes of table" if HAND_SIZE in shared else f"at least {max(shared, default=0)}"
    )
    general = Evidence("narrowed", most) if any(shared) else _NONE
    # Whoever never drew to the limit might have been allowed to.
    sizes = {limit: [n for n in least if least[n] == limit] for limit in least.values()}
    words = "; ".join(
        f"at least {limit} with {listed(some, 'or')} players"
        for limit, some in sizes.items()
        if limit
    )
    return {
        "max_discards": _DECIDED if shared == {HAND_SIZE} else general,
        "max_discards_by_players": Evidence("narrowed", words),
    }


def _of_amount(part: chips.Chips, rules: Rules, option: str, worth: Decimal) -> Evidence:
    span, optional = part.span(rules, option), OPTIONS[option].default is None
    without = optional and fits(part.cost, rules, {option: None})
    if span is None:
        return _DECIDED
    if span.low == span.high:
        return (
            Evidence("narrowed", f"none, or {as_money(span.low, worth)}") if without else _DECIDED
        )
    bounds = [] if span.low == span.lowest else [f"at least {as_money(span.low, worth)}"]
    bounds += [] if span.high is None else [f"at most {as_money(span.high, worth)}"]
    if not bounds and (without or not optional):
        return _NONE
    return Evidence("narrowed", "none, or " * without + (" and ".join(bounds) or "any amount"))
