"""A hand's amounts imply a start that is within the previous hand's bounds, yet impossible."""

import io
import json

import pytest

import bourre_rules as br
from tests.logs.checking.runs.hands import hand

TWO_BOURRES = hand(7, "Cy", {"Ann": 5, "Bo": 0, "Cy": 0})
# Of the pot of 5, Bo anted 2 or was excused. After the penalty, Bo has 1 or 3.
STACK_OPEN = hand(
    7, "Cy", result={"pot": 5}, rules={"ante": 2}, chips={"Ann": 30, "Bo": 8, "Cy": 30}
)


def second_blames(*logs, **options):
    first, second = br.validate(logs, **options)
    assert first.verdict == "valid"
    return [(finding.rule, finding.player) for finding in second.findings]


def bo_pays(penalty, **fields):
    return hand(8, "Ann", result={"penalties": {"Bo": penalty}}, rules={"ante": 2}) | fields


@pytest.mark.parametrize(("pot", "findings"), [(7, []), (8, [("table.carry", None)]), (9, [])])
def test_two_bourres_leave_an_even_carry(pot, findings):
    assert second_blames(TWO_BOURRES, hand(8, "Ann", result={"pot": pot})) == findings


@pytest.mark.parametrize(("penalty", "findings"), [(1, []), (2, [("table.chips", "Bo")]), (3, [])])
def test_a_short_payment_shows_the_stack(penalty, findings):
    assert second_blames(STACK_OPEN, bo_pays(penalty)) == findings


@pytest.mark.parametrize(("penalty", "findings"), [(2, []), (3, [("table.chips", "Bo")]), (4, [])])
def test_chips_that_were_bought_are_not_the_last_hands(penalty, findings):
    assert second_blames(STACK_OPEN, bo_pays(penalty, bought={"Bo": 1})) == findings


def test_a_newcomer_is_passed_over():
    second = bo_pays(2, players=["Dee", "Bo", "Ann"], dealer="Ann", chips={"Dee": 1})
    assert second_blames(STACK_OPEN, second) == [("table.chips", "Bo")]


def test_the_carry_and_the_stacks_must_come_of_one_start():
    # Bo has 10 less the carry, so a carry of 7 leaves 3.
    first = hand(7, "Cy", excused=[], chips={"Ann": 30, "Bo": 11, "Cy": 30})
    for penalty, findings in ((3, []), (4, [("table.chips", "Bo")])):
        second = hand(8, "Ann", excused=["Bo"], result={"pot": 9, "penalties": {"Bo": penalty}})
        assert second_blames(first, second) == findings


@pytest.mark.parametrize("change", [{"hand_number": 9}, {"chip_value": 0.5}, {"table": "u"}])
def test_only_a_hand_that_follows_in_the_same_chips_is_held_to_the_last(change):
    pot = 8 * change.get("chip_value", 1)
    second = hand(8, "Ann", result={"pot": pot}, excused=["Bo", "Cy"]) | change
    assert second_blames(TWO_BOURRES, second) == []


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        (TWO_BOURRES, hand(8, "Ann", result={"pot": 8}), "need 7 carried in, but the last hand"),
        (STACK_OPEN, bo_pays(2), "need Bo to have had 2, but the last hand"),
    ],
)
def test_the_finding_says_what_was_needed_and_cites_the_result(first, second, words):
    text = json.dumps([first, second], indent=1)
    _, report = br.validate(io.StringIO(text))
    (finding,) = report.findings
    assert words in finding.message
    assert text.splitlines()[finding.line - 1].strip() == '"result": {'
