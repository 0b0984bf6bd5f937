"""The ways in which a hand may have ended, where a log leaves that open."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome

NOBODY: frozenset[Seat] = frozenset()


class Played(NamedTuple):
    """What the moves, or failing them the result, say of the play."""

    stayed: Sequence[Seat]
    tricks: Sequence[int] | None
    """By seat; `None` if unknown."""
    misplayed: Collection[Seat]
    in_doubt: Collection[Seat] = NOBODY
    """Those whom a result may count as having misplayed, or not."""
    perhaps_stayed: frozenset[Seat] = NOBODY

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


def endings(rules: Rules, played: Played) -> list[Ending]:
    """Every ending that fits, those with the fewest offenders first."""
    return list(dict.fromkeys(_any(played) if played.tricks is None else _by_tricks(rules, played)))


def _by_tricks(rules: Rules, played: Played) -> Iterator[Ending]:
    tricks, unsure = played.tricks or (), played.perhaps_stayed
    stayed = frozenset(played.stayed)
    if unsure and len(stayed) == 1:
        # One player has all the tricks: alone, or against others who took none.
        yield Ending(tuple(stayed), NOBODY, stayed, unsure, unsure)
        if stayed.intersection([*played.in_doubt, *played.misplayed]):
            yield Ending((), stayed, stayed, unsure, unsure)
        return
    # A player without a trick is bourré whether they misplayed or not.
    for offenders in _subsets([seat for seat in played.in_doubt if tricks[seat]]):
        best, bourred = played.outcome(rules, offenders)
        yield Ending(tuple(best), frozenset(bourred), stayed, unsure, unsure)


def _any(played: Played) -> Iterator[Ending]:
    misplayed = frozenset(played.misplayed)
    clean = played.perhaps_stayed.union(played.stayed) - misplayed
    for best in _subsets(clean):
        if len(best) <= HAND_SIZE:
            stayed = misplayed.union(best, played.stayed)
            yield Ending(best, misplayed, stayed, clean.difference(best), clean - stayed)


def _subsets(seats: Collection[Seat]) -> Iterator[tuple[Seat, ...]]:
    for size in range(len(seats) + 1):
        yield from combinations(sorted(seats), size)
