"""A hand's possible endings, merged into decision diagrams so that they are searched all at once.

Without its tricks, a hand of eight players has over a thousand endings. A multi-valued decision
diagram holds them in little room. It has one level for each seat, a branch for each thing that the
seat may have done, and one path for each ending. Paths that can go on in the same ways share a
node. If just one of Ann, Bo and Cy was bourré, then "Ann was and Bo was not" and "Bo was and Ann
was not" both lead to the one node that says "Cy was not", and Cy's payments are tried only once.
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
    """The choices at one seat, each with the node for the next seat."""

    branches: tuple[tuple[SeatChoice, "DiagramNode"], ...] = ()


END = DiagramNode()
"""Where every path ends, after the last seat."""


class EndingGroup(NamedTuple):
    """Endings that divide any pot in the same way, so that one diagram can hold them all."""

    sharers: int
    """How many players have the most tricks."""
    collector: Seat | None
    """The winner, if the penalties go to the winner and not to the next pot."""
    root: DiagramNode
    """The diagram. If there is a collector, that seat comes first."""
    most_bourres: int
    dealer_stayed: bool
    """Whether the dealer is unknown but could not fold, and so is one of those who stayed."""


@lru_cache(maxsize=128)
def ending_groups(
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
            _diagram(some, sorted(range(players), key=lambda seat: seat != collector), dealers),
            max(len(ending.bourred | ending.perhaps_bourred) for ending in some),
            anyone_dealt
            and all(it.stayed and fold_fault(rules, last, players, None, it.stayed) for it in some),
        )
        for (sharers, collector), some in alike.items()
    )


def _diagram(
    endings: Sequence[Ending], seats: Sequence[Seat], dealers: frozenset[Seat]
) -> DiagramNode:
    """A diagram whose paths are exactly these endings, each with one of the `dealers`."""

    def deals_or_not(level: int, dealt: bool) -> Iterator[bool]:
        """Whether this seat may be the dealer, given that each path has exactly one."""
        if not dealt and seats[level] in dealers:
            yield True
        if dealt or dealers.intersection(seats[level + 1 :]):
            yield False

    # The cache does the merging: paths with the same tails left get the very same node.
    @cache
    def node(
        level: int, tails: frozenset[tuple[tuple[Role, ...], ...]], dealt: bool
    ) -> DiagramNode:
        """A tail is one ending's roles from this seat on. `dealt` is true after the dealer."""
        if level == len(seats):
            return END
        rests = defaultdict(set)
        for tail in tails:
            rests[tail[0]].add(tail[1:])
        branches = []
        for roles, rest in sorted(rests.items()):
            for deals in deals_or_not(level, dealt):
                next_node = node(level + 1, frozenset(rest), dealt or deals)
                branches.append((SeatChoice(seats[level], roles, deals), next_node))
        return DiagramNode(tuple(branches))

    return node(0, frozenset(tuple(map(ending.roles, seats)) for ending in endings), False)
