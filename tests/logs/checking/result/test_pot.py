"""`settle.pot`: the carry and the antes together."""

import pytest

import bourre_rules as br
from tests.logs.three_player_hand import (
    ALL_STAY,
    LATE,
    STAY_ANTE,
    TRICKS,
    WALKOVER,
    hand,
    rules_broken,
)


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand(ALL_STAY, winner="Ann", pot=6) | STAY_ANTE, "incomplete"),
        (hand(ALL_STAY, winner="Ann", bourred=[], pot=6) | STAY_ANTE, "incomplete"),
        (hand(ALL_STAY, winner="Ann", bourred=[], pot=5) | STAY_ANTE, ["pot"]),
        (hand("", winner="Ann", pot=3) | STAY_ANTE, ["pot"]),
        (hand("", winner="Ann", bourred=[], net={"Bo": -4}), ["net"]),
    ],
)
def test_whoever_is_seen_to_stay_or_wins_has_paid_to_stay(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand(winner="Bo", pot=3) | STAY_ANTE, ["winner", "pot"]),
        (hand("Ann fold", winner="Ann", pot=3) | STAY_ANTE, ["winner"]),
        (hand(WALKOVER, bourred=["Bo"], pot=5) | STAY_ANTE, ["bourre", "pot"]),
    ],
)
def test_a_wrong_winner_or_bourre_does_not_change_who_paid_to_stay(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand(pot=2) | LATE | {"carry_in": 0}, "valid"),
        (hand("", tricks=TRICKS, net={"Bo": -3}) | {"rules": {"dealer_antes": True}}, ["net"]),
        (
            hand("", tricks=TRICKS, net={"Bo": -3})
            | {"rules": {"dealer_antes": True}, "dealer": None},
            "valid",
        ),
    ],
)
def test_an_unknown_excuse_or_dealer_leaves_the_antes_open(log, expected):
    assert rules_broken(log) == expected


def test_an_unknown_carry_is_given_as_a_range():
    (report,) = br.validate(hand(pot=100) | LATE | {"carry_in": 4})
    assert report.findings[0].message.endswith("by the rules it is from 4 to 7.")


def test_a_huge_pot_is_solved_for():
    pot = 10**900 + 7
    assert rules_broken(hand(carry_out=pot, net={"Ann": pot - 1}) | LATE) == "valid"
    assert rules_broken(hand(carry_out=pot, net={"Ann": pot - 2}) | LATE) == ["carry"]
