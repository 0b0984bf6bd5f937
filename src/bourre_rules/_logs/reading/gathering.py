"""Group a stream of event rows into hands, in bounded memory.

Four things make this harder than grouping by table and hand number.

No row says that a hand is over, and the rows of many tables may be interleaved. So a hand stays
open until the file ends, or until it is the oldest and too many are open. If a hand proves to have
been closed too early, reading stops, since half a hand cannot be judged.

Hand numbers may be missing, or may start again. So a set-up row (one of `SETUP`, such as a seat or
the deal) can begin a new hand under the same table and number. See `HandRows.is_followed_by`.

A stray is a row so damaged that its hand is unknown. That hand now lacks a row, and could be
accused of a fault that nobody made. So each hand that the stray may belong to gets a `doubt`, and
is not judged: any hand with rows on both sides of it, the next hand if its action is of the set-up,
and the last hand if its action comes later.

A buy between hands has no hand id. It waits, and goes to its player's next hand at that table. So
does the amount of a row that the map ignores, which may be a tip or a bonus.
"""

import sys
from collections import OrderedDict, deque
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from operator import itemgetter

from attrs import Factory, define

from bourre_rules._logs import limits, money
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.ante_rows import AnteRules
from bourre_rules._logs.reading.buys import WaitingBuys
from bourre_rules._logs.reading.cells import (
    COLUMNS,
    IGNORE,
    ROW_ACTIONS,
    SETUP,
    Row,
    id_in_cell,
    number_in_cell,
    number_or_text,
)
from bourre_rules._logs.reading.event_rows import entry_from_rows
from bourre_rules._logs.reading.unchecked_amounts import UncheckedAmounts
from bourre_rules._logs.record import Entry, Malformed

ONE_TABLE = "-"
"""The table of rows that name none."""
_AFTER_THE_SETUP = tuple(action for action in ROW_ACTIONS if action not in SETUP)
_CELLS = itemgetter(*map(Row._fields.index, COLUMNS))
_ROW_BYTES = 200
_LARGEST_BUY = 5_000
"""Bytes. It bounds the memory of the buys that wait."""
_CLOSED_REMEMBERED = 4 * limits.OPEN_HANDS


def gather_hands(items: Iterable[Row | Entry], ante_rules: AnteRules) -> Iterator[Entry]:
    """An entry for each hand, in the order in which they begin. Entries keep their turn.

    Raises `Malformed` if too many hands are open at once.
    """
    hands = _OpenHands(ante_rules)
    try:
        for item in items:
            if isinstance(item, Entry) and not hands.waiting:
                yield item
                continue
            hands.add(item)
            while len(hands.waiting) > limits.OPEN_HANDS or hands.weight > limits.OPEN_BYTES:
                yield hands.close_oldest(crowded_out=True)
    except _TooManyOpen:
        raise
    except Malformed:  # The file broke off, but the hands read so far are still judged.
        yield from hands.close_all()
        raise
    yield from hands.close_all()
    if left := hands.unchecked.take():
        message = "There is no hand in its rows, so their amounts were not checked."
        yield Entry(None, None, Malformed("log.unreadable", message), passed_over=left)


