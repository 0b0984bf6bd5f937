"""What is known of the play of a hand, and one way in which it may have ended.

The ways in which a hand may have ended, where a log leaves that open.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.option_values import HAND_SIZE, MAX_PLAYERS
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome

NOBODY: frozenset[Seat] = frozenset()


class KnownPlay(NamedTuple):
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


def endings(rules: Rules, played: KnownPlay) -> list[Ending]:
    """Every ending that fits, those with the fewest offenders first."""
    if played.tricks is not None:
        return list(dict.fromkeys(_by_tricks(rules, played)))
    return list(_cached_open_endings(rules, played))


def _by_tricks(rules: Rules, played: KnownPlay) -> Iterator[Ending]:
    tricks, unsure = played.tricks or (), played.perhaps_stayed
    stayed = frozenset(played.stayed)
    if unsure and len(stayed) == 1:
        # One player has all the tricks: alone, or against others who took none.
        rivals = [frozenset({seat}) for seat in sorted(unsure)]
        if not played.misplayed:
            for rival in rivals if played.card_played else [NOBODY]:
                yield Ending(tuple(stayed), rival, stayed | rival, unsure - rival)
        if stayed & (played.in_doubt | played.misplayed):
            # A lone player plays no card, so whoever misplayed had an opponent.
            for rival in rivals:
                yield Ending((), stayed | rival, stayed | rival, unsure - rival)
        return
    # A player without a trick is bourré whether they misplayed or not.
    for offenders in subsets([seat for seat in played.in_doubt if tricks[seat]]):
        best, bourred = played.outcome(rules, offenders)
        yield Ending(tuple(best), frozenset(bourred), stayed, unsure)


def _open_endings(rules: Rules, played: KnownPlay) -> tuple[Ending, ...]:
    """Found by giving out the tricks that are not known."""
    found = [*_without_play(played)]
    anyone = sorted(played.perhaps_stayed.union(played.stayed))
    open_to = [seat for seat in anyone if seat not in played.counted]
    for more in combinations_with_replacement(open_to, HAND_SIZE - len(played.tricks_so_far)):
        takers = played.tricks_so_far + more
        whole = played._replace(
            stayed=tuple(sorted({*played.stayed, *takers})),
            tricks=tuple(map(takers.count, range(MAX_PLAYERS))),
            perhaps_stayed=played.perhaps_stayed.difference(takers),
        )
        found += _by_tricks(rules, whole)
    return tuple(_widest(dict.fromkeys(found)))


# Mutation testing passes over a function with a decorator.
_cached_open_endings = lru_cache(maxsize=32)(_open_endings)


def _without_play(played: KnownPlay) -> Iterator[Ending]:
    """Everyone folded, or all but one."""
    if played.card_played or played.tricks_so_far or played.misplayed:
        return
    if not (played.stayed or played.someone_stayed):
        yield Ending((), NOBODY, NOBODY)
    for seat in sorted(played.perhaps_stayed.union(played.stayed)):
        if {seat}.issuperset(played.stayed):
            yield Ending((seat,), NOBODY, frozenset({seat}))


def _widest(some: Iterable[Ending]) -> Iterator[Ending]:
    """Without those that only make a bourré certain, where another ending leaves it open."""
    alike: dict[object, list[Ending]] = defaultdict(list)
    for ending in sorted(some, key=lambda it: (len(it.bourred), -len(it.perhaps_bourred))):
        kept = alike[ending.best, ending.stayed - ending.bourred]
        most = ending.bourred | ending.perhaps_bourred
        if not any(it.allows_bourred(ending.bourred) and it.allows_bourred(most) for it in kept):
            kept.append(ending)
            yield ending
