"""Checks a void hand, in which nobody wins and everyone gets back what they put in.

Until it is called off, it is like any hand that nobody wins. So the search that checks other hands
checks its antes and its pot. The rest needs no search: each refund is an ante, and each net is 0.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from attrs import evolve

from bourre_rules._game.stakes import Payout
from bourre_rules._logs.checking.cards.check import CardAudit
from bourre_rules._logs.checking.chips.bounds import AmountBounds
from bourre_rules._logs.checking.chips.payments import POT, AmountName
from bourre_rules._logs.checking.chips.search import AmountSearch
from bourre_rules._logs.checking.endings import NOBODY, Ending
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.intervals import ANY_AMOUNT, ZERO, Interval, exactly
from bourre_rules._logs.checking.result import words
from bourre_rules._logs.checking.result.amounts import (
    Reconciliation,
    bounds_of,
    check_amounts,
    start_bounds,
    stated_amounts,
)
from bourre_rules._logs.checking.result.tricks import check_tricks, stayed_and_folded
from bourre_rules._logs.checking.start import Start
from bourre_rules._logs.money import as_money
from bourre_rules._logs.record import Record


class VoidAudit(NamedTuple):
    findings: list[Finding]
    amounts: Reconciliation
    bounds: AmountBounds | None
    """The bounds just before the refunds; `None` if the search gave up."""
    nets_as_logged: list[Interval]

    @property
    def payout(self) -> Payout | None:
        """`None` unless the log fixes the pot and the carry."""
        bounds = self.bounds
        if bounds is None or bounds.pot.exact is None or bounds.carry_in.exact is None:
            return None
        nothing = [0] * len(bounds.antes)
        return Payout(bounds.pot.exact, nothing, nothing, nothing, bounds.carry_in.exact)


def check_void(record: Record, start: Start, cards: CardAudit) -> VoidAudit:
    claims, began = record.claims, start_bounds(record, start.holdings)._replace(rake=0)
    if "carry_out" in claims and began.carry.has(claims["carry_out"]):
        began = began._replace(carry=exactly(claims["carry_out"]))
    stated = {a: n for a, n in stated_amounts(record).items() if a.part == "antes" or a == POT}
    refunds = [claims["won"].get(name, 0) for name in record.seats] if "won" in claims else []
    if "antes" not in claims:
        # The refunds are then the log's only word on what each player put in.
        stated |= {AmountName("antes", seat): n for seat, n in enumerate(refunds)}
    endings = _endings(record, cards)
    amounts = check_amounts(began, endings, endings, stated)
    bounds = bounds_of(amounts.by_rules, AmountSearch())

    put_in = bounds.antes if bounds else [ANY_AMOUNT] * len(record.seats)
    findings = [*_wrong_tricks(record, cards), *_wrong_outcome(record)]
    wrong_refunds = []
    for wrong in amounts.wrong:
        if wrong.amount.seat is None or "antes" in claims:
            findings.append(words.wrong_amount(record, start, wrong))
        else:
            wrong_refunds.append(wrong.amount.seat)
    if "antes" in claims:
        put_in = [exactly(claims["antes"].get(name, 0)) for name in record.seats]
        wrong_refunds = [seat for seat, n in enumerate(refunds) if not put_in[seat].has(n)]
    payments = [words.wrong_refund(record, start, seat, put_in[seat]) for seat in wrong_refunds]
    payments = payments or list(_other_payments(record))[:1]
    nets = _nets_as_logged(record, refunds, put_in)
    if "carry_out" in claims and not (payments or began.carry.has(claims["carry_out"])):
        due = words.in_words(began.carry, record.chip_value)
        said = as_money(claims["carry_out"], record.chip_value)
        message = f"The log gives the carry as {said}, but a void hand leaves the {due} carried in."
        payments = [found(record, "settle.carry", ("result", "carry_out"), message)]
    return VoidAudit(findings + payments, amounts, bounds, nets)


def _endings(record: Record, cards: CardAudit) -> list[Ending]:
    """Each set of players who may have paid a stay ante by the time the hand was called off."""
    if not record.rules.stay_ante:
        return [Ending((), NOBODY, NOBODY)]
    stayed, folded = stayed_and_folded(record, cards)
    unsure = set(range(len(record.seats))) - stayed - folded
    return [
        Ending((), NOBODY, frozenset(stayed.union(more)))
        for size in range(len(unsure) + 1)
        for more in combinations(sorted(unsure), size)
    ]


def _wrong_tricks(record: Record, cards: CardAudit) -> list[Finding]:
    """Counts of tricks are checked only if the moves are whole, as they need not come to five."""
    claims = record.claims.copy()
    if not cards.finished:
        claims.pop("tricks", None)
    return check_tricks(evolve(record, claims=claims), cards).findings


def _wrong_outcome(record: Record) -> Iterator[Finding]:
    claims = record.claims
    if winner := claims.get("winner"):
        message = f"The log says that {winner} won, but nobody wins a void hand."
        yield found(record, "settle.winner", ("result", "winner"), message, player=winner)
    if bourred := [name for name in record.players if name in claims.get("bourred", ())]:
        message = f"The log makes {bourred[0]} bourré, but nobody is in a void hand."
        yield found(record, "settle.bourre", ("result", "bourred"), message, player=bourred[0])
    if rake := claims.get("rake"):
        message = f"The house keeps {as_money(rake, record.chip_value)}, but the hand is void."
        yield found(record, "settle.pot", ("result", "rake"), message)


def _other_payments(record: Record) -> Iterator[Finding]:
    """Each net or penalty that is not 0, but for those of a winner or bourré already told of."""
    told = {record.claims.get("winner"), *record.claims.get("bourred", ())}
    for amount, said in stated_amounts(record).items():
        if said and amount.part in ("penalties", "net") and amount.seat is not None:
            player = record.seats[amount.seat]
            if player not in told:
                message = f"{words.as_stated(record, amount, said)}; in a void hand it is 0."
                where = ("result", amount.part, player)
                yield found(record, "settle.net", where, message, player=player)


def _nets_as_logged(record: Record, refunds: list[int], put_in: list[Interval]) -> list[Interval]:
    """A log that states no refund is taken to have made them all."""
    nets = []
    for seat, name in enumerate(record.seats):
        penalty = exactly(record.claims.get("penalties", {}).get(name, 0))
        if name in record.claims.get("net", {}):
            nets.append(exactly(record.claims["net"][name]))
        elif not refunds:
            nets.append(ZERO.minus(penalty))
        else:
            nets.append(exactly(refunds[seat]).minus(put_in[seat]).minus(penalty))
    return nets