@define(eq=False)
class HandRows:
    """The rows of one hand so far."""

    table: str | None
    hand_id: int | str | None
    """Its number or id, if the rows have one."""
    rows: list[Row] = Factory(list)
    places: list[int] = Factory(list)
    """How many of the file's rows came before each of them."""
    weight: int = 0
    """Roughly the bytes that the rows take."""
    under_way: bool = False
    """Whether it has a row that is not of the set-up."""
    latest_stray: Malformed | None = None
    """The file's latest stray when this hand last got a row. If the file has a newer one at the
    hand's next row, that stray lay between the two."""
    doubt: Malformed | None = None

    def first_seq(self) -> int | None:
        return None if self.rows[0].seq is None else min(_seqs(self.rows), default=None)

    def is_followed_by(self, row: Row) -> bool:
        """Whether a set-up row, with this hand's table and number, begins another hand.

        Without numbers, any set-up row after the moves does. Otherwise it takes a player who is
        seated a second time, or a second deal.
        """
        if self.hand_id is None and self.under_way:
            return self._comes_later(row)
        if not (self.under_way or self.hand_id is None) or row.action not in ("seat", "deal"):
            return False
        dealt = any(earlier.action == "deal" for earlier in self.rows)
        seated = [earlier.player for earlier in self.rows if earlier.action == "seat"]
        if row.action == "seat":
            again = row.player in seated and (dealt or self.under_way)
        else:
            # A numbered hand with seat rows may repeat its deal row, so only a repeated seat
            # begins another.
            again = dealt and (bool(seated) if self.hand_id is None else not seated)
        return again and self._comes_later(row)

    def split_off_next_hand(self) -> "HandRows":
        """Begin the next hand, with any set-up rows at the end of this one.

        A buy, for one, may come before the seat row that shows that a new hand has begun.
        """
        count = 0
        while self.under_way and self.rows[-1 - count].action in SETUP:
            count += 1
        end = len(self.rows) - count
        if not any(row.action == "seat" for row in self.rows[:end]):
            end = len(self.rows)
        following = HandRows(self.table, self.hand_id, self.rows[end:], self.places[end:])
        del self.rows[end:], self.places[end:]
        return following

    def _comes_later(self, row: Row) -> bool:
        """Whether the row happened after this hand's rows.

        Rows with a `seq` may be in any order. Such a row is later only if its `seq` is higher than
        all so far, or repeats one because the count has started again.
        """
        earlier = [] if row.seq is None else _seqs(self.rows)
        return all(seq in earlier or seq > max(earlier, default=0) for seq in _seqs([row]))


def _seqs(rows: list[Row]) -> list[int]:
    return [seq for row in rows if isinstance(seq := number_or_text(row.seq, row.separator), int)]


class _TooManyOpen(Malformed):
    """Ends the file without judging the open hands, which are probably incomplete."""

    @classmethod
    def at(cls, line: int | None, cause: str) -> "_TooManyOpen":
        advice = "Sort the rows by table and hand. The hands still open were not checked."
        limit = f"the limit of {limits.OPEN_HANDS:,} hands left open"
        return cls("log.limit", f"The file is past {limit}: {cause}. {advice}", line=line)


