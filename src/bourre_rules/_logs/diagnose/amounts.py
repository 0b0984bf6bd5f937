"""Amounts worth trying, solved from the hands. A wrong guess costs only time.

Short of a cap or an empty stack, what a hand pays is linear in each amount option. So raising each
option by one chip turns every stated amount into an equation, and the equations vote on solutions.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, compress, islice, permutations
from operator import add, mul, sub
from random import Random
from typing import NamedTuple

from bourre_rules._game.options import AMOUNTS, OPTIONS, Rules, differences
from bourre_rules._logs.diagnose.trial import Change, Trial, changed

OPTIONAL = [name for name in AMOUNTS if OPTIONS[name].default is None]
_TRIED, _DRAWS, _HANDS = 3, 30, 30
"""The guesses of each kind; and for joint ones, the draws of equations and the hands drawn from."""


class _Equation(NamedTuple):
    gap: int
    slopes: tuple[int, ...]
    """How much of the gap is closed by one more chip of each option."""


def one_at_a_time(trial: Trial, rules: Rules) -> Iterator[Change]:
    """For each amount, the values that would make most of the wrong amounts right."""
    gaps = _gaps(trial, rules, None)
    for option in trial.amounts:
        probe = rules if getattr(rules, option) is not None else _binding(rules, [option])
        equations = _equations(trial, probe, [option], None)
        votes = Counter(
            getattr(probe, option) + gap // slope
            for gap, (slope,) in (compress(equations, gaps) if any(gaps) else equations)
            if slope and not gap % slope
        )
        # A cap is often the largest amount seen, however seldom.
        likeliest = [*sorted(votes)[-1:], *dict(votes.most_common(_TRIED))]
        yield from ({option: amount} for amount in likeliest)
    # One option may do the work of another: a cap that every pot reaches is a fixed penalty.
    yield from ({old: None, new: getattr(rules, old)} for old, new in permutations(OPTIONAL, 2))


def together(trial: Trial, rules: Rules) -> Iterator[Change]:
    """All the amounts solved at once: under each switch, and with other caps."""
    bare = rules.replace(**dict.fromkeys(OPTIONAL))
    capped = [_binding(bare, some) for n in range(3) for some in combinations(OPTIONAL, n)]
    switched = [rules.replace(**switch) for switch in trial.switchings()]
    # Caps that pay out alike need solving only once.
    unlike = {tuple(_gaps(trial, it, _HANDS)): it for it in capped if trial.cost(rules)}
    for probe in dict.fromkeys([*switched, *unlike.values()]):
        if any(_gaps(trial, probe, _HANDS)):
            now = {o: getattr(probe, o) for o in trial.amounts if getattr(probe, o) is not None}
            solutions = _best_solutions(_equations(trial, probe, list(now), _HANDS))
            solved = (dict(zip(now, map(add, now.values(), it), strict=True)) for it in solutions)
            yield from (differences(probe, rules) | amounts for amounts in solved)


def _binding(rules: Rules, options: Sequence[str]) -> Rules:
    """With these optional amounts so low that they show in every hand."""
    return rules.replace(**dict.fromkeys(options, rules.ante + 2))


def _gaps(trial: Trial, rules: Rules, hands: int | None) -> list[int]:
    return [gap for score in islice(trial.each(rules), hands) for gap in score.gaps]


def _equations(
    trial: Trial, rules: Rules, options: Sequence[str], hands: int | None
) -> list[_Equation]:
    gaps, slopes = _gaps(trial, rules, hands), []
    for option in options:
        raised = changed(rules, {option: getattr(rules, option) + 1}) or rules
        slopes.append(map(sub, gaps, _gaps(trial, raised, hands)))
    return list(map(_Equation, gaps, zip(*slopes, strict=False)))


def _best_solutions(equations: list[_Equation]) -> list[tuple[int, ...]]:
    """Some equations are false, from a fault or a cap, so many small sets are drawn and solved."""
    # Pots that double from hand to hand soon outgrow a float.
    usable = [
        it for it in equations if any(it.slopes) and max(map(abs, (it.gap, *it.slopes))) < 1e15
    ]
    counts, random = Counter(usable), Random(0)
    drawn = (_solve(random.choices(usable, k=12)) for _ in range(_DRAWS) if usable)
    votes = {
        steps: sum(n for (gap, slopes), n in counts.items() if sum(map(mul, slopes, steps)) == gap)
        for steps in dict.fromkeys(drawn)
    }
    return list(dict(Counter(votes).most_common(_TRIED)))


def _solve(equations: list[_Equation]) -> tuple[int, ...]:
    """Gaussian elimination, which passes over an equation that the earlier ones have settled."""
    size = len(equations[0].slopes)
    steps, free = [0.0] * size, [[int(i == j) for i in range(size)] for j in range(size)]
    for gap, slopes in equations:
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
