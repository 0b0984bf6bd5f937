"""What the players can have paid and won, if the pot lay in a given span.

The answer is exact for a single pot. For a wider span it may allow too much, but never too little.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.option_values import MAX_PLAYERS
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome
from bourre_rules._logs.checking.chips.dues import Due
from bourre_rules._logs.checking.chips.spans import NO_LIMIT, ZERO, Span, exactly
from bourre_rules._logs.checking.result.ending import Ending


class Amount(NamedTuple):
    """The name of an amount in a result."""

    part: str
    seat: Seat | None = None


POT, CARRY_OUT = Amount("pot"), Amount("carry_out")
Stated = Mapping[Amount, int]
_AMOUNTS_OF = [
    [Amount(part, seat) for part in ("won", "penalties", "net")] for seat in range(MAX_PLAYERS)
]


class Terms(NamedTuple):
    """What the rules make of a pot, before any penalty is paid."""

    prizes: list[Span]
    penalty: Span
    left: Span
    """What nobody wins."""


class Payment(NamedTuple):
    """One way for one seat to have paid."""

    ante: Span
    penalty: Span
    won: Span
    net: Span
    due: Due

    def stack_left(self, offered: Terms) -> Span:
        """Whoever paid less than they owed has nothing left, however little else is known."""
        owed = self.due.ante + (offered.penalty.least if self.due.bourred else 0)
        paid = self.ante.plus(self.penalty)
        return ZERO if paid.most < owed else self.due.stack.minus(paid).as_holding()


def terms(rules: Rules, players: int, ending: Ending, pots: Span) -> Terms:
    """Relies on this: a larger pot, with the same odd chips, never makes any amount smaller."""
    nothing = [0] * players
    outcome = Outcome(list(ending.best), list(ending.bourred | ending.perhaps_bourred))
    # With empty stacks, the nets are the prizes and each shortfall is the whole penalty.
    low, high = (stakes.settle_chips(rules, pot, nothing, nothing, outcome) for pot in pots)
    penalty = Span(max(low.shortfall), max(high.shortfall))
    return Terms(list(map(Span, low.net, high.net)), penalty, Span(low.carry, high.carry))


def collector(rules: Rules, players: int, ending: Ending) -> Seat | None:
    """Who is paid the penalties; `None` if they go to the next pot."""
    nothing = [0] * players
    outcome = Outcome(list(ending.best), list(ending.bourred | ending.perhaps_bourred))
    unpaid, paid = (stakes.settle_chips(rules, 1, s, nothing, outcome) for s in (nothing, None))
    return next((seat for seat in ending.best if paid.net[seat] > unpaid.net[seat]), None)


def payments(
    seat: Seat, dues: tuple[Due, ...], offered: Terms, collects: bool, stated: Stated
) -> tuple[Payment, ...]:
    """The ways to pay that agree with what is stated of this seat."""
    prize = offered.prizes[seat]
    if collects:
        prize = Span(prize.least, prize.most + NO_LIMIT * len(offered.prizes))
    won, fined, net = map(stated.get, _AMOUNTS_OF[seat])
    if won is not None:
        prize = prize.within(exactly(won))
    # Only a bourré's payment depends on the penalty, so the others' can be kept for any pot.
    penalty = offered.penalty if any(due.bourred for due in dues) else ZERO
    return _kept_payments(dues, prize, penalty, fined, net)


@lru_cache(maxsize=1024)
def _kept_payments(
    dues: tuple[Due, ...], prize: Span, penalty: Span, fined: int | None, net: int | None
) -> tuple[Payment, ...]:
    return tuple(_payments(dues, prize, penalty, fined, net))


def _payments(
    dues: tuple[Due, ...], prize: Span, owed: Span, fined: int | None, net: int | None
) -> Iterator[Payment]:
    for due in dues:
        for ante, penalty in _paid(due, owed if due.bourred else ZERO):
            fine = penalty if fined is None else penalty.within(exactly(fined))
            nets = prize.minus(ante).minus(fine)
            if prize.is_empty or fine.is_empty or not (net is None or nets.has(net)):
                continue
            if net is None:
                yield Payment(ante, fine, prize, nets, due)
            else:
                paid = prize.minus(exactly(net))
                yield Payment(
                    ante.within(paid.minus(fine)),
                    fine.within(paid.minus(ante)),
                    prize.within(ante.plus(fine).plus(exactly(net))),
                    exactly(net),
                    due,
                )


def _paid(due: Due, penalty: Span) -> Iterator[tuple[Span, Span]]:
    """The ante and the penalty, as far as the stack goes. The ante is paid first."""
    ante = Span(*stakes.payments([due.ante, due.ante], due.stack))
    if penalty == ZERO:
        yield ante, ZERO
        return
    if ante.least < due.ante:
        yield Span(ante.least, min(ante.most, due.ante - 1)), ZERO
    if ante.most == due.ante:
        rest = Span(max(due.stack.least - due.ante, 0), due.stack.most - due.ante)
        yield exactly(due.ante), Span(*stakes.payments(penalty, rest))
