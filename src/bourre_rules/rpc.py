"""The library over JSON-RPC 2.0, for programs in other languages."""

import json
from typing import Any

from bourre_rules._game.refusals import IllegalMove
from bourre_rules._rpc_methods import METHODS, call, plain
from bourre_rules._stored.reading import parse_json

__all__ = ["handle"]

_MESSAGE_SIZE = 1_000_000
_ILLEGAL_MOVE = 1
_PARSE_ERROR, _INVALID_REQUEST, _NO_SUCH_METHOD = -32700, -32600, -32601
_INVALID_PARAMS, _INTERNAL_ERROR = -32602, -32603


def handle(text: str) -> str:
    """The reply to one JSON-RPC message, on one line; empty for a notification.

    It keeps no state and reads no file. Whatever is wrong with a message is told in the reply,
    and never raised.
    """
    if len(text) > _MESSAGE_SIZE:
        return _error(None, _INVALID_REQUEST, f"The limit is {_MESSAGE_SIZE:,} characters.")
    try:
        message = parse_json(text)
    except ValueError as error:
        return _error(None, _PARSE_ERROR, f"This is not JSON: {error}")
    if isinstance(message, list) and message:
        replies = list(filter(None, map(_answer, message)))
        return f"[{', '.join(replies)}]" if replies else ""
    return _answer(message)


def _answer(request: object) -> str:
    if not isinstance(request, dict):
        return _error(None, _INVALID_REQUEST, "A request is an object.")
    number, method = request.get("id"), request.get("method")
    if not _is_an_id(number):
        return _error(None, _INVALID_REQUEST, "An id is a string, a number or null.")
    if request.get("jsonrpc") != "2.0" or not isinstance(method, str):
        return _error(number, _INVALID_REQUEST, 'A request has "jsonrpc": "2.0" and a "method".')
    reply = _reply(number, method, request.get("params", {}))
    return reply if "id" in request else ""


def _is_an_id(value: object) -> bool:
    finite = type(value) is float and value - value == 0
    return value is None or type(value) in (str, int) or finite


def _reply(number: object, method: str, params: object) -> str:
    if method not in METHODS:
        return _error(number, _NO_SUCH_METHOD, f"The methods are: {', '.join(METHODS)}.")
    try:
        return json.dumps({"jsonrpc": "2.0", "id": number, "result": call(method, params)})
    except IllegalMove as error:
        return _error(number, _ILLEGAL_MOVE, str(error), data=plain(error.refusal))
    except (TypeError, ValueError) as error:
        return _error(number, _INVALID_PARAMS, f"{error!s:.1000}")
    except Exception as error:
        # A server must outlive any one message. The error's own text might name a hidden card.
        return _error(number, _INTERNAL_ERROR, f"{type(error).__name__} in {method}.")


def _error(number: object, code: int, message: str, **more: Any) -> str:
    error = {"code": code, "message": message, **more}
    return json.dumps({"jsonrpc": "2.0", "id": number, "error": error})
