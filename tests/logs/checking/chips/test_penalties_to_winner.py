"""The search where the penalties go to the winner, and not to the next pot."""

from functools import partial

import pytest

from tests.logs.checking.chips.questions import ANN, ANY, BO, CY, check, end, solve, start

to_winner = partial(start, penalty_to="winner")


@pytest.mark.parametrize(
    ("winner", "won", "net"), [(ANN, [6, 0, 0], [5, -1, -4]), (BO, [0, 6, 0], [-1, 5, -4])]
)
def test_the_winner_collects_the_penalty(winner, won, net):
    bounds = solve(to_winner(), end((winner,)))
    check(bounds, antes=[1, 1, 1], pot=3, won=won, penalties=[0, 0, 3], net=net, carry_out=0)


@pytest.mark.parametrize("best", [(), (ANN, BO)])
def test_without_a_winner_the_penalty_is_carried(best):
    check(solve(to_winner(), end(best)), won=[0, 0, 0], carry_out=6)


def test_only_what_the_cap_holds_back_is_carried_out():
    assert [n for n in range(6) if solve(to_winner(win_cap=1), carry_out=n)] == [2]


def test_what_the_winner_took_fixes_the_pot():
    check(solve(to_winner(carry=ANY), won={ANN: 10}), pot=5)
    check(solve(to_winner(carry=ANY), net={ANN: 9}), pot=5)
    assert solve(to_winner(carry=ANY), won={ANN: 11}) is None


def test_a_winner_whom_the_log_makes_bourre_gets_that_penalty_back():
    bounds = solve(to_winner(), end(bourred=(ANN, CY)), won={ANN: 9})
    check(bounds, penalties=[3, 0, 3], net=[5, -1, -4])


def test_a_winner_dealt_in_without_chips_was_excused():
    given = to_winner(dealer_antes=True, unsure=[ANN], stacks=[0, 9, 9])
    check(solve(given), pot=2)


def test_a_short_winners_net_ties_her_ante_to_what_she_collected():
    # Ann makes 3 from Bo and whatever Cy had, whatever she anted herself.
    given = to_winner(ante=3, stacks=[(1, 3), 20, (1, 5)])
    assert [n for n in range(12) if solve(given, pot=7, net={ANN: n})] == [4, 5, 6, 7, 8]
    assert [n for n in range(12) if solve(given, pot=8, net={ANN: n})] == [5, 6, 7, 8]


def test_the_same_chips_are_not_both_an_ante_and_a_penalty():
    # Cy loses his 3 chips either way: as an ante, or as a penalty if he was excused.
    given = to_winner(ante=3, unsure=[CY], stacks=[(1, 3), 20, 3])
    assert [n for n in range(12) if solve(given, pot=9, net={ANN: n})] == [6]


def test_the_pot_shows_what_a_short_winner_anted():
    check(solve(to_winner(ante=3, stacks=[(1, 3), 20, 20]), pot=8), antes=[2, 3, 3])


def test_a_short_winners_net_shows_her_ante_where_the_pot_cannot():
    given = to_winner(ante=3, carry=(0, 5), stacks=[(1, 3), 20, 20])
    check(solve(given, pot=9, net={ANN: 16}), antes=[2, 3, 3], carry_in=1)


def test_an_interval_of_pots_that_looks_right_may_hold_none_that_fits():
    # Ann won 17 as a pot of 11 and the 6 that Bo had left. No smaller pot gives that.
    given = to_winner(ante=3, carry=5, excused=[ANN], unsure=[BO], stacks=[20, (5, 9), 20])
    ending = end(bourred=(), stayed=[ANN], perhaps_bourred=[BO])
    check(solve(given, ending, won={ANN: 17}), pot=11, penalties=[0, 6, 0])
