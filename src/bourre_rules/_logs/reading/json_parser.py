"""One JSON value, read more strictly than the standard library does."""

import json
import re
from decimal import Decimal
from itertools import accumulate
from typing import NoReturn

from bourre_rules._logs import limits
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.text import too_large
from bourre_rules._logs.record import Malformed

_STRINGS = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')


class Parser:
    """The standard decoder, made to notice a key that comes twice, and deep nesting."""

    def __init__(self) -> None:
        self._decode = json.JSONDecoder(
            object_pairs_hook=self._object, parse_float=Decimal, parse_constant=_not_json
        ).raw_decode
        self._twice: str | None = None

    def parse(self, window: str, start: int) -> tuple[object, int, Malformed | None]:
        self._twice = None
        value, end = self._decode(window, start)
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


def _not_json(word: str) -> NoReturn:
    raise Malformed("log.syntax", f"{word} is not a number in JSON.")


def depth(source: str) -> int:
    brackets = re.findall(r"[][{}]", _STRINGS.sub("", source))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def too_deep() -> Malformed:
    return Malformed(
        "log.limit", f"The record is past the limit of {limits.NESTING} levels of nesting."
    )
