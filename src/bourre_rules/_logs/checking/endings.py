"""Every way in which a hand may have ended, given what a log says of its play.

The chips depend only on who stayed, who had the most tricks and who was bourré: an `Ending`. A full
log allows one ending. If the tricks are missing, `endings` gives them out in every possible way,
by brute force, and asks the game's own rule for the outcome of each.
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
    """How many each seat took; `None` if that is not known for every seat."""
    misplayed: frozenset[Seat]
    in_doubt: frozenset[Seat] = NOBODY
    """Those whom a result may count as having misplayed, or not."""
    perhaps_stayed: frozenset[Seat] = NOBODY
    """Those of whom the log does not say whether they stayed or folded."""
    someone_stayed: bool = False
    """Whether the rules keep the last player from folding when all the others have."""
    card_played: bool = False
    """Whether a card is known to have been played, which shows that nobody stayed alone."""
    tricks_so_far: tuple[Seat, ...] = ()
    """Where `tricks` is unknown: a seat for each trick that it is known to have taken."""
    counted: frozenset[Seat] = NOBODY
    """Those whose count of tricks is stated, so that `tricks_so_far` has all of theirs."""
    recalled: frozenset[Seat] = NOBODY
    perhaps_recalled: frozenset[Seat] = NOBODY
    """Those whom a result may count as having recalled a card, or not."""

    def outcome(
        self, rules: Rules, offenders: Collection[Seat] = (), recallers: Collection[Seat] = ()
    ) -> Outcome:
        """The outcome if these misplayed and recalled too. The tricks must be known."""
        assert self.tricks is not None
        misplayed, recalled = self.misplayed.union(offenders), self.recalled.union(recallers)
        return stakes.outcome(rules, self.stayed, self.tricks, misplayed, recalled)

    def named_without_a_card(self) -> frozenset[Seat]:
        """Those said to have misplayed or recalled, who folded or stayed alone and never played."""
        return (self.misplayed | self.recalled).difference(self.stayed if self.stayed[1:] else ())


class Role(NamedTuple):
    """How a hand ended for one seat, as far as the chips go."""

    stayed: bool
    bourred: bool
    best: bool


class Ending(NamedTuple):
    """One way in which a hand may have ended, as far as the chips go."""

    best: tuple[Seat, ...]
    """The winner alone, or the players who tied, or nobody."""
    bourred: frozenset[Seat]
    stayed: frozenset[Seat]
    perhaps_bourred: frozenset[Seat] = NOBODY
    """Each of these may instead have stayed and been bourré, whatever the others did.

    A player without a trick either folded or was bourré, and that changes nobody else's role. So
    one ending with three such players stands for all eight combinations.
    """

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
        """Whether exactly these seats can have been bourré."""
        return self.bourred <= seats <= self.bourred | self.perhaps_bourred

    def with_winner(self, seat: Seat | None) -> "Ending":
        """With the winner that a log names, rightly or not. It may have charged them as bourré."""
        if seat is None:
            return self._replace(best=())
        freed, stayed = self.bourred & {seat}, self.stayed | (self.perhaps_bourred & {seat})
        return Ending((seat,), self.bourred - freed, stayed, self.perhaps_bourred | freed)

    def with_bourred(self, seats: frozenset[Seat]) -> "Ending":
        """With the bourrés that a log names, rightly or not."""
        return Ending(self.best, seats, self.stayed | (seats & self.perhaps_bourred))


def endings(rules: Rules, played: KnownPlay) -> list[Ending]:
    """Every ending that agrees with what is known, those with the fewest offenders first."""
    if played.tricks is not None:
        return list(dict.fromkeys(_with_known_tricks(rules, played)))
    return list(_with_unknown_tricks(rules, played))


def _with_known_tricks(rules: Rules, played: KnownPlay) -> Iterator[Ending]:
    tricks, unsure = played.tricks or (), played.perhaps_stayed
    stayed = frozenset(played.stayed)
    if unsure and len(stayed) == 1:
        # One player has all the tricks, either alone or against rivals who took none. Where
        # there must have been a rival, each is tried in turn, and the rest are left open.
        rivals = [frozenset({seat}) for seat in sorted(unsure)]
        if not (played.misplayed or played.recalled):
            for rival in rivals if played.card_played else [NOBODY]:
                yield Ending(tuple(stayed), rival, stayed | rival, unsure - rival)
        # A lone player plays no card, so whoever recalled or misplayed had an opponent.
        if stayed & (played.perhaps_recalled | played.recalled) and not played.misplayed:
            for rival in rivals:
                yield Ending((), rival, stayed | rival, unsure - rival)
        if stayed & (played.in_doubt | played.misplayed):
            for rival in rivals:
                yield Ending((), stayed | rival, stayed | rival, unsure - rival)
        return
    # A player without a trick is bourré and cannot win, whatever else they did.
    for offenders in _subsets([seat for seat in played.in_doubt if tricks[seat]]):
        others = played.perhaps_recalled.difference(offenders)
        for recallers in _subsets([seat for seat in others if tricks[seat]]):
            best, bourred = played.outcome(rules, offenders, recallers)
            yield Ending(tuple(best), frozenset(bourred), stayed, unsure)


@lru_cache(maxsize=32)
def _with_unknown_tricks(rules: Rules, played: KnownPlay) -> tuple[Ending, ...]:
    """Give out the tricks that are not known in every way, and collect the endings."""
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
        found += _with_known_tricks(rules, whole)
    return tuple(_most_general(dict.fromkeys(found)))


def _without_play(played: KnownPlay) -> Iterator[Ending]:
    """The endings in which no card was played, because everyone folded, or all but one."""
    if played.card_played or played.tricks_so_far or played.misplayed or played.recalled:
        return
    if not (played.stayed or played.someone_stayed):
        yield Ending((), NOBODY, NOBODY)
    for seat in sorted(played.perhaps_stayed.union(played.stayed)):
        if {seat}.issuperset(played.stayed):
            yield Ending((seat,), NOBODY, frozenset({seat}))


def _most_general(some: Iterable[Ending]) -> Iterator[Ending]:
    """Drop each ending that another already stands for.

    "Ann won and Bo was bourré" adds nothing to "Ann won and Bo was perhaps bourré".
    """
    alike: dict[object, list[Ending]] = defaultdict(list)
    for ending in sorted(some, key=lambda it: (len(it.bourred), -len(it.perhaps_bourred))):
        kept = alike[ending.best, ending.stayed - ending.bourred]
        most = ending.bourred | ending.perhaps_bourred
        if not any(it.allows_bourred(ending.bourred) and it.allows_bourred(most) for it in kept):
            kept.append(ending)
            yield ending


def _subsets(seats: Collection[Seat]) -> Iterator[tuple[Seat, ...]]:
    """The smallest come first."""
    for size in range(len(seats) + 1):
        yield from combinations(sorted(seats), size)
