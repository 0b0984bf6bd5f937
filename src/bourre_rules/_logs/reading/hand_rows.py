"""The rows of one hand while more may come, and how to tell that a row starts the next hand."""

from attrs import Factory, define

from bourre_rules._logs.reading.cells import SETUP, Row, label
from bourre_rules._logs.reading.event_rows import entry_of
from bourre_rules._logs.record import Entry, Malformed


@define(eq=False)
class HandRows:
    table: str | None
    label: int | str | None
    """Its number or id, if the rows have one."""
    rows: list[Row] = Factory(list)
    weight: int = 0
    """Roughly the bytes that the rows take."""
    under_way: bool = False
    """Whether it has a row that is not of the set-up."""
    latest_stray: Malformed | None = None
    """The file's latest stray row, as of this hand's latest row."""
    doubt: Malformed | None = None

    def entry(self) -> Entry:
        entry = entry_of(self.rows, self.table, self.label)
        return entry._replace(doubt=self.doubt) if self.doubt else entry

    def first_seq(self) -> int | None:
        return None if self.rows[0].seq is None else min(_seqs(self.rows), default=None)

    def is_followed_by(self, row: Row) -> bool:
        """Whether a row of the set-up, with this hand's table and number, is of another hand."""
        if self.label is None and self.under_way:
            return self._comes_later(row)
        if not (self.under_way or self.label is None) or row.action not in ("seat", "deal"):
            return False
        dealt = any(earlier.action == "deal" for earlier in self.rows)
        seated = [earlier.player for earlier in self.rows if earlier.action == "seat"]
        if row.action == "seat":
            again = row.player in seated and (dealt or self.under_way)
        else:
            # A numbered hand with seat rows may repeat its deal, so there only a seat tells.
            again = dealt and (bool(seated) if self.label is None else not seated)
        return again and self._comes_later(row)

    def take_next_hands_rows(self) -> list[Row]:
        """Rows of the set-up that came after the moves, before it showed that a hand had begun."""
        count = 0
        while self.under_way and self.rows[-1 - count].action in SETUP:
            count += 1
        if not any(row.action == "seat" for row in self.rows[: len(self.rows) - count]):
            return []
        taken = self.rows[len(self.rows) - count :]
        del self.rows[len(self.rows) - count :]
        return taken

    def _comes_later(self, row: Row) -> bool:
        """Rows with a `seq` may come in any order, so only a higher or a repeated one is later."""
        earlier = [] if row.seq is None else _seqs(self.rows)
        return all(seq in earlier or seq > max(earlier, default=0) for seq in _seqs([row]))


def _seqs(rows: list[Row]) -> list[int]:
    return [seq for row in rows if isinstance(seq := label(row.seq, row.separator), int)]
