"""Parts for frozen states."""

from collections.abc import Callable, ItemsView, Iterator, Mapping
from types import MappingProxyType
from typing import Any, TypeVar

from attrs import frozen

K = TypeVar("K")
V = TypeVar("V")


# Makes a NamedTuple from all its fields without the Python call that its constructor costs.
from_fields = tuple.__new__
# Makes an instance with its fields unset, for `setters` to fill in.
blank = object.__new__


def setters(cls: type, *names: str) -> list[Callable[[Any, Any], None]]:
    """What fills in these fields of a new frozen instance, for a class built on every move.

    An attrs constructor does the same, but looks them up each time, and takes twice as long.
    """
    return [getattr(cls, name).__set__ for name in names]


@frozen(init=False, eq=False, repr=False)
class FrozenMap(Mapping[K, V]):
    """A mapping that cannot change, and so can be hashed."""

    _entries: MappingProxyType[K, V]

    def __init__(self, entries: dict[K, V]) -> None:
        """Take over `entries`, which nobody else may hold."""
        _set_entries(self, MappingProxyType(entries))

    def __getitem__(self, key: K) -> V:
        return self._entries[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __hash__(self) -> int:
        return hash(frozenset(self._entries.items()))

    def __reduce__(self) -> tuple[type, tuple[dict[K, V]]]:
        return FrozenMap, (self._entries.copy(),)

    def __repr__(self) -> str:
        return repr(self._entries.copy())

    def items(self) -> ItemsView[K, V]:
        return self._entries.items()


(_set_entries,) = setters(FrozenMap, "_entries")
EMPTY: FrozenMap[str, int] = FrozenMap({})
