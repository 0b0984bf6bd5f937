"""Enumeration over the 13 trumps: the count of sure trumps is right, and a cinch takes three.

Each trump is mine (five at most), outstanding or gone. That makes 1,209,600 holdings. In the quick
run the four lowest are always gone, which leaves 18,848.
"""

from itertools import combinations

import pytest

from bourre_rules._game import cinch
from bourre_rules._spec import cinch as spec
from bourre_rules._spec.cards import suit

from .tools import FULL, bits

TRUMPS = [1 << rank for rank in range(0 if FULL else 4, 13)]
ALL = sum(TRUMPS)
AKQ = sum(TRUMPS[-3:])
HANDS = [sum(mine) for size in range(6) for mine in combinations(TRUMPS, size)]
CARDS = [[card for card in TRUMPS if card & some] for some in range(ALL + 1)]
CLUBS = {bits([card]): card for card in suit("C")}


def holdings():
    """Clubs, the lowest 13 bits of a card set, stand for trumps."""
    for mine in HANDS:
        outstanding = ALL - mine
        while outstanding:
            yield mine, outstanding
            outstanding = (outstanding - 1) & ALL & ~mine
        yield mine, 0


def most_pairs(mine, outstanding):
    """The words of the clause to the letter: a maximum matching, found by augmenting paths."""
    partner = {}

    def pair(card, tried):
        for higher in outstanding:
            if higher > card and higher not in tried:
                tried.add(higher)
                if higher not in partner or pair(partner[higher], tried):
                    partner[higher] = card
                    return True
        return False

    return sum(pair(card, set()) for card in mine)


def counts_agree(sure_trumps):
    checked = 0
    for mine, outstanding in holdings():
        count = spec.sure(*({CLUBS[card] for card in CARDS[x]} for x in (mine, outstanding)))
        assert count == mine.bit_count() - most_pairs(CARDS[mine], CARDS[outstanding])
        for shift in (0, 13, 26, 39):
            assert sure_trumps(mine << shift, outstanding << shift) == count
        checked += 1
    return checked


def test_the_engine_the_formula_and_the_words_count_the_same_sure_trumps():
    assert counts_agree(cinch.sure_trumps) == (1_209_600 if FULL else 18_848)


def test_control_a_count_of_only_the_unbeatable_trumps_is_found():
    def unbeatable(mine, outstanding):
        return (mine >> outstanding.bit_length()).bit_count()

    with pytest.raises(AssertionError):
        counts_agree(unbeatable)


def sure_trumps_become_tricks(sure_trumps):
    """Tricks taken plus sure trumps never falls, whatever anyone plays, legal or not.

    Nothing here depends on who leads or on what they are allowed to play, so no option matters.
    A trump takes its trick unless a higher one is in it (`test_play`), and that one is then gone.
    Every trump is played by the end, when none is sure, so all that were sure have become tricks.
    """
    sure = {mine: bytearray(ALL + 1) for mine in HANDS}
    for mine, outstanding in holdings():
        sure[mine][outstanding] = sure_trumps(mine, outstanding)
    assert not any(sure[0])
    for mine, outstanding in holdings():
        if not (before := sure[mine][outstanding]):
            continue
        for spent in CARDS[outstanding]:
            assert sure[mine][outstanding - spent] >= before
        for played in CARDS[mine]:
            after = sure[mine - played]
            assert 1 + after[outstanding] >= before
            for higher in CARDS[outstanding & -played]:
                assert after[outstanding - higher] >= before


def test_a_sure_tricks_cinch_takes_three_tricks():
    sure_trumps_become_tricks(cinch.sure_trumps)


def test_control_a_count_that_forgets_the_ace_is_found():
    with pytest.raises(AssertionError):
        sure_trumps_become_tricks(lambda mine, rest: cinch.sure_trumps(mine, rest & ALL >> 1))


def fewest_sure_with(cards):
    return min(cinch.sure_trumps(*holding) for holding in holdings() if not cards & ~holding[0])


def test_an_akq_cinch_is_a_sure_tricks_cinch():
    assert fewest_sure_with(AKQ) == 3


def test_control_ace_king_and_jack_are_no_cinch():
    ace, king, _, jack = TRUMPS[:-5:-1]
    assert fewest_sure_with(ace | king | jack) == 2
