"""The result that a log claims, against the rules and against its own earlier parts.

A part is a finding only if it is wrong by both. So separate bugs are all told, and one bug once.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from attrs import define

from bourre_rules._game.deal import Seat
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.checking.chips.fit import Fit
from bourre_rules._logs.checking.chips.search import Search, TooHard
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.result import words
from bourre_rules._logs.checking.result.amounts import (
    CheckedAmounts,
    Reading,
    check_amounts,
    fit_of,
    nets_as_logged,
    opening_of,
    stated_amounts,
)
from bourre_rules._logs.checking.result.ending import Ending, Played
from bourre_rules._logs.checking.result.endings import endings
from bourre_rules._logs.checking.result.known_start import agrees, known_payout
from bourre_rules._logs.checking.result.trick_counts import check_tricks
from bourre_rules._logs.checking.result.unfinished import seats_of
from bourre_rules._logs.checking.start import Start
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
class CheckedResult:
    record: Record
    start: Start
    faults: list[Fault]
    played: Played | None = None
    settled: Settled | None = None
    """`None` unless the hand is known to its end."""
    amounts: CheckedAmounts | None = None
    """`None` if there was nothing to search for."""
    solved: Fit | None = None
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
            search = Search()
            reading = _likeliest(amounts.as_logged, search) if self.played else amounts.as_logged
            if fit := fit_of(reading, search):
                nets = [span.exact for span in nets_as_logged(fit, stated_amounts(record))]
        stated = record.claims.get("net", {})
        return {name: stated.get(name, nets[record.seats.index(name)]) for name in record.players}


def check_result(record: Record, start: Start, cards: CheckedCards) -> CheckedResult:
    if not (record.claims or cards.finished):
        return CheckedResult(record, start, [])
    findings, played, logged = check_tricks(record, cards)
    if played and not (findings or played.in_doubt):
        # Most hands are honest and begin in a known way, and they need no search.
        outcome = played.outcome(record.rules)
        payout = known_payout(record, start.holdings, played.stayed, outcome)
        if payout and agrees(record, played, outcome, payout):
            return CheckedResult(record, start, [], played, Settled(outcome, payout))

    faults = [Fault(finding.rule, partial(_itself, finding)) for finding in findings]
    ruled = endings(record.rules, played) if played else []
    own = ruled if logged is played else endings(record.rules, logged)
    ruled, own = _check_outcome(record, played or logged, ruled, own, faults)
    opening = opening_of(record, start.holdings)
    amounts = check_amounts(opening, ruled, own, stated_amounts(record))
    for wrong in amounts.wrong:
        worded = partial(words.wrong_amount, record, start, wrong)
        faults.append(Fault(words.AMOUNT_RULES[wrong.amount.part], worded))
    result = CheckedResult(record, start, faults, played, None, amounts)
    if played:
        _settle(result, played, amounts)
    return result


def _itself(finding: Finding) -> Finding:
    return finding


def _check_outcome(
    record: Record, played: Played, ruled: list[Ending], own: list[Ending], faults: list[Fault]
) -> tuple[list[Ending], list[Ending]]:
    """Narrow both lists of endings by the winner and the bourrés that the log names."""
    claims = record.claims

    def narrow(
        rule: str,
        fits: Callable[[Ending], bool],
        forced: Callable[[Ending], Ending],
        worded: Callable[[Record, Played, list[Ending]], Finding],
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


def _settle(result: CheckedResult, played: Played, amounts: CheckedAmounts) -> None:
    search = Search()
    reading = _likeliest(amounts.by_rules, search)
    outcome = reading.endings[0].outcome
    payout = known_payout(result.record, result.start.holdings, played.stayed, outcome)
    if payout is None and not amounts.too_hard:
        # A log that pays the wrong player still shows how large the pot was.
        logged = amounts.as_logged
        own = len(logged.stated) <= len(reading.stated) or logged.opening != reading.opening
        result.solved = fit_of(reading if own else logged, search)
        payout = result.solved and result.solved.payout(reading.opening, outcome, own)
    result.settled = Settled(outcome, payout)


def _likeliest(reading: Reading, search: Search) -> Reading:
    """With only the ending that fits with the fewest offenders, if one is found."""
    with suppress(TooHard):
        for ending in reading.endings if len(reading.endings) > 1 else ():
            if search.fits(reading.opening, [ending], reading.stated):
                return reading._replace(endings=[ending])
    return reading
