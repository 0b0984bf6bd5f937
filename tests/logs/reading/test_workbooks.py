"""Workbooks."""

import csv
import io
import json
import pickle
import sys
import zipfile

import openpyxl
import pytest

import bourre_rules as br
from bourre_rules._logs import limits
from tests.cli.running import call
from tests.logs.reading.sample_rows import TEXT, VERDICTS
from tests.rigging import judged

CELLS = [
    [float(cell) if cell.isdigit() else cell or None for cell in line.split(",")]
    for line in TEXT.splitlines()
]
TYPED = [["Trump", "hearts"], ["Pot", 7], ["Trick", "Ann", "Bo"], [1, "AS", "4S"], [2, "KD", "3H"]]
SHEET, BOOK = "xl/worksheets/sheet2.xml", "xl/workbook.xml"


def workbook(merged=(), hidden=(), **sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
    book.save(saved)
    return saved.getvalue()


def edited(content, old, new, part=SHEET):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as before, zipfile.ZipFile(saved, "w") as after:
        assert old.encode() in before.read(part)
        for name in before.namelist():
            xml = before.read(name).decode()
            after.writestr(name, xml.replace(old, new) if name == part else xml)
    return saved.getvalue()


def with_cell(address, xml, rows=CELLS):
    """A workbook with one cell as another program would write it: `xml` follows its address."""
    rows = [[*row, None] for row in rows]
    rows[int(address[1:]) - 1][ord(address[0]) - ord("A")] = 987
    return edited(workbook(Log=rows), ' t="n"><v>987</v>', xml)


def message(content):
    return first(content).findings[0].message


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
    monkeypatch.setattr(sys, "executable", "/env/python")
    monkeypatch.setitem(sys.modules, "pip", None)
    assert 'uv pip install --python /env/python defusedxml "openpyxl' in message(content)
    monkeypatch.setitem(sys.modules, "pip", io)
    lines = call("validate", "-", input=content).output.splitlines()
    assert '  /env/python -m pip install defusedxml "openpyxl>=3.1,<3.2"' in lines


def test_damaged_or_too_large(monkeypatch):
    content = workbook(Log=CELLS)
    assert judged(content[:-100]) == [[("log.unreadable", None)]]
    monkeypatch.setattr(limits, "WORKBOOK_SIZE", len(content))
    assert judged(content) == [[("log.limit", None)]]


@pytest.mark.parametrize(
    ("xml", "said"),
    [
        ("><f>1+1</f><v/>", "recalculate and save"),
        ("><f>1+1</f>", "recalculate and save"),
        (' t="str"><f>1+1</f>', "recalculate and save"),
        ("><f>1+1</f><v>0</v>", "recalculate and save"),
        ("><v>NaN</v>", "NaN"),
        ("><v>1e999</v>", "inf"),
        (' t="e"><v>#REF!</v>', "#REF!"),
        (' t="e"><f>NA()</f><v>#N/A</v>', "#N/A"),
        (' t="s"><v>99999</v>', "not a value"),
    ],
)
def test_a_bad_cell_costs_only_its_hand(xml, said):
    content = with_cell("F9", xml)
    assert judged(content) == [[("log.field", None)], VERDICTS[1]]
    assert said in message(content)
    assert "Cell F9" in message(content)
    assert said in message(with_cell("B2", xml, TYPED))


@pytest.mark.parametrize("row", [2, 4, 6, 10])
@pytest.mark.parametrize("column", "ABCDEF")
def test_a_bad_cell_in_any_column_is_named_and_accuses_nobody(column, row):
    *spoiled, last = br.validate(io.BytesIO(with_cell(f"{column}{row}", "><f>A1</f><v/>")))
    # A last row with no table or hand is reported alone, and the rows before it are a whole hand.
    alone = row == 10 and column in "AB"
    assert {report.verdict for report in spoiled[alone:]} == {"malformed"}
    assert any(f"Cell {column}{row} " in one.findings[0].message for one in spoiled[alone:])
    assert last.findings[0].rule == "draw.limit"


def test_a_bad_cell_in_the_header_costs_every_hand():
    assert judged(with_cell("F1", "><f>A1</f><v/>")) == [[("log.field", None)]] * 2


def test_a_bad_cell_that_no_hand_needs_costs_nothing():
    rows = [[*CELLS[0], "remark"], *([*row, "=1/0"] for row in CELLS[1:])]
    rows.insert(3, ["t", 1, "Bo", "x-chat", "=)", None])
    assert judged(workbook(Log=[*rows, ["Total", None, None, None, None, "=SUM(F:F)"]])) == VERDICTS


def test_a_formula_that_was_worked_out_is_read():
    assert judged(with_cell("F10", "><f>1+1</f><v>2</v>")) == VERDICTS
    assert first(with_cell("F10", "><f>1+2</f><v>3</v>")).verdict == "invalid"
    assert judged(with_cell("F9", ' t="str"><f>""</f><v></v>')) == VERDICTS
    zero = with_cell("F4", "><f>1-1</f><v>0</v>")
    assert judged(edited(zero, 'fullCalcOnLoad="1"', "", BOOK)) == VERDICTS


def test_an_array_formula_spoils_every_cell_that_it_fills():
    content = with_cell("F10", '><f t="array" ref="F10:F11">A1:A2</f><v>0</v>')
    assert judged(content) == [[("log.field", None)]] * 2


def test_hidden_sheets_are_passed_over_and_named():
    content = workbook(hidden=["Old", "Typed"], Old=CELLS, Log=CELLS, Typed=TYPED)
    assert judged(content) == VERDICTS
    assert first(content).warnings == ('Hidden sheets were passed over: "Old", "Typed".',)
    assert '"Old"' in message(workbook(hidden=["Old"], Old=CELLS))
    malformed = first(workbook(hidden=["Old"], Old=CELLS, Log=CELLS[:2]))
    assert (malformed.verdict, '"Old"' in malformed.warnings[0]) == ("malformed", True)


def test_merged_cells_are_filled():
    assert judged(workbook(["A2:A17", "B2:B10", "B11:B17", "C3:C4"], Log=CELLS)) == VERDICTS
    named_as_numbered = [CELLS[0], *([1, *row[1:]] for row in CELLS[1:10])]
    assert first(workbook(["A2:B10"], Log=named_as_numbered)).hand_number == 1


def test_a_tall_row_or_a_wide_remark_is_read_once():
    tall = [f"{column}17:{column}18" for column in "ABCDEF"]
    assert judged(workbook(tall, Log=CELLS)) == VERDICTS
    merged, plain = first(workbook(["B1:D1", "B2:D2"], Log=TYPED)), first(workbook(Log=TYPED))
    assert (merged.recap, merged.warnings) == (plain.recap, plain.warnings)


@pytest.mark.parametrize("form", ["text", "junit", "html", "json", "csv"])
def test_a_finding_names_its_sheet_though_the_hand_began_in_another(form):
    content = workbook(Early=CELLS[:13], Late=[CELLS[0], *CELLS[13:]])
    output = call("validate", "--output", form, "-", input=content).stdout
    if form == "json":
        report = json.loads(output.splitlines()[1])
        assert (report["sheet"], report["findings"][0]["sheet"]) == ("Early", "Late")
    elif form == "csv":
        row = next(csv.DictReader(io.StringIO(output)))
        assert (row["sheet"], row["line"]) == ("Late", "3")
    else:
        assert "Late" in output


def test_a_typed_hand_names_its_sheet():
    report = first(workbook(Friday=[*TYPED, [3, "AS", "5S"]]))
    assert report.sheet == pickle.loads(pickle.dumps(report.findings[0])).sheet == "Friday"


def test_other_formats_are_told_what_to_save_as(tmp_path):
    ods = io.BytesIO()
    with zipfile.ZipFile(ods, "w") as archive:
        archive.writestr("content.xml", "<document-content/>")
    namespaces = (
        "schemas.openxmlformats.org/spreadsheetml/2006",
        "purl.oclc.org/ooxml/spreadsheetml",
    )
    for name, content in {
        ".ods": ods.getvalue(),
        ".xls": bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504),
        "Strict Open XML": edited(workbook(Log=CELLS), *namespaces, BOOK),
    }.items():
        assert name in message(content)
        assert "Save it as an Excel Workbook (.xlsx)" in message(content)
    for name in ("a.ods", "b.XLS"):
        (tmp_path / name).touch()
    assert call("validate", str(tmp_path)).stderr.count("saved as an Excel Workbook") == 2


