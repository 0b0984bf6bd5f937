"""Whether the seats' payments can add up.

Once the pot is fixed, each seat pays in one of a few ways, and only a few sums tie the seats
together: the antes make up the pot, and the penalties make up what is carried out or collected.

Endings that pay alike, held to the stated amounts for the pots in a span.

The search for a start that gives the stated amounts.

It is over the pot alone: it halves a span of pots, and drops any half in which nothing adds up.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import add, gt, sub
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._logs.checking.chips.bounds import AmountBounds, bounds_from
from bourre_rules._logs.checking.chips.diagram import END, DiagramNode, EndingGroup, groups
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
    payments,
    possible_liabilities,
    terms_for,
)
from bourre_rules._logs.checking.endings import Ending
from bourre_rules._logs.checking.intervals import NO_LIMIT, ZERO, Interval, covering, exactly


class Totals(NamedTuple):
    """An interval for each sum: antes, penalties, both together, and `Liability.excuses`.

    For speed, they are kept as a tuple of their leasts and one of their mosts.
    """

    least: tuple[int, ...]
    most: tuple[int, ...]

    @classmethod
    def of(
        cls, antes: Interval, penalties: Interval, both: Interval, excuses: Interval
    ) -> "Totals":
        return cls(*zip(antes, penalties, both, excuses, strict=True))

    @property
    def antes(self) -> Interval:
        return Interval(self.least[0], self.most[0])

    @property
    def penalties(self) -> Interval:
        return Interval(self.least[1], self.most[1])

    def plus(self, other: "Totals") -> "Totals":
        return Totals((*map(add, self.least, other.least),), (*map(add, self.most, other.most),))

    def minus(self, other: "Totals") -> "Totals":
        return Totals((*map(sub, self.least, other.most),), (*map(sub, self.most, other.least),))

    def within(self, other: "Totals") -> "Totals":
        return Totals((*map(max, self.least, other.least),), (*map(min, self.most, other.most),))

    @property
    def is_empty(self) -> bool:
        return any(map(gt, self.least, self.most))


def _covering(some: list[Totals]) -> Totals | None:
    if len(some) < 2:
        return some[0] if some else None
    leasts, mosts = zip(*some, strict=True)
    return Totals((*map(min, *leasts),), (*map(max, *mosts),))


class Ways(NamedTuple):
    """The ways to pay that one choice leaves a seat."""

    each: list[tuple[SeatPayment, Totals]]
    bounds: Totals | None


def _ways_to_pay(
    dues: tuple[Liability, ...],
    won: Interval,
    owed: Interval,
    stated_penalty: int | None,
    stated_net: int | None,
) -> Ways:
    each = [
        (it, Totals.of(it.ante, it.penalty, it.ante.plus(it.penalty), exactly(it.due.excuses)))
        for it in payments(dues, won, owed, stated_penalty, stated_net)
    ]
    return Ways(each, _covering([totals for _, totals in each]))


ways_to_pay = lru_cache(maxsize=1024)(_ways_to_pay)


class Sums:
    """Walks the forks, taking each seat's payment off what is still needed."""

    def __init__(
        self, ways: Callable[[SeatChoice], Ways], spend: Callable[[int], None], every: bool
    ) -> None:
        """It stops at the first path that adds up, unless it is to find `every` one."""
        self._ways, self._spend, self._every = ways, spend, every
        self._bounds: dict[DiagramNode, Totals | None] = {END: Totals.of(ZERO, ZERO, ZERO, ZERO)}
        self._reached: dict[tuple[DiagramNode, Totals], Totals | None] = {}
        self._used: dict[tuple[SeatChoice, SeatPayment], list[Totals]] = defaultdict(list)

    def bounds(self, fork: DiagramNode) -> Totals | None:
        """The least and most that the seats from this fork on can pay; `None` if they cannot."""
        if fork not in self._bounds:
            self._spend(len(fork.branches))
            self._bounds[fork] = _covering(
                [
                    own.plus(rest)
                    for choice, after in fork.branches
                    if (own := self._ways(choice).bounds) and (rest := self.bounds(after))
                ]
            )
        return self._bounds[fork]

    def reach(self, fork: DiagramNode, needed: Totals) -> Totals | None:
        """Bounds on the needed totals that the seats from this fork on can pay; `None` if none."""
        # Cutting a need down to what can be paid makes many needs equal, so they share an answer.
        if not (bounds := self.bounds(fork)) or (needed := needed.within(bounds)).is_empty:
            return None
        if fork is END:
            return needed
        if (fork, needed) not in self._reached:
            self._reached[fork, needed] = self._by_each_branch(fork, needed)
        return self._reached[fork, needed]

    def _by_each_branch(self, fork: DiagramNode, needed: Totals) -> Totals | None:
        reached = []
        for choice, after in fork.branches:
            for payment, own in self._ways(choice).each:
                self._spend(1)
                if rest := self.reach(after, needed.minus(own)):
                    if not self._every:
                        return needed
                    self._spend(2)
                    self._used[choice, payment].append(own.within(needed.minus(rest)))
                    reached.append(own.plus(rest).within(needed))
        return _covering(reached)

    def used(self) -> Iterable[tuple[SeatChoice, SeatPayment]]:
        """The payments on the paths that add up, each as narrow as the other seats leave it."""
        for (choice, payment), parts in self._used.items():
            paid = _covering(parts)
            assert paid
            yield choice, payment._replace(ante=paid.antes, penalty=paid.penalties)


