"""`settle.net`: each player's prize, penalty and net."""

import pytest

import bourre_rules as br
from tests.logs.three_player_hand import LATE, NET, hand, report_of, rules_broken
from tests.rigging import judged

TO_WINNER = {"rules": {"penalty_to": "winner"}}
ROWS = "player,action,amount\nAnn,seat,\nBo,seat,\nCy,seat,\nAnn,tricks,2\nBo,tricks,2\n"


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand(penalties={"Bo": 3}), ["net"]),
        (hand(penalties={"Bo": 1}), ["net"]),
        (hand(penalties={"Cy": 0}), ["net"]),
        (hand(won={"Ann": 1}), ["net"]),
    ],
)
def test_a_wrong_prize_or_penalty_is_a_finding(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand(won={"Ann": 1}, net={"Ann": 1}, carry_out=4), ["net"]),
        (hand(won={"Ann": 1}, net={"Ann": 1}, carry_out=5), ["net", "carry"]),
    ],
)
def test_a_stated_net_outweighs_what_the_player_is_said_to_have_won(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand(penalties={"Cy": 1}) | {"chips": {"Ann": 9, "Bo": 9, "Cy": 2}}, "valid"),
        (hand(penalties={"Cy": 5}) | {"chips": {"Ann": 9, "Bo": 9, "Cy": 2}}, ["net"]),
        (hand(penalties={"Cy": 1}) | {"chips": {"Ann": 9, "Bo": 9, "Cy": 1}}, ["net"]),
    ],
)
def test_a_short_player_pays_the_whole_stack_and_no_more(log, expected):
    assert rules_broken(log) == expected


def test_a_finding_says_what_a_short_stack_would_explain():
    short, wrong = (next(br.validate(hand(net={"Cy": net}))).findings[0] for net in (-2, -5))
    assert "short stack" in short.evidence[-1]
    assert "short stack" not in " ".join(wrong.evidence)


def test_a_wrong_amount_is_set_against_the_right_winner():
    _, finding = next(br.validate(hand(winner="Bo", net={"Ann": 7}))).findings
    assert finding.message == "The log gives Ann's net as 7; by the rules it is 2."


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Cy,tricks,1\nAnn,win,1\nBo,win,1", "valid"),
        ("Cy,tricks,1\nAnn,win,1\nBo,win,2", [("settle.net", None)]),
        ("Cy,tricks,1\nAnn,win,1\nCy,win,1", [("settle.net", None)]),
        ("Cy,tricks,1\nAnn,win,3\nBo,win,0", [("settle.winner", None)]),
        ("Cy,tricks,1\nAnn,win,\nBo,win,", [("log.field", None)]),
        ("Cy,tricks,1\nCy,trick,\nAnn,trick,", "valid"),
        ("Cy,tricks,1\nCy,trick,\nCy,trick,", [("settle.tricks", None)]),
    ],
)
def test_rows_of_a_split_pot(rows, expected):
    assert judged(ROWS + rows, overrides={"tie": "split"}) == [expected]


def test_the_amount_of_a_bourre_row_is_the_penalty():
    rows = "player,action,amount\nAnn,seat,\nBo,seat,\nAnn,tricks,5\nBo,tricks,0\nBo,bourre,"
    assert [*judged(rows + "2"), *judged(rows + "3")] == ["valid", [("settle.net", None)]]


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"net": {"Ann": 19, "Bo": -1, "Cy": -11}, "carry_out": 0}, "valid"),
        ({"net": {"Ann": 9, "Bo": -1, "Cy": -11}}, ["net"]),
        ({"pot": 10, "won": {"Ann": 20}}, "valid"),
        ({"pot": 10, "won": {"Ann": 10}}, ["net"]),
        ({"carry_out": 3}, ["carry"]),
        ({"won": {"Ann": 2 * 10**900}}, "valid"),
        ({"won": {"Ann": 2 * 10**900 + 1}}, ["net"]),
    ],
)
def test_the_winner_collects_the_penalties(result, expected):
    assert rules_broken(hand(**result) | LATE | TO_WINNER) == expected


def test_a_short_winners_ante_must_suit_both_the_pot_and_the_net():
    """Ann put in 2 of the 8, so nets 6 and Cy's penalty of 8."""
    start = {"rules": {"penalty_to": "winner", "ante": 3}, "carry_in": 0, "excused": []}
    start["chips"] = {"Bo": 50, "Cy": 50}
    verdicts = [rules_broken(hand(pot=8, net={"Ann": net}) | start) for net in (13, 14, 15)]
    assert verdicts == [["net"], "valid", ["net"]]


def test_collected_penalties_are_explained_ruled_on_and_not_carried():
    judged = report_of(hand(net=NET) | TO_WINNER)
    assert judged.findings[0].evidence[1:4] == (
        "It pays 3 to Ann.",
        "The penalty, owed by Cy, is 3.",
        "Penalties go to the winner, so Ann takes 6 in all.",
    )
    assert (judged.ruling.net, judged.ruling.carry_out) == (NET | {"Ann": 5}, 0)
    second = {"table": "t", "hand_number": 8, "players": list(NET), "carry_in": 3}
    assert rules_broken([hand() | LATE | TO_WINNER, second]) == ["table.carry"]
