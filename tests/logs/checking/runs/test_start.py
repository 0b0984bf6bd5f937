"""A hand's start as a whole: what it inherits, what is assumed, and where a fault is told."""

import io

import pytest

import bourre_rules as br
from tests.logs.checking.runs.hands import (
    CUT_SHORT,
    FIRST,
    OPEN,
    STACKS,
    hand,
    last_judged,
    last_of,
)
from tests.rigging import judged


@pytest.mark.parametrize(
    ("second", "rules"),
    [
        (hand(2, "Ann", carry_in=3, excused=["Bo"], chips={"Ann": 12, "Bo": 6, "Cy": 9}), []),
        (hand(2, "Ann", result={"pot": 5, "net": {"Bo": -5}}), []),
        (hand(2, "Ann", chips={"Ann": 12, "Bo": 8, "Cy": 9}, bought={"Bo": 2}), []),
        (hand(2, "Ann", bought={"Bo": -4}, result={"net": {"Bo": -2}}), []),
        (hand(2, "Ann", carry_in=0, result={"pot": 2}), ["table.carry"]),
        (hand(2, "Ann", excused=[], result={"pot": 6}), ["table.ante"]),
        (hand(2, "Ann", chips=STACKS), ["table.chips"]),
        (hand(2, "Ann", result={"pot": 3}), ["settle.pot"]),
        (
            hand(2, "Cy", carry_in=0, excused=["Cy"], chips=STACKS),
            ["deal.rotation", "table.carry", "table.ante", "table.chips"],
        ),
    ],
)
def test_a_following_hand(second, rules):
    other_table = hand(7, "Bo", table="u")
    expected = [(rule, None) for rule in rules] or "valid"
    assert judged([FIRST, other_table, second]) == ["valid", "valid", expected]


def test_hands_without_a_table_stand_alone_and_say_what_they_assume():
    alone = hand(None, "Cy", table=None, result={"pot": 4})
    _, report = br.validate([alone, alone])
    assert [finding.rule for finding in report.findings] == ["settle.pot"]
    assert "assumes that at first no chips were carried in" in report.findings[0].evidence[-1]


def test_a_later_finding_says_what_the_first_hand_assumed():
    for second in (hand(2, "Ann", carry_in=9), hand(2, "Ann", result={"pot": 9})):
        *_, unsure = br.validate([hand(1, "Cy"), second])
        *_, sure = br.validate([hand(1, "Cy", result={"pot": 3}), second])
        assert ["assumes" in " ".join(r.findings[0].evidence) for r in (unsure, sure)] == [
            True,
            False,
        ]


def test_a_new_chip_value_or_a_respelled_name_is_no_ground_to_accuse():
    halves = hand(2, "Ann", chip_value=0.5, carry_in=3, chips={"Ann": 12, "Bo": 6, "Cy": 9})
    assert judged([FIRST, halves]) == ["valid", "valid"]
    respelled = hand(2, "Ann", players=["Ann", "BO", "Cy"], result={"pot": 5})
    assert judged([hand(1, "Cy"), respelled]) == ["valid", "valid"]


@pytest.mark.parametrize(
    ("before", "second", "findings"),
    [
        (FIRST, hand(2, "Ann", chip_value=0.5, excused=[]), [("table.ante", "Bo")]),
        (OPEN, hand(8, "Ann", chip_value=0.5, carry_in=0), []),
        (CUT_SHORT, hand(2, "Ann", chip_value=0.5, carry_in=2), []),
    ],
)
def test_in_another_unit_the_amounts_are_unknown_but_the_excuses_stand(before, second, findings):
    assert [(one.rule, one.player) for one in last_of(before, second).findings] == findings


def test_a_hand_with_only_ignored_findings_carries_the_run_on():
    hands = hand(1, "Cy"), hand(2, "Cy"), hand(3, "Cy", result={"pot": 8})
    assert last_judged(*hands, ignore=["deal.rotation"]) == ["settle.pot"]
    hands = hand(1, "Cy", result={"pot": 9}), hand(2, "Cy", result={"pot": 11})
    assert last_judged(*hands, ignore=["settle.pot"]) == ["deal.rotation"]


def rows(number, text):
    return "".join(f"{number},{','.join(row.split())}\n" for row in text.split(";"))


def faults_in(second, first="Ann seat 9; Bo seat 9; Bo deal 0", number=1, **options):
    """The rule of each finding on the second hand, with its row there, counted from 1."""
    before = "hand,player,action,amount\n" + rows(number, f"{first}; Ann tricks 5; Bo tricks 0")
    _, report = br.validate(io.BytesIO((before + rows(number + 1, second)).encode()), **options)
    return [(it.rule, it.line - before.count("\n")) for it in report.findings]


def test_a_wrong_start_is_told_at_the_row_that_states_it():
    assert faults_in("Ann seat 10; Bo seat 9; Bo deal 7; Bo excused 0; Ann excused 0") == [
        ("deal.rotation", 3),
        ("table.carry", 3),
        ("table.ante", 5),
        ("table.chips", 2),
    ]


def test_a_player_without_chips_is_told_at_their_seat():
    assert faults_in("Ann seat 10; Bo seat 6; Cy seat 0") == [("table.chips", 3)]


def test_a_stack_that_no_pot_leaves_is_told_at_its_seat():
    # With any carry, Ann takes twice the pot and pays her ante, so her net is odd.
    found = faults_in(
        "Cy seat 5; Ann seat 13",
        first="Ann seat 9; Bo seat 9; Bo excused 0",
        number=7,
        overrides={"penalty_to": "winner"},
    )
    assert found == [("table.chips", 2)]
