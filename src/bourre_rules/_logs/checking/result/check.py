"""The result that a log claims, against the rules and against its own earlier parts.

A part is a finding only if it is wrong by both. So separate bugs are all told, and one bug once.

A hand whose start is known in full, which is settled without any search.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

from attrs import define

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.cards.check import CardAudit
from bourre_rules._logs.checking.chips.bounds import AmountBounds
from bourre_rules._logs.checking.chips.search import AmountSearch, OutOfSteps
from bourre_rules._logs.checking.endings import Ending, KnownPlay, endings
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.intervals import Interval
from bourre_rules._logs.checking.result import words
from bourre_rules._logs.checking.result.amounts import (
    Reconciliation,
    Scenario,
    bounds_of,
    check_amounts,
    nets_as_logged,
    start_bounds,
    stated_amounts,
)
from bourre_rules._logs.checking.result.tricks import check_tricks, seats_of
from bourre_rules._logs.checking.start import Holdings, Start
from bourre_rules._logs.record import Record


class Settled(NamedTuple):
    outcome: Outcome
    payout: Payout | None
    """`None` if the amounts depend on something that the log does not fix."""


class Fault(NamedTuple):
    """A finding that is not yet worded, as `diagnose` only counts them."""

    rule: str
    worded: Callable[[], Finding]


@define
class ResultAudit:
    record: Record
    start: Start
    faults: list[Fault]
    played: KnownPlay | None = None
    settled: Settled | None = None
    """`None` unless the hand is known to its end."""
    amounts: Reconciliation | None = None
    """`None` if there was nothing to search for."""
    solved: AmountBounds | None = None
    """The start as the stated amounts fix it, if it was not known."""

    def settled_with(self, offenders: Collection[Seat]) -> Settled | None:
        """The hand by the rules, with these seats bourré as well as the marked misplayers."""
        if self.settled is None:
            return None
        assert self.played
        outcome = self.played.outcome(self.record.rules, offenders)
        if outcome == self.settled.outcome:
            return self.settled
        payout = known_payout(self.record, self.start.holdings, self.played.stayed, outcome)
        if payout is None and self.solved and self.amounts:
            payout = self.solved.payout(self.amounts.by_rules.opening, outcome, own=False)
        return Settled(outcome, payout)

    def net_as_logged(self) -> dict[str, int | None]:
        """Each net as stated, or else as the log's own result gives it; `None` if unknown."""
        record, amounts = self.record, self.amounts
        nets: list[int | None] = [None] * len(record.seats)
        if amounts is None:
            if self.settled and self.settled.payout:
                nets = list(self.settled.payout.net)
        elif record.claims:
            search = AmountSearch()
            reading = _likeliest(amounts.as_logged, search) if self.played else amounts.as_logged
            if fit := bounds_of(reading, search):
                nets = [span.exact for span in nets_as_logged(fit, stated_amounts(record))]
        stated = record.claims.get("net", {})
        return {name: stated.get(name, nets[record.seats.index(name)]) for name in record.players}


def check_result(record: Record, start: Start, cards: CardAudit) -> ResultAudit:
    if not (record.claims or cards.finished):
        return ResultAudit(record, start, [])
    findings, played, logged = check_tricks(record, cards)
    if played and not (findings or played.in_doubt):
        # Most hands are honest and begin in a known way, and they need no search.
        outcome = played.outcome(record.rules)
        payout = known_payout(record, start.holdings, played.stayed, outcome)
        if payout and agrees(record, played, outcome, payout):
            return ResultAudit(record, start, [], played, Settled(outcome, payout))

    faults = [Fault(finding.rule, partial(_itself, finding)) for finding in findings]
    ruled = endings(record.rules, played) if played else []
    own = ruled if logged is played else endings(record.rules, logged)
    ruled, own = _check_outcome(record, played or logged, ruled, own, faults)
    opening = start_bounds(record, start.holdings)
    amounts = check_amounts(opening, ruled, own, stated_amounts(record))
    for wrong in amounts.wrong:
        worded = partial(words.wrong_amount, record, start, wrong)
        faults.append(Fault(words.AMOUNT_RULES[wrong.amount.part], worded))
    result = ResultAudit(record, start, faults, played, None, amounts)
    if played:
        _settle(result, played, amounts)
    return result


def _itself(finding: Finding) -> Finding:
    return finding


