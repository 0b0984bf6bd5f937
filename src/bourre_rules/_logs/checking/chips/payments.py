"""What one player can have paid and won, if the pot lay in a given span.

The answer is exact for a single pot. For a wider span it may allow too much, but never too little.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.chips.dues import Due
from bourre_rules._logs.checking.chips.spans import ZERO, Span, exactly


class Amount(NamedTuple):
    """The name of an amount in a result."""

    part: str
    seat: Seat | None = None


POT, CARRY_OUT = Amount("pot"), Amount("carry_out")
Stated = Mapping[Amount, int]


class Terms(NamedTuple):
    """What the rules make of a pot, before any penalty is paid."""

    prize: Span
    """For each of those with the most tricks."""
    penalty: Span
    """For each bourré."""
    unclaimed: Span
    """What nobody wins."""


class Payment(NamedTuple):
    """One way for one seat to have paid."""

    ante: Span
    penalty: Span
    won: Span
    net: Span
    due: Due

    def stack_next(self, terms: Terms) -> Span:
        """Whoever paid less than they owed has only their winnings, however little is known."""
        owed = self.due.ante + (terms.penalty.least if self.due.role.bourred else 0)
        paid = self.ante.plus(self.penalty)
        left = ZERO if paid.most < owed else self.due.stack.minus(paid).as_holding()
        return left.plus(self.won).within(self.due.stack.plus(self.net))


def terms_for(rules: Rules, sharers: int, pots: Span) -> Terms:
    """The span's ends are enough, as a larger pot with the same odd chips lowers no amount."""
    # With empty stacks, the nets are the prizes and the shortfall is the whole penalty.
    low, high = (_settled(rules, sharers, pot, has_chips=False) for pot in pots)
    penalty = Span(low.shortfall[-1], high.shortfall[-1])
    return Terms(Span(low.net[0], high.net[0]), penalty, Span(low.carry, high.carry))


def winner_collects(rules: Rules, sharers: int) -> bool:
    """Whether the penalties go to the winner, and not to the next pot."""
    unpaid, paid = (_settled(rules, sharers, 1, has_chips) for has_chips in (False, True))
    return paid.net[0] > unpaid.net[0]


def _settled(rules: Rules, sharers: int, pot: int, has_chips: bool) -> Payout:
    """A hand without antes, in which the first seats share the most tricks and one is bourré."""
    nothing, outcome = [0] * (sharers + 1), Outcome(list(range(sharers)), [sharers])
    return stakes.settle_chips(rules, pot, None if has_chips else nothing, nothing, outcome)


def payments(
    dues: tuple[Due, ...], won: Span, owed: Span, stated_penalty: int | None, stated_net: int | None
) -> Iterator[Payment]:
    """The ways to pay that agree with what is stated. `owed` is the penalty for a bourré."""
    for due in dues:
        for ante, penalty in _paid(due, owed if due.role.bourred else ZERO):
            if stated_penalty is not None:
                penalty = penalty.within(exactly(stated_penalty))
            if won.is_empty or penalty.is_empty:
                continue
            net = won.minus(ante).minus(penalty)
            if stated_net is None:
                yield Payment(ante, penalty, won, net, due)
            elif net.has(stated_net):
                net = exactly(stated_net)
                paid = won.minus(net)
                yield Payment(
                    ante.within(paid.minus(penalty)),
                    penalty.within(paid.minus(ante)),
                    won.within(ante.plus(penalty).plus(net)),
                    net,
                    due,
                )


def _paid(due: Due, penalty: Span) -> Iterator[tuple[Span, Span]]:
    """The ante and the penalty, as far as the stack goes. The ante is paid first."""
    ante = Span(*stakes.payments([due.ante, due.ante], due.stack))
    if penalty == ZERO:
        yield ante, ZERO
        return
    if ante.least < due.ante:
        yield ante, ZERO
    if ante.most == due.ante:
        rest = Span(max(due.stack.least - due.ante, 0), due.stack.most - due.ante)
        yield exactly(due.ante), Span(*stakes.payments(penalty, rest))
