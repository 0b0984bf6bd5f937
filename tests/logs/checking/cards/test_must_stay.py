"""`draw.must-stay` and `draw.dealer-ace`: a dealer who may not fold."""

import io

import pytest

from tests.logs.three_player_hand import report_of
from tests.rigging import blamed, record

BOS_HAND = {"Bo": "7C 2D 3D 4D 9H"}


@pytest.mark.parametrize(
    ("log", "move", "bound_by"),
    [
        (record("Ann draw 0; Bo fold"), 2, ["dealer"]),
        (record("Ann fold; Bo fold", turn_up=None, trump="H"), 2, ["dealer", "last"]),
        (record("Ann AS; Bo 2S; Ann KS", 3), None, ["dealer"]),
        (record("Ann AS; Bo 2S", 3), None, []),
        (record("Ann fold", result={"winner": "Bo"}), None, []),
        (record(result={"tricks": {"Ann": 0}}, turn_up=None), None, ["dealer"]),
        (record(result={"tricks": {}}), None, ["dealer", "last"]),
        (record(result={"tricks": {}}, dealer=None), None, ["dealer", "last"]),
        (record(result={"tricks": {"Ann": 0}}, dealer=None), None, []),
        # Bo holds the card turned up, and so dealt.
        (record(result={"tricks": {"Ann": 0}}, dealer=None, dealt=BOS_HAND), None, ["dealer"]),
    ],
)
@pytest.mark.parametrize("must_stay", ["nobody", "dealer", "last"])
def test_a_dealers_fold_is_found_however_the_log_tells_it(log, move, bound_by, must_stay):
    found = blamed(log | {"rules": {"must_stay": must_stay}})
    assert found == [("draw.must-stay", move, log["dealer"])] * (must_stay in bound_by)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"turn_up": "AH"}, "Bo turned up AH and did not stay. A dealer who turns up an ace must"),
        ({"turn_up": None, "trump": "H"}, "Bo did not stay. The dealer must play the hand."),
    ],
)
def test_the_ace_is_blamed_first_but_only_if_it_was_turned_up(fields, message):
    rules = {"must_stay": "dealer", "dealer_plays_ace": True}
    (finding,) = report_of(record("Ann draw 0; Bo fold", rules=rules, **fields)).findings
    assert finding.message.startswith(message)


@pytest.mark.parametrize(
    ("facts", "rule"),
    [
        ("players: Ann, Bo, Cy\nCy passed", "log.field"),
        ("Cy dealt", "log.field"),
        ("Cy dealt\nCy passed", "draw.must-stay"),
    ],
)
def test_a_typed_hand_accuses_no_dealer_on_a_guess(facts, rule):
    typed = io.StringIO(f"trump: clubs\n{facts}\n1. Ann AH, Bo 7H")
    (finding,) = report_of(typed, overrides={"must_stay": "dealer"}).findings
    assert finding.rule == rule
