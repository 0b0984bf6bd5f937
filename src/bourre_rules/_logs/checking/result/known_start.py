"""A hand whose start is known in full, which is settled without any search."""

from collections.abc import Sequence
from typing import cast

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.chips.spans import Span
from bourre_rules._logs.checking.result.ending import Played
from bourre_rules._logs.checking.start import Holdings
from bourre_rules._logs.record import Record


def known_payout(
    record: Record, holdings: Holdings, stayed: Sequence[Seat], outcome: Outcome
) -> Payout | None:
    """`None` if anything that the amounts depend on is unknown."""
    rules, names = record.rules, record.seats
    carry, excused, perhaps_excused, known = holdings
    if isinstance(carry, Span):
        return None
    if rules.ante and (perhaps_excused or (rules.dealer_antes and not record.dealer)):
        return None
    stacks = None if known is None else [known[name] for name in names]
    if stacks and Span in map(type, stacks):
        return None
    antes = stakes.antes(rules, len(names), list(map(names.index, excused)), stayed)
    return stakes.settle_chips(rules, carry, cast("list[int] | None", stacks), antes, outcome)


def agrees(record: Record, played: Played, outcome: Outcome, payout: Payout) -> bool:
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
