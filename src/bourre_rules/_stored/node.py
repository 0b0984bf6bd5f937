"""A place in a JSON document. Its errors say where and why, and never quote a card."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from attrs import define

from bourre_rules._game.cards import DECK, Card, spelled_card
from bourre_rules._game.frozen_map import FrozenMap
from bourre_rules._game.options import LATER_OPTIONS

T = TypeVar("T")
_OPTIONAL_KEYS = frozenset(LATER_OPTIONS)
"""Keys that a text may have or lack, because the first release did not write them."""
_KIND_UNDER = {
    "rules": "rules",
    "table": "table",
    "events": "event",
    "legal": "action",
    "result": "settlement",
}
"""The keys that hold one stored value, or a list of them, inside another."""
_AS_WRITTEN = {str(card): card for card in DECK}
_WORDS = {
    dict: "an object",
    list: "a list",
    str: "a string",
    int: "a whole number",
    bool: "true or false",
}


def whole(value: Any) -> Any:
    """1.0 as 1, since JSON Schema cannot tell them apart. A larger float may have lost digits."""
    is_whole = type(value) is float and value.is_integer() and abs(value) < 2**53
    return int(value) if is_whole else value


@define(repr=False)
class Node:
    value: Any
    path: str

    def wrong(self, cause: str) -> ValueError:
        return ValueError(f"{self.path}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put this place on any complaint of the library's own constructors."""
        try:
            yield
        except (TypeError, ValueError) as error:
            raise self.wrong(str(error)) from None

    def of(self, kind: type[T]) -> T:
        if type(value := self.value) is not kind and type(value := whole(value)) is not kind:
            raise self.wrong(f"must be {_WORDS[kind]}")
        return value

    def flat(self) -> Any:
        """A plain value, or an object of them. Anything deeper might be nested without end."""
        parts = [*self.value, *self.value.values()] if type(self.value) is dict else [self.value]
        if any(type(part) not in (str, int, float, bool, type(None)) for part in parts):
            raise self.wrong("must be a plain value, or an object of plain values")
        if type(self.value) is dict:
            return {key: whole(item) for key, item in self.value.items()}
        return whole(self.value)

    def __getitem__(self, key: str) -> "Node":
        if key not in self.of(dict):
            raise self.wrong(f"{key!r} is missing")
        return Node(self.value[key], f"{self.path}.{key}")

    def __iter__(self) -> Iterator["Node"]:
        return (Node(item, f"{self.path}[{at}]") for at, item in enumerate(self.of(list)))

    def optional(self) -> "Node | None":
        return None if self.value is None else self

    def flag(self, key: str) -> bool:
        """A key that is written only when it is true."""
        return key in self.of(dict) and self[key].of(bool)

    def count(self) -> int:
        if self.of(int) < 0:
            raise self.wrong("must be 0 or more")
        return self.of(int)

    def number(self, least: float, most: float) -> float:
        if type(self.value) not in (int, float) or not least <= self.value <= most:
            raise self.wrong(f"must be a number from {least} to {most}")
        return float(self.value)

    def one_of(self, known: Collection[str] | None) -> str:
        """A string; one of `known`, if those are given."""
        text = self.of(str)
        if known is not None and text not in known:
            raise self.wrong(f"must be one of {', '.join(known)}")
        return text

    def some_of(self, known: Collection[str]) -> tuple[str, ...]:
        """Distinct names, in the order of `known`."""
        named = [item.one_of(known) for item in self]
        return tuple(name for name in known if name in named)

    def amounts(self, known: Collection[str], signed: bool = False) -> Mapping[str, int]:
        if not self.of(dict).keys() <= set(known):
            raise self.wrong(f"may only name {', '.join(known)}")
        nodes = {name: self[name] for name in known if name in self.value}
        return FrozenMap({name: n.of(int) if signed else n.count() for name, n in nodes.items()})

    def card(self) -> Card:
        if (card := spelled_card(self.of(str))) is None:
            raise self.wrong("is not a card")
        return card

    def cards(self) -> tuple[Card, ...]:
        try:
            return tuple([_AS_WRITTEN[card] for card in self.of(list)])
        except (KeyError, TypeError):  # another spelling, or no card
            return tuple(item.card() for item in self)

    def must_equal(self, expected: Any) -> None:
        """Refuse whatever a value, written again, would not give: extra keys and contradictions."""
        # Most parts are the same, and then need no walk. Unlike ==, a repr tells true from 1.
        if self.value == expected and repr(self.value) == repr(expected):
            return
        if isinstance(expected, dict):
            for key in self.of(dict).keys() - expected.keys() - _OPTIONAL_KEYS:
                if type(key) is not str:
                    raise self.wrong("has a key that is not a string")
                if not self._is_own_format(key) and not self._is_no_recall(key):
                    raise self.wrong(f"has the unknown key {key!r:.40}")
            for key, item in expected.items():
                if key in self.value or key not in _OPTIONAL_KEYS:
                    self[key].must_equal(item)
        elif isinstance(expected, list) and len(expected) == len(self.of(list)):
            for node, item in zip(self, expected, strict=True):
                node.must_equal(item)
        elif expected is None and self.path.endswith(".max_discards_by_players"):
            if self.value not in (None, {}):  # an empty map of limits is written again as null
                raise self.wrong("does not agree with the rest")
        elif isinstance(expected, float):
            return  # `number` has read it, and a client may write 1.0 as 1
        elif self.value != expected or type(whole(self.value)) is not type(expected):
            raise self.wrong("does not agree with the rest")

    def _is_no_recall(self, key: str) -> bool:
        """A client may say of a misplay that it was not recalled, which is left out in writing."""
        kind = self.value.get("action", self.value.get("event"))
        return key == "recalled" and self.value[key] is False and kind in ("misplay", "misplayed")

    def _is_own_format(self, key: str) -> bool:
        """A client may put a whole stored value inside another, as it got it."""
        kind = _KIND_UNDER.get(self.path.rpartition(".")[2].partition("[")[0])
        return key == "format" and kind is not None and self.value[key] == f"bourre-{kind}/1"
