"""Work out which of a file's columns is which, and check that against its first rows.

"Ours" are the columns in `COLUMNS`, and "theirs" are the file's. One of ours is found through the
user's map, or else by our own name for it, or by an obvious name such as "player_id". If that
fails, the error has a draft of a map for the user to complete.
"""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import COLUMNS, cell_value, json_in_cell, number_or_text
from bourre_rules._logs.reading.export_map import NO_MAP, ExportMap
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

FIRST_ROWS = 200
"""How many rows make the sample from which a table's layout is learned."""
Sample = Sequence[Sequence[Any]]

_MOST_LISTED = 40
_USUAL_ACTIONS = ("deal", "ante", "fold", "draw", "play", "win", "rake", "void", "refund")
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
"""Loose guesses at column names. They only draft a map, and are never used to read a hand."""
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_MONEY_WORDS = frozenset(
    "amount amt ante balance bet carry cent chip coin credit debit delta fee money net paid"  # noqa: SIM905
    " payout penalty pot prize rake refund stack stake usd winning won".split()
)
_CARD_NUMBERS = """
[card_numbers]  # check each line against the app
first = 0
ranks = "23456789TJQKA"
suits = "CDHS"
by = "suit"  # or "rank\""""


class CellPath(NamedTuple):
    """Where a value is in a row: in a cell, and perhaps under keys inside that."""

    name: str
    cell: int
    keys: tuple[str, ...] = ()

    def value_in(self, cells: Sequence[Any]) -> Any:
        """Raises `Malformed` for a cell that should hold JSON and does not."""
        value = cells[self.cell]
        for key in self.keys:
            value = cell_value(value)
            try:
                while isinstance(value, str):  # JSON is sometimes encoded twice
                    value = json_in_cell(value)
            except ValueError:
                message = (
                    f'The map reads "{self.name}" from JSON, and {fields.shown(value)} is not.'
                )
                raise Malformed("log.syntax", message) from None
            if isinstance(value, (list, tuple)):
                value = {str(index): item for index, item in enumerate(value)}
            value = value.get(key) if isinstance(value, Mapping) else None
        return value


class Columns:
    """Where each of our columns is, among those that a header names."""

    def __init__(self, names: Sequence[object], export_map: ExportMap) -> None:
        self.names = [" ".join(str(name).lstrip("\ufeff").split()) for name in names]
        self._keys = [column_key(name) for name in names]
        self.paths: dict[str, list[CellPath]] = {}
        """For each column of ours that is there, where to look, in order."""
        self.guessed: dict[str, CellPath] = {}
        """The columns that were found only by an obvious name, of which the user is warned."""
        for ours, theirs in export_map.columns.items():
            if found := [path for name in theirs for path in self.find(name)]:
                self.paths[ours] = found
        mapped = {path.cell for found in self.paths.values() for path in found if not path.keys}
        for ours in COLUMNS:
            if ours not in export_map.columns and (ours != "cards" or "rank" not in self.paths):
                self._take_by_name(ours, set() if ours == "seat" else mapped)

    def _take_by_name(self, ours: str, mapped: set[int]) -> None:
        own = [path for path in self.find(ours) if path.cell not in mapped]
        obvious = [p for name in OBVIOUS[ours] for p in self.find(name) if p.cell not in mapped]
        # An export may well have "card" for plays beside "cards", and "count" beside "amount".
        if obvious and (not own or ours in ("cards", "amount")):
            self.guessed[ours] = obvious[0]
            own.append(obvious[0])
        if own:
            self.paths[ours] = own

    def find(self, name: str) -> list[CellPath]:
        """The columns of this name. Failing that, "data.card" is the key "card" in "data"."""
        parts = name.split(".")
        for length in range(len(parts), 0, -1):
            key, inside = column_key(".".join(parts[:length])), tuple(parts[length:])
            if cells := [cell for cell, other in enumerate(self._keys) if other == key]:
                return [CellPath(".".join((self.names[at], *inside)), at, inside) for at in cells]
        return []

    def spare_amounts(self) -> list[tuple[str, CellPath, bool]]:
        """Where a row may hold an amount that is not read as its own.

        That is in any of several columns for `amount`, and in a column of no other use whose name
        speaks of money. Each comes with a name to report it by, and whether it is of the former.
        """
        used = {path.cell for found in self.paths.values() for path in found}
        choices = self.paths.get("amount", [])
        spare = choices if choices[1:] else []
        spare = spare + [
            CellPath(name, cell)
            for cell, name in enumerate(self.names)
            if cell not in used and _speaks_of_money(name)
        ]
        return [(f"column {fields.shown(path.name)}", path, path in choices) for path in spare]

    @property
    def has_events(self) -> bool:
        return "player" in self.paths and "action" in self.paths

    def check_none_twice(self, line: int) -> None:
        for ours, paths in self.paths.items():
            for path in paths:
                if ours != "seat" and self._keys.count(self._keys[path.cell]) > 1:
                    twice = f"two {fields.shown(self.names[path.cell])} columns"
                    message = f"The header has {twice}; rename the one that is not meant."
                    raise Malformed("log.unreadable", message, line=line)


