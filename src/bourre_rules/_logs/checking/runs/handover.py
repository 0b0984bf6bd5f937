"""What one hand leaves for the next."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, cast

from bourre_rules._game import stakes
from bourre_rules._logs.checking.chips.fit import Fit
from bourre_rules._logs.checking.chips.payments import CARRY_OUT, Amount, Stated
from bourre_rules._logs.checking.chips.search import Search, TooHard
from bourre_rules._logs.checking.chips.spans import ANY_AMOUNT
from bourre_rules._logs.checking.result.amounts import (
    Reading,
    fit_of,
    left_as_logged,
    opening_of,
    stated_amounts,
)
from bourre_rules._logs.checking.result.check import CheckedResult
from bourre_rules._logs.checking.result.endings import endings
from bourre_rules._logs.checking.start import Holdings, simplest


class Unsolved(NamedTuple):
    """A valid hand whose amounts are still open. What the next hand states may fix them."""

    seats: tuple[str, ...]
    reading: Reading

    def holdings(self, search: Search) -> Holdings | None:
        fit = fit_of(self.reading, search)
        return fit and self.left_by(fit)

    def left_by(self, fit: Fit) -> Holdings:
        names = self.seats
        stacks = {name: simplest(fit.stacks_next[s].as_holding()) for s, name in enumerate(names)}
        return Holdings(
            simplest(fit.carry_out.as_holding()),
            [names[seat] for seat in fit.excused_next],
            [names[seat] for seat in fit.perhaps_excused_next - fit.excused_next],
            None if self.reading.opening.stacks is None else stacks,
        )

    def leaving(self, amounts: Stated, search: Search) -> "Unsolved | None":
        """The hand with these amounts too; `None` if they cannot be."""
        reading = self.reading.stating(amounts)
        with suppress(TooHard):
            if not search.fits(*reading):
                return None
        return Unsolved(self.seats, reading)

    def net_for(self, player: str, stack: int) -> Stated:
        """The net that leaves a player with this stack, if their stack was known."""
        seat, stacks = self.seats.index(player), self.reading.opening.stacks
        before = None if stacks is None else stacks[seat].exact
        return {} if before is None else {Amount("net", seat): stack - before}


def after_valid(result: CheckedResult) -> tuple[Holdings | None, Unsolved | None]:
    record, settled = result.record, result.settled
    assert settled
    if result.amounts:
        unsolved = Unsolved(record.seats, result.amounts.by_rules)
        if result.solved and len(unsolved.reading.endings) == 1:
            return unsolved.left_by(result.solved), unsolved
        return unsolved.holdings(Search()), unsolved
    outcome, payout = settled
    assert payout
    names, before = record.seats, result.start.holdings.stacks
    stacks = None
    if before is not None:
        known = cast("Mapping[str, int]", before)  # or there would have been a search
        stacks = {name: known[name] + payout.net[seat] for seat, name in enumerate(names)}
    excused = [names[seat] for seat in stakes.excused_next(record.rules, outcome, payout)]
    return Holdings(payout.carry, excused, (), stacks), None


class Disputed(NamedTuple):
    """A hand that was not valid. The next may carry in what it states, or what the rules gave."""

    stated: Stated
    as_logged: Reading
    by_rules: tuple[Reading, ...]

    def may_have_left(self, carry: int) -> bool:
        if self.stated.get(CARRY_OUT) == carry:
            return True
        search, logged = Search(), self.as_logged
        # A log whose amounts agree with one another may only have been wrong about its start.
        any_start = Reading(logged.opening._replace(carry=ANY_AMOUNT), logged.endings, self.stated)
        readings = list(self.by_rules)
        if CARRY_OUT not in self.stated:
            readings.append(logged)
        try:
            if CARRY_OUT not in self.stated and logged.stated != self.stated:
                readings.append(any_start)
                fit = search.fit(*logged)
                if fit and left_as_logged(fit, self.stated).has(carry):
                    return True
            return any(search.fits(*one.stating({CARRY_OUT: carry})) for one in readings)
        except TooHard:
            return True


def after_dispute(result: CheckedResult, faultless: bool) -> Disputed | None:
    """`None` if there is no telling what the hand left."""
    record, amounts, played = result.record, result.amounts, result.played
    if played is None:
        if amounts is None or amounts.too_hard or not faultless:
            return None
        return Disputed(amounts.as_logged.stated, amounts.as_logged, ())
    opening, ruled = opening_of(record, result.start.holdings), endings(played)
    logged = amounts.as_logged if amounts else Reading(opening, ruled, stated_amounts(record))
    if result.solved:
        opening = opening._replace(carry=result.solved.carry_in)
    by_rules = [Reading(opening, ruled, {})]
    if inherited := result.start.inherited:
        by_rules.append(Reading(opening_of(record, inherited), ruled, {}))
    return Disputed(stated_amounts(record), logged, tuple(by_rules))
