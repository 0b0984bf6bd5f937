"""Checks the result that a hand states, part by part, and settles the hand by the rules.

The parts are judged in order: tricks, winner, bourrés, antes, pot, players' chips, carry. Two
versions of the hand are followed side by side. One is *ruled*: what the rules make of the moves.
The other is *logged*: what the result's earlier parts say, right or wrong. A part is a finding only
if it fits neither. So a log that names the wrong winner, and pays that player, has one finding and
not one for every amount, while separate bugs are all told.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

from attrs import define

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.cards.check import CardAudit
from bourre_rules._logs.checking.chips.bounds import AmountBounds
from bourre_rules._logs.checking.chips.rake import after_rake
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
    pot_below_the_rake,
    start_bounds,
    stated_amounts,
)
from bourre_rules._logs.checking.result.tricks import check_tricks, seats_of
from bourre_rules._logs.checking.result.void import VoidAudit, check_void
from bourre_rules._logs.checking.start import Holdings, Start
from bourre_rules._logs.record import Record


class Settled(NamedTuple):
    """How a hand ends by the rules."""

    outcome: Outcome
    payout: Payout | None
    """`None` if the amounts depend on something that the log does not fix."""


class Fault(NamedTuple):
    """A finding whose words are put off, as they may cost a search and `diagnose` only counts."""

    rule: str
    worded: Callable[[], Finding]


@define
class ResultAudit:
    """What checking a result found, and what is needed to settle the hand afresh for a ruling."""

    record: Record
    start: Start
    faults: list[Fault]
    played: KnownPlay | None = None
    """The play by the rules; `None` unless the hand is known to its end."""
    settled: Settled | None = None
    """`None` unless the hand is known to its end."""
    amounts: Reconciliation | None = None
    """`None` if there was nothing to search for."""
    bounds: AmountBounds | None = None
    """If the start was not known: the bounds that the stated amounts put on all the others."""
    void: VoidAudit | None = None
    """Set for a void hand, which is `settled` but not `played`."""

    def settled_with(self, offenders: Collection[Seat]) -> Settled | None:
        """The hand by the rules, with these seats bourré as well as the marked misplayers."""
        if self.settled is None or self.void:
            return self.settled
        assert self.played
        outcome = self.played.outcome(self.record.rules, offenders)
        if outcome == self.settled.outcome:
            return self.settled
        payout = known_payout(self.record, self.start.holdings, self.played.stayed, outcome)
        if payout is None and self.bounds and self.amounts:
            payout = self.bounds.payout(self.amounts.by_rules.start, outcome, own=False)
        return Settled(outcome, payout)

    def net_as_logged(self) -> dict[str, int | None]:
        """Each net as stated, or else as the log's own result gives it; `None` if unknown."""
        record, amounts = self.record, self.amounts
        nets: list[int | None] = [None] * len(record.seats)
        if self.void:
            nets = [net.exact for net in self.void.nets_as_logged]
        elif amounts is None:
            if self.settled and self.settled.payout:
                nets = list(self.settled.payout.net)
        elif record.claims:
            search = AmountSearch()
            scenario = _likeliest(amounts.as_logged, search) if self.played else amounts.as_logged
            if bounds := bounds_of(scenario, search):
                nets = [net.exact for net in nets_as_logged(bounds, stated_amounts(record))]
        stated = record.claims.get("net", {})
        return {name: stated.get(name, nets[record.seats.index(name)]) for name in record.players}


def check_result(record: Record, start: Start, cards: CardAudit) -> ResultAudit:
    if record.void:
        void = check_void(record, start, cards)
        faults = [Fault(finding.rule, partial(_itself, finding)) for finding in void.findings]
        settled = Settled(Outcome([], []), void.payout)
        return ResultAudit(record, start, faults, None, settled, void.amounts, void.bounds, void)
    if not (record.claims or cards.finished):
        return ResultAudit(record, start, [])
    findings, played, logged_play = check_tricks(record, cards)
    if played and not (findings or played.in_doubt):
        # The fast path. Most hands are honest and have a known start, so it is enough to settle
        # them as the game would and compare. Any difference is left to the search to explain.
        outcome = played.outcome(record.rules)
        payout = known_payout(record, start.holdings, played.stayed, outcome)
        if payout and _states_only_this(record, played, outcome, payout):
            return ResultAudit(record, start, [], played, Settled(outcome, payout))

    faults = [Fault(finding.rule, partial(_itself, finding)) for finding in findings]
    ruled = endings(record.rules, played) if played else []
    logged = ruled if logged_play is played else endings(record.rules, logged_play)
    ruled, logged = _check_outcome(record, played or logged_play, ruled, logged, faults)
    began, stated = start_bounds(record, start.holdings), stated_amounts(record)
    if (
        began.rake
        and (pot := pot_below_the_rake(Scenario(began, ruled or logged, stated))) is not None
    ):
        # No payout can follow from such a rake, so the hand is left unsettled.
        faults.append(Fault("settle.pot", partial(words.rake_above_pot, record, start, pot)))
        return ResultAudit(record, start, faults)
    amounts = check_amounts(began, ruled, logged, stated)
    for wrong in amounts.wrong:
        worded = partial(words.wrong_amount, record, start, wrong, logged_play.recalled)
        faults.append(Fault(words.AMOUNT_RULES[wrong.amount.part], worded))
    result = ResultAudit(record, start, faults, played, None, amounts)
    if played:
        _settle(result, played, amounts)
    return result


