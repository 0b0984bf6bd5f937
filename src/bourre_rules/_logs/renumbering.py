"""Hand numbers that keep a log's runs as they were, once it is written out again.

Only numbers can show a gap in a written log, or that opaque ids follow one another.
"""

from typing import NamedTuple

from bourre_rules._logs.checking.runs.order import HandIds
from bourre_rules._logs.record import Record


class _Written(NamedTuple):
    """A table's last hand."""

    own_id: int | str | None = None
    number: int | None = None
    """The number that it was given in place of its own id, if any."""
    nameless: int | None = 0
    """The hands of no known table left out before it; `None` if its own table lost one since."""


class Renumbering:
    def __init__(self, hand_ids: HandIds) -> None:
        self._opaque = hand_ids == "opaque"
        self._tables: dict[str | None, _Written] = {}
        self._nameless = 0

    def leave_out(self, table: str | None) -> None:
        if table is None:
            self._nameless += 1
        else:
            self._tables[table] = self._tables.get(table, _Written())._replace(nameless=None)

    def id_for(self, record: Record) -> int | str | None:
        """The hand's own id, wherever that will do."""
        own, table = record.hand_id, record.table
        last = self._tables.get(table, _Written())
        lost = table is not None and last.nameless != self._nameless
        if not self._opaque and (isinstance(own, int) or not (lost or last.number)):
            self._tables.pop(table, None)
            if self._nameless and table is not None:
                self._tables[table] = _Written(nameless=self._nameless)
            return own
        if last.number:
            gap = lost or (own is not None and own == last.own_id)
        else:
            gap = last.nameless is None or not (own in (0, 1) or (own is None and not lost))
        number = (last.number or 0) + 1 + gap
        if table is not None:
            self._tables[table] = _Written(own, number, self._nameless)
        return number
