"""The trial of the stakes: each hand is settled, and its stated amounts are compared.

The validator would take a hundred times as long over wrong stakes, and not say how wrong they are.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import cast

from attrs import evolve

from bourre_rules._game import stakes
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import AMOUNTS, OPTIONS, STANDARD, Rules
from bourre_rules._game.stakes import Payout
from bourre_rules._logs.checking.cards.check import CardAudit
from bourre_rules._logs.checking.result.check import (
    ResultAudit,
    Settled,
    check_result,
    known_payout,
)
from bourre_rules._logs.checking.result.words import AMOUNT_RULES
from bourre_rules._logs.checking.runs.order import Runs
from bourre_rules._logs.checking.start import Holdings, Start
from bourre_rules._logs.diagnose.trial import Clock, Score, Trial, changed
from bourre_rules._logs.record import Claims, HandIds, Record

OF_CHIPS = [name for name, option in OPTIONS.items() if option.kind == "chips"]
_NO_CHIPS = Start(Holdings(0, (), (), None))


def trial_of_chips(hands: Sequence[Score], ids: HandIds, options: list[str], clock: Clock) -> Trial:
    """Unless the ante is among the options, a hand's stated ante is believed."""
    outcomes: dict[object, ResultAudit] = {}

    def judge(rules: Rules) -> Iterator[Score]:
        switches = tuple(getattr(rules, option) for option in options if option not in AMOUNTS)
        runs_of = cache(lambda log: Runs(ids))
        at_ante = cache(lambda n: changed(rules, {"ante": n}) or STANDARD.replace(ante=n))
        for score in hands:
            # No amount changes who wins, but a switch may.
            if not (result := outcomes.get((score.hand.at, switches))):
                result = outcomes[score.hand.at, switches] = _outcome(score, rules)
            ante = None if "ante" in options else score.hand.stated_ante
            result.record.rules = rules if ante is None else at_ante(ante)
            findings, gaps = _settle(score, result, runs_of(score.hand.log))
            cost = len(findings) + len(gaps) - gaps.count(0)
            yield Score(score.hand, score.cards, cost, findings, gaps)

    return Trial(judge, options, len(hands), clock)


def _outcome(score: Score, rules: Rules) -> ResultAudit:
    """The check of a copy of the hand without its amounts, as wrong ones would set off a search."""
    record, cards = score.hand.record, score.cards
    claims = cast(Claims, {k: v for k, v in record.claims.items() if k not in AMOUNT_RULES})
    record = evolve(record, rules=rules, claims=claims, dealer=record.dealer or record.seats[-1])
    if not cards.finished:
        # The moves are missing or broke down, but the result may still say where the chips went.
        if (tricks := _tricks(score.hand.record)) is None:
            return ResultAudit(record, _NO_CHIPS, [])
        record.moves, claims["tricks"], cards = [], tricks, CardAudit([], [], None, None)
    return check_result(record, _NO_CHIPS, cards)


def _tricks(record: Record) -> dict[str, int] | None:
    """Those stated, or else some that give the winner and the bourrés, if those are clear."""
    claims, nets = record.claims, record.claims.get("net", {})
    if "tricks" in claims:
        folded = {record.seats[move.seat] for move in record.moves if move.action == "fold"}
        return {name: count for name, count in claims["tricks"].items() if name not in folded}
    gainers, losses = [p for p in nets if nets[p] > 0], {net for net in nets.values() if net < 0}
    winner = claims.get("winner", gainers[0] if len(gainers) == 1 else None)
    if winner is None or ("bourred" not in claims and len(losses) != 1):
        return None
    return dict.fromkeys(claims.get("bourred", ()), 0) | {winner: HAND_SIZE}


def _settle(score: Score, result: ResultAudit, runs: Runs) -> tuple[list[str], list[int]]:
    record, claims = result.record, score.hand.record.claims
    findings = [fault.rule for fault in result.faults]
    if not (result.played and result.settled):
        runs.note(result, faultless=False)
        return findings, []
    start, stayed, outcome = runs.start_of(record), result.played.stayed, result.settled.outcome
    # Where the log leaves the start unknown, the simplest is assumed.
    carry, excused, _, stacks = start.holdings
    carry = carry if isinstance(carry, int) else 0
    known = stacks is not None and all(isinstance(stack, int) for stack in stacks.values())
    held = Holdings(carry, excused, (), stacks if known else None)
    payout = cast(Payout, known_payout(record, held, stayed, outcome))
    if pot_gap := claims.get("pot", payout.pot) - payout.pot:
        # Go on from the stated pot, or one wrong amount would put out all that follow.
        held = held._replace(carry=carry + pot_gap)
        payout = cast(Payout, known_payout(record, held, stayed, outcome))
    runs.note(ResultAudit(record, Start(held), [], None, Settled(outcome, payout)), True)

    nets = {p: n - payout.net[record.seats.index(p)] for p, n in claims.get("net", {}).items()}
    if record.rules.dealer_antes and not score.hand.record.dealer and record.seats[-1] in nets:
        # The antes were put down to the last seat. Move them to whoever seems to have paid them.
        antes = sum(stakes.antes(record.rules, len(record.seats), range(len(excused)), ()))
        nets[record.seats[-1]] -= antes
        nets[min(nets, key=nets.__getitem__)] += antes
    left, carry_out = start.inherited or start.holdings, claims.get("carry_out")
    gaps = [_gap(record.carry_in, left.carry), _gap(carry_out, payout.carry)]
    gaps += [_gap(n, (left.stacks or {}).get(name)) for name, n in (record.chips or {}).items()]
    findings += [finding.rule for finding in start.findings if finding.rule == "table.ante"]
    return findings, [pot_gap, *nets.values(), *gaps]


def _gap(said: int | None, due: object) -> int:
    return said - due if said is not None and isinstance(due, int) else 0
