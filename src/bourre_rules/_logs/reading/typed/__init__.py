"""Read one hand as a player types it into a text file or a sheet.

`tricks` sorts the text into `notes`: tricks, and other remarks. `facts` reads the remarks,
`seating` works out the seats and the order of play, and `hand` makes the entry.
"""

import csv
import re
import unicodedata
from collections.abc import Iterator

from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.typed.hand import entry_from_notes
from bourre_rules._logs.reading.typed.notes import Notes
from bourre_rules._logs.reading.typed.tricks import (
    SheetRow,
    is_header,
    is_of_events,
    read_line,
    read_table,
)
from bourre_rules._logs.record import Entry, Malformed

EXAMPLE = """\
Cy dealt, hearts trump
1. Ann AS, Bo 4S, Cy 9S
2. Ann KD, Bo 3H, Cy 5D"""
_LONGEST_LINE = 2_000
"""A file with a longer line was written by a program."""


def typed_text(text: str, house: RuleChooser | None = None) -> Entry | None:
    """The hand in a whole text file, of plain lines or of cells; `None` if it has no trick.

    `house` is the rules in force, which tell who led and how much of a stated pot is antes.
    """
    lines = re.split(r"\r\n?|\n", text.lstrip("\ufeff"))
    if max(map(len, lines)) > _LONGEST_LINE:
        return None
    for rows in _ways_to_split(lines):
        if any(map(is_header, _numbered(rows))):
            return typed_sheet(rows, house)
    return typed_sheet([[line.replace('"', " ")] for line in lines], house)


def typed_sheet(rows: list[list[str]], house: RuleChooser | None = None) -> Entry | None:
    """The hand in a sheet's cells, empty rows included; `None` if it has no trick."""
    numbered, notes = _numbered(rows), Notes()
    header = next(filter(is_header, numbered), None)
    if any(sum(map(len, row)) > _LONGEST_LINE for row in rows) or (header and is_of_events(header)):
        return None
    try:
        if header:
            notes.remarks += [row.as_remark() for row in numbered[: header.line - 1]]
            read_table(header, numbered[header.line :], notes)
        if not notes.tricks:
            notes = Notes()
            for row in numbered:
                read_line("\t".join(row.cells), row.line, notes)
    except Malformed as error:
        return Entry(None, error.line, error)
    if not (header or any(trick.label or trick.plays[1:] for trick in notes.tricks)):
        return None
    return entry_from_notes(notes, house or RuleChooser()) if notes.tricks else None


def _ways_to_split(lines: list[str]) -> Iterator[list[list[str]]]:
    for separator in ",;\t|":
        # A line at a time, so that a stray quote cannot swallow the next.
        yield [next(csv.reader([ln], delimiter=separator, skipinitialspace=True)) for ln in lines]
    yield [re.split(r" {2,}", line.strip()) for line in lines]


def _numbered(rows: list[list[str]]) -> list[SheetRow]:
    return [
        SheetRow(line, [unicodedata.normalize("NFC", cell).strip() for cell in cells])
        for line, cells in enumerate(rows, 1)
    ]
