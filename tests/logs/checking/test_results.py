"""The parts of a result. Ann takes three tricks, Bo two and Cy none, for a pot of 3."""

import pytest

import bourre_rules as br
from bourre_rules._logs.checking.hand import states_unchecked_chips
from bourre_rules._logs.rule_ids import RULE_IDS
from bourre_rules._spec.clauses import CLAUSES
from tests.rigging import judged, record

PLAYS = (
    "Ann AS; Bo 2S; Cy 3S; Ann KS; Bo 4S; Cy 5S; Ann QS; Bo 6S; Cy 7S;"
    "Ann 2D; Bo AD; Cy 3D; Bo KD; Cy 4D; Ann 5D"
)
TRICKS = {"Ann": 3, "Bo": 2, "Cy": 0}
NET = {"Ann": 2, "Bo": -1, "Cy": -4}
BO_PAID = {"Ann": -1, "Bo": 2, "Cy": -4}
LATE = {"table": "t", "hand_number": 7}


def hand(moves=PLAYS, **result):
    return record(moves, players=3, result=result)


def rules_broken(log, **options):
    *_, report = br.validate(log, **options)
    return [finding.rule.removeprefix("settle.") for finding in report.findings] or report.verdict


def checked(log):
    return next(br.validate(log))._hand.checked()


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


def test_a_finding_says_what_a_short_stack_would_explain():
    short, wrong = (next(br.validate(hand(net={"Cy": net}))).findings[0] for net in (-2, -5))
    assert "short stack" in short.evidence[-1]
    assert "short stack" not in " ".join(wrong.evidence)


def test_an_unknown_carry_is_given_as_a_range():
    (report,) = br.validate(hand(pot=100) | LATE | {"carry_in": 4})
    assert report.findings[0].message.endswith("by the rules it is from 4 to 7.")


def test_a_huge_pot_is_solved_for():
    pot = 10**900 + 7
    assert rules_broken(hand(carry_out=pot, net={"Ann": pot - 1}) | LATE) == "valid"
    assert rules_broken(hand(carry_out=pot, net={"Ann": pot - 2}) | LATE) == ["carry"]


def test_a_solved_start_prices_another_outcome():
    solved = checked(hand(net={"Ann": 9, "Bo": -1, "Cy": -11}) | LATE)
    assert solved.result.settled_with([0]).payout.net == [-11, 9, -11]
    assert not states_unchecked_chips(solved.record, solved.unchecked)
    unsolved = checked(hand(net={"Bo": -1}) | LATE)
    assert unsolved.result.settled_with([0]) == (([1], [0, 2]), None)
    assert states_unchecked_chips(unsolved.record, unsolved.unchecked)
    assert unsolved.result.net_as_logged() == {"Ann": None, "Bo": -1, "Cy": None}


def test_nets_as_logged_follow_from_the_logs_own_result():
    assert checked(hand(winner="Bo")).result.net_as_logged() == BO_PAID
    assert checked(hand(won={"Ann": 400})).result.net_as_logged() == NET | {"Ann": 399}


def test_ignored_findings_are_kept_apart():
    (report,) = br.validate(hand(winner="Bo", pot=9), ignore=["settle.pot"])
    assert [finding.rule for finding in (*report.findings, *report.ignored)] == [
        "settle.winner",
        "settle.pot",
    ]
    assert judged(hand(pot=9), ignore=["settle.pot"]) == ["valid"]


@pytest.mark.parametrize(
    "options", [{"ignore": ["settle.pots"]}, {"ignore": ["log.field"]}, {"hand_ids": "random"}]
)
def test_a_bad_option_raises_at_once(options):
    with pytest.raises(ValueError, match=r"settle.pot|log.field|opaque"):
        br.validate([], **options)


def test_every_rule_of_the_game_can_be_ignored():
    assert set(RULE_IDS) == {rule for rule in CLAUSES if not rule.startswith("log.")}


ROWS = "player,action,amount\nAnn,seat,\nBo,seat,\nCy,seat,\nAnn,tricks,2\nBo,tricks,2\n"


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
