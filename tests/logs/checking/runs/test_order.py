"""Which hand follows which at a table: numbers, gaps and forgotten tables."""

import pytest

import bourre_rules as br
from bourre_rules._logs import limits
from tests.logs.checking.runs.hands import hand, last_judged, last_of
from tests.rigging import judged, lines

UNREADABLE = {"players": 5}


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


@pytest.mark.parametrize(
    "before",
    [[], [hand(0, "Cy")], [hand(1, "Cy", {"Ann": 9, "Bo": 0})], [hand(1, "Zed")]],
    ids=["opens above 1", "gap", "after an unclear hand", "after a malformed hand"],
)
def test_what_is_unknown_is_unchecked(before):
    *_, report = br.validate([*before, hand(2, "Bo", result={"pot": 77})])
    assert report.verdict == "valid"
    assert {"last-hand", "amounts"} <= set(report.unchecked)


def test_without_numbers_an_unreadable_record_is_a_gap():
    first, second = lines(hand(None, "Cy")), lines(hand(None, "Cy"))
    assert judged(first + second)[-1] == [("deal.rotation", None)]
    assert judged(first + "oops\n" + second)[-1] == "valid"


def test_opaque_and_text_ids_follow_in_the_files_order():
    numbered = hand(9001, "Cy"), hand(77, "Cy")
    assert last_judged(*numbered) == "valid"
    assert last_judged(*numbered, hand_ids="opaque") == ["deal.rotation"]
    assert last_judged(hand("a7f", "Cy"), hand("03c", "Cy")) == ["deal.rotation"]


@pytest.mark.parametrize("numbers", [(1, 2), (0, 1), (None, None)])
def test_a_hand_at_a_forgotten_table_comes_after_a_gap(monkeypatch, numbers):
    monkeypatch.setattr(limits, "TABLES", 2)
    first, second = hand(numbers[0], "Cy"), hand(numbers[1], "Cy", result={"pot": 5})
    others = [hand(1, "Cy", table=name) for name in "uv"]
    assert judged([first, others[0], second])[-1] == [("deal.rotation", None)]
    assert judged([first, *others, second])[-1] == "valid"


@pytest.mark.parametrize(("first", "opens"), [(0, False), (1, True)])
def test_once_tables_are_forgotten_hand_one_opens_a_run_unless_runs_start_at_zero(
    monkeypatch, first, opens
):
    monkeypatch.setattr(limits, "TABLES", 1)
    report = last_of(*(hand(first, "Cy", table=name) for name in "uv"), hand(1, "Cy"))
    assert ("last-hand" not in report.unchecked) is opens


@pytest.mark.parametrize(
    ("ids", "warning"),
    [((4, 4), "twice"), (("x", "x"), "twice"), ((5, 4), "oldest first"), ((50, 1), None)],
)
def test_ids_out_of_order_give_a_warning(ids, warning):
    _, report = br.validate([hand(one, "Cy") for one in ids])
    assert report.verdict == "valid"
    assert [warning in text for text in report.warnings] == [True] * bool(warning)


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
