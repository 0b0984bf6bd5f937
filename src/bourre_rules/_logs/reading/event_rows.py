"""Turn the event rows of one hand into the JSON object of a hand record.

The values are not checked here. `hand_record` checks them, as it does for any other record.
"""

from contextlib import suppress
from decimal import Decimal
from typing import Any

from bourre_rules._game.option_values import MIN_PLAYERS
from bourre_rules._game.spellings import read_suit
from bourre_rules._game.words import counted
from bourre_rules._logs import money
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.ante_rows import Amount, AnteRules
from bourre_rules._logs.reading.cells import IGNORE, ROW_ACTIONS, Row, number_in_cell
from bourre_rules._logs.reading.hand_record import ACTIONS, CARD_ACTIONS
from bourre_rules._logs.reading.unchecked_amounts import UncheckedAmounts
from bourre_rules._logs.record import Entry, Malformed, Where

_STAGES = {"seat": 0, "deal": 0}
_STAGES |= dict.fromkeys(("fold", "pass", "stay", "draw", "discard", "receive"), 1)
_STAGES |= {"play": 2, "win": 3, "bourre": 3, "tricks": 3}
"""When each action comes in a hand: the set-up, the draw, the play or the result."""
_WITHOUT_AMOUNT = ("excused", "fold", "pass", "stay", "receive", *CARD_ACTIONS, "trick", "void")
_DEBITS = ("ante", "bourre", "rake")
"""A wallet's ledger writes these below zero."""
_OF_NO_SEAT = ("buy", "rake", "void")
"""Someone who only buys chips may be sitting out, and the house has no seat."""
_OF_STAYING = ("stay", "draw", "discard", *CARD_ACTIONS, "trick", "tricks", "win", "bourre")


def entry_from_rows(
    rows: list[Row],
    table: str | None,
    hand: int | str | None,
    ante_rules: AnteRules,
    unchecked: UncheckedAmounts,
) -> Entry:
    """The hand record that the rows make, in the order of `seq` if they have it.

    Each amount goes either into the record or to `unchecked`.
    """
    builder = _RecordBuilder(table, hand, unchecked)
    first = row = rows[0]
    try:
        for row in rows:
            if row.problem:
                raise row.problem
        rows = _sorted_by_seq(rows)
        moves, lines = builder.record["moves"], builder.lines
        for row in rows:
            if row.note:
                builder.warnings.append(row.note)
            if row.amount is not None and row.action in _WITHOUT_AMOUNT:
                unchecked.add(row)
            # Most rows are plays, whose cells the record's reader will check.
            if row.action == "play" and type(row.cards) is type(row.player) is str and row.line:
                moves.append({"player": row.player, "action": "play", "card": row.cards})
                lines["moves", len(moves)] = row.line
            elif not fields.is_own(row.action):
                builder.add(row)
        builder.name_the_winner()
        builder.record["players"] = _players_by_seat_number(rows) or builder.record["players"]
        if (seats := len(builder.record["players"])) < MIN_PLAYERS:
            row = rows[0]
            cause = f"The rows with this table and hand have {counted(seats, 'seat row')}"
            raise Malformed("log.player", f"{cause}, and a hand needs two players.")
        builder.add_up_payments(rows, ante_rules)
    except Malformed as error:
        problem = Malformed(error.rule, error.message, line=error.line or row.line)
        return Entry(builder.record, first.line, problem)
    doubt = _doubt_if_newest_first(rows)
    return Entry(builder.record, first.line, None, lines, doubt, tuple(builder.warnings))


def _sorted_by_seq(rows: list[Row]) -> list[Row]:
    """In the order of `seq`, if they have it."""
    unnumbered = [row for row in rows if row.seq is None]
    if len(unnumbered) == len(rows):
        return rows
    if unnumbered:
        message = "This row has no seq, though others of its hand do."
        raise Malformed("log.field", message, line=unnumbered[0].line)
    return sorted(rows, key=lambda row: _finite_number(row, "seq", row.seq))


