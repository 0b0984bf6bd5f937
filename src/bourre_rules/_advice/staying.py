"""Whether to stay or fold: the chance of the pot against that of a bourré.

The chances are logistic in a few features of the hand and the table. Their weights were fitted by
self-play, and `python -m tests.benchmarks.fit_staying` fits them again.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from math import exp, log
from typing import NamedTuple

from bourre_rules._advice.rule_of_thumb import ACES
from bourre_rules._game import stakes
from bourre_rules._game.cards import CardSet, cards_in
from bourre_rules._game.cinch import sure_trumps
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import discard_limit
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import Progress
from bourre_rules._game.table import Table

# fmt: off
WEIGHTS = {
    #                   wins    ties  bourré
    "base":          ( -1.59,  -4.78,  -1.36),
    "trumps":        (  0.81,   0.46,  -0.69),
    "their height":  (  1.22,   0.31,  -1.57),
    "plain aces":    (  0.46,   0.28,  -0.42),
    "cards drawn":   (  0.23,   0.19,  -0.11),
    "discard limit": ( -0.11,  -0.08,   0.07),
    "log of rivals": ( -1.08,   0.85,   0.92),
    "rivals in":     ( -0.62,   0.52,   0.30),
    "rivals out":    ( -0.14,   0.04,   0.13),
    "all may fold":  ( -0.78,  -0.42,   0.18),
}
# fmt: on
"""What each feature adds to the log-odds of a win, of a tie and of a bourré."""
_SURE = 10**12


class Prospect(NamedTuple):
    """All that the chances depend on."""

    trumps: CardSet
    """Those held."""
    other_trumps: CardSet
    plain_aces: int
    discard_limit: int
    stayed: int
    folded: int
    to_speak: int

    def features(self) -> dict[str, float]:
        trumps, rivals = cards_in(self.trumps), self.stayed + self.to_speak
        weak = HAND_SIZE - len(trumps) - self.plain_aces
        return {
            "base": 1,
            "trumps": len(trumps),
            "their height": sum(((card.rank - 2) / 12) ** 3 for card in trumps),
            "plain aces": self.plain_aces,
            "cards drawn": min(weak, self.discard_limit),
            "discard limit": self.discard_limit,
            "log of rivals": log(rivals),
            "rivals in": self.stayed,
            "rivals out": self.folded,
            "all may fold": 0 if self.stayed else 1 / rivals,
        }

    def has_a_sure_trick(self) -> bool:
        return sure_trumps(self.trumps, self.other_trumps) > 0


def prospect_of(held: CardSet, progress: Progress, limit: int) -> Prospect:
    trumps, aces = progress.trumps, (held & ACES & ~progress.trumps).bit_count()
    stayed, seat = len(progress.stayed), progress.waiting[0]
    rivals = stayed, seat - stayed, len(progress.waiting) - 1
    return Prospect(held & trumps, trumps & ~held, aces, limit, *rivals)


@lru_cache(maxsize=16_384)
def chances(prospect: Prospect) -> tuple[int, int, int]:
    """Those of a win, a tie and a bourré, out of `_SURE`. Whole numbers allow for any pot."""
    terms = [[by * value for by in WEIGHTS[name]] for name, value in prospect.features().items()]
    wins, ties, bourre = (round(_SURE / (1 + exp(-sum(each)))) for each in zip(*terms, strict=True))
    return (wins, ties, 0 if prospect.has_a_sure_trick() else bourre)


def stays_at(table: Table) -> Callable[[CardSet, Progress], bool]:
    """Whether the player to act at this table should stay, given the cards that they hold."""
    rules, stacks = table.rules, table._stacks()
    limit = discard_limit(rules, len(table._seats))

    @cache
    def at_stake(stayed: tuple[Seat, ...], waiting: tuple[Seat, ...]) -> tuple[int, int, int, int]:
        """What a win and a tie would bring, and what a bourré and staying itself would cost."""
        seat = waiting[0]
        before = stakes.payments(table._antes(stayed), stacks)
        # The pot counts the stay antes of this player and of half of those still to speak.
        paid = stakes.payments(table._antes((*stayed, seat, *waiting[1::2])), stacks)
        pot = table.carry + sum(paid)
        penalty = stakes.penalty(rules, pot)
        if stacks is not None:
            penalty = min(penalty, stacks[seat] - paid[seat])
        prize, share = stakes.winnings(rules, pot, 1), stakes.winnings(rules, pot, 2)
        return prize, share, penalty, paid[seat] - before[seat]

    def stays(held: CardSet, progress: Progress) -> bool:
        if not progress.stayed and len(progress.waiting) == 1:
            return True
        prize, share, penalty, fee = at_stake(progress.stayed, progress.waiting)
        wins, ties, bourre = chances(prospect_of(held, progress, limit))
        return wins * prize + ties * share >= bourre * penalty + _SURE * fee

    return stays
