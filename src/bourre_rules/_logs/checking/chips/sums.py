"""Whether the seats' payments can add up, for the pots in a span.

Once the pot is fixed, each seat pays in one of a few ways, and only two sums tie the seats
together: the antes make up the pot, and the penalties make up what is carried out.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.chips.dues import Dues, Opening
from bourre_rules._logs.checking.chips.fit import Fit
from bourre_rules._logs.checking.chips.payments import (
    CARRY_OUT,
    Payment,
    Stated,
    Terms,
    collector,
    payments,
    terms,
)
from bourre_rules._logs.checking.chips.spans import NO_LIMIT, Span, covering, exactly, total
from bourre_rules._logs.checking.result.ending import Ending

STEPS_A_SEAT = 20
"""The work of looking at one seat, where adding to one sum is one step."""
_Sum = tuple[int, int, int, int, int]
"""The least and most antes, the least and most penalties, and the excuses used."""


class _Sums(NamedTuple):
    offered: Terms
    ways: Sequence[Sequence[Payment]]
    antes: Span
    penalties: Span
    """Less what a player collects of them."""


class Case:
    """One ending and one set of dues, held to the stated amounts."""

    def __init__(
        self,
        opening: Opening,
        ending: Ending,
        dues: Dues,
        stated: Stated,
        spend: Callable[[int], None],
    ) -> None:
        self._opening, self._ending, self._dues, self._stated = opening, ending, dues, stated
        self._spend = spend
        self._collector = collector(opening.rules, opening.players, ending)

    def may_fit(self, pots: Span) -> bool:
        return self._sums(pots) is not None

    def landmarks(self, step: int) -> set[int]:
        """Pots near which the answer is likely. Cutting there saves halving a huge span."""
        slack = sum(max(due.ante for due in seat) for seat in self._dues.seats) + step
        near = {abs(amount) * times for amount in self._stated.values() for times in (1, step)}
        # These amounts may be a pot and some penalties, each as large as the pot.
        with_penalties = [n for amount, n in self._stated.items() if amount == CARRY_OUT]
        if self._collector is not None:
            with_penalties += [n for a, n in self._stated.items() if a.seat == self._collector]
        payers = range(2, len(self._ending.bourred | self._ending.perhaps_bourred) + 2)
        near.update(amount // count for amount in with_penalties for count in payers)
        return {pot + off for pot in near for off in (-slack, slack * step)}

    def _sums(self, pots: Span) -> _Sums | None:
        """What the antes and penalties can come to; `None` if no pot in the span fits."""
        opening, stated = self._opening, self._stated
        offered = terms(opening.rules, opening.players, self._ending, pots)
        ways = []
        for seat, dues in enumerate(self._dues.seats):
            self._spend(STEPS_A_SEAT * len(dues))
            ways.append(payments(seat, dues, offered, seat == self._collector, stated))
            if not ways[-1]:
                return None
        sums = {(0, 0, 0, 0, 0)}
        for seat, choices in enumerate(ways):
            self._spend(len(sums) * len(choices))
            if seat == self._collector:
                continue
            parts = {(*way.ante, *way.penalty, way.due.excuses) for way in choices}
            sums = {
                (a + v, b + w, c + x, d + y, e + z)
                for a, b, c, d, e in sums
                for v, w, x, y, z in parts
            }
        if (winner := self._collector) is not None:
            sums = set(_collected(sums, ways[winner], offered.prizes[winner]))
        antes, penalties = pots.minus(opening.carry), Span(0, NO_LIMIT * opening.players)
        if CARRY_OUT in stated:
            penalties = penalties.within(exactly(stated[CARRY_OUT]).minus(offered.left))
        good = [
            (a, b, c, d)
            for a, b, c, d, excuses in sums
            if excuses <= self._dues.excuses
            and max(a, antes.least) <= min(b, antes.most)
            and max(c, penalties.least) <= min(d, penalties.most)
        ]
        if not good:
            return None
        antes = antes.within(covering(Span(a, b) for a, b, _, _ in good))
        penalties = penalties.within(covering(Span(c, d) for _, _, c, d in good))
        return _Sums(offered, ways, antes, penalties)

    def _fined(self, seat: int, way: Payment, offered: Terms) -> Span:
        if seat != self._collector:
            return way.penalty
        return way.penalty.minus(way.won.minus(offered.prizes[seat]))

    def fit(self, pots: Span) -> Fit:
        sums = self._sums(pots)
        assert sums
        self._spend(4 * STEPS_A_SEAT * self._opening.players)
        offered, ways = sums.offered, sums.ways
        antes = _shares([[way.ante for way in seat] for seat in ways], sums.antes)
        ways = [
            [way for way in seat if not way.ante.within(ante).is_empty]
            for seat, ante in zip(ways, antes, strict=True)
        ]
        fined = [[self._fined(s, way, offered) for way in seat] for s, seat in enumerate(ways)]
        penalties = _shares(fined, sums.penalties)
        won = [covering(way.won for way in seat) for seat in ways]
        if (seat := self._collector) is not None:
            won[seat] = won[seat].within(offered.prizes[seat].minus(penalties[seat]))
            penalties[seat] = covering(way.penalty for way in ways[seat])
        net = [
            covering(way.net for way in ways[seat]).within(won[seat].minus(ante).minus(penalty))
            for seat, (ante, penalty) in enumerate(zip(antes, penalties, strict=True))
        ]
        carry_out = offered.left.plus(sums.penalties)
        if CARRY_OUT in self._stated:
            carry_out = exactly(self._stated[CARRY_OUT])
        carry_in = pots.minus(sums.antes).within(self._opening.carry)
        stacks = [
            covering(way.stack_left(offered) for way in ways[seat])
            .plus(won[seat])
            .within(covering(way.due.stack for way in ways[seat]).plus(net[seat]))
            for seat in range(len(ways))
        ]
        excused = self._excused_next(pots, offered.penalty, ways, penalties)
        return Fit(pots, carry_in, carry_out, antes, penalties, won, net, stacks, *excused)

    def _excused_next(
        self, pots: Span, penalty: Span, ways: Sequence[Sequence[Payment]], paid: list[Span]
    ) -> tuple[frozenset[int], frozenset[int]]:
        """Who is excused at the worst, and who at the best."""
        rules, ending = self._opening.rules, self._ending
        most_short = [
            0
            if all(way.due.stack.least >= way.due.ante + penalty.most for way in seat)
            else penalty.most - fined.least
            for seat, fined in zip(ways, paid, strict=True)
        ]
        least_short = [max(penalty.least - fined.most, 0) for fined in paid]
        anyone = Outcome(list(ending.best), list(ending.bourred | ending.perhaps_bourred))
        worst = stakes.excused_next(rules, ending.outcome, Payout(pots.most, [], [], most_short, 0))
        best = stakes.excused_next(rules, anyone, Payout(pots.least, [], [], least_short, 0))
        return frozenset(worst), frozenset(best)


def _collected(sums: set[_Sum], ways: Sequence[Payment], prize: Span) -> Iterator[_Sum]:
    """The other seats' sums with the winner's added, who leaves none of the penalties."""
    for (a, b, c, d, excuses), way in product(sums, ways):
        won = prize.plus(Span(c, d)).plus(way.penalty).within(way.won)
        # A short stack leaves the winner's ante open, and then the net ties it to the penalties.
        ante = way.ante.within(won.minus(way.penalty).minus(way.net))
        if not (won.is_empty or ante.is_empty):
            yield a + ante.least, b + ante.most, 0, 0, excuses + way.due.excuses


def _shares(choices: list[list[Span]], whole: Span) -> list[Span]:
    """Each seat's part of a sum, leaving out the choices that the other seats cannot make up."""
    spans = list(map(covering, choices))
    least, most = total(spans)
    shares = []
    for own, span in zip(choices, spans, strict=True):
        room = whole.minus(Span(least - span.least, most - span.most))
        shares.append(covering(part for one in own if not (part := one.within(room)).is_empty))
    return shares
