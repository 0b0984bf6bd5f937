"""Coming and going between hands."""

from collections.abc import Collection

from attrs import evolve

from .deal import sits_out
from .options import Rules
from .state import Player, Table, clockwise, left_of, require


def join(table: Table, player: Player, chips: int = 0, after: Player | None = None) -> Table:
    """The new seat is on the left of `after`, or else the last in the list."""
    require("deal.players", player not in table.seats and len(table.seats) < 8)
    seat = len(table.seats) if after is None else table.seats.index(after) + 1
    seats = (*table.seats[:seat], player, *table.seats[seat:])
    button = table.button if table.seats else player
    return evolve(table, seats=seats, button=button, chips={**table.chips, player: chips})


def leave(table: Table, player: Player) -> Table:
    seats = tuple(p for p in table.seats if p != player)
    return evolve(
        table,
        seats=seats,
        button=left_of(table.seats, player) if player == table.button else table.button,
        chips={p: table.chips[p] for p in seats},
        excused=table.excused - {player},
        away=table.away - {player},
    )


def sit_out(table: Table, player: Player) -> Table:
    return evolve(table, away=table.away | {player}, excused=table.excused - {player})


def sit_in(table: Table, player: Player) -> Table:
    return evolve(table, away=table.away - {player})


def add_chips(table: Table, player: Player, amount: int) -> Table:
    chips = table.chips[player] + amount
    require("table.chips", chips >= 0 or not table.stacks)
    return evolve(table, chips={**table.chips, player: chips})


def set_rules(table: Table, options: Rules) -> Table:
    return evolve(table, options=options)


def set_dealer(table: Table, player: Player) -> Table:
    return evolve(table, button=player)


def next_dealer(table: Table) -> Player | None:
    """The deal passes left from the button, over those who sit out."""
    seats = clockwise(table.seats, table.button) if table.seats else ()
    return next((p for p in seats if not sits_out(table, p)), None)


def split_pot(table: Table, among: Collection[Player] | None = None) -> Table:
    """`among` names one or more of those seated. Odd chips go out from the dealer's left."""
    first = left_of(table.seats, next_dealer(table) or table.button)
    sharers = [p for p in clockwise(table.seats, first) if among is None or p in among]
    share, odd = divmod(table.carry, len(sharers))
    won = {p: share + (p in sharers[:odd]) for p in sharers}
    return evolve(table, chips={p: table.chips[p] + won.get(p, 0) for p in table.seats}, carry=0)
