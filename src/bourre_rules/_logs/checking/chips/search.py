"""The search for a pot that gives a hand's logged amounts. It has three layers.

1. `AmountSearch` finds the least or greatest pot by branch and prune: it bisects an interval of
   pots, and drops any half that fails the test below.
2. `PotTest` asks whether a pot in one interval can give the logged amounts. It uses interval
   arithmetic, so it may pass a wide interval that holds no answer. It never fails one that holds
   an answer, and it is exact for a single pot.
3. `DiagramWalk` does that test's adding up. Each seat can pay in a few ways, and only a few sums
   tie the seats together, so a memoised depth-first search picks one payment for each seat.

Say that three players ante 1, the carry is unknown, and Ann wins with a logged net of 39. Pots of
3 to 20 give her 2 to 19, so they are all dropped at once. Only a pot of 40 is left in the end. If
Cy was bourré with a logged net of -40, and not -41, that pot fails too, and the log is wrong.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import add, gt, sub
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._logs.checking.chips.bounds import AmountBounds, bounds_from
from bourre_rules._logs.checking.chips.diagram import END, DiagramNode, EndingGroup, ending_groups
from bourre_rules._logs.checking.chips.payments import (
    CARRY_OUT,
    POT,
    AmountName,
    Liability,
    LoggedAmounts,
    PotTerms,
    SeatChoice,
    SeatPayment,
    StartBounds,
    possible_liabilities,
    possible_payments,
    terms_for,
)
from bourre_rules._logs.checking.endings import Ending
from bourre_rules._logs.checking.intervals import NO_LIMIT, ZERO, Interval, covering, exactly

# Work is counted in steps and not in seconds, so that a log gets the same report on any machine.
VERDICT_STEPS = 60_000
"""The work allowed for judging a hand's amounts. With `STEPS`, it keeps a hand under a second."""
STEPS = 12_000
"""The work allowed for any other question, such as what the hand leaves for the next."""

_ANY_SUM = Interval(-100 * NO_LIMIT, 100 * NO_LIMIT)
_ENOUGH_EXCUSES = Interval(_ANY_SUM.least, 0)
"""What the seats' `Liability.excuse_balance` must add up to."""
_EMPTY = Interval(1, 0)


class OutOfSteps(Exception):
    """The search gave up. That proves nothing, so nobody may be accused."""


class AmountSearch:
    """Answers questions about one hand. They share one allowance, and may raise `OutOfSteps`."""

    def __init__(self, for_verdict: bool = False) -> None:
        self._steps = VERDICT_STEPS if for_verdict else STEPS
        self._last_pot: int | None = None

    def is_possible(
        self, start: StartBounds, endings: Sequence[Ending], logged: LoggedAmounts
    ) -> bool:
        """Whether some start within the bounds, with one of the endings, gives these amounts."""
        for test, pots in self._pot_tests(start, endings, logged):
            # The questions about one hand differ little, so the last pot is often right again.
            last = self._last_pot
            if last is not None and pots.has(last) and not test.narrowed(exactly(last)).is_empty:
                return True
            if (pot := _first_pot(test, pots)) is not None:
                self._last_pot = pot
                return True
        return False

    def bounds(
        self, start: StartBounds, endings: Sequence[Ending], logged: LoggedAmounts
    ) -> AmountBounds | None:
        """Bounds that hold for every start that gives these amounts; `None` if none does."""
        whole = None
        for test, pots in self._pot_tests(start, endings, logged):
            if (least := _first_pot(test, pots)) is not None:
                most = _first_pot(test, Interval(least + test.stride, pots.most), downward=True)
                bounds = test.bounds(Interval(least, least if most is None else most))
                whole = whole.joined(bounds) if whole else bounds
        return whole

    def _pot_tests(
        self, start: StartBounds, endings: Sequence[Ending], logged: LoggedAmounts
    ) -> Iterator[tuple[PotTest, Interval]]:
        """A test for each group of endings, with the pots to try: once for each remainder."""
        least, most = start.pots.within(exactly(logged[POT])) if POT in logged else start.pots
        least = max(least, start.rake)
        for group in ending_groups(start.rules, start.players, start.dealer_known, tuple(endings)):
            test = PotTest(start, group, logged, self._spend)
            for first in range(least, least + test.stride):
                yield test, Interval(first, most - (most - first) % test.stride)

    def _spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise OutOfSteps


