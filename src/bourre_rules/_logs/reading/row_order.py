"""The order of one hand's rows, and of its players."""

from decimal import Decimal

from bourre_rules._logs import money
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import Row, number_in
from bourre_rules._logs.record import Malformed

_STAGES = {"seat": 0, "deal": 0}
_STAGES |= dict.fromkeys(("fold", "pass", "stay", "draw", "discard", "receive"), 1)
_STAGES |= {"play": 2, "win": 3, "bourre": 3, "tricks": 3}


def in_order(rows: list[Row]) -> list[Row]:
    """In the order of `seq`, if they have it."""
    unnumbered = [row for row in rows if row.seq is None]
    if len(unnumbered) == len(rows):
        return rows
    if unnumbered:
        message = "This row has no seq, though others of its hand do."
        raise Malformed("log.field", message, line=unnumbered[0].line)
    return sorted(rows, key=lambda row: _number(row, "seq", row.seq))


def newest_first(rows: list[Row]) -> Malformed | None:
    """A doubt, if the stages of the hand come in reverse. Its moves would then prove nothing."""
    stages = [_STAGES[row.action] for row in rows if row.action in _STAGES]
    # Where hands have no numbers, the set-up at the top may be that of the hand after.
    while stages and stages[0] == 0:
        del stages[0]
    if len(stages) < 3 or stages[0] == stages[-1] or stages != sorted(stages, reverse=True):
        return None
    message = (
        "The rows of this hand seem to be newest first, so it is not judged. Sort them oldest"
        " first, or add a seq column that gives their order."
    )
    return Malformed("log.field", message, line=rows[0].line)


def by_seat_number(rows: list[Row]) -> list[str] | None:
    """The players, clockwise; `None` unless the rows number the seats."""
    seat_rows = [row for row in rows if row.action == "seat"]
    # Someone who only buys chips may be sitting out.
    numbered = [row for row in seat_rows or rows if row.seat is not None and row.action != "buy"]
    if not numbered or len(numbered) < len(seat_rows):
        return None
    players: dict[int | Decimal, str] = {}
    for row in numbered:
        if row.player is None:
            continue
        seat, player = _number(row, "seat", row.seat), fields.name(row.player, ("player",))
        if players.setdefault(seat, player) != player:
            message = f"Seat {seat} has both {players[seat]} and {player} in this hand."
            raise Malformed("log.player", message, line=row.line)
        if list(players.values()).count(player) > 1:
            raise Malformed("log.player", f"{player} has two seats in this hand.", line=row.line)
    return [players[seat] for seat in sorted(players)]


def _number(row: Row, column: str, cell: object) -> int | Decimal:
    try:
        value = number_in(cell, row.separator)
    except ValueError as error:
        raise Malformed("log.field", str(error), line=row.line) from None
    try:
        return money.number(value)
    except ValueError as error:
        message = fields.refuse((column,), cell, str(error)).message
        raise Malformed("log.field", message, line=row.line) from None
