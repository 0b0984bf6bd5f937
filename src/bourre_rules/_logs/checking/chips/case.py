"""Endings that pay alike, held to the stated amounts for the pots in a span."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._logs.checking.chips.dues import Due, Opening, possible_dues
from bourre_rules._logs.checking.chips.fit import Fit, fit_from
from bourre_rules._logs.checking.chips.forks import Choice
from bourre_rules._logs.checking.chips.groups import Group
from bourre_rules._logs.checking.chips.payments import (
    CARRY_OUT,
    Amount,
    Payment,
    Stated,
    Terms,
    terms_for,
)
from bourre_rules._logs.checking.chips.spans import NO_LIMIT, ZERO, Span, covering, exactly
from bourre_rules._logs.checking.chips.sums import Sums, Totals, Ways, ways_to_pay

_ANY_SUM = Span(-100 * NO_LIMIT, 100 * NO_LIMIT)
_NONE_LACKING = Span(_ANY_SUM.least, 0)
"""For the sum of `Due.excuses`: the players need no more excuses than the dealer allows for."""
_EMPTY = Span(1, 0)


class _Path(NamedTuple):
    """Bounds on some payments that add up."""

    antes: Span
    penalties_carried: Span
    by_collector: Payment | None = None


class Case:
    """One group of endings, with one start and one set of stated amounts."""

    def __init__(
        self, opening: Opening, group: Group, stated: Stated, spend: Callable[[int], None]
    ) -> None:
        """`spend` is told of the work done, in steps that each take about as long."""
        self._opening, self._group, self._stated, self._spend = opening, group, stated, spend
        self._dues: dict[Choice, tuple[Due, ...]] = {}
        self._ways: dict[tuple[Choice, Span, Span], Ways] = {}
        splits = group.sharers and stakes.winnings(opening.rules, NO_LIMIT, group.sharers)
        self.step = group.sharers if splits else 1
        """A split pot leaves odd chips, so a span holds only the pots that are this far apart."""

    def narrowed(self, pots: Span) -> Span:
        """The span, less some pots that do not fit. If just one pot is left, it surely fits."""
        if pots.is_empty:
            return pots
        terms, sums = self._sums(pots, every=False)
        if not (antes := [path.antes for path in self._paths(pots, terms, sums)]):
            return _EMPTY
        least, most = self._opening.carry.plus(covering(antes)).within(pots)
        left = Span(least + (pots.least - least) % self.step, most - (most - pots.most) % self.step)
        # Only a single pot is judged exactly, so the last one left is tried by itself.
        return self.narrowed(left) if left.exact is not None and left != pots else left

    def fit(self, pots: Span) -> Fit:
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
        return fit_from(rules, sharers, terms, by_seat, pots, carry_in, carry_out)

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

    def _sums(self, pots: Span, every: bool) -> tuple[Terms, Sums]:
        self._spend(4)
        terms = terms_for(self._opening.rules, self._group.sharers, pots)
        known: dict[Choice, Ways] = {}

        def ways(choice: Choice) -> Ways:
            if choice not in known:
                known[choice] = self._ways_of(choice, terms)
            return known[choice]

        return terms, Sums(ways, self._spend, every)

    def _ways_of(self, choice: Choice, terms: Terms) -> Ways:
        seat, roles, stated = choice.seat, choice.roles, self._stated
        prize = terms.prize if roles[0].best else ZERO
        owed = terms.penalty if any(role.bourred for role in roles) else ZERO
        # Most seats neither win nor pay a penalty, so their ways are the same for any pot.
        if (key := (choice, prize, owed)) not in self._ways:
            if seat == self._group.collector:
                # What the collector gets on top depends on the others, so `_paths` settles that.
                prize = Span(prize.least, _ANY_SUM.most)
            won, penalty, net = (stated.get(Amount(it, seat)) for it in ("won", "penalties", "net"))
            prize = prize if won is None else prize.within(exactly(won))
            dues = self._dues_of(choice)
            self._spend(2 * len(dues))
            self._ways[key] = ways_to_pay(dues, prize, owed, penalty, net)
        return self._ways[key]

    def _dues_of(self, choice: Choice) -> tuple[Due, ...]:
        if choice not in self._dues:
            may_fold = not (choice.deals and self._group.dealer_stayed)
            dues = possible_dues(self._opening, choice)
            self._dues[choice] = tuple(due for due in dues if due.role.stayed or may_fold)
        return self._dues[choice]

    def _paths(self, pots: Span, terms: Terms, sums: Sums) -> Iterator[_Path]:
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
