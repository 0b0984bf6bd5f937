"""What the search finds: bounds on each amount, over every start that agrees with the log."""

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
from bourre_rules._logs.checking.chips.rake import after_rake
from bourre_rules._logs.checking.intervals import Interval, covering, total


class AmountBounds(NamedTuple):
    """Each list has an interval for each seat. One may be too wide, but never too narrow."""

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
    """It includes those in `excused_next`."""
    rake: int = 0

    def of(self, amount: AmountName) -> Interval:
        intervals = getattr(self, amount.part)
        interval: Interval = intervals if amount.seat is None else intervals[amount.seat]
        return interval

    def joined(self, other: "AmountBounds") -> "AmountBounds":
        """Bounds that hold whichever of the two is the true one."""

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
            self.rake,
        )

    def payout(self, start: StartBounds, outcome: Outcome, own: bool) -> Payout | None:
        """Settle the start that was found with this outcome; `None` unless that fixes every net.

        `own` says that these bounds were found for this same outcome, and not for another.
        """
        if self.pot.exact is None or total(self.antes).exact is None:
            return None
        antes = [interval.least for interval in self.antes]
        carry = self.pot.least - sum(antes)

        def settled(stacks: list[int] | None) -> Payout:
            payout = stakes.settle_chips(start.rules, carry, stacks, antes, outcome)
            return after_rake(start.rules, outcome, payout, start.rake)

        if start.stacks is None:
            return settled(None)
        # If the poorest and the richest stacks possible give the same nets, so do all between.
        # For the bounds' own outcome, chips beyond those that were paid make no difference. For
        # another outcome they may, as a player who paid only an ante may now owe a penalty.
        poorest, richest = [], []
        for seat, stack in enumerate(start.stacks):
            penalty = self.penalties[seat]
            poorest.append(max(stack.least, antes[seat] + penalty.least))
            richest.append(min(stack.most, antes[seat] + penalty.most) if own else stack.most)
        low, high = settled(poorest), settled(richest)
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
    """The bounds that cover every payment that the search found for each seat."""
    antes, penalties, won, net, stacks, surely, perhaps = [], [], [], [], [], set(), set()
    for seat, found in enumerate(by_seat):
        payments = [
            payment._replace(
                net=payment.net.within(payment.won.minus(payment.ante).minus(payment.penalty))
            )
            for payment in found
        ]
        antes.append(covering(payment.ante for payment in payments))
        penalties.append(covering(payment.penalty for payment in payments))
        won.append(covering(payment.won for payment in payments))
        net.append(covering(payment.net for payment in payments))
        stacks.append(covering(payment.stack_next(terms) for payment in payments))
        excuses = {
            it for payment in payments for it in _excused_next(rules, sharers, terms, pots, payment)
        }
        surely |= {seat} if all(excuses) else set()
        perhaps |= {seat} if any(excuses) else set()
    excused = frozenset(surely), frozenset(perhaps)
    return AmountBounds(pots, carry_in, carry_out, antes, penalties, won, net, stacks, *excused)


def _excused_next(
    rules: Rules, sharers: int, terms: PotTerms, pots: Interval, payment: SeatPayment
) -> Iterable[bool]:
    """Whether the payer is excused from the next ante, in the worst case and then in the best."""
    role, owed = payment.liability.role, terms.penalty
    can_pay = payment.liability.stack.least >= payment.liability.ante + owed.most
    # Only a penalty paid in full earns an excuse. Each case is a pot, and the penalty left unpaid.
    worst = pots.most, 0 if can_pay else owed.most - payment.penalty.least
    best = pots.least, max(owed.least - payment.penalty.most, 0)
    # Ask the game's own rule, about a made-up hand with the payer in the first seat.
    outcome = Outcome(list(range(sharers)) if role.best else [], [0] if role.bourred else [])
    for pot, shortfall in (worst, best):
        yield 0 in stakes.excused_next(rules, outcome, Payout(pot, [], [], [shortfall], 0))
