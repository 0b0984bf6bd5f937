"""What one seat may have owed, paid and won, taken apart from the other seats.

`possible_liabilities` lists what a seat may have owed before the pot is known. `terms_for` prices
an interval of pots. `possible_payments` puts the two together, and keeps what agrees with the log.
Its answer is exact for a single pot. For more pots it may allow too much, but never too little.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.chips.rake import after_rake
from bourre_rules._logs.checking.endings import Role
from bourre_rules._logs.checking.intervals import ANY_AMOUNT, NO_LIMIT, ZERO, Interval, exactly

_BOTTOMLESS_STACK = exactly(4 * NO_LIMIT)
"""At a table without stacks, each player is given enough to pay any ante and any penalty."""


class StartBounds(NamedTuple):
    """What is known of the start of a hand, by seat."""

    rules: Rules
    players: int
    dealer_known: bool
    carry: Interval
    excused: Collection[Seat]
    perhaps_excused: Collection[Seat]
    stacks: Sequence[Interval] | None
    pots: Interval = ANY_AMOUNT
    """What the carry and the antes may come to."""
    rake: int = 0
    """What the house kept. No pot is smaller."""
    charged: Sequence[int] | None = None
    """The antes that a log charged against the rules, to be used in place of those due."""


class AmountName(NamedTuple):
    """The name of an amount in a result: its key, such as "net", and its seat if it has one."""

    part: str
    seat: Seat | None = None


POT, CARRY_OUT = AmountName("pot"), AmountName("carry_out")
LoggedAmounts = Mapping[AmountName, int]


class SeatChoice(NamedTuple):
    """One thing that a seat may have done. It labels a branch of the decision diagram."""

    seat: Seat
    roles: tuple[Role, ...]
    """The seat may have had any of these, whatever the other seats did."""
    deals: bool


class Liability(NamedTuple):
    """One possibility for what a seat owed, and for what it had to pay with."""

    ante: int
    """It includes the stay ante."""
    stack: Interval
    role: Role
    excuse_balance: int
    """Excuses needed less excuses granted. Over all the seats, it must not come to more than zero.

    It matters only where the dealer antes for all, and some players are only perhaps excused. One
    of those who has no chips needs an excuse to be dealt in, and counts +1. The dealer counts -1
    for each of them that the ante leaves out. So if two had no chips, it left out at least two.
    """


class PotTerms(NamedTuple):
    """What the rules make of an interval of pots, before any penalty is paid."""

    prize: Interval
    """What each of those with the most tricks takes."""
    penalty: Interval
    """What each bourré owes."""
    unclaimed: Interval
    """What nobody wins, and so is carried out."""


class SeatPayment(NamedTuple):
    """One way for one seat to have paid and won."""

    ante: Interval
    penalty: Interval
    won: Interval
    net: Interval
    liability: Liability

    def stack_next(self, terms: PotTerms) -> Interval:
        """The seat's stack after the hand."""
        ante, stack, role, _ = self.liability
        owed = ante + (terms.penalty.least if role.bourred else 0)
        paid = self.ante.plus(self.penalty)
        # Whoever paid less than they owed ran out of chips, even if their stack was not known.
        left = ZERO if paid.most < owed else stack.minus(paid).as_holding()
        return left.plus(self.won).within(stack.plus(self.net))


def possible_liabilities(start: StartBounds, choice: SeatChoice) -> tuple[Liability, ...]:
    if start.charged is not None:
        paid = start.charged[choice.seat]
        had = _BOTTOMLESS_STACK if start.stacks is None else start.stacks[choice.seat]
        enough = Interval(max(had.least, paid), max(had.most, paid))
        return tuple(Liability(paid, enough, role, 0) for role in choice.roles)
    rules, players, unsure = start.rules, start.players, list(start.perhaps_excused)
    # A dealer who antes for all may have left out any number of those who are perhaps excused.
    counts = range(len(unsure) + 1 if choice.deals and rules.dealer_antes else 1)
    liabilities = []
    for excused, stack, needed in _seat_starts(start, choice.seat):
        for granted in counts:
            if rules.dealer_antes:
                # The rules seat the dealer last, and charge all the other seats alike.
                seat = players - 1 if choice.deals else 0
                all_excused = [*start.excused, *unsure[:granted]]
            else:
                seat, all_excused = choice.seat, [choice.seat] if excused else []
            for role in choice.roles:
                ante = stakes.antes(rules, players, all_excused, [seat] if role.stayed else [])
                liabilities.append(Liability(ante[seat], stack, role, needed - granted))
    return tuple(dict.fromkeys(liabilities))


class _SeatStart(NamedTuple):
    """One way in which a seat may have come to the hand."""

    excused: bool
    stack: Interval
    excuses_needed: int = 0


