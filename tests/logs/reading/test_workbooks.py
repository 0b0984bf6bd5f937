"""Workbooks."""

import io
import sys

import openpyxl

import bourre_rules as br
from bourre_rules._logs import limits
from tests.cli.running import call
from tests.logs.reading.sample_rows import TEXT, VERDICTS
from tests.rigging import judged

CELLS = [
    [float(cell) if cell.isdigit() else cell or None for cell in line.split(",")]
    for line in TEXT.splitlines()
]


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def first(content):
    return next(br.validate(io.BytesIO(content)))


def test_rows_below_a_title():
    content = workbook(Log=[["Friday"], [], *CELLS])
    assert judged(content) == VERDICTS
    assert (first(content).line, first(content).warnings) == (4, ())
    assert call("validate", "-", input=content).exit_code == 1


def test_no_sheet_is_passed_over_without_a_word():
    rows = [row[1:] for row in CELLS]
    content = workbook(Notes=[["Bring ice"]], Fri=rows, Sat=rows)
    assert judged(content) == VERDICTS * 2
    assert first(content).table == "Fri"
    assert '"Notes"' in first(content).warnings[0]


def test_without_the_extra(monkeypatch):
    content = workbook(Log=CELLS)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    assert "pip install 'bourre-rules[xlsx]'" in first(content).findings[0].message


def test_damaged_or_too_large(monkeypatch):
    content = workbook(Log=CELLS)
    assert judged(content[:-100]) == [[("log.unreadable", None)]]
    monkeypatch.setattr(limits, "WORKBOOK_SIZE", len(content))
    assert judged(content) == [[("log.limit", None)]]
