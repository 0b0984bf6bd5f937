"""The cells of an .xlsx workbook, as text. This is the only module that needs openpyxl.

Its `load_workbook` gives up on a whole sheet at one bad number, and shows either a cell's formula
or its value. So its readers of the workbook and of one cell are called directly.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, VALUE_TAG, WorkSheetParser
from openpyxl.xml.functions import iterparse

from bourre_rules._logs import limits
from bourre_rules._logs.reading.bad_cells import FORMULA, bad_cell, is_bad
from bourre_rules._logs.reading.xlsx_archive import Archive, check_limit

_Cells = dict[int, str]
"""The cells of a row that are not empty, by column from 1."""


def sheets_of(archive: Archive) -> list["Sheet"]:
    reader = ExcelReader(archive.fp, read_only=True, data_only=True, keep_links=False)
    reader.archive = archive
    reader.read_manifest()
    reader.read_workbook()
    reader.read_strings()
    apply_stylesheet(archive, reader.wb)
    return [
        Sheet(reader, sheet.name, sheet.state != "visible", link.target)
        for sheet, link in reader.parser.find_sheets()
        if "chartsheet" not in link.Type
    ]


class Sheet:
    def __init__(self, reader: Any, name: str, hidden: bool, part: str) -> None:
        self.name, self.hidden, self._part = name, hidden, part
        self._archive: Archive = reader.archive
        # Many sheets could name one part, which would then be read as many times.
        self._archive.count(
            self._archive.getinfo(part).file_size, limits.WORKBOOK_SIZE, "bytes unpacked"
        )
        self._parser = WorkSheetParser(
            None,
            reader.shared_strings,
            data_only=True,
            epoch=reader.wb.epoch,
            date_formats=reader.wb._date_formats,
            timedelta_formats=reader.wb._timedelta_formats,
        )

    def rows(self, across: bool = False) -> Iterator[tuple[int, list[str]]]:
        """The number and cells of each row that holds anything.

        A merged cell is filled down, and `across` too if asked. But it never makes a row of its
        own, as a tall row is still one event, and a title is never spread across.
        """
        size = 0
        with self._archive.open(self._part) as part:
            ranges = _Ranges(self._archive, self._part)
            for number, cells in self._saved_rows(part):
                ranges.fill(number, cells, across)
                row = [cells.get(column, "") for column in range(1, max(cells) + 1)]
                length = len(row) + sum(map(len, cells.values()))
                size += length
                check_limit(length, limits.RECORD_SIZE, "characters in a row")
                check_limit(size, limits.WORKBOOK_SIZE, "characters in a sheet")
                yield number, row

    def _saved_rows(self, part: Any) -> Iterator[tuple[int, _Cells]]:
        parser, number = self._parser, 0
        for _, row in iterparse(part):
            if row.tag != ROW_TAG:
                continue
            number = int(float(row.get("r", number + 1)))
            parser.row_counter, parser.col_counter = number, 0
            cells = {}
            for cell in row:
                if (text := self._text(cell)) and parser.col_counter <= limits.COLUMNS:
                    cells[parser.col_counter] = text
            row.clear()
            if cells:
                yield number, cells

    def _text(self, cell: Any) -> str:
        """Also moves the parser's `col_counter` to this cell's column."""
        try:
            value = self._parser.parse_cell(cell)["value"]
        except (ValueError, LookupError, ArithmeticError):
            return self._bad(cell.findtext(VALUE_TAG) or "damage")
        kind, is_formula = cell.get("t"), cell.find(FORMULA_TAG) is not None
        if is_formula and self._was_never_worked_out(cell, value):
            return self._bad(FORMULA)
        # With no formula behind it, #N/A is what R writes for an empty cell.
        if kind == "e" and (is_formula or value != "#N/A"):
            return self._bad(value or "an error")
        if isinstance(value, float):
            # A spreadsheet keeps 15 digits, and any beyond them are noise.
            return f"{value:.15g}" if math.isfinite(value) else self._bad(str(value))
        return "" if value is None else str(value)

    def _was_never_worked_out(self, cell: Any, value: object) -> bool:
        saved = cell.findtext(VALUE_TAG)
        if self._archive.asks_to_recalculate and saved == "0":
            return True
        # A formula may work out to an empty text, which is saved as such.
        is_empty_text = cell.get("t") in ("str", "inlineStr") and saved is not None
        return value is None and not is_empty_text

    def _bad(self, content: str) -> str:
        column = get_column_letter(self._parser.col_counter)
        return bad_cell(content, f"{column}{self._parser.row_counter}")


class _Ranges:
    """Fills in a sheet's merged cells, and the cells of an array formula that is bad."""

    def __init__(self, archive: Archive, part: str) -> None:
        self._by_top: dict[int, list[tuple[int, int, int, bool]]] = defaultdict(list)
        self._open: dict[int, tuple[int, int, str]] = {}
        """By first column: the last column, the last row, and the text."""
        area = 0
        for cells, merged in archive.ranges[part]:
            left, top, right, bottom = range_boundaries(cells)
            right = min(right, limits.COLUMNS)
            area += max(0, right - left + 1) * max(0, bottom - top + 1)
            check_limit(area, limits.MERGED_CELLS, "merged cells in a sheet")
            self._by_top[top].append((left, right, bottom, merged))

    def fill(self, number: int, cells: _Cells, across: bool) -> None:
        for left, right, bottom, merged in self._by_top.get(number, ()):
            if left in cells and (merged or is_bad(cells[left])):
                self._open[left] = right, bottom, cells[left]
        for left, (right, bottom, text) in list(self._open.items()):
            if number > bottom:
                del self._open[left]
            elif is_bad(text):
                cells |= dict.fromkeys(range(left, right + 1), text)
            else:
                last = right if across and len(cells) > 1 else left
                for column in range(left, last + 1):
                    cells.setdefault(column, text)