def known_payout(
    record: Record, holdings: Holdings, stayed: Sequence[Seat], outcome: Outcome
) -> Payout | None:
    """The payout as the game makes it; `None` if anything that it depends on is unknown."""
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
    payout = stakes.settle_chips(rules, carry, cast("list[int] | None", stacks), antes, outcome)
    if "rake" in record.claims:
        return after_rake(rules, outcome, payout, record.claims["rake"])
    return payout


def penalty_paid(rules: Rules, result: Outcome, payout: Payout, seat: Seat) -> int:
    """A seat pays its penalty last, so what it could not pay comes off that first."""
    if seat not in result.bourred:
        return 0
    return max(stakes.penalty(rules, payout.pot) - payout.shortfall[seat], 0)


def _states_only_this(record: Record, played: KnownPlay, outcome: Outcome, payout: Payout) -> bool:
    """Whether the winner, bourrés and amounts that the result states are all as settled."""
    claims, names = record.claims, record.seats
    winner = names[outcome.best[0]] if len(outcome.best) == 1 else None
    if claims.get("winner", winner) != winner:
        return False
    if "bourred" in claims and claims["bourred"] != {names[seat] for seat in outcome.bourred}:
        return False
    if (played.misplayed or played.recalled) and played.named_without_a_card():
        return False
    for name, amount in claims.get("net", {}).items():
        if amount != payout.net[names.index(name)]:
            return False
    for name, amount in claims.get("won", {}).items():
        if amount != payout.net[seat := names.index(name)] + payout.paid[seat]:
            return False
    if "penalties" in claims or "antes" in claims:
        for seat, name in enumerate(names):
            paid = penalty_paid(record.rules, outcome, payout, seat)
            if "penalties" in claims and claims["penalties"].get(name, paid) != paid:
                return False
            if "antes" in claims and claims["antes"].get(name, 0) != payout.paid[seat] - paid:
                return False
    if "rake" in claims and claims["rake"] > payout.pot:
        return False
    return (
        claims.get("pot", payout.pot) == payout.pot
        and claims.get("carry_out", payout.carry) == payout.carry
    )


def _check_outcome(
    record: Record,
    played: KnownPlay,
    ruled: list[Ending],
    logged: list[Ending],
    faults: list[Fault],
) -> tuple[list[Ending], list[Ending]]:
    """Check the winner and the bourrés, add to `faults`, and narrow both lists of endings.

    The ruled endings keep those that fit a claim, or all if none does. The logged endings are made
    to fit it even if it is wrong, so that the amounts can be checked against what the log believed.
    """
    claims = record.claims

    def narrow(
        rule: str,
        fits: Callable[[Ending], bool],
        made_to_fit: Callable[[Ending], Ending],
        worded: Callable[[Record, KnownPlay, list[Ending]], Finding],
    ) -> tuple[list[Ending], list[Ending]]:
        fit_rules, fit_log = list(filter(fits, ruled)), list(filter(fits, logged))
        if not (fit_rules or fit_log):
            faults.append(Fault(rule, partial(worded, record, played, ruled or logged)))
        as_claimed = map(made_to_fit, fit_log or fit_rules or logged)
        return fit_rules or ruled, list(dict.fromkeys(as_claimed))

    if "winner" in claims:
        winner = None if claims["winner"] is None else record.seats.index(claims["winner"])
        ruled, logged = narrow(
            "settle.winner",
            lambda ending: ending.winner == winner,
            lambda ending: ending if ending.winner == winner else ending.with_winner(winner),
            words.wrong_winner,
        )
    played_no_card = ruled and not record.moves and played.named_without_a_card()
    if played_no_card:
        worded = partial(words.misplay_without_a_card, record, played, min(played_no_card))
        faults.append(Fault("settle.bourre", worded))
    if "bourred" in claims:
        bourred = seats_of(record, claims["bourred"])
        ruled, logged = narrow(
            "settle.bourre",
            lambda ending: bool(played_no_card) or ending.allows_bourred(bourred),
            lambda ending: ending.with_bourred(bourred),
            words.wrong_bourred,
        )
    return ruled, logged


def _settle(result: ResultAudit, played: KnownPlay, amounts: Reconciliation) -> None:
    """Fill in the hand's outcome by the rules, and its payout if the log fixes the start."""
    search = AmountSearch()
    scenario = _likeliest(amounts.by_rules, search)
    outcome = scenario.endings[0].outcome
    payout = known_payout(result.record, result.start.holdings, played.stayed, outcome)
    if payout is None and not amounts.too_hard:
        # A log that pays the wrong player still shows how large the pot was. So take the bounds
        # from the logged scenario if it explains more amounts, and from the same start.
        logged = amounts.as_logged
        use_ruled = len(logged.stated) <= len(scenario.stated) or logged.start != scenario.start
        result.bounds = bounds_of(scenario if use_ruled else logged, search)
        payout = result.bounds and result.bounds.payout(scenario.start, outcome, use_ruled)
    result.settled = Settled(outcome, payout)


def _likeliest(scenario: Scenario, search: AmountSearch) -> Scenario:
    """The scenario with only its first possible ending, which has the fewest offenders."""
    with suppress(OutOfSteps):
        for ending in scenario.endings if len(scenario.endings) > 1 else ():
            if search.is_possible(scenario.start, [ending], scenario.stated):
                return scenario._replace(endings=[ending])
    return scenario


def _itself(finding: Finding) -> Finding:
    return finding
