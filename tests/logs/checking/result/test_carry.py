"""`settle.carry`: what a hand leaves in the pot."""

import pytest

from tests.logs.three_player_hand import LATE, hand, rules_broken


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        # Ann takes the pot, so the carry is what Cy is said to have paid after any ante.
        (hand(pot=10, net={"Cy": -6}, carry_out=5) | LATE, ["net"]),
        (hand(pot=10, net={"Cy": -6}, carry_out=4) | LATE, ["net", "carry"]),
    ],
)
def test_a_carry_that_follows_from_a_wrong_net_is_the_same_bug(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand("") | LATE, "incomplete"),
        (hand("", winner="Ann", pot=2) | {"excused": ["Bo"]}, "incomplete"),
        (hand("", carry_out=6), "incomplete"),
        (hand("", carry_out=7), ["carry"]),
        (hand("", winner=None, carry_out=1) | {"rules": {"tie": "split"}}, "incomplete"),
    ],
)
def test_without_tricks_the_carry_is_any_that_some_ending_gives(log, expected):
    assert rules_broken(log) == expected
