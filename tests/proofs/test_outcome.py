"""Enumeration: who wins, ties and is bourré, for every way that a hand can end."""

from itertools import combinations, combinations_with_replacement, product

import pytest

import bourre_rules as br
from bourre_rules._game import stakes
from bourre_rules._spec import settle
from bourre_rules._spec.options import Rules

from .tools import FULL


def subsets(seats):
    return [chosen for size in range(len(seats) + 1) for chosen in combinations(seats, size)]


def endings(players, recalls):
    for stayed in subsets(range(players)):
        played = len(stayed) > 1
        offenders = subsets(stayed) if played else [()]
        for takers in combinations_with_replacement(stayed, 5 if played else 0):
            tricks = [takers.count(seat) for seat in range(players)]
            for misplayed, recalled in product(offenders, offenders if recalls else [()]):
                yield stayed, tricks, frozenset(misplayed), frozenset(recalled)


def outcomes_agree(outcome, players, tricks_to_win=1, recalls=False):
    rules, options = br.Rules(tricks_to_win=tricks_to_win), Rules(tricks_to_win=tricks_to_win)
    checked = 0
    for stayed, tricks, misplayed, recalled in endings(players, recalls):
        taken = {seat: tricks[seat] for seat in stayed}
        best, bourred = outcome(rules, stayed, tricks, misplayed, recalled)
        assert best == sorted(settle.best(options, taken, misplayed, recalled))
        assert bourred == sorted(settle.bourre(taken, misplayed))
        checked += 1
    return checked


@pytest.mark.parametrize("tricks_to_win", [1, 2, 3])
def test_every_ending_has_the_specifications_outcome(tricks_to_win):
    # A smaller table is a larger one whose last seats folded.
    checked = outcomes_agree(stakes.outcome, 8 if FULL else 5, tricks_to_win)
    assert checked == (1_426_025 if FULL else 10_438)


@pytest.mark.parametrize("tricks_to_win", [1, 2, 3])
def test_every_ending_with_recalls_has_the_specifications_outcome(tricks_to_win):
    checked = outcomes_agree(stakes.outcome, 5 if FULL else 4, tricks_to_win, recalls=True)
    assert checked == (215_110 if FULL else 20_293)


@pytest.mark.parametrize("as_misplay", [False, True])
def test_control_a_recall_that_costs_nothing_or_a_bourre_is_found(as_misplay):
    def wrong(rules, stayed, tricks, misplayed, recalled):
        return stakes.outcome(
            rules, stayed, tricks, misplayed | recalled if as_misplay else misplayed
        )

    outcomes_agree(wrong, 3)
    with pytest.raises(AssertionError):
        outcomes_agree(wrong, 3, recalls=True)


def test_control_a_misplayer_who_wins_is_found():
    def wrong(rules, stayed, tricks, misplayed, _):
        honest = stakes.outcome(rules, stayed, tricks, ())
        return honest.best, stakes.outcome(rules, stayed, tricks, misplayed).bourred

    with pytest.raises(AssertionError):
        outcomes_agree(wrong, 3)


@pytest.mark.parametrize("tricks_to_win", [2, 3])
def test_control_a_winner_with_one_trick_too_few_is_found(tricks_to_win):
    def wrong(rules, *ending):
        return stakes.outcome(rules.replace(tricks_to_win=tricks_to_win - 1), *ending)

    with pytest.raises(AssertionError):
        outcomes_agree(wrong, 3, tricks_to_win)
