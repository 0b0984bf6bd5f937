"""The message for a table whose columns make no sense, with a map to start from."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import COLUMNS, stated
from bourre_rules._logs.reading.columns import Columns
from bourre_rules._logs.reading.export_map import NO_MAP
from bourre_rules._logs.record import Malformed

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
