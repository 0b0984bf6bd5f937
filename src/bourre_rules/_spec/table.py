"""Coming and going between hands."""

from attrs import evolve

from .deal import sits_out
from .options import Rules
from .state import Player, Table, clockwise, left_of, require


def join(table: Table, player: Player, chips: int, seat: int) -> Table:
    require("deal.players", player not in table.seats and len(table.seats) < 8)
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


def split_pot(table: Table) -> Table:
    able = (p for p in clockwise(table.seats, table.button) if not sits_out(table, p))
    order = clockwise(table.seats, left_of(table.seats, next(able, table.button)))
    share, odd = divmod(table.carry, len(order))
    chips = {p: table.chips[p] + share + (p in order[:odd]) for p in table.seats}
    return evolve(table, chips=chips, carry=0)
