"""Keep rows that may move a stack, until their player's next hand at that table is whole."""

from typing import NamedTuple

from bourre_rules._logs import limits
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import Row, number_or_text
from bourre_rules._logs.reading.unchecked_amounts import UncheckedAmounts
from bourre_rules._logs.record import Malformed


class _Buy(NamedTuple):
    row: Row
    place: int
    """How many rows of hands came before it in the file."""
    seq: int | None


class WaitingBuys:
    def __init__(self, unchecked: UncheckedAmounts) -> None:
        self._unchecked = unchecked
        self._waiting: dict[tuple[str | None, str], list[_Buy]] = {}
        """By table and player."""
        self._count = 0
        self._opening_seq: object = None
        self._seq_starts_again = False

    def add(self, row: Row, table: str, place: int) -> None:
        if self._count >= limits.WAITING_BUYS:
            self._unchecked.add(row)
            return
        self._waiting.setdefault((table, _buyer(row)), []).append(_Buy(row, place, _whole_seq(row)))
        self._count += 1

    def note_first_row(self, row: Row) -> None:
        """Learn whether `seq` counts through the file, or only through a hand."""
        self._seq_starts_again |= row.seq is not None and row.seq == self._opening_seq
        self._opening_seq = row.seq

    def take(self, table: str | None, rows: list[Row], places: list[int]) -> list[Row]:
        """The buys that came before any row that their player has in this hand."""
        if not self._waiting:
            return []
        own_rows: dict[str, list[tuple[Row, int]]] = {}
        for row, place in zip(rows, places, strict=False):
            own_rows.setdefault(_buyer(row), []).append((row, place))
        taken = []
        for player, own in own_rows.items():
            seqs = [seq for row, _ in own if (seq := _whole_seq(row)) is not None]
            first_seq = None if self._seq_starts_again else min(seqs, default=None)
            first_place, later = own[0][1], []
            for buy in self._waiting.pop((table, player), ()):
                if first_seq is None or buy.seq is None:
                    is_before = buy.place <= first_place
                else:
                    is_before = buy.seq < first_seq
                if is_before:
                    # A hand's rows must all have a seq, or none.
                    seq = rows[0].seq if None in (buy.seq, rows[0].seq) else buy.seq
                    taken.append(buy.row._replace(seq=seq))
                else:
                    later.append(buy)
            if later:
                self._waiting[table, player] = later
        self._count -= len(taken)
        return taken

    def give_up(self) -> None:
        """Count the buys that no hand followed as not checked."""
        while self._waiting:
            for buy in self._waiting.popitem()[1]:
                self._unchecked.add(buy.row)


def _whole_seq(row: Row) -> int | None:
    seq = number_or_text(row.seq, row.separator)
    return seq if isinstance(seq, int) else None


def _buyer(row: Row) -> str:
    """The row's player, spelled so that the same player's rows match."""
    try:
        return fields.name(row.player, ("player",)).casefold()
    except Malformed:
        return ""
