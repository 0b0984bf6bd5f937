"""Who may have stayed, where the moves are missing or stop early. Every later part rests on it."""

import pytest

from tests.logs.three_player_hand import (
    ALL_FIVE,
    BAD_DEAL,
    STAY_ANTE,
    hand,
    report_of,
    rules_broken,
)
from tests.rigging import record

DEALER_STAYS = {"rules": {"stay_ante": 1, "must_stay": "dealer"}}
LAST_STAYS = {"rules": {"stay_ante": 1, "must_stay": "last"}}
ACE = {"rules": {"stay_ante": 1, "dealer_plays_ace": True}, "turn_up": "AH"}
ALL_FOLDED = {"winner": None, "bourred": [], "pot": 3}
ANN_ALONE = {"winner": "Ann", "bourred": [], "pot": 4}
"""At a stay ante of 1, the pot tells how many stayed."""
ANN_MISPLAYED = {"misplayed": ["Ann"], "winner": None}


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand("", **ALL_FOLDED) | STAY_ANTE, "incomplete"),
        (hand("Ann draw 0", **ALL_FOLDED) | STAY_ANTE, ["pot"]),
        (hand("", trick_winners=["Ann"], **ALL_FOLDED) | STAY_ANTE, ["pot"]),
        (hand("", misplayed=["Ann"], bourred=[]), ["bourre"]),
        (hand("", misplayed=["Ann"], winner="Ann"), ["winner"]),
        (hand("", **ALL_FIVE, net={"Ann": 3, "Bo": -7}) | STAY_ANTE, "incomplete"),
        # Whoever plays a card has an opponent.
        (hand("Ann draw 0", **ANN_ALONE) | STAY_ANTE, "incomplete"),
        (hand("Ann AS", **ANN_ALONE) | STAY_ANTE, ["pot"]),
        (hand("Ann AS", **ALL_FIVE, bourred=[]), ["bourre"]),
        (hand("Ann AS", winner="Ann", bourred=["Cy"], pot=5) | STAY_ANTE, "incomplete"),
        (hand("Ann AS", **ALL_FIVE, winner="Ann", bourred=["Bo", "Cy"]), "incomplete"),
        (hand("", **ALL_FIVE, **ANN_MISPLAYED, bourred=["Ann", "Bo", "Cy"]), "incomplete"),
        (hand("", **ALL_FIVE, **ANN_MISPLAYED, pot=5) | STAY_ANTE, "incomplete"),
        (hand("", trick_winners=["Ann"], **ANN_MISPLAYED, bourred=["Ann", "Cy"]), "incomplete"),
        # Whoever has not played by the second trick did not stay.
        (hand("Ann AS; Bo 2S", bourred=["Cy"]), "incomplete"),
        (hand("Ann AS; Bo 2S; Ann KS", bourred=["Cy"]), ["bourre"]),
        (hand("Ann AS; Bo 2S; Ann KS", bourred=["Bo"]), "incomplete"),
        (hand("Ann AS; Bo 2S; Ann KS", tricks={"Ann": 2, "Bo": 2}), ["tricks"]),
        # A dealer who had to stay did, unless the log says otherwise.
        (hand("", **ANN_ALONE) | DEALER_STAYS, ["pot"]),
        (hand("", **ANN_ALONE) | DEALER_STAYS | BAD_DEAL, ["deal.cards", "pot"]),
        (hand("", **ANN_ALONE) | ACE, ["pot"]),
        (hand("", **ANN_ALONE) | LAST_STAYS, "incomplete"),
        (hand("Cy fold", **ANN_ALONE) | DEALER_STAYS, ["turn.order"]),
        (hand("", **ALL_FOLDED) | LAST_STAYS, ["pot"]),
        (hand("", **ALL_FOLDED) | ACE | {"dealer": None}, ["pot"]),
    ],
)
def test_who_stayed(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand("", **ALL_FIVE, winner="Ann", bourred=[], carry_out=0), "incomplete"),
        (hand("", **ALL_FIVE, winner="Ann", bourred=["Bo"], carry_out=3), "incomplete"),
        (hand("", **ALL_FIVE, net={"Bo": -4, "Cy": -1}), "incomplete"),
        (hand("", **ALL_FIVE, winner="Bo"), ["winner"]),
        (hand("", **ALL_FIVE, winner=None), ["winner"]),
        (hand("", **ALL_FIVE, bourred=["Ann"]), ["bourre"]),
        (hand("", **ALL_FIVE, misplayed=["Ann"], winner=None, bourred=["Ann", "Bo"]), "incomplete"),
        (hand("Ann AS", **ALL_FIVE, winner=None, net={"Ann": -4, "Bo": -4}), "incomplete"),
        (hand("", trick_winners=["Ann"] * 3 + ["Bo"] * 2, bourred=["Cy"]), "incomplete"),
        (hand("", trick_winners=["Ann"] * 3 + ["Bo"] * 2, bourred=["Bo"]), ["bourre"]),
    ],
)
def test_a_player_with_every_trick_stayed_alone_or_against_others_who_took_none(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "rules", "expected"),
    [
        (hand("", net={"Cy": -1}, bourred=[], winner="Ann"), {"stay_ante": 1}, ["net"]),
        (hand("", trick_winners=["Ann"] * 3 + ["Bo"] * 2, bourred=[]), {}, ["bourre"]),
        (record("Ann fold", result={"winner": None}), {}, ["winner"]),
        # Ann anted for all, so dealt, and yet folded.
        (
            hand("", tricks={"Bo": 3, "Cy": 2}, net={"Ann": -3}) | {"dealer": None},
            {"dealer_antes": True},
            ["net"],
        ),
    ],
)
def test_a_dealer_who_must_stay_did(log, rules, expected):
    assert not report_of(log | {"rules": rules}).findings
    assert rules_broken(log | {"rules": rules | {"must_stay": "dealer"}}) == expected
