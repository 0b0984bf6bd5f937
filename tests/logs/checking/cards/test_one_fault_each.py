"""For each rule id on the deal, the turns, the draw and the play, a log that breaks just it."""

import pytest

import bourre_rules as br
from tests.logs.two_player_hand import ANN, BO, PAT, PLAYS, RENEGE
from tests.rigging import deck_for, record, verdict


@pytest.mark.parametrize(
    ("log", "found"),
    [
        (record(dealt={"Ann": ANN, "Bo": "AS 5D 6D 7C 9H"}), ("deal.cards", None)),
        (record(dealt={"Ann": "AS KS"}), ("deal.cards", None)),
        (record(deck=deck_for(ANN, BO)[1:]), ("deal.cards", None)),
        (record(deck=deck_for(ANN, BO), dealt={"Ann": "AS KS 2D 3D 5C"}), ("deal.cards", None)),
        (record(deck=deck_for(ANN, BO), turn_up="7C"), ("deal.trump", None)),
        (record(dealt={"Ann": ANN}, turn_up="AS"), ("deal.trump", None)),
        (record(dealt={"Bo": BO}, rules={"trump_from": "extra"}), ("deal.trump", None)),
        (record(trump="spades"), ("deal.trump", None)),
        (record(PAT + PLAYS, turn_up="8H"), ("deal.trump", None)),
        (
            record(
                PAT
                + PLAYS.replace("9H", "8C").replace(
                    "; Bo 7C; Ann 4C; Bo 5D; Ann 2D; Bo 6D; Ann 3D",
                    "; Ann 4C; Bo 7C; Bo 5D; Ann 2D; Bo 6D; Ann 3D",
                ),
                turn_up=None,
                trump="H",
            ),
            ("deal.trump", None),
        ),
        (record("Ann draw 0; Ann AS"), ("turn.phase", 2)),
        (record(PAT + PLAYS + "; Bo 2C"), ("turn.phase", 13)),
        (record("Ann stay; Bo draw 1; Ann draw 1"), ("turn.phase", 1)),
        (record("Bo stay; Bo draw 1"), ("turn.order", 1)),
        (record("Ann stay; Ann draw 5"), ("draw.limit", 2)),
        (record("Ann draw 0; Bo draw 0; Cy draw 0; Ann AS; Cy 2S", 3), ("turn.order", 5)),
        (record("Ann AS; Ann AS", 3), ("turn.order", 2)),
        (record("Ann draw 6"), ("draw.held", 1)),
        (record("Ann draw 2C 2C"), ("draw.held", 1)),
        (record("Ann draw 9H"), ("draw.held", 1)),
        (record("Ann draw 2C", dealt={"Ann": ANN}), ("draw.held", 1)),
        (record("Ann draw 2C > 3C; Bo draw 3C"), ("draw.held", 2)),
        (record("Ann draw 2C > 3C 4C"), ("draw.cards", 1)),
        (record("Ann draw 2C > 2C"), ("draw.cards", 1)),
        (record("Ann draw 2C > 9H"), ("draw.cards", 1)),
        (record("Ann draw 4C > 3C", deck=deck_for(ANN, BO, stock="2C 3C")), ("draw.cards", 1)),
        (record("Ann fold; Bo draw 2C > AS", 3, dealt={"Ann": ANN}), ("draw.cards", 2)),
        (record("Ann draw 0; Bo fold", turn_up="AH", rules="pagat"), ("draw.dealer-ace", 2)),
        (record(PLAYS, 3, turn_up="AH", rules="pagat"), ("draw.dealer-ace", None)),
        (
            record(turn_up="AH", rules="pagat", result={"tricks": {"Ann": 0}}),
            ("draw.dealer-ace", None),
        ),
        (record(PAT + "Ann 9H"), ("play.held", 3)),
        (record("Ann draw 2C; Bo draw 0; Ann 2C"), ("play.held", 3)),
        (record(PAT + "Ann 2C", dealt={"Ann": ANN}), ("play.held", 3)),
        (
            record("Ann draw 1; Bo draw 0; Ann AC; Bo 2C; Ann KC", dealt={"Ann": ANN}),
            ("play.held", 5),
        ),
        (record(PAT + RENEGE), ("play.follow-suit", 4)),
        (record(PAT + "Ann 2H; Bo 2C"), ("play.follow-suit", 4)),
        (record(PAT + "Ann misplay AS", rules={"cinch": "none"}), ("play.misplay", 3)),
    ],
)
def test_one_fault_gives_one_finding(log, found):
    assert verdict(log) == [found]


def test_checking_goes_on_after_some_faults_and_stops_after_others():
    assert verdict(record("Ann draw 5; Bo draw 0; " + RENEGE)) == [
        ("draw.limit", 1),
        ("play.follow-suit", 4),
    ]
    (report,) = br.validate(record("Ann AS; Cy 2S; Bo 9C; Ann KS; Bo QS", 3))
    assert [finding.rule for finding in report.findings] == ["turn.order"]
    assert {"later-moves", "result"} <= set(report.unchecked)


LED_BY_BO = "Ann AS; Bo QS; Cy 2S; Bo 5D; Cy 6D; Ann 2D; "


def test_checking_goes_on_after_a_lead_by_the_wrong_player():
    later = "Cy 7C; Ann 3D; Bo 8C; Bo 9C; Cy 2C; Ann 4C"
    assert verdict(record(LED_BY_BO + later, 3)) == [("turn.order", 4), ("play.follow-suit", 8)]
    assert verdict(record("Ann AS; Bo QS; Cy 2S; Bo 5D; Ann 2D; Cy 6D", 3)) == [("turn.order", 4)]
