"""JSON values one after another: a line each, pretty-printed, or in an array of any length."""

import json
import re
from collections.abc import Iterator, Mapping

from bourre_rules._logs import limits
from bourre_rules._logs.money import TooManyDigits
from bourre_rules._logs.reading.hand_record import KEYS
from bourre_rules._logs.reading.json_parser import Parser, depth, too_deep
from bourre_rules._logs.reading.text import Text, too_large
from bourre_rules._logs.record import Entry, Malformed, Where

_BETWEEN = re.compile(r"[\s,\ufeff\x1a\x1e]*")
_OPENS_ARRAY = re.compile(r"\[\s*\{")
_OPENS_RECORD = re.compile(rf'\{{(?<!:.)(?<!: .)\s{{0,99}}"(?:{"|".join(KEYS)})"\s?:')
_LOOKAHEAD = 256
_SEARCHED = 10 * limits.RECORD_SIZE
_LABEL = re.compile(
    r'"(table|hand|hand_number)"\s*:\s*("[^"\\\n]{1,200}"|(?:0|[1-9][0-9]{0,17})(?=[\s,}]))'
)


def json_entries(text: Text) -> Iterator[Entry]:
    parser, in_array, cut_off = Parser(), False, False
    while _next_value(text):
        if in_array and text.window[text.at] == "]":
            in_array = False
            text.advance(text.at + 1)
        elif (
            not in_array
            and text.window[text.at] == "["
            and _OPENS_ARRAY.match(text.window, text.at)
        ):
            in_array = True
            text.advance(text.at + 1)
        else:
            entry = _entry(text, parser, in_array)
            cut_off = entry.problem is not None
            if isinstance(entry.value, list) and any(type(one) is dict for one in entry.value):
                yield from (Entry(one, entry.line, entry.problem) for one in entry.value)
            else:
                yield entry
    if in_array and not cut_off and not text.problem:
        yield Entry(None, text.line, Malformed("log.syntax", "The file ends inside an array."))


def _next_value(text: Text) -> bool:
    while True:
        gap = _BETWEEN.match(text.window, text.at)
        assert gap
        text.advance(gap.end())
        if text.at + _LOOKAHEAD < len(text.window) or not text.extend():
            return text.at < len(text.window)


def _entry(text: Text, parser: Parser, in_array: bool) -> Entry:
    line = text.line
    try:
        value, end, problem = _parse(text, parser)
    except Malformed as error:
        first_line = text.window[text.at : text.at + 2000].partition("\n")[0]
        saved = {key: json.loads(label, strict=False) for key, label in _LABEL.findall(first_line)}
        _recover(text, anywhere=error.rule == "log.limit")
        return Entry(saved if first_line[:1] == "{" else None, line, error)
    if not in_array and not isinstance(value, (dict, list)):
        _recover(text, anywhere=False)  # a line of prose is one fault, not one a word
        return Entry(value, line, problem)
    start = text.at
    text.advance(end)
    lines = _move_lines(text.window[start:end], line, value) if text.line > line else None
    return Entry(value, line, problem, lines)


def _parse(text: Text, parser: Parser) -> tuple[object, int, Malformed | None]:
    while True:
        try:
            return parser.parse(text.window, text.at)
        except json.JSONDecodeError as error:
            at_the_edge = error.msg.startswith("Unterminated") or error.pos + 8 > len(text.window)
            if at_the_edge and len(text.window) - text.at > limits.RECORD_SIZE:
                raise too_large("record") from None
            if not (at_the_edge and text.extend()):
                raise _syntax_error(text, error, at_the_edge) from None
        except RecursionError:
            raise too_deep() from None
        except Malformed:
            raise
        except (ValueError, ArithmeticError):
            raise Malformed("log.limit", f"A number {TooManyDigits()}.") from None


def _syntax_error(text: Text, error: json.JSONDecodeError, at_the_end: bool) -> Malformed:
    if depth(text.window[text.at : error.pos]) > limits.NESTING:
        return too_deep()
    line = text.line + text.window.count("\n", text.at, error.pos)
    cut_off = at_the_end and not re.match(r"\s*[]}]", text.window[error.pos :].lstrip(","))
    if cut_off and text.window[text.at] in "{[":
        return Malformed("log.syntax", "The file ends in the middle of this record.")
    cause = error.msg.removesuffix(" at").lower()
    return Malformed(
        "log.syntax", f"This is not JSON: {cause} at line {line}, column {error.colno}."
    )


def _recover(text: Text, anywhere: bool) -> None:
    """Move from the start of a damaged record to the start of the next.

    That is the next line that does not continue this one, or any earlier object that opens with
    a record's key. After a record that is past a limit (`anywhere`), lines that only open
    brackets continue it too.
    """
    indent = text.at - text.window.rfind("\n", 0, text.at) - 1
    indent = indent if text.window[text.at - indent : text.at].isspace() else 0
    continues = "\n}[{" if anywhere else "\n}"
    text.skip(text.at + 1)
    searched = 0
    while True:
        more = text.at + 2 * _LOOKAHEAD < len(text.window) or text.extend()
        edge = max(len(text.window) - _LOOKAHEAD, text.at) if more else len(text.window)
        line_end = text.window.find("\n", text.at, edge)
        reach = edge if line_end < 0 else line_end
        if searched < _SEARCHED:
            searched += reach - text.at
            opening = _OPENS_RECORD.search(text.window, text.at, reach + _LOOKAHEAD)
            if opening and opening.start() <= reach:
                return text.skip(opening.start())
        text.skip(reach + (line_end >= 0))
        if line_end >= 0:
            following = text.window[text.at : text.at + _LOOKAHEAD]
            bare = following.lstrip(" \t")
            whole = bare.startswith("{") and bare[1:].partition("\n")[0].count('"') > 2
            if len(following) - len(bare) <= indent and (whole or bare[:1] not in continues):
                return None
        elif not more:
            return None


def _move_lines(source: str, line: int, value: object) -> Mapping[Where, int] | None:
    """The line of each move, and of the result, in a pretty-printed record."""
    moves = value.get("moves") if isinstance(value, dict) else None
    places: dict[str, list[int]] = {"action": [], "result": []}
    counted = 0
    for key in re.finditer(r'"(action|result)"\s*:', source):
        line, counted = line + source.count("\n", counted, key.start()), key.start()
        places[key[1]].append(line)
    lines: dict[Where, int] = {}
    if isinstance(moves, list) and len(moves) == len(places["action"]):
        lines |= {("moves", number): at for number, at in enumerate(places["action"], 1)}
    if len(places["result"]) == 1:
        lines["result",] = places["result"][0]
    return lines
