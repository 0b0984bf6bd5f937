"""Bounds on the carry, excuses and stacks that a hand left, where it may have left several.

After an invalid hand, a program may go on from its own result or from the right one. Bounds that
cover both still hold the next hand to everything on which the two agree.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from bourre_rules._logs.checking.chips.bounds import AmountBounds
from bourre_rules._logs.checking.chips.payments import CARRY_OUT
from bourre_rules._logs.checking.chips.search import AmountSearch, OutOfSteps
from bourre_rules._logs.checking.intervals import ANY_AMOUNT, Interval, covering, exactly, total
from bourre_rules._logs.checking.result.amounts import (
    Scenario,
    antes_in,
    nets_as_logged,
    stated_amounts,
)
from bourre_rules._logs.checking.result.check import ResultAudit
from bourre_rules._logs.checking.result.void import VoidAudit
from bourre_rules._logs.checking.start import Holdings, as_interval, simplest


class Leavings(NamedTuple):
    as_logged: Holdings
    """What the hand's own payments left, right or wrong."""
    either_way: Holdings
    """Bounds that cover that, and whatever the rules would have left."""


def bounded_holdings(seats: tuple[str, ...], bounds: AmountBounds, has_stacks: bool) -> Holdings:
    """What a hand with open amounts left."""
    stacks = (simplest(stack.as_holding()) for stack in bounds.stacks_next)
    return Holdings(
        simplest(bounds.carry_out.as_holding()),
        [seats[seat] for seat in bounds.excused_next],
        [seats[seat] for seat in bounds.perhaps_excused_next - bounds.excused_next],
        dict(zip(seats, stacks, strict=True)) if has_stacks else None,
    )


def left_by_dispute(
    result: ResultAudit,
    as_logged: Scenario,
    ruled: Scenario,
    guides: Iterable[Scenario],
    corrected: Iterable[Scenario],
) -> Leavings | None:
    """What an invalid hand left; `None` if the search cannot tell.

    `ruled` states no amounts, and takes its pot from the `guides`.
    """
    seats, has_stacks = result.record.seats, ruled.start.stacks is not None
    search = AmountSearch()
    with suppress(OutOfSteps):
        pots = [bounds.pot for guide in guides if (bounds := search.bounds(*guide))]
        start = ruled.start._replace(pots=covering(pots or [ANY_AMOUNT]))
        if not (by_rules := search.bounds(start, ruled.endings, {})):
            return None
        if not (own := _left_as_logged(result, as_logged, by_rules, search)):
            return None
        others = filter(None, [by_rules, *(search.bounds(*scenario) for scenario in corrected)])
        ways = [own, *(bounded_holdings(seats, bounds, has_stacks) for bounds in others)]
        return Leavings(own, _covering_holdings(ways))
    return None


def _left_as_logged(
    result: ResultAudit, logged: Scenario, by_rules: AmountBounds, search: AmountSearch
) -> Holdings | None:
    seats, stated, start = result.record.seats, stated_amounts(result.record), logged.start
    if logged.stated == stated:
        bounds = search.bounds(*logged)
        return bounds and bounded_holdings(seats, bounds, start.stacks is not None)
    # An amount is wrong, so the program may have had any pot and any excuses in mind. Only the
    # payments that the log states, and those that do not depend on the pot, are then known.
    start = start._replace(carry=ANY_AMOUNT, excused=(), perhaps_excused=range(len(seats)))
    if not (bounds := search.bounds(start, logged.endings, antes_in(logged.stated))):
        return None
    nets = nets_as_logged(bounds, stated)
    doubted = {seat for seat, net in enumerate(nets) if net != by_rules.net[seat]}
    return Holdings(
        stated.get(CARRY_OUT, ANY_AMOUNT),
        [seats[seat] for seat in bounds.excused_next - doubted],
        [seats[seat] for seat in (bounds.perhaps_excused_next - bounds.excused_next) | doubted],
        _stacks_after(result, nets),
    )


def left_by_void(result: ResultAudit, void: VoidAudit) -> Leavings:
    """What a void hand began with, as narrowly as its amounts show that, but for wrong refunds."""
    start, nets = result.start, void.nets_as_logged
    carry = void.bounds.carry_in if void.bounds else as_interval(start.holdings.carry)
    began = _with_excuses_shown(result, void.amounts.by_rules)._replace(carry=simplest(carry))
    # What was not refunded may have stayed in the pot, or gone to the house.
    kept = carry.minus(total(nets)).minus(exactly(result.record.claims.get("rake", 0)))
    own = began._replace(
        carry=result.record.claims.get("carry_out", simplest(covering([carry, kept]).as_holding())),
        stacks=_stacks_after(result, nets),
    )
    return Leavings(own, _covering_holdings([own, began, *filter(None, [start.inherited])]))


def _with_excuses_shown(result: ResultAudit, scenario: Scenario) -> Holdings:
    """The hand's start, with each doubtful excuse decided if the amounts allow only one answer."""
    holdings, start, search = result.start.holdings, scenario.start, AmountSearch()
    excused, perhaps = [*holdings.excused], [*holdings.perhaps_excused]
    with suppress(OutOfSteps):
        for seat in start.perhaps_excused if scenario.stated else ():
            others = [other for other in start.perhaps_excused if other != seat]
            owing = start._replace(perhaps_excused=others)
            may_owe, may_be_excused = (
                search.is_possible(*scenario._replace(start=one))
                for one in (owing, owing._replace(excused=[*start.excused, seat]))
            )
            if may_owe != may_be_excused:
                perhaps.remove(name := result.record.seats[seat])
                excused += [name] * may_be_excused
    return holdings._replace(excused=excused, perhaps_excused=perhaps)


def _stacks_after(
    result: ResultAudit, nets: Sequence[Interval]
) -> dict[str, int | Interval] | None:
    if (before := result.start.holdings.stacks) is None:
        return None
    return {
        name: simplest(as_interval(before[name]).plus(net).as_holding())
        for name, net in zip(result.record.seats, nets, strict=True)
    }


def _covering_holdings(ways: Sequence[Holdings]) -> Holdings:
    def either(amounts: Iterable[int | Interval]) -> int | Interval:
        return simplest(covering(map(as_interval, amounts)))

    surely = [name for name in ways[0].excused if all(name in way.excused for way in ways)]
    ever = {name for way in ways for name in (*way.excused, *way.perhaps_excused)}
    stacks = [way.stacks for way in ways if way.stacks is not None]
    return Holdings(
        either(way.carry for way in ways),
        surely,
        sorted(ever.difference(surely)),
        {name: either(one[name] for one in stacks) for name in stacks[0]} if stacks else None,
    )
