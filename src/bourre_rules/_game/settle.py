"""The end of a hand: paying up, and passing the deal."""

from collections.abc import Collection, Mapping, Sequence

from attrs import frozen

from bourre_rules._game.deal import Seat
from bourre_rules._game.frozen_map import EMPTY, FrozenMap
from bourre_rules._game.hooks import PydanticField
from bourre_rules._game.position import Position
from bourre_rules._game.refusals import broken
from bourre_rules._game.stakes import excused_next, outcome, settle_chips
from bourre_rules._game.table import Table, left_of


@frozen
class Settlement(PydanticField):
    """How a hand ended. It names no card, so anyone may see it."""

    winner: str | None
    """Who won; ``None`` after a tie, or if nobody could."""
    tied: tuple[str, ...]
    """Those who shared the most tricks among those who could win, if several did."""
    bourred: tuple[str, ...]
    """Those who took no trick, or misplayed and did not recall the card."""
    tricks: Mapping[str, int]
    """The tricks of each player who stayed. A lone player has 0."""
    pot: int
    """The pot before anything was paid out of it."""
    net: Mapping[str, int]
    """For each player dealt in, all winnings less ante, stay ante and penalty."""
    shortfall: Mapping[str, int]
    """What was forgiven, for those players whose stacks did not cover what they owed."""
    table: Table
    """The table, ready for the next deal."""
    paid: Mapping[str, int] = EMPTY
    """What each player dealt in put in: ante, stay ante and penalty."""


def settle(hand: Position) -> Settlement:
    """Settle a finished hand, or a view of one. An unfinished one raises :class:`IllegalMove`."""
    if hand.turn is not None:
        raise broken("turn.phase", "hand_not_over", turn=hand.turn)
    progress = hand._progress
    tricks = list(map(progress.winners.count, range(len(hand.table._seats))))
    return settlement(hand.table, progress.stayed, tricks, progress.misplayed, progress.recalled)


def settlement(
    table: Table,
    stayed: Sequence[Seat],
    tricks: Sequence[int],
    misplayed: Collection[Seat],
    recalled: Collection[Seat] = (),
) -> Settlement:
    """How a hand at this table is settled, given the tricks that each seat took."""
    result = outcome(table.rules, stayed, tricks, misplayed, recalled)
    payout = settle_chips(table.rules, table.carry, table._stacks(), table._antes(stayed), result)
    chips, net, paid, taken, shortfall = dict(table.chips), {}, {}, {}, {}
    for name in table.dealt_in:
        seat = table._seats.index(name)
        net[name], paid[name] = payout.net[seat], payout.paid[seat]
        chips[name] += net[name]
        if seat in stayed:
            taken[name] = tricks[seat]
        if payout.shortfall[seat]:
            shortfall[name] = payout.shortfall[seat]
    best = table._named(result.best)
    return Settlement(
        winner=best[0] if len(best) == 1 else None,
        tied=best if len(best) > 1 else (),
        bourred=table._named(result.bourred),
        tricks=FrozenMap(taken),
        pot=payout.pot,
        net=FrozenMap(net),
        shortfall=FrozenMap(shortfall),
        paid=FrozenMap(paid),
        table=Table(
            name=table.name,
            rules=table.rules,
            players=table.players,
            chips=chips,
            has_stacks=table.has_stacks,
            carry=payout.carry,
            hand_number=table.hand_number + 1,
            excused=table._named(excused_next(table.rules, result, payout)),
            sitting_out=table.sitting_out,
            due_to_deal=left_of(table._seats[-1], table.players),
        ),
    )
