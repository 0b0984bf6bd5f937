"""Undo what Godot's and Lua's encoders do to JSON, going by what a schema says should be there.

Godot writes 7 as 7.0. Lua cannot tell an empty list from an empty object, and loses every key
whose value is null. Nothing is refused here: what fits no form is left for its reader to explain.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from bourre_rules._game.frozen_map import FrozenMap
from bourre_rules._stored.node import whole
from bourre_rules._stored.schemas import schema

_TYPES: dict[str, type] = {"array": list, "object": dict, "null": type(None)}


class Form(NamedTuple):
    """One of the things that a place in a document may hold."""

    type: type
    inside: "Forms" = ()
    """What a list's items may be, or an object's values under any other key than these."""
    keys: "Mapping[str, Forms]" = FrozenMap()
    tag: tuple[str, str] | None = None
    """The key and value that tell this form from the others, such as an event's name."""
    nulls: tuple[str, ...] = ()
    """The keys that can be missing only because they were null."""
    given: frozenset[str] = frozenset()
    """The keys that an object must have for that to hold."""


Forms = tuple[Form, ...]


def mended(data: Any, forms: Forms) -> Any:
    """A copy of parsed JSON, as it was before such an encoder wrote it."""
    if type(data) not in (list, dict):
        return whole(data)
    form = _fitting(data, forms)
    if form is None and not data:
        return next((form.type() for form in forms if form.type in (list, dict)), data)
    form = form or Form(type(data), forms)  # a row's cards may lie at any depth in its cell
    if type(data) is list:
        return [item if type(item) is str else mended(item, form.inside) for item in data]
    copy = {
        key: item if type(item) is str else mended(item, form.keys.get(key, form.inside))
        for key, item in data.items()
    }
    # A writer that kept one null has lost none, and so meant to leave the other keys out.
    if form.given and (None in data.values() or not form.given <= data.keys()):
        return copy
    for key in form.nulls:
        copy.setdefault(key, None)
    return copy


def _fitting(data: Any, forms: Forms) -> Form | None:
    kind = type(data)
    for form in forms:
        if form.type is kind and (form.tag is None or data.get(form.tag[0]) == form.tag[1]):
            return form
    return None


@cache
def forms_of(document: str, name: str = "") -> Forms:
    """The forms of the "state" or "log" schema's root, or of one of its definitions."""
    forms = _forms(document, schema(document)["$defs"][name] if name else schema(document))
    if name != "house_rules":
        return forms
    # In a log, an option that is left out comes from the preset, where it need not be null. But
    # `to_log` states them all, so rules that lack only options that may be null have lost those.
    (stored,) = forms_of("state", "rules")
    others = frozenset(schema("state")["$defs"]["rules"]["required"]) - set(stored.nulls)
    return (forms[0]._replace(nulls=stored.nulls, given=others),)


def _forms(document: str, part: Any) -> Forms:
    if not isinstance(part, dict):
        return ()
    if "$ref" in part:
        return forms_of(document, part["$ref"].removeprefix("#/$defs/"))
    if choices := part.get("oneOf") or part.get("anyOf"):
        return tuple(form for choice in choices for form in _forms(document, choice))
    properties, required = part.get("properties", {}), part.get("required", ())
    keys = {key: _forms(document, inner) for key, inner in properties.items()}
    inside = _forms(document, part.get("items", part.get("additionalProperties")))
    tags = [(key, properties[key]["const"]) for key in required if "const" in properties[key]]
    tag = tags[0] if tags else None
    nulls = tuple(key for key in required if any(form.type is type(None) for form in keys[key]))
    types = part["type"] if isinstance(part["type"], list) else [part["type"]]
    return tuple(Form(_TYPES[name], inside, keys, tag, nulls) for name in types if name in _TYPES)
