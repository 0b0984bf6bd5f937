"""Split JSON text into entries, and carry on after a record that is damaged.

The records may be one to a line, pretty-printed, in an array of any length, or in an array inside a
wrapper such as `{"rules": "pagat", "hands": [...]}`. Only one is decoded at a time.
"""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any

from bourre_rules._game.options import OPTIONS
from bourre_rules._json_nesting import NESTING, too_deep_at
from bourre_rules._logs import limits
from bourre_rules._logs.money import TooManyDigits
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.fields import is_own_move, shown
from bourre_rules._logs.reading.hand_record import KEYS
from bourre_rules._logs.reading.text import Text, too_large
from bourre_rules._logs.record import FORMAT, Entry, Malformed, Where

_PIECE = 4096
"""Characters given to the decoder at first: enough for a usual hand, and quick to scan."""
_LONGEST_TOKEN = 12
"""An error this near the end of the text may be only a word or an escape that is cut short."""

_INHERITED = ("rules", "chip_value", "players")
"""The keys that hands take from their wrapper. A wrapper's "table" is not one: it may name a
database table, and would join unrelated hands into one game."""
_OF_A_HAND = frozenset(["players", "dealer", "moves"])
_OF_AN_EVENT = re.compile("action|event", re.IGNORECASE)
_KEY = re.compile(r'\s*[{,]\s*"((?:[^"\\\n]|\\.)*+)"\s*:\s*')
_OPENS_WRAPPED_ARRAY = re.compile(r"\[\s*(?=\{)")
_CLOSES = re.compile(r"\s*\}")

_BETWEEN = re.compile(r"[\s,\ufeff\x1a\x1e]*")
_OPENS_ARRAY = re.compile(r"\[\s*\{")
# An object that starts with a key of a hand record, and is not the value of some other key.
_OPENS_RECORD = re.compile(rf'\{{(?<!:.)(?<!: .)\s{{0,99}}"(?:{"|".join(KEYS)})"\s?:')
_LOOKAHEAD = 256
"""Characters kept in the window beyond a search, so that its edge cannot cut a match in two."""
_LONGEST_KEY = 1024
"""Characters read ahead for one key of a wrapper, with the space around it."""
_MOST_SEARCHED = 10 * limits.RECORD_SIZE
_TABLE_OR_HAND = re.compile(
    r'"(table|hand|hand_number)"\s*:\s*("[^"\\\n]{1,200}"|(?:0|[1-9][0-9]{0,17})(?=[\s,}]))'
)


def json_entries(text: Text) -> Iterator[Entry]:
    """An entry for each record or flat row. A damaged one gives an entry with a `problem`."""
    parser = ValueParser()
    # Looking for a wrapper is slow, so it stops at the first value that is not one.
    while _advance_to_value(text) and (wrapper := Wrapper(text, parser)).enter():
        yield from _entries_in_wrapper(text, parser, wrapper)
    while _advance_to_value(text):
        if text.window[text.at] == "[" and _OPENS_ARRAY.match(text.window, text.at):
            text.advance(text.at + 1)
            yield from _entries_in_array(text, parser)
        else:
            yield from _split_list(_next_entry(text, parser, in_array=False))


def _entries_in_wrapper(text: Text, parser: ValueParser, wrapper: Wrapper) -> Iterator[Entry]:
    try:
        while True:
            yield from map(wrapper.applied_to, _entries_in_array(text, parser))
            if text.window[text.at - 1 : text.at] != "]" or not wrapper.enter_next():
                break
    except Malformed as error:
        yield Entry(None, text.line, error)
    if wrapper.late_key:
        yield Entry(None, text.line, wrapper.late_key)


def _entries_in_array(text: Text, parser: ValueParser) -> Iterator[Entry]:
    """The entries from just inside an array to just past its end."""
    cut_off = False
    while _advance_to_value(text):
        if text.window[text.at] == "]":
            text.advance(text.at + 1)
            return
        entry = _next_entry(text, parser, in_array=True)
        cut_off = entry.problem is not None
        yield from _split_list(entry)
    if not cut_off and not text.problem:
        yield Entry(None, text.line, Malformed("log.syntax", "The file ends inside an array."))


