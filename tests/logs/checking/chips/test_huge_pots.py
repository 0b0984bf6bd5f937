"""A pot of any size is found, without the search giving up."""

import pytest

from bourre_rules._logs.checking.intervals import NO_LIMIT
from tests.logs.checking.chips.questions import ALL, ANN, ANY, BO, CY, check, end, solve, start

HUGE = 10**900
"""Plain bisection of an interval this wide would take more steps than are allowed."""


def test_a_pot_without_a_limit_is_left_without_one():
    check(solve(start(carry=ANY)), pot=(3, NO_LIMIT))


@pytest.mark.parametrize(
    "logged", [{"won": {ANN: HUGE}}, {"net": {ANN: HUGE - 1}}, {"net": {CY: -HUGE - 1}}]
)
def test_a_huge_pot_is_found_from_what_one_player_made(logged):
    check(solve(start(carry=ANY), **logged), pot=HUGE)


def test_a_huge_pot_is_found_from_a_share_of_it_or_a_penalty():
    split, three_ways = start(carry=ANY, tie="split"), end(ALL, ())
    check(solve(split, three_ways, won={BO: HUGE}), pot=(3 * HUGE, 3 * HUGE + 2))
    check(solve(split, end((ANN, BO)), penalties={CY: HUGE}), pot=HUGE)
    by_dealer = start(carry=ANY, tie="split", dealer_antes=True, ante=5)
    check(solve(by_dealer, three_ways, net={CY: HUGE - 15}), pot=(3 * HUGE, 3 * HUGE + 2))


@pytest.mark.parametrize("bourred", [[CY], [BO, CY]])
def test_a_huge_pot_is_found_from_its_sum_with_the_penalties(bourred):
    with_penalties = HUGE * (1 + len(bourred))
    nobody_won, ann_won = end((), bourred), end((ANN,), bourred)
    check(solve(start(carry=ANY), nobody_won, carry_out=with_penalties), pot=HUGE)
    to_winner = start(carry=ANY, penalty_to="winner")
    check(solve(to_winner, ann_won, won={ANN: with_penalties}), pot=HUGE)
