"""Read each sheet of an .xlsx workbook, as event rows or as a typed hand."""

import io
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import chain, islice
from typing import IO, TYPE_CHECKING, Any

from bourre_rules._logs import limits
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.ante_rows import AnteRules
from bourre_rules._logs.reading.bad_cells import is_bad, problem_among
from bourre_rules._logs.reading.cells import IGNORE, Row
from bourre_rules._logs.reading.columns import FIRST_ROWS
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.reading.gathering import gather_hands
from bourre_rules._logs.reading.tables import (
    Header,
    event_columns,
    is_mapped,
    table_rows,
    why_no_events,
)
from bourre_rules._logs.reading.xlsx_archive import Archive, check_limit, other_format
from bourre_rules._logs.record import Entry, Malformed, SheetLine

if TYPE_CHECKING:
    from bourre_rules._logs.reading.xlsx_cells import Sheet

ReadTyped = Callable[[list[list[str]]], list[Entry]]

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_BATCH = 200
_EXTRA = 'defusedxml "openpyxl>=3.1,<3.2"'


def is_workbook(file: IO[Any]) -> bool:
    """Whether a file starts as a zip archive or an .xls file does. Nothing of it is used up."""
    return _start_of(file) in (_ZIP, _XLS)


def _start_of(file: IO[Any]) -> bytes:
    if hasattr(file, "peek"):
        return bytes(file.peek(len(_ZIP))[: len(_ZIP)])
    if not isinstance(file, io.IOBase) or isinstance(file, io.TextIOBase) or not file.seekable():
        return b""
    at, start = file.tell(), file.read(len(_ZIP))
    file.seek(at)
    return start if isinstance(start, bytes) else b""


def workbook_entries(
    file: IO[bytes], export_map: ExportMap, ante_rules: AnteRules, typed: ReadTyped
) -> Iterator[Entry]:
    """The hands of every sheet. The first has a warning that names the sheets passed over."""
    sheets = _sheets(file)
    tables, hands, no_hand, advice = [], [], [], None
    for sheet in (sheet for sheet in sheets if not sheet.hidden):
        top, is_whole = _top(sheet)
        if header := _header(sheet, top, export_map):
            tables.append((sheet, header))
        elif not is_mapped(top, export_map) and (found_here := typed(top)):
            if not is_whole:
                message = f"A sheet of typed hands must have under {FIRST_ROWS} rows. Split it."
                found_here = [Entry(None, 1, Malformed("log.limit", message, line=1))]
            hands += [_typed_in(sheet, top, hand) for hand in found_here]
        elif top or not is_whole:
            no_hand.append(sheet)
            advice = advice or _bad_cell_in(sheet, top) or why_no_events(top, export_map)
    notes = (
        *_passed_over("Hidden sheets", [sheet for sheet in sheets if sheet.hidden]),
        *_passed_over("Sheets with no event rows or tricks", no_hand),
    )
    rows = (_rows(sheet, header, export_map, len(tables) > 1) for sheet, header in tables)
    found = gather_hands(chain(hands, chain.from_iterable(rows)), ante_rules)
    if first := next(found, None):
        yield first._replace(warnings=(*first.warnings, *notes))
        yield from found
    elif notes:
        why = (not tables and advice) or Malformed("log.unreadable", "There is no hand in it.")
        raise Malformed(why.rule, " ".join([why.message, *notes]), line=why.line)


def _passed_over(which: str, sheets: list["Sheet"]) -> list[str]:
    names = ", ".join(fields.shown(sheet.name) for sheet in sheets)
    return [f"{which} were passed over: {names}."] if sheets else []


def _top(sheet: "Sheet") -> tuple[list[list[str]], bool]:
    """A sheet's first rows, empty ones included, and whether they are all that it has."""
    top: list[list[str]] = []
    for number, cells in _lines(sheet):
        if max(number, len(top)) >= FIRST_ROWS:
            return top, False
        top += [[] for _ in range(len(top) + 1, number)]
        top.append(cells)
    return top, True


