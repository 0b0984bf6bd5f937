"""A small mapping that cannot change, for the inside of frozen states."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from attrs import frozen

K = TypeVar("K")
V = TypeVar("V")


@frozen(eq=False, repr=False)
class FrozenMap(Mapping[K, V]):
    """Two parallel tuples. With eight keys at most, searching is as quick as hashing."""

    _keys: tuple[K, ...]
    _values: tuple[V, ...]

    @classmethod
    def of(cls, mapping: Mapping[K, V]) -> "FrozenMap[K, V]":
        return cls(tuple(mapping), tuple(mapping.values()))

    def __getitem__(self, key: K) -> V:
        try:
            return self._values[self._keys.index(key)]
        except ValueError:
            raise KeyError(key) from None

    def __iter__(self) -> Iterator[K]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return repr(dict(self))
