"""The duty of a player with unbeatable trumps: `play.cinch`. Plain functions on card sets."""

TRICKS_TO_WIN = 3


def akq_lead(held: int, trumps: int, leads: tuple[int, ...]) -> int:
    """The card that a leader must lead under "akq", or 0. `leads` opened the earlier tricks.

    The trump ace always takes its trick, and the king does once the ace is gone, so whoever led
    them is the player on lead now.
    """
    ace = trumps & ~(trumps >> 1)
    king, queen = ace >> 1, ace >> 2
    if not held & queen:
        return 0
    if held & king:
        if held & ace:
            return ace
        return king if leads[-1:] == (ace,) else 0
    return queen if leads[-2:] == (ace, king) else 0


def honours(held: int, trumps: int) -> int:
    """Those of the trump ace, king and queen that are held."""
    return held & trumps & ~(trumps >> 3)


def sure_trumps(mine: int, outstanding: int) -> int:
    """How many of my trumps are left when as many as possible are paired with higher ones."""
    sure = 0
    while mine:
        highest = 1 << mine.bit_length() - 1
        mine ^= highest
        if outstanding > highest:
            outstanding ^= 1 << outstanding.bit_length() - 1
        else:
            sure += 1
    return sure


def top_trumps(mine: int, outstanding: int) -> int:
    """My highest trump, and those that no outstanding trump separates from it."""
    below = outstanding & (1 << mine.bit_length()) - 1
    return mine & -(1 << below.bit_length())


def sure_tricks_duty(mine: int, outstanding: int, taken: int) -> int:
    """The trumps to which "sure_tricks" confines a player with `taken` tricks, or 0."""
    if taken + sure_trumps(mine, outstanding) < TRICKS_TO_WIN:
        return 0
    return top_trumps(mine, outstanding)
