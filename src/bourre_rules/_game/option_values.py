"""The kinds of value that an option can have.

Each kind checks a value, says in words what it takes, and gives its JSON Schema.
"""

from collections.abc import Mapping
from typing import Any

from attrs import frozen

from bourre_rules._game.arguments import plain_text, quoted, whole_number
from bourre_rules._game.frozen_map import FrozenMap

HAND_SIZE = 5
MIN_PLAYERS, MAX_PLAYERS = 2, 8
Schema = dict[str, Any]


@frozen
class Switch:
    choices = (False, True)
    words = "true or false"

    def checked(self, name: str, value: object) -> bool:
        if type(value) is not bool:
            raise TypeError(f"{name} must be true or false, not {quoted(value)}")
        return value

    def schema(self) -> Schema:
        return {"type": "boolean"}


@frozen
class Choice:
    choices: tuple[str, ...]

    @property
    def words(self) -> str:
        return ", ".join(self.choices)

    def checked(self, name: str, value: object) -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise ValueError(f"{name} must be one of {self.words}, not {quoted(value)}")
        return plain_text(value)

    def schema(self) -> Schema:
        return {"type": "string", "enum": list(self.choices)}


@frozen
class Count:
    least: int
    most: int

    @property
    def choices(self) -> tuple[int, ...]:
        return tuple(range(self.least, self.most + 1))

    @property
    def words(self) -> str:
        return f"{self.least} to {self.most}"

    def checked(self, name: str, value: object) -> int:
        return whole_number(name, value, self.least, self.most)

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


@frozen
class CountByPlayers:
    """A count for some sizes of table, or none at all."""

    count: Count

    @property
    def words(self) -> str:
        return f"none, or {self.count.words} for each of some numbers of players"

    def checked(self, name: str, value: object) -> Mapping[int, int] | None:
        if value is None:
            return None
        if not isinstance(value, Mapping):
            raise TypeError(f"{name} must map a number of players to a limit")
        counts = {}
        for key, count in value.items():
            # JSON can only write the keys as text.
            players = int(key) if key in tuple("0123456789") else key
            players = whole_number(f"a key of {name}", players, MIN_PLAYERS, MAX_PLAYERS)
            counts[players] = self.count.checked(f"a limit in {name}", count)
        return FrozenMap(sorted(counts.items())) or None

    def schema(self) -> Schema:
        sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        return {
            "type": ["object", "null"],
            "properties": {str(players): self.count.schema() for players in sizes},
            "additionalProperties": False,
        }


@frozen
class Amount:
    """A number of chips. A log gives it in the log's money."""

    optional: bool = False
    """An optional amount is none or above zero."""
    above_ante: bool = False

    @property
    def words(self) -> str:
        if not self.optional:
            return "0 or more"
        return "none, or more than the ante" if self.above_ante else "none, or 1 or more"

    def checked(self, name: str, value: object) -> int | None:
        if value is None and self.optional:
            return None
        # `Rules` compares with the ante, and has the clearer message.
        return whole_number(name, value, int(self.optional and not self.above_ante))

    def schema(self) -> Schema:
        if self.optional:
            return {"type": ["integer", "null"], "exclusiveMinimum": 0}
        return {"type": "integer", "minimum": 0}


Values = Switch | Choice | Count | CountByPlayers | Amount