@pytest.mark.parametrize(
    ("old", "new", "limit"),
    [
        ("</sheetData>", "<row>" + "<c/>" * 100_001 + "</row></sheetData>", "100,000 XML"),
        ("</sheetData>", "</sheetData>" + "<a/>" * 250_001, "250,000 styles"),
        ("</sheetData>", "</sheetData>" + " " * 2_100_000, "1,000,000 bytes"),
        ("</sheetData>", '</sheetData><mergeCell ref="A1:XFD1048576"/>', "5,000,000 merged"),
    ],
    ids=["cells", "settings", "text", "merged"],
)
def test_an_outsize_sheet_is_refused_with_its_limit(old, new, limit):
    (finding,) = first(edited(workbook(Log=TYPED), old, new)).findings
    assert finding.rule == "log.limit"
    assert limit in finding.message


@pytest.mark.parametrize("limit", ["EMPTY_CELLS", "ROWS_A_SHEET", "WORKBOOK_ELEMENTS"])
def test_what_is_spread_over_many_rows_is_counted_too(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1_000)
    content = workbook(Log=TYPED)
    assert first(content).verdict == "incomplete"
    padded = edited(content, "</sheetData>", "<row><c/></row>" * 1_001 + "</sheetData>")
    assert "limit of 1,000 " in message(padded)
