"""Checks the amounts that a result states: the antes, the pot, each player's chips, and the carry.

The search in `chips` only answers whether some start and ending give a set of amounts. This module
asks it the questions that tell which amount is at fault.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bourre_rules._logs.checking.chips.bounds import AmountBounds
from bourre_rules._logs.checking.chips.payments import (
    CARRY_OUT,
    POT,
    AmountName,
    LoggedAmounts,
    StartBounds,
)
from bourre_rules._logs.checking.chips.search import AmountSearch, OutOfSteps
from bourre_rules._logs.checking.endings import Ending
from bourre_rules._logs.checking.intervals import NO_LIMIT, ZERO, Interval, covering, exactly, total
from bourre_rules._logs.checking.start import Holdings, as_interval
from bourre_rules._logs.record import Record

_PARTS = (("pot",), ("won", "penalties", "net"), ("carry_out",))
"""The amounts after the antes, in the order in which they are judged. Each gets one finding."""


class Scenario(NamedTuple):
    """The starts and endings that a hand may have had, and stated amounts that they must give.

    Its fields are the arguments of `AmountSearch.is_possible` and `AmountSearch.bounds`.
    """

    start: StartBounds
    endings: Sequence[Ending]
    stated: LoggedAmounts

    def stating(self, amounts: LoggedAmounts) -> "Scenario":
        """The scenario with these amounts as well."""
        return self._replace(stated={**self.stated, **amounts})


class WrongAmount(NamedTuple):
    amount: AmountName
    said: int
    given: Scenario
    """The scenario, with the earlier amounts, that cannot give it."""


class Reconciliation(NamedTuple):
    wrong: list[WrongAmount]
    by_rules: Scenario
    """The endings that the rules give, with the stated amounts that fit them."""
    as_logged: Scenario
    """The endings that the result names, right or wrong, with the stated amounts that fit them."""
    too_hard: bool = False
    """Whether the search ran out of steps, so that a wrong amount may have been missed."""


def check_amounts(
    start: StartBounds, ruled: Sequence[Ending], logged: Sequence[Ending], stated: LoggedAmounts
) -> Reconciliation:
    """Find the amounts that fit neither the `ruled` endings nor the `logged` ones.

    Say that Ann wins a pot of 3, and the log names Bo and gives him a net of 2. That net fits the
    logged ending, so the wrong winner is the only finding. A net of 7 fits neither, and is another.
    """
    by_rules, as_logged = Scenario(start, ruled, {}), Scenario(start, logged, {})
    if not stated:
        return Reconciliation([], by_rules, as_logged)
    search, wrong = AmountSearch(for_verdict=True), list[WrongAmount]()

    # Usually the amounts are all right together, and no part need be looked at alone.
    try:
        if search.is_possible(start, logged, stated):
            if ruled == logged or search.is_possible(start, ruled, stated):
                return Reconciliation([], by_rules.stating(stated), as_logged.stating(stated))
            return Reconciliation([], by_rules, as_logged.stating(stated))
    except OutOfSteps:
        return Reconciliation([], by_rules, as_logged, too_hard=True)

    # Each scenario takes on the parts that fit it, and later parts must agree with those too.
    try:
        if antes := antes_in(stated):
            wrong, by_rules, as_logged, _ = _check_antes(search, by_rules, as_logged, antes)
        # The later amounts may or may not count a wrong ante, so they are no guide to the true pot.
        shows_the_pot = not wrong
        for parts in _PARTS:
            part = {amount: n for amount, n in stated.items() if amount.part in parts}
            if not part:
                continue
            fits_rules = search.is_possible(*by_rules.stating(part))
            fits_log = (
                fits_rules
                if as_logged == by_rules
                else search.is_possible(*as_logged.stating(part))
            )
            if CARRY_OUT in part and not (fits_rules or fits_log):
                fits_log = any(
                    _carry_follows_from_payments(search, one, stated)
                    for one in (as_logged, by_rules)
                )
            if not (fits_rules or fits_log):
                wrong.append(_first_wrong(search, by_rules if ruled else as_logged, part))
            if fits_rules and shows_the_pot:
                by_rules = by_rules.stating(part)
            if POT in part and not fits_log:
                # The later amounts may follow from the wrong pot, which is then one bug. So let the
                # logged scenario have whatever carry makes that pot, even one below zero.
                any_carry = as_logged.start._replace(carry=Interval(-NO_LIMIT, NO_LIMIT))
                as_logged = Scenario(any_carry, logged, antes | part)
            elif fits_log and CARRY_OUT not in part:
                as_logged = as_logged.stating(part)
    except OutOfSteps:
        # The first search proved that the amounts cannot all be right, so blame the last of them.
        # That proof was for the logged endings, and says nothing if the ruled ones differ.
        if not wrong and ruled in ([], logged):
            *earlier, (amount, said) = stated.items()
            wrong.append(WrongAmount(amount, said, Scenario(start, logged, dict(earlier))))
        return Reconciliation(wrong, by_rules, as_logged, too_hard=True)
    return Reconciliation(wrong, by_rules, as_logged)


def _check_antes(
    search: AmountSearch, by_rules: Scenario, as_logged: Scenario, antes: LoggedAmounts
) -> Reconciliation:
    """Find every wrong ante, and let the logged scenario go on from the antes that it charged."""
    due, wrong = by_rules if by_rules.endings else as_logged, []
    for amount, said in antes.items():
        if search.is_possible(*due.stating({amount: said})):
            due = due.stating({amount: said})
        else:
            wrong.append(WrongAmount(amount, said, due))
    by_rules = due if by_rules.endings else by_rules
    if search.is_possible(*as_logged.stating(antes)):
        return Reconciliation([], by_rules, as_logged.stating(antes))
    # A program may put a wrong ante in the pot, or pay out the pot that the rules give. Either is
    # the same bug, so the logged scenario's carry has room for both.
    start, bounds = as_logged.start, search.bounds(*due)
    excess = exactly(sum(antes.values())).minus(total(bounds.antes) if bounds else ZERO)
    carry = covering([start.carry, start.carry.minus(excess)])
    charged = start._replace(carry=carry, charged=tuple(antes.values()))
    return Reconciliation(wrong, by_rules, Scenario(charged, as_logged.endings, antes))


def pot_below_the_rake(scenario: Scenario) -> int | None:
    """The most that the pot can have held, by the start or by the log, if the rake is more."""
    start, endings, stated = scenario
    pots = [stated[POT]] if POT in stated else []
    search, unraked = AmountSearch(), Scenario(start._replace(rake=0), endings, {})
    if bounds := bounds_of(unraked.stating(antes_in(stated)), search) or bounds_of(unraked, search):
        pots.append(bounds.pot.most)
    return min((pot for pot in pots if pot < start.rake), default=None)


def antes_in(stated: LoggedAmounts) -> dict[AmountName, int]:
    return {amount: n for amount, n in stated.items() if amount.part == "antes"}


def _first_wrong(search: AmountSearch, scenario: Scenario, part: LoggedAmounts) -> WrongAmount:
    """In a part that is known not to fit, the first amount that clashes with those before it."""
    *earlier, last = part.items()
    for amount, said in earlier:
        if not search.is_possible(*scenario.stating({amount: said})):
            return WrongAmount(amount, said, scenario)
        scenario = scenario.stating({amount: said})
    return WrongAmount(*last, scenario)


def _carry_follows_from_payments(
    search: AmountSearch, scenario: Scenario, stated: LoggedAmounts
) -> bool:
    """Whether the stated carry is just what the log's wrong payments leave.

    If a penalty of 3 is logged as 5, a carry of 5 is the same bug and gets no finding of its own.
    """
    if all(amount in scenario.stated for amount in stated if amount.seat is not None):
        return False
    bounds = search.bounds(*scenario)
    return bounds is not None and carry_as_logged(bounds, stated).has(stated[CARRY_OUT])


def start_bounds(record: Record, holdings: Holdings) -> StartBounds:
    """A hand's start in the form that the search takes: by seat, and in intervals."""
    names, stacks = record.seats, holdings.stacks
    return StartBounds(
        record.rules,
        len(names),
        record.dealer is not None,
        as_interval(holdings.carry).as_holding(),
        [names.index(name) for name in holdings.excused],
        [names.index(name) for name in holdings.perhaps_excused],
        None if stacks is None else [as_interval(stacks[name]).as_holding() for name in names],
        rake=record.claims.get("rake", 0),
    )