def _speaks_of_money(name: str) -> bool:
    words = [word.lower().removesuffix("s") for word in _WORD.findall(name)]
    return not _MONEY_WORDS.isdisjoint(words) and "id" not in words


def column_key(name: object) -> str:
    """A column's name without its case and spacing, so that "Table ID" is tableId."""
    key = re.sub(r"[\s_-]+", "", str(name).strip("\ufeff\xa0 \t#'").lower())
    return "hand" if key == "handnumber" else key


def check_columns(
    columns: Columns, sample: Sample, export_map: ExportMap, has_header: bool
) -> list[str]:
    """Raises `Malformed` if the table cannot be read as event rows, and else returns warnings."""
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
                message = (
                    f"{cause} the file does not have.{hint} {_columns_sentence(columns.names)}"
                )
                raise Malformed("log.unreadable", message)
    if lacking := [ours for ours in ("player", "action") if ours not in columns.paths]:
        cause = f"This is not a log as it stands: it has no {' or '.join(lacking)} column."
        raise _needs_a_map(cause, columns.names, sample)
    if not export_map.actions and not export_map.columns:
        actions = [one for one in _our_column(columns, "action", sample) if one is not None]
        words = [one if isinstance(one, str) else fields.shown(one) for one in actions]
        unknown = [w for w in words if not export_map.action(w) and not fields.is_own(w.lower())]
        if len(set(unknown)) > 1 and len(unknown) > len(words) / 2:
            example = " ".join(unknown[0].split())
            cause = f"Most of its actions are unknown, such as {fields.shown(example)}."
            raise _needs_a_map(cause, columns.names, sample)
    return warnings


def ids_descend(columns: Columns, sample: Sample) -> bool:
    """Whether, within each hand, every row has a lower id than the row above it."""
    ids = [number_or_text(cell, ",") for cell in _our_column(columns, "seq", sample)]
    tables, hands = (map(fields.shown, _our_column(columns, c, sample)) for c in ("table", "hand"))
    by_hand: dict[tuple[str, str], list[int]] = {}
    for number, table, hand in zip(ids, tables, hands, strict=True):
        if isinstance(number, int):
            by_hand.setdefault((table, hand), []).append(number)
    steps = [above > below for found in by_hand.values() for above, below in pairwise(found)]
    return bool(steps) and all(steps)


def _our_column(columns: Columns, ours: str, sample: Sample) -> list[Any]:
    paths = columns.paths.get(ours)
    return [value_or_none(paths[0], cells) if paths else None for cells in sample]


def _is_there(paths: list[CellPath], sample: Sample) -> bool:
    return any(
        not path.keys
        or not sample
        or any(value_or_none(path, cells) is not None for cells in sample)
        for path in paths
    )


def value_or_none(path: CellPath, cells: Sequence[Any]) -> Any:
    with suppress(Malformed, IndexError):
        return cell_value(path.value_in(cells))
    return None


def _needs_a_map(cause: str, names: Sequence[str], sample: Sequence[Sequence[Any]]) -> Malformed:
    """The error for a table whose columns are not understood, with a map to start from."""
    drafted = _likely_columns(names)
    lines = [
        f"{cause} {_columns_sentence(names)}"
        " Save this map as map.toml, complete it, and add --map map.toml:",
        "[columns]",
        *(
            f"{ours} = {_quoted(names[drafted[ours]])}" if ours in drafted else f'# {ours} = ""'
            for ours in COLUMNS
        ),
        f"[actions]  # {', '.join(_USUAL_ACTIONS)} or another of ours, or ignore",
    ]
    actions = dict.fromkeys(_texts_in_column(sample, drafted.get("action")))
    lines += [f'{_quoted(one)} = ""' for one in actions if not NO_MAP.action(one)][:_MOST_LISTED]
    cards = _texts_in_column(sample, drafted.get("cards"))
    numbered = cards and all(card.isdigit() for card in cards)
    return Malformed("log.unreadable", "\n".join(lines) + (_CARD_NUMBERS if numbered else ""))


def _columns_sentence(names: Sequence[str]) -> str:
    more = ", ..." if len(names) > _MOST_LISTED else ""
    return f"Its columns are {', '.join(map(fields.shown, names[:_MOST_LISTED]))}{more}."


def _likely_columns(names: Sequence[str]) -> dict[str, int]:
    drafted = {ours: found[0].cell for ours, found in Columns(names, NO_MAP).paths.items()}
    for ours, pattern in _LIKELY.items():
        for cell, name in enumerate(names):
            if cell not in drafted.values() and re.search(pattern, name.lower()):
                drafted.setdefault(ours, cell)
    return drafted


def _texts_in_column(sample: Sequence[Sequence[Any]], cell: int | None) -> list[str]:
    values = []
    for cells in sample if cell is not None else ():
        with suppress(IndexError):
            if isinstance(value := cell_value(cells[cell or 0]), (str, int)):
                values.append(value if isinstance(value, str) else fields.shown(value))
    return values


def _quoted(text: str) -> str:
    return json.dumps(text[:80], ensure_ascii=False)
