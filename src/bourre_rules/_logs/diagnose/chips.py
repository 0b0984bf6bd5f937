"""The options of the stakes: how they are scored, and how their amounts are guessed.

Rules are scored by settling each hand, and taking the gap between each logged amount and the one
that the rules give. The validator would take a hundred times as long over wrong stakes, and would
not say how wrong they are.

An ante or a cap may be any number, so its values cannot all be tried. But until a cap or an empty
stack is reached, what a hand pays is linear in each of them. So raising an option by one chip turns
each gap into an equation. If an ante of 1 leaves a net 8 short, and an ante of 2 leaves it 6 short,
the ante was probably 5. Every guess is scored before it is taken, so a wrong one costs only time.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, compress, islice
from operator import mul, sub
from random import Random
from typing import cast

from attrs import evolve

from bourre_rules._game import stakes
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import AMOUNTS, OPTIONS, Rules
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.cards.check import CardAudit
from bourre_rules._logs.checking.chips.rake import after_rake
from bourre_rules._logs.checking.result.check import (
    ResultAudit,
    Settled,
    check_result,
    known_payout,
    penalty_paid,
)
from bourre_rules._logs.checking.result.words import AMOUNT_RULES
from bourre_rules._logs.checking.runs.order import Runs
from bourre_rules._logs.checking.start import Holdings, Start
from bourre_rules._logs.diagnose.trial import Change, HandScore, TimeBudget, Trial, changed
from bourre_rules._logs.record import Claims, HandIds, Record

CHIP_OPTIONS = [name for name, option in OPTIONS.items() if option.kind == "chips"]
_NO_CHIPS = Start(Holdings(0, (), (), None))
OPTIONAL_AMOUNTS = [name for name in AMOUNTS if OPTIONS[name].default is None]
"""The amounts that may be `None`: the caps and the fixed penalty."""
_GUESSES = 3
"""How many of the guesses with the most votes are tried."""
_RANSAC_ROUNDS, _RANSAC_HANDS = 30, 30
_Equation = tuple[int, ...]
"""A gap, and then how much of it is closed by one more chip of each option."""


def trial_of_chips(
    hands: Sequence[HandScore], ids: HandIds, options: list[str], budget: TimeBudget
) -> Trial:
    """A trial of these options.

    Unless the ante is among them, each hand has its own. The rules that are tried must then have
    the highest, so that their penalty and caps are allowed at every table.
    """
    outcomes: dict[object, ResultAudit] = {}

    def judge(rules: Rules) -> Iterator[HandScore]:
        switches = tuple(getattr(rules, option) for option in options if option not in AMOUNTS)
        runs_of = cache(lambda log: Runs(ids))
        at_ante = cache(lambda n: rules.replace(ante=n))
        for score in hands:
            # No amount changes who wins, so the outcome is kept for each setting of the rest.
            if not (result := outcomes.get((score.hand.at, switches))):
                result = outcomes[score.hand.at, switches] = _outcome(score, rules)
            own = score.hand.record.rules.ante
            result.record.rules = rules if "ante" in options else at_ante(own)
            findings, gaps = _compare_amounts(score, result, runs_of(score.hand.log))
            cost = len(findings) + len(gaps) - gaps.count(0)
            yield HandScore(score.hand, score.cards, cost, findings, gaps)

    return Trial(judge, options, len(hands), budget)


def _outcome(score: HandScore, rules: Rules) -> ResultAudit:
    """Who won and who was bourré. The amounts are left out, as wrong ones would start a search."""
    record, cards = score.hand.record, score.cards
    amounts = {*AMOUNT_RULES, "rake"}
    claims = cast(Claims, {k: v for k, v in record.claims.items() if k not in amounts})
    record = evolve(record, rules=rules, claims=claims, dealer=record.dealer or record.seats[-1])
    if not cards.finished:
        # The moves are missing or broke down, but the result may still say where the chips went.
        if (tricks := _tricks(score.hand.record)) is None:
            return ResultAudit(record, _NO_CHIPS, [])
        if "tricks" not in claims:  # The made-up tricks allow for any recall already.
            claims.pop("recalled", None)
        record.moves, claims["tricks"], cards = [], tricks, CardAudit([], [], None, None)
    return check_result(record, _NO_CHIPS, cards)


def _tricks(record: Record) -> dict[str, int] | None:
    """The tricks as stated, or else made-up ones that give the same winner and bourrés.

    `None` if the result does not make those clear.
    """
    claims, nets = record.claims, record.claims.get("net", {})
    if "tricks" in claims:
        folded = {record.seats[move.seat] for move in record.moves if move.action == "fold"}
        return {name: count for name, count in claims["tricks"].items() if name not in folded}
    gainers, losses = [p for p in nets if nets[p] > 0], {net for net in nets.values() if net < 0}
    winner = claims.get("winner", gainers[0] if len(gainers) == 1 else None)
    if winner is None or ("bourred" not in claims and len(losses) != 1):
        return None
    return dict.fromkeys(claims.get("bourred", ()), 0) | {winner: HAND_SIZE}


def _compare_amounts(
    score: HandScore, result: ResultAudit, runs: Runs
) -> tuple[list[str], list[int]]:
    """Settle one hand. Returns the rules that it breaks, and the gap in each logged amount."""
    record, claims = result.record, score.hand.record.claims
    findings = [fault.rule for fault in result.faults]
    if record.void:
        # It only passes on what it began with.
        runs.note(check_result(record, runs.start_of(record), score.cards), faultless=True)
        return findings, []
    if not (result.played and result.settled):
        runs.note(result, faultless=False)
        return findings, []
    start, stayed, outcome = runs.start_of(record), result.played.stayed, result.settled.outcome
    # Where the log leaves the start unknown, the simplest is assumed.
    carry, excused, perhaps_excused, stacks = start.holdings
    if "antes" in claims:
        excused = [*excused, *(name for name in perhaps_excused if name not in claims["antes"])]
    carry = carry if isinstance(carry, int) else 0
    known = stacks is not None and all(isinstance(stack, int) for stack in stacks.values())
    held = Holdings(carry, excused, (), stacks if known else None)
    payout = cast(Payout, known_payout(record, held, stayed, outcome))
    if pot_gap := claims.get("pot", payout.pot) - payout.pot:
        # Go on from the stated pot, or one wrong amount would spoil every later hand.
        held = held._replace(carry=carry + pot_gap)
        payout = cast(Payout, known_payout(record, held, stayed, outcome))
    payout = after_rake(record.rules, outcome, payout, claims.get("rake", 0))
    runs.note(ResultAudit(record, Start(held), [], None, Settled(outcome, payout)), True)

    nets = {p: n - payout.net[record.seats.index(p)] for p, n in claims.get("net", {}).items()}
    if record.rules.dealer_antes and not score.hand.record.dealer and record.seats[-1] in nets:
        # With no dealer named, the last seat was charged. Charge whoever seems to have paid.
        antes = sum(stakes.antes(record.rules, len(record.seats), range(len(excused)), ()))
        nets[record.seats[-1]] -= antes
        nets[min(nets, key=nets.__getitem__)] += antes
    left, carry_out = start.inherited or start.holdings, claims.get("carry_out")
    gaps = [_gap(record.carry_in, left.carry), _gap(carry_out, payout.carry)]
    gaps += [_gap(n, (left.stacks or {}).get(name)) for name, n in (record.chips or {}).items()]
    gaps += _gaps_in_payments(claims, record, outcome, payout)
    findings += [finding.rule for finding in start.findings if finding.rule == "table.ante"]
    return findings, [pot_gap, *nets.values(), *gaps]


def _gaps_in_payments(
    claims: Claims, record: Record, outcome: Outcome, payout: Payout
) -> Iterator[int]:
    """The gap in each prize, penalty and ante that is stated."""
    for seat, name in enumerate(record.seats):
        paid = payout.paid[seat]
        fine = penalty_paid(record.rules, outcome, payout, seat)
        if name in claims.get("won", ()):
            yield claims["won"][name] - (payout.net[seat] + paid)
        if name in claims.get("penalties", ()):
            yield claims["penalties"][name] - fine
        if "antes" in claims:
            yield claims["antes"].get(name, 0) - (paid - fine)


def _gap(logged: int | None, expected: object) -> int:
    return logged - expected if logged is not None and isinstance(expected, int) else 0


def likely_amounts(trial: Trial, rules: Rules, option: str) -> list[int]:
    """The values of one option that would close the most gaps. Each equation has one vote."""
    probe = rules if getattr(rules, option) is not None else _with_low_amounts(rules, [option])
    gaps, equations = _gaps(trial, rules, None), _equations(trial, probe, [option], None)
    votes = Counter(
        getattr(probe, option) + gap // slope
        for gap, slope in (compress(equations, gaps) if any(gaps) else equations)
        if slope and not gap % slope
    )
    # A cap is often the largest amount seen, so that is tried even if it has few votes.
    return [*sorted(votes)[-1:], *dict(votes.most_common(_GUESSES))]


def solved_together(trial: Trial, rules: Rules, switched: list[Rules]) -> Iterator[Rules]:
    """Guesses at all the amounts at once, for when no one change helps by itself.

    They are solved under these rules, under each of `switched`, and with other caps set.
    """
    unset: Change = dict.fromkeys(OPTIONAL_AMOUNTS)
    bare = rules.replace(**unset)
    capped = [
        _with_low_amounts(bare, some)
        for n in range(3)
        for some in combinations(OPTIONAL_AMOUNTS, n)
    ]
    for probe in [rules, *switched, *(capped if trial.cost(rules) else ())]:
        options = [o for o in trial.options if o in AMOUNTS and getattr(probe, o) is not None]
        if any(_gaps(trial, probe, _RANSAC_HANDS)):
            for steps in _ransac(_equations(trial, probe, options, _RANSAC_HANDS)):
                solved = {o: getattr(probe, o) + n for o, n in zip(options, steps, strict=True)}
                yield changed(probe, solved) or rules


def _with_low_amounts(rules: Rules, options: Sequence[str]) -> Rules:
    """With these optional amounts so low that they show in every hand."""
    low: Change = dict.fromkeys(options, rules.ante + 2)
    return rules.replace(**low)


def _gaps(trial: Trial, rules: Rules, hands: int | None) -> list[int]:
    return [gap for score in islice(trial.each(rules), hands) for gap in score.gaps]


def _equations(
    trial: Trial, rules: Rules, options: list[str], hands: int | None
) -> list[_Equation]:
    """An equation for each logged amount. Its slopes are found by finite differences."""
    gaps = _gaps(trial, rules, hands)
    raised = [changed(rules, {option: getattr(rules, option) + 1}) or rules for option in options]
    return list(
        zip(gaps, *(map(sub, gaps, _gaps(trial, it, hands)) for it in raised), strict=False)
    )


def _ransac(equations: list[_Equation]) -> list[tuple[int, ...]]:
    """How far to move each option, by random sample consensus (RANSAC).

    Some equations are false, because of a fault in the log or a cap. So many small random sets are
    solved, and the solutions that satisfy the most equations win.
    """
    # Pots that double from hand to hand soon outgrow a float, so those equations are left out.
    usable = [it for it in equations if any(it[1:]) and max(map(abs, it)) < 1e15]
    counts, random = Counter(usable), Random(0)
    votes = {
        steps: sum(n for (gap, *slopes), n in counts.items() if sum(map(mul, slopes, steps)) == gap)
        for steps in (
            _gaussian_elimination(random.choices(usable, k=12))
            for _ in range(_RANSAC_ROUNDS)
            if usable
        )
    }
    return list(dict(Counter(votes).most_common(_GUESSES)))


def _gaussian_elimination(equations: list[_Equation]) -> tuple[int, ...]:
    """Solve the equations in order, passing over any that repeats or contradicts earlier ones."""
    size = len(equations[0]) - 1
    # `free` is a basis of the directions that keep the earlier equations true: their null space.
    steps, free = [0.0] * size, [[int(i == j) for i in range(size)] for j in range(size)]
    for gap, *slopes in equations:
        # Move in a free direction until this equation holds, and eliminate it from the others.
        if direction := next(
            (direction for direction in free if sum(map(mul, slopes, direction))), None
        ):
            free.remove(direction)
            rate = sum(map(mul, slopes, direction))
            distance = (gap - sum(map(mul, slopes, steps))) / rate
            steps = [step + distance * part for step, part in zip(steps, direction, strict=True)]
            for other in free:
                drift = sum(map(mul, slopes, other))
                other[:] = [rate * a - drift * b for a, b in zip(other, direction, strict=True)]
    return tuple(map(round, steps))
