"""The report on one hand, which is what `validate` yields."""

from decimal import Decimal
from typing import Any, Literal
from weakref import ref

from attrs import field, frozen

from bourre_rules._game.hooks import NotebookPicture
from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.hand import HandAudit, check_hand, states_unchecked_chips
from bourre_rules._logs.checking.start import Start
from bourre_rules._logs.record import Record, Typed, sheet_of
from bourre_rules._logs.reporting.recap import Recap, recap_of
from bourre_rules._logs.reporting.ruling import Ruling, rule_on

Verdict = Literal["valid", "invalid", "incomplete", "malformed"]


class AuditOnDemand:
    """Gives a hand's `HandAudit` without keeping it, as it is large and cannot be pickled.

    A weak reference finds the audit until the validator moves on to the next hand. If a caller
    asks after that, the hand is checked again.
    """

    __slots__ = ("_latest", "record", "start")

    def __init__(self, record: Record, start: Start, audit: HandAudit | None = None) -> None:
        self.record, self.start = record, start
        self._latest = ref(audit) if audit else None

    def audit(self) -> HandAudit:
        return (self._latest() if self._latest else None) or check_hand(self.record, self.start)

    def __reduce__(self) -> tuple[Any, ...]:
        return AuditOnDemand, (self.record, self.start)


@frozen
class Report(NotebookPicture):
    """The verdict on one hand of a log, and the reasons for it."""

    verdict: Verdict
    """``"valid"``, ``"invalid"``, ``"incomplete"`` or ``"malformed"``."""
    findings: tuple[Finding, ...]
    """The rules broken; for a malformed hand, why it cannot be read."""
    unchecked: tuple[str, ...]
    """What the log says too little to check; see :ref:`unchecked`."""
    warnings: tuple[str, ...]
    """Oddities that break no rule, such as an unknown key."""
    rules: Rules
    """The rules that the hand was judged by, with amounts in chips."""
    chip_value: Decimal
    """What one chip is worth in the log's amounts."""
    file: str | None
    """The file's name, if the source has one."""
    index: int
    """The hand's place in the source, from 1."""
    line: int | None
    """The line on which the hand starts, if the source is a file."""
    table: str | None
    """The table's name, as the log gives it."""
    hand_number: int | None
    """The hand's number, as the log gives it."""
    preset: str
    """The preset that the log names, or else the one nearest to the default rules."""
    _hand: AuditOnDemand | None = field(repr=False, eq=False)
    """What a recap or a ruling is made from; `None` if the hand is malformed."""
    ignored: tuple[Finding, ...] = ()
    """The findings of rules that you asked to ignore. They play no part in the verdict."""
    hand_id: str | None = None
    """What the log calls the hand, as text, be it a number or not."""

    @property
    def sheet(self) -> str | None:
        """The sheet that ``line`` is in, if the source is a workbook."""
        return sheet_of(self.line)

    @property
    def recap(self) -> Recap | None:
        """The hand laid out move by move, for display; ``None`` if it is malformed."""
        audit = audit_of(self)
        return recap_of(audit) if audit else None

    @property
    def ruling(self) -> Ruling | None:
        """How the hand should have been settled; ``None`` unless it is invalid."""
        audit = audit_of(self) if self.verdict == "invalid" else None
        return rule_on(audit, self.findings) if audit else None


def audit_of(report: Report) -> HandAudit | None:
    """Everything that checking worked out about the hand; `None` if it is malformed."""
    return report._hand.audit() if report._hand else None


def record_of(report: Report) -> Record | None:
    """The hand as it was read; `None` if it is malformed. This never checks the hand again."""
    return report._hand.record if report._hand else None


def typed_of(report: Report) -> Typed | None:
    """What is known of how the hand was typed; `None` if it was not, or is malformed."""
    return report._hand.record.entry.typed if report._hand else None


def is_unreadable_file(report: Report) -> bool:
    """Whether the report is about a file that cannot be read, and so about no hand."""
    return report.verdict == "malformed" and report.findings[0].rule == "log.unreadable"


def stated_but_unchecked(report: Report) -> list[str]:
    """Which of "chips" and "moves" the log states although they could not be fully checked."""
    if report._hand is None or not report.unchecked:
        return []
    record, unchecked = report._hand.record, report.unchecked
    moves = "deal-search" in unchecked
    if "moves" in unchecked or "later-moves" in unchecked:
        # If checking stopped at the very last move, none went unchecked.
        reached = max((one.move or 0 for one in report.findings + report.ignored), default=0)
        moves |= len(record.moves) > reached
    return ["chips"] * states_unchecked_chips(record, unchecked) + ["moves"] * moves