def _doubt_if_newest_first(rows: list[Row]) -> Malformed | None:
    """A doubt, if the rows run from the result back to the draw.

    Judged in that order, a fair hand would seem to be full of misplays.
    """
    stages = [_STAGES[row.action] for row in rows if row.action in _STAGES]
    # In a reversed file with no hand numbers, set-up rows at the top belong to the next hand.
    while stages and stages[0] == 0:
        del stages[0]
    if len(stages) < 3 or stages[0] == stages[-1] or stages != sorted(stages, reverse=True):
        return None
    message = (
        "The rows of this hand seem to be newest first, so it is not judged. Sort them oldest"
        " first, or add a seq column that gives their order."
    )
    return Malformed("log.field", message, line=rows[0].line)


def _players_by_seat_number(rows: list[Row]) -> list[str] | None:
    """The players, clockwise; `None` unless the rows number the seats."""
    seat_rows = [row for row in rows if row.action == "seat"]
    numbered = [r for r in seat_rows or rows if r.seat is not None and r.action not in _OF_NO_SEAT]
    if not numbered or len(numbered) < len(seat_rows):
        return None
    players: dict[int | Decimal, str] = {}
    for row in numbered:
        if row.player is None:
            continue
        seat, player = _finite_number(row, "seat", row.seat), fields.name(row.player, ("player",))
        if players.setdefault(seat, player) != player:
            message = f"Seat {seat} has both {players[seat]} and {player} in this hand."
            raise Malformed("log.player", message, line=row.line)
        if list(players.values()).count(player) > 1:
            raise Malformed("log.player", f"{player} has two seats in this hand.", line=row.line)
    return [players[seat] for seat in sorted(players)]


