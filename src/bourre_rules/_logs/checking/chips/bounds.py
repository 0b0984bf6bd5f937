"""The bounds on a hand's amounts, over all the starts that fit what the log states."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.chips.payments import (
    AmountName,
    PotTerms,
    SeatPayment,
    StartBounds,
)
from bourre_rules._logs.checking.intervals import Interval, covering, total


class AmountBounds(NamedTuple):
    """Each list has a span for each seat. A bound may be wider than need be, but never narrower."""

    pot: Interval
    carry_in: Interval
    carry_out: Interval
    antes: list[Interval]
    penalties: list[Interval]
    won: list[Interval]
    net: list[Interval]
    stacks_next: list[Interval]
    excused_next: frozenset[Seat]
    perhaps_excused_next: frozenset[Seat]
    """It includes those who surely are."""

    def of(self, amount: AmountName) -> Interval:
        spans = getattr(self, amount.part)
        span: Interval = spans if amount.seat is None else spans[amount.seat]
        return span

    def joined(self, other: "AmountBounds") -> "AmountBounds":
        def both(first: list[Interval], second: list[Interval]) -> list[Interval]:
            return list(map(covering, zip(first, second, strict=True)))

        return AmountBounds(
            covering([self.pot, other.pot]),
            covering([self.carry_in, other.carry_in]),
            covering([self.carry_out, other.carry_out]),
            both(self.antes, other.antes),
            both(self.penalties, other.penalties),
            both(self.won, other.won),
            both(self.net, other.net),
            both(self.stacks_next, other.stacks_next),
            self.excused_next & other.excused_next,
            self.perhaps_excused_next | other.perhaps_excused_next,
        )

    def payout(self, opening: StartBounds, outcome: Outcome, own: bool) -> Payout | None:
        """The start that was found, settled with any outcome; `own` if it is the one that fitted.

        `None` unless every amount is fixed.
        """
        if self.pot.exact is None or total(self.antes).exact is None:
            return None
        antes = [span.least for span in self.antes]
        carry = self.pot.least - sum(antes)
        if opening.stacks is None:
            return stakes.settle_chips(opening.rules, carry, None, antes, outcome)
        # If the poorest and the richest stacks that fit give the same nets, so do all between.
        # With the outcome that fitted, chips beyond those that were paid make no difference.
        poorest, richest = [], []
        for seat, stack in enumerate(opening.stacks):
            penalty = self.penalties[seat]
            poorest.append(max(stack.least, antes[seat] + penalty.least))
            richest.append(min(stack.most, antes[seat] + penalty.most) if own else stack.most)
        low, high = (
            stakes.settle_chips(opening.rules, carry, stacks, antes, outcome)
            for stacks in (poorest, richest)
        )
        return low if low.net == high.net else None


def bounds_from(
    rules: Rules,
    sharers: int,
    terms: PotTerms,
    by_seat: Sequence[Sequence[SeatPayment]],
    pots: Interval,
    carry_in: Interval,
    carry_out: Interval,
) -> AmountBounds:
    """The bounds over each seat's ways to have paid."""
    antes, penalties, won, net, stacks, surely, perhaps = [], [], [], [], [], set(), set()
    for seat, found in enumerate(by_seat):
        ways = [
            way._replace(net=way.net.within(way.won.minus(way.ante).minus(way.penalty)))
            for way in found
        ]
        antes.append(covering(way.ante for way in ways))
        penalties.append(covering(way.penalty for way in ways))
        won.append(covering(way.won for way in ways))
        net.append(covering(way.net for way in ways))
        stacks.append(covering(way.stack_next(terms) for way in ways))
        excuses = {it for way in ways for it in _excused_next(rules, sharers, terms, pots, way)}
        surely |= {seat} if all(excuses) else set()
        perhaps |= {seat} if any(excuses) else set()
    excused = frozenset(surely), frozenset(perhaps)
    return AmountBounds(pots, carry_in, carry_out, antes, penalties, won, net, stacks, *excused)


def _excused_next(
    rules: Rules, sharers: int, terms: PotTerms, pots: Interval, way: SeatPayment
) -> Iterable[bool]:
    """Whether the payer is excused from the next ante: at the worst, and at the best."""
    role, owed = way.due.role, terms.penalty
    can_pay = way.due.stack.least >= way.due.ante + owed.most
    # Each is a pot, and how much of its penalty went unpaid.
    worst = pots.most, 0 if can_pay else owed.most - way.penalty.least
    best = pots.least, max(owed.least - way.penalty.most, 0)
    # The payer is put in the first seat.
    outcome = Outcome(list(range(sharers)) if role.best else [], [0] * role.bourred)
    for pot, short in (worst, best):
        yield 0 in stakes.excused_next(rules, outcome, Payout(pot, [], [], [short], 0))