def _header(sheet: "Sheet", top: list[list[str]], export_map: ExportMap) -> Header | None:
    for number, cells in enumerate(top, 1):
        if columns := event_columns(cells, export_map):
            return Header(SheetLine.at(sheet.name, number), ",", columns)
    return None


def _bad_cell_in(sheet: "Sheet", top: list[list[str]]) -> Malformed | None:
    problems = (
        problem_among(cells, SheetLine.at(sheet.name, number))
        for number, cells in enumerate(top, 1)
    )
    return next(filter(None, problems), None)


def _typed_in(sheet: "Sheet", top: list[list[str]], hand: Entry) -> Entry:
    """A typed hand with its sheet on every line. Any cell may be part of it, so none may be bad."""

    def placed(line: int | None) -> SheetLine:
        return SheetLine.at(sheet.name, line or hand.line or 1)

    for problem in (hand.problem, hand.doubt):
        if problem and problem.line:
            problem.line = placed(problem.line)
    return hand._replace(
        line=placed(hand.line),
        lines={where: placed(line) for where, line in (hand.lines or {}).items()},
        problem=_bad_cell_in(sheet, top) or hand.problem,
    )


def _rows(
    sheet: "Sheet", header: Header, export_map: ExportMap, one_of_many: bool
) -> Iterator[Row]:
    # A cell of a sheet cannot shift, so a remark to the right of the table is no fault.
    width = len(header.columns.names)
    lines = (
        (SheetLine.at(sheet.name, number), cells[:width], None)
        for number, cells in _lines(sheet, across=True)
        if number > header.line and any(cells[:width])
    )
    # A column whose name is lost may be one that every hand needs.
    in_header = problem_among(header.columns.names, header.line)
    is_a_table = one_of_many and "table" not in header.columns.paths
    for row in table_rows(lines, header, export_map):
        is_checked = row.action is not IGNORE and not fields.is_own(row.action)
        if is_checked and (problem := in_header or problem_among(row, row.line)):
            unknown: dict[str, Any] = {
                column: None for column in ("table", "hand") if is_bad(getattr(row, column))
            }
            row = row._replace(problem=problem, **unknown)
        yield row._replace(table=sheet.name) if is_a_table else row


def _sheets(file: IO[bytes]) -> list["Sheet"]:
    if _start_of(file) == _XLS:
        raise other_format("an .xls workbook, or one with a password")
    if not file.seekable():
        file = io.BytesIO(file.read(limits.WORKBOOK_SIZE + 1))
        check_limit(len(file.getbuffer()), limits.WORKBOOK_SIZE, "bytes unpacked")
    with _as_malformed():
        archive = Archive(file)
        if not find_spec("openpyxl"):
            raise Malformed("log.unreadable", _how_to_install())
        from bourre_rules._logs.reading.xlsx_cells import sheets_of

        return sheets_of(archive)


def _how_to_install() -> str:
    """Name the extra's packages, since this package may have come from git and not an index.

    Name this Python too, since a tool has an environment of its own, where uv puts no pip.
    """
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    install = (
        f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
    )
    return f"To read an .xlsx file, save it as CSV, or first run:\n{install} {_EXTRA}"


def _lines(sheet: "Sheet", across: bool = False) -> Iterator[tuple[int, list[str]]]:
    """A sheet's rows, in batches so that warnings are not silenced while the caller runs."""
    rows = sheet.rows(across)
    while True:
        with _as_malformed():
            batch = list(islice(rows, _BATCH))
        if not batch:
            return
        yield from batch


@contextmanager
def _as_malformed() -> Iterator[None]:
    """Turn any failure of openpyxl into `Malformed`, and silence its warnings about styles."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Malformed:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        message = f"This is a damaged .xlsx file, or a zip of something else: {error!s:.200}."
        raise Malformed("log.unreadable", message) from None
