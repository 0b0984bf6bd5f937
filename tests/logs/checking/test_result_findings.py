"""What a finding on a result says, and at which row."""

import io

import pytest

import bourre_rules as br
from tests.logs.checking.test_results import hand

THREE_TRICKS = "Ann,trick;Ann,trick;Ann,trick"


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


def test_a_wrong_amount_is_set_against_the_right_winner():
    _, finding = next(br.validate(hand(winner="Bo", net={"Ann": 7}))).findings
    assert finding.message == "The log gives Ann's net as 7; by the rules it is 2."
