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


CLEAN = {"Ann": 3, "Bo": 2}


def last_judged(*hands, **options):
    found = judged(hands, **options)[-1]
    return found if isinstance(found, str) else [rule for rule, _ in found]


def test_a_clean_win_leaves_nothing_whatever_came_before():
    assert last_judged(hand(7, "Cy", CLEAN), hand(8, "Ann", result={"pot": 3})) == "valid"
    assert last_judged(hand(7, "Cy", CLEAN), hand(8, "Ann", result={"pot": 4})) == ["settle.pot"]


def test_an_unknown_carry_is_passed_on_as_the_least_that_it_can_be():
    first = hand(7, "Cy", excused=[])
    assert last_judged(first, hand(8, "Ann", result={"pot": 5})) == "valid"
    assert last_judged(first, hand(8, "Ann", result={"pot": 4})) == ["settle.pot"]


def test_a_bourre_whose_payment_is_unknown_may_be_excused_or_not():
    first = hand(7, "Cy", chips=STACKS)
    for excused in ([], ["Bo"]):
        assert last_judged(first, hand(8, "Ann", excused=excused, bought={"Bo": 1})) == "valid"
    assert last_judged(hand(7, "Cy"), hand(8, "Ann", excused=[])) == ["table.ante"]


def test_the_next_hands_stacks_fix_the_last_hands_pot():
    first, stacks = hand(7, "Cy", chips=STACKS), {"Ann": 14, "Bo": 4, "Cy": 9}
    assert last_judged(first, hand(8, "Ann", chips=stacks, result={"pot": 7})) == "valid"
    assert last_judged(first, hand(8, "Ann", chips=stacks, result={"pot": 8})) == ["settle.pot"]
    assert last_judged(first, hand(8, "Ann", chips=stacks | {"Bo": 7})) == ["table.chips"]


@pytest.mark.parametrize("wrong", [{"carry_out": 5}, {"net": {"Bo": -6}}, {"pot": 5}])
def test_after_a_fault_the_carry_is_the_logs_or_the_rules(wrong):
    first = hand(1, "Cy", result=wrong)
    verdicts = [last_judged(first, hand(2, "Ann", carry_in=carry)) for carry in (3, 5, 40)]
    assert verdicts == ["valid", "valid", ["table.carry"]]


def test_a_wrong_carry_in_does_not_taint_the_next_hand():
    hands = hand(1, "Cy"), hand(2, "Ann", carry_in=30)
    assert [last_judged(*hands, hand(3, "Bo", carry_in=n)) for n in (5, 32, 9)] == [
        "valid",
        "valid",
        ["table.carry"],
    ]


def test_opaque_and_text_ids_follow_in_the_files_order():
    numbered = hand(9001, "Cy"), hand(77, "Cy")
    assert last_judged(*numbered) == "valid"
    assert last_judged(*numbered, hand_ids="opaque") == ["deal.rotation"]
    assert last_judged(hand("a7f", "Cy"), hand("03c", "Cy")) == ["deal.rotation"]


@pytest.mark.parametrize(
    ("ids", "warning"),
    [((4, 4), "twice"), (("x", "x"), "twice"), ((5, 4), "oldest first"), ((50, 1), None)],
)
def test_ids_out_of_order_give_a_warning(ids, warning):
    _, report = br.validate([hand(one, "Cy") for one in ids])
    assert report.verdict == "valid"
    assert [warning in text for text in report.warnings] == [True] * bool(warning)


def test_a_player_who_antes_twice_gives_a_warning():
    rows = [("Ann", "seat"), ("Bo", "seat"), ("Ann", "ante"), ("Bo", "ante"), ("Ann", "ante")]
    (report,) = br.validate([{"player": p, "action": a, "amount": 1} for p, a in rows])
    assert report.warnings == ("Ann antes twice in this hand, and is counted once.",)


def test_a_hand_with_only_ignored_findings_carries_the_run_on():
    hands = hand(1, "Cy"), hand(2, "Cy"), hand(3, "Cy", result={"pot": 8})
    assert last_judged(*hands, ignore=["deal.rotation"]) == ["settle.pot"]
    hands = hand(1, "Cy", result={"pot": 9}), hand(2, "Cy", result={"pot": 11})
    assert last_judged(*hands, ignore=["settle.pot"]) == ["deal.rotation"]
