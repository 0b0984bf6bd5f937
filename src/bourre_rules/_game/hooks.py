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


class NotebookPicture:
    """Lets a notebook draw a position or a report."""

    __slots__ = ()

    def _repr_html_(self: Any) -> str:
        from bourre_rules._notebook import notebook_html

        return notebook_html(self)
