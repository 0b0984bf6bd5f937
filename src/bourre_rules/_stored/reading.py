"""JSON as values again. A value is accepted only if it would be written as it was given."""

import json
from typing import Any, TypeVar, overload

from bourre_rules._game.actions import Action, AnyAction
from bourre_rules._game.advice import Advice
from bourre_rules._game.arguments import quoted
from bourre_rules._game.events import AnyEvent, Event
from bourre_rules._game.hand import Hand
from bourre_rules._game.options import Rules
from bourre_rules._game.refusals import Refusal
from bourre_rules._game.settle import Settlement
from bourre_rules._game.table import Table
from bourre_rules._game.view import View
from bourre_rules._json_nesting import NESTING, too_deep_at
from bourre_rules._stored.node import Node
from bourre_rules._stored.readers import READERS
from bourre_rules._stored.writing import (
    KINDS,
    LATER_VIEW_KEYS,
    VERSION,
    Storable,
    format_name,
    to_dict,
)

T = TypeVar("T", bound=Storable)
# Every kind but Action and Event, whose overloads give a union that a `match` can exhaust.
Exact = TypeVar(
    "Exact",
    bound=Rules | Table | Hand | View | AnyAction | AnyEvent | Refusal | Settlement | Advice,
)


@overload
def from_json(text: str | bytes, kind: type[Exact]) -> Exact: ...  # type: ignore[overload-overlap]
@overload
def from_json(text: str | bytes, kind: type[Action]) -> AnyAction: ...
@overload
def from_json(text: str | bytes, kind: type[Event]) -> AnyEvent: ...
@overload
def from_json(text: str | bytes, kind: type[T]) -> T: ...
def from_json(text: str | bytes, kind: type[Any]) -> Any:
    """Read back what :func:`to_json` wrote: ``from_json(text, Hand)``.

    ``kind`` may be :class:`Action` or :class:`Event`, to take any of them. Text of another kind,
    of a later version, damaged or impossible raises ``ValueError`` with the place and the cause.
    """
    name = _stored_kind(kind).__name__.lower()
    try:
        root = Node(parse_json(text), name)
    except ValueError as error:
        raise ValueError(f"not JSON: {error}") from None
    root["format"].of(str)
    return from_dict(root.value, kind)


@overload
def from_dict(data: object, kind: type[Exact]) -> Exact: ...  # type: ignore[overload-overlap]
@overload
def from_dict(data: object, kind: type[Action]) -> AnyAction: ...
@overload
def from_dict(data: object, kind: type[Event]) -> AnyEvent: ...
@overload
def from_dict(data: object, kind: type[T]) -> T: ...
def from_dict(data: object, kind: type[Any]) -> Any:
    """Read back what :func:`to_dict` gave, with every check that :func:`from_json` makes.

    ``format`` may be left out. ``data`` may hold only the types that ``json.loads`` gives.
    """
    base = _stored_kind(kind)
    root = Node(data, base.__name__.lower())
    given = root.of(dict)
    if "format" in given:
        _check_format(root, base)
    value = READERS[base](root)
    if not isinstance(value, kind):
        raise root.wrong(f"expected {kind.__name__}, but this is {type(value).__name__}")
    written = to_dict(value)
    for key in ("format", "facts", *LATER_VIEW_KEYS):
        if key not in given:
            written.pop(key, None)
    if base is Advice and "format" not in given["action"]:
        del written["action"]["format"]
    # Clients write actions by hand, in any spelling and order.
    root.must_equal({key: given[key] for key in written} if base is Action else written)
    return value


def _stored_kind(kind: object) -> type:
    """The one of `KINDS` that a class is, or is derived from."""
    for base in KINDS:
        if isinstance(kind, type) and issubclass(kind, base):
            return base
    named = kind.__name__ if isinstance(kind, type) else quoted(kind)
    raise TypeError(f"the kind must be a class with a JSON form, such as Hand, not {named}")


def _check_format(root: Node, base: type) -> None:
    stated = root["format"].of(str)
    name, _, version = stated.partition("/")
    if name != format_name(base):
        raise root.wrong(f"expected {format_name(base)}, but this is {stated!r:.40}")
    if version != str(VERSION):
        raise root.wrong(f"{stated!r:.40} is a version that this release cannot read")


def parse_json(text: str | bytes) -> object:
    if isinstance(text, bytes | bytearray):
        text = text.decode(json.detect_encoding(text), "surrogatepass")
    if isinstance(text, str) and too_deep_at(text) is not None:
        raise ValueError(f"it is past the limit of {NESTING} levels of nesting")
    return json.loads(text, object_pairs_hook=_object)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key comes twice in one object")
    return found