def _check_outcome(
    record: Record, played: KnownPlay, ruled: list[Ending], own: list[Ending], faults: list[Fault]
) -> tuple[list[Ending], list[Ending]]:
    """Narrow both lists of endings by the winner and the bourrés that the log names."""
    claims = record.claims

    def narrow(
        rule: str,
        fits: Callable[[Ending], bool],
        forced: Callable[[Ending], Ending],
        worded: Callable[[Record, KnownPlay, list[Ending]], Finding],
    ) -> tuple[list[Ending], list[Ending]]:
        right, consistent = list(filter(fits, ruled)), list(filter(fits, own))
        if not (right or consistent):
            faults.append(Fault(rule, partial(worded, record, played, ruled or own)))
        return right or ruled, list(dict.fromkeys(map(forced, consistent or right or own)))

    if "winner" in claims:
        winner = None if claims["winner"] is None else record.seats.index(claims["winner"])
        ruled, own = narrow(
            "settle.winner",
            lambda ending: ending.winner == winner,
            lambda ending: ending if ending.winner == winner else ending.with_winner(winner),
            words.wrong_winner,
        )
    idle = ruled and not record.moves and set(played.misplayed) - ruled[0].bourred
    if idle:
        faults.append(Fault("settle.bourre", partial(words.idle, record, min(idle))))
    if "bourred" in claims:
        bourred = seats_of(record, claims["bourred"])
        ruled, own = narrow(
            "settle.bourre",
            lambda ending: bool(idle) or ending.allows_bourred(bourred),
            lambda ending: ending.with_bourred(bourred),
            words.wrong_bourred,
        )
    return ruled, own


def _settle(result: ResultAudit, played: KnownPlay, amounts: Reconciliation) -> None:
    search = AmountSearch()
    reading = _likeliest(amounts.by_rules, search)
    outcome = reading.endings[0].outcome
    payout = known_payout(result.record, result.start.holdings, played.stayed, outcome)
    if payout is None and not amounts.too_hard:
        # A log that pays the wrong player still shows how large the pot was.
        logged = amounts.as_logged
        own = len(logged.stated) <= len(reading.stated) or logged.opening != reading.opening
        result.solved = bounds_of(reading if own else logged, search)
        payout = result.solved and result.solved.payout(reading.opening, outcome, own)
    result.settled = Settled(outcome, payout)


def _likeliest(reading: Scenario, search: AmountSearch) -> Scenario:
    """With only the ending that fits with the fewest offenders, if one is found."""
    with suppress(OutOfSteps):
        for ending in reading.endings if len(reading.endings) > 1 else ():
            if search.is_possible(reading.opening, [ending], reading.stated):
                return reading._replace(endings=[ending])
    return reading


def known_payout(
    record: Record, holdings: Holdings, stayed: Sequence[Seat], outcome: Outcome
) -> Payout | None:
    """`None` if anything that the amounts depend on is unknown."""
    rules, names = record.rules, record.seats
    carry, excused, perhaps_excused, known = holdings
    if isinstance(carry, Interval):
        return None
    if rules.ante and (perhaps_excused or (rules.dealer_antes and not record.dealer)):
        return None
    stacks = None if known is None else [known[name] for name in names]
    if stacks and Interval in map(type, stacks):
        return None
    antes = stakes.antes(rules, len(names), list(map(names.index, excused)), stayed)
    return stakes.settle_chips(rules, carry, cast("list[int] | None", stacks), antes, outcome)


def agrees(record: Record, played: KnownPlay, outcome: Outcome, payout: Payout) -> bool:
    """Whether the result states just this, from its winner on."""
    claims, names = record.claims, record.seats
    winner = names[outcome.best[0]] if len(outcome.best) == 1 else None
    if claims.get("winner", winner) != winner:
        return False
    if "bourred" in claims and claims["bourred"] != {names[seat] for seat in outcome.bourred}:
        return False
    if any(seat not in outcome.bourred for seat in played.misplayed):
        return False
    for name, amount in claims.get("net", {}).items():
        if amount != payout.net[names.index(name)]:
            return False
    for name, amount in claims.get("won", {}).items():
        if amount != payout.net[seat := names.index(name)] + payout.paid[seat]:
            return False
    if "penalties" in claims:
        # A seat pays its penalty last, so what it could not pay comes off that first.
        fine = stakes.penalty(record.rules, payout.pot)
        for name, amount in claims["penalties"].items():
            seat = names.index(name)
            if amount != (max(fine - payout.shortfall[seat], 0) if seat in outcome.bourred else 0):
                return False
    return (
        claims.get("pot", payout.pot) == payout.pot
        and claims.get("carry_out", payout.carry) == payout.carry
    )