def _split_list(entry: Entry) -> list[Entry]:
    """One entry for each item, if the value is a list with objects in it."""
    if isinstance(entry.value, list) and any(type(one) is dict for one in entry.value):
        return [Entry(one, entry.line, entry.problem) for one in entry.value]
    return [entry]


def _advance_to_value(text: Text) -> bool:
    """Pass over space and separators, and say whether any text is left."""
    while True:
        gap = _BETWEEN.match(text.window, text.at)
        assert gap
        text.advance(gap.end())
        if text.at + _LOOKAHEAD < len(text.window) or not text.extend():
            return text.at < len(text.window)


def _next_entry(text: Text, parser: ValueParser, in_array: bool) -> Entry:
    line = text.line
    try:
        value, length, problem = parser.parse(text)
    except Malformed as error:
        # Save the table and the hand's number if they can be seen, to say which hand was lost.
        first_line = text.window[text.at : text.at + 2000].partition("\n")[0]
        ids = _TABLE_OR_HAND.findall(first_line)
        saved = {key: json.loads(id_text, strict=False) for key, id_text in ids}
        _skip_damaged_record(text, past_a_limit=error.rule == "log.limit")
        return Entry(saved if first_line[:1] == "{" else None, line, error)
    if not in_array and not isinstance(value, (dict, list)):
        # Skip the rest of a line of prose, or each of its words would be reported.
        _skip_damaged_record(text, past_a_limit=False)
        return Entry(value, line, problem)
    start, end = text.at, text.at + length
    text.advance(end)
    lines = _move_lines(text.window[start:end], line, value) if text.line > line else None
    return Entry(value, line, problem, lines)


def _skip_damaged_record(text: Text, past_a_limit: bool) -> None:
    """Move from the start of a damaged record to the start of the next.

    The brackets of a damaged record cannot be trusted, so its end is found from the layout. The
    next record starts at whichever of these comes first:

    - An object that opens with a key of a hand record, even in the middle of a line. This finds the
      next hand in an array that is all on one line. It is tried for `_MOST_SEARCHED` characters.
    - A line that is indented no further than the damaged record, unless it is blank or starts with
      "}", which is how a pretty-printed record ends.

    A record that is `past_a_limit` may be thousands of lines that each open a bracket, and each
    would be reported as another record. So there a line that starts with a bracket is skipped too,
    unless it has enough quotes to be a whole record.
    """
    indent = text.at - text.window.rfind("\n", 0, text.at) - 1
    indent = indent if text.window[text.at - indent : text.at].isspace() else 0
    same_record_starts = "\n}[{" if past_a_limit else "\n}"
    text.skip(text.at + 1)
    searched = 0
    while True:
        more = text.at + 2 * _LOOKAHEAD < len(text.window) or text.extend()
        # Each turn searches to the end of a line, or as far as the window safely allows.
        edge = max(len(text.window) - _LOOKAHEAD, text.at) if more else len(text.window)
        line_end = text.window.find("\n", text.at, edge)
        reach = edge if line_end < 0 else line_end
        if searched < _MOST_SEARCHED:
            searched += reach - text.at
            opening = _OPENS_RECORD.search(text.window, text.at, reach + _LOOKAHEAD)
            if opening and opening.start() <= reach:
                return text.skip(opening.start())
        text.skip(reach + (line_end >= 0))
        if line_end >= 0:
            following = text.window[text.at : text.at + _LOOKAHEAD]
            bare = following.lstrip(" \t")
            is_whole_record = bare.startswith("{") and bare[1:].partition("\n")[0].count('"') > 2
            if len(following) - len(bare) <= indent and (
                is_whole_record or bare[:1] not in same_record_starts
            ):
                return None
        elif not more:
            return None


