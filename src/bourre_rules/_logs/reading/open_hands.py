"""Gathering event rows into hands, in bounded memory."""

import sys
from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator

from attrs import Factory, define

from bourre_rules._logs import limits
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import ROW_ACTIONS, SETUP, SHARED_BELOW, Row, label
from bourre_rules._logs.reading.event_rows import entry_of
from bourre_rules._logs.record import Entry, Malformed

ONE_TABLE = "-"
"""The table of rows that name none."""
_ROW_BYTES = 200
_CLOSED_REMEMBERED = 4 * limits.OPEN_HANDS


@define
class _Hand:
    table: str | None
    label: int | str | None
    rows: list[Row] = Factory(list)
    weight: int = 0
    under_way: bool = False
    latest_stray: Malformed | None = None
    """The file's latest stray row, as of this hand's latest row."""
    doubt: Malformed | None = None


def gathered(items: Iterable[Row | Entry]) -> Iterator[Entry]:
    """Entries in the order in which their hands begin. Raises `Malformed` past the limits.

    No row says that a hand is over, so each stays open until later ones crowd it out.
    """
    hands = _OpenHands()
    try:
        for item in items:
            if isinstance(item, Entry) and not hands.waiting:
                yield item
                continue
            hands.add(item)
            while len(hands.waiting) > limits.OPEN_HANDS or hands.weight > limits.OPEN_BYTES:
                yield hands.close_oldest(crowded_out=True)
    except _Crowded:
        raise
    except Malformed:
        yield from hands.close_all()
        raise
    yield from hands.close_all()


class _Crowded(Malformed):
    """What is open is likely to be parts of hands, so it is not judged."""

    @classmethod
    def at(cls, line: int | None, cause: str) -> "_Crowded":
        advice = "Sort the rows by table and hand. The hands still open were not checked."
        limit = f"the limit of {limits.OPEN_HANDS:,} hands left open"
        return cls("log.limit", f"The file is past {limit}: {cause}. {advice}", line=line)


