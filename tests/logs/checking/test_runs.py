"""From hand to hand. In the first, Bo is bourré for a pot of 3."""

import pytest

import bourre_rules as br
from bourre_rules._logs import limits
from tests.rigging import judged, lines

STACKS = {"Ann": 10, "Bo": 10, "Cy": 10}


def hand(number, dealer, tricks=None, result=(), **fields):
    result = {"tricks": tricks or {"Ann": 5, "Bo": 0}, **dict(result)}
    head = {"table": "t", "hand_number": number, "players": ["Ann", "Bo", "Cy"], "dealer": dealer}
    return head | {"result": result} | fields


FIRST = hand(1, "Cy", chips=STACKS)


@pytest.mark.parametrize(
    ("second", "rules"),
    [
        (hand(2, "Ann", carry_in=3, excused=["Bo"], chips={"Ann": 12, "Bo": 6, "Cy": 9}), []),
        (hand(2, "Ann", result={"pot": 5, "net": {"Bo": -5}}), []),
        (hand(2, "Ann", chips={"Ann": 12, "Bo": 8, "Cy": 9}, bought={"Bo": 2}), []),
        (hand(2, "Ann", bought={"Bo": -4}, result={"net": {"Bo": -2}}), []),
        (hand(2, "Bo", players=["Ann", "Bo", "Dee"], excused=["Bo", "Dee"]), []),
        (hand(2, "Bo"), ["deal.rotation"]),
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


@pytest.mark.parametrize(
    "before",
    [[], [hand(0, "Cy")], [hand(1, "Cy", result={"pot": 9})], [hand(1, "Zed")]],
    ids=["opens above 1", "gap", "after an invalid hand", "after a malformed hand"],
)
def test_what_is_unknown_is_unchecked(before):
    *_, report = br.validate([*before, hand(2, "Bo", result={"pot": 77})])
    assert report.verdict == "valid"
    assert {"last-hand", "amounts"} <= set(report.unchecked)


def test_a_hand_is_not_held_to_an_unchecked_amount():
    assert judged([hand(5, "Cy"), hand(6, "Ann", carry_in=40)]) == ["valid", "valid"]


def test_without_numbers_an_unreadable_record_is_a_gap():
    first, second = lines(hand(None, "Cy")), lines(hand(None, "Cy"))
    assert judged(first + second)[-1] == [("deal.rotation", None)]
    assert judged(first + "oops\n" + second)[-1] == "valid"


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


def test_an_excuse_follows_the_earlier_hands_rules():
    first = hand(1, "Cy", rules={"excuse_bourred": False})
    assert judged([first, hand(2, "Ann", excused=[])]) == ["valid", "valid"]


@pytest.mark.parametrize("numbers", [(1, 2), (0, 1), (None, None)])
def test_a_hand_at_a_forgotten_table_comes_after_a_gap(monkeypatch, numbers):
    monkeypatch.setattr(limits, "TABLES", 2)
    first, second = hand(numbers[0], "Cy"), hand(numbers[1], "Cy", result={"pot": 5})
    others = [hand(1, "Cy", table=name) for name in "uv"]
    assert judged([first, others[0], second])[-1] == [("deal.rotation", None)]
    assert judged([first, *others, second])[-1] == "valid"
