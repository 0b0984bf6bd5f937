"""Keep each `buy` row that has no hand, until its player's next hand at that table is whole."""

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
        self._waiting.setdefault((table, _buyer(row)), []).append(_Buy(row, place))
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
            for buy in self._waiting.pop((table, player), ()):
                if all(self._is_before(buy, row, place) for row, place in own):
                    # A hand's rows must all have a seq, or none.
                    seq = buy.row.seq if None not in (buy.row.seq, rows[0].seq) else rows[0].seq
                    taken.append(buy.row._replace(seq=seq))
                else:
                    self._waiting.setdefault((table, player), []).append(buy)
        self._count -= len(taken)
        return taken

    def give_up(self) -> None:
        """Count the buys that no hand followed as not checked."""
        while self._waiting:
            for buy in self._waiting.popitem()[1]:
                self._unchecked.add(buy.row)

    def _is_before(self, buy: _Buy, row: Row, place: int) -> bool:
        bought, other = (number_or_text(one.seq, one.separator) for one in (buy.row, row))
        if isinstance(bought, int) and isinstance(other, int) and not self._seq_starts_again:
            return bought < other
        return buy.place <= place


def _buyer(row: Row) -> str:
    """The row's player, spelled so that the same player's rows match."""
    try:
        return fields.name(row.player, ("player",)).casefold()
    except Malformed:
        return ""
