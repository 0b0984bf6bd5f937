"""The endings of a hand whose tricks are not all known, found by giving out the rest."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.result.ending import NOBODY, Ending, Played, subsets

_MOST_ENDINGS = 300
"""Beyond this many the search of the chips would give up, so ties are then told apart less."""

_Bourres = tuple[frozenset[Seat], frozenset[Seat]]
"""Those who surely are bourré, and all who may be."""


@lru_cache(maxsize=128)
def open_endings(rules: Rules, played: Played) -> tuple[Ending, ...]:
    """No ending fits if the known tricks cannot be."""
    by_best: dict[tuple[Seat, ...], set[_Bourres]] = defaultdict(set)
    for best, bourres in _outcomes(rules, played):
        by_best[best].add(bourres)
    widest = {best: _widest(ways) for best, ways in by_best.items()}
    if sum(map(len, widest.values())) > _MOST_ENDINGS:
        widest |= {best: [_joined(ways)] for best, ways in widest.items() if len(best) > 1}
    endings = []
    for best in sorted(widest, key=lambda best: (len(best), best)):
        for surely, at_most in widest[best]:
            stayed = surely.union(best, played.stayed)
            unsure = played.perhaps_stayed - stayed if stayed else NOBODY
            endings.append(Ending(best, surely, stayed, at_most - surely, unsure))
    return tuple(endings)


def _outcomes(rules: Rules, played: Played) -> Iterator[tuple[tuple[Seat, ...], _Bourres]]:
    anyone = sorted(played.perhaps_stayed.union(played.stayed))
    if not (played.tricks_so_far or played.misplayed):
        # No trick need have been played at all.
        if not (played.stayed or played.someone_stayed):
            yield (), (NOBODY, NOBODY)
        for seat in anyone:
            if {seat}.issuperset(played.stayed):
                yield (seat,), (NOBODY, NOBODY)
    open_to = [seat for seat in anyone if seat not in played.counted]
    for more in combinations_with_replacement(open_to, HAND_SIZE - len(played.tricks_so_far)):
        takers = played.tricks_so_far + more
        tricks = list(map(takers.count, range(max(anyone) + 1)))
        may_have_folded = played.perhaps_stayed.difference(takers)
        in_doubt = frozenset(takers).intersection(played.in_doubt)
        for offenders in subsets(in_doubt):
            best, bourred = stakes.outcome(rules, anyone, tricks, {*played.misplayed, *offenders})
            # A misplay by someone with fewer tricks than the best changes nothing else.
            lesser = {seat for seat in in_doubt if best and tricks[seat] < tricks[best[0]]}
            surely = frozenset(bourred) - may_have_folded
            at_most = frozenset(lesser.union(bourred))
            if surely and len(anyone) - len(may_have_folded) == 1:
                # A lone player plays no card, so whoever misplayed had an opponent.
                yield from ((tuple(best), (surely | {seat}, at_most)) for seat in may_have_folded)
            else:
                yield tuple(best), (surely, at_most)


def _widest(ways: set[_Bourres]) -> list[_Bourres]:
    """Those that no other takes in."""
    kept: list[_Bourres] = []
    for surely, at_most in sorted(ways, key=lambda w: (len(w[0]), -len(w[1]), *map(sorted, w))):
        if not any(least <= surely and at_most <= most for least, most in kept):
            kept.append((surely, at_most))
    return kept


def _joined(ways: list[_Bourres]) -> _Bourres:
    surely, at_most = zip(*ways, strict=True)
    return frozenset.intersection(*surely), frozenset.union(*at_most)
