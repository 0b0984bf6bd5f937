"""What validation says of a hand."""

from decimal import Decimal
from typing import Any, Literal
from weakref import ref

from attrs import field, frozen

from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.hand import HandAudit, check_hand, states_unchecked_chips
from bourre_rules._logs.checking.start import Start
from bourre_rules._logs.record import Record
from bourre_rules._logs.reporting.recap import Recap, recap_of
from bourre_rules._logs.reporting.ruling import Ruling, rule_on

Verdict = Literal["valid", "invalid", "incomplete", "malformed"]


class AuditOnDemand:
    """Gives a hand's `HandAudit`, without holding on to one, as it is large and does not pickle.

    The validator holds it until it moves on to the next hand. Only a caller who asks after that
    has the hand checked again.
    """

    __slots__ = ("_latest", "record", "start")

    def __init__(self, record: Record, start: Start, checked: HandAudit | None = None) -> None:
        self.record, self.start = record, start
        self._latest = ref(checked) if checked else None

    def checked(self) -> HandAudit:
        return (self._latest() if self._latest else None) or check_hand(self.record, self.start)

    def __reduce__(self) -> tuple[Any, ...]:
        return AuditOnDemand, (self.record, self.start)


@frozen
class Report:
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
    def recap(self) -> Recap | None:
        """The hand laid out move by move, for display; ``None`` if it is malformed."""
        checked = self._checked()
        return recap_of(checked) if checked else None

    @property
    def ruling(self) -> Ruling | None:
        """How the hand should have been settled; ``None`` unless it is invalid."""
        checked = self._checked() if self.verdict == "invalid" else None
        return rule_on(checked, self.findings) if checked else None

    def _repr_html_(self) -> str:
        from bourre_rules._logs.reporting.as_html import notebook_html  # it imports this module

        return notebook_html(self)

    def _checked(self) -> HandAudit | None:
        return self._hand.checked() if self._hand else None


def stated_but_unchecked(report: Report) -> list[str]:
    """Which of "chips" and "moves" the hand states, and could not be fully checked."""
    if report._hand is None or not report.unchecked:
        return []
    record, unchecked = report._hand.record, report.unchecked
    moves = "deal-search" in unchecked
    if "moves" in unchecked or "later-moves" in unchecked:
        # If checking stopped at the very last move, none went unchecked.
        reached = max((one.move or 0 for one in report.findings + report.ignored), default=0)
        moves |= len(record.moves) > reached
    return ["chips"] * states_unchecked_chips(record, unchecked) + ["moves"] * moves
