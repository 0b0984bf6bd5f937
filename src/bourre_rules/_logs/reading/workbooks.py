"""Read each sheet of an .xlsx workbook, as event rows or as a typed hand."""

import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, islice
from typing import IO, Any

from bourre_rules._logs import limits
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import Row
from bourre_rules._logs.reading.columns import FIRST_ROWS
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.reading.tables import (
    Header,
    event_columns,
    is_mapped,
    table_rows,
    why_no_events,
)
from bourre_rules._logs.record import Entry, Malformed

_ZIP = b"PK\x03\x04"
_BATCH = 200
_ROWS_A_SHEET = 1 << 20
"""The most that the format allows."""


def is_workbook(file: IO[Any]) -> bool:
    """Whether a file starts as a zip archive does. Nothing of it is used up."""
    if hasattr(file, "peek"):
        return bool(file.peek(len(_ZIP)).startswith(_ZIP))
    if not isinstance(file, io.IOBase) or isinstance(file, io.TextIOBase) or not file.seekable():
        return False
    at, start = file.tell(), file.read(len(_ZIP))
    file.seek(at)
    return bool(start == _ZIP)


def workbook_items(
    file: IO[bytes], export_map: ExportMap, typed: Callable[[list[list[str]]], Entry | None]
) -> Iterator[Row | Entry]:
    """What every sheet holds. Those that hold no hand are named in a warning."""
    with closing(_opened(file)) as book:
        tables, hands, passed_over, advice = [], [], [], None
        for sheet in book.worksheets:
            top = list(islice(_cells(sheet), FIRST_ROWS))
            if header := _header(top, export_map):
                tables.append((sheet, header))
            elif len(top) < FIRST_ROWS and not is_mapped(top, export_map) and (hand := typed(top)):
                hands.append(hand)
            elif any(map(any, _cells(sheet))):
                passed_over.append(fields.shown(sheet.title))
                advice = advice or why_no_events(top, export_map)
        if advice and not tables and not hands:
            raise advice
        rows = (_rows(sheet, header, export_map, len(tables) > 1) for sheet, header in tables)
        items: Iterator[Row | Entry] = chain(hands, chain.from_iterable(rows))
        if passed_over and (first := next(items, None)):
            note = (
                f"Sheets with no event rows or tricks were passed over: {', '.join(passed_over)}."
            )
            if isinstance(first, Entry):
                yield first._replace(warnings=(*first.warnings, note))
            else:
                yield first._replace(note=f"{first.note} {note}" if first.note else note)
        yield from items


def _header(top: list[list[str]], export_map: ExportMap) -> Header | None:
    for number, cells in enumerate(top, 1):
        if columns := event_columns(cells, export_map):
            return Header(number, ",", columns)
    return None


def _rows(sheet: Any, header: Header, export_map: ExportMap, one_of_many: bool) -> Iterator[Row]:
    # A cell of a sheet cannot shift, so a remark to the right of the table is no fault.
    width = len(header.columns.names)
    below = islice(enumerate(_cells(sheet), 1), header.line, None)
    lines = ((number, cells[:width], None) for number, cells in below if any(cells[:width]))
    rows = table_rows(lines, header, export_map)
    if one_of_many and "table" not in header.columns.paths:
        return (row._replace(table=sheet.title) for row in rows)
    return rows


def _opened(file: IO[bytes]) -> Any:
    try:
        import openpyxl
    except ImportError:
        message = "To read an .xlsx file, first run: pip install 'bourre-rules[xlsx]'"
        raise Malformed("log.unreadable", message) from None
    if not file.seekable():
        file = io.BytesIO(file.read(limits.WORKBOOK_SIZE + 1))
        _check_size(len(file.getbuffer()))
    with _as_malformed():
        with zipfile.ZipFile(file) as archive:
            _check_size(sum(part.file_size for part in archive.infolist()))
        return openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)


def _check_size(size: int) -> None:
    if size > limits.WORKBOOK_SIZE:
        limit = f"the limit of {limits.WORKBOOK_SIZE:,} bytes unpacked"
        raise Malformed("log.limit", f"The workbook is past {limit}. Save it as CSV.")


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


def _cells(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs state too small a size, which would hide rows
    rows = sheet.iter_rows(values_only=True)
    for _ in range(0, _ROWS_A_SHEET + _BATCH, _BATCH):
        with _as_malformed():
            batch = [list(map(_text, row[: limits.COLUMNS])) for row in islice(rows, _BATCH)]
        if not batch:
            return
        yield from batch
    raise Malformed("log.limit", f"A sheet is past the limit of {_ROWS_A_SHEET:,} rows.")


def _text(cell: object) -> str:
    # A spreadsheet keeps 15 digits, and any beyond them are noise.
    return "" if cell is None else f"{cell:.15g}" if isinstance(cell, float) else str(cell)
