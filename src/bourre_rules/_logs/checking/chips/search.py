"""The search for a start that gives the stated amounts.

It is over the pot alone: it halves a span of pots, and drops any half in which nothing adds up.
"""

from collections.abc import Iterator, Sequence

from bourre_rules._game import stakes
from bourre_rules._logs.checking.chips.dues import Opening, possible_dues
from bourre_rules._logs.checking.chips.fit import Fit
from bourre_rules._logs.checking.chips.payments import POT, Stated
from bourre_rules._logs.checking.chips.spans import NO_LIMIT, Span, covering, exactly, total
from bourre_rules._logs.checking.chips.sums import STEPS_A_SEAT, Case
from bourre_rules._logs.checking.result.ending import Ending

VERDICT_STEPS = 300_000
"""The work allowed for judging a hand's amounts. With `STEPS`, it keeps a hand under a second."""
STEPS = 50_000
"""The work allowed for any other question, such as what the hand leaves for the next."""


class TooHard(Exception):
    """The search ran out of steps, and so proves nothing."""


class Search:
    """Answers questions about one hand, in bounded time. Any of them may raise `TooHard`."""

    def __init__(self, for_verdict: bool = False) -> None:
        self._steps = VERDICT_STEPS if for_verdict else STEPS
        self._last_pot = -1

    def fits(self, opening: Opening, endings: Sequence[Ending], stated: Stated) -> bool:
        for case, pots, step in self._cases(opening, endings, stated):
            # The questions about one hand differ little, so the last answer is often right again.
            if pots.has(self._last_pot) and case.may_fit(exactly(self._last_pot)):
                return True
            if (pot := _first(case, pots, step)) is not None:
                self._last_pot = pot
                return True
        return False

    def fit(self, opening: Opening, endings: Sequence[Ending], stated: Stated) -> Fit | None:
        whole = None
        for case, pots, step in self._cases(opening, endings, stated):
            if (least := _first(case, pots, step)) is not None:
                most = _first(case, Span(least + step, pots.most), step, downward=True)
                fit = case.fit(Span(least, least if most is None else most))
                whole = whole.joined(fit) if whole else fit
        return whole

    def _spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise TooHard

    def _cases(
        self, opening: Opening, endings: Sequence[Ending], stated: Stated
    ) -> Iterator[tuple[Case, Span, int]]:
        """Each case, with its pots and the step between them."""
        allowed = opening.pots.within(exactly(stated[POT])) if POT in stated else opening.pots
        for ending in endings:
            # A split pot leaves odd chips, so each remainder is searched by itself.
            sharers = len(ending.best)
            step = sharers if sharers and stakes.winnings(opening.rules, NO_LIMIT, sharers) else 1
            for dues in possible_dues(opening, ending):
                self._spend(STEPS_A_SEAT * opening.players)
                antes = total(
                    covering(Span(*stakes.payments([due.ante] * 2, due.stack)) for due in seat)
                    for seat in dues.seats
                )
                least, most = opening.carry.plus(antes).within(allowed)
                case = Case(opening, ending, dues, stated, self._spend)
                for first in range(least, min(least + step, most + 1)):
                    yield case, Span(first, most - (most - first) % step), step


def _first(case: Case, pots: Span, step: int, downward: bool = False) -> int | None:
    """The least pot that fits, or the greatest."""
    if pots.is_empty or not case.may_fit(pots):
        return None
    end = pots.most if downward else pots.least
    if pots.exact is not None or case.may_fit(exactly(end)):
        return end
    landmarks = case.landmarks(step)
    waiting = [pots]
    while waiting:
        least, most = waiting.pop()
        if least == most:
            return least
        inside = sorted(pot for pot in landmarks if least <= pot < most)
        # A span may be endless, so without a landmark the cut creeps up from its foot.
        cut = inside[len(inside) // 2] if inside else min((least + most) // 2, 4 * least + 16)
        cut -= (cut - least) % step
        halves = [Span(least, cut), Span(cut + step, most)]
        waiting += filter(case.may_fit, halves if downward else halves[::-1])
    return None
