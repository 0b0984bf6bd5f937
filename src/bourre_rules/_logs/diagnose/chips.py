"""The trial of the stakes: each hand is settled, and its stated amounts are compared.

The validator would take a hundred times as long over wrong stakes, and not say how wrong they are.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

from attrs import evolve

from bourre_rules._game import stakes
from bourre_rules._game.options import AMOUNTS, OPTIONS, STANDARD, Rules
from bourre_rules._game.stakes import Payout
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.checking.result.check import CheckedResult, Settled, check_result
from bourre_rules._logs.checking.result.known_start import known_payout
from bourre_rules._logs.checking.result.words import AMOUNT_RULES
from bourre_rules._logs.checking.runs.order import Runs
from bourre_rules._logs.checking.start import Holdings, Start
from bourre_rules._logs.diagnose.sample import Logged, Sample
from bourre_rules._logs.diagnose.trial import Score, Trial, changed
from bourre_rules._logs.record import Claims, Record


class Chips(Trial):
    def __init__(self, sample: Sample, cards: Sequence[CheckedCards], own_antes: bool) -> None:
        """For the hands whose `cards` are given. With `own_antes`, a stated ante is believed."""
        options = [name for name, option in OPTIONS.items() if option.kind == "chips"]
        if own_antes:
            options.remove("ante")
        switches = [option for option in options if option not in AMOUNTS]
        super().__init__(sample.hands[: len(cards)], options, switches)
        self.own_antes, self._cards, self._ids = own_antes, cards, sample.hand_ids
        self._outcomes: dict[object, CheckedResult] = {}

    def _judge_each(self, rules: Rules) -> Iterator[Score]:
        log, runs, switches = None, Runs(), self._switches_of(rules)
        for hand, cards in zip(self.hands, self._cards, strict=False):
            if log != hand.log:
                log, runs = hand.log, Runs(self._ids)
            # No amount changes who wins, but a switch may.
            if (hand.at, switches) not in self._outcomes:
                self._outcomes[hand.at, switches] = _outcome(hand.record, rules, cards)
            result = self._outcomes[hand.at, switches]
            result.record.rules = _at_ante(rules, hand.ante) if self.own_antes else rules
            score = _settle(hand, result, runs)
            self.spend(3 if score.cost else 1)
            yield score


@lru_cache(maxsize=256)
def _at_ante(rules: Rules, ante: int | None) -> Rules:
    return rules if ante is None else changed(rules, {"ante": ante}) or STANDARD.replace(ante=ante)


def _outcome(record: Record, rules: Rules, cards: CheckedCards) -> CheckedResult:
    """The check of a copy of the hand without its amounts, as wrong ones would set off a search."""
    claims = cast(Claims, {k: v for k, v in record.claims.items() if k not in AMOUNT_RULES})
    record = evolve(record, rules=rules, claims=claims, dealer=record.dealer or record.seats[-1])
    if cards.findings and not cards.finished:
        # The moves broke down, but the result still says where the chips went.
        record.moves, cards = [], CheckedCards([], [], None, None)
    return check_result(record, Start(Holdings(0, (), (), None)), cards)


def _settle(hand: Logged, result: CheckedResult, runs: Runs) -> Score:
    record, claims = result.record, hand.record.claims
    findings = [fault.rule for fault in result.faults]
    if not (result.played and result.settled):
        runs.note(result, faultless=False)
        return Score(hand, len(findings), findings)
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
    runs.note(CheckedResult(record, Start(held), [], None, Settled(outcome, payout)), True)

    named = list(claims.get("net", ()))
    nets = [claims["net"][name] - payout.net[record.seats.index(name)] for name in named]
    if record.rules.dealer_antes and not hand.record.dealer and record.seats[-1] in named:
        # The antes were put down to the last seat. Move them to whoever seems to have paid them.
        antes = sum(stakes.antes(record.rules, len(record.seats), range(len(excused)), ()))
        nets[named.index(record.seats[-1])] -= antes
        nets[nets.index(min(nets))] += antes
    carry_gap = claims.get("carry_out", payout.carry) - payout.carry
    gaps = [*_gaps_at_start(record, start), pot_gap, *nets, carry_gap]
    findings += [finding.rule for finding in start.findings if finding.rule == "table.ante"]
    return Score(hand, len(findings) + len(gaps) - gaps.count(0), findings, gaps)


def _gaps_at_start(record: Record, start: Start) -> list[int]:
    """The carry and the stacks that the hand states, less those that the last hand left."""
    left = start.inherited or start.holdings
    pairs = [(chips, (left.stacks or {}).get(name)) for name, chips in (record.chips or {}).items()]
    return [
        said - due if said is not None and isinstance(due, int) else 0
        for said, due in [(record.carry_in, left.carry), *pairs]
    ]
