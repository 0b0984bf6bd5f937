"""Read event rows that come as objects: flat JSON, or the records of a data frame."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any

from bourre_rules._logs import limits
from bourre_rules._logs.reading.cells import Row, plain_cell
from bourre_rules._logs.reading.columns import FIRST_ROWS, Columns
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.reading.row_maker import RowMaker
from bourre_rules._logs.record import Entry

_OF_A_RECORD = frozenset(["players", "moves", "format", "result"])


def rows_and_records(found: Iterable[Entry], export_map: ExportMap) -> Iterator[Row | Entry]:
    """Make a `Row` of each object that is an event, and pass the hand records on unchanged.

    Raises `Malformed` for rows that need a map, or that do not fit the one given.
    """
    columns_of = lru_cache(maxsize=256)(lambda names: Columns(names, export_map))

    def is_row(value: Any, after_a_row: bool) -> bool:
        if not isinstance(value, (dict, Mapping)) or len(value) > limits.COLUMNS:
            return False
        if "players" in value and ("moves" in value or "action" not in export_map.columns):
            return False
        columns = columns_of(tuple(value))
        if "action" in columns.paths:
            return after_a_row or "action" not in columns.guessed or columns.has_events
        # Keep a row that has lost its action, or its hand would be judged with a move missing.
        return after_a_row and "hand" in columns.paths

    entries = iter(found)
    for entry in entries:
        if is_row(entry.value, False) or _is_flat(entry):
            break
        yield entry
    else:
        return
    # This entry may be a row, so take a sample from here on to learn the columns.
    first = _first_entries(chain([entry], entries))
    sample: list[Any] = [one.value for one in first if is_row(one.value, True)]
    if not any(is_row(value, False) for value in sample):
        # No action column is known. If every object is flat, they are probably an app's events,
        # and `RowMaker` will ask for a map. Otherwise they are left to be read as hand records.
        sample = [one.value for one in first] if first[1:] and all(map(_is_flat, first)) else []
    maker, after_a_row = _maker(sample, export_map) if sample else None, False
    for entry in chain(first, entries):
        value: Any = entry.value
        if is_row(value, after_a_row):
            maker, after_a_row = maker or _maker([value], export_map), True
            make = maker.for_names(tuple(value))
            if row := make(list(value.values()), entry.line, entry.problem):
                yield row
        else:
            yield entry


def _is_flat(entry: Entry) -> bool:
    value = entry.value
    return (
        isinstance(value, Mapping)
        and 3 <= len(value) <= limits.COLUMNS
        and _OF_A_RECORD.isdisjoint(value)
        and not entry.problem
    )


def _first_entries(entries: Iterable[Entry]) -> list[Entry]:
    first, size = [], 0
    for entry in entries:
        if isinstance(entry.value, Mapping):
            size += sum(map(sys.getsizeof, entry.value.values()))
            entry = entry._replace(value=dict(entry.value))  # a caller may fill one dict anew
        first.append(entry)
        if len(first) == FIRST_ROWS or size > limits.RECORD_SIZE:
            break
    return first


def _maker(sample: list[Mapping[Any, Any]], export_map: ExportMap) -> RowMaker:
    names = list(dict.fromkeys(key for value in sample for key in value))[: limits.COLUMNS]
    if not export_map.columns and any("action" in value for value in sample):
        names += [] if "player" in Columns(names, export_map).paths else ["player"]
    cells = [[plain_cell(value.get(name)) for name in names] for value in sample]
    return RowMaker(Columns(names, export_map), cells, export_map, None)
