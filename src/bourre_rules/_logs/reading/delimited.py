"""Find the header of a CSV or TSV file, and split the lines below it into cells."""

import csv
import re
import threading
from collections import deque
from collections.abc import Iterator

from bourre_rules._logs import limits
from bourre_rules._logs.reading.cells import Row
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.reading.tables import Header, Line, event_columns, table_rows
from bourre_rules._logs.reading.text import Text, too_large
from bourre_rules._logs.record import Malformed

HEAD = 1 << 16
"""How far into a file its header may be."""
_SEPARATORS = ",;\t|"
_ACTION_NAME = re.compile("action|event", re.IGNORECASE)
_MOST_MULTILINE_CELLS = 20
_FIELD_LIMIT_LOCK = threading.Lock()


def find_header(head: str, export_map: ExportMap) -> Header | None:
    """The first line that names a player and an action column. Titles may stand above it."""
    for number, line in enumerate(head.split("\n"), 1):
        may_be = "action" in export_map.columns or _ACTION_NAME.search(line)
        if may_be and not line.lstrip("\ufeff \t").startswith(("{", "[")):
            for separator in _SEPARATORS:
                cells = _Splitter(separator).cells(line) if separator in line else None
                if columns := event_columns(cells or [], export_map):
                    return Header(number, separator, columns)
    return None


def first_cells(head: str) -> list[list[str]]:
    """The cells of a file that has no known header, by the separator that it has most of."""
    splitter = _Splitter(max(_SEPARATORS, key=head.count))
    return [splitter.cells(line) or [] for line in head.split("\n")]


def delimited_rows(text: Text, header: Header, export_map: ExportMap) -> Iterator[Row]:
    """Raises `Malformed` for a header that cannot be used."""
    for _ in range(header.line):
        text.skip_line()
    reader = _LineReader(text, header, export_map)
    while found := reader.next_header:
        yield from table_rows(reader.lines(found), found, export_map)


class _LineReader:
    """Cuts the text into rows. `csv.reader` would let one unclosed quote swallow the file."""

    def __init__(self, text: Text, header: Header, export_map: ExportMap) -> None:
        self._text, self._map = text, export_map
        self._waiting: deque[str | None] = deque()
        """Lines read ahead. `None` stands for one that is too long."""
        self.next_header: Header | None = header

    def lines(self, header: Header) -> Iterator[Line]:
        """The rows up to the end, or to a header with another separator."""
        self.next_header = None
        waiting, number, separator = self._waiting, header.line, header.separator
        split = _Splitter(separator).cells
        while waiting or self._read_on():
            line = waiting.popleft()
            number += 1
            if line is None:
                yield number, [""], too_large("line")
            elif separator not in line and (another := find_header(line, self._map)):
                self.next_header = another._replace(line=number)
                return
            elif '"' not in line:
                yield number, line.lstrip("\ufeff").split(separator), None
            elif cells := split(line):
                yield number, cells, None
            elif cells := self._multiline_cells(line, header):
                yield number, cells, None
                number += sum(cell.count("\n") for cell in cells)
            else:
                unclosed = Malformed("log.syntax", "A quote in this row is never closed.")
                yield number, line.replace('"', "").split(separator), unclosed

    def _read_on(self) -> bool:
        """Add lines to those waiting, and say whether there were any."""
        text = self._text
        while (end := text.window.rfind("\n", text.at)) < 0:
            if len(text.window) - text.at > limits.RECORD_SIZE:
                text.skip_line()
                self._waiting.append(None)
                return True
            if not text.extend():
                # Drop the last line of a damaged file, where "-15" may have been cut to "-1".
                if text.problem or text.at == len(text.window):
                    return False
                end = len(text.window)
                break
        lines = text.window[text.at : end].split("\n")
        if end - text.at > limits.RECORD_SIZE:
            self._waiting.extend(None if len(one) > limits.RECORD_SIZE else one for one in lines)
        else:
            self._waiting.extend(lines)
        text.advance(min(end + 1, len(text.window)))
        return True

    def _multiline_cells(self, first: str, header: Header) -> list[str] | None:
        """The cells of a row whose quoted cell, such as a note, runs over several lines.

        The quote is taken for a stray one if it would swallow a line that looks like an event, or
        put a line break in a column that we read. Then this gives `None`, and uses no line up.
        """
        taken, size, tries = [first], len(first), 0
        while size <= limits.RECORD_SIZE and (self._waiting or self._read_on()):
            line = self._waiting[0]
            if line is None or tries == _MOST_MULTILINE_CELLS or self._is_event(line, header):
                break
            self._waiting.popleft()
            taken.append(line)
            size += len(line) + 1
            if '"' in line.replace('""', ""):
                tries += 1
                if cells := _Splitter(header.separator, strict=True).cells("\n".join(taken)):
                    paths = (one for found in header.columns.paths.values() for one in found)
                    ours = [one.cell for one in paths if not one.keys and one.cell < len(cells)]
                    if not any("\n" in cells[cell].strip() for cell in ours):
                        return cells
                    break
        self._waiting.extendleft(reversed(taken[1:]))
        return None

    def _is_event(self, line: str, header: Header) -> bool:
        path = header.columns.paths["action"][0].cell
        inside_the_note = line.replace('""', "").partition('"')[0]
        cells = inside_the_note.split(header.separator)
        return path < len(cells) and self._map.action(cells[path]) is not None


class _Splitter:
    """A `csv.reader` that is fed one row at a time, so that it can never read ahead."""

    def __init__(self, separator: str, strict: bool = False) -> None:
        self._feed: list[str] = []
        self._reader = csv.reader(
            iter(self._feed.pop, None), delimiter=separator, skipinitialspace=True, strict=strict
        )

    def cells(self, line: str) -> list[str] | None:
        """The cells of a row, or `None` if a quoted one is still open at its end."""
        self._feed.append(line.lstrip("\ufeff"))
        try:
            return next(self._reader) if len(line) < csv.field_size_limit() else self._long()
        except (IndexError, csv.Error):  # inside quotes, the reader asks for a line more
            return None

    def _long(self) -> list[str]:
        # The csv module has one field limit for the whole process, so put it back afterwards.
        with _FIELD_LIMIT_LOCK:
            before = csv.field_size_limit(max(csv.field_size_limit(), 2 * limits.RECORD_SIZE))
            try:
                return next(self._reader)
            finally:
                csv.field_size_limit(before)
