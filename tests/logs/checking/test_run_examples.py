"""Corners of a run: what a hand with open amounts, a fault or an odd number leaves for the next."""

import pytest

import bourre_rules as br
from bourre_rules._logs import limits
from bourre_rules._logs.checking.chips import search
from tests.logs.checking import test_result_examples, test_results
from tests.logs.checking.test_runs import FIRST, STACKS, hand

LEFT = {"Ann": 12, "Bo": 6, "Cy": 9}
OPEN = hand(7, "Cy", chips=STACKS, excused=[])
"""Its carry is unknown. With none, it leaves `LEFT`."""
CUT_SHORT = hand(1, "Cy") | {"result": {"winner": "Ann", "bourred": ["Bo"]}}
UNREADABLE = {"players": 5}
WITH_DEE = ["Dee", "Ann", "Bo", "Cy"]


def last_of(*logs, **options):
    *_, report = br.validate(list(logs), **options)
    return report


@pytest.mark.parametrize(
    ("before", "second", "findings"),
    [
        (OPEN, hand(8, "Ann", chips=LEFT, carry_in=3), []),
        (OPEN, hand(8, "Ann", chips={"Ann": 14, "Bo": 4, "Cy": 9}, carry_in=5), []),
        (OPEN, hand(8, "Ann", chips={"Cy": 8}), [("table.chips", "Cy")]),
        (OPEN, hand(8, "Ann", chips={"Ann": 14, "Bo": 6}), [("table.chips", "Bo")]),
        (OPEN, hand(8, "Ann", chips={"Ann": 14, "Bo": 6}, bought={"Bo": 2}), []),
        (OPEN, hand(8, "Ann", chips={"Ann": 14}, carry_in=3), [("table.chips", "Ann")]),
        (OPEN, hand(8, "Ann", carry_in=5, result={"net": {"Bo": -4}}), []),
        (OPEN, hand(8, "Ann", carry_in=5, result={"net": {"Bo": -5}}), [("settle.net", "Bo")]),
        (OPEN, hand(8, "Ann", carry_in=1), [("table.carry", None)]),
        (
            hand(7, "Cy", chips=STACKS, result={"net": {"Ann": 4}}),
            hand(8, "Ann", chips={"Ann": 15}),
            [("table.chips", "Ann")],
        ),
        (
            OPEN,
            hand(8, "Ann", players=WITH_DEE, chips={"Dee": 5, "Ann": 14, "Bo": 6}),
            [("table.chips", "Bo")],
        ),
        (
            OPEN | {"chips": {"Bo": 10, "Cy": 10}},
            hand(8, "Ann", chips={"Ann": 50, "Bo": 4}, carry_in=3),
            [("table.chips", "Bo")],
        ),
        (hand(7, "Cy"), hand(8, "Ann", chips={"Ann": 1, "Bo": 1, "Cy": 1}), []),
        (hand(1, "Cy"), hand(2, "Ann", chips={"Bo": 2}, result={"net": {"Bo": -2}}), []),
        (hand(7, "Cy", result={"pot": 5}), hand(8, "Ann", result={"net": {"Bo": -7}}), []),
        # A hand without its tricks still limits the carry, and one with a fault limits it less.
        (CUT_SHORT, hand(2, "Ann", carry_in=3), []),
        (CUT_SHORT, hand(2, "Ann", carry_in=4), [("table.carry", None)]),
        (CUT_SHORT | {"result": {"winner": "Ann", "pot": 4}}, hand(2, "Ann", carry_in=9), []),
        (hand(1, "Cy", result={"net": {"Bo": -6}}), hand(2, "Ann", carry_in=5), []),
        (hand(7, "Cy", result={"winner": "Bo", "pot": 5}), hand(8, "Ann", carry_in=5), []),
        (
            hand(7, "Cy", result={"winner": "Bo", "pot": 5}),
            hand(8, "Ann", carry_in=60),
            [("table.carry", None)],
        ),
        # Chips taken off the table: all of a stack, and more than all.
        (FIRST, hand(2, "Ann", bought={"Bo": -6}), []),
        (FIRST, hand(2, "Ann", bought={"Bo": -7}), [("table.chips", "Bo")]),
        (FIRST, hand(2, "Ann", bought={"Cy": -9}), [("table.chips", "Cy")]),
        (FIRST, hand(2, "Ann", bought={"Bo": 2}, chips=LEFT), [("table.chips", "Bo")]),
        (FIRST, hand(2, "Ann", excused=[]), [("table.ante", "Bo")]),
        # Newcomers and leavers.
        (FIRST, hand(2, "Cy", {"Bo": 5, "Cy": 0}, players=["Bo", "Cy"]), []),
        (FIRST, hand(2, "Ann", players=WITH_DEE, excused=[]), [("table.ante", "Bo")]),
        (
            FIRST,
            hand(2, "Ann", players=["Ann", "Bo", "Dee"], excused=[]),
            [("table.ante", "Bo")],
        ),
        # In another unit the amounts are unknown, but the excuses stand.
        (FIRST, hand(2, "Ann", chip_value=0.5, excused=[]), [("table.ante", "Bo")]),
        (OPEN, hand(8, "Ann", chip_value=0.5, carry_in=0), []),
        (CUT_SHORT, hand(2, "Ann", chip_value=0.5, carry_in=2), []),
    ],
)
def test_what_a_hand_leaves(before, second, findings):
    assert [(one.rule, one.player) for one in last_of(before, second).findings] == findings


