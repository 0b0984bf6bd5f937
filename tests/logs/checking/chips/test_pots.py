"""Which pots give the logged amounts, with caps, splits and short stacks."""

import pytest

from bourre_rules._logs.checking.chips import search
from bourre_rules._logs.checking.chips.payments import POT, AmountName
from bourre_rules._logs.checking.intervals import Interval
from tests.logs.checking.chips.questions import ALL, ANN, ANY, BO, CY, check, end, solve, start


def test_a_known_start_fixes_every_amount():
    bounds = solve(start(carry=2, stacks=[9, 9, 9]))
    check(bounds, carry_in=2, antes=[1, 1, 1], pot=5, won=[5, 0, 0], penalties=[0, 0, 5])
    check(bounds, net=[4, -1, -6], carry_out=5, stacks_next=[13, 8, 3])
    check(bounds, excused_next={CY}, perhaps_excused_next={CY})


@pytest.mark.parametrize(
    "logged",
    [
        {"pot": 40},
        {"won": {ANN: 40}},
        {"penalties": {CY: 40}},
        {"net": {ANN: 39}},
        {"net": {CY: -41}},
        {"carry_out": 40},
    ],
)
def test_one_amount_fixes_the_carry(logged):
    check(solve(start(carry=ANY), **logged), carry_in=37, pot=40, net=[39, -1, -41], carry_out=40)


def test_the_pot_keeps_to_the_bounds_that_it_is_given():
    given = start(carry=ANY)._replace(pots=Interval(6, 8))
    check(solve(given), pot=(6, 8), carry_in=(3, 5))
    assert [pot for pot in range(12) if solve(given, pot=pot)] == [6, 7, 8]


def test_a_capped_amount_shows_only_that_the_pot_reached_the_cap():
    capped = start(carry=(0, 90), penalty_cap=10)
    check(solve(capped, penalties={CY: 10}), pot=(10, 93), carry_out=10)
    assert solve(capped, penalties={CY: 11}) is None
    check(solve(start(carry=ANY, win_cap=10), carry_out=50), pot=30, won=[10, 0, 0])


@pytest.mark.parametrize("share", [1, 2, 5, 11, 40])
def test_a_pot_split_three_ways_leaves_up_to_two_odd_chips(share):
    split, tie = start(carry=ANY, tie="split"), end(ALL, ())
    check(solve(split, tie, won={BO: share}), pot=(3 * share, 3 * share + 2), carry_out=(0, 2))
    for odd in range(3):
        check(solve(split, tie, won={BO: share}, carry_out=odd), pot=3 * share + odd)
    assert solve(split, tie, won={BO: share}, carry_out=3) is None


@pytest.mark.parametrize(
    ("stack", "ante", "penalty"),
    [(1, 1, 0), (2, 2, 0), (3, 3, 0), (4, 3, 1), (11, 3, 8), (12, 3, 9)],
)
def test_a_short_stack_pays_its_ante_first_and_then_what_it_can(stack, ante, penalty):
    known = solve(start(ante=3, stacks=[20, 20, stack]))
    shown_by_net = solve(start(ante=3, stacks=[20, 20, (0, 12)]), net={CY: -stack})
    excused = {CY} if penalty == 9 else set()
    for bounds in known, shown_by_net:
        check(
            bounds, antes=[3, 3, ante], pot=6 + ante, penalties=[0, 0, penalty], carry_out=penalty
        )
        check(bounds, stacks_next=[23 + ante, 17, 0])
        check(bounds, excused_next=excused, perhaps_excused_next=excused)


def test_two_short_stacks_must_make_up_the_carry_between_them():
    given, two = start(stacks=[9, (1, 9), (1, 2)]), end(bourred=(BO, CY))
    check(solve(given, two, carry_out=3), penalties=[0, (2, 3), (0, 1)])
    assert solve(given, two, carry_out=5) is None


def test_the_odd_chips_pick_out_every_third_pot():
    split = start(carry=(0, 40), tie="split")
    check(solve(split, end(ALL, ()), carry_out=2), pot=(5, 41))


@pytest.mark.parametrize("best", [(), (ANN, BO)])
def test_a_pot_that_nobody_takes_is_carried_with_the_penalty(best):
    check(solve(start(carry=(0, 2)), end(best)), penalties=[0, 0, (3, 5)], carry_out=(6, 10))


def test_a_player_who_paid_any_penalty_paid_the_whole_ante():
    given = start(ante=2, stacks=[20, 20, (1, 3)])
    check(solve(given, penalties={CY: 1}), antes=[2, 2, 2])


def test_the_least_and_the_greatest_pot_that_fit_are_both_found():
    # Bo gains what Cy anted, which was 1. His own ante may have been 1, 2 or 3.
    given = start(ante=3, excused=[ANN], stacks=[20, (0, 5), (0, 5)])
    check(solve(given, end((BO,), ()), net={BO: 1}), pot=(2, 4))


def test_one_search_answers_each_question_afresh():
    asked, given = search.AmountSearch(), start(carry=ANY)

    def fits(won, pot=None):
        stated = {AmountName("won", ANN): won} | ({POT: pot} if pot else {})
        return asked.is_possible(given, [end()], stated)

    assert [fits(7), fits(7), fits(2), fits(7, pot=8), fits(8)] == [True, True, False, False, True]
