"""The end of a hand: paying up, and passing the deal."""

from collections.abc import Mapping

from attrs import frozen

from bourre_rules._errors import broken
from bourre_rules._frozen_map import FrozenMap
from bourre_rules._position import Position
from bourre_rules._stakes import excused_next, outcome, settle_chips
from bourre_rules._table import NOTHING_BOUGHT, Table, left_of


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
    tricks = [round.winners.count(seat) for seat in range(len(seats))]
    result = outcome(round.order, tricks, round.misplayed)
    ledger = settle_chips(rules, table.carry, hand._stacks(), hand._antes(), result)

    net = dict(zip(seats, ledger.net, strict=True))
    short = dict(zip(seats, ledger.shortfall, strict=True))
    players, best = table.dealt_in, table._named(result.best)
    chips = [table.chips[name] + net.get(name, 0) for name in table.players]
    return Settlement(
        winner=best[0] if len(best) == 1 else None,
        tied=best if len(best) > 1 else (),
        bourred=table._named(result.bourred),
        tricks=hand.tricks,
        pot=ledger.pot,
        net=FrozenMap(players, tuple([net[name] for name in players])),
        shortfall=FrozenMap.of({name: short[name] for name in players if short[name]}),
        table=Table(
            name=table.name,
            rules=rules,
            players=table.players,
            chips=FrozenMap(table.players, tuple(chips)),
            has_stacks=table.has_stacks,
            carry=ledger.carry,
            hand_number=table.hand_number + 1,
            excused=table._named(excused_next(rules, result, ledger)),
            sitting_out=table.sitting_out,
            due_to_deal=left_of(seats[-1], table.players),
            bought=NOTHING_BOUGHT,
            lapsed=(),
        ),
    )
