"""One hand's event rows, turned into a hand record."""

from decimal import Decimal
from typing import Any

from bourre_rules._game.option_values import MIN_PLAYERS
from bourre_rules._game.spellings import read_suit
from bourre_rules._game.words import counted
from bourre_rules._logs import money
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import ROW_ACTIONS, Row, number_in
from bourre_rules._logs.reading.moves import ACTIONS
from bourre_rules._logs.record import Entry, Malformed, Where


def entry_of(rows: list[Row], table: str | None, hand: int | str | None) -> Entry:
    """The hand record that the rows make, in the order of `seq` if they have it."""
    builder = _Builder(table, hand)
    first = rows[0].line
    row = rows[0]
    try:
        order = []
        for row in rows:
            if row.problem:
                raise row.problem
            order.append(None if row.seq is None else _seq(row))
        if any(seq is not None for seq in order):
            if None in order:
                row = rows[order.index(None)]
                raise Malformed("log.field", "This row has no seq, though others of its hand do.")
            rows = [rows[at] for at in sorted(range(len(rows)), key=order.__getitem__)]  # type: ignore[arg-type]
        for row in rows:
            builder.add(row)
        if (seats := len(builder.record["players"])) < MIN_PLAYERS:
            row = rows[0]
            cause = f"The rows with this table and hand have {counted(seats, 'seat row')}"
            raise Malformed("log.player", f"{cause}, and a hand needs two players.")
    except Malformed as error:
        return Entry(builder.record, first, Malformed(error.rule, error.message, line=row.line))
    return Entry(builder.record, first, None, builder.lines)


def _number(row: Row, cell: object) -> object:
    try:
        return number_in(cell, row.separator)
    except ValueError as error:
        raise Malformed("log.field", str(error)) from None


def _seq(row: Row) -> int | Decimal:
    try:
        return money.number(_number(row, row.seq))
    except Malformed:
        raise
    except ValueError as error:
        raise fields.refuse(("seq",), row.seq, str(error)) from None


class _Builder:
    def __init__(self, table: str | None, hand: int | str | None) -> None:
        number = hand if isinstance(hand, int) else None
        self.record: dict[str, Any] = {
            "table": table,
            "hand_number": number,
            "players": [],
            "moves": [],
        }
        self.lines: dict[Where, int] = {}

    def add(self, row: Row) -> None:
        action, cards = row.action, row.cards
        if action not in ROW_ACTIONS:
            hint = fields.suggestion(action, ROW_ACTIONS) if action else ""
            said = (
                "has no action"
                if action is None
                else f"has the unknown action {fields.shown(action)}"
            )
            raise Malformed("log.field", f"The row {said}.{hint}")
        if action == "ante":
            return self._put(row, ("rules", "ante"), self._amount(row))
        if action == "win":
            return self._put(row, ("result", "winner"), row.player)
        player = fields.name(row.player, ("player",))
        if action in ACTIONS:
            self._move(row, player)
        elif action == "receive":
            self._receive(row, player)
        elif action == "seat":
            self._append(row, ("players",), player)
            self._put_stated(row, ("dealt", player), cards)
            self._put_stated(row, ("chips", player), _number(row, row.amount))
        elif action == "deal":
            self._put(row, ("dealer",), player)
            self._put_stated(row, ("trump" if read_suit(cards) else "turn_up",), _single(cards))
            self._put_stated(row, ("carry_in",), _number(row, row.amount))
        elif action == "buy":
            self._buy(row, player)
        elif action in ("tricks", "net"):
            self._put(row, ("result", action, player), self._amount(row))
        else:
            self._append(
                row, ("excused",) if action == "excused" else ("result", "bourred"), player
            )
        return None

    def _move(self, row: Row, player: str) -> None:
        move = {"player": player, "action": ACTIONS[row.action]}
        if move["action"] == "draw":
            move |= {"discards": row.cards, "count": _number(row, row.amount)}  # type: ignore[dict-item]
        elif move["action"] in ("play", "misplay"):
            move["card"] = _single(row.cards)
        self.record["moves"].append(move)
        self._note(row, ("moves", len(self.record["moves"])))

    def _receive(self, row: Row, player: str) -> None:
        for number, move in reversed(list(enumerate(self.record["moves"], 1))):
            if move["action"] == "draw" and move["player"].casefold() == player.casefold():
                if move.get("received") is not None:
                    raise Malformed("log.field", f"{player}'s draw has a receive row already.")
                move["received"] = row.cards
                return self._note(row, ("moves", number, "received"))
        raise Malformed("log.field", f"{player} receives cards before any draw row of theirs.")

    def _buy(self, row: Row, player: str) -> None:
        bought = self.record.setdefault("bought", {})
        try:
            bought[player] = money.add(bought.get(player, 0), self._amount(row))
        except Malformed:
            raise
        except ValueError as error:
            raise fields.refuse(("amount",), row.amount, str(error)) from None
        self._note(row, ("bought", player))

    def _amount(self, row: Row) -> object:
        if row.amount is None:
            raise Malformed("log.field", f"The {row.action} row needs an amount.")
        return _number(row, row.amount)

    def _put_stated(self, row: Row, where: tuple[str, ...], value: object) -> None:
        if value is not None:
            self._put(row, where, value)

    def _put(self, row: Row, where: tuple[str, ...], value: object) -> None:
        if self._holder(where).setdefault(where[-1], value) != value:
            raise Malformed(
                "log.field", f"This row and an earlier one differ on {fields.place(where)}."
            )
        self._note(row, where)

    def _append(self, row: Row, where: tuple[str, ...], value: object) -> None:
        self._holder(where).setdefault(where[-1], []).append(value)
        self._note(row, (*where, str(value)))

    def _holder(self, where: tuple[str, ...]) -> dict[str, Any]:
        holder = self.record
        for key in where[:-1]:
            holder = holder.setdefault(key, {})
        return holder

    def _note(self, row: Row, where: Where) -> None:
        while where and where not in self.lines and row.line is not None:
            self.lines[where] = row.line
            where = where[:-1]


def _single(cards: Any) -> Any:
    return cards[0] if isinstance(cards, list) and len(cards) == 1 else cards