def _seat_starts(start: StartBounds, seat: Seat) -> Iterator[_SeatStart]:
    stack = _BOTTOMLESS_STACK if start.stacks is None else start.stacks[seat]
    may_be_broke = stakes.must_sit_out(start.rules, stack.least, False)
    is_broke = may_be_broke and stack == ZERO
    if seat in start.excused:
        yield _SeatStart(True, stack)
        return
    # Whoever was dealt in without an excuse had at least one chip. A player who surely had neither
    # is reported by another check, and pays nothing here.
    if not (is_broke and seat in start.perhaps_excused):
        yield _SeatStart(False, Interval(1, stack.most) if may_be_broke and not is_broke else stack)
    if seat in start.perhaps_excused:
        if not start.rules.dealer_antes:
            yield _SeatStart(True, stack)
        elif may_be_broke:
            # Here an excuse changes only the dealer's ante. It matters to this seat only in that
            # it lets a player without chips be dealt in.
            yield _SeatStart(True, ZERO, excuses_needed=1)


def terms_for(rules: Rules, sharers: int, pots: Interval, rake: int = 0) -> PotTerms:
    """Only the two ends are priced, as no amount falls when the pot grows by whole shares."""
    # With empty stacks nobody pays, so a net is just the prize and a shortfall the whole penalty.
    low, high = (_model_payout(rules, sharers, pot, has_chips=False, rake=rake) for pot in pots)
    penalty = Interval(low.shortfall[-1], high.shortfall[-1])
    return PotTerms(Interval(low.net[0], high.net[0]), penalty, Interval(low.carry, high.carry))


def winner_collects(rules: Rules, sharers: int) -> bool:
    """Whether the penalties go to the winner, and not to the next pot."""
    unpaid, paid = (_model_payout(rules, sharers, 1, has_chips) for has_chips in (False, True))
    return paid.net[0] > unpaid.net[0]


def _model_payout(rules: Rules, sharers: int, pot: int, has_chips: bool, rake: int = 0) -> Payout:
    """Settle a made-up hand, to read the prices off the game's own code.

    It has no antes. The first seats share the most tricks, and the last seat is bourré.
    """
    nothing, outcome = [0] * (sharers + 1), Outcome(list(range(sharers)), [sharers])
    payout = stakes.settle_chips(rules, pot, None if has_chips else nothing, nothing, outcome)
    return after_rake(rules, outcome, payout, rake)


def possible_payments(
    liabilities: tuple[Liability, ...],
    won: Interval,
    penalty_owed: Interval,
    logged_penalty: int | None,
    logged_net: int | None,
    logged_ante: int | None = None,
) -> Iterator[SeatPayment]:
    """The ways to pay that agree with the log. Only a bourré is charged `penalty_owed`."""
    for liability in liabilities:
        for ante, penalty in _paid(liability, penalty_owed if liability.role.bourred else ZERO):
            if logged_penalty is not None:
                penalty = penalty.within(exactly(logged_penalty))
            if logged_ante is not None:
                ante = ante.within(exactly(logged_ante))
            if won.is_empty or penalty.is_empty or ante.is_empty:
                continue
            net = won.minus(ante).minus(penalty)
            if logged_net is None:
                yield SeatPayment(ante, penalty, won, net, liability)
            elif net.has(logged_net):
                # Solve net = won - ante - penalty for each term in turn, to narrow it. With an
                # ante of 1 and nothing won, a net of -5 narrows a penalty of 3 to 9 down to 4.
                net = exactly(logged_net)
                paid = won.minus(net)
                yield SeatPayment(
                    ante.within(paid.minus(penalty)),
                    penalty.within(paid.minus(ante)),
                    won.within(ante.plus(penalty).plus(net)),
                    net,
                    liability,
                )


def _paid(liability: Liability, penalty: Interval) -> Iterator[tuple[Interval, Interval]]:
    """The ante and the penalty that were paid, as far as the stack went.

    The ante is paid first, so there are two cases: the stack ran out on the ante, or it paid the
    whole ante and then what it could of the penalty. One pair of intervals for both would also
    allow a part of the ante together with a part of the penalty, which cannot happen.
    """
    owed, stack = liability.ante, liability.stack
    # `stakes.payments` takes a list of seats. Here its two "seats" are the ends of an interval.
    ante = Interval(*stakes.payments([owed, owed], stack))
    if penalty == ZERO:
        yield ante, ZERO
        return
    if ante.least < owed:
        yield ante, ZERO
    if ante.most == owed:
        rest = Interval(max(stack.least - owed, 0), stack.most - owed)
        yield exactly(owed), Interval(*stakes.payments(penalty, rest))
