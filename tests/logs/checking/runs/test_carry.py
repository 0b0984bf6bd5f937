"""`table.carry`: what is carried in. After a hand with a fault, it is the log's or the rules'."""

import pytest

import bourre_rules as br
from tests.logs import three_player_hand
from tests.logs.checking.runs.hands import (
    CUT_SHORT,
    FIRST,
    OPEN,
    STACKS,
    WITH_DEE,
    hand,
    last_judged,
    last_of,
)

NO_BOURRE = {"Ann": 3, "Bo": 2}
BO_PAYS_FOUR = {"pot": 6, "penalties": {"Bo": 4}, "net": {"Cy": 0}}
BO_SHORT = STACKS | {"Bo": 2}
DEALER_ANTES = {"dealer_antes": True}
FRESH = {"carry_in": 0, "excused": []}
BO_LEFT_TWO = hand(6, "Bo", NO_BOURRE, **FRESH, chips=STACKS | {"Bo": 3})
BO_UNSURE = hand(6, "Bo", **FRESH, chips={"Ann": 10, "Cy": 10})
"""Bo's stack is unknown, so he may or may not have paid in full and be excused."""
RICH = {"chips": {"Bo": 20}}
ANN_ANTES = hand(7, "Cy", result={"net": {"Ann": 2, "Bo": -5, "Cy": 0}}, rules=DEALER_ANTES)


def wrong_winner(**amounts):
    """Ann won and Cy is bourré, so the carry out is the pot. The start is unknown."""
    return hand(7, "Cy", {"Ann": 3, "Bo": 2, "Cy": 0}, {"winner": "Bo"} | amounts)


@pytest.mark.parametrize(
    ("logs", "player", "message"),
    [
        (
            [FIRST, hand(2, "Ann", carry_in=0)],
            None,
            "The hand starts with 0 carried in, but the last hand left 3.",
        ),
        (
            [hand(1, "Cy", result={"winner": "Bo"}), hand(2, "Ann", carry_in=9)],
            None,
            "The hand starts with 9 carried in,"
            " but neither the last hand's own result nor the rules leave that.",
        ),
    ],
)
def test_a_wrong_carry_is_told_in_words(logs, player, message):
    assert [(it.player, it.message) for it in last_of(*logs).findings] == [(player, message)]


def test_a_carry_that_no_start_leaves_is_told_as_such():
    # Two bourrés pay in twice the pot, which is never odd.
    two = hand(7, "Cy", {"Ann": 5, "Bo": 0, "Cy": 0})
    (finding,) = last_of(two, hand(8, "Ann", carry_in=7)).findings
    assert finding.message.endswith("7 carried in, but the last hand cannot have left that.")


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


@pytest.mark.parametrize(
    ("before", "second", "findings"),
    [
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
    ],
)
def test_a_hand_without_its_tricks_limits_the_carry_and_one_with_a_fault_less_so(
    before, second, findings
):
    assert [(one.rule, one.player) for one in last_of(before, second).findings] == findings


