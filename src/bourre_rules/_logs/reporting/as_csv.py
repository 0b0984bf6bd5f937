"""Reports as CSV, a row a finding."""

import csv
import io
from collections.abc import Mapping

from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.wording import Remark, is_whole_file, remarks, rules_text
from bourre_rules._safe_text import safe_cell

_OF_THE_HAND = ("file", "line", "index", "table", "hand", "verdict")
_COLUMNS = (
    *_OF_THE_HAND,
    "kind",
    "rule",
    "move",
    "player",
    "message",
    "evidence",
    "legal",
    "rules",
)
# Without the mark, Excel takes UTF-8 for the local code page.
HEADER = "\N{BYTE ORDER MARK}" + ",".join(_COLUMNS) + "\r\n"


def hand_rows(report: Report) -> str:
    return "".join(_row(_cells(report, remark)) for remark in remarks(report))


def file_warning_row(file: str, message: str) -> str:
    return _row({"file": file, "kind": "warning", "message": message})


def _cells(report: Report, remark: Remark) -> dict[str, object]:
    cells: dict[str, object] = {
        "file": report.file,
        "line": report.line,
        "index": None if is_whole_file(report) else report.index,
        "table": None if report.table == "-" else report.table,
        "hand": report.hand_id,
        "verdict": report.verdict,
        "kind": remark.kind,
        "message": remark.message,
        "rules": None if report.verdict == "malformed" else rules_text(report),
    }
    if finding := remark.finding:
        cells |= {
            "line": finding.line,
            "rule": finding.rule,
            "move": finding.move,
            "player": finding.player,
            "evidence": " ".join(finding.evidence),
            "legal": " ".join(map(str, finding.legal)),
        }
    return cells


def _row(cells: Mapping[str, object]) -> str:
    text = io.StringIO()
    csv.DictWriter(text, _COLUMNS).writerow(
        {column: safe_cell(str(cell)) for column, cell in cells.items() if cell is not None}
    )
    return text.getvalue()
