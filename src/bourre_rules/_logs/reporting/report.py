"""What validation says of a hand."""

from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal

from attrs import field, frozen

from bourre_rules._game.cards import Card
from bourre_rules._game.options import PRESETS, Rules, differences, plain_options
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.hand import Checked, check_hand, states_unchecked_chips
from bourre_rules._logs.checking.start import Start
from bourre_rules._logs.record import Record
from bourre_rules._logs.reporting.recap import Recap, recap_of
from bourre_rules._logs.reporting.ruling import Ruling, rule_on

Verdict = Literal["valid", "invalid", "incomplete", "malformed"]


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
    _hand: tuple[Record, Start] | None = field(repr=False, eq=False)
    """Enough to check the hand again for a recap or a ruling, which few are asked for."""
    ignored: tuple[Finding, ...] = ()
    """The findings of rules that you asked to ignore. They play no part in the verdict."""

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

    def _checked(self) -> Checked | None:
        return check_hand(*self._hand) if self._hand else None


def stated_but_unchecked(report: Report) -> list[str]:
    """Which of "chips" and "moves" the hand states, and could not be fully checked."""
    if report._hand is None or not report.unchecked:
        return []
    record, unchecked = report._hand[0], report.unchecked
    moves = "deal-search" in unchecked
    if "moves" in unchecked or "later-moves" in unchecked:
        # If checking stopped at the very last move, none went unchecked.
        reached = max((one.move or 0 for one in report.findings + report.ignored), default=0)
        moves |= len(record.moves) > reached
    return ["chips"] * states_unchecked_chips(record, unchecked) + ["moves"] * moves


def plain_report(report: Report) -> dict[str, Any]:
    """The report as `--output json` writes it."""
    worth = report.chip_value
    return {
        "file": report.file,
        "index": report.index,
        "line": report.line,
        "table": report.table,
        "hand_number": report.hand_number,
        "verdict": report.verdict,
        "rules": plain_rules(report.rules, report.preset),
        "chip_value": f"{worth:f}",
        "unchecked": report.unchecked,
        "warnings": report.warnings,
        "findings": list(map(_plain_finding, report.findings)),
        "ignored": list(map(_plain_finding, report.ignored)),
    }


def _plain_finding(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "move": finding.move,
        "line": finding.line,
        "player": finding.player,
        "legal": list(map(Card.__str__, finding.legal)),
        "message": finding.message,
        "evidence": finding.evidence,
    }


@lru_cache(maxsize=64)
def plain_rules(rules: Rules, preset: str) -> dict[str, Any]:
    """A preset, and the options that depart from it."""
    options = plain_options(rules)
    return {"preset": preset} | {
        name: options[name] for name in differences(rules, PRESETS[preset])
    }