class _RecordBuilder:
    """Fills in a hand record row by row, and remembers which line gave each field."""

    def __init__(
        self, table: str | None, hand: int | str | None, unchecked: UncheckedAmounts
    ) -> None:
        self.record: dict[str, Any] = {
            "table": table,
            "hand_number": hand,
            "players": [],
            "moves": [],
        }
        self.lines: dict[Where, int] = {}
        self.warnings: list[str] = []
        self._unchecked = unchecked
        self._payments: dict[str, list[Row]] = {}
        """By action, the rows whose amounts are added up once all are known."""
        self._ignored: list[Row] = []
        self._are_debits: dict[str, bool] = {}
        self._names: dict[str, str] = {}
        self._wins: dict[str | None, Row] = {}

    def add(self, row: Row) -> None:
        action, cards = row.action, row.cards
        if action is IGNORE:
            return self._ignored.append(row)
        if action not in ROW_ACTIONS:
            hint = fields.suggestion(action, ROW_ACTIONS) if action else ""
            said = (
                "has no action"
                if action is None
                else f"has the unknown action {fields.shown(action)}"
            )
            raise Malformed("log.field", f"The row {said}.{hint}")
        if action in ("ante", "buy", "rake", "refund"):
            return self._hold_payment(row)
        if action == "void":
            return self._put(row, ("void",), True)
        if action == "win":
            return self._win(row)
        player = self._player(row)
        if action in ACTIONS:
            self._move(row, player)
        elif action == "receive":
            self._receive(row, player)
        elif action == "seat":
            # An app may seat a player in one row, and deal their cards in another.
            first_cards = cards is not None and player not in self.record.get("dealt", ())
            if not (first_cards and player in self.record["players"]):
                self._append(row, ("players",), player)
            self._put_if_given(row, ("dealt", player), cards)
            self._put_if_given(row, ("chips", player), _number(row, row.amount))
        elif action == "deal":
            self._put(row, ("dealer",), player)
            self._put_if_given(
                row, ("trump" if read_suit(cards) else "turn_up",), _single_card(cards)
            )
            self._put_if_given(row, ("carry_in",), _number(row, row.amount))
        elif action in ("tricks", "net"):
            self._put(row, ("result", action, player), self._amount(row))
        elif action == "trick":
            self._append(row, ("result", "trick_winners"), player)
            self._remember_line(
                row, ("result", "trick_winners", len(self.record["result"]["trick_winners"]))
            )
        elif action == "bourre":
            self._append(row, ("result", "bourred"), player)
            self._put_once(row, ("result", "penalties", player))
        else:
            self._append(row, ("excused",), player)
        return None

    def _player(self, row: Row) -> str:
        if type(row.player) is not str:
            return fields.name(row.player, ("player",))
        if row.player not in self._names:
            self._names[row.player] = fields.name(row.player, ("player",))
        return self._names[row.player]

    def _hold_payment(self, row: Row) -> None:
        held = self._payments.setdefault(row.action, [])
        # With a seq of its own, a like row would be a second payment.
        if row.seq is not None and held and _is_same_event(row, held[-1]):
            self._pass_over_repeat(row)
        else:
            held.append(row)

    def add_up_payments(self, rows: list[Row], ante_rules: AnteRules) -> None:
        for action, held in self._payments.items():
            if action == "ante":
                self._antes(held, rows, ante_rules)
            elif action == "refund" and "void" not in self.record:
                message = "Only a void hand has refunds, and this one has no void row."
                raise Malformed("log.field", message, line=held[0].line)
            else:
                for row in held:
                    self._add(row, self._field_paid_into(row))
                    if action == "buy" and "chips" not in self.record:
                        self._unchecked.add(row)  # Only a stack can show that a buy arrived.
        for row in self._ignored:
            with suppress(Malformed):  # Someone who is not seated has no stack to explain.
                self._append(row, ("perhaps_bought", self._payer(row)), row.amount)

    def _field_paid_into(self, row: Row) -> tuple[str, ...]:
        if row.action == "rake":
            return ("result", "rake")
        player = self._payer(row)
        return ("bought", player) if row.action == "buy" else ("result", "won", player)

    def _payer(self, row: Row) -> str:
        """The player as their seat spells the name, so that all their payments add up."""
        try:
            return fields.players(self.record["players"]).named(row.player, ("player",))
        except Malformed as error:
            raise Malformed(error.rule, error.message, line=row.line) from None

    def _antes(self, antes: list[Row], rows: list[Row], ante_rules: AnteRules) -> None:
        paid: dict[str, list[Amount]] = {}
        # One row needs no payer, as it only gives the stake.
        for row in antes if antes[1:] else ():
            if row.player is not None:
                paid.setdefault(self._payer(row), []).append(self._payment(row))
        are_payments = ante_rules.are_payments(paid)
        for row in antes:
            if are_payments and row.player is not None:
                self._add(row, ("result", "antes", self._payer(row)))
                continue
            self._put(row, ("rules", "ante"), stake := self._payment(row))
            if ante_rules.set_stake not in (None, stake) or (paid and row is not antes[0]):
                self._unchecked.add(row)
        if not are_payments:
            twice = [player for player, amounts in paid.items() if amounts[1:]]
            self.warnings += [f"{p} antes twice in this hand, and is counted once." for p in twice]
        elif "rules" not in self.record:
            stayed = [row for row in rows if ante_rules.stay_ante and row.action in _OF_STAYING]
            stayers = {self._payer(row) for row in stayed if row.player is not None}
            stake_paid = ante_rules.likeliest_stake(paid, stayers, self.record.get("chips", {}))
            self._put_if_given(antes[0], ("rules", "ante"), stake_paid)

    def _payment(self, row: Row) -> Amount:
        """The amount that a row pays. A debit counts by its size."""
        amount = _finite_number(row, "amount", self._amount(row))
        if row.action not in _DEBITS or amount == 0:
            return amount
        if self._are_debits.setdefault(row.action, amount < 0) != (amount < 0):
            cause = f"The {row.action} rows of this hand are both above and below zero"
            message = f"{cause}, so one may reverse another. Give only what was paid in the end."
            raise Malformed("log.field", message, line=row.line)
        return money.size(amount)

    def _add(self, row: Row, where: tuple[str, ...]) -> None:
        holder, amount = self._holder(where), self._payment(row)
        if where[-1] in holder:
            amount = money.total([_finite_number(row, "amount", holder[where[-1]]), amount])
        holder[where[-1]] = amount
        self._remember_line(row, where)

    def _put_once(self, row: Row, where: tuple[str, ...]) -> None:
        """Set a prize or a penalty. A second row for it may be a copy, or a second payment."""
        if row.amount is not None:
            if where[-1] in self._holder(where):
                self._pass_over_repeat(row)
            self._put(row, where, self._payment(row))

    def _pass_over_repeat(self, row: Row) -> None:
        whose = "" if row.player is None else f" for {self._player(row)}"
        self.warnings.append(f"The {row.action} row{whose} comes twice, and is counted once.")
        self._unchecked.add(row)

    def _win(self, row: Row) -> None:
        player = None if row.player is None else fields.name(row.player, ("player",))
        self._wins.setdefault(player, row)
        if player is not None:
            self._put_once(row, ("result", "won", player))
        elif row.amount is not None:
            self.warnings.append("The amount of a win row without a player was ignored.")
            self._unchecked.add(row)
        if (
            len(self._wins) > 1
            and self._wins.keys() != self.record.get("result", {}).get("won", {}).keys()
        ):
            advice = "For a split pot, give each win row a player and an amount."
            raise Malformed("log.field", f"This row and an earlier one differ on who won. {advice}")

    def name_the_winner(self) -> None:
        """Where several players are paid, the pot was split and nobody won."""
        paid = list(self._wins)
        if len(paid) > 1:
            paid = [player for player in paid if self.record["result"]["won"][player] != 0]
        if self._wins:
            winner = paid[0] if len(paid) == 1 else None
            row = self._wins.get(winner) or next(iter(self._wins.values()))
            self._put(row, ("result", "winner"), winner)

    def _move(self, row: Row, player: str) -> None:
        move: dict[str, object] = {"player": player, "action": ACTIONS[row.action]}
        if move["action"] == "draw":
            if row.cards is not None:
                move["discards"] = row.cards
            if row.amount is not None:
                move["count"] = _number(row, row.amount)
        elif move["action"] in CARD_ACTIONS:
            move["card"] = _single_card(row.cards)
        self.record["moves"].append(move)
        self._remember_line(row, ("moves", len(self.record["moves"])))

    def _receive(self, row: Row, player: str) -> None:
        for number, move in reversed(list(enumerate(self.record["moves"], 1))):
            if move["action"] == "draw" and move["player"].casefold() == player.casefold():
                if move.get("received") is not None:
                    raise Malformed("log.field", f"{player}'s draw has a receive row already.")
                move["received"] = row.cards
                return self._remember_line(row, ("moves", number, "received"))
        raise Malformed("log.field", f"{player} receives cards before any draw row of theirs.")

    def _amount(self, row: Row) -> object:
        if row.amount is None:
            raise Malformed("log.field", f"The {row.action} row needs an amount.", line=row.line)
        return _number(row, row.amount)

    def _put_if_given(self, row: Row, where: tuple[str, ...], value: object) -> None:
        if value is not None:
            self._put(row, where, value)

    def _put(self, row: Row, where: tuple[str, ...], value: object) -> None:
        """Set a field. Two rows may both give it, if they agree."""
        if self._holder(where).setdefault(where[-1], value) != value:
            message = f"This row and an earlier one differ on {fields.field_name(where)}."
            raise Malformed("log.field", message, line=row.line)
        self._remember_line(row, where)

    def _append(self, row: Row, where: tuple[str, ...], value: object) -> None:
        self._holder(where).setdefault(where[-1], []).append(value)
        self._remember_line(row, (*where, str(value)))

    def _holder(self, where: tuple[str, ...]) -> dict[str, Any]:
        holder = self.record
        for key in where[:-1]:
            holder = holder.setdefault(key, {})
        return holder

    def _remember_line(self, row: Row, where: Where) -> None:
        """Give the row's line to this field, and to each field around it that has none yet."""
        while where and where not in self.lines and row.line is not None:
            self.lines[where] = row.line
            where = where[:-1]


def _is_same_event(row: Row, other: Row) -> bool:
    return (row.seq, row.player, row.amount) == (other.seq, other.player, other.amount)


def _single_card(cards: Any) -> Any:
    return cards[0] if isinstance(cards, list) and len(cards) == 1 else cards


def _number(row: Row, cell: object) -> object:
    """The number that a cell spells, or else the cell as it is. An ambiguous one is refused."""
    try:
        return None if cell is None else number_in_cell(cell, row.separator)
    except ValueError as error:
        raise Malformed("log.field", str(error), line=row.line) from None


def _finite_number(row: Row, column: str, cell: object) -> Amount:
    """The number in a cell that is needed here, before the record's reader can check it."""
    value = _number(row, cell)
    try:
        return money.number(value)
    except ValueError as error:
        rule = "log.limit" if isinstance(error, money.TooManyDigits) else "log.field"
        message = fields.refuse((column,), cell, str(error)).message
        raise Malformed(rule, message, line=row.line) from None
