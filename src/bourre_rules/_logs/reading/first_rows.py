"""What a table's first rows show: whether the map fits, and whether the rows descend."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import label, stated
from bourre_rules._logs.reading.columns import Columns, Place
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.reading.starter_map import listed, needs_a_map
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


def _is_there(places: list[Place], sample: Sample) -> bool:
    return any(
        not place.keys or not sample or any(_value(place, cells) is not None for cells in sample)
        for place in places
    )


def _value(place: Place, cells: Sequence[Any]) -> Any:
    with suppress(Malformed, IndexError):
        return stated(place.value_in(cells))
    return None
