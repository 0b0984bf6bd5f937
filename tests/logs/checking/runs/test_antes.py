"""`table.ante`: who is excused from the ante."""

import pytest

import bourre_rules as br
from tests.logs.checking.runs.hands import FIRST, STACKS, WITH_DEE, hand, last_judged, last_of
from tests.rigging import judged


@pytest.mark.parametrize(
    ("before", "second", "findings"),
    [
        (FIRST, hand(2, "Ann", excused=[]), [("table.ante", "Bo")]),
        (FIRST, hand(2, "Cy", {"Bo": 5, "Cy": 0}, players=["Bo", "Cy"]), []),
        (FIRST, hand(2, "Ann", players=WITH_DEE, excused=[]), [("table.ante", "Bo")]),
        (
            FIRST,
            hand(2, "Ann", players=["Ann", "Bo", "Dee"], excused=[]),
            [("table.ante", "Bo")],
        ),
    ],
)
def test_an_excuse_stands_whoever_comes_or_goes(before, second, findings):
    assert [(one.rule, one.player) for one in last_of(before, second).findings] == findings


def test_an_excuse_follows_the_earlier_hands_rules():
    first = hand(1, "Cy", rules={"excuse_bourred": False})
    assert judged([first, hand(2, "Ann", excused=[])]) == ["valid", "valid"]


def test_a_bourre_whose_payment_is_unknown_may_be_excused_or_not():
    first = hand(7, "Cy", chips=STACKS)
    for excused in ([], ["Bo"]):
        assert last_judged(first, hand(8, "Ann", excused=excused, bought={"Bo": 1})) == "valid"
    assert last_judged(hand(7, "Cy"), hand(8, "Ann", excused=[])) == ["table.ante"]


def anted(*payers):
    seats = [{"player": player, "action": "seat"} for player in ("Ann", "Bo")]
    (report,) = br.validate(seats + [{"player": p, "action": "ante", "amount": 1} for p in payers])
    return report


def test_a_player_who_pays_the_ante_twice_is_a_finding():
    findings = anted("Ann", "Bo", "Ann").findings
    assert [(finding.rule, finding.player) for finding in findings] == [("table.ante", "Ann")]


def test_a_stake_that_one_player_gives_twice_is_a_warning():
    assert anted("Ann", "Ann").warnings == ("Ann antes twice in this hand, and is counted once.",)


@pytest.mark.parametrize(
    ("logs", "player", "message"),
    [
        (
            [FIRST, hand(2, "Ann", excused=[])],
            "Bo",
            "Bo is made to ante, but the last hand excuses Bo.",
        ),
        (
            [FIRST, hand(2, "Ann", excused=["Bo", "Cy"])],
            "Cy",
            "Cy is excused the ante, but nothing in the last hand earns that.",
        ),
    ],
)
def test_a_wrong_excuse_is_told_in_words(logs, player, message):
    assert [(it.player, it.message) for it in last_of(*logs).findings] == [(player, message)]