def _move_lines(source: str, line: int, value: object) -> Mapping[Where, int] | None:
    """The line of each move, and of the result, in a pretty-printed record."""
    moves = value.get("moves") if isinstance(value, dict) else None
    lines_of_key: dict[str, list[int]] = {"action": [], "result": []}
    counted = 0
    for key in re.finditer(r'"(action|result)"\s*:', source):
        line, counted = line + source.count("\n", counted, key.start()), key.start()
        lines_of_key[key[1]].append(line)
    lines: dict[Where, int] = {}
    if isinstance(moves, list) and len(moves) == len(lines_of_key["action"]):
        ours = [
            at for at, m in zip(lines_of_key["action"], moves, strict=True) if not is_own_move(m)
        ]
        lines |= {("moves", number): at for number, at in enumerate(ours, 1)}
    if len(lines_of_key["result"]) == 1:
        lines["result",] = lines_of_key["result"][0]
    return lines


class ValueParser:
    """The standard decoder, made to notice a key that comes twice, NaN, and deep nesting."""

    def __init__(self) -> None:
        self._decode = json.JSONDecoder(
            object_pairs_hook=self._object, parse_float=Decimal, parse_constant=self._constant
        ).raw_decode
        self._twice: str | None = None
        self._has_nan = False

    def parse(self, text: Text, ahead: int = 0) -> tuple[object, int, Malformed | None]:
        """The value that starts `ahead` characters past `text.at`, its length, and its problem.

        Raises `Malformed` if no value can be decoded. The window may grow, but `text` is not
        advanced.
        """
        # The decoder recurses, so it is given only text whose nesting has been checked. That is
        # the rest of the line at first, and twice as much each time that the value runs past it.
        start = text.at + ahead
        line_end = text.window.find("\n", start, start + _PIECE)
        size = _PIECE if line_end < 0 else line_end - start
        while True:
            piece = text.window[text.at + ahead : text.at + ahead + size]
            too_deep = too_deep_at(piece)
            self._twice, self._has_nan = None, False
            try:
                value, length = self._decode(piece if too_deep is None else piece[:too_deep])
            except json.JSONDecodeError as error:
                if error.pos == too_deep:
                    message = f"The record is past the limit of {NESTING} levels of nesting."
                    raise Malformed("log.limit", message) from None
                at_the_edge = too_deep is None and (
                    error.msg.startswith("Unterminated") or error.pos + _LONGEST_TOKEN > len(piece)
                )
                if at_the_edge and len(piece) > limits.RECORD_SIZE:
                    raise too_large("record") from None
                if not at_the_edge or (len(piece) < size and not text.extend()):
                    raise _syntax_error(text, ahead, error, at_the_edge) from None
                size = max(_PIECE, 2 * len(piece))
            except Malformed:
                raise
            except (ValueError, ArithmeticError):
                raise Malformed("log.limit", f"A number {TooManyDigits()}.") from None
            else:
                return value, length, self._problem(value, length)

    def _problem(self, value: object, length: int) -> Malformed | None:
        if length > limits.RECORD_SIZE:
            return too_large("record")
        if self._twice is not None:
            return Malformed("log.syntax", f"The key {self._twice} comes twice in one object.")
        # In a row, NaN is a data frame's empty cell. In a hand record, it is a sum gone wrong.
        if self._has_nan and (not isinstance(value, dict) or "players" in value):
            return _not_a_number("NaN")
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

    def _constant(self, word: str) -> float:
        if word != "NaN":
            raise _not_a_number(word)
        self._has_nan = True
        return math.nan


def _not_a_number(word: str) -> Malformed:
    return Malformed("log.syntax", f"{word} is not a number in JSON.")


def _syntax_error(
    text: Text, ahead: int, error: json.JSONDecodeError, at_the_end: bool
) -> Malformed:
    cut_off = at_the_end and not re.match(r"\s*[]}]", error.doc[error.pos :].lstrip(","))
    if cut_off and error.doc.startswith(("{", "[")):
        return Malformed("log.syntax", "The file ends in the middle of this record.")
    at = text.at + ahead + error.pos
    line = text.line + text.window.count("\n", text.at, at)
    column = at - text.window.rfind("\n", 0, at)
    cause = error.msg.removesuffix(" at").lower()
    return Malformed("log.syntax", f"This is not JSON: {cause} at line {line}, column {column}.")


