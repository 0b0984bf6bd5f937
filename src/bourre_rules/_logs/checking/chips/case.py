"""Endings that pay alike, held to the stated amounts for the pots in a span."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.chips.dues import Due, Opening, dealer_pays_all, possible_dues
from bourre_rules._logs.checking.chips.fit import Fit, fit_from
from bourre_rules._logs.checking.chips.forks import Choice, Fork, merged
from bourre_rules._logs.checking.chips.payments import (
    CARRY_OUT,
    Amount,
    Payment,
    Stated,
    Terms,
    terms,
    winner_collects,
)
from bourre_rules._logs.checking.chips.spans import NO_LIMIT, ZERO, Span, covering, exactly
from bourre_rules._logs.checking.chips.sums import Sums, Totals, Ways, ways_to_pay
from bourre_rules._logs.checking.result.ending import Ending

_ANY_SUM = Span(-100 * NO_LIMIT, 100 * NO_LIMIT)
_NONE_LACKING = Span(_ANY_SUM.least, 0)
_EMPTY = Span(1, 0)


class Group(NamedTuple):
    """Endings in which as many share the most tricks, and the same player collects penalties."""

    sharers: int
    collector: Seat | None
    first_fork: Fork
    """The collector's, if there is one."""
    most_bourres: int
    dealer_stayed: bool
    """Whether that narrows down who dealt."""


@lru_cache(maxsize=128)
def groups(
    rules: Rules, players: int, dealer_known: bool, endings: tuple[Ending, ...]
) -> tuple[Group, ...]:
    collects = {n: winner_collects(rules, n) for n in {len(ending.best) for ending in endings}}
    alike = defaultdict(list)
    for ending in endings:
        sharers = len(ending.best)
        alike[sharers, ending.winner if collects[sharers] else None].append(ending)
    last, anyone_dealt = players - 1, dealer_pays_all(rules) and not dealer_known
    dealers = frozenset(range(players) if anyone_dealt else [last])
    return tuple(
        Group(
            sharers,
            collector,
            merged(some, sorted(range(players), key=lambda seat: seat != collector), dealers),
            max(len(ending.bourred | ending.perhaps_bourred) for ending in some),
            anyone_dealt
            and all(it.stayed and fold_fault(rules, last, players, None, it.stayed) for it in some),
        )
        for (sharers, collector), some in alike.items()
    )


