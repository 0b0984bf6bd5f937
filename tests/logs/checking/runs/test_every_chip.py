"""Wrong antes, rakes, voids and lost chips: told once, and priced exactly or not at all."""

import pytest

import bourre_rules as br
from bourre_rules._logs.reporting.report import audit_of
from tests.logs.checking.runs.hands import FIRST, LEFT, STACKS, hand, last_judged, last_of

ALL, NOT_BO = {"Ann": 1, "Bo": 1, "Cy": 1}, {"Ann": 1, "Cy": 1}
CLOSE = {"Ann": 3, "Cy": 2}
START = {"carry_in": 0, "excused": []}


def void(number, dealer, result=None, **fields):
    return hand(number, dealer, **fields) | {"void": True, "result": result}


def cited(report):
    return [(finding.rule, finding.player) for finding in report.findings]


@pytest.mark.parametrize(
    ("paid", "anns_net"),
    [
        ({"won": {"Ann": 6}}, 5),
        ({"won": {"Ann": 5}}, 4),
        ({"net": {"Ann": 4, "Bo": -1, "Cy": -1}, "carry_out": 0}, 4),
        ({"pot": 6}, 5),
        ({}, None),
    ],
)
def test_an_excused_player_who_is_charged_is_owed_that_chip(paid, anns_net):
    report = last_of(FIRST, hand(2, "Ann", CLOSE, {"antes": ALL} | paid))
    assert cited(report) == [("table.ante", "Bo")]
    assert report.ruling.net == {"Ann": 4, "Bo": 0, "Cy": -1}
    assert report.ruling.logged_net["Bo"] == -1
    assert report.ruling.logged_net.get("Ann") == anns_net


def test_each_wrong_ante_is_told_and_so_is_a_second_bug():
    result = {"antes": {"Ann": 1, "Bo": 1, "Cy": 2}, "won": {"Ann": 50}}
    report = last_of(FIRST, hand(2, "Ann", CLOSE, result))
    assert cited(report) == [("table.ante", "Bo"), ("table.ante", "Cy"), ("settle.net", "Ann")]


def test_a_prize_after_a_wrong_ante_does_not_show_an_unknown_pot():
    report = last_of(hand(7, "Ann", CLOSE, {"antes": ALL, "won": {"Ann": 6}}, excused=["Bo"]))
    assert cited(report) == [("table.ante", "Bo")]
    assert report.ruling.net is None


def test_the_excuses_outlast_an_invalid_hand():
    charged = hand(2, "Ann", {"Ann": 5, "Cy": 0}, {"antes": ALL})
    assert cited(last_of(FIRST, charged, hand(3, "Bo", result={"antes": ALL}))) == [
        ("table.ante", "Cy")
    ]


@pytest.mark.parametrize("antes", [ALL, NOT_BO])
def test_an_excuse_in_dispute_may_go_either_way(antes):
    let_off = hand(1, "Cy", result={"bourred": []})
    assert last_judged(let_off, hand(2, "Ann", CLOSE, {"antes": antes})) == "valid"


def test_a_ruling_that_changes_the_winner_keeps_the_rake():
    report = last_of(hand(1, "Cy", CLOSE, {"winner": "Cy", "rake": 1, "won": {"Cy": 2}}))
    assert cited(report) == [("settle.winner", "Cy")]
    assert report.ruling.net == {"Ann": 1, "Bo": -1, "Cy": -1}
    assert report.ruling.logged_net == {"Ann": -1, "Bo": -1, "Cy": 1}


def test_a_rake_above_the_pot_is_not_priced_and_costs_no_other_hand():
    first, second = br.validate([hand(1, "Cy", result={"rake": 4}), hand(2, "Ann", carry_in=3)])
    assert (cited(first), first.ruling.net) == ([("settle.pot", None)], None)
    assert second.verdict == "valid"


@pytest.mark.parametrize(("dealer", "found"), [("Bo", "valid"), ("Cy", "valid"), ("Ann", None)])
def test_voids_in_a_row_leave_everything_as_it_was(dealer, found):
    after = hand(4, dealer, CLOSE, {"antes": NOT_BO}, carry_in=3, chips=LEFT)
    assert last_judged(FIRST, void(2, "Ann"), void(3, "Bo"), after) == (found or ["deal.rotation"])


def test_the_antes_of_a_void_hand_show_who_is_excused():
    after = hand(8, "Ann", CLOSE, {"antes": ALL})
    assert cited(last_of(void(7, None, {"antes": NOT_BO}), after)) == [("table.ante", "Bo")]


@pytest.mark.parametrize("antes", [{"antes": NOT_BO}, {}])
def test_a_short_refund_is_owed_and_the_run_goes_on(antes):
    short = void(2, "Ann", {"won": {"Ann": 1}} | antes)
    _, report, after = br.validate([FIRST, short, hand(3, "Ann", CLOSE, carry_in=0)])
    assert cited(report) == [("settle.net", "Cy")]
    assert (report.ruling.bourred, set(report.ruling.net.values())) == ((), {0})
    assert report.ruling.logged_net == {"Ann": 0, "Bo": 0, "Cy": -1}
    assert cited(after) == [("table.carry", None)]


@pytest.mark.parametrize(
    ("result", "rule"),
    [({"winner": "Ann"}, "winner"), ({"bourred": ["Bo"]}, "bourre"), ({"rake": 1}, "pot")],
)
def test_a_void_hand_is_not_settled(result, rule):
    assert last_judged(void(1, "Cy", result)) == [f"settle.{rule}"]


WRONG_WINNER = hand(1, "Cy", {"Ann": 3, "Bo": 0, "Cy": 2}, {"winner": "Cy"}, chips=STACKS, **START)


@pytest.mark.parametrize(
    ("before", "start", "missing"),
    [
        (FIRST | START, {"carry_in": 3, "chips": LEFT}, 0),
        (FIRST | START, {"carry_in": 0}, 3),
        (FIRST | START, {"carry_in": 1, "chips": LEFT | {"Ann": 17, "Cy": 8}}, -2),
        (FIRST, {"carry_in": 0}, None),
        (hand(1, "Cy", result={"won": {"Ann": 3}}), {"carry_in": 0}, 3),
        (WRONG_WINNER, {"carry_in": 0}, 3),
        (WRONG_WINNER, {"chips": {"Bo": 2}}, 4),
        (hand(1, "Cy", result={"won": {"Ann": 9}}, **START), {"carry_in": 77}, None),
    ],
)
def test_missing_chips_are_exact_or_unknown(before, start, missing):
    assert audit_of(last_of(before, hand(2, "Ann", **start))).missing_chips == missing


def test_replay_leaves_out_the_rake_and_the_void():
    record = hand(1, "Cy", turn_up="9H")
    marked = record | {"void": True, "result": {"rake": 1, "antes": ALL}}
    assert br.to_log(br.replay(marked)) == br.to_log(br.replay(record))