def test_a_wrong_stack_is_told_with_what_it_should_be_and_what_that_assumes():
    (finding,) = last_of(FIRST, hand(2, "Ann", chips={"Ann": 13})).findings
    assert finding.message == "Ann has 13, but the last hand and the chips bought since leave 12."
    assert "no chips were carried in" in finding.evidence[0]


def test_a_carry_that_no_start_leaves_is_told_as_such():
    # Two bourrés pay in twice the pot, which is never odd.
    two = hand(7, "Cy", {"Ann": 5, "Bo": 0, "Cy": 0})
    (finding,) = last_of(two, hand(8, "Ann", carry_in=7)).findings
    assert finding.message.endswith("7 carried in, but the last hand cannot have left that.")


@pytest.mark.parametrize(("carry", "accused"), [(5, False), (7, True), (10, False)])
def test_an_ignored_renege_may_or_may_not_have_been_paid_for(carry, accused):
    renege = test_results.PLAYS.replace("Bo 2S", "Bo 9D").replace("Bo KD", "Bo 2S")
    renege = renege.replace("Cy 4D; Ann 5D", "Cy 4C; Ann 5C")
    before = test_results.hand(renege, pot=5) | test_results.LATE
    first, second = br.validate(
        [before, hand(8, "Ann", carry_in=carry)], ignore=["play.follow-suit"]
    )
    assert (first.verdict, bool(second.findings)) == ("valid", accused)
    # If it was, 10 is carried and only Ann antes.
    assert not last_of(
        before, hand(8, "Ann", result={"pot": 11}), ignore=["play.follow-suit"]
    ).findings


@pytest.mark.parametrize("before", [OPEN, CUT_SHORT | {"hand_number": 7}])
def test_a_search_that_runs_out_holds_nothing_against_the_next_hand(monkeypatch, before):
    monkeypatch.setattr(search, "STEPS", 0)
    assert not last_of(before, hand(8, "Ann", carry_in=3, chips=LEFT)).findings


@pytest.mark.parametrize(
    ("logs", "hand_ids", "after_a_gap"),
    [
        ([hand("a", "Cy")], "consecutive", False),
        ([hand("a", "Cy")], "opaque", True),
        ([hand(None, "Cy")], "opaque", False),
        ([hand(0, "Cy"), hand(1, "Cy", table="u")], "consecutive", False),
        ([hand("a", "Cy"), hand(2, "Ann")], "consecutive", True),
        ([hand(1, "Cy"), hand("b", "Ann")], "consecutive", True),
        ([hand(None, "Cy"), UNREADABLE | {"table": "t"}, hand(None, "Ann")], "consecutive", True),
        ([UNREADABLE, hand(None, "Cy"), UNREADABLE, hand(None, "Ann")], "consecutive", True),
    ],
)
def test_which_hands_come_after_a_gap(logs, hand_ids, after_a_gap):
    assert ("last-hand" in last_of(*logs, hand_ids=hand_ids).unchecked) is after_a_gap


@pytest.mark.parametrize(("first", "opens"), [(0, False), (1, True)])
def test_once_tables_are_forgotten_hand_one_opens_a_run_unless_runs_start_at_zero(
    monkeypatch, first, opens
):
    monkeypatch.setattr(limits, "TABLES", 1)
    report = last_of(*(hand(first, "Cy", table=name) for name in "uv"), hand(1, "Cy"))
    assert ("last-hand" not in report.unchecked) is opens


@pytest.mark.parametrize("between", [[], [UNREADABLE | {"table": "t", "hand_number": 2}]])
def test_after_a_gap_a_table_still_has_stacks_that_may_be_short(between):
    short = hand(3, "Bo", result={"pot": 3, "penalties": {"Bo": 1}})
    assert last_of(FIRST, *between, short).verdict == "valid"
    assert last_of(hand(1, "Cy"), *between, short).verdict == "invalid"


@pytest.mark.parametrize(
    ("before", "this", "warned"), [(3, 1, False), (2, 1, True), (9, 2, True), (9, 1, False)]
)
def test_a_table_that_starts_afresh_is_not_said_to_descend(before, this, warned):
    warnings = last_of(hand(before, "Cy"), hand(this, "Cy")).warnings
    assert any("descend" in warning for warning in warnings) is warned


@pytest.mark.parametrize(
    ("before", "warning"),
    [
        (
            hand(5, "Cy"),
            "The hands descend: 4 comes after 5."
            " To check each against the one before, sort them oldest first.",
        ),
        (hand(4, "Zed"), "Hand 4 comes twice running at this table. Was it settled twice?"),
    ],
    ids=["after a valid hand", "after a malformed hand"],
)
def test_a_number_out_of_order_is_told_with_what_to_look_for(before, warning):
    assert last_of(before, hand(4, "Cy")).warnings == (warning,)


def test_a_hand_that_could_not_be_followed_leaves_any_carry():
    stopped = test_results.hand(test_result_examples.STOPPED, pot=3) | {"table": "t"}
    assert not last_of(stopped, hand(None, "Ann", carry_in=1)).findings
