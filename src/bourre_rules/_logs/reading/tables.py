"""Event rows under a header, in a text file or a sheet: stray commas, comments and footers."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from bourre_rules._logs import limits
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import KNOWN_ACTIONS, Row
from bourre_rules._logs.reading.columns import Columns
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.reading.first_rows import FIRST_ROWS, check_fit
from bourre_rules._logs.reading.row_maker import RowMaker
from bourre_rules._logs.record import Malformed

Line = tuple[int, list[str], Malformed | None]
"""A row's number, its cells, and why they are in doubt. A plain tuple is quicker to make."""

_DRAWING = re.compile(r"\(\d+ rows?\)|[-+|= \t,;\x1a]*|sep=.|```")
"""What database consoles and Markdown draw around rows."""
_COMMENT = re.compile(r"#(?!\d|[^ ]*[,;\t|]).*")
_FOOTER = re.compile(
    r"\b((sub)?totals?|sum|count|rows?|records?|export(ed)?|generated|printed|end|page)\b|^\S+:\s",
    re.IGNORECASE,
)
_FOOTER_LINES = 10


class Header(NamedTuple):
    line: int
    separator: str
    columns: Columns


def event_columns(cells: list[str], export_map: ExportMap) -> Columns | None:
    """The columns, if these cells are a header with a player and an action."""
    if not 1 < len(cells) <= limits.COLUMNS:
        return None
    columns = Columns(cells, export_map)
    return columns if columns.has_events else None


def is_mapped(rows: list[list[str]], export_map: ExportMap) -> bool:
    """Whether the map is meant for these rows, so that they must not be taken for a typed hand."""
    tops = (Columns(cells[: limits.COLUMNS], export_map) for cells in rows[:20])
    return any(len(top.places.keys() & export_map.columns.keys()) > 2 for top in tops)


def why_no_events(rows: list[list[str]], export_map: ExportMap) -> Malformed | None:
    """What to change, if rows without an event header still look like a table."""
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in rows[:20]]
    if not 3 <= max(filled, default=0) <= limits.COLUMNS:
        return None
    top = filled.index(max(filled))
    names, sample = rows[top], rows[top + 1 : top + FIRST_ROWS]
    is_prose = any(len(name.split()) > 4 for name in names)
    if is_prose or not any(len(cells) == len(names) for cells in sample[:3]):
        return None
    try:
        check_fit(Columns(names, export_map), sample, export_map, has_header=True)
    except Malformed as error:
        return error
    return None


def table_rows(lines: Iterator[Line], header: Header, export_map: ExportMap) -> Iterator[Row]:
    """The rows below a header. Raises `Malformed` for a header that cannot be used."""
    columns, separator = header.columns, header.separator
    columns.check_none_twice(header.line)
    first = _first(lines)
    sample = [cells for _, cells, _ in first if any(cells[1:])]
    maker = RowMaker(columns, sample, export_map, separator)
    make, width = maker.for_columns(columns), len(columns.names)
    # The last event is held back, to carry the warning if what follows it is a footer.
    last: Row | None = None
    last_cells: list[str] = []
    last_length = 0
    footer: list[tuple[Row, str]] = []
    for number, cells, problem in chain(first, lines):
        length = len(cells)
        row = make(cells if length == width else (cells + [""] * width)[:width], number, problem)
        if row is None and length <= width:
            continue
        if row is None or length != width or row.action not in KNOWN_ACTIONS:
            cells = cells[:length]
            text = separator.join(cells).strip()
            is_event = row is None or row.action in KNOWN_ACTIONS
            if not is_event and (another := event_columns(cells, export_map)):
                columns, width = another, length  # exports joined end to end
                columns.check_none_twice(number)
                make = maker.for_columns(columns)
                continue
            as_above = bool(last_cells) and last_cells[0].startswith(cells[0]) and cells[0] != ""
            if not (is_event or problem) and (
                _DRAWING.fullmatch(text)
                or (_COMMENT.fullmatch(text) and length < width and not as_above)
            ):
                continue
            if length > width:
                like_above = last is None or length == last_length
                row = _overlong(row, cells, header._replace(columns=columns), last, like_above)
                if row is not None and row.line is None:
                    row = row._replace(line=number, action=_action_among(cells, export_map))
            if row is None:
                continue
            fits = not (is_event or problem or as_above) and len(footer) < _FOOTER_LINES
            if fits and last and _is_footer(cells, export_map):
                footer.append((row, text))
                continue
        if last:
            yield last
        if footer:  # more rows follow, so it was none
            yield from (stray for stray, _ in footer)
            footer = []
        last, last_cells, last_length = row, cells, length
    if last:
        yield _with_footer(last, footer) if footer else last


def _first(lines: Iterable[Line]) -> list[Line]:
    first, size = [], 0
    for line in lines:
        first.append(line)
        size += sum(map(len, line[1])) + len(line[1])
        if len(first) == FIRST_ROWS or size > limits.RECORD_SIZE:
            break
    return first


def _overlong(
    row: Row | None, cells: list[str], header: Header, last: Row | None, like_above: bool
) -> Row | None:
    """A row with more cells than the header. It has no line if its hand cannot be told."""
    places, width = header.columns.places, len(header.columns.names)
    if row is None:  # an action to be ignored is in its place
        return None
    spills = bool("".join(cells[width:]).strip())
    message = (
        f"The row has {len(cells)} cells and the header {width}."
        f" A cell that holds {header.separator!r} needs quotes."
    )
    problem = row.problem if row.problem and not spills else Malformed("log.syntax", message)
    if row.action in KNOWN_ACTIONS or fields.is_own(row.action):
        # A comma that shifted a cell to the left of the action would have shifted that too.
        ids = [place.cell for ours in ("table", "hand") for place in places.get(ours, ())]
        if (
            max(ids, default=-1) < places["action"][0].cell
            or (last is not None and (last.table, last.hand) == (row.table, row.hand))
            or (like_above and not spills)
        ):
            return row._replace(problem=problem) if spills else row
    elif like_above and last and not spills:
        return row  # every row ends in a separator
    return Row(None, None, None, None, None, None, None, None, row.separator, problem)


def _action_among(cells: list[str], export_map: ExportMap) -> str | None:
    actions = map(export_map.action, cells)
    return next((action for action in actions if action in KNOWN_ACTIONS), None)


def _is_footer(cells: list[str], export_map: ExportMap) -> bool:
    filled = [cell.strip() for cell in cells if cell.strip()]
    if not filled or _action_among(re.split("[,;\t|]", ",".join(filled)), export_map):
        return False
    return bool(_FOOTER.search(filled[0])) or (len(filled) == 1 and len(filled[0].split()) > 2)


def _with_footer(last: Row, footer: list[tuple[Row, str]]) -> Row:
    row, text = footer[0]
    note = f"The footer from line {row.line} on was passed over: {fields.shown(text)}."
    return last._replace(note=f"{last.note} {note}" if last.note else note)