class Wrapper:
    """An object around the array of hands, such as `{"rules": "pagat", "hands": [...]}`.

    It may be too large to decode whole, so its keys are read one by one up to the array.
    """

    def __init__(self, text: Text, parser: ValueParser) -> None:
        self._text, self._parser = text, parser
        self._stated: dict[str, Any] = {}
        """The keys beside the array."""
        self._first: dict[str, Any] = {}
        """The array's first object."""
        self._ahead = 0
        """How many characters past `text.at` have been looked at."""
        self._unused: list[str] = []
        self.late_key: Malformed | None = None
        """A key that could not be applied, as the array before it was too long or damaged."""

    def enter(self) -> bool:
        """Advance into the array, if the object at `text.at` is a wrapper."""
        try:
            if not self._find_array(self._stated):
                return False
        except Malformed:
            return False
        # Where the whole object is small enough to parse, the keys after the array count too.
        with suppress(Malformed):
            whole = self._parser.parse(self._text)[0]
            assert isinstance(whole, dict)
            self._stated = {k: v for k, v in whole.items() if not _holds_hands(k, _first_object(v))}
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
                self.late_key = Malformed("log.field", f"{cause} Put it before them.")
        return found

    def applied_to(self, entry: Entry) -> Entry:
        """An entry of the array, with what the wrapper says for all of them."""
        value = entry.value
        if not isinstance(value, dict):
            return entry
        shared = {key: self._stated[key] for key in _INHERITED if self._stated.get(key) is not None}
        if _OF_A_HAND.isdisjoint(value) and not _has_ending(value):
            if not shared or entry.problem:
                return entry
            cause = f"Rows cannot take {fields.shown(next(iter(shared)))} from around their array."
            advice = "Take it out, and use --default-rules or --chip-value."
            return entry._replace(problem=Malformed("log.field", f"{cause} {advice}"))
        unused, self._unused = self._unused, []  # Only the first hand gets these warnings.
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
        if "players" not in self._stated or not _OF_A_HAND.isdisjoint(self._first):
            return False
        # A hand with no moves may state only how it ended, but so may a list of the players.
        return "result" in self._stated or "player" in self._first or not _has_ending(self._first)

    def _find_array(self, passed: dict[str, Any]) -> bool:
        """Look ahead for an array of hands or rows, noting the keys that come before it."""
        self._ahead = 0
        while self._ahead < limits.RECORD_SIZE and (key := self._take(_KEY)):
            start = self._ahead
            if self._take(_OPENS_WRAPPED_ARRAY):
                self._first = {}
                with suppress(Malformed):
                    self._first = (
                        _first_object([self._parser.parse(self._text, self._ahead)[0]]) or {}
                    )
                if _holds_hands(key[1], self._first):
                    return True
            passed[key[1]], length, problem = self._parser.parse(self._text, start)
            if problem and key[1] in _INHERITED:
                raise problem
            self._ahead = start + length
        return False

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Match the pattern where the look-ahead stands, and look on past it."""
        text = self._text
        text.fill(self._ahead + _LONGEST_KEY)
        if match := pattern.match(text.window, text.at + self._ahead):
            self._ahead = match.end() - text.at
        return match


def _has_ending(value: dict[str, Any]) -> bool:
    return "result" in value or "void" in value


def _first_object(value: object) -> dict[str, Any] | None:
    return value[0] if isinstance(value, list) and value and isinstance(value[0], dict) else None


def _holds_hands(key: str, first: dict[str, Any] | None) -> bool:
    """Whether the array under this key holds hands or rows, to go by its first object."""
    if first is None or key in KEYS or fields.is_own(key):
        return False
    named = key.lower() in ("hands", "events", "rows")
    return named or not _OF_A_HAND.isdisjoint(first) or any(map(_OF_AN_EVENT.match, first))


def _may_matter(key: str, value: object) -> bool:
    """Whether to warn that this key of a wrapper is ignored. A date or a count needs no warning."""
    if key in _INHERITED or fields.is_own(key) or value in (None, FORMAT):
        return False
    about_rules = key in OPTIONS or re.search("rule|preset|chip", key, re.IGNORECASE)
    return bool(key in KEYS or about_rules or isinstance(value, dict) or _first_object(value))
