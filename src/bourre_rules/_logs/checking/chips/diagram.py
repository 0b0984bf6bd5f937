"""Many endings of a hand, merged into a few choices at each seat.

Without its tricks, a hand of eight players has over a thousand endings. But what the later seats
can have done depends little on which of the earlier seats did what, so the endings share most of
their forks, and can be searched all at once.

A hand's possible endings, sorted into groups that make the same of any pot.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from attrs import frozen

from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.chips.payments import SeatChoice, winner_collects
from bourre_rules._logs.checking.endings import Ending, Role


@frozen(eq=False)
class DiagramNode:
    """The choices at one seat, each with the fork at the next. The last fork has none."""

    branches: tuple[tuple[SeatChoice, "DiagramNode"], ...] = ()


END = DiagramNode()


def merged(
    endings: Sequence[Ending], seats: Sequence[Seat], dealers: frozenset[Seat]
) -> DiagramNode:
    """The paths from this fork are just these endings, each with one of the `dealers`."""

    def may_deal(at: int, dealt: bool) -> Iterator[bool]:
        if not dealt and seats[at] in dealers:
            yield True
        if dealt or dealers.intersection(seats[at + 1 :]):
            yield False

    def new_fork(
        at: int, rows: frozenset[tuple[tuple[Role, ...], ...]], dealt: bool
    ) -> DiagramNode:
        """A row has one ending's roles from this seat on. `dealt`: an earlier seat was dealer."""
        if at == len(seats):
            return END
        rests = defaultdict(set)
        for row in rows:
            rests[row[0]].add(row[1:])
        return DiagramNode(
            tuple(
                (SeatChoice(seats[at], roles, deals), fork(at + 1, frozenset(rest), dealt or deals))
                for roles, rest in sorted(rests.items())
                for deals in may_deal(at, dealt)
            )
        )

    # Paths that have the same rows left go on by the same fork.
    fork = cache(new_fork)
    return fork(0, frozenset(tuple(map(ending.roles, seats)) for ending in endings), False)


class EndingGroup(NamedTuple):
    """Endings in which as many share the most tricks, and the same player collects penalties."""

    sharers: int
    """How many have the most tricks."""
    collector: Seat | None
    """The winner, if the penalties go to the winner and not to the next pot."""
    first_fork: DiagramNode
    """It is at the collector's seat, if there is a collector."""
    most_bourres: int
    dealer_stayed: bool
    """If so, the dealer is unknown but could not fold, and so is one of those who stayed."""


def _groups(
    rules: Rules, players: int, dealer_known: bool, endings: tuple[Ending, ...]
) -> tuple[EndingGroup, ...]:
    collects = {n: winner_collects(rules, n) for n in {len(ending.best) for ending in endings}}
    alike = defaultdict(list)
    for ending in endings:
        sharers = len(ending.best)
        alike[sharers, ending.winner if collects[sharers] else None].append(ending)
    # The rules seat the dealer last. Another seat is tried only where that changes the antes.
    last, anyone_dealt = players - 1, rules.dealer_antes and not dealer_known
    dealers = frozenset(range(players) if anyone_dealt else [last])
    return tuple(
        EndingGroup(
            sharers,
            collector,
            merged(some, sorted(range(players), key=lambda seat: seat != collector), dealers),
            max(len(ending.bourred | ending.perhaps_bourred) for ending in some),
            anyone_dealt
            and all(it.stayed and fold_fault(rules, last, players, None, it.stayed) for it in some),
        )
        for (sharers, collector), some in alike.items()
    )


groups = lru_cache(maxsize=128)(_groups)
