"""The ways in which a hand may have ended, where a log leaves that open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from bourre_rules._game.option_values import HAND_SIZE, MAX_PLAYERS
from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.result.ending import NOBODY, Ending, Played, subsets


def endings(rules: Rules, played: Played) -> list[Ending]:
    """Every ending that fits, those with the fewest offenders first."""
    if played.tricks is not None:
        return list(dict.fromkeys(_by_tricks(rules, played)))
    return list(_cached_open_endings(rules, played))


def _by_tricks(rules: Rules, played: Played) -> Iterator[Ending]:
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


def _open_endings(rules: Rules, played: Played) -> tuple[Ending, ...]:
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


def _without_play(played: Played) -> Iterator[Ending]:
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
