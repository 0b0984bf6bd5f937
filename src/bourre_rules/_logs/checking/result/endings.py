"""The ways in which a hand may have ended, where a log leaves that open."""

from collections.abc import Iterator

from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.result.ending import NOBODY, Ending, Played, subsets
from bourre_rules._logs.checking.result.open_endings import open_endings


def endings(rules: Rules, played: Played) -> list[Ending]:
    """Every ending that fits, those with the fewest offenders first."""
    if played.tricks is not None:
        return list(dict.fromkeys(_by_tricks(rules, played)))
    # Tricks that cannot be are a finding of their own, and then say nothing of the ending.
    uncounted = played._replace(tricks_so_far=(), counted=NOBODY)
    return list(open_endings(rules, played) or open_endings(rules, uncounted))


def _by_tricks(rules: Rules, played: Played) -> Iterator[Ending]:
    tricks, unsure = played.tricks or (), played.perhaps_stayed
    stayed = frozenset(played.stayed)
    if unsure and len(stayed) == 1:
        # One player has all the tricks: alone, or against others who took none.
        yield Ending(tuple(stayed), NOBODY, stayed, unsure, unsure)
        if stayed.intersection([*played.in_doubt, *played.misplayed]):
            # A lone player plays no card, so whoever misplayed had an opponent.
            for rival in sorted(unsure):
                both, others = stayed | {rival}, unsure - {rival}
                yield Ending((), both, both, others, others)
        return
    # A player without a trick is bourré whether they misplayed or not.
    for offenders in subsets([seat for seat in played.in_doubt if tricks[seat]]):
        best, bourred = played.outcome(rules, offenders)
        yield Ending(tuple(best), frozenset(bourred), stayed, unsure, unsure)