def stated_amounts(record: Record) -> dict[AmountName, int]:
    claims, seat_of = record.claims, record.seats.index
    stated = {POT: claims["pot"]} if "pot" in claims else {}
    if "antes" in claims:
        paid = [claims["antes"].get(name, 0) for name in record.seats]
        stated = {AmountName("antes", seat): n for seat, n in enumerate(paid)} | stated
    for part, amounts in (
        ("won", claims.get("won", {})),
        ("penalties", claims.get("penalties", {})),
        ("net", claims.get("net", {})),
    ):
        stated |= {AmountName(part, seat_of(name)): n for name, n in amounts.items()}
    return stated | ({CARRY_OUT: claims["carry_out"]} if "carry_out" in claims else {})


def bounds_of(scenario: Scenario, search: AmountSearch) -> AmountBounds | None:
    """`None` if the scenario is impossible, or if the search runs out of steps."""
    with suppress(OutOfSteps):
        return search.bounds(*scenario)
    return None


def nets_as_logged(bounds: AmountBounds, stated: LoggedAmounts) -> list[Interval]:
    """Each seat's net: as stated, or else as its stated prize and penalty give it."""
    logged = partial(_stated_or_bounded, bounds, stated)
    return [
        logged("won", seat).minus(logged("penalties", seat)).minus(ante)
        if AmountName("net", seat) not in stated
        and any(
            logged(part, seat) != bounds.of(AmountName(part, seat)) for part in ("won", "penalties")
        )
        else logged("net", seat)
        for seat, ante in enumerate(bounds.antes)
    ]


def carry_as_logged(bounds: AmountBounds, stated: LoggedAmounts) -> Interval:
    """The carry that the log's own payments leave, whether or not they are right."""
    nets, logged = nets_as_logged(bounds, stated), partial(_stated_or_bounded, bounds, stated)
    if nets == bounds.net:
        return bounds.carry_out
    taken_from_pot = total(
        nets[seat].plus(ante)
        if AmountName("net", seat) in stated
        else logged("won", seat).minus(logged("penalties", seat))
        for seat, ante in enumerate(bounds.antes)
    )
    # The carry is what came in less the nets, and also the pot less what was taken from it. Where
    # the antes are unsure, either interval may be the narrower, so take what both allow.
    left = bounds.carry_in.minus(total(nets)).within(bounds.pot.minus(taken_from_pot))
    return left.minus(exactly(bounds.rake))


def _stated_or_bounded(
    bounds: AmountBounds, stated: LoggedAmounts, part: str, seat: int
) -> Interval:
    amount = AmountName(part, seat)
    return exactly(stated[amount]) if amount in stated else bounds.of(amount)
