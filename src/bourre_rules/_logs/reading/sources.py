"""The hands of a source, whatever its form. Files are told apart by content."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from bourre_rules._logs.limits import RECORD_SIZE
from bourre_rules._logs.reading.cells import Row, is_row, json_row
from bourre_rules._logs.reading.delimited import HEAD, delimited_rows, find_header
from bourre_rules._logs.reading.export_map import NO_MAP, ExportMap
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.json_values import json_entries
from bourre_rules._logs.reading.open_hands import gathered
from bourre_rules._logs.reading.text import Text, too_large
from bourre_rules._logs.reading.typed import EXAMPLE, typed_text
from bourre_rules._logs.record import Entry, Malformed

Source = (
    str | os.PathLike[str] | IO[str] | IO[bytes] | Mapping[str, Any] | Iterable[Mapping[str, Any]]
)

_OPENS_JSON = re.compile(r'\ufeff?\s*(\[\s*)?\{\s*"')


def entries(
    source: Source, export_map: ExportMap = NO_MAP, house: RuleChooser | None = None
) -> Iterator[Entry]:
    """A file without a hand gives one entry that says so, lest it pass for all valid."""
    count = 0
    try:
        for entry in gathered(_items(source)):
            count += 1
            yield entry
        if not count and _is_file(source):
            raise Malformed("log.unreadable", "There is no hand in it.")
    except Malformed as error:
        yield Entry(None, error.line, error)


def _is_file(source: object) -> bool:
    return isinstance(source, (str, os.PathLike)) or hasattr(source, "read")


def _items(source: Any) -> Iterator[Row | Entry]:
    if isinstance(source, (str, os.PathLike)):
        with Path(source).open("rb") as file:
            yield from _file_items(file)
    elif hasattr(source, "read"):
        yield from _file_items(source)
    else:
        yield from _sorted_out(map(Entry, [source] if isinstance(source, Mapping) else source))


def _file_items(file: IO[Any]) -> Iterator[Row | Entry]:
    text = Text(file)
    while len(text.window) < HEAD and text.extend():
        pass
    head = text.window[:HEAD]
    starts = {line.lstrip("\ufeff \t\x1e")[:1] for line in head.split("\n")}
    if not _OPENS_JSON.match(head) and (header := find_header(head)):
        yield from delimited_rows(text, header)
    elif len(head) < HEAD and not _OPENS_JSON.match(head) and (typed := typed_text(head)):
        yield typed
    elif starts & {"{", "["} or starts == {""}:
        yield from _sorted_out(json_entries(text))
    elif not text.problem:
        raise _not_a_log(text)
    if text.problem:
        raise text.problem


def _sorted_out(found: Iterable[Entry]) -> Iterator[Row | Entry]:
    """Tell flat JSON rows from hand records."""
    after_a_row = False
    for entry in found:
        value = entry.value
        if isinstance(value, (dict, Mapping)) and (
            is_row(value) or (after_a_row and _damaged_row(value))
        ):
            after_a_row = True
            yield json_row(value, entry.line, entry.problem)
        else:
            yield entry


def _damaged_row(value: Mapping[str, Any]) -> bool:
    """A row that lost its action still spoils its own hand, rather than leave a hole in it."""
    return "players" not in value and ("hand" in value or "hand_number" in value)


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
