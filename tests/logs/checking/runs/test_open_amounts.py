"""After a valid hand whose start is unknown, what the next hand states narrows its amounts."""

import pytest

from bourre_rules._logs.checking.chips import search
from tests.logs.checking.runs.hands import (
    CUT_SHORT,
    LEFT,
    OPEN,
    STACKS,
    WITH_DEE,
    hand,
    last_judged,
    last_of,
)
from tests.rigging import judged

CLEAN = {"Ann": 3, "Bo": 2}


@pytest.mark.parametrize(
    ("before", "second", "findings"),
    [
        (OPEN, hand(8, "Ann", chips=LEFT, carry_in=3), []),
        (OPEN, hand(8, "Ann", chips={"Ann": 14, "Bo": 4, "Cy": 9}, carry_in=5), []),
        (OPEN, hand(8, "Ann", chips={"Cy": 8}), [("table.chips", "Cy")]),
        (OPEN, hand(8, "Ann", chips={"Ann": 14, "Bo": 6}), [("table.chips", "Bo")]),
        (OPEN, hand(8, "Ann", chips={"Ann": 14, "Bo": 6}, bought={"Bo": 2}), []),
        (OPEN, hand(8, "Ann", chips={"Ann": 14}, carry_in=3), [("table.chips", "Ann")]),
        (OPEN, hand(8, "Ann", carry_in=5, result={"net": {"Bo": -4}}), []),
        (OPEN, hand(8, "Ann", carry_in=5, result={"net": {"Bo": -5}}), [("settle.net", "Bo")]),
        (OPEN, hand(8, "Ann", carry_in=1), [("table.carry", None)]),
        (
            hand(7, "Cy", chips=STACKS, result={"net": {"Ann": 4}}),
            hand(8, "Ann", chips={"Ann": 15}),
            [("table.chips", "Ann")],
        ),
        (
            OPEN,
            hand(8, "Ann", players=WITH_DEE, chips={"Dee": 5, "Ann": 14, "Bo": 6}),
            [("table.chips", "Bo")],
        ),
        (
            OPEN | {"chips": {"Bo": 10, "Cy": 10}},
            hand(8, "Ann", chips={"Ann": 50, "Bo": 4}, carry_in=3),
            [("table.chips", "Bo")],
        ),
        (hand(7, "Cy"), hand(8, "Ann", chips={"Ann": 1, "Bo": 1, "Cy": 1}), []),
        (hand(1, "Cy"), hand(2, "Ann", chips={"Bo": 2}, result={"net": {"Bo": -2}}), []),
        (hand(7, "Cy", result={"pot": 5}), hand(8, "Ann", result={"net": {"Bo": -7}}), []),
    ],
)
def test_the_carry_and_the_stacks_that_a_hand_states_must_come_of_one_pot(before, second, findings):
    assert [(one.rule, one.player) for one in last_of(before, second).findings] == findings


def test_a_hand_is_not_held_to_an_unchecked_amount():
    assert judged([hand(5, "Cy"), hand(6, "Ann", carry_in=40)]) == ["valid", "valid"]


def test_a_clean_win_leaves_nothing_whatever_came_before():
    assert last_judged(hand(7, "Cy", CLEAN), hand(8, "Ann", result={"pot": 3})) == "valid"
    assert last_judged(hand(7, "Cy", CLEAN), hand(8, "Ann", result={"pot": 4})) == ["settle.pot"]


def test_an_unknown_carry_is_passed_on_as_the_least_that_it_can_be():
    first = hand(7, "Cy", excused=[])
    assert last_judged(first, hand(8, "Ann", result={"pot": 5})) == "valid"
    assert last_judged(first, hand(8, "Ann", result={"pot": 4})) == ["settle.pot"]


def test_the_next_hands_stacks_fix_the_last_hands_pot():
    first, stacks = hand(7, "Cy", chips=STACKS), {"Ann": 14, "Bo": 4, "Cy": 9}
    assert last_judged(first, hand(8, "Ann", chips=stacks, result={"pot": 7})) == "valid"
    assert last_judged(first, hand(8, "Ann", chips=stacks, result={"pot": 8})) == ["settle.pot"]
    assert last_judged(first, hand(8, "Ann", chips=stacks | {"Bo": 7})) == ["table.chips"]


@pytest.mark.parametrize("before", [OPEN, CUT_SHORT | {"hand_number": 7}])
def test_a_search_that_runs_out_holds_nothing_against_the_next_hand(monkeypatch, before):
    monkeypatch.setattr(search, "STEPS", 0)
    assert not last_of(before, hand(8, "Ann", carry_in=3, chips=LEFT)).findings