class _OpenHands:
    """The hands that may still get rows, oldest first, with any whole entries among them."""

    def __init__(self, ante_rules: AnteRules) -> None:
        self._ante_rules = ante_rules
        self.unchecked = UncheckedAmounts()
        self._buys = WaitingBuys(self.unchecked)
        self._ignored = WaitingBuys(UncheckedAmounts())
        """Ignored rows with an amount. They are counted as not checked when they are read."""
        self._notes: list[str] = []
        """The warnings that came with rows which no hand takes."""
        self.waiting: deque[HandRows | Entry] = deque()
        self._open: dict[Hashable, HandRows] = {}
        """By table and number, the hand to which a row goes."""
        self.weight = 0
        self._closed_hashes: OrderedDict[int, None] = OrderedDict()
        """Of the table and number of recently closed hands, to notice a row that is too late."""
        self._hands_in_setup = 0
        self._last: tuple[Row, HandRows] | None = None
        """The row before, and its hand."""
        self._stray: Malformed | None = None
        """The doubt that the latest stray casts. Each stray has its own, compared by identity."""
        self._next_in_doubt = False
        self._rows_taken = 0
        self._ended = False

    def add(self, item: Row | Entry) -> None:
        if isinstance(item, Entry):
            return self._add_entry(item)
        for name, cell in item.unread:
            self.unchecked.add_cell(name, cell, item.separator)
        if self._last:
            # Most rows go on with the hand of the row before.
            previous, hand = self._last
            if (
                item.hand == previous.hand
                and item.table == previous.table
                and item.action in _AFTER_THE_SETUP
                and hand.under_way
                and hand.latest_stray is self._stray
            ):
                return self._append(hand, item)
        if not item.problem and item.action is IGNORE:
            return self._keep_ignored(item)
        if not item.problem and fields.is_own(item.action):
            self._notes += [item.note] if item.note else []
            return self.unchecked.add(item)
        if self._is_between_hands(item):
            self._notes += [item.note] if item.note else []
            return self._buys.add(item._replace(note=None), _table_of(item), self._rows_taken)
        if problem := _why_stray(item, self._last[0] if self._last else None):
            self._add_entry(Entry({}, item.line, problem))
            # A stray may be the first row of the next hand, or the last row of the hand before.
            self._next_in_doubt = item.action in SETUP
            if self._last and item.action in _AFTER_THE_SETUP:
                self._last[1].doubt = self._stray
            return None
        return self._add_row(item)

    def _keep_ignored(self, row: Row) -> None:
        if row.player is not None and _size(_CELLS(row)) < _LARGEST_BUY:
            with suppress(ValueError):
                if amount := money.number(number_in_cell(row.amount, row.separator)):
                    kept = row._replace(amount=amount, unread=())
                    self._ignored.add(kept, _table_of(row), self._rows_taken)

    def _is_between_hands(self, row: Row) -> bool:
        """Whether it is a buy without a hand, in a file whose other rows have theirs."""
        if row.action != "buy" or row.hand is not None or row.problem:
            return False
        previous = self._last[0] if self._last else None
        if previous and (previous.hand is None or (row.table is None) != (previous.table is None)):
            return False
        try:
            _table_of(row), fields.name(row.player, ("player",))
        except Malformed:
            return False
        return row.amount is not None and _size(_CELLS(row)) < _LARGEST_BUY

    def _add_entry(self, entry: Entry) -> None:
        self.waiting.append(entry)
        self.weight += _size(entry.value)
        if entry.problem and entry.value is not None:
            message = "A row that cannot be read may be this hand's, so the hand is not judged."
            self._stray = Malformed("log.syntax", message, line=entry.line)

    def _add_row(self, item: Row) -> None:
        hand = self._hand_of(item)
        if self._next_in_doubt or (hand.rows and hand.latest_stray is not self._stray):
            hand.doubt = self._stray
        hand.latest_stray, self._next_in_doubt = self._stray, False
        if not hand.rows:
            self._buys.note_first_row(item)
            self._ignored.note_first_row(item)
        if not hand.under_way and item.action not in SETUP:
            hand.under_way = True
            self._hands_in_setup -= 1
        self._append(hand, item)

    def _append(self, hand: HandRows, row: Row) -> None:
        if len(hand.rows) >= limits.ROWS_A_HAND:
            if len(hand.rows) > limits.ROWS_A_HAND:
                return
            message = f"The hand is past the limit of {limits.ROWS_A_HAND:,} rows."
            row = row._replace(problem=Malformed("log.limit", message))
        weight = _ROW_BYTES
        for cell in _CELLS(row):
            if cell is not None:
                weight += len(cell) if type(cell) is str else _size(cell)
        hand.rows.append(row)
        hand.places.append(self._rows_taken)
        self._rows_taken += 1
        hand.weight += weight
        self.weight += weight

    def _hand_of(self, row: Row) -> HandRows:
        previous, hand = self._last or (None, None)
        if not (previous and row.hand == previous.hand and row.table == previous.table):
            try:
                hand = self._hand_named_by(row)
            except Malformed as error:
                if isinstance(error, _TooManyOpen):
                    raise
                return self._begin(HandRows(None, None, [row._replace(problem=error)]))
        assert hand
        if row.action in SETUP and hand.rows and hand.is_followed_by(row):
            hand = self._begin(hand.split_off_next_hand())
        self._last = row, hand
        return hand

    def _hand_named_by(self, row: Row) -> HandRows:
        table, number = _table_of(row), id_in_cell(row.hand)
        number = fields.name(number, ("hand",)) if isinstance(number, str) else number
        if hand := self._open.get((table, number)):
            return hand
        # A closed hand's number may be used again, but a new hand would start with a set-up row.
        if (
            number is not None
            and hash((table, number)) in self._closed_hashes
            and row.action not in SETUP
        ):
            raise _TooManyOpen.at(
                row.line, "this row's hand was closed long ago, and judged in part"
            )
        return self._begin(HandRows(table, number))

    def _begin(self, hand: HandRows) -> HandRows:
        self.waiting.append(hand)
        self._open[hand.table, hand.hand_id] = hand
        self._hands_in_setup += 1
        return hand

    def close_oldest(self, crowded_out: bool = False) -> Entry:
        if crowded_out and self._hands_in_setup > limits.OPEN_HANDS:
            raise _TooManyOpen.at(self._last[0].line if self._last else None, "none has had a move")
        hand = self.waiting.popleft()
        if isinstance(hand, Entry):
            self.weight -= _size(hand.value)
            return self._with_loose_ends(hand)
        if self._last and self._last[1] is hand:
            self._last = None
        self.weight -= hand.weight
        self._hands_in_setup -= not hand.under_way
        if self._open.get(key := (hand.table, hand.hand_id)) is hand:
            del self._open[key]
            self._closed_hashes[hash(key)] = None
            if len(self._closed_hashes) > _CLOSED_REMEMBERED:
                self._closed_hashes.popitem(last=False)
        rows = hand.rows + self._buys.take(hand.table, hand.rows, hand.places)
        rows += self._ignored.take(hand.table, hand.rows, hand.places)
        entry = entry_from_rows(rows, hand.table, hand.hand_id, self._ante_rules, self.unchecked)
        return self._with_loose_ends(entry._replace(doubt=hand.doubt) if hand.doubt else entry)

    def _with_loose_ends(self, entry: Entry) -> Entry:
        """The entry, with what no hand has taken since the one before."""
        if self._ended and not self.waiting:
            self._buys.give_up()
        if self._notes and not entry.problem:
            entry, self._notes = entry._replace(warnings=(*entry.warnings, *self._notes)), []
        passed_over = self.unchecked.take()
        return entry._replace(passed_over=passed_over) if passed_over else entry

    def close_all(self) -> Iterator[Entry]:
        """Close every hand. If each starts at a different `seq`, they come in that order."""
        by_seq = {hand.first_seq(): hand for hand in self.waiting if isinstance(hand, HandRows)}
        if None not in by_seq and len(by_seq) == len(self.waiting):
            self.waiting = deque(by_seq[seq] for seq in sorted(by_seq, key=lambda seq: seq or 0))
        self._ended = True
        while self.waiting:
            yield self.close_oldest()
        self._buys.give_up()


def _table_of(row: Row) -> str:
    return ONE_TABLE if row.table is None else fields.name(row.table, ("table",))


def _why_stray(row: Row, previous: Row | None) -> Malformed | None:
    """Why it cannot be told which hand a row belongs to, if it cannot."""
    if row.action is None and not (row.problem and row.hand is not None):
        return row.problem or Malformed("log.field", "The row has no action.")
    for column in ("hand", "table"):
        if previous and getattr(row, column) is None and getattr(previous, column) is not None:
            message = f"This row has no {column}, though the one before has."
            return row.problem or Malformed("log.field", message)
    return None


def _size(value: object) -> int:
    """Roughly the bytes that a cell, or a record, keeps in memory."""
    if value is None or isinstance(value, str):
        return 0 if value is None else sys.getsizeof(value)
    size, parts = 0, [value]
    while parts and size <= limits.OPEN_BYTES:
        part = parts.pop()
        if isinstance(part, (list, tuple, dict)):
            size += 100 * (len(part) + 1)
            parts += [*part, *part.values()] if isinstance(part, dict) else part
        elif isinstance(part, str):
            size += _size(part)
        else:
            size += sys.getsizeof(part)
    return size
