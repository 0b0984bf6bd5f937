"""`settle.bourre`: who is bourré, for taking no trick or for a misplay."""

import pytest

from tests.logs import two_player_hand
from tests.logs.three_player_hand import BLOCKED, RENEGE, STOPPED, TRICKS, hand, rules_broken
from tests.rigging import record, verdict


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand("", trick_winners=["Bo"], bourred=["Bo"]), "incomplete"),
        (hand("", trick_winners=["Bo"], bourred=["Bo"]) | BLOCKED, ["bourre"]),
        (hand("", trick_winners=["Ann"] * 3, winner="Bo") | BLOCKED, ["winner"]),
        # A log that has broken the rules may hold a misplay that they block.
        (hand(STOPPED, trick_winners=["Ann"], bourred=["Ann"]) | BLOCKED, ["play.held"]),
        # Bo reneged before checking stopped, and may have paid for it.
        (
            hand(RENEGE.replace("Ann 5C", "Ann AS"), tricks=TRICKS, net={"Bo": -4}),
            ["play.follow-suit", "play.held"],
        ),
    ],
)
def test_who_may_have_misplayed(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand(STOPPED, tricks=TRICKS, bourred=["Bo", "Cy"]), ["play.held"]),
        (hand(STOPPED, tricks=TRICKS, misplayed=["Ann"], winner="Bo"), ["play.held"]),
        (hand(STOPPED + "; Ann misplay KS", tricks=TRICKS, winner="Bo"), ["play.held"]),
    ],
)
def test_after_checking_stops_anyone_whom_the_log_accuses_may_have_misplayed(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("bourred", "expected"), [(["Ann"], [("settle.bourre", None)]), (["Ann", "Bo"], "incomplete")]
)
def test_one_who_misplayed_and_took_every_trick_had_an_opponent(bourred, expected):
    result = {"trick_winners": ["Ann"] * 5, "misplayed": ["Ann"], "winner": None}
    assert verdict(record(players=3, result=result | {"bourred": bourred})) == expected


def test_a_result_may_or_may_not_punish_a_breach():
    for result in ({"winner": "Bo", "bourred": []}, {"winner": "Ann", "bourred": ["Bo"]}):
        assert verdict(record(two_player_hand.RENEGE, result=result)) == [("play.follow-suit", 2)]
    neither = record(two_player_hand.RENEGE, result={"winner": "Ann", "bourred": []})
    assert verdict(neither) == [("play.follow-suit", 2), ("settle.bourre", None)]


def test_a_marked_misplay_must_be_settled_as_one():
    marked = two_player_hand.RENEGE.replace("Bo 9H", "Bo misplay 9H")
    assert verdict(record(marked, result={"winner": "Ann", "bourred": ["Bo"]})) == "valid"
    assert verdict(record(marked, result={"winner": "Bo"})) == [("settle.winner", None)]
