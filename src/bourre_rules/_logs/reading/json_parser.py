"""One JSON value, read more strictly than the standard library does."""

import json
import math
import re
from decimal import Decimal

from bourre_rules._game.json_nesting import NESTING, too_deep_at
from bourre_rules._logs import limits
from bourre_rules._logs.money import TooManyDigits
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.text import Text, too_large
from bourre_rules._logs.record import Malformed

_PIECE = 4096
"""Characters that hold a usual hand, and too few brackets to need a closer look."""
_LONGEST_TOKEN = 12
"""An error this near the end of the text may be only a word or an escape that is cut short."""


class Parser:
    """The standard decoder, made to notice a key that comes twice, NaN, and deep nesting."""

    def __init__(self) -> None:
        self._decode = json.JSONDecoder(
            object_pairs_hook=self._object, parse_float=Decimal, parse_constant=self._constant
        ).raw_decode
        self._twice: str | None = None
        self._has_nan = False

    def parse(self, text: Text, ahead: int = 0) -> tuple[object, int, Malformed | None]:
        """The value that starts `ahead` of the text's place, its length, and any fault in it.

        Raises `Malformed` if there is no value. The text is read on as needed, but not advanced.
        """
        # The decoder sees only a piece whose nesting is known: first the line, then ever more.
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
