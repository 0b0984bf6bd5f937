"""`play.misplay` where the rules block a wrong card, whether the moves or the result tell of it."""

import io
import json

import pytest

import bourre_rules as br
from tests.logs import three_player_hand
from tests.logs.three_player_hand import BO_PAID, NET, TRICKS, hand, report_of, rules_broken
from tests.logs.two_player_hand import PAT, PLAYS
from tests.rigging import blamed, record

BLOCKED = {"misplays": "blocked"}


@pytest.mark.parametrize(
    ("log", "rules"),
    [
        (record(PAT + PLAYS), []),
        (record(PAT + "Ann AS; Bo AS"), ["play.held"]),
        (record(dealt={"Ann": "AS KS"}), ["deal.cards"]),
    ],
)
def test_a_result_tells_of_a_blocked_misplay_only_where_the_moves_run_out(log, rules):
    found = blamed(log | {"rules": BLOCKED, "result": {"misplayed": ["Ann"]}})
    assert [rule for rule, _, _ in found] == rules


def test_a_result_may_make_the_player_of_a_blocked_misplay_bourre():
    result = {"misplayed": ["Ann"], "bourred": ["Ann"]}
    log = record(PAT + "Ann AS; Bo QS", rules=BLOCKED, result=result)
    assert blamed(log) == [("play.misplay", None, "Ann")]


def test_a_misplay_that_only_the_result_names_cites_the_result():
    text = json.dumps(record(rules=BLOCKED, result={"misplayed": ["Ann"]}), indent=1)
    (finding,) = next(br.validate(io.StringIO(text))).findings
    assert finding.message.startswith("Ann is said to have misplayed.")
    assert '"result"' in text.splitlines()[finding.line - 1]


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
        (
            hand("Ann AS; Bo 2S; Ann misplay KS;" + three_player_hand.PLAYS.split(";", 2)[2]),
            ("Ann",),
        ),
        (hand("", tricks=TRICKS, misplayed=["Ann"]), ("Ann",)),
        (hand(three_player_hand.PLAYS.replace("Ann AS", "Ann misplay AS")), ()),  # a legal card
    ],
)
@pytest.mark.parametrize("net", [NET, BO_PAID | {"Ann": -4}])
def test_a_blocked_misplay_is_told_once_and_ruled_on_as_any_wrong_card(log, offenders, net):
    judged = report_of(log | {"rules": BLOCKED, "result": log["result"] | {"net": net}})
    assert [(it.rule, it.player) for it in judged.findings] == [("play.misplay", "Ann")]
    assert judged.ruling.offenders == offenders
    assert judged.ruling.winner == ("Bo" if offenders else "Ann")


def test_where_misplays_are_blocked_the_missing_moves_hide_none():
    cut = hand(three_player_hand.PLAYS.rsplit(";", 6)[0], winner="Bo")
    assert rules_broken(cut) == "incomplete"
    assert rules_broken(cut | {"rules": BLOCKED}) == ["winner"]
    assert rules_broken(hand("Ann AS", misplayed=["Bo"]) | {"rules": BLOCKED}) == ["play.misplay"]
