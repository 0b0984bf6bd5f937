"""The way in: tell a source's form by its content, and pass it to the reader for that form."""

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import IO, Any

from bourre_rules._logs.limits import RECORD_SIZE
from bourre_rules._logs.reading.ante_rows import AnteRules
from bourre_rules._logs.reading.cells import Row
from bourre_rules._logs.reading.delimited import HEAD, delimited_rows, find_header, first_cells
from bourre_rules._logs.reading.export_map import NO_MAP, ExportMap
from bourre_rules._logs.reading.flat_rows import rows_and_records
from bourre_rules._logs.reading.gathering import gather_hands
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.json_text import json_entries
from bourre_rules._logs.reading.tables import is_mapped, why_no_events
from bourre_rules._logs.reading.text import Text, too_large
from bourre_rules._logs.reading.typed import EXAMPLE, typed_sheet, typed_text
from bourre_rules._logs.reading.workbooks import is_workbook, workbook_entries
from bourre_rules._logs.record import Entry, Malformed

# To a type checker, what `gzip.open` gives is a `BufferedIOBase` but no `IO[bytes]`.
Source = (
    str
    | os.PathLike[str]
    | IO[str]
    | IO[bytes]
    | io.BufferedIOBase
    | Mapping[str, Any]
    | Iterable[Mapping[str, Any]]
)

_SAMPLE = 4_000
"""Enough characters to tell that a file which is too long is of typed hands."""
_OPENS_JSON = re.compile(r'\ufeff?\s*(\[\s*)?\{\s*"')


def entries(
    source: Source, export_map: ExportMap = NO_MAP, house: RuleChooser | None = None
) -> Iterator[Entry]:
    """One entry for each hand of the source.

    A file with no hand gives one entry that says so, because an empty report would look like a file
    in which every hand is valid.
    """
    count, ante_rules = 0, AnteRules.of(export_map, house or RuleChooser())
    try:
        for entry in gather_hands(_rows_and_entries(source, export_map, house), ante_rules):
            count += 1
            yield export_map.amended(entry)
        if not count and _is_file(source):
            raise Malformed("log.unreadable", "There is no hand in it.")
    except Malformed as error:
        yield Entry(None, error.line, error)


def _is_file(source: object) -> bool:
    return isinstance(source, (str, os.PathLike)) or hasattr(source, "read")


def _rows_and_entries(
    source: Any, export_map: ExportMap, house: RuleChooser | None
) -> Iterator[Row | Entry]:
    if isinstance(source, (str, os.PathLike)):
        with Path(source).open("rb") as file:
            yield from _rows_and_entries(file, export_map, house)
    elif not hasattr(source, "read"):
        values = [source] if isinstance(source, Mapping) else source
        yield from rows_and_records(map(Entry, values), export_map)
    elif is_workbook(source):
        ante_rules = AnteRules.of(export_map, house or RuleChooser())
        typed = partial(typed_sheet, house=house, export_map=export_map)
        yield from workbook_entries(source, export_map, ante_rules, typed)
    else:
        text = Text(source)
        yield from _read_text(text, export_map, house)
        if text.problem:
            raise text.problem


def _read_text(
    text: Text, export_map: ExportMap, house: RuleChooser | None
) -> Iterable[Row | Entry]:
    """Go by the start of the text: event rows under a header, a typed hand, or JSON."""
    text.fill(HEAD)
    head = text.window[:HEAD]
    starts = {line.lstrip("\ufeff \t\x1e")[:1] for line in head.split("\n")}
    if not _OPENS_JSON.match(head):
        if header := find_header(head, export_map):
            return delimited_rows(text, header, export_map)
        is_whole = len(head) < HEAD
        may_be_typed = not (text.problem or is_mapped(first_cells(head), export_map))
        if may_be_typed and (
            hands := typed_text(head if is_whole else head[:_SAMPLE], house, export_map)
        ):
            if not is_whole:
                message = f"A file of typed hands must have under {HEAD:,} characters. Split it."
                raise Malformed("log.limit", message)
            return hands
    if starts & {"{", "["} or starts == {""}:
        return rows_and_records(json_entries(text), export_map)
    if text.problem:
        return []
    raise why_no_events(first_cells(head), export_map) or _not_a_log(text)


def _not_a_log(text: Text) -> Malformed:
    while "\n" not in text.window and text.extend():
        if len(text.window) > RECORD_SIZE:
            return too_large("first line")
    return Malformed(
        "log.unreadable",
        "This is not a log: it has no JSON record, no trick, and no header with player and"
        " action columns."
        f" One hand can be typed like this:\n{EXAMPLE}",
    )
