"""`settle.tricks`: the counts of tricks and the list of their winners."""

import io

import pytest

import bourre_rules as br
from tests.logs.three_player_hand import ALL_FIVE, ALL_STAY, TRICKS, WALKOVER, hand, rules_broken

NO_TRICKS = {"Ann": 0, "Bo": 0, "Cy": 0}
DEALER_STAYS = {"rules": {"stay_ante": 1, "must_stay": "dealer"}}
THREE_TRICKS = "Ann,trick;Ann,trick;Ann,trick"


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand(WALKOVER, **ALL_FIVE, tricks={"Ann": 5}, winner="Ann"), "valid"),
        (hand(WALKOVER, trick_winners=["Bo"]), ["tricks"]),
        (hand(WALKOVER, trick_winners=["Bo"], tricks={"Ann": 5, "Bo": 1}), ["tricks"]),
        (hand(WALKOVER, tricks={"Bo": 5}, winner="Bo"), ["tricks"]),
        (hand("", **ALL_FIVE, tricks={"Ann": 5}), "valid"),
        (hand("", **ALL_FIVE, tricks={"Ann": 0}), "valid"),
        (hand("", trick_winners=["Bo"], tricks={"Ann": 5}), ["tricks"]),
        (hand("", trick_winners=["Bo"] * 3, tricks={"Ann": 3, "Bo": 2}), ["tricks"]),
        (hand("", tricks={"Ann": 3}), ["tricks"]),
        (hand("", tricks={"Ann": 5}, misplayed=["Bo"], bourred=["Bo"]), ["bourre"]),
        (hand("Ann draw 0", tricks={"Ann": 0, "Bo": 0, "Cy": 0}), "incomplete"),
    ],
)
def test_a_walkover_counts_as_five_tricks_or_as_none(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand("", tricks={"Ann": 3, "Bo": 1}, winner="Ann", bourred=[]), ["tricks"]),
        (hand("", tricks={"Ann": 3, "Bo": 1}, winner="Bo"), ["tricks", "winner"]),
        (hand(tricks={"Cy": 1}, winner="Ann", bourred=[]), ["tricks"]),
        (hand(trick_winners=["Ann"] * 3 + ["Bo"] * 2, winner="Bo"), ["winner"]),
        (hand(trick_winners=["Bo"], tricks={"Cy": 4}), ["tricks", "tricks"]),
    ],
)
def test_counts_that_do_not_add_up_are_one_fault_and_the_rest_is_held_to_them(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand("Ann fold", tricks={"Ann": 1}), ["tricks"]),
        (hand("Ann draw 0; Bo draw 0; Cy fold", tricks={"Ann": 2, "Bo": 2}), ["tricks"]),
        (hand("Ann draw 0; Bo draw 0", tricks={"Ann": 2, "Bo": 2}), "incomplete"),
        (hand("Ann draw 0", tricks={"Ann": 4, "Bo": 2}), ["tricks"]),
        (hand("Ann AS; Bo 2S; Cy 3S", tricks={"Bo": 4}), "incomplete"),
        (hand("Ann AS; Bo 2S; Cy 3S", tricks={"Bo": 5}), ["tricks"]),
        (hand("Ann draw 0", trick_winners=["Bo"], tricks={"Ann": 5}), ["tricks"]),
        (hand("Ann AS; Bo 2S; Cy 3S", trick_winners=["Bo"], tricks={"Cy": 5}), ["tricks"] * 2),
        (hand("Ann AS; Bo 2S; Cy 3S", trick_winners=["Bo"], tricks={"Ann": 5}), ["tricks"]),
        (hand("Ann AS; Bo 2S; Cy 3S", tricks={"Ann": 3, "Bo": 2}, bourred=[]), ["bourre"]),
    ],
)
def test_counts_beside_moves_that_stop_early(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        # Everyone's counts add up to five, or to none after a walkover.
        (hand("Ann draw 0", tricks={"Ann": 2, "Bo": 1, "Cy": 1}), ["tricks"]),
        (hand("Ann draw 0", tricks=NO_TRICKS | {"Ann": 3}), ["tricks"]),
        (hand("Ann draw 0; Bo draw 0", tricks=NO_TRICKS), ["tricks"]),
        (hand("Ann AS", tricks=NO_TRICKS), ["tricks"]),
        (hand("Ann draw 0", tricks=NO_TRICKS) | DEALER_STAYS, ["tricks"]),
        (hand("Ann draw 0", tricks={"Bo": 0}, trick_winners=["Bo"]), ["tricks"]),
        # Those without a count share what the counts leave.
        (hand("Ann draw 0", tricks={"Ann": 3}, trick_winners=["Bo", "Cy"]), "incomplete"),
        (hand("Ann draw 0", tricks={"Ann": 3}, trick_winners=["Bo", "Bo", "Cy"]), ["tricks"]),
        (hand("Ann draw 0", tricks={"Ann": 5}, trick_winners=["Cy"]), ["tricks"]),
        (hand(ALL_STAY, tricks={"Ann": 0}, bourred=[]), ["bourre"]),
        # Counts that cannot be are one fault, and do not limit the winner.
        (hand(ALL_STAY, tricks={"Ann": 2, "Bo": 1, "Cy": 0}, winner="Cy"), ["tricks"]),
        (hand(ALL_STAY, tricks={"Ann": 4, "Bo": 2}, winner="Cy"), ["tricks"]),
        # Five tricks that are all counted do limit it, whatever the list of winners says.
        (hand(ALL_STAY, tricks=TRICKS, trick_winners=["Cy"], winner="Cy"), ["tricks", "winner"]),
    ],
)
def test_how_the_tricks_can_fall(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("rows", "row", "message"),
    [
        ("Ann,net,2;Ann,tricks,3", 2, "The log gives Ann 3 tricks, but Ann took 0."),
        ("Ann,net,2;Ann,tricks,3;Bo,tricks,1", 2, "The tricks add up to 4, but a hand has five."),
        ("Ann,fold;Bo,tricks,4;Ann,tricks,1", 3, "The log gives Ann a trick, but Ann folded."),
        (
            f"{THREE_TRICKS};Bo,tricks,3;Ann,tricks,2",
            5,
            "The counts of tricks leave Ann 2, but trick by trick Ann has 3.",
        ),
        (
            f"{THREE_TRICKS};{THREE_TRICKS};Bo,trick",
            6,
            "The log gives out 7 tricks, but there were 5.",
        ),
        (
            "Ann,draw,0;Bo,fold;Cy,fold;Ann,trick;Bo,trick;Ann,trick",
            5,
            "The log gives trick 2 to Bo, but Ann took it.",
        ),
    ],
)
def test_wrong_tricks_are_told_at_their_own_row(rows, row, message):
    head = ["player,action,amount,cards", "Ann,seat", "Bo,seat", "Cy,seat", "Cy,deal,,9H"]
    lines = [line + "," * (3 - line.count(",")) for line in [*head, *rows.split(";")]]
    (finding,) = next(br.validate(io.BytesIO("\n".join(lines).encode()))).findings
    assert (finding.line - len(head), finding.message) == (row, message)


@pytest.mark.parametrize(
    ("log", "message", "evidence"),
    [
        (
            hand(tricks={"Bo": 1}),
            "The log gives Bo 1 trick, but Bo took 2.",
            ("Tricks taken: Ann 3, Bo 2, Cy 0.",),
        ),
        (
            hand("", tricks={"Ann": 3}),
            "The log gives Ann 3 tricks, but Ann took 0.",
            ("No trick was played.",),
        ),
        (
            hand("Ann draw 0", tricks={"Ann": 5}, trick_winners=["Bo", "Cy"]),
            "The counts of tricks leave Bo 0, but trick by trick Bo has 1.",
            (),
        ),
    ],
)
def test_a_wrong_count_is_told_with_how_the_tricks_fell(log, message, evidence):
    (finding,) = next(br.validate(log)).findings
    assert (finding.message, finding.evidence) == (message, evidence)
