"""How a hand began, as far as that is known. `runs` works it out, and `result` relies on it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.intervals import Interval


class Holdings(NamedTuple):
    """What is known of the chips between two hands. An unknown amount is an `Interval`."""

    carry: int | Interval
    excused: Collection[str]
    """The players who surely owe no ante."""
    perhaps_excused: Collection[str]
    """The players who may or may not owe one."""
    stacks: Mapping[str, int | Interval] | None
    """`None` at a table without stacks."""


class Start(NamedTuple):
    """How a hand began: as it states, or else as the previous hand left things."""

    holdings: Holdings
    assumed: str | None = None
    """What was taken for granted, in words."""
    findings: tuple[Finding, ...] = ()
    """What is wrong with the start, such as a carry that the previous hand did not leave."""
    warnings: tuple[str, ...] = ()
    after_gap: bool = False
    """Whether the previous hand is missing or was not valid."""
    inherited: Holdings | None = None
    """What the previous hand left. It is kept only if there are findings."""
    missing: int | None = 0
    """The chips that vanished since the previous hand, from the carry or a stack.

    Below zero, they appeared. It is `None` if some did either, but the log does not fix how many.
    """


def as_interval(amount: int | Interval) -> Interval:
    return Interval(amount, amount) if isinstance(amount, int) else amount


def simplest(interval: Interval) -> int | Interval:
    """A known amount is kept as an `int`, so that most hands need no search."""
    return interval.least if interval.least == interval.most else interval
