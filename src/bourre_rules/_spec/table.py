"""Coming and going between hands."""

from attrs import evolve

from .options import Options
from .state import Player, Table, left_of, require


def join(table: Table, player: Player, chips: int, seat: int) -> Table:
    require("deal.players", player not in table.seats and len(table.seats) < 8)
    seats = (*table.seats[:seat], player, *table.seats[seat:])
    return evolve(table, seats=seats, chips={**table.chips, player: chips})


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
    return evolve(table, away=table.away | {player})


def sit_in(table: Table, player: Player) -> Table:
    return evolve(table, away=table.away - {player})


def add_chips(table: Table, player: Player, amount: int) -> Table:
    chips = table.chips[player] + amount
    require("table.chips", chips >= 0 or not table.stacks)
    return evolve(table, chips={**table.chips, player: chips})


def set_rules(table: Table, options: Options) -> Table:
    return evolve(table, options=options)
