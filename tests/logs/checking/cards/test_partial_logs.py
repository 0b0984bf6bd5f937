"""A log that leaves out cards, draws or its last moves is accused of nothing on a guess."""

import pytest

from tests.logs.two_player_hand import ANN, BO, PAT, PLAYS, RESULT
from tests.rigging import deck_for, judged, record, verdict


def test_every_level_of_detail_is_valid():
    logs = [
        record(PAT + PLAYS, deck=deck_for(ANN, BO), result=RESULT),
        record(PAT + PLAYS, dealt={"Ann": ANN}, result=RESULT),
        record(PLAYS, result=RESULT),
        {"players": ["Ann", "Bo"], "result": RESULT},
    ]
    assert judged(logs) == ["valid"] * 4


@pytest.mark.parametrize(
    "log",
    [
        record(PAT + "Ann AS; Bo QS; Ann KS; Bo 9H; Bo 7C", result={"bourred": ["Ann"]}),
        record("Ann AS", 3),
        record("Bo misplay AS", 3, rules={"cinch": "none"}),
        record("Ann stay; Ann draw 1; Bo stay", 3),
        record(PAT + "Ann misplay 2C"),
        record("Ann fold"),
        record(result={"winner": "Ann"}),
        # The queen may be Ann's unseen card, and then the jack is a top trump.
        record(PAT + "Ann JH; Bo 2H; Ann AH; Bo 3H; Ann KH; Bo 4H; Ann 10H", rules="pagat"),
    ],
)
def test_an_unfinished_hand_is_not_accused_on_a_guess(log):
    assert verdict(log) == "incomplete"


def test_stays_without_draws_and_a_silent_lone_dealer():
    for rules in ("standard", {"declare_first": True}):
        assert verdict(record("Ann stay; Bo stay; " + PLAYS, rules=rules)) == "valid"
        for tricks in (0, 5):
            result = {"winner": "Bo", "tricks": {"Bo": tricks}}
            assert verdict(record("Ann fold", rules=rules, result=result)) == "valid"


def test_those_who_play_stayed_where_only_folds_are_noted():
    assert verdict(record("Bo fold; " + PLAYS.replace("Bo", "Cy"), 3)) == "valid"
    assert verdict(record("Bo fold; Cy fold", 3, result={"winner": "Ann"})) == "valid"
    assert verdict(record("Bo fold; Ann AS; Bo QS; Cy 2S; Ann KS", 3)) == [("turn.order", 3)]
    assert verdict(record("Cy fold; Bo fold; Ann AS; Dee 2S", 4)) == [("turn.order", 1)]
    assert verdict(record("Ann draw 1; Bo stay", 3)) == "incomplete"
