"""What is known of the play of a hand, and one way in which it may have ended."""

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome

NOBODY: frozenset[Seat] = frozenset()


class Played(NamedTuple):
    """What the moves, or failing them the result, say of the play."""

    stayed: tuple[Seat, ...]
    tricks: tuple[int, ...] | None
    """By seat; `None` if unknown."""
    misplayed: frozenset[Seat]
    in_doubt: frozenset[Seat] = NOBODY
    """Those whom a result may count as having misplayed, or not."""
    perhaps_stayed: frozenset[Seat] = NOBODY
    someone_stayed: bool = False
    """Whether the rules keep the last player from folding when all the others have."""
    tricks_so_far: tuple[Seat, ...] = ()
    """Where `tricks` is unknown: a seat for each trick that it is known to have taken."""
    counted: frozenset[Seat] = NOBODY
    """Those who took no more than that."""

    def outcome(self, rules: Rules, offenders: Collection[Seat] = ()) -> Outcome:
        assert self.tricks is not None
        return stakes.outcome(rules, self.stayed, self.tricks, {*self.misplayed, *offenders})


class Ending(NamedTuple):
    best: tuple[Seat, ...]
    bourred: frozenset[Seat]
    stayed: frozenset[Seat]
    perhaps_bourred: frozenset[Seat] = NOBODY
    perhaps_stayed: frozenset[Seat] = NOBODY

    @property
    def winner(self) -> Seat | None:
        return self.best[0] if len(self.best) == 1 else None

    @property
    def outcome(self) -> Outcome:
        return Outcome(list(self.best), sorted(self.bourred))

    def allows_bourred(self, seats: frozenset[Seat]) -> bool:
        return self.bourred <= seats <= self.bourred | self.perhaps_bourred

    def with_winner(self, seat: Seat | None) -> "Ending":
        if seat is None:
            return self._replace(best=())
        freed = self.bourred & {seat}
        return self._replace(
            best=(seat,), bourred=self.bourred - freed, perhaps_bourred=self.perhaps_bourred | freed
        )

    def with_bourred(self, seats: frozenset[Seat]) -> "Ending":
        stayed = self.stayed | (seats & self.perhaps_stayed)
        return Ending(self.best, seats, stayed, NOBODY, self.perhaps_stayed - seats)


def subsets(seats: Collection[Seat]) -> Iterator[tuple[Seat, ...]]:
    for size in range(len(seats) + 1):
        yield from combinations(sorted(seats), size)
