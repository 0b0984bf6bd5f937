"""A hand's possible endings, sorted into groups that make the same of any pot."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.chips.forks import Fork, merged
from bourre_rules._logs.checking.chips.payments import winner_collects
from bourre_rules._logs.checking.result.ending import Ending


class Group(NamedTuple):
    """Endings in which as many share the most tricks, and the same player collects penalties."""

    sharers: int
    """How many have the most tricks."""
    collector: Seat | None
    """The winner, if the penalties go to the winner and not to the next pot."""
    first_fork: Fork
    """It is at the collector's seat, if there is a collector."""
    most_bourres: int
    dealer_stayed: bool
    """If so, the dealer is unknown but could not fold, and so is one of those who stayed."""


def _groups(
    rules: Rules, players: int, dealer_known: bool, endings: tuple[Ending, ...]
) -> tuple[Group, ...]:
    collects = {n: winner_collects(rules, n) for n in {len(ending.best) for ending in endings}}
    alike = defaultdict(list)
    for ending in endings:
        sharers = len(ending.best)
        alike[sharers, ending.winner if collects[sharers] else None].append(ending)
    # The rules seat the dealer last. Another seat is tried only where that changes the antes.
    last, anyone_dealt = players - 1, rules.dealer_antes and not dealer_known
    dealers = frozenset(range(players) if anyone_dealt else [last])
    return tuple(
        Group(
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