_ANY_SUM = Interval(-100 * NO_LIMIT, 100 * NO_LIMIT)
_NONE_LACKING = Interval(_ANY_SUM.least, 0)
"""For the sum of `Liability.excuses`: no more excuses are needed than the dealer allows for."""
_EMPTY = Interval(1, 0)


class _Path(NamedTuple):
    """Bounds on some payments that add up."""

    antes: Interval
    penalties_carried: Interval
    by_collector: SeatPayment | None = None


class PotTest:
    """One group of endings, with one start and one set of stated amounts."""

    def __init__(
        self,
        opening: StartBounds,
        group: EndingGroup,
        stated: LoggedAmounts,
        spend: Callable[[int], None],
    ) -> None:
        """`spend` is told of the work done, in steps that each take about as long."""
        self._opening, self._group, self._stated, self._spend = opening, group, stated, spend
        self._dues: dict[SeatChoice, tuple[Liability, ...]] = {}
        self._ways: dict[tuple[SeatChoice, Interval, Interval], Ways] = {}
        splits = group.sharers and stakes.winnings(opening.rules, NO_LIMIT, group.sharers)
        self.step = group.sharers if splits else 1
        """A split pot leaves odd chips, so a span holds only the pots that are this far apart."""

    def narrowed(self, pots: Interval) -> Interval:
        """The span, less some pots that do not fit. If just one pot is left, it surely fits."""
        if pots.is_empty:
            return pots
        terms, sums = self._sums(pots, every=False)
        if not (antes := [path.antes for path in self._paths(pots, terms, sums)]):
            return _EMPTY
        least, most = self._opening.carry.plus(covering(antes)).within(pots)
        left = Interval(
            least + (pots.least - least) % self.step, most - (most - pots.most) % self.step
        )
        # Only a single pot is judged exactly, so the last one left is tried by itself.
        return self.narrowed(left) if left.exact is not None and left != pots else left

    def bounds(self, pots: Interval) -> AmountBounds:
        """The bounds on every amount. Some pot in the span must fit."""
        terms, sums = self._sums(pots, every=True)
        paths = list(self._paths(pots, terms, sums))
        ways = defaultdict(list)
        for choice, payment in sums.used():
            ways[choice.seat].append(payment)
        if self._group.collector is not None:
            ways[self._group.collector] = [path.by_collector for path in paths if path.by_collector]
        self._spend(4 * sum(map(len, ways.values())))
        antes = covering(path.antes for path in paths)
        carry_out = terms.unclaimed.plus(covering(path.penalties_carried for path in paths))
        if CARRY_OUT in self._stated:
            carry_out = exactly(self._stated[CARRY_OUT])
        carry_in = pots.minus(antes).within(self._opening.carry)
        by_seat = [ways[seat] for seat in range(self._opening.players)]
        rules, sharers = self._opening.rules, self._group.sharers
        return bounds_from(rules, sharers, terms, by_seat, pots, carry_in, carry_out)

    def landmarks(self) -> set[int]:
        """Pots near which the answer is likely. Cutting there saves halving a huge span."""
        rules, players, step = self._opening.rules, self._opening.players, self.step
        # A stated amount is often a pot or a share of one, give or take the antes and odd chips.
        slack = sum(stakes.antes(rules, players, (), range(players))) + step
        near = {abs(amount) * times for amount in self._stated.values() for times in (1, step)}
        # These amounts may be a pot and some penalties, each as large as the pot.
        if (collector := self._group.collector) is None:
            with_penalties = [n for amount, n in self._stated.items() if amount == CARRY_OUT]
        else:
            with_penalties = [n for amount, n in self._stated.items() if amount.seat == collector]
        payers = range(2, self._group.most_bourres + 2)
        near.update(amount // count for amount in with_penalties for count in payers)
        return {pot + off for pot in near for off in (-slack, slack * step)}

    def _sums(self, pots: Interval, every: bool) -> tuple[PotTerms, Sums]:
        self._spend(4)
        terms = terms_for(self._opening.rules, self._group.sharers, pots)
        known: dict[SeatChoice, Ways] = {}

        def ways(choice: SeatChoice) -> Ways:
            if choice not in known:
                known[choice] = self._ways_of(choice, terms)
            return known[choice]

        return terms, Sums(ways, self._spend, every)

    def _ways_of(self, choice: SeatChoice, terms: PotTerms) -> Ways:
        seat, roles, stated = choice.seat, choice.roles, self._stated
        prize = terms.prize if roles[0].best else ZERO
        owed = terms.penalty if any(role.bourred for role in roles) else ZERO
        # Most seats neither win nor pay a penalty, so their ways are the same for any pot.
        if (key := (choice, prize, owed)) not in self._ways:
            if seat == self._group.collector:
                # What the collector gets on top depends on the others, so `_paths` settles that.
                prize = Interval(prize.least, _ANY_SUM.most)
            won, penalty, net = (
                stated.get(AmountName(it, seat)) for it in ("won", "penalties", "net")
            )
            prize = prize if won is None else prize.within(exactly(won))
            dues = self._dues_of(choice)
            self._spend(2 * len(dues))
            self._ways[key] = ways_to_pay(dues, prize, owed, penalty, net)
        return self._ways[key]

    def _dues_of(self, choice: SeatChoice) -> tuple[Liability, ...]:
        if choice not in self._dues:
            may_fold = not (choice.deals and self._group.dealer_stayed)
            dues = possible_liabilities(self._opening, choice)
            self._dues[choice] = tuple(due for due in dues if due.role.stayed or may_fold)
        return self._dues[choice]

    def _paths(self, pots: Interval, terms: PotTerms, sums: Sums) -> Iterator[_Path]:
        """One for each way in which a collector can have paid, or else one for all the payments."""
        antes, penalties, fork = pots.minus(self._opening.carry), _ANY_SUM, self._group.first_fork
        if CARRY_OUT in self._stated:
            penalties = exactly(self._stated[CARRY_OUT]).minus(terms.unclaimed)
        if self._group.collector is None:
            if reached := sums.reach(fork, Totals.of(antes, penalties, _ANY_SUM, _NONE_LACKING)):
                yield _Path(reached.antes, reached.penalties)
            return
        # A collector leaves no penalty to be carried out.
        for choice, after in fork.branches if penalties.has(0) else ():
            for way, _ in self._ways_of(choice, terms).each:
                self._spend(2)
                # Beyond the prize, the collector gains the others' penalties less one ante. So even
                # where a short stack leaves that ante open, all the antes plus this gain come to
                # the others' antes and penalties together.
                gained = way.net.minus(terms.prize)
                needed = Totals.of(
                    antes.minus(way.ante),
                    way.won.minus(terms.prize).minus(way.penalty).within(gained.plus(way.ante)),
                    antes.plus(gained),
                    _NONE_LACKING.minus(exactly(way.due.excuses)),
                )
                if others := sums.reach(after, needed):
                    won = way.won.within(terms.prize.plus(others.penalties).plus(way.penalty))
                    ante = way.ante.within(antes.minus(others.antes))
                    ante = ante.within(won.minus(way.penalty).minus(way.net))
                    staked = others.antes.plus(ante).within(antes)
                    yield _Path(staked, ZERO, way._replace(ante=ante, won=won))


VERDICT_STEPS = 60_000
"""The work allowed for judging a hand's amounts. With `STEPS`, it keeps a hand under a second."""
STEPS = 12_000
"""The work allowed for any other question, such as what the hand leaves for the next."""


class OutOfSteps(Exception):
    """The search ran out of steps, and so proves nothing."""


class AmountSearch:
    """Answers questions about one hand, in bounded time. Any of them may raise `OutOfSteps`."""

    def __init__(self, for_verdict: bool = False) -> None:
        self._steps = VERDICT_STEPS if for_verdict else STEPS
        self._last_pot: int | None = None

    def is_possible(
        self, opening: StartBounds, endings: Sequence[Ending], stated: LoggedAmounts
    ) -> bool:
        for case, pots in self._cases(opening, endings, stated):
            # The questions about one hand differ little, so the last answer is often right again.
            last = self._last_pot
            if last is not None and pots.has(last) and not case.narrowed(exactly(last)).is_empty:
                return True
            if (pot := _first_pot(case, pots)) is not None:
                self._last_pot = pot
                return True
        return False

    def bounds(
        self, opening: StartBounds, endings: Sequence[Ending], stated: LoggedAmounts
    ) -> AmountBounds | None:
        """Bounds that hold for every start that fits; `None` if none does."""
        whole = None
        for case, pots in self._cases(opening, endings, stated):
            if (least := _first_pot(case, pots)) is not None:
                most = _first_pot(case, Interval(least + case.step, pots.most), downward=True)
                fit = case.bounds(Interval(least, least if most is None else most))
                whole = whole.joined(fit) if whole else fit
        return whole

    def _spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise OutOfSteps

    def _cases(
        self, opening: StartBounds, endings: Sequence[Ending], stated: LoggedAmounts
    ) -> Iterator[tuple[PotTest, Interval]]:
        """Each case, with each span of its pots that leave the same odd chips."""
        least, most = opening.pots.within(exactly(stated[POT])) if POT in stated else opening.pots
        for group in groups(opening.rules, opening.players, opening.dealer_known, tuple(endings)):
            case = PotTest(opening, group, stated, self._spend)
            for first in range(least, least + case.step):
                yield case, Interval(first, most - (most - first) % case.step)


def _first_pot(case: PotTest, pots: Interval, downward: bool = False) -> int | None:
    """The least pot that fits, or the greatest."""
    if (pots := case.narrowed(pots)).is_empty:
        return None
    end = pots.most if downward else pots.least
    if pots.exact is not None or not case.narrowed(exactly(end)).is_empty:
        return end
    landmarks, waiting = case.landmarks(), [pots]
    while waiting:
        least, most = waiting.pop()
        if least == most:  # Whatever waits has been narrowed, so a single pot fits.
            return least
        inside = sorted(pot for pot in landmarks if least <= pot < most)
        # A span may be endless, so without a landmark the cut creeps up from its foot.
        cut = inside[len(inside) // 2] if inside else min((least + most) // 2, 4 * least + 16)
        cut -= (cut - least) % case.step
        halves = [Interval(least, cut), Interval(cut + case.step, most)]
        narrowed = map(case.narrowed, halves if downward else halves[::-1])
        waiting += [half for half in narrowed if not half.is_empty]
    return None