class Case:
    def __init__(
        self, opening: Opening, group: Group, stated: Stated, spend: Callable[[int], None]
    ) -> None:
        self._opening, self._group, self._stated, self._spend = opening, group, stated, spend
        self._dues: dict[Choice, tuple[Due, ...]] = {}
        self._ways: dict[tuple[Choice, Span, Span], Ways] = {}
        splits = group.sharers and stakes.winnings(opening.rules, NO_LIMIT, group.sharers)
        self.step = group.sharers if splits else 1
        """A split pot leaves odd chips, so a span holds only the pots that are this far apart."""

    def narrowed(self, pots: Span) -> Span:
        """The span without some of the pots that do not fit. If it is left one pot, that fits."""
        if pots.is_empty:
            return pots
        offered, sums = self._sums(pots, every=False)
        if not (antes := [reached.antes for reached, _ in self._paths(pots, offered, sums)]):
            return _EMPTY
        least, most = self._opening.carry.plus(covering(antes)).within(pots)
        left = Span(least + (pots.least - least) % self.step, most - (most - pots.most) % self.step)
        return self.narrowed(left) if left.exact is not None and left != pots else left

    def fit(self, pots: Span) -> Fit:
        """Some pot in the span must fit."""
        offered, sums = self._sums(pots, every=True)
        paths = list(self._paths(pots, offered, sums))
        ways = defaultdict(list)
        for choice, payment in sums.used():
            ways[choice.seat].append(payment)
        if self._group.collector is not None:
            ways[self._group.collector] = [payment for _, payment in paths if payment]
        self._spend(4 * sum(map(len, ways.values())))
        antes = covering(reached.antes for reached, _ in paths)
        carry_out = offered.left.plus(covering(reached.penalties for reached, _ in paths))
        if CARRY_OUT in self._stated:
            carry_out = exactly(self._stated[CARRY_OUT])
        carry_in = pots.minus(antes).within(self._opening.carry)
        by_seat = [ways[seat] for seat in range(self._opening.players)]
        rules, sharers = self._opening.rules, self._group.sharers
        return fit_from(rules, sharers, offered, by_seat, pots, carry_in, carry_out)

    def landmarks(self) -> set[int]:
        """Pots near which the answer is likely. Cutting there saves halving a huge span."""
        rules, players, step = self._opening.rules, self._opening.players, self.step
        slack = sum(stakes.antes(rules, players, (), range(players))) + step
        near = {abs(amount) * times for amount in self._stated.values() for times in (1, step)}
        # These amounts may be a pot and some penalties, each as large as the pot.
        with_penalties = [n for amount, n in self._stated.items() if amount == CARRY_OUT]
        if (collector := self._group.collector) is not None:
            with_penalties += [n for amount, n in self._stated.items() if amount.seat == collector]
        payers = range(2, self._group.most_bourres + 2)
        near.update(amount // count for amount in with_penalties for count in payers)
        return {pot + off for pot in near for off in (-slack, slack * step)}

    def _sums(self, pots: Span, every: bool) -> tuple[Terms, Sums]:
        self._spend(4)
        offered = terms(self._opening.rules, self._group.sharers, pots)
        known: dict[Choice, Ways] = {}

        def ways(choice: Choice) -> Ways:
            if choice not in known:
                known[choice] = self._ways_of(choice, offered)
            return known[choice]

        return offered, Sums(ways, self._spend, every)

    def _ways_of(self, choice: Choice, offered: Terms) -> Ways:
        seat, roles, stated = choice.seat, choice.roles, self._stated
        prize = offered.prize if roles[0].best else ZERO
        owed = offered.penalty if any(role.bourred for role in roles) else ZERO
        # Most seats neither win nor pay a penalty, so their ways are the same for any pot.
        if (key := (choice, prize, owed)) not in self._ways:
            if seat == self._group.collector:
                prize = Span(prize.least, _ANY_SUM.most)
            won, fined, net = (stated.get(Amount(it, seat)) for it in ("won", "penalties", "net"))
            prize = prize if won is None else prize.within(exactly(won))
            dues = self._dues_of(choice)
            self._spend(2 * len(dues))
            self._ways[key] = ways_to_pay(dues, prize, owed, fined, net)
        return self._ways[key]

    def _dues_of(self, choice: Choice) -> tuple[Due, ...]:
        if choice not in self._dues:
            may_fold = not (choice.deals and self._group.dealer_stayed)
            dues = possible_dues(self._opening, choice)
            self._dues[choice] = tuple(due for due in dues if due.role.stayed or may_fold)
        return self._dues[choice]

    def _paths(
        self, pots: Span, offered: Terms, sums: Sums
    ) -> Iterator[tuple[Totals, Payment | None]]:
        """What the antes and the penalties left over come to, with the collector's payment."""
        antes, penalties, fork = pots.minus(self._opening.carry), _ANY_SUM, self._group.first_fork
        if CARRY_OUT in self._stated:
            penalties = exactly(self._stated[CARRY_OUT]).minus(offered.left)
        if self._group.collector is None:
            if reached := sums.reach(fork, Totals.of(antes, penalties, _ANY_SUM, _NONE_LACKING)):
                yield reached, None
            return
        for choice, after in fork.branches if penalties.has(0) else ():
            for way, _ in self._ways_of(choice, offered).each:
                self._spend(2)
                # A short stack leaves the winner's ante open. The net then ties it to what the
                # winner collects, and so it fixes the others' antes and penalties together.
                gained = way.net.minus(offered.prize)
                needed = Totals.of(
                    antes.minus(way.ante),
                    way.won.minus(offered.prize).minus(way.penalty).within(gained.plus(way.ante)),
                    antes.plus(gained),
                    _NONE_LACKING.minus(exactly(way.due.excuses)),
                )
                if others := sums.reach(after, needed):
                    won = way.won.within(offered.prize.plus(others.penalties).plus(way.penalty))
                    ante = way.ante.within(antes.minus(others.antes))
                    ante = ante.within(won.minus(way.penalty).minus(way.net))
                    staked = others.antes.plus(ante).within(antes)
                    yield Totals.of(staked, ZERO, ZERO, ZERO), way._replace(ante=ante, won=won)
