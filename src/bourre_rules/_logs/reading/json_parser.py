"""One JSON value, read more strictly than the standard library does."""

import json
import re
from decimal import Decimal
from itertools import accumulate
from typing import Any, NoReturn

from bourre_rules._logs import limits
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.text import too_large
from bourre_rules._logs.record import Malformed

_HOLDERS = frozenset([dict, list])
_STRINGS = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')


class Parser:
    """The standard decoder, made to notice a key that comes twice, and deep nesting."""

    def __init__(self) -> None:
        options: dict[str, Any] = {"parse_float": Decimal, "parse_constant": _not_json}
        self._quick = json.JSONDecoder(**options).raw_decode
        self._careful = json.JSONDecoder(object_pairs_hook=self._object, **options).raw_decode
        self._colons_tell = True
        self._twice: str | None = None

    def parse(self, window: str, start: int) -> tuple[object, int, Malformed | None]:
        self._twice = None
        # Looking at every object doubles the time. If there are as many keys as colons, no key
        # was lost. Where a file's strings hold colons, that never works, so stop trying.
        if self._colons_tell:
            value, end = self._quick(window, start)
            self._colons_tell = _keys(value) == window.count(":", start, end)
        if not self._colons_tell:
            value, end = self._careful(window, start)
        return value, end, self._problem(window, start, end)

    def _problem(self, window: str, start: int, end: int) -> Malformed | None:
        if end - start > limits.RECORD_SIZE:
            return too_large("record")
        brackets = window.count("[", start, end) + window.count("{", start, end)
        if brackets > limits.NESTING and depth(window[start:end]) > limits.NESTING:
            return too_deep()
        if self._twice is not None:
            return Malformed("log.syntax", f"The key {self._twice} comes twice in one object.")
        return None

    def _object(self, pairs: list[tuple[str, object]]) -> dict[str, object]:
        found = dict(pairs)
        if len(found) < len(pairs):
            seen: set[str] = set()
            for key, _ in pairs:
                if key in seen:
                    self._twice = shown(key)
                seen.add(key)
        return found


def _keys(value: object) -> int:
    """The number of keys in a value, or fewer."""
    if type(value) is not dict:
        return 0
    keys = len(value)
    for item in value.values():
        if type(item) in _HOLDERS:
            if type(item) is dict:
                keys += _keys(item)
            elif list(map(type, item)).count(dict) == len(item):
                keys += sum(map(len, item))
    return keys


def _not_json(word: str) -> NoReturn:
    raise Malformed("log.syntax", f"{word} is not a number in JSON.")


def depth(source: str) -> int:
    brackets = re.findall(r"[][{}]", _STRINGS.sub("", source))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def too_deep() -> Malformed:
    return Malformed(
        "log.limit", f"The record is past the limit of {limits.NESTING} levels of nesting."
    )
