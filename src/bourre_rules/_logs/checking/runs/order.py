"""Runs of hands: which hand at a table follows which."""

from collections import OrderedDict

from bourre_rules._logs import limits
from bourre_rules._logs.checking.result.check import ResultAudit
from bourre_rules._logs.checking.runs.next_start import (
    NEW_TABLE,
    PreviousHand,
    implied_finding,
    start_after,
)
from bourre_rules._logs.checking.runs.previous_hand import after_dispute, after_valid
from bourre_rules._logs.checking.start import Start
from bourre_rules._logs.record import HandIds, Record

_UNKNOWN = PreviousHand(None, 0, False)


class Runs:
    def __init__(self, hand_ids: HandIds) -> None:
        self._opaque = hand_ids == "opaque"
        self._tables: OrderedDict[str | None, PreviousHand] = OrderedDict()
        self._nameless = 0
        self._forgot = False
        self._first_number = 1

    def start_of(self, record: Record) -> Start:
        last = self._tables.get(record.table)
        if last is None:
            return start_after(NEW_TABLE if self._opens_a_run(record) else _UNKNOWN, record)
        if self._follows(record, last):
            return start_after(last, record)
        start = start_after(_UNKNOWN._replace(has_stacks=last.has_stacks), record)
        return start._replace(warnings=self._out_of_order(record.hand_id, last.hand_id))

    def start_in_hindsight(self, result: ResultAudit) -> Start | None:
        """For a hand without a finding: its start with one, if the last hand cannot lead to it."""
        record, last = result.record, self._tables.get(result.record.table)
        if not (result.solved and last and last.unsolved and self._follows(record, last)):
            return None
        if last.chip_value != record.chip_value:
            return None
        finding = implied_finding(record, result.solved, last.unsolved)
        return result.start._replace(findings=(finding,)) if finding else None

    def _opens_a_run(self, record: Record) -> bool:
        if record.hand_number is not None:
            return record.hand_number <= (self._first_number if self._forgot else 1)
        if self._opaque and record.hand_id is not None:
            return False
        return record.table is None or not (self._forgot or self._nameless)

    def _follows(self, record: Record, last: PreviousHand) -> bool:
        this, before = record.hand_id, last.hand_id
        if this is not None and this == before:
            return False
        if not self._opaque and (isinstance(this, int) or isinstance(before, int)):
            return isinstance(this, int) and before == this - 1
        return last.nameless == self._nameless

    def _out_of_order(self, this: int | str | None, before: int | str | None) -> tuple[str, ...]:
        if this is not None and this == before:
            return (f"Hand {this} comes twice running at this table. Was it settled twice?",)
        if self._opaque or not (isinstance(this, int) and isinstance(before, int)):
            return ()
        starts_afresh = this <= 1 and before > this + 1
        if this > before or starts_afresh:
            return ()
        advice = "To check each against the one before, sort them oldest first."
        return (f"The hands descend: {this} comes after {before}. {advice}",)

    def note(self, result: ResultAudit, faultless: bool) -> None:
        """Remember a hand. It is `faultless` if it has no finding, or only ignored ones."""
        record, start = result.record, result.start
        if record.table is None:
            return
        has_stacks = start.holdings.stacks is not None
        heading = record.hand_id, self._nameless, has_stacks, record.chip_value
        if not (faultless and result.settled):
            disputed = after_dispute(result, faultless and not result.faults)
            last = PreviousHand(*heading, disputed=disputed)
        elif result.faults:
            # A result that is wrong, though ignored, does not tell where the chips went.
            last = PreviousHand(*heading, record.players, record.dealer)
        else:
            assumed = None if "pot" in record.claims else start.assumed  # a right pot bears it out
            holdings, unsolved = after_valid(result)
            last = PreviousHand(
                *heading, record.players, record.dealer, holdings, assumed, unsolved
            )
        self._remember(record.table, last)

    def note_malformed(self, table: str | None, number: int | None) -> None:
        if table is None:
            self._nameless += 1
        else:
            last = self._tables.get(table)
            self._remember(
                table, PreviousHand(number, self._nameless, bool(last and last.has_stacks))
            )

    def _remember(self, table: str, last: PreviousHand) -> None:
        self._tables[table] = last
        self._tables.move_to_end(table)
        if last.hand_id == 0:
            self._first_number = 0
        if len(self._tables) > limits.TABLES:
            self._tables.popitem(last=False)
            self._forgot = True
