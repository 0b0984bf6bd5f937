"""What a hand's amounts imply of its start, held against a last hand that left it open."""

from bourre_rules._logs.checking.chips.fit import Fit
from bourre_rules._logs.checking.chips.payments import CARRY_OUT
from bourre_rules._logs.checking.chips.search import Search
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.runs.handover import Unsolved
from bourre_rules._logs.money import as_money
from bourre_rules._logs.record import Record


def implied_finding(record: Record, solved: Fit, last: Unsolved) -> Finding | None:
    """An open amount is passed on as its least and its most, but not all between can be."""
    search, worth = Search(), record.chip_value
    cannot = "but the last hand cannot have left that."
    if (carry := solved.carry_in.exact) is not None:
        if not (narrowed := last.leaving({CARRY_OUT: carry}, search)):
            message = f"The hand's amounts need {as_money(carry, worth)} carried in, {cannot}"
            return found(record, "table.carry", ("result",), message)
        last = narrowed
    for seat, player in enumerate(record.seats):
        stack = solved.stacks_next[seat].minus(solved.net[seat]).exact
        if stack is None or player not in last.seats:
            continue
        net = last.net_for(player, stack - record.bought.get(player, 0))
        if not (narrowed := last.leaving(net, search)):
            message = (
                f"The hand's amounts need {player} to have had {as_money(stack, worth)}, {cannot}"
            )
            return found(record, "table.chips", ("result",), message, player=player)
        last = narrowed
    return None
