"""JSON values one after another: a line each, pretty-printed, or in an array of any length."""

import json
import re
from collections.abc import Iterator, Mapping

from bourre_rules._logs import limits
from bourre_rules._logs.reading.fields import is_own_move
from bourre_rules._logs.reading.hand_record import KEYS
from bourre_rules._logs.reading.json_parser import Parser
from bourre_rules._logs.reading.json_wrapper import Wrapper
from bourre_rules._logs.reading.text import Text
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
    parser = Parser()
    # Wrappers are looked for only until something else comes, so that JSON Lines pay nothing.
    while _next_value(text) and (wrapper := Wrapper(text, parser)).enter():
        yield from _wrapped(text, parser, wrapper)
    while _next_value(text):
        if text.window[text.at] == "[" and _OPENS_ARRAY.match(text.window, text.at):
            text.advance(text.at + 1)
            yield from _array(text, parser)
        else:
            yield from _spread(_entry(text, parser, in_array=False))


def _wrapped(text: Text, parser: Parser, wrapper: Wrapper) -> Iterator[Entry]:
    try:
        while True:
            yield from map(wrapper.applied_to, _array(text, parser))
            if text.window[text.at - 1 : text.at] != "]" or not wrapper.enter_next():
                break
    except Malformed as error:
        yield Entry(None, text.line, error)
    if wrapper.late:
        yield Entry(None, text.line, wrapper.late)


def _array(text: Text, parser: Parser) -> Iterator[Entry]:
    """The entries from just inside an array to just past its end."""
    cut_off = False
    while _next_value(text):
        if text.window[text.at] == "]":
            text.advance(text.at + 1)
            return
        entry = _entry(text, parser, in_array=True)
        cut_off = entry.problem is not None
        yield from _spread(entry)
    if not cut_off and not text.problem:
        yield Entry(None, text.line, Malformed("log.syntax", "The file ends inside an array."))


def _spread(entry: Entry) -> list[Entry]:
    """A list with objects in it stands for its items."""
    if isinstance(entry.value, list) and any(type(one) is dict for one in entry.value):
        return [Entry(one, entry.line, entry.problem) for one in entry.value]
    return [entry]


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
        value, length, problem = parser.parse(text)
    except Malformed as error:
        first_line = text.window[text.at : text.at + 2000].partition("\n")[0]
        saved = {key: json.loads(label, strict=False) for key, label in _LABEL.findall(first_line)}
        _recover(text, anywhere=error.rule == "log.limit")
        return Entry(saved if first_line[:1] == "{" else None, line, error)
    if not in_array and not isinstance(value, (dict, list)):
        _recover(text, anywhere=False)  # a line of prose is one fault, not one a word
        return Entry(value, line, problem)
    start, end = text.at, text.at + length
    text.advance(end)
    lines = _move_lines(text.window[start:end], line, value) if text.line > line else None
    return Entry(value, line, problem, lines)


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
        ours = [at for at, m in zip(places["action"], moves, strict=True) if not is_own_move(m)]
        lines |= {("moves", number): at for number, at in enumerate(ours, 1)}
    if len(places["result"]) == 1:
        lines["result",] = places["result"][0]
    return lines