@pytest.mark.parametrize(
    ("before", "carries"),
    [
        ([wrong_winner(pot=5)], [5]),
        ([wrong_winner(won={"Bo": 5})], [5]),
        ([wrong_winner(won={"Ann": 5})], [5]),
        ([wrong_winner(net={"Bo": 4})], [4, 5]),  # Bo may have been excused.
        ([wrong_winner(net={"Bo": 4}) | {"rules": {"ante": 2}}], [4, 6]),
        ([wrong_winner(pot=5, carry_out=2)], [2, 5]),
        ([wrong_winner(pot=5, won={"Bo": 7})], [3, 5, 7]),  # Either amount may be the wrong one.
        # The wrong player deals, but the pot is no less certain for that.
        ([hand(6, "Bo"), hand(7, "Bo", result={"pot": 5})], [5]),
        # Bo is made to ante: a pot of 6 that should have been 5.
        ([hand(6, "Bo", result={"pot": 3}), hand(7, "Cy", excused=[])], [5, 6]),
        ([hand(6, "Bo"), hand(7, "Cy", excused=[], carry_in=3)], [5, 6]),
        # Bo is wrongly called excused.
        ([hand(6, "Bo", NO_BOURRE), hand(7, "Cy", excused=["Bo"])], [2, 3]),
        # Bo can pay 3 after his ante. The amounts are those of a start that excused him and Cy.
        ([hand(7, "Cy", result=BO_PAYS_FOUR, chips={"Bo": 4}, excused=[])], [3, 4]),
        # Bo deals out of turn, and antes all that he has. Otherwise he would have paid 2.
        ([hand(6, "Bo", NO_BOURRE), hand(7, "Bo", chips=BO_SHORT, rules=DEALER_ANTES)], [0, 2]),
        # Bo is said to have 2 chips, but the last hand left him 9.
        ([OPEN | hand(6, "Bo", NO_BOURRE, carry_in=0), hand(7, "Cy", chips={"Bo": 2})], [1, 3]),
        # Nothing is carried in: a pot of 2 that should have been 5.
        ([hand(6, "Bo", result={"pot": 3}), hand(7, "Cy", carry_in=0)], [2, 5]),
        # The last hand left Bo 2 chips, and not the 9 that he is said to have.
        ([BO_LEFT_TWO, hand(7, "Cy", chips={"Bo": 9})], [1, 3]),
        # Bo is made to ante, but nothing speaks against excusing Dee, who is new.
        ([hand(6, "Bo", **FRESH), hand(7, "Cy", players=WITH_DEE, excused=["Dee"])], [5, 6]),
        # Ann and Cy should have anted on top of the 3 carried in, and perhaps Bo too.
        ([BO_UNSURE, hand(7, "Cy", result={"pot": 4}, excused=["Ann", "Cy"], **RICH)], [4, 5, 6]),
        ([BO_UNSURE, hand(7, "Bo", result={"pot": 4}, **RICH)], [4]),
        # The rules leave what the log says that they do.
        ([hand(6, "Bo"), hand(7, "Bo", result={"carry_out": 5})], [5]),
        # Cy is not made to pay, but the prize shows what he should have paid.
        ([wrong_winner(bourred=[], won={"Bo": 5})], [0, 5]),
        # A net of 0 fits a winner of the one ante, and any loser who was excused.
        ([wrong_winner(net={"Bo": 0})], [*range(9)]),
        ([wrong_winner(bourred=[], net={"Ann": 0})], [*range(9)]),
        # The amounts are those of a pot of 5 with Ann as the dealer.
        ([ANN_ANTES | FRESH], [3, 5]),
        # Two stay antes make a pot of 2 or more, as a table without stacks has no short one.
        ([hand(7, "Cy", result={"won": {"Ann": 1}}, rules={"stay_ante": 1})], [*range(2, 9)]),
    ],
)
def test_the_carries_that_may_follow_a_hand_with_a_fault(before, carries):
    passed = [n for n in range(9) if not last_of(*before, hand(8, "Ann", carry_in=n)).findings]
    assert passed == carries


@pytest.mark.parametrize(("carry", "accused"), [(5, False), (7, True), (10, False)])
def test_an_ignored_renege_may_or_may_not_have_been_paid_for(carry, accused):
    before = three_player_hand.hand(three_player_hand.RENEGE, pot=5) | three_player_hand.LATE
    first, second = br.validate(
        [before, hand(8, "Ann", carry_in=carry)], ignore=["play.follow-suit"]
    )
    assert (first.verdict, bool(second.findings)) == ("valid", accused)
    # If it was, 10 is carried and only Ann antes.
    assert not last_of(
        before, hand(8, "Ann", result={"pot": 11}), ignore=["play.follow-suit"]
    ).findings


def test_a_hand_that_could_not_be_followed_leaves_any_carry():
    stopped = three_player_hand.hand(three_player_hand.STOPPED, pot=3) | {"table": "t"}
    assert not last_of(stopped, hand(None, "Ann", carry_in=1)).findings
