"""Which of a table's columns give each of ours: by the map, by our names, or by obvious ones."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import COLUMNS, json_in, stated
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.record import Malformed

OBVIOUS = {
    "table": ("table_id", "table_name", "table_number", "table_no", "room_id", "room", "game_id"),
    "hand": ("hand_id", "hand_no", "hand_num"),
    "seq": ("id", "event_id"),
    "player": ("player_name", "player_id", "username", "user", "user_id"),
    "action": ("action_type", "event_type", "event"),
    "cards": ("card",),
    "amount": ("count",),
    "seat": ("seat_no", "seat_number"),
}


class CellPath(NamedTuple):
    """Where a value is in a row: in a cell, and perhaps under keys inside that."""

    name: str
    cell: int
    keys: tuple[str, ...] = ()

    def value_in(self, cells: Sequence[Any]) -> Any:
        """Raises `Malformed` for a cell that should hold JSON and does not."""
        value = cells[self.cell]
        for key in self.keys:
            value = stated(value)
            try:
                while isinstance(value, str):  # JSON is sometimes encoded twice
                    value = json_in(value)
            except ValueError:
                message = (
                    f'The map reads "{self.name}" from JSON, and {fields.shown(value)} is not.'
                )
                raise Malformed("log.syntax", message) from None
            if isinstance(value, (list, tuple)):
                value = {str(index): item for index, item in enumerate(value)}
            value = value.get(key) if isinstance(value, Mapping) else None
        return value


def column_key(name: object) -> str:
    """A column's name without its case and spacing, so that "Table ID" is tableId."""
    key = re.sub(r"[\s_-]+", "", str(name).strip("\ufeff\xa0 \t#'").lower())
    return "hand" if key == "handnumber" else key


class Columns:
    def __init__(self, names: Sequence[object], export_map: ExportMap) -> None:
        self.names = [" ".join(str(name).lstrip("\ufeff").split()) for name in names]
        self._keys = [column_key(name) for name in names]
        self.places: dict[str, list[CellPath]] = {}
        """For each column of ours that is there, where to look, in order."""
        self.guessed: dict[str, CellPath] = {}
        """The places that were taken for their obvious names."""
        for ours, theirs in export_map.columns.items():
            if found := [place for name in theirs for place in self.find(name)]:
                self.places[ours] = found
        mapped = {place.cell for found in self.places.values() for place in found if not place.keys}
        for ours in COLUMNS:
            if ours not in export_map.columns and (ours != "cards" or "rank" not in self.places):
                self._take_by_name(ours, set() if ours == "seat" else mapped)

    def _take_by_name(self, ours: str, mapped: set[int]) -> None:
        own = [place for place in self.find(ours) if place.cell not in mapped]
        obvious = [p for name in OBVIOUS[ours] for p in self.find(name) if p.cell not in mapped]
        # An export may well have "card" for plays beside "cards", and "count" beside "amount".
        if obvious and (not own or ours in ("cards", "amount")):
            self.guessed[ours] = obvious[0]
            own.append(obvious[0])
        if own:
            self.places[ours] = own

    def find(self, name: str) -> list[CellPath]:
        """The columns so named. Failing that, a dot in the name reaches into a cell."""
        parts = name.split(".")
        for length in range(len(parts), 0, -1):
            key, inside = column_key(".".join(parts[:length])), tuple(parts[length:])
            if cells := [cell for cell, other in enumerate(self._keys) if other == key]:
                return [CellPath(".".join((self.names[at], *inside)), at, inside) for at in cells]
        return []

    @property
    def has_events(self) -> bool:
        return "player" in self.places and "action" in self.places

    def check_none_twice(self, line: int) -> None:
        for ours, places in self.places.items():
            for place in places:
                if ours != "seat" and self._keys.count(self._keys[place.cell]) > 1:
                    twice = f"two {fields.shown(self.names[place.cell])} columns"
                    message = f"The header has {twice}; rename the one that is not meant."
                    raise Malformed("log.unreadable", message, line=line)
