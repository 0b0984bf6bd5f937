"""Pick the event rows out of the lines under a header, in a text file or a sheet."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from bourre_rules._logs import limits
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import IGNORE, KNOWN_ACTIONS, Row
from bourre_rules._logs.reading.columns import FIRST_ROWS, Columns, check_columns
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.reading.row_maker import RowMaker
from bourre_rules._logs.record import Malformed

Line = tuple[int, list[str], Malformed | None]
"""A row's number, its cells, and why they are in doubt. A plain tuple is quicker to make."""

_DECORATION = re.compile(r"\(\d+ rows?\)|[-+|= \t,;\x1a]*|sep=.|```")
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


def table_rows(lines: Iterator[Line], header: Header, export_map: ExportMap) -> Iterator[Row]:
    """The rows below a header. Raises `Malformed` for a header that cannot be used.

    Nearly every line has the header's width and a known action, and is passed straight on. Any
    other line is one of these, tried in this order:

    - A row that the map ignores. It is passed on only so that its amount is counted.
    - Another header, where exports were joined end to end. Its columns apply from there on.
    - Decoration or a comment, which is dropped.
    - A row with too many cells, usually from a comma that was not quoted. See `_overlong_row`.
    - A footer, such as "Total: 42". It is one only if no row follows, so it is held until that is
      known. A real footer becomes a warning on the last row, which is held back for that purpose.
    - A damaged row. It is passed on, so that it is reported and its hand is not judged without it.

    A table may be named "#1" or "Total". So a line whose first cell is the start of the last row's
    first cell is never taken for a comment or a footer.
    """
    columns, separator = header.columns, header.separator
    columns.check_none_twice(header.line)
    first = _first_lines(lines)
    sample = [cells for _, cells, _ in first if any(cells[1:])]
    maker = RowMaker(columns, sample, export_map, separator)
    make, width = maker.for_columns(columns), len(columns.names)
    last: Row | None = None
    last_cells: list[str] = []
    last_length = 0
    footer: list[tuple[Row, str]] = []
    for number, cells, problem in chain(first, lines):
        length = len(cells)
        row = make(cells if length == width else (cells + [""] * width)[:width], number, problem)
        if row is None:  # The map says to ignore its action.
            continue
        if length != width or row.action not in KNOWN_ACTIONS:
            if row.action is IGNORE and not problem:
                if any(cells[width:length]):  # Its cells have shifted, so its amounts are unknown.
                    shifted = separator.join(cells)
                    unread = tuple((name, shifted) for name, _ in row.unread)
                    row = row._replace(amount=None, unread=unread)
                yield row
                continue
            cells = cells[:length]
            text = separator.join(cells).strip()
            is_event = row.action in KNOWN_ACTIONS
            if not is_event and (another := event_columns(cells, export_map)):
                columns, width = another, length
                columns.check_none_twice(number)
                make = maker.for_columns(columns)
                continue
            starts_like_last = (
                bool(last_cells) and last_cells[0].startswith(cells[0]) and cells[0] != ""
            )
            if not (is_event or problem) and (
                _DECORATION.fullmatch(text)
                or (_COMMENT.fullmatch(text) and length < width and not starts_like_last)
            ):
                continue
            if length > width:
                as_long_as_last = last is None or length == last_length
                row = _overlong_row(
                    row, cells, header._replace(columns=columns), last, as_long_as_last
                )
                if row.line is None:
                    row = row._replace(line=number, action=_action_among(cells, export_map))
            may_be_footer = (
                not (is_event or problem or starts_like_last) and len(footer) < _FOOTER_LINES
            )
            if may_be_footer and last and _is_footer(cells, export_map):
                footer.append((row, text))
                continue
        if last:
            yield last
        if footer:  # These lines were not a footer, so pass them on as rows.
            yield from (stray for stray, _ in footer)
            footer = []
        last, last_cells, last_length = row, cells, length
    if last:
        yield _with_footer(last, footer) if footer else last


def _first_lines(lines: Iterable[Line]) -> list[Line]:
    first, size = [], 0
    for line in lines:
        first.append(line)
        size += sum(map(len, line[1])) + len(line[1])
        if len(first) == FIRST_ROWS or size > limits.RECORD_SIZE:
            break
    return first


def _overlong_row(
    row: Row, cells: list[str], header: Header, last: Row | None, as_long_as_last: bool
) -> Row:
    """What to make of a row with more cells than the header.

    An unquoted separator shifts every cell to its right. If the row's table and hand can still be
    trusted, it stays in its hand, with a problem if any text spills past the last column. If they
    cannot, the result is a blank row with no line, which the caller fills in, and which `gathering`
    treats as a stray.
    """
    paths, width = header.columns.paths, len(header.columns.names)
    spills = bool("".join(cells[width:]).strip())
    message = (
        f"The row has {len(cells)} cells and the header {width}."
        f" A cell that holds {header.separator!r} needs quotes."
    )
    problem = row.problem if row.problem and not spills else Malformed("log.syntax", message)
    if row.action in KNOWN_ACTIONS or fields.is_own(row.action):
        # The action is in its own column, so no cell to the left of it has shifted.
        ids = [path.cell for ours in ("table", "hand") for path in paths.get(ours, ())]
        if (
            max(ids, default=-1) < paths["action"][0].cell
            or (last is not None and (last.table, last.hand) == (row.table, row.hand))
            or (as_long_as_last and not spills)
        ):
            return row._replace(problem=problem) if spills else row
    elif as_long_as_last and last and not spills:
        return row  # The file ends each of its rows with a separator.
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


def event_columns(cells: list[str], export_map: ExportMap) -> Columns | None:
    """The columns, if these cells are a header with a player and an action."""
    if not 1 < len(cells) <= limits.COLUMNS:
        return None
    columns = Columns(cells, export_map)
    return columns if columns.has_events else None


def is_mapped(rows: list[list[str]], export_map: ExportMap) -> bool:
    """Whether the map is meant for these rows, so that they must not be taken for a typed hand."""
    tops = (Columns(cells[: limits.COLUMNS], export_map) for cells in rows[:20])
    return any(len(top.paths.keys() & export_map.columns.keys()) > 2 for top in tops)


def why_no_events(rows: list[list[str]], export_map: ExportMap) -> Malformed | None:
    """An error that says what to change, if the rows look like a table but not one of events."""
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in rows[:20]]
    if not 3 <= max(filled, default=0) <= limits.COLUMNS:
        return None
    top = filled.index(max(filled))
    names, sample = rows[top], rows[top + 1 : top + FIRST_ROWS]
    is_prose = any(len(name.split()) > 4 for name in names)
    if is_prose or not any(len(cells) == len(names) for cells in sample[:3]):
        return None
    try:
        check_columns(Columns(names, export_map), sample, export_map, has_header=True)
    except Malformed as error:
        return error
    return None
