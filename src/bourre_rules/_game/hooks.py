"""The methods that pydantic and notebooks look for on a class.

Their work is done above the game. These are the game's only upward imports, and each runs only
when its tool calls.
"""

from typing import Any


class PydanticField:
    """Lets pydantic read and write a class in its stored form."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls: Any, source: object, handler: object) -> Any:
        from bourre_rules._stored.for_pydantic import field_schema

        return field_schema(cls)

    @property
    def __pydantic_serializer__(self: Any) -> Any:
        """What pydantic asks a value for when it goes by no field's type: `serialize_as_any`."""
        try:
            from bourre_rules._stored.for_pydantic import serializer
        except ImportError as error:  # `inspect.getmembers` asks too, with or without pydantic
            raise AttributeError("__pydantic_serializer__") from error
        kind: type = type(self)
        return serializer(kind)


class NotebookPicture:
    """Lets a notebook draw a position or a report."""

    __slots__ = ()

    def _repr_html_(self: Any) -> str:
        from bourre_rules._notebook import notebook_html

        return notebook_html(self)
