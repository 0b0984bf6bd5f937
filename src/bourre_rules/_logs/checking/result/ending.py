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
    card_played: bool = False
    """If so, nobody stayed alone."""
    tricks_so_far: tuple[Seat, ...] = ()
    """Where `tricks` is unknown: a seat for each trick that it is known to have taken."""
    counted: frozenset[Seat] = NOBODY
    """Those who took no more than that."""

    def outcome(self, rules: Rules, offenders: Collection[Seat] = ()) -> Outcome:
        assert self.tricks is not None
        return stakes.outcome(rules, self.stayed, self.tricks, {*self.misplayed, *offenders})


class Role(NamedTuple):
    """How a hand ended for one seat, as far as the chips go."""

    stayed: bool
    bourred: bool
    best: bool


class Ending(NamedTuple):
    best: tuple[Seat, ...]
    bourred: frozenset[Seat]
    stayed: frozenset[Seat]
    perhaps_bourred: frozenset[Seat] = NOBODY
    """Each of these may instead have stayed and been bourré, whatever the others did."""

    @property
    def winner(self) -> Seat | None:
        return self.best[0] if len(self.best) == 1 else None

    @property
    def outcome(self) -> Outcome:
        return Outcome(list(self.best), sorted(self.bourred))

    def roles(self, seat: Seat) -> tuple[Role, ...]:
        role = Role(seat in self.stayed, seat in self.bourred, seat in self.best)
        return (role, Role(True, True, role.best)) if seat in self.perhaps_bourred else (role,)

    def allows_bourred(self, seats: frozenset[Seat]) -> bool:
        return self.bourred <= seats <= self.bourred | self.perhaps_bourred

    def with_winner(self, seat: Seat | None) -> "Ending":
        if seat is None:
            return self._replace(best=())
        freed, stayed = self.bourred & {seat}, self.stayed | (self.perhaps_bourred & {seat})
        return Ending((seat,), self.bourred - freed, stayed, self.perhaps_bourred | freed)

    def with_bourred(self, seats: frozenset[Seat]) -> "Ending":
        return Ending(self.best, seats, self.stayed | (seats & self.perhaps_bourred))


def subsets(seats: Collection[Seat]) -> Iterator[tuple[Seat, ...]]:
    for size in range(len(seats) + 1):
        yield from combinations(sorted(seats), size)