class _OpenHands:
    def __init__(self) -> None:
        self.waiting: OrderedDict[Hashable, _Hand | Entry] = OrderedDict()
        self.weight = 0
        self._closed: OrderedDict[int, None] = OrderedDict()
        self._only_begun = 0
        self._last: tuple[Row, _Hand] | None = None
        self._stray: Malformed | None = None
        self._next_in_doubt = False

    def add(self, item: Row | Entry) -> None:
        if isinstance(item, Entry):
            self._add_whole(item)
        elif problem := _why_stray(item, self._last[0] if self._last else None):
            self._add_whole(Entry({}, item.line, problem))
            # Its action may tell that it opens the next hand, or ends the last.
            self._next_in_doubt = item.action in SETUP
            if self._last and item.action in ROW_ACTIONS and item.action not in SETUP:
                self._last[1].doubt = self._stray
        else:
            self._add_row(item)

    def _add_whole(self, entry: Entry) -> None:
        self.waiting[object()] = entry
        self.weight += _size(entry.value)
        if entry.problem and entry.value is not None:
            message = "A row that cannot be read may be this hand's, so the hand is not judged."
            self._stray = Malformed("log.syntax", message, line=entry.line)

    def _add_row(self, item: Row) -> None:
        hand = self._hand_of(item)
        if self._next_in_doubt or (hand.rows and hand.latest_stray is not self._stray):
            hand.doubt = self._stray
        hand.latest_stray, self._next_in_doubt = self._stray, False
        if not hand.under_way and item.action not in SETUP:
            hand.under_way = True
            self._only_begun -= 1
        if len(hand.rows) > limits.ROWS_A_HAND:
            return
        if len(hand.rows) == limits.ROWS_A_HAND:
            message = f"The hand is past the limit of {limits.ROWS_A_HAND:,} rows."
            item = item._replace(problem=Malformed("log.limit", message))
        seq, player, action, cards, amount = (
            item.seq,
            item.player,
            item.action,
            item.cards,
            item.amount,
        )
        weight = _ROW_BYTES + _size(seq) + _size(player) + _size(cards) + _size(amount)
        weight += 0 if action in ROW_ACTIONS else _size(action)
        hand.rows.append(item._replace(table=None, hand=None))
        hand.weight += weight
        self.weight += weight

    def _hand_of(self, row: Row) -> _Hand:
        if self._last and row.hand is not None:
            previous, hand = self._last
            if row.hand == previous.hand and row.table == previous.table:
                return hand
        key: Hashable
        try:
            table = ONE_TABLE if row.table is None else fields.name(row.table, ("table",))
            number = label(row.hand, row.separator)
            key = table, fields.name(number, ("hand",)) if isinstance(number, str) else number
        except Malformed as error:
            return self._open(object(), _Hand(None, None, [row._replace(problem=error)]))
        found = self.waiting.get(key)
        if isinstance(found, _Hand) and number is None and _begins_anew(found, row):
            self._rekey(key)
            found = None
        if not isinstance(found, _Hand):
            if number is not None and hash(key) in self._closed:
                raise _Crowded.at(
                    row.line, "this row's hand was closed long ago, and judged in part"
                )
            found = self._open(key, _Hand(table, number))
        self._last = row, found
        return found

    def _open(self, key: Hashable, hand: _Hand) -> _Hand:
        self.waiting[key] = hand
        self._only_begun += 1
        return hand

    def _rekey(self, key: Hashable) -> None:
        """Free a key for the table's next hand. Its last hand is whole, so it can queue last."""
        self.waiting[object()] = self.waiting.pop(key)

    def close_oldest(self, crowded_out: bool = False) -> Entry:
        if crowded_out and self._only_begun > limits.OPEN_HANDS:
            raise _Crowded.at(self._last[0].line if self._last else None, "none has had a move")
        key, hand = self.waiting.popitem(last=False)
        if isinstance(hand, Entry):
            self.weight -= _size(hand.value)
            return hand
        if self._last and self._last[1] is hand:
            self._last = None
        self.weight -= hand.weight
        self._only_begun -= not hand.under_way
        if isinstance(key, tuple):
            self._closed[hash(key)] = None
            if len(self._closed) > _CLOSED_REMEMBERED:
                self._closed.popitem(last=False)
        return entry_of(hand.rows, hand.table, hand.label)._replace(doubt=hand.doubt)

    def close_all(self) -> Iterator[Entry]:
        """Where `seq` runs through the whole file, it orders the hands too."""
        starts = {key: _first_seq(hand) for key, hand in self.waiting.items()}
        if None not in starts.values() and len(set(starts.values())) == len(starts):
            for key in sorted(starts, key=lambda key: starts[key] or 0):
                self.waiting.move_to_end(key)
        while self.waiting:
            yield self.close_oldest()


def _why_stray(row: Row, previous: Row | None) -> Malformed | None:
    """Why it cannot be told which hand a row belongs to, if it cannot."""
    if row.action is None and not (row.problem and row.hand is not None):
        return row.problem or Malformed("log.field", "The row has no action.")
    for column in ("hand", "table"):
        if previous and getattr(row, column) is None and getattr(previous, column) is not None:
            message = f"This row has no {column}, though the one before has."
            return row.problem or Malformed("log.field", message)
    return None


def _seqs(rows: list[Row]) -> list[int]:
    return [seq for row in rows if isinstance(seq := label(row.seq, row.separator), int)]


def _first_seq(hand: _Hand | Entry) -> int | None:
    if isinstance(hand, Entry) or hand.rows[0].seq is None:
        return None
    return min(_seqs(hand.rows), default=None)


def _begins_anew(hand: _Hand, row: Row) -> bool:
    """Where hands have no numbers, a row of the set-up after the moves starts the next."""
    if not hand.under_way or row.action not in SETUP:
        return False
    earlier = _seqs(hand.rows)
    return all(seq in earlier or seq > max(earlier, default=0) for seq in _seqs([row]))


def _size(value: object) -> int:
    """Roughly the bytes that a cell, or a record, keeps in memory."""
    if value is None or isinstance(value, str):
        return 0 if value is None or len(value) < SHARED_BELOW else sys.getsizeof(value) + 8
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
