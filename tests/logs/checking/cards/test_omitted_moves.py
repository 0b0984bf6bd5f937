"""Logs that leave out who stayed, or the draws."""

import pytest

from tests.logs.two_player_hand import PLAYS
from tests.rigging import blamed, record

DECLARE_FIRST = {"declare_first": True}


@pytest.mark.parametrize(
    ("log", "findings"),
    [
        # Beside others' draws, whoever stays and has none stood pat.
        (record("Ann stay; Bo stay; Bo draw 2; " + PLAYS), []),
        (record("Ann stay; Bo stay; Bo draw 2; " + PLAYS, rules=DECLARE_FIRST), []),
        (record("Ann stay; Bo stay; Ann draw 2; " + PLAYS, rules=DECLARE_FIRST), []),
        (record("Bo draw 2; " + PLAYS), []),
        (record("Ann draw 2; " + PLAYS), []),
        (
            record("Ann stay; Bo draw 2; Ann AS", dealt={"Ann": "2C 3C 4C 5C 6C"}),
            [("play.held", 3, "Ann")],
        ),
        # Declarations without draws, and plays without either.
        (record("Ann stay; Bo stay", rules={"declare_first": True}), []),
        (record(PLAYS, rules={"declare_first": True}), []),
        # Cy is credited with a trick, so stayed, and Ann's second card comes too soon.
        (
            record("Ann AS; Bo QS; Ann KS", 3, result={"tricks": {"Cy": 1}}),
            [("turn.order", 3, "Ann")],
        ),
        (record("Ann fold; Bo AS; Cy 2S; Bo KS", 3), []),
        # A fold after the first lead does not put its player in the hand.
        (record("Ann AS; Bo QS; Ann KS; Cy fold", 3), [("turn.phase", 4, "Cy")]),
        # Nor does it take its player out, and so put the cards before it in the wrong.
        (record("Ann AS; Bo fold"), [("turn.phase", 2, "Bo")]),
        (record("Bo fold; Ann AS; Cy fold", 3), [("turn.phase", 3, "Cy")]),
        (record("Ann AS; Bo QS; Ann KS; Bo fold"), [("turn.phase", 4, "Bo")]),
        (record("Ann AS; Bo QS; Cy 2S; Ann KS; Bo fold", 3), [("turn.phase", 5, "Bo")]),
    ],
)
def test_who_is_blamed_where_moves_are_left_out(log, findings):
    assert blamed(log) == findings


def test_of_two_faulty_ways_to_fill_in_the_one_that_goes_further_counts():
    # Had Cy stayed, Bo's last card would be out of turn, and the hand could not be followed.
    log = record("Ann AS; Bo misplay 2C; Ann misplay KS; Bo QS", 3)
    assert blamed(log) == [("play.misplay", 3, "Ann")]


def test_once_a_second_trick_is_led_a_silent_player_is_out():
    assert blamed(record("Ann AS; Bo QS; Ann AS", 3)) == [("play.held", 3, "Ann")]


def test_a_player_who_folded_first_is_never_taken_to_have_stayed():
    log = record("Ann fold; Bo AS; Ann 2S", 3, rules=DECLARE_FIRST)
    assert blamed(log) == [("turn.order", 3, "Ann")]
