"""The end of a hand: paying up, and passing the deal."""

from collections.abc import Mapping

from attrs import frozen

from bourre_rules._errors import broken
from bourre_rules._frozen import EMPTY, FrozenMap
from bourre_rules._position import Position
from bourre_rules._stakes import excused_next, outcome, settle_chips
from bourre_rules._table import Table, left_of


@frozen
class Settlement:
    """How a hand ended. It names no card, so anyone may see it."""

    winner: str | None
    """Who won; ``None`` after a tie, or if nobody could."""
    tied: tuple[str, ...]
    """Those who shared the most tricks, if several did."""
    bourred: tuple[str, ...]
    """Those who took no trick, or misplayed."""
    tricks: Mapping[str, int]
    """The tricks of each player who stayed. A lone player has 0."""
    pot: int
    """The pot before anything was paid out of it."""
    net: Mapping[str, int]
    """For each player dealt in, winnings less ante, stay ante and penalty."""
    shortfall: Mapping[str, int]
    """What was forgiven, for those players whose stacks did not cover what they owed."""
    table: Table
    """The table, ready for the next deal."""


def settle(hand: Position) -> Settlement:
    """Settle a finished hand, or a view of one. An unfinished one raises :class:`IllegalMove`."""
    if hand.turn is not None:
        raise broken("turn.phase", f"The hand is not over: it is {hand.turn}'s turn.")
    table, round = hand.table, hand._round
    rules, seats = table.rules, table._seats
    tricks = list(map(round.winners.count, range(len(seats))))
    result = outcome(round.order, tricks, round.misplayed)
    ledger = settle_chips(rules, table.carry, table._stacks(), table._antes(round.order), result)

    net, taken, short, chips = {}, {}, {}, dict(table.chips.items())
    for name in table.dealt_in:
        seat = seats.index(name)
        net[name] = ledger.net[seat]
        chips[name] += net[name]
        if seat in round.order:
            taken[name] = tricks[seat]
        if ledger.shortfall[seat]:
            short[name] = ledger.shortfall[seat]
    next_table = Table(
        table.name,
        rules,
        table.players,
        FrozenMap(chips),
        table.has_stacks,
        ledger.carry,
        table.hand_number + 1,
        table._named(excused_next(rules, result, ledger)),
        table.sitting_out,
        left_of(seats[-1], table.players),
    )
    best, bourred = table._named(result.best), table._named(result.bourred)
    winner, tied = (best[0], ()) if len(best) == 1 else (None, best)
    shortfall = FrozenMap(short) if short else EMPTY
    return Settlement(
        winner, tied, bourred, FrozenMap(taken), ledger.pot, FrozenMap(net), shortfall, next_table
    )
