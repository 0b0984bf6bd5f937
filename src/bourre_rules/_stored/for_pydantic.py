"""The stored forms as pydantic fields. Only pydantic's own call imports this module."""

import json
from functools import cache
from typing import Any

from pydantic import GetJsonSchemaHandler
from pydantic.alias_generators import to_pascal, to_snake
from pydantic_core import (
    CoreSchema,
    PydanticCustomError,
    PydanticSerializationUnexpectedValue,
    SchemaSerializer,
    ValidationError,
    core_schema,
)

from bourre_rules._stored.reading import from_dict
from bourre_rules._stored.schemas import schema
from bourre_rules._stored.writing import Storable, to_dict


def field_schema(kind: type[Storable]) -> CoreSchema:
    """How pydantic reads, writes and describes one class."""

    def read(data: object) -> Storable:
        return _read(kind, data)

    def write(value: object, trim: core_schema.SerializerFunctionWrapHandler) -> Any:
        return trim(_write(kind, value))  # pydantic applies `include` and `exclude` to the dict

    # Errors name these functions, as in the place of each member of a union.
    read.__name__ = write.__name__ = kind.__name__
    names = (to_snake(base.__name__) for base in kind.__mro__)
    return core_schema.no_info_plain_validator_function(
        read,
        serialization=core_schema.wrap_serializer_function_ser_schema(
            write, schema=core_schema.any_schema()
        ),
        **_described_by(next(name for name in names if name in schema("state")["$defs"])),
    )


@cache
def serializer(kind: type[Storable]) -> SchemaSerializer:
    return SchemaSerializer(field_schema(kind))


def _read(kind: type[Storable], data: object) -> Storable:
    if isinstance(data, kind):
        return data
    try:
        value = from_dict(data, kind)
        # JSON can spell half of a surrogate pair, which pydantic could not write again.
        json.dumps(data, ensure_ascii=False).encode()
        return value
    except ValueError as error:
        message = str(error).encode(errors="backslashreplace").decode()
    cause = PydanticCustomError("value_error", "{error}", {"error": message})
    # Left to itself, pydantic quotes the input. That may hold cards, and FastAPI answers 500 if
    # it cannot write the input back, as with NaN.
    raise ValidationError.from_exception_data(
        kind.__name__, [{"type": cause, "input": "(not shown)"}]
    )


def _write(kind: type[Storable], value: object) -> dict[str, Any]:
    # Assigning to a field is not checked, so a whole hand may stand where a view should.
    if not isinstance(value, kind):
        raise PydanticSerializationUnexpectedValue(
            f"expected {kind.__name__}, but this is {type(value).__name__}"
        )
    return to_dict(value)


def _described_by(name: str) -> dict[str, Any]:
    """The arguments that give a core schema one of the state schema's definitions, by name."""

    def json_schema(_: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        return _relinked(schema("state")["$defs"][name], handler)

    return {
        "ref": f"bourre_rules.{to_pascal(name)}",
        "metadata": {"pydantic_js_functions": [json_schema]},
    }


def _relinked(part: Any, handler: GetJsonSchemaHandler) -> Any:
    """A copy of part of the state schema, whose `$ref`s lead into pydantic's own document."""
    if isinstance(part, list):
        return [_relinked(item, handler) for item in part]
    if not isinstance(part, dict):
        return part
    copy = {key: _relinked(item, handler) for key, item in part.items()}
    if "$ref" in part:
        target = core_schema.any_schema(**_described_by(part["$ref"].removeprefix("#/$defs/")))
        # The handler files a definition only for a schema that lies inside another.
        copy |= handler(core_schema.list_schema(target))["items"]
    return copy
