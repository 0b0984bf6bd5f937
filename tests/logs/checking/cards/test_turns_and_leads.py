"""Moves out of turn, and leads by the wrong player."""

import pytest

from tests.logs.two_player_hand import BO, PAT
from tests.rigging import blamed, record

WRONG_SECOND_LEAD = PAT + "Ann AS; Bo QS; Bo 7C; Ann 4C"


@pytest.mark.parametrize(
    ("log", "findings"),
    [
        (record("Bo fold; Ann fold", 3), [("turn.order", 1, "Bo")]),
        (record(PAT + "Ann AS; Bo fold"), [("turn.phase", 4, "Bo")]),
        (record(PAT + "Bo QS; Ann fold"), [("turn.order", 3, "Bo")]),
        (record(WRONG_SECOND_LEAD), [("turn.order", 5, "Bo")]),
        # Bo leads because the log gave Bo the trick, which is the one fault.
        (
            record(WRONG_SECOND_LEAD, result={"trick_winners": ["Bo"]}),
            [("settle.tricks", None, "Bo")],
        ),
        (
            record(WRONG_SECOND_LEAD, result={"trick_winners": ["Ann", "Bo"]}),
            [("turn.order", 5, "Bo")],
        ),
        (
            record(
                PAT + "Ann AS; Bo QS; Ann KS; Bo 9H; Bo 7C; Ann 4C; Ann 2D; Bo 5D",
                result={"trick_winners": ["Ann", "Bo", "Ann"]},
            ),
            [("settle.tricks", None, "Ann")],
        ),
        (record(PAT + "Ann AS; Bo QS; Bo AS"), [("play.held", 5, "Bo")]),
    ],
)
def test_who_is_blamed_for_a_move_out_of_turn(log, findings):
    assert blamed(log) == findings


@pytest.mark.parametrize("result", [{}, {"trick_winners": ["Bo"]}])
def test_no_trick_excuses_a_wrong_first_lead(result):
    assert blamed(record(PAT + "Bo QS; Ann 2S", result=result)) == [("turn.order", 3, "Bo")]


def test_a_wrong_lead_of_a_card_that_was_not_held_is_one_finding():
    log = record(PAT + "Ann AS; Bo QS; Bo 2C", dealt={"Bo": BO})
    assert blamed(log) == [("play.held", 5, "Bo")]


def test_a_rotating_lead_passes_on_from_the_last_trick_alone():
    moves = "Ann AS; Bo 2S; Bo 3D; Ann 4D; Bo 6C; Ann 5C"
    result = {"trick_winners": ["Ann", "Ann"]}
    log = record(moves, rules={"next_lead": "rotates"}, result=result)
    assert blamed(log) == [("turn.order", 5, "Bo")]
