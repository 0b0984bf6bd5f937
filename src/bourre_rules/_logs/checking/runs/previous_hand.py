"""What a valid hand leaves for the next.

What a hand that was not valid may leave: the carry that it states, or that the rules gave.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from typing import NamedTuple, cast

from bourre_rules._game import stakes
from bourre_rules._logs.checking.chips.bounds import AmountBounds
from bourre_rules._logs.checking.chips.payments import (
    CARRY_OUT,
    POT,
    AmountName,
    LoggedAmounts,
    StartBounds,
)
from bourre_rules._logs.checking.chips.search import AmountSearch, OutOfSteps
from bourre_rules._logs.checking.endings import Ending, endings
from bourre_rules._logs.checking.intervals import ANY_AMOUNT
from bourre_rules._logs.checking.result.amounts import (
    Scenario,
    bounds_of,
    left_as_logged,
    start_bounds,
    stated_amounts,
)
from bourre_rules._logs.checking.result.check import ResultAudit
from bourre_rules._logs.checking.start import Holdings, simplest


class Unsolved(NamedTuple):
    """A valid hand whose amounts are still open. What the next hand states may fix them."""

    seats: tuple[str, ...]
    reading: Scenario

    def holdings(self, search: AmountSearch) -> Holdings | None:
        fit = bounds_of(self.reading, search)
        return fit and self.left_by(fit)

    def left_by(self, fit: AmountBounds) -> Holdings:
        names = self.seats
        stacks = {name: simplest(fit.stacks_next[s].as_holding()) for s, name in enumerate(names)}
        return Holdings(
            simplest(fit.carry_out.as_holding()),
            [names[seat] for seat in fit.excused_next],
            [names[seat] for seat in fit.perhaps_excused_next - fit.excused_next],
            None if self.reading.opening.stacks is None else stacks,
        )

    def leaving(self, amounts: LoggedAmounts, search: AmountSearch) -> "Unsolved | None":
        """The hand with these amounts too; `None` if they cannot be."""
        if amounts.items() <= self.reading.stated.items():
            return self
        reading = self.reading.stating(amounts)
        with suppress(OutOfSteps):
            if not search.is_possible(*reading):
                return None
        return Unsolved(self.seats, reading)

    def net_for(self, player: str, stack: int) -> LoggedAmounts:
        """The net that leaves a player with this stack, if their stack was known."""
        seat, stacks = self.seats.index(player), self.reading.opening.stacks
        before = None if stacks is None else stacks[seat].exact
        return {} if before is None else {AmountName("net", seat): stack - before}


def after_valid(result: ResultAudit) -> tuple[Holdings | None, Unsolved | None]:
    record, settled = result.record, result.settled
    assert settled
    if result.amounts:
        unsolved = Unsolved(record.seats, result.amounts.by_rules)
        if result.solved and len(unsolved.reading.endings) == 1:
            return unsolved.left_by(result.solved), unsolved
        return unsolved.holdings(AmountSearch()), unsolved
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
    stated: LoggedAmounts
    as_logged: Scenario
    by_rules: Scenario | None = None
    """`None` if the hand is not known to its end."""
    corrected: tuple[Scenario, ...] = ()
    """By the rules, and from the start that it should have had, if it misstated that."""

    def may_have_left(self, carry: int) -> bool:
        search = AmountSearch()
        try:
            return self._states(carry, search) or any(self._rules_give(carry, search))
        except OutOfSteps:
            return True

    def _states(self, carry: int, search: AmountSearch) -> bool:
        logged, stated = self.as_logged, self.stated
        if CARRY_OUT in stated:
            return stated[CARRY_OUT] == carry
        if logged.stated == stated:
            return _leaves(logged, carry, search)
        if self.by_rules and self.by_rules.stated == stated:
            return False  # It paid by the rules, whatever else it says.
        # Amounts that agree with one another may only have been wrong about the start or the pot.
        but_the_pot = {amount: n for amount, n in stated.items() if amount != POT}
        readings = (
            logged,
            Scenario(_any_start(logged.opening), logged.endings, stated),
            Scenario(logged.opening, logged.endings, but_the_pot),
        )
        if any(_leaves(reading, carry, search) for reading in readings):
            return True
        fit = search.bounds(*logged)
        return fit is not None and left_as_logged(fit, stated).has(carry)

    def _rules_give(self, carry: int, search: AmountSearch) -> Iterator[bool]:
        """An answer for each way in which the rules may have settled the hand."""
        for reading in self.corrected:
            yield _leaves(reading, carry, search)
        if (ruled := self.by_rules) is None:
            return
        for account, ending in product(_best_accounts(ruled, self.as_logged), ruled.endings):
            if account.endings == [ending]:
                yield _leaves(account, carry, search)
            elif shown := search.bounds(*account):
                # A log that pays the wrong player still shows how large the pot was. The pots that
                # leave one carry after a split are not all in a row, so narrow from both sides.
                opening = ruled.opening._replace(pots=shown.pot)
                if fit := search.bounds(opening, [ending], {CARRY_OUT: carry}):
                    with_that_pot = account.opening._replace(pots=fit.pot)
                    yield search.is_possible(with_that_pot, account.endings, account.stated)


def _best_accounts(ruled: Scenario, logged: Scenario) -> list[Scenario]:
    """Both, unless one explains the same amounts as the other and more."""
    # An account that gave up the hand's start, to explain a wrong pot, is no guide to the true one.
    if logged.opening != ruled.opening or logged.stated.keys() < ruled.stated.keys():
        return [ruled]
    return [logged] if ruled.stated.keys() < logged.stated.keys() else [ruled, logged]


def _any_start(opening: StartBounds) -> StartBounds:
    players = opening.players
    stacks = opening.stacks and [ANY_AMOUNT] * players
    return StartBounds(opening.rules, players, False, ANY_AMOUNT, (), range(players), stacks)


def _leaves(reading: Scenario, carry: int, search: AmountSearch) -> bool:
    if reading.stated.get(CARRY_OUT, carry) != carry:
        return False
    return search.is_possible(*reading.stating({CARRY_OUT: carry}))


def after_dispute(result: ResultAudit, faultless: bool) -> Disputed | None:
    """`None` if there is no telling what the hand left."""
    record, amounts, played = result.record, result.amounts, result.played
    stated = stated_amounts(record)
    if played is None:
        if amounts is None or amounts.too_hard or not faultless:
            return None
        return Disputed(stated, amounts.as_logged)
    opening, ruled = start_bounds(record, result.start.holdings), endings(record.rules, played)
    logged = amounts.as_logged if amounts else Scenario(opening, ruled, stated)
    by_rules = Scenario(opening, ruled, amounts.by_rules.stated if amounts else stated)
    return Disputed(stated, logged, by_rules, tuple(_corrected(result, opening, ruled)))


def _corrected(
    result: ResultAudit, opening: StartBounds, ruled: list[Ending]
) -> Iterator[Scenario]:
    if (inherited := result.start.inherited) is None:
        return
    broken = {finding.rule for finding in result.start.findings}
    due, start = start_bounds(result.record, inherited), opening
    if "deal.rotation" in broken:
        start = start._replace(dealer_known=False)
    if "table.ante" in broken:
        start = start._replace(excused=due.excused, perhaps_excused=due.perhaps_excused)
    if "table.chips" in broken:
        start = start._replace(stacks=due.stacks)
    if "table.carry" in broken:
        yield Scenario(start._replace(carry=due.carry), ruled, {})
        return
    # The amounts may be those of the right start. If not, they still show what was carried in.
    yield Scenario(start, ruled, stated_amounts(result.record))
    if broken != {"deal.rotation"}:
        carry = result.solved.carry_in if result.solved else opening.carry
        yield Scenario(start._replace(carry=carry), ruled, {})
