"""Amounts worth trying, solved from the hands. A wrong guess costs only time.

Short of a cap or an empty stack, what a hand pays is linear in each amount option. So raising each
option by one chip turns every stated amount into an equation, and the equations vote on solutions.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, compress, islice
from operator import mul, sub
from random import Random

from bourre_rules._game.options import AMOUNTS, OPTIONS, Rules
from bourre_rules._logs.diagnose.trial import Trial, changed

OPTIONAL = [name for name in AMOUNTS if OPTIONS[name].default is None]
_TRIED, _DRAWS, _HANDS = 3, 30, 30
"""The guesses of each kind; and for joint ones, the draws of equations and the hands drawn from."""
_Equation = tuple[int, ...]
"""A gap, and then how much of it is closed by one more chip of each option."""


def likely_amounts(trial: Trial, rules: Rules, option: str) -> list[int]:
    """The values of one option that would make most of the wrong amounts right."""
    probe = rules if getattr(rules, option) is not None else _binding(rules, [option])
    gaps, equations = _gaps(trial, rules, None), _equations(trial, probe, [option], None)
    votes = Counter(
        getattr(probe, option) + gap // slope
        for gap, slope in (compress(equations, gaps) if any(gaps) else equations)
        if slope and not gap % slope
    )
    # A cap is often the largest amount seen, however seldom.
    return [*sorted(votes)[-1:], *dict(votes.most_common(_TRIED))]


def solved_together(trial: Trial, rules: Rules, switched: list[Rules]) -> Iterator[Rules]:
    """All the amounts at once: under these rules with other caps, and under each of `switched`."""
    bare = rules.replace(**dict.fromkeys(OPTIONAL))
    capped = [_binding(bare, some) for n in range(3) for some in combinations(OPTIONAL, n)]
    # Caps that pay out alike need solving only once.
    unlike = {tuple(_gaps(trial, it, _HANDS)): it for it in capped if trial.cost(rules)}
    for probe in [rules, *switched, *unlike.values()]:
        options = [o for o in trial.options if o in AMOUNTS and getattr(probe, o) is not None]
        if any(_gaps(trial, probe, _HANDS)):
            for steps in _best_solutions(_equations(trial, probe, options, _HANDS)):
                solved = {o: getattr(probe, o) + n for o, n in zip(options, steps, strict=True)}
                yield changed(probe, solved) or rules


def _binding(rules: Rules, options: Sequence[str]) -> Rules:
    """With these optional amounts so low that they show in every hand."""
    return rules.replace(**dict.fromkeys(options, rules.ante + 2))


def _gaps(trial: Trial, rules: Rules, hands: int | None) -> list[int]:
    return [gap for score in islice(trial.each(rules), hands) for gap in score.gaps]


def _equations(
    trial: Trial, rules: Rules, options: list[str], hands: int | None
) -> list[_Equation]:
    gaps = _gaps(trial, rules, hands)
    raised = [changed(rules, {option: getattr(rules, option) + 1}) or rules for option in options]
    return list(
        zip(gaps, *(map(sub, gaps, _gaps(trial, it, hands)) for it in raised), strict=False)
    )


def _best_solutions(equations: list[_Equation]) -> list[tuple[int, ...]]:
    """Some equations are false, from a fault or a cap, so many small sets are drawn and solved."""
    # Pots that double from hand to hand soon outgrow a float.
    usable = [it for it in equations if any(it[1:]) and max(map(abs, it)) < 1e15]
    counts, random = Counter(usable), Random(0)
    votes = {
        steps: sum(n for (gap, *slopes), n in counts.items() if sum(map(mul, slopes, steps)) == gap)
        for steps in (_solve(random.choices(usable, k=12)) for _ in range(_DRAWS) if usable)
    }
    return list(dict(Counter(votes).most_common(_TRIED)))


def _solve(equations: list[_Equation]) -> tuple[int, ...]:
    """Gaussian elimination, which passes over an equation that the earlier ones have settled."""
    size = len(equations[0]) - 1
    steps, free = [0.0] * size, [[int(i == j) for i in range(size)] for j in range(size)]
    for gap, *slopes in equations:
        # Move in a free direction until this equation holds; then only in those that keep it so.
        if way := next((way for way in free if sum(map(mul, slopes, way))), None):
            free.remove(way)
            rate = sum(map(mul, slopes, way))
            far = (gap - sum(map(mul, slopes, steps))) / rate
            steps = [step + far * part for step, part in zip(steps, way, strict=True)]
            for other in free:
                drift = sum(map(mul, slopes, other))
                other[:] = [rate * a - drift * b for a, b in zip(other, way, strict=True)]
    return tuple(map(round, steps))
