"""The bounds that the search finds: on each amount, and on what is left for the next hand."""

import pytest

from bourre_rules._game.stakes import Outcome
from bourre_rules._logs.checking.chips.payments import CARRY_OUT, AmountName
from tests.logs.checking.chips.questions import (
    ALL,
    ANN,
    ANY,
    BO,
    CY,
    check,
    end,
    interval,
    solve,
    start,
)


def test_two_endings_give_the_bounds_of_both():
    bounds = solve(start(stacks=[9, 9, 9]), end(), end((BO,), (ANN, CY)))
    check(bounds, carry_in=0, antes=[1, 1, 1], pot=3, carry_out=(3, 6))
    check(bounds, won=[(0, 3), (0, 3), 0], penalties=[(0, 3), 0, 3], net=[(-4, 2), (-1, 2), -4])
    check(
        bounds, stacks_next=[(5, 11), (8, 11), 5], excused_next={CY}, perhaps_excused_next={ANN, CY}
    )


def test_only_a_penalty_paid_in_full_earns_the_excuse_or_leaves_any_chips():
    given = start(stacks=[9, 9, (0, 9)])
    check(solve(given), penalties=[0, 0, (0, 3)], excused_next=set(), perhaps_excused_next={CY})
    check(solve(given, penalties={CY: 3}), stacks_next=[11, 8, (0, 5)], excused_next={CY})
    check(solve(given, penalties={CY: 2}), stacks_next=[11, 8, 0], perhaps_excused_next=set())
    assert solve(given, penalties={CY: 4}) is None


@pytest.mark.parametrize(
    ("logged", "outcome", "own", "net"),
    [
        ({}, Outcome([ANN], [CY]), True, None),
        ({"penalties": {CY: 2}}, Outcome([ANN], [CY]), True, [2, -1, -3]),
        ({"penalties": {CY: 3}}, Outcome([ANN], [CY]), True, [2, -1, -4]),
        ({"penalties": {CY: 3}}, Outcome([BO], [CY]), False, [-1, 2, -4]),
        # Bo paid only an ante, which does not show whether he could have paid a penalty.
        ({"penalties": {CY: 3}}, Outcome([ANN], [BO, CY]), False, None),
    ],
)
def test_an_outcome_is_priced_only_if_the_unknown_stacks_cannot_matter(logged, outcome, own, net):
    given = start(stacks=[9, (1, 9), (1, 9)])
    payout = solve(given, **logged).payout(given, outcome, own)
    assert (payout and payout.net) == net


def test_an_outcome_is_priced_only_if_the_pot_and_the_antes_are_fixed():
    def net(given, **logged):
        payout = solve(given, **logged).payout(given, Outcome([BO], [ANN]), False)
        return payout and payout.net

    assert net(start(carry=ANY), pot=5) == [-6, 4, -1]
    assert net(start(carry=(1, 2))) is None
    assert net(start(unsure=ALL), pot=2) is None


def test_a_win_and_a_tie_give_the_bounds_of_both():
    given = start(carry=1, stay_ante=1, stacks=[20, 20, 20], excuse_tied=True)
    bounds = solve(given, end(stayed=(ANN, CY)), end((ANN, BO)))
    check(bounds, carry_in=1, antes=[2, (1, 2), 2], pot=(6, 7), carry_out=(6, 14))
    check(bounds, won=[(0, 6), 0, 0], penalties=[0, 0, (6, 7)], net=[(-2, 4), (-2, -1), (-9, -8)])
    check(bounds, stacks_next=[(18, 24), (18, 19), (11, 12)])
    check(bounds, excused_next={CY}, perhaps_excused_next=set(ALL))


def test_an_amount_is_looked_up_by_its_name():
    bounds = solve(start())
    assert (bounds.of(CARRY_OUT), bounds.of(AmountName("net", CY))) == (interval(3), interval(-4))


def test_every_bourre_who_paid_is_excused():
    check(solve(start(), end(bourred=(BO, CY))), excused_next={BO, CY})


@pytest.mark.parametrize(("stack", "surely"), [(5, set()), (6, {CY})])
def test_a_bourre_is_surely_excused_if_the_stack_covers_the_largest_pot(stack, surely):
    bounds = solve(start(carry=(0, 2), stacks=[20, 20, stack]))
    check(bounds, pot=(3, 5), excused_next=surely, perhaps_excused_next={CY})


def test_players_who_tied_are_excused_where_the_rules_say_so():
    given = start(excuse_tied=True)
    check(solve(given, end((ANN, BO), ())), excused_next={ANN, BO})
    check(solve(given, end((ANN,), ())), perhaps_excused_next=set())
