"""What a table's first rows show: whether the map fits, and whether the rows descend.

The message for a table whose columns make no sense, with a map to start from.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import COLUMNS, label, stated
from bourre_rules._logs.reading.columns import CellPath, Columns
from bourre_rules._logs.reading.export_map import NO_MAP, ExportMap
from bourre_rules._logs.record import Malformed

FIRST_ROWS = 200
Sample = Sequence[Sequence[Any]]


def check_fit(
    columns: Columns, sample: Sample, export_map: ExportMap, has_header: bool
) -> list[str]:
    """Raises `Malformed` if the table cannot be read as event rows. Gives warnings otherwise."""
    warnings = []
    for ours, names in export_map.columns.items():
        missing = [name for name in names if not _is_there(columns.find(name), sample)]
        for name in missing:
            cause = f"The map's columns.{ours} names {fields.shown(name)}, which"
            # Where each row has keys of its own, a rare one may only come later.
            may_come = ours == "amount" or len(missing) < len(names)
            if may_come and (columns.find(name) or not has_header):
                warnings.append(f"{cause} is in none of the first {len(sample)} rows.")
            else:
                hint = fields.suggestion(name, columns.names)
                message = f"{cause} the file does not have.{hint} {listed(columns.names)}"
                raise Malformed("log.unreadable", message)
    if lacking := [ours for ours in ("player", "action") if ours not in columns.places]:
        cause = f"This is not a log as it stands: it has no {' or '.join(lacking)} column."
        raise needs_a_map(cause, columns.names, sample)
    if not export_map.actions and not export_map.columns:
        actions = [one for one in _column(columns, "action", sample) if one is not None]
        words = [one if isinstance(one, str) else fields.shown(one) for one in actions]
        unknown = [w for w in words if not export_map.action(w) and not fields.is_own(w.lower())]
        if len(set(unknown)) > 1 and len(unknown) > len(words) / 2:
            example = " ".join(unknown[0].split())
            cause = f"Most of its actions are unknown, such as {fields.shown(example)}."
            raise needs_a_map(cause, columns.names, sample)
    return warnings


def ids_descend(columns: Columns, sample: Sample) -> bool:
    """Whether, within each hand, every row has a lower id than the row above it."""
    ids = [label(cell, ",") for cell in _column(columns, "seq", sample)]
    tables, hands = (map(fields.shown, _column(columns, c, sample)) for c in ("table", "hand"))
    by_hand: dict[tuple[str, str], list[int]] = {}
    for number, table, hand in zip(ids, tables, hands, strict=True):
        if isinstance(number, int):
            by_hand.setdefault((table, hand), []).append(number)
    steps = [above > below for found in by_hand.values() for above, below in pairwise(found)]
    return bool(steps) and all(steps)


def _column(columns: Columns, ours: str, sample: Sample) -> list[Any]:
    places = columns.places.get(ours)
    return [_value(places[0], cells) if places else None for cells in sample]


def _is_there(places: list[CellPath], sample: Sample) -> bool:
    return any(
        not place.keys or not sample or any(_value(place, cells) is not None for cells in sample)
        for place in places
    )


def _value(place: CellPath, cells: Sequence[Any]) -> Any:
    with suppress(Malformed, IndexError):
        return stated(place.value_in(cells))
    return None


_MOST_LISTED = 40
_LIKELY = {
    "table": "table|game|room|match",
    "hand": "hand|round|deal",
    "seq": "seq|order",
    "player": "player|user|who|actor|name",
    "action": "action|event|type|kind|move|what",
    "cards": "card",
    "amount": "amount|count|chips|delta",
    "seat": "seat|position",
}
"""Good enough for a draft that the user reads, though not to judge by."""
_CARD_NUMBERS = """
[card_numbers]  # check each line against the app
first = 0
ranks = "23456789TJQKA"
suits = "CDHS"
by = "suit"  # or "rank\""""


def listed(names: Sequence[str]) -> str:
    more = ", ..." if len(names) > _MOST_LISTED else ""
    return f"Its columns are {', '.join(map(fields.shown, names[:_MOST_LISTED]))}{more}."


def needs_a_map(cause: str, names: Sequence[str], sample: Sequence[Sequence[Any]]) -> Malformed:
    drafted = _drafted(names)
    lines = [
        f"{cause} {listed(names)} Save this map as map.toml, complete it, and add --map map.toml:",
        "[columns]",
        *(
            f"{ours} = {_quoted(names[drafted[ours]])}" if ours in drafted else f'# {ours} = ""'
            for ours in COLUMNS
        ),
        "[actions]  # deal, fold, draw, play, net or another of ours, or ignore",
    ]
    actions = dict.fromkeys(_values(sample, drafted.get("action")))
    lines += [f'{_quoted(one)} = ""' for one in actions if not NO_MAP.action(one)][:_MOST_LISTED]
    cards = _values(sample, drafted.get("cards"))
    numbered = cards and all(card.isdigit() for card in cards)
    return Malformed("log.unreadable", "\n".join(lines) + (_CARD_NUMBERS if numbered else ""))


def _drafted(names: Sequence[str]) -> dict[str, int]:
    drafted = {ours: found[0].cell for ours, found in Columns(names, NO_MAP).places.items()}
    for ours, pattern in _LIKELY.items():
        for cell, name in enumerate(names):
            if cell not in drafted.values() and re.search(pattern, name.lower()):
                drafted.setdefault(ours, cell)
    return drafted


def _values(sample: Sequence[Sequence[Any]], cell: int | None) -> list[str]:
    values = []
    for cells in sample if cell is not None else ():
        with suppress(IndexError):
            if isinstance(value := stated(cells[cell or 0]), (str, int)):
                values.append(value if isinstance(value, str) else fields.shown(value))
    return values


def _quoted(text: str) -> str:
    return json.dumps(text[:80], ensure_ascii=False)
