"""`--output csv`: a row for each finding, warning or other remark."""

import csv
import io
from collections.abc import Iterator, Mapping

from bourre_rules._logs.reporting.output import Output, Piece, TopicLimit
from bourre_rules._logs.reporting.report import Report, is_unreadable_file
from bourre_rules._logs.reporting.wording import Remark, remarks, rules_text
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
    "sheet",
)
# Without a byte-order mark, Excel reads the file in the local code page and not as UTF-8.
_HEADER = "\N{BYTE ORDER MARK}" + ",".join(_COLUMNS) + "\r\n"


class CsvOutput(Output):
    @staticmethod
    def pieces(report: Report, limit: TopicLimit, strict: bool) -> Iterator[Piece]:
        if rows := "".join(_row(_cells(report, remark)) for remark in remarks(report)):
            yield Piece(rows)

    def begin(self) -> None:
        self.write_utf8(_HEADER)

    def warn_of_file(self, name: str, message: str) -> None:
        self.write_utf8(_row({"file": name, "kind": "warning", "message": message}))


def _cells(report: Report, remark: Remark) -> dict[str, object]:
    cells: dict[str, object] = {
        "file": report.file,
        "sheet": report.sheet,
        "line": report.line,
        "index": None if is_unreadable_file(report) else report.index,
        "table": None if report.table == "-" else report.table,
        "hand": report.hand_id,
        "verdict": report.verdict,
        "kind": remark.kind,
        "message": remark.lines,
        "rules": None if report.verdict == "malformed" else rules_text(report),
    }
    if finding := remark.finding:
        cells |= {
            "sheet": finding.sheet,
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
        {column: _cell_text(cell) for column, cell in cells.items() if cell is not None}
    )
    return text.getvalue()


def _cell_text(cell: object) -> str:
    """A list is the lines of one cell."""
    return "\n".join(map(safe_cell, cell if isinstance(cell, list) else [str(cell)]))
