"""What a valid hand leaves for the next."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, cast

from bourre_rules._game import stakes
from bourre_rules._logs.checking.chips.fit import Fit
from bourre_rules._logs.checking.chips.payments import Amount, Stated
from bourre_rules._logs.checking.chips.search import Search, TooHard
from bourre_rules._logs.checking.result.amounts import Reading, fit_of
from bourre_rules._logs.checking.result.check import CheckedResult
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
        if amounts.items() <= self.reading.stated.items():
            return self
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