def _first_pot(test: PotTest, pots: Interval, downward: bool = False) -> int | None:
    """The least pot that passes the test, or the greatest if `downward`, by bisection."""
    if (pots := test.narrowed(pots)).is_empty:
        return None
    end = pots.most if downward else pots.least
    if pots.exact is not None or not test.narrowed(exactly(end)).is_empty:
        return end
    likely_cuts, stack = test.likely_cuts(), [pots]
    while stack:
        least, most = stack.pop()
        # Every interval on the stack has passed the test, which is exact for a single pot.
        if least == most:
            return least
        inside = sorted(pot for pot in likely_cuts if least <= pot < most)
        # The interval may be unbounded, so grow the cut geometrically (an exponential search).
        cut = inside[len(inside) // 2] if inside else min((least + most) // 2, 4 * least + 16)
        cut -= (cut - least) % test.stride
        halves = [Interval(least, cut), Interval(cut + test.stride, most)]
        # The half that is to be searched first goes on the stack last.
        narrowed = map(test.narrowed, halves if downward else halves[::-1])
        stack += [half for half in narrowed if not half.is_empty]
    return None


class PotTest:
    """Can a pot in a given interval give the logged amounts, with one of this group's endings?

    Interval arithmetic needs amounts that never fall as the pot grows, and the odd chips of a split
    pot do fall: shared by three, pots of 7, 8 and 9 leave 1, 2 and 0. So here an interval holds
    only every `stride`-th pot, as in 7, 10, 13, and each remainder is searched by itself.
    """

    def __init__(
        self,
        start: StartBounds,
        group: EndingGroup,
        logged: LoggedAmounts,
        spend: Callable[[int], None],
    ) -> None:
        """`spend` is told of the work done, in steps that each take about as long."""
        self._start, self._group, self._logged, self._spend = start, group, logged, spend
        self._liabilities: dict[SeatChoice, tuple[Liability, ...]] = {}
        self._ways: dict[tuple[SeatChoice, Interval, Interval], WaysToPay] = {}
        pays_out = group.sharers and stakes.winnings(start.rules, NO_LIMIT, group.sharers)
        self.stride = group.sharers if pays_out else 1

    def narrowed(self, pots: Interval) -> Interval:
        """The interval, less some pots that are impossible. If one pot is left, it is possible."""
        if pots.is_empty:
            return pots
        terms, walk = self._new_walk(pots, every_path=False)
        if not (antes := [solution.antes for solution in self._solutions(pots, terms, walk)]):
            return _EMPTY
        least, most = self._start.carry.plus(covering(antes)).within(pots)
        left = Interval(
            least + (pots.least - least) % self.stride, most - (most - pots.most) % self.stride
        )
        # Only a single pot is judged exactly, so the last one left is tried by itself.
        return self.narrowed(left) if left.exact is not None and left != pots else left

    def bounds(self, pots: Interval) -> AmountBounds:
        """The bounds on every amount. Some pot in the interval must be possible."""
        terms, walk = self._new_walk(pots, every_path=True)
        solutions = list(self._solutions(pots, terms, walk))
        payments = defaultdict(list)
        for choice, payment in walk.payments_used():
            payments[choice.seat].append(payment)
        if (collector := self._group.collector) is not None:
            payments[collector] = [it.by_collector for it in solutions if it.by_collector]
        self._spend(4 * sum(map(len, payments.values())))
        antes = covering(it.antes for it in solutions)
        carry_out = terms.unclaimed.plus(covering(it.penalties_carried for it in solutions))
        if CARRY_OUT in self._logged:
            carry_out = exactly(self._logged[CARRY_OUT])
        carry_in = pots.minus(antes).within(self._start.carry)
        by_seat = [payments[seat] for seat in range(self._start.players)]
        rules, sharers = self._start.rules, self._group.sharers
        bounds = bounds_from(rules, sharers, terms, by_seat, pots, carry_in, carry_out)
        return bounds._replace(rake=self._start.rake)

    def likely_cuts(self) -> set[int]:
        """Pots just either side of where the logged amounts suggest that the answer lies.

        Cutting there first saves halving a huge interval many times. A bad guess costs only time.
        """
        rules, players, stride = self._start.rules, self._start.players, self.stride
        # A logged amount is often a pot or a share of one, give or take the antes and odd chips.
        slack = sum(stakes.antes(rules, players, (), range(players))) + stride + self._start.rake
        near = {abs(amount) * times for amount in self._logged.values() for times in (1, stride)}
        # The carry out, or a collector's gain, may be a pot plus some penalties of a pot each.
        if (collector := self._group.collector) is None:
            with_penalties = [n for name, n in self._logged.items() if name == CARRY_OUT]
        else:
            with_penalties = [n for name, n in self._logged.items() if name.seat == collector]
        multiples = range(2, self._group.most_bourres + 2)
        near.update(amount // times for amount in with_penalties for times in multiples)
        return {pot + off for pot in near for off in (-slack, slack * stride)}

    def _solutions(self, pots: Interval, terms: PotTerms, walk: DiagramWalk) -> Iterator[_Solution]:
        """The payments that add up: all as one, or one for each payment by the collector.

        The antes must make up the pot less the carry in. The penalties must make up the carry out
        less the unclaimed pot, or else what the collector won beyond the prize.
        """
        antes, penalties, root = pots.minus(self._start.carry), _ANY_SUM, self._group.root
        if CARRY_OUT in self._logged:
            penalties = exactly(self._logged[CARRY_OUT]).minus(terms.unclaimed)
        if self._group.collector is None:
            needed = Totals.of(antes, penalties, _ANY_SUM, _ENOUGH_EXCUSES)
            if paid := walk.payable(root, needed):
                yield _Solution(paid.antes, paid.penalties)
            return
        if not penalties.has(0):
            return  # A collector leaves no penalty to be carried out.
        for choice, next_node in root.branches:
            for own, _ in self._ways_of(choice, terms).each:
                self._spend(2)
                # Beyond the prize, the collector gains the others' penalties less their own ante.
                # A short stack may leave that ante unknown, but it cancels in one sum: all the
                # antes plus this gain equal the others' antes and penalties together. With antes
                # of 9 in all and a gain of 4, the others paid 13, whatever the collector anted.
                gain = own.net.minus(terms.prize)
                needed = Totals.of(
                    antes.minus(own.ante),
                    own.won.minus(terms.prize).minus(own.penalty).within(gain.plus(own.ante)),
                    antes.plus(gain),
                    _ENOUGH_EXCUSES.minus(exactly(own.liability.excuse_balance)),
                )
                if others := walk.payable(next_node, needed):
                    # What the others paid now narrows the collector's own amounts.
                    won = own.won.within(terms.prize.plus(others.penalties).plus(own.penalty))
                    ante = own.ante.within(antes.minus(others.antes))
                    ante = ante.within(won.minus(own.penalty).minus(own.net))
                    all_antes = others.antes.plus(ante).within(antes)
                    yield _Solution(all_antes, ZERO, own._replace(ante=ante, won=won))

    def _new_walk(self, pots: Interval, every_path: bool) -> tuple[PotTerms, DiagramWalk]:
        self._spend(4)
        terms = terms_for(self._start.rules, self._group.sharers, pots, self._start.rake)
        known: dict[SeatChoice, WaysToPay] = {}

        def ways_of(choice: SeatChoice) -> WaysToPay:
            if choice not in known:
                known[choice] = self._ways_of(choice, terms)
            return known[choice]

        return terms, DiagramWalk(ways_of, self._spend, every_path)

    def _ways_of(self, choice: SeatChoice, terms: PotTerms) -> WaysToPay:
        seat, roles, logged = choice.seat, choice.roles, self._logged
        prize = terms.prize if roles[0].best else ZERO
        owed = terms.penalty if any(role.bourred for role in roles) else ZERO
        # Most seats neither win nor pay a penalty, so their ways are the same for any pot.
        if (key := (choice, prize, owed)) not in self._ways:
            if seat == self._group.collector:
                # What the collector gets on top depends on the others, so `_solutions` fixes it.
                prize = Interval(prize.least, _ANY_SUM.most)
            won, penalty, net, ante = (
                logged.get(AmountName(part, seat)) for part in ("won", "penalties", "net", "antes")
            )
            prize = prize if won is None else prize.within(exactly(won))
            liabilities = self._liabilities_of(choice)
            self._spend(2 * len(liabilities))
            self._ways[key] = _ways_to_pay(liabilities, prize, owed, penalty, net, ante)
        return self._ways[key]

    def _liabilities_of(self, choice: SeatChoice) -> tuple[Liability, ...]:
        if choice not in self._liabilities:
            may_fold = not (choice.deals and self._group.dealer_stayed)
            every = possible_liabilities(self._start, choice)
            self._liabilities[choice] = tuple(it for it in every if it.role.stayed or may_fold)
        return self._liabilities[choice]


class _Solution(NamedTuple):
    """Bounds on the whole table's payments, over some that add up."""

    antes: Interval
    penalties_carried: Interval
    by_collector: SeatPayment | None = None


class DiagramWalk:
    """A memoised depth-first search of the diagram for one payment a seat, with given totals.

    It is the dynamic programme for subset sum, on intervals. At each node it takes one payment off
    the totals that are still needed, and asks the next node for the rest.
    """

    def __init__(
        self,
        ways_of: Callable[[SeatChoice], WaysToPay],
        spend: Callable[[int], None],
        every_path: bool,
    ) -> None:
        """It stops at the first path that adds up, unless it is to find `every_path`."""
        self._ways_of, self._spend, self._every_path = ways_of, spend, every_path
        self._limits: dict[DiagramNode, Totals | None] = {END: Totals.of(ZERO, ZERO, ZERO, ZERO)}
        self._payable: dict[tuple[DiagramNode, Totals], Totals | None] = {}
        self._used: dict[tuple[SeatChoice, SeatPayment], list[Totals]] = defaultdict(list)

    def payable(self, node: DiagramNode, needed: Totals) -> Totals | None:
        """The part of the needed totals that the seats from this node on can pay, if any."""
        # Clipping the need to the seats' limits makes many needs equal, so they share a memo.
        if not (limits := self._limits_from(node)) or (needed := needed.within(limits)).is_empty:
            return None
        if node is END:
            return needed
        if (node, needed) not in self._payable:
            self._payable[node, needed] = self._try_each_branch(node, needed)
        return self._payable[node, needed]

    def payments_used(self) -> Iterable[tuple[SeatChoice, SeatPayment]]:
        """The payments on the paths that added up, each as narrow as the other seats leave it."""
        for (choice, payment), parts in self._used.items():
            paid = _covering_totals(parts)
            assert paid
            yield choice, payment._replace(ante=paid.antes, penalty=paid.penalties)

    def _try_each_branch(self, node: DiagramNode, needed: Totals) -> Totals | None:
        found = []
        for choice, next_node in node.branches:
            for payment, own in self._ways_of(choice).each:
                self._spend(1)
                if rest := self.payable(next_node, needed.minus(own)):
                    if not self._every_path:
                        return needed
                    self._spend(2)
                    self._used[choice, payment].append(own.within(needed.minus(rest)))
                    found.append(own.plus(rest).within(needed))
        return _covering_totals(found)

    def _limits_from(self, node: DiagramNode) -> Totals | None:
        """The least and most that the seats from this node on can pay; `None` if they cannot."""
        if node not in self._limits:
            self._spend(len(node.branches))
            self._limits[node] = _covering_totals(
                [
                    own.plus(rest)
                    for choice, next_node in node.branches
                    if (own := self._ways_of(choice).limits)
                    and (rest := self._limits_from(next_node))
                ]
            )
        return self._limits[node]


class WaysToPay(NamedTuple):
    """The payments that one choice leaves open to a seat, with what each adds to the totals."""

    each: list[tuple[SeatPayment, Totals]]
    limits: Totals | None
    """The least and most that any of them adds; `None` if there are none."""


@lru_cache(maxsize=1024)
def _ways_to_pay(
    liabilities: tuple[Liability, ...],
    won: Interval,
    penalty_owed: Interval,
    logged_penalty: int | None,
    logged_net: int | None,
    logged_ante: int | None,
) -> WaysToPay:
    each = []
    logged = logged_penalty, logged_net, logged_ante
    for it in possible_payments(liabilities, won, penalty_owed, *logged):
        excuses = exactly(it.liability.excuse_balance)
        each.append((it, Totals.of(it.ante, it.penalty, it.ante.plus(it.penalty), excuses)))
    return WaysToPay(each, _covering_totals([totals for _, totals in each]))


class Totals(NamedTuple):
    """An interval for each of the four sums that tie the seats together.

    They are the antes, the penalties, both together, and `Liability.excuse_balance`. For speed,
    they are kept as one tuple of lower bounds and one of upper bounds.
    """

    least: tuple[int, ...]
    most: tuple[int, ...]

    @classmethod
    def of(cls, antes: Interval, penalties: Interval, both: Interval, excuses: Interval) -> Totals:
        return cls(*zip(antes, penalties, both, excuses, strict=True))

    @property
    def antes(self) -> Interval:
        return Interval(self.least[0], self.most[0])

    @property
    def penalties(self) -> Interval:
        return Interval(self.least[1], self.most[1])

    @property
    def is_empty(self) -> bool:
        return any(map(gt, self.least, self.most))

    def plus(self, other: Totals) -> Totals:
        return Totals((*map(add, self.least, other.least),), (*map(add, self.most, other.most),))

    def minus(self, other: Totals) -> Totals:
        return Totals((*map(sub, self.least, other.most),), (*map(sub, self.most, other.least),))

    def within(self, other: Totals) -> Totals:
        return Totals((*map(max, self.least, other.least),), (*map(min, self.most, other.most),))


def _covering_totals(some: list[Totals]) -> Totals | None:
    if len(some) < 2:
        return some[0] if some else None
    leasts, mosts = zip(*some, strict=True)
    return Totals((*map(min, *leasts),), (*map(max, *mosts),))
