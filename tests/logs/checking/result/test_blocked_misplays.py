"""`play.misplay` where the rules block a wrong card, and what the result may then say."""

import pytest

from tests.logs.three_player_hand import BO_PAID, NET, PLAYS, TRICKS, hand, report_of, rules_broken
from tests.rigging import blamed, record

BLOCKED = {"misplays": "blocked"}


def test_a_blocked_misplay_is_a_finding_in_turn_or_out_and_checking_goes_on():
    moves = "Bo misplay 2S; Ann AS; Bo misplay 3D; Ann KS; Bo 4D; Ann QS; Bo 2S"
    assert blamed(record(moves, rules=BLOCKED)) == [
        ("play.misplay", 1, "Bo"),
        ("play.misplay", 3, "Bo"),
        ("play.follow-suit", 5, "Bo"),
    ]


@pytest.mark.parametrize(
    ("log", "offenders"),
    [
        (hand("Ann AS; Bo 2S; Ann misplay KS;" + PLAYS.split(";", 2)[2]), ("Ann",)),
        (hand("", tricks=TRICKS, misplayed=["Ann"]), ("Ann",)),
        (hand(PLAYS.replace("Ann AS", "Ann misplay AS")), ()),  # a legal card
    ],
)
@pytest.mark.parametrize("net", [NET, BO_PAID | {"Ann": -4}])
def test_a_blocked_misplay_is_told_once_and_ruled_on_as_any_wrong_card(log, offenders, net):
    judged = report_of(log | {"rules": BLOCKED, "result": log["result"] | {"net": net}})
    assert [(it.rule, it.player) for it in judged.findings] == [("play.misplay", "Ann")]
    assert judged.ruling.offenders == offenders
    assert judged.ruling.winner == ("Bo" if offenders else "Ann")


def test_where_misplays_are_blocked_the_missing_moves_hide_none():
    cut = hand(PLAYS.rsplit(";", 6)[0], winner="Bo")
    assert rules_broken(cut) == "incomplete"
    assert rules_broken(cut | {"rules": BLOCKED}) == ["winner"]
    assert rules_broken(hand("Ann AS", misplayed=["Bo"]) | {"rules": BLOCKED}) == ["play.misplay"]
