"""JSON-RPC's error replies, even to a message that is too large to be parsed."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

MESSAGE_SIZE = 1_000_000
ILLEGAL_MOVE = 1
PARSE_ERROR, INVALID_REQUEST, NO_SUCH_METHOD = -32700, -32600, -32601
INVALID_PARAMS, INTERNAL_ERROR = -32602, -32603

# These two bound the memory that an endless message can take.
_MOST_IDS, _LONGEST_ID = 100_000, 1_000
_TOKEN = re.compile(r'\\.?|["\[\]{},]|[^\\"\[\]{},]+', re.DOTALL)
_ID = re.compile(r'\s*"id"\s*:\s*([^\s\[{].*)', re.DOTALL)


def error(number: object, code: int, message: str, **more: Any) -> str:
    fault = {"code": code, "message": message, **more}
    return json.dumps({"jsonrpc": "2.0", "id": number, "error": fault})


def is_an_id(value: object) -> bool:
    finite = type(value) is float and value - value == 0
    return value is None or type(value) in (str, int) or finite


def too_large(pieces: Iterable[str]) -> str:
    return refuse_all(pieces, INVALID_REQUEST, f"The limit is {MESSAGE_SIZE:,} characters.")


def refuse_all(pieces: Iterable[str], code: int, message: str) -> str:
    """The same error for each request of a message. A client waits until it sees its own id."""
    found = list(islice(_ids(pieces), _MOST_IDS))
    if found and found[0][1]:
        return f"[{', '.join(error(number, code, message) for number, _ in found)}]"
    return error(found[0][0] if len(found) == 1 else None, code, message)


def _ids(pieces: Iterable[str]) -> Iterator[tuple[object, bool]]:
    """Each request's id, wherever it stands among the keys, and whether this is a batch."""
    depth, in_batch, in_string, member = 0, False, False, ""
    for token in _tokens(pieces):
        in_string ^= token == '"'
        if in_string or token not in "[]{},":
            if len(member) < _LONGEST_ID:
                member += token
            continue
        in_a_request = depth == 1 + in_batch and token in ",}"
        if in_a_request and len(member) < _LONGEST_ID and (stated := _ID.match(member)):
            with suppress(ValueError):
                if is_an_id(number := json.loads(stated[1])):
                    yield number, in_batch
        in_batch = in_batch if depth else token == "["
        depth, member = depth + (token in "[{") - (token in "]}"), ""


def _tokens(pieces: Iterable[str]) -> Iterator[str]:
    """Each quote, bracket, comma and escape, and the text between. A piece may end in an escape."""
    unfinished = ""
    for piece in pieces:
        tokens = _TOKEN.findall(unfinished + piece)
        unfinished = tokens.pop() if tokens[-1:] == ["\\"] else ""
        yield from tokens
