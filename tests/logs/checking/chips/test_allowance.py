"""The search keeps within its allowance of steps, and says so if it cannot."""

import pytest

from bourre_rules._logs.checking.chips import search
from bourre_rules._logs.checking.chips.payments import POT, AmountName
from bourre_rules._logs.checking.intervals import NO_LIMIT
from tests.logs.checking.chips.questions import (
    ALL,
    ANN,
    ANY,
    BO,
    CY,
    check,
    end,
    solve,
    start,
)

HUGE = 10**900
"""Halving a span this wide would take more steps than are allowed."""


def test_a_verdict_has_an_allowance_of_its_own(monkeypatch):
    monkeypatch.setattr(search, "STEPS", 0)
    assert search.AmountSearch(for_verdict=True).is_possible(start(), [end()], {})
    with pytest.raises(search.OutOfSteps):
        search.AmountSearch().is_possible(start(), [end()], {})


def test_a_pot_without_a_limit_is_left_without_one():
    check(solve(start(carry=ANY)), pot=(3, NO_LIMIT))


@pytest.mark.parametrize(
    "said", [{"won": {ANN: HUGE}}, {"net": {ANN: HUGE - 1}}, {"net": {CY: -HUGE - 1}}]
)
def test_a_huge_pot_is_found_from_what_one_player_made(said):
    check(solve(start(carry=ANY), **said), pot=HUGE)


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


def test_one_search_answers_each_question_afresh():
    asked, opening = search.AmountSearch(), start(carry=ANY)

    def fits(won, pot=None):
        stated = {AmountName("won", ANN): won} | ({POT: pot} if pot else {})
        return asked.is_possible(opening, [end()], stated)

    assert [fits(7), fits(7), fits(2), fits(7, pot=8), fits(8)] == [True, True, False, False, True]


def test_a_question_like_the_last_costs_few_steps(monkeypatch):
    monkeypatch.setattr(search, "STEPS", 1_500)
    asked, stated = search.AmountSearch(), {AmountName("won", ANN): HUGE}
    assert all(asked.is_possible(start(carry=ANY), [end()], stated) for _ in range(30))
