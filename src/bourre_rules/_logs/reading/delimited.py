"""Event rows in CSV or TSV, as databases and spreadsheets save them."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from bourre_rules._logs import limits
from bourre_rules._logs.reading.cells import COLUMNS, ROW_ACTIONS, Row, column_name, row_of
from bourre_rules._logs.reading.text import Text, too_large
from bourre_rules._logs.record import Malformed

HEAD = 1 << 16
"""How far into a file its header may be."""
_SEPARATORS = ",;\t|"
_LINES_IN_A_CELL = 100
# What database consoles draw around rows, and a comment.
_NO_ROW = re.compile(r"\(\d+ rows?\)|[-+|= ]+|sep=.|#(?![^ ]*[,;\t|]).*")


class Header(NamedTuple):
    line: int
    separator: str
    names: list[str]


def find_header(head: str) -> Header | None:
    """The first line that names a player and an action column. Titles may stand above it."""
    for number, line in enumerate(head.split("\n"), 1):
        if "action" in line.lower() and not line.lstrip("\ufeff \t").startswith(("{", "[")):
            for separator in _SEPARATORS:
                names = [column_name(cell) for cell in _cells(line, separator) or ()]
                if "player" in names and "action" in names:
                    return Header(number, separator, names)
    return None


def delimited_rows(text: Text, header: Header) -> Iterator[Row]:
    """Raises `Malformed` for a header that cannot be used."""
    places = _places(header)
    for _ in range(header.line):
        text.skip_line()
    while True:
        number = text.line
        try:
            line = _peek_line(text)
        except Malformed as error:
            text.skip_line()
            yield row_of({}, number, problem=error)
            continue
        if line is None:
            return
        cells, problem = _take_cells(text, line, header.separator, places)
        stated = {column: cells[place] for column, place in places.items() if place < len(cells)}
        if "".join(cells[len(header.names) :]).strip():
            problem = Malformed(
                "log.syntax",
                f"The row has {len(cells)} cells and the header {len(header.names)}."
                f" A cell that holds {header.separator!r} needs quotes.",
            )
        row = row_of(stated, number, header.separator, problem)
        if row.action in ROW_ACTIONS:
            yield row
        elif another := find_header(line):  # exports joined end to end
            header = another._replace(line=number)
            places = _places(header)
        elif "".join(cells).strip(" \t\x1a") and not _NO_ROW.fullmatch(line.strip()):
            yield row


def _places(header: Header) -> dict[str, int]:
    for column in COLUMNS:
        if header.names.count(column) > 1:
            message = f'The header has two "{column}" columns; rename the one that is not meant.'
            raise Malformed("log.unreadable", message, line=header.line)
    return {column: header.names.index(column) for column in COLUMNS if column in header.names}


def _peek_line(text: Text, offset: int = 0) -> str | None:
    """The line that starts `offset` characters on, without moving."""
    while (end := text.window.find("\n", text.at + offset)) < 0:
        if len(text.window) - text.at > limits.RECORD_SIZE:
            raise too_large("line")
        if not text.extend():
            # Where the text broke off, so did its last line: "-15" may read "-1".
            return None if text.problem else text.window[text.at + offset :] or None
    if end - text.at > limits.RECORD_SIZE:
        raise too_large("line")
    return text.window[text.at + offset : end]


def _take_cells(
    text: Text, line: str, separator: str, places: dict[str, int]
) -> tuple[list[str], Malformed | None]:
    cells, problem, length = _cells(line, separator), None, len(line)
    if cells is None:
        cells, length = _over_lines(text, line, separator)
        if cells is None or _swallows_rows(cells, separator, places):
            cells, length = line.replace('"', "").split(separator), len(line)
            problem = Malformed("log.syntax", "A quote in this row is never closed.")
    text.advance(min(text.at + length + 1, len(text.window)))
    return cells, problem


def _swallows_rows(cells: list[str], separator: str, places: dict[str, int]) -> bool:
    """A note may have several lines. Our columns never do, and a note's lines are not rows."""
    for place, cell in enumerate(cells):
        for line in cell.strip().split("\n")[1:]:
            action = "".join(line.split(separator)[places["action"] :][:1])
            if place in places.values() or action.strip().lower() in ROW_ACTIONS:
                return True
    return False


def _over_lines(text: Text, joined: str, separator: str) -> tuple[list[str] | None, int]:
    for _ in range(_LINES_IN_A_CELL):
        try:
            line = _peek_line(text, len(joined) + 1)
        except Malformed:
            break
        if line is None:
            break
        joined += "\n" + line
        if line.count('"') % 2:
            return _cells(joined, separator, strict=True), len(joined)
    return None, 0


def _cells(line: str, separator: str, strict: bool = False) -> list[str] | None:
    """The cells of a row, or `None` if a quoted one is still open at its end."""
    line = line.lstrip("\ufeff")
    if '"' not in line:
        return line.split(separator)
    # The reader asks for the second, empty line only if it is inside quotes.
    reader = csv.reader([line, ""], delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    return cells if reader.line_num == 1 else None
