"""`settle.winner`: who won, or that nobody did."""

import pytest

import bourre_rules as br
from tests.logs.three_player_hand import NET, hand, report_of, rules_broken
from tests.rigging import record

TWO_TRICKS = {"Ann": 2, "Bo": 1, "Cy": 1, "Di": 1}


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand(winner="Cy", bourred=[]), ["winner"]),
        (hand(winner="Cy", net={"Ann": -1, "Cy": 2}), ["winner"]),
        (hand(winner="Cy", net={"Ann": -1, "Cy": -1}), ["winner"]),
        (hand(winner="Bo", net=NET), ["winner"]),
    ],
)
def test_a_wrong_winner_is_told_once_whether_or_not_also_called_bourre(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(("winner", "expected"), [("Bo", "incomplete"), ("Cy", ["winner"])])
def test_whoever_is_listed_for_a_trick_but_counted_for_none_stayed_alone(winner, expected):
    result = {"tricks": {"Bo": 0}, "trick_winners": ["Bo"], "winner": winner}
    assert rules_broken(record("Ann fold", 4, result=result)) == expected


def test_a_card_shown_out_of_turn_does_not_begin_the_second_trick():
    (report,) = br.validate(record("Ann AS; Ann misplay KS", 3, result={"winner": "Cy"}))
    assert report.verdict == "incomplete"


def test_a_winner_with_too_few_tricks_is_told_why():
    log = record(players=4, rules={"tricks_to_win": 3}, result={"winner": "Ann"})
    assert report_of(log).verdict == "incomplete"
    log["result"]["tricks"] = dict(zip(log["players"], TWO_TRICKS.values(), strict=True))
    (finding,) = report_of(log).findings
    assert finding.message.endswith("nobody won: Ann took 2 tricks, and it takes 3 to win.")
