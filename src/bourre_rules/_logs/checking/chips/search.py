"""The search for a start that gives the stated amounts.

It is over the pot alone: it halves a span of pots, and drops any half in which nothing adds up.
"""

from collections.abc import Iterator, Sequence

from bourre_rules._logs.checking.chips.case import Case
from bourre_rules._logs.checking.chips.dues import Opening
from bourre_rules._logs.checking.chips.fit import Fit
from bourre_rules._logs.checking.chips.groups import groups
from bourre_rules._logs.checking.chips.payments import POT, Stated
from bourre_rules._logs.checking.chips.spans import Span, exactly
from bourre_rules._logs.checking.result.ending import Ending

VERDICT_STEPS = 60_000
"""The work allowed for judging a hand's amounts. With `STEPS`, it keeps a hand under a second."""
STEPS = 12_000
"""The work allowed for any other question, such as what the hand leaves for the next."""


class TooHard(Exception):
    """The search ran out of steps, and so proves nothing."""


class Search:
    """Answers questions about one hand, in bounded time. Any of them may raise `TooHard`."""

    def __init__(self, for_verdict: bool = False) -> None:
        self._steps = VERDICT_STEPS if for_verdict else STEPS
        self._last_pot: int | None = None

    def fits(self, opening: Opening, endings: Sequence[Ending], stated: Stated) -> bool:
        for case, pots in self._cases(opening, endings, stated):
            # The questions about one hand differ little, so the last answer is often right again.
            last = self._last_pot
            if last is not None and pots.has(last) and not case.narrowed(exactly(last)).is_empty:
                return True
            if (pot := _first_pot(case, pots)) is not None:
                self._last_pot = pot
                return True
        return False

    def fit(self, opening: Opening, endings: Sequence[Ending], stated: Stated) -> Fit | None:
        """Bounds that hold for every start that fits; `None` if none does."""
        whole = None
        for case, pots in self._cases(opening, endings, stated):
            if (least := _first_pot(case, pots)) is not None:
                most = _first_pot(case, Span(least + case.step, pots.most), downward=True)
                fit = case.fit(Span(least, least if most is None else most))
                whole = whole.joined(fit) if whole else fit
        return whole

    def _spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise TooHard

    def _cases(
        self, opening: Opening, endings: Sequence[Ending], stated: Stated
    ) -> Iterator[tuple[Case, Span]]:
        """Each case, with each span of its pots that leave the same odd chips."""
        least, most = opening.pots.within(exactly(stated[POT])) if POT in stated else opening.pots
        for group in groups(opening.rules, opening.players, opening.dealer_known, tuple(endings)):
            case = Case(opening, group, stated, self._spend)
            for first in range(least, least + case.step):
                yield case, Span(first, most - (most - first) % case.step)


def _first_pot(case: Case, pots: Span, downward: bool = False) -> int | None:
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
        halves = [Span(least, cut), Span(cut + case.step, most)]
        narrowed = map(case.narrowed, halves if downward else halves[::-1])
        waiting += [half for half in narrowed if not half.is_empty]
    return None
