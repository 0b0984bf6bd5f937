"""The parts of a result against one another: one bug is told once, and separate bugs all."""

import pytest

import bourre_rules as br
from tests.logs import two_player_hand
from tests.logs.three_player_hand import BO_PAID, NET, TRICKS, audit_of, hand, rules_broken
from tests.rigging import record, verdict


@pytest.mark.parametrize(
    ("wrong", "rule"),
    [
        ({"tricks": {"Ann": 2}}, "settle.tricks"),
        ({"winner": None}, "settle.winner"),
        ({"bourred": ["Ann"]}, "settle.bourre"),
        ({"pot": 3, "carry_out": 1}, "settle.pot"),
        ({"net": {"Bo": 2}}, "settle.net"),
        ({"carry_out": 1}, "settle.carry"),
    ],
)
def test_a_wrong_part_of_a_result_is_a_finding(wrong, rule):
    assert verdict(record(two_player_hand.PLAYS, result=two_player_hand.RESULT | wrong)) == [
        (rule, None)
    ]


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand(bourred=[]), ["bourre"]),
        (hand(pot=4), ["pot"]),
        (hand(carry_out=4), ["carry"]),
        (hand("", tricks={"Ann": 2, "Bo": 2, "Cy": 1}, winner="Ann"), ["winner"]),
        (hand("", tricks={"Ann": 3, "Bo": 2}, trick_winners=["Cy"]), ["tricks"]),
    ],
)
def test_one_wrong_part_is_enough_with_the_others_right_or_left_out(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"trick_winners": ["Ann"] * 3 + ["Bo"] * 2, "tricks": TRICKS, "net": NET}, "valid"),
        ({"won": {"Ann": 3, "Bo": 0}, "penalties": {"Cy": 3, "Bo": 0}}, "valid"),
        ({"won": {"Ann": 2}}, ["net"]),
        ({"penalties": {"Cy": 4}}, ["net"]),
        ({"trick_winners": ["Ann"] * 3 + ["Bo"] * 3}, ["tricks"]),
        # One bug is told once.
        (
            {"trick_winners": ["Ann"] * 2 + ["Bo"] * 3, "tricks": {"Bo": 3}, "winner": "Bo"},
            ["tricks"],
        ),
        ({"tricks": {"Ann": 2, "Bo": 3}, "winner": "Bo", "net": BO_PAID}, ["tricks"]),
        ({"tricks": {"Ann": 2, "Bo": 3}, "winner": "Ann", "net": NET}, ["tricks"]),
        ({"winner": "Bo", "net": BO_PAID}, ["winner"]),
        ({"bourred": [], "net": NET | {"Cy": -1}, "carry_out": 0}, ["bourre"]),
        ({"pot": 1, "net": {"Ann": 0, "Cy": -2}, "carry_out": 1}, ["pot"]),
        ({"net": {"Cy": -6}, "carry_out": 5}, ["net"]),
        ({"penalties": {"Cy": 5}, "carry_out": 5}, ["net"]),
        # Separate bugs are all told.
        ({"tricks": {"Ann": 4, "Bo": 1}, "bourred": ["Bo", "Cy"]}, ["tricks", "bourre"]),
        ({"winner": "Bo", "pot": 9}, ["winner", "pot"]),
        ({"pot": 9, "net": {"Ann": 50}, "carry_out": 77}, ["pot", "net", "carry"]),
    ],
)
def test_a_part_is_a_finding_if_wrong_by_the_rules_and_by_the_earlier_parts(result, expected):
    assert rules_broken(hand(**result)) == expected


@pytest.mark.parametrize(
    ("moves", "result", "expected"),
    [
        ("", {"winner": "Ann", "bourred": ["Cy"], "net": NET}, "incomplete"),
        ("", {"winner": "Ann", "bourred": ["Ann"]}, ["bourre"]),
        ("", {"winner": "Ann", "net": {"Bo": 2}}, ["net"]),
        ("", {"net": {"Ann": 2, "Bo": 2}}, ["net"]),
        ("", {"pot": 4}, ["pot"]),
        ("", {"trick_winners": ["Ann"] * 3 + ["Bo"] * 2, "winner": "Bo"}, ["winner"]),
        ("", {"trick_winners": ["Cy"], "tricks": TRICKS}, ["tricks"]),
        ("Ann AS; Bo 2S", {"tricks": TRICKS, "winner": "Ann", "net": NET}, "incomplete"),
        ("Ann AS; Bo 2S", {"tricks": TRICKS, "winner": "Bo", "bourred": ["Cy"]}, ["bourre"]),
        ("Ann AS; Bo 2S", {"tricks": {"Ann": 4, "Bo": 2}}, ["tricks"]),
        ("Ann AS; Bo 2S; Cy 3S", {"tricks": {"Ann": 0}}, ["tricks"]),
        ("Ann fold", {"winner": "Ann"}, ["winner"]),
        ("Ann fold", {"bourred": ["Ann"]}, ["bourre"]),
        ("Ann AS; Bo AS", {"tricks": TRICKS, "winner": "Bo"}, ["play.held", "winner"]),
    ],
)
def test_a_result_is_checked_against_itself(moves, result, expected):
    assert rules_broken(hand(moves, **result)) == expected


@pytest.mark.parametrize(
    ("log", "player"),
    [
        (hand(net={"Ann": 2, "Bo": 5, "Cy": -4}), "Bo"),
        (hand("Ann fold", tricks={"Ann": 1}), "Ann"),
        (hand("", net={"Ann": -1, "Bo": 50}), "Bo"),
        (hand(tricks={"Bo": 1}), "Bo"),
        (hand(trick_winners=["Cy"]), "Cy"),
        (hand("Ann AS; Bo 2S; Cy 3S", tricks={"Bo": 5}), "Ann"),
    ],
)
def test_a_wrong_count_or_amount_names_its_player(log, player):
    (finding,) = next(br.validate(log)).findings
    assert (finding.player, player in finding.message) == (player, True)


@pytest.mark.parametrize(
    "log",
    [
        hand(tricks={"Ann": 4, "Bo": 1}, winner="Bo", bourred=["Ann"], pot=9),
        hand("", tricks={"Ann": 5}, misplayed=["Bo"]),
    ],
)
def test_a_fault_is_counted_under_the_rule_of_its_finding(log):
    faults = audit_of(log).result.faults
    assert faults
    assert [fault.rule for fault in faults] == [fault.worded().rule for fault in faults]


@pytest.mark.parametrize(
    ("log", "found"),
    [
        (record(result={"tricks": {"Ann": 3, "Bo": 3}}), ("settle.tricks", None)),
        (record(result={"tricks": {"Ann": 3}}), ("settle.tricks", None)),
        (record(result={"tricks": {"Ann": 5}, "misplayed": ["Bo"]}), ("settle.bourre", None)),
    ],
)
def test_one_fault_in_a_result_without_moves_gives_one_finding(log, found):
    assert verdict(log) == [found]
