"""`table.chips`: the stacks that a hand starts with."""

import pytest

from tests.logs.checking.runs.hands import FIRST, LEFT, OPEN, STACKS, hand, last_of
from tests.rigging import record, verdict

BROKE = {"chips": STACKS | {"Bo": 0}}
TO_THE_WINNER = OPEN | {"rules": {"penalty_to": "winner"}}
"""Ann takes the pot twice over and pays her ante, so her net is odd."""


@pytest.mark.parametrize(
    ("before", "second", "findings"),
    [
        (FIRST, hand(2, "Ann", bought={"Bo": -6}), []),
        (FIRST, hand(2, "Ann", bought={"Bo": -7}), [("table.chips", "Bo")]),
        (FIRST, hand(2, "Ann", bought={"Cy": -9}), [("table.chips", "Cy")]),
        (FIRST, hand(2, "Ann", bought={"Bo": 2}, chips=LEFT), [("table.chips", "Bo")]),
    ],
)
def test_chips_that_are_bought_or_taken_off_the_table(before, second, findings):
    assert [(one.rule, one.player) for one in last_of(before, second).findings] == findings


def test_a_wrong_stack_is_told_with_what_it_should_be_and_what_that_assumes():
    (finding,) = last_of(FIRST, hand(2, "Ann", chips={"Ann": 13})).findings
    assert finding.message == "Ann has 13, but the last hand and the chips bought since leave 12."
    assert "no chips were carried in" in finding.evidence[0]


@pytest.mark.parametrize(
    ("logs", "player", "message"),
    [
        (
            [FIRST, hand(2, "Ann", bought={"Bo": -7})],
            "Bo",
            "Bo is overdrawn, but the last hand and the chips bought since leave -1.",
        ),
        (
            [
                TO_THE_WINNER | {"chips": {"Ann": 10, "Bo": 10}},
                hand(8, "Ann", chips={"Cy": 9, "Ann": 16}),
            ],
            "Ann",
            "Ann has 16, but the last hand cannot have left that"
            " along with the other stacks and the carry.",
        ),
        (
            [hand(1, "Cy", **BROKE)],
            "Bo",
            "Bo was dealt in with no chips and no excuse, and should sit out.",
        ),
    ],
)
def test_a_wrong_stack_is_told_in_words(logs, player, message):
    assert [(it.player, it.message) for it in last_of(*logs).findings] == [(player, message)]


@pytest.mark.parametrize(
    ("stated", "evidence"),
    [
        (
            {"carry_in": 0},
            ("This assumes that at first nobody was excused, as the log does not say.",),
        ),
        ({"excused": []}, ()),
    ],
)
def test_a_player_without_chips_is_accused_with_any_guess_at_the_excuses(stated, evidence):
    (finding,) = last_of(hand(1, "Cy", **BROKE, **stated)).findings
    assert finding.evidence == evidence


@pytest.mark.parametrize("between", [[], [{"players": 5, "table": "t", "hand_number": 2}]])
def test_after_a_gap_a_table_still_has_stacks_that_may_be_short(between):
    short = hand(3, "Bo", result={"pot": 3, "penalties": {"Bo": 1}})
    assert last_of(FIRST, *between, short).verdict == "valid"
    assert last_of(hand(1, "Cy"), *between, short).verdict == "invalid"


def test_a_player_without_chips_is_found_in_a_hand_that_stands_alone():
    assert verdict(record(chips={"Ann": 0, "Bo": 5})) == [("table.chips", None)]
