"""Remembers the previous hand at each table, and decides whether a new hand follows it.

A hand either opens a run, follows the previous hand, or comes after a gap. When in doubt it is
taken to come after a gap, which leaves its start unknown and so accuses nobody.
"""

from collections import OrderedDict
from typing import Literal

from bourre_rules._logs import limits
from bourre_rules._logs.checking.result.check import ResultAudit
from bourre_rules._logs.checking.runs.next_start import implied_start_finding, start_after
from bourre_rules._logs.checking.runs.previous_hand import (
    GAP,
    NEW_TABLE,
    PreviousHand,
    remembered,
)
from bourre_rules._logs.checking.start import Start
from bourre_rules._logs.record import HandIds, Record


class Runs:
    """The tables of one log. For each hand in turn, ask `start_of`, check it, and `note` it."""

    def __init__(self, hand_ids: HandIds) -> None:
        self._ids_are_opaque = hand_ids == "opaque"
        # The table that has gone longest without a hand comes first, and is the first forgotten.
        self._tables: OrderedDict[str | None, PreviousHand] = OrderedDict()
        self._forgot_a_table = False
        # Records whose table cannot be read. Each may have been a hand at any table.
        self._unreadable_records_seen = 0
        # It becomes 0 once the log is seen to count its hands from 0.
        self._first_number = 1

    def start_of(self, record: Record) -> Start:
        previous = self._tables.get(record.table)
        if previous is None:
            return start_after(NEW_TABLE if self._opens_a_run(record) else GAP, record)
        if self._follows(record, previous):
            return start_after(previous, record)
        start = start_after(GAP._replace(has_stacks=previous.has_stacks), record)
        return start._replace(warnings=self._order_warnings(record.hand_id, previous.hand_id))

    def place_of(self, record: Record) -> Literal["opens", "follows", "gap"]:
        """Where a hand stands in its run."""
        previous = self._tables.get(record.table)
        if previous is None:
            return "opens" if self._opens_a_run(record) else "gap"
        return "follows" if self._follows(record, previous) else "gap"

    def start_in_hindsight(self, result: ResultAudit) -> Start | None:
        """The hand's start with a finding, if its amounts need one that cannot have been left.

        It is asked only of a hand that has no other finding.
        """
        record, previous = result.record, self._tables.get(result.record.table)
        if not (result.bounds and previous and previous.has_open_amounts):
            return None
        if not self._follows(record, previous) or previous.chip_value != record.chip_value:
            return None
        finding = implied_start_finding(record, result.bounds, previous)
        return result.start._replace(findings=(finding,), missing=None) if finding else None

    def note(self, result: ResultAudit, faultless: bool) -> None:
        """Remember a hand. It is `faultless` if it has no finding, or only ignored ones."""
        if (table := result.record.table) is not None:
            self._remember(table, remembered(result, faultless, self._unreadable_records_seen))

    def note_malformed(self, table: str | None, number: int | None) -> None:
        if table is None:
            self._unreadable_records_seen += 1
        else:
            self.note_place(table, number)

    def note_place(self, table: str, hand_id: int | str | None) -> None:
        """Remember that a hand was played, and nothing of how it ended."""
        previous = self._tables.get(table)
        has_stacks = bool(previous and previous.has_stacks)
        self._remember(table, PreviousHand(hand_id, self._unreadable_records_seen, has_stacks))

    def _opens_a_run(self, record: Record) -> bool:
        """Whether a hand at a table that is not remembered is surely that table's first."""
        if record.hand_number is not None:
            # In a log that counts from 0, hand 1 may follow a hand 0 that has been forgotten.
            return record.hand_number <= (self._first_number if self._forgot_a_table else 1)
        if self._ids_are_opaque and record.hand_id is not None:
            return False
        return record.table is None or not (self._forgot_a_table or self._unreadable_records_seen)

    def _follows(self, record: Record, previous: PreviousHand) -> bool:
        this, before = record.hand_id, previous.hand_id
        if this is not None and this == before:
            return False
        if not self._ids_are_opaque and (isinstance(this, int) or isinstance(before, int)):
            return isinstance(this, int) and before == this - 1
        # Without numbers the file's order decides, unless an unreadable record came between.
        return previous.unreadable_records_seen == self._unreadable_records_seen

    def _order_warnings(self, this: int | str | None, before: int | str | None) -> tuple[str, ...]:
        if this is not None and this == before:
            return (f"Hand {this} comes twice running at this table. Was it settled twice?",)
        if self._ids_are_opaque or not (isinstance(this, int) and isinstance(before, int)):
            return ()
        # Hand 1 after hand 50 begins a new game. After hand 2, the log is sorted newest first.
        starts_afresh = this <= 1 and before > this + 1
        if this > before or starts_afresh:
            return ()
        advice = "To check each against the one before, sort them oldest first."
        return (f"The hands descend: {this} comes after {before}. {advice}",)

    def _remember(self, table: str, hand: PreviousHand) -> None:
        self._tables[table] = hand
        self._tables.move_to_end(table)
        if hand.hand_id == 0:
            self._first_number = 0
        if len(self._tables) > limits.TABLES:
            self._tables.popitem(last=False)
            self._forgot_a_table = True
