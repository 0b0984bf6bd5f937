"""An object that wraps a log's array, as in `{"rules": "pagat", "hands": [...]}`."""

import re
from contextlib import suppress
from typing import Any

from bourre_rules._game.options import OPTIONS
from bourre_rules._logs import limits
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.hand_record import KEYS
from bourre_rules._logs.reading.json_parser import Parser
from bourre_rules._logs.reading.text import Text
from bourre_rules._logs.record import FORMAT, Entry, Malformed

_INHERITED = ("rules", "chip_value", "players")
"""Not "table": in an export that may be the database's, and would join hands that stand alone."""
_OF_A_HAND = frozenset(["players", "dealer", "moves"])
_OF_AN_EVENT = re.compile("action|event", re.IGNORECASE)
_KEY = re.compile(r'\s*[{,]\s*"((?:[^"\\\n]|\\.)*+)"\s*:\s*')
_OPENS_ARRAY = re.compile(r"\[\s*(?=\{)")
_CLOSES = re.compile(r"\s*\}")
_LOOKAHEAD = 1024


class Wrapper:
    """Its keys are walked one by one, so that the array can be of any length."""

    def __init__(self, text: Text, parser: Parser) -> None:
        self._text, self._parser = text, parser
        self._stated: dict[str, Any] = {}
        """The keys beside the array."""
        self._first: dict[str, Any] = {}
        """The array's first object."""
        self._ahead = 0
        """How far past the text's place the walk has looked."""
        self._unused: list[str] = []
        self.late: Malformed | None = None
        """A key that could not be applied, as the array before it was too long or damaged."""

    def enter(self) -> bool:
        """Advance into the array, if the object at the text's place is a wrapper."""
        try:
            if not self._find_array(self._stated):
                return False
        except Malformed:
            return False
        # Where the whole object is small enough to parse, the keys after the array count too.
        with suppress(Malformed):
            whole = self._parser.parse(self._text)[0]
            assert isinstance(whole, dict)
            self._stated = {k: v for k, v in whole.items() if not _is_log(k, _first_of(v))}
        if self._is_one_record():
            return False
        self._unused = [key for key, value in self._stated.items() if _may_matter(key, value)]
        self._text.advance(self._text.at + self._ahead)
        return True

    def enter_next(self) -> bool:
        """After an array, advance into the next one, or else out of the wrapper."""
        later: dict[str, Any] = {}
        found = self._find_array(later)
        if not found and not self._take(_CLOSES):
            raise Malformed("log.syntax", "The object around the hands is not closed.")
        self._text.advance(self._text.at + self._ahead)
        for key, value in later.items():
            if key not in self._stated and (key in _INHERITED or _may_matter(key, value)):
                cause = f"{fields.shown(key)} comes after the hands, too late to apply to them."
                self.late = Malformed("log.field", f"{cause} Put it before them.")
        return found

    def applied_to(self, entry: Entry) -> Entry:
        """An entry of the array, with what the wrapper says for all of them."""
        value = entry.value
        if not isinstance(value, dict):
            return entry
        shared = {key: self._stated[key] for key in _INHERITED if self._stated.get(key) is not None}
        if _OF_A_HAND.isdisjoint(value) and "result" not in value:
            if not shared or entry.problem:
                return entry
            cause = f"Rows cannot take {fields.shown(next(iter(shared)))} from around their array."
            advice = "Take it out, and use --default-rules or --chip-value."
            return entry._replace(problem=Malformed("log.field", f"{cause} {advice}"))
        unused, self._unused = self._unused, []  # told once, with the first hand
        return entry._replace(
            value=value | {key: item for key, item in shared.items() if value.get(key) is None},
            warnings=tuple(
                f"{fields.shown(key)}, beside the array of hands, was ignored."
                for key in unused[: fields.MOST_WARNINGS]
                if key not in value
            ),
        )

    def _is_one_record(self) -> bool:
        """Whether the array is only a part of one hand or row, under a key that we do not know."""
        if not self._stated.keys().isdisjoint(["dealer", "moves", "action", "player"]):
            return True
        return "players" in self._stated and _OF_A_HAND.isdisjoint(self._first)

    def _find_array(self, passed: dict[str, Any]) -> bool:
        """Look ahead for an array of hands or rows, noting the keys that come before it."""
        self._ahead = 0
        while self._ahead < limits.RECORD_SIZE and (key := self._take(_KEY)):
            start = self._ahead
            if self._take(_OPENS_ARRAY):
                self._first = {}
                with suppress(Malformed):
                    self._first = _first_of([self._parser.parse(self._text, self._ahead)[0]]) or {}
                if _is_log(key[1], self._first):
                    return True
            passed[key[1]], length, problem = self._parser.parse(self._text, start)
            if problem and key[1] in _INHERITED:
                raise problem
            self._ahead = start + length
        return False

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        text = self._text
        while len(text.window) < text.at + self._ahead + _LOOKAHEAD and text.extend():
            pass
        if match := pattern.match(text.window, text.at + self._ahead):
            self._ahead = match.end() - text.at
        return match


def _first_of(value: object) -> dict[str, Any] | None:
    return value[0] if isinstance(value, list) and value and isinstance(value[0], dict) else None


def _is_log(key: str, first: dict[str, Any] | None) -> bool:
    """Whether the array under this key holds hands or rows, to go by its first object."""
    if first is None or key in KEYS or fields.is_own(key):
        return False
    named = key.lower() in ("hands", "events", "rows")
    return named or not _OF_A_HAND.isdisjoint(first) or any(map(_OF_AN_EVENT.match, first))


def _may_matter(key: str, value: object) -> bool:
    """Whether a key that no hand inherits could be meant for them, unlike a date or a count."""
    if key in _INHERITED or fields.is_own(key) or value in (None, FORMAT):
        return False
    about_rules = key in OPTIONS or re.search("rule|preset|chip", key, re.IGNORECASE)
    return bool(key in KEYS or about_rules or isinstance(value, dict) or _first_of(value))
