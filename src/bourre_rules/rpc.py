"""The library over JSON-RPC 2.0, for programs in other languages."""

import json

from bourre_rules import _rpc_errors as errors
from bourre_rules._game.refusals import IllegalMove
from bourre_rules._rpc_errors import error
from bourre_rules._rpc_methods import METHODS, TooMuchWork, Work, call, plain
from bourre_rules._stored.reading import parse_json

__all__ = ["handle"]

_BATCH_SIZE = 1_000


def handle(text: str) -> str:
    """The reply to one JSON-RPC message, on one line; empty for a notification.

    It keeps no state and reads no file that a message names. Whatever is wrong with a message is
    told in the reply, and never raised.
    """
    if len(text) > errors.MESSAGE_SIZE:
        return errors.too_large([text])
    try:
        message = parse_json(text)
    except json.JSONDecodeError as cause:
        has_a_header = text.lower().startswith("content-")
        hint = ". Send each message as one line, with no header." * has_a_header
        return error(None, errors.PARSE_ERROR, f"This is not JSON: {cause}{hint}")
    except ValueError as cause:  # past a limit, or with a key twice: its ids can still be found
        return errors.refuse_all([text], errors.PARSE_ERROR, f"This cannot be read: {cause}")
    work = Work()
    if not isinstance(message, list) or not message:
        return _answer(message, work)
    if len(message) > _BATCH_SIZE:
        limit = f"The limit is {_BATCH_SIZE:,} requests in a batch."
        return errors.refuse_all([text], errors.INVALID_REQUEST, limit)
    replies = [reply for request in message if (reply := _answer(request, work))]
    return f"[{', '.join(replies)}]" if replies else ""


def _answer(request: object, work: Work) -> str:
    if not isinstance(request, dict):
        return error(None, errors.INVALID_REQUEST, "A request is an object.")
    number, method = request.get("id"), request.get("method")
    if not errors.is_an_id(number):
        return error(None, errors.INVALID_REQUEST, "An id is a string, a number or null.")
    if request.get("jsonrpc") != "2.0" or not isinstance(method, str):
        needs = 'A request has "jsonrpc": "2.0" and a "method".'
        return error(number, errors.INVALID_REQUEST, needs)
    reply = _reply(number, method, request.get("params"), work)
    return reply if "id" in request else ""


def _reply(number: object, method: str, params: object, work: Work) -> str:
    if method not in METHODS:
        return error(number, errors.NO_SUCH_METHOD, f"The methods are: {', '.join(METHODS)}.")
    try:
        result = call(method, params, work)
        return json.dumps({"jsonrpc": "2.0", "id": number, "result": result}, allow_nan=False)
    except IllegalMove as cause:
        return error(number, errors.ILLEGAL_MOVE, str(cause), data=plain(cause.refusal))
    except TooMuchWork as cause:
        return error(number, errors.INVALID_REQUEST, str(cause))
    except (TypeError, ValueError) as cause:
        return error(number, errors.INVALID_PARAMS, f"{cause!s:.1000}")
    except Exception as cause:
        # A server must outlive any one message. The error's own text might name a hidden card.
        return error(number, errors.INTERNAL_ERROR, f"{type(cause).__name__} in {method}.")
