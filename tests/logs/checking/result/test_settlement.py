"""What a hand pays by the rules and as logged, which a ruling and the ledger compare."""

import pytest

from bourre_rules._logs.checking.hand import states_unchecked_chips
from tests.logs.three_player_hand import (
    BAD_DEAL,
    BO_PAID,
    LATE,
    NET,
    RENEGE,
    TRICKS,
    audit_of,
    hand,
    report_of,
)

BO_BOURRE = NET | {"Bo": -4}
UNKNOWN = dict.fromkeys(NET)


@pytest.mark.parametrize(
    ("log", "net"),
    [
        (hand(RENEGE), BO_BOURRE),
        (hand("", tricks=TRICKS) | BAD_DEAL, NET),
        (hand(pot=9) | {"chips": {"Ann": 9, "Bo": 9, "Cy": 2}}, NET | {"Cy": -2}),
        # The carry out shows the pot, though a net is wrong.
        (
            hand(net={"Bo": 7}, carry_out=5) | LATE | {"excused": []},
            {"Ann": 4, "Bo": -1, "Cy": -6},
        ),
        # Cy's short penalty shows his stack, whoever is given the first trick.
        (
            hand(trick_winners=["Bo"], penalties={"Cy": 1}) | {"chips": {"Ann": 9, "Bo": 9}},
            NET | {"Cy": -2},
        ),
        # Bo paid no penalty, so nothing shows whether he could have.
        (hand(RENEGE, pot=3) | {"chips": {"Ann": 9, "Cy": 9}}, None),
    ],
)
def test_the_nets_by_the_rules(log, net):
    assert (report_of(log).ruling.winner, report_of(log).ruling.net) == ("Ann", net)


def test_a_solved_start_prices_another_outcome():
    solved = audit_of(hand(net={"Ann": 9, "Bo": -1, "Cy": -11}) | LATE)
    assert solved.result.settled_with([0]).payout.net == [-11, 9, -11]
    assert not states_unchecked_chips(solved.record, solved.unchecked)
    unsolved = audit_of(hand(net={"Bo": -1}) | LATE)
    assert unsolved.result.settled_with([0]) == (([1], [0, 2]), None)
    assert states_unchecked_chips(unsolved.record, unsolved.unchecked)
    assert unsolved.result.net_as_logged() == {"Ann": None, "Bo": -1, "Cy": None}


def test_a_short_penalty_shows_the_stack_and_so_prices_the_hand():
    log = hand(penalties={"Cy": 1}) | {"chips": {"Ann": 9, "Bo": 9}}
    assert audit_of(log).result.settled.payout.net == [2, -1, -2]


def test_the_pot_that_a_wrong_winner_was_paid_prices_the_right_one():
    paid = {"Ann": -1, "Bo": 9, "Cy": -11}
    assert audit_of(hand(winner="Bo", net=paid) | LATE).result.settled.payout.net == [9, -1, -11]


@pytest.mark.parametrize(
    ("log", "net"),
    [
        (hand(""), UNKNOWN),
        (hand("", pot=3), UNKNOWN),
        (hand("", winner="Ann"), UNKNOWN | {"Ann": 2}),
        (hand(winner=None), NET | {"Ann": -1}),
        # A renege went unpunished, unless the result shows otherwise.
        (hand(RENEGE), UNKNOWN),
        (hand(RENEGE, winner="Ann"), NET),
        (hand(RENEGE, carry_out=6), BO_BOURRE),
    ],
)
def test_the_nets_as_logged(log, net):
    assert audit_of(log).result.net_as_logged() == net


def test_nets_as_logged_follow_from_the_logs_own_result():
    assert audit_of(hand(winner="Bo")).result.net_as_logged() == BO_PAID
    assert audit_of(hand(won={"Ann": 400})).result.net_as_logged() == NET | {"Ann": 399}


def test_the_nets_as_logged_are_those_stated_and_else_those_that_follow():
    assert audit_of(hand()).result.net_as_logged() == NET
    assert audit_of(hand(net={"Bo": 7})).result.net_as_logged() == NET | {"Bo": 7}


def test_a_stack_that_is_surely_lost_fixes_that_net_whoever_was_excused():
    log = hand(winner="Ann") | LATE | {"carry_in": 5, "chips": {"Ann": 9, "Bo": 9, "Cy": 2}}
    assert audit_of(log).result.net_as_logged() == {"Ann": None, "Bo": None, "Cy": -2}
