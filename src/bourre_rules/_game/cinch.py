"""The cinch: trumps so good that their holder may not keep them back. This is `play.cinch`.

`mine` is a player's trumps, and `outstanding` every other trump that is not in a finished trick.
"""

from collections.abc import Sequence

from bourre_rules._game.cards import CardSet

SURE_TO_WIN = 3


def akq_lead(held: CardSet, trumps: CardSet, leads: Sequence[CardSet]) -> CardSet:
    """Under "akq", a leader with the trump ace, king and queen leads them in that order.

    `leads` has an item for each finished trick: the card that this player led to it, or 0.
    """
    ace = trumps & ~(trumps >> 1)
    king, queen = ace >> 1, ace >> 2
    if not held & queen:
        return 0
    if held & king:
        if held & ace:
            return ace
        return king if list(leads[-1:]) == [ace] else 0
    return queen if list(leads[-2:]) == [ace, king] else 0


def honours(held: CardSet, trumps: CardSet) -> CardSet:
    """Those of the trump ace, king and queen that are held."""
    return held & trumps & ~(trumps >> 3)


def highest_honour(held: CardSet, trumps: CardSet) -> CardSet:
    return 1 << honours(held, trumps).bit_length() >> 1


def sure_trumps(mine: CardSet, outstanding: CardSet) -> int:
    """How many of my trumps must win: those left when each higher one has beaten one of mine."""
    sure = 0
    while mine:
        highest = 1 << mine.bit_length() - 1
        mine ^= highest
        if outstanding > highest:
            outstanding ^= 1 << outstanding.bit_length() - 1
        else:
            sure += 1
    return sure


def top_trumps(mine: CardSet, outstanding: CardSet) -> CardSet:
    """My highest trump, and those that no outstanding trump separates from it."""
    below = outstanding & (1 << mine.bit_length()) - 1
    return mine & -(1 << below.bit_length())


def sure_tricks_duty(mine: CardSet, outstanding: CardSet, taken: int) -> CardSet:
    """Under "sure_tricks", a player who is certain of three tricks plays a top trump."""
    if taken + sure_trumps(mine, outstanding) < SURE_TO_WIN:
        return 0
    return top_trumps(mine, outstanding)
