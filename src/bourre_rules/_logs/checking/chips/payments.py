"""What each seat may have owed, and had to pay it with, before the pot is known.

What one player can have paid and won, if the pot lay in a given span.

The answer is exact for a single pot. For a wider span it may allow too much, but never too little.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.endings import Role
from bourre_rules._logs.checking.intervals import ANY_AMOUNT, NO_LIMIT, ZERO, Interval, exactly

_AMPLE = exactly(4 * NO_LIMIT)
"""At a table without stacks: enough to pay any ante and any penalty."""


class StartBounds(NamedTuple):
    """The start of a hand, by seat."""

    rules: Rules
    players: int
    dealer_known: bool
    carry: Interval
    excused: Collection[Seat]
    perhaps_excused: Collection[Seat]
    stacks: Sequence[Interval] | None
    pots: Interval = ANY_AMOUNT
    """What the carry and the antes may come to."""


class SeatChoice(NamedTuple):
    """What one seat did, on one path."""

    seat: Seat
    roles: tuple[Role, ...]
    """It had one of these, whatever the other seats did."""
    deals: bool


class Liability(NamedTuple):
    """One possibility for one seat."""

    ante: int
    """With the stay ante."""
    stack: Interval
    role: Role
    excuses: int
    """Where the dealer antes for all, and some are only perhaps excused: 1 for a player who must be
    one of those, for want of chips, less as many as the dealer's ante leaves out."""


class _Standing(NamedTuple):
    """How one seat may have come to the hand."""

    excused: bool
    stack: Interval
    excuses_needed: int = 0


def possible_liabilities(opening: StartBounds, choice: SeatChoice) -> tuple[Liability, ...]:
    rules, players, unsure = opening.rules, opening.players, list(opening.perhaps_excused)
    # A dealer who antes for all may have left out any number of those who are perhaps excused.
    counts = range(len(unsure) + 1 if choice.deals and rules.dealer_antes else 1)
    dues = []
    for excused, stack, needed in _standings(opening, choice.seat):
        for granted in counts:
            if rules.dealer_antes:
                # The rules seat the dealer last.
                seat = players - 1 if choice.deals else 0
                free = [*opening.excused, *unsure[:granted]]
            else:
                seat, free = choice.seat, [choice.seat] * excused
            for role in choice.roles:
                ante = stakes.antes(rules, players, free, [seat] * role.stayed)[seat]
                dues.append(Liability(ante, stack, role, needed - granted))
    return tuple(dict.fromkeys(dues))


def _standings(opening: StartBounds, seat: Seat) -> Iterator[_Standing]:
    stack = _AMPLE if opening.stacks is None else opening.stacks[seat]
    may_be_broke = stakes.must_sit_out(opening.rules, stack.least, False)
    is_broke = may_be_broke and stack == ZERO
    if seat in opening.excused:
        yield _Standing(True, stack)
        return
    # Whoever was dealt in without an excuse had a chip. A player who surely had neither is a
    # finding already, and pays nothing.
    if not (is_broke and seat in opening.perhaps_excused):
        yield _Standing(False, Interval(1, stack.most) if may_be_broke and not is_broke else stack)
    if seat in opening.perhaps_excused:
        if not opening.rules.dealer_antes:
            yield _Standing(True, stack)
        elif may_be_broke:
            # The dealer's ante counts the excused, so only a player who needs an excuse differs.
            yield _Standing(True, ZERO, excuses_needed=1)


class AmountName(NamedTuple):
    """The name of an amount in a result."""

    part: str
    seat: Seat | None = None


POT, CARRY_OUT = AmountName("pot"), AmountName("carry_out")
LoggedAmounts = Mapping[AmountName, int]


class PotTerms(NamedTuple):
    """What the rules make of a pot, before any penalty is paid."""

    prize: Interval
    """For each of those with the most tricks."""
    penalty: Interval
    """For each bourré."""
    unclaimed: Interval
    """What nobody wins."""


class SeatPayment(NamedTuple):
    """One way for one seat to have paid."""

    ante: Interval
    penalty: Interval
    won: Interval
    net: Interval
    due: Liability

    def stack_next(self, terms: PotTerms) -> Interval:
        """Whoever paid less than they owed has only their winnings, however little is known."""
        owed = self.due.ante + (terms.penalty.least if self.due.role.bourred else 0)
        paid = self.ante.plus(self.penalty)
        left = ZERO if paid.most < owed else self.due.stack.minus(paid).as_holding()
        return left.plus(self.won).within(self.due.stack.plus(self.net))


def terms_for(rules: Rules, sharers: int, pots: Interval) -> PotTerms:
    """The span's ends are enough, as a larger pot with the same odd chips lowers no amount."""
    # With empty stacks, the nets are the prizes and the shortfall is the whole penalty.
    low, high = (_settled(rules, sharers, pot, has_chips=False) for pot in pots)
    penalty = Interval(low.shortfall[-1], high.shortfall[-1])
    return PotTerms(Interval(low.net[0], high.net[0]), penalty, Interval(low.carry, high.carry))


def winner_collects(rules: Rules, sharers: int) -> bool:
    """Whether the penalties go to the winner, and not to the next pot."""
    unpaid, paid = (_settled(rules, sharers, 1, has_chips) for has_chips in (False, True))
    return paid.net[0] > unpaid.net[0]


def _settled(rules: Rules, sharers: int, pot: int, has_chips: bool) -> Payout:
    """A hand without antes, in which the first seats share the most tricks and one is bourré."""
    nothing, outcome = [0] * (sharers + 1), Outcome(list(range(sharers)), [sharers])
    return stakes.settle_chips(rules, pot, None if has_chips else nothing, nothing, outcome)


def payments(
    dues: tuple[Liability, ...],
    won: Interval,
    owed: Interval,
    stated_penalty: int | None,
    stated_net: int | None,
) -> Iterator[SeatPayment]:
    """The ways to pay that agree with what is stated. `owed` is the penalty for a bourré."""
    for due in dues:
        for ante, penalty in _paid(due, owed if due.role.bourred else ZERO):
            if stated_penalty is not None:
                penalty = penalty.within(exactly(stated_penalty))
            if won.is_empty or penalty.is_empty:
                continue
            net = won.minus(ante).minus(penalty)
            if stated_net is None:
                yield SeatPayment(ante, penalty, won, net, due)
            elif net.has(stated_net):
                net = exactly(stated_net)
                paid = won.minus(net)
                yield SeatPayment(
                    ante.within(paid.minus(penalty)),
                    penalty.within(paid.minus(ante)),
                    won.within(ante.plus(penalty).plus(net)),
                    net,
                    due,
                )


def _paid(due: Liability, penalty: Interval) -> Iterator[tuple[Interval, Interval]]:
    """The ante and the penalty, as far as the stack goes. The ante is paid first."""
    ante = Interval(*stakes.payments([due.ante, due.ante], due.stack))
    if penalty == ZERO:
        yield ante, ZERO
        return
    if ante.least < due.ante:
        yield ante, ZERO
    if ante.most == due.ante:
        rest = Interval(max(due.stack.least - due.ante, 0), due.stack.most - due.ante)
        yield exactly(due.ante), Interval(*stakes.payments(penalty, rest))
