"""How a hand began, as far as that is known."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.intervals import Interval


class Holdings(NamedTuple):
    """What is known of the chips between two hands."""

    carry: int | Interval
    excused: Collection[str]
    """Those who surely are."""
    perhaps_excused: Collection[str]
    stacks: Mapping[str, int | Interval] | None
    """`None` at a table without stacks."""


class Start(NamedTuple):
    """How a hand began, by its own word or the last hand's."""

    holdings: Holdings
    assumed: str | None = None
    """What was taken for granted, in words."""
    findings: tuple[Finding, ...] = ()
    warnings: tuple[str, ...] = ()
    after_gap: bool = False
    inherited: Holdings | None = None
    """What the last hand left, if this one's own word is at odds with that."""


def as_interval(amount: int | Interval) -> Interval:
    return Interval(amount, amount) if isinstance(amount, int) else amount


def simplest(span: Interval) -> int | Interval:
    """A known amount is kept as an `int`, so that most hands need no search."""
    return span.least if span.least == span.most else span
