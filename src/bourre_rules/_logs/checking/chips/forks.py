"""Many endings of a hand, merged into a few choices at each seat.

Without its tricks, a hand of eight players has over a thousand endings. But what the later seats
can have done depends little on which of the earlier seats did what, so the endings share most of
their forks, and can be searched all at once.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from attrs import frozen

from bourre_rules._game.deal import Seat
from bourre_rules._logs.checking.result.ending import Ending, Role


class Choice(NamedTuple):
    """What one seat did, on one path."""

    seat: Seat
    roles: tuple[Role, ...]
    """It had one of these, whatever the other seats did."""
    deals: bool


@frozen(eq=False)
class Fork:
    """The choices at one seat, each with the fork at the next. The last fork has none."""

    branches: tuple[tuple[Choice, "Fork"], ...] = ()


END = Fork()


def merged(endings: Sequence[Ending], seats: Sequence[Seat], dealers: frozenset[Seat]) -> Fork:
    """The paths from this fork are just these endings, each with one of the `dealers`."""

    def may_deal(at: int, dealt: bool) -> Iterator[bool]:
        if not dealt and seats[at] in dealers:
            yield True
        if dealt or dealers.intersection(seats[at + 1 :]):
            yield False

    def new_fork(at: int, rows: frozenset[tuple[tuple[Role, ...], ...]], dealt: bool) -> Fork:
        """A row has one ending's roles from this seat on. `dealt`: an earlier seat was dealer."""
        if at == len(seats):
            return END
        rests = defaultdict(set)
        for row in rows:
            rests[row[0]].add(row[1:])
        return Fork(
            tuple(
                (Choice(seats[at], roles, deals), fork(at + 1, frozenset(rest), dealt or deals))
                for roles, rest in sorted(rests.items())
                for deals in may_deal(at, dealt)
            )
        )

    # Paths that have the same rows left go on by the same fork.
    fork = cache(new_fork)
    return fork(0, frozenset(tuple(map(ending.roles, seats)) for ending in endings), False)
