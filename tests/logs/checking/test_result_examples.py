"""Corners of a result: logs that leave open who stayed, who misplayed or what was carried."""

import pytest

import bourre_rules as br
from bourre_rules._logs.checking.chips import search
from tests.logs.checking.test_results import LATE, NET, TRICKS, hand, rules_broken
from tests.rigging import record, verdict

ALL_FIVE = {"trick_winners": ["Ann"] * 5}
WALKOVER = "Ann draw 0; Bo fold; Cy fold"
ALL_STAY = "Ann draw 0; Bo draw 0; Cy draw 0"
STAY_ANTE = {"rules": {"stay_ante": 1}}
STOPPED = "Ann AS; Bo AS"


def checked(log):
    return next(br.validate(log))._hand.checked()


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        # Ann has every trick: alone, or against others who stayed and took none.
        (hand("", **ALL_FIVE, winner="Ann", bourred=[], carry_out=0), "incomplete"),
        (hand("", **ALL_FIVE, winner="Ann", bourred=["Bo"], carry_out=3), "incomplete"),
        (hand("", **ALL_FIVE, net={"Bo": -4, "Cy": -1}), "incomplete"),
        (hand("", **ALL_FIVE, winner="Bo"), ["winner"]),
        (hand("", **ALL_FIVE, winner=None), ["winner"]),
        (hand("", **ALL_FIVE, bourred=["Ann"]), ["bourre"]),
        (hand("", **ALL_FIVE, misplayed=["Ann"], winner=None, bourred=["Ann", "Bo"]), "incomplete"),
        (hand("Ann AS", **ALL_FIVE, winner=None, net={"Ann": -4, "Bo": -4}), "incomplete"),
        (hand("", trick_winners=["Ann"] * 3 + ["Bo"] * 2, bourred=["Cy"]), "incomplete"),
        (hand("", trick_winners=["Ann"] * 3 + ["Bo"] * 2, bourred=["Bo"]), ["bourre"]),
        # Some count a walkover as five tricks, and some as none.
        (hand(WALKOVER, **ALL_FIVE, tricks={"Ann": 5}, winner="Ann"), "valid"),
        (hand(WALKOVER, trick_winners=["Bo"]), ["tricks"]),
        (hand(WALKOVER, trick_winners=["Bo"], tricks={"Ann": 5, "Bo": 1}), ["tricks"]),
        (hand(WALKOVER, tricks={"Bo": 5}, winner="Bo"), ["tricks"]),
        (hand("", **ALL_FIVE, tricks={"Ann": 5}), "valid"),
        (hand("", **ALL_FIVE, tricks={"Ann": 0}), "valid"),
        (hand("", trick_winners=["Bo"], tricks={"Ann": 5}), ["tricks"]),
        (hand("", trick_winners=["Bo"] * 3, tricks={"Ann": 3, "Bo": 2}), ["tricks"]),
        (hand("", tricks={"Ann": 3}), ["tricks"]),
        (hand("", tricks={"Ann": 5}, misplayed=["Bo"], bourred=["Bo"]), ["bourre"]),
        (hand("Ann draw 0", tricks={"Ann": 0, "Bo": 0, "Cy": 0}), "incomplete"),
        # Counts that do not add up are one fault, and the rest is held to them.
        (hand("", tricks={"Ann": 3, "Bo": 1}, winner="Ann", bourred=[]), ["tricks"]),
        (hand("", tricks={"Ann": 3, "Bo": 1}, winner="Bo"), ["tricks", "winner"]),
        (hand(tricks={"Cy": 1}, winner="Ann", bourred=[]), ["tricks"]),
        (hand(trick_winners=["Ann"] * 3 + ["Bo"] * 2, winner="Bo"), ["winner"]),
        (hand(trick_winners=["Bo"], tricks={"Cy": 4}), ["tricks", "tricks"]),
        # Counts beside moves that stop early.
        (hand("Ann fold", tricks={"Ann": 1}), ["tricks"]),
        (hand("Ann draw 0; Bo draw 0; Cy fold", tricks={"Ann": 2, "Bo": 2}), ["tricks"]),
        (hand("Ann draw 0; Bo draw 0", tricks={"Ann": 2, "Bo": 2}), "incomplete"),
        (hand("Ann draw 0", tricks={"Ann": 4, "Bo": 2}), ["tricks"]),
        (hand("Ann AS; Bo 2S; Cy 3S", tricks={"Bo": 4}), "incomplete"),
        (hand("Ann AS; Bo 2S; Cy 3S", tricks={"Bo": 5}), ["tricks"]),
        (hand("Ann draw 0", trick_winners=["Bo"], tricks={"Ann": 5}), ["tricks"]),
        (hand("Ann AS; Bo 2S; Cy 3S", trick_winners=["Bo"], tricks={"Cy": 5}), ["tricks"] * 2),
        (hand("Ann AS; Bo 2S; Cy 3S", trick_winners=["Bo"], tricks={"Ann": 5}), ["tricks"]),
        (hand("Ann AS; Bo 2S; Cy 3S", tricks={"Ann": 3, "Bo": 2}, bourred=[]), ["bourre"]),
        # After checking stops, anyone whom the log accuses may have misplayed.
        (hand(STOPPED, tricks=TRICKS, bourred=["Bo", "Cy"]), ["play.held"]),
        (hand(STOPPED, tricks=TRICKS, misplayed=["Ann"], winner="Bo"), ["play.held"]),
        (hand(STOPPED + "; Ann misplay KS", tricks=TRICKS, winner="Bo"), ["play.held"]),
        # A wrong winner is told once, whether or not that player is also called bourré.
        (hand(winner="Cy", bourred=[]), ["winner"]),
        (hand(winner="Cy", net={"Ann": -1, "Cy": 2}), ["winner"]),
        (hand(winner="Cy", net={"Ann": -1, "Cy": -1}), ["winner"]),
        (hand(winner="Bo", net=NET), ["winner"]),
        (hand(penalties={"Bo": 3}), ["net"]),
        (hand(penalties={"Bo": 1}), ["net"]),
        (hand(penalties={"Cy": 0}), ["net"]),
        (hand(won={"Ann": 1}), ["net"]),
        # A stated net outweighs what the player is said to have won.
        (hand(won={"Ann": 1}, net={"Ann": 1}, carry_out=4), ["net"]),
        (hand(won={"Ann": 1}, net={"Ann": 1}, carry_out=5), ["net", "carry"]),
        (hand(penalties={"Cy": 1}) | {"chips": {"Ann": 9, "Bo": 9, "Cy": 2}}, "valid"),
        (hand(penalties={"Cy": 5}) | {"chips": {"Ann": 9, "Bo": 9, "Cy": 2}}, ["net"]),
        (hand(penalties={"Cy": 1}) | {"chips": {"Ann": 9, "Bo": 9, "Cy": 1}}, ["net"]),
        # Whoever is seen to stay, or wins, has paid to stay.
        (hand(ALL_STAY, winner="Ann", pot=6) | STAY_ANTE, "incomplete"),
        (hand(ALL_STAY, winner="Ann", bourred=[], pot=6) | STAY_ANTE, "incomplete"),
        (hand(ALL_STAY, winner="Ann", bourred=[], pot=5) | STAY_ANTE, ["pot"]),
        (hand("", winner="Ann", pot=3) | STAY_ANTE, ["pot"]),
        (hand("", winner="Ann", bourred=[], net={"Bo": -4}), ["net"]),
        # A wrong winner or bourré does not change who paid to stay.
        (hand(winner="Bo", pot=3) | STAY_ANTE, ["winner", "pot"]),
        (hand("Ann fold", winner="Ann", pot=3) | STAY_ANTE, ["winner"]),
        (hand(WALKOVER, bourred=["Bo"], pot=5) | STAY_ANTE, ["bourre", "pot"]),
        # One wrong part is enough, with all the others right or left out.
        (hand(bourred=[]), ["bourre"]),
        (hand(pot=4), ["pot"]),
        (hand(carry_out=4), ["carry"]),
        (hand("", tricks={"Ann": 2, "Bo": 2, "Cy": 1}, winner="Ann"), ["winner"]),
        (hand("", tricks={"Ann": 3, "Bo": 2}, trick_winners=["Cy"]), ["tricks"]),
        # Ann takes the pot, so the carry is what Cy is said to have paid after any ante.
        (hand(pot=10, net={"Cy": -6}, carry_out=5) | LATE, ["net"]),
        (hand(pot=10, net={"Cy": -6}, carry_out=4) | LATE, ["net", "carry"]),
        # An unknown excuse or dealer leaves the antes open.
        (hand(pot=2) | LATE | {"carry_in": 0}, "valid"),
        (hand("", tricks=TRICKS, net={"Bo": -3}) | {"rules": {"dealer_antes": True}}, ["net"]),
        (
            hand("", tricks=TRICKS, net={"Bo": -3})
            | {"rules": {"dealer_antes": True}, "dealer": None},
            "valid",
        ),
    ],
)
def test_a_result_is_held_to_just_what_the_log_shows(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "player"),
    [
        (hand(net={"Ann": 2, "Bo": 5, "Cy": -4}), "Bo"),
        (hand("Ann fold", tricks={"Ann": 1}), "Ann"),
        (hand("", net={"Ann": -1, "Bo": 50}), "Bo"),
        (hand(tricks={"Bo": 1}), "Bo"),
        (hand(trick_winners=["Cy"]), "Cy"),
        (hand("Ann AS; Bo 2S; Cy 3S", tricks={"Bo": 5}), "Ann"),
    ],
)
def test_a_wrong_count_or_amount_names_its_player(log, player):
    (finding,) = next(br.validate(log)).findings
    assert (finding.player, player in finding.message) == (player, True)


@pytest.mark.parametrize(
    "log",
    [
        hand(tricks={"Ann": 4, "Bo": 1}, winner="Bo", bourred=["Ann"], pot=9),
        hand("", tricks={"Ann": 5}, misplayed=["Bo"]),
    ],
)
def test_a_fault_is_counted_under_the_rule_of_its_finding(log):
    faults = checked(log).result.faults
    assert faults
    assert [fault.rule for fault in faults] == [fault.worded().rule for fault in faults]


def test_the_nets_as_logged_are_those_stated_and_else_those_that_follow():
    assert checked(hand()).result.net_as_logged() == NET
    assert checked(hand(net={"Bo": 7})).result.net_as_logged() == NET | {"Bo": 7}


def test_a_stack_that_is_surely_lost_fixes_that_net_whoever_was_excused():
    log = hand(winner="Ann") | LATE | {"carry_in": 5, "chips": {"Ann": 9, "Bo": 9, "Cy": 2}}
    assert checked(log).result.net_as_logged() == {"Ann": None, "Bo": None, "Cy": -2}


def test_a_short_penalty_shows_the_stack_and_so_prices_the_hand():
    log = hand(penalties={"Cy": 1}) | {"chips": {"Ann": 9, "Bo": 9}}
    assert checked(log).result.settled.payout.net == [2, -1, -2]


def test_wherever_the_search_runs_out_amounts_by_the_rules_are_not_accused(monkeypatch):
    log = hand(winner="Bo", net=NET) | LATE
    for steps in (2**power for power in range(3, 14)):
        monkeypatch.setattr(search, "VERDICT_STEPS", steps)
        assert rules_broken(log) == ["winner"]


def test_the_pot_that_a_wrong_winner_was_paid_prices_the_right_one():
    paid = {"Ann": -1, "Bo": 9, "Cy": -11}
    assert checked(hand(winner="Bo", net=paid) | LATE).result.settled.payout.net == [9, -1, -11]


@pytest.mark.parametrize(("pot", "possible"), [(6, True), (9, False)])
def test_wherever_the_search_runs_out_it_accuses_no_honest_log_and_says_so(
    monkeypatch, pot, possible
):
    log = hand(pot=pot, net={"Ann": 5}, carry_out=6) | LATE
    seen = set()
    for steps in (0, *(2**power for power in range(3, 14))):
        monkeypatch.setattr(search, "VERDICT_STEPS", steps)
        (report,) = br.validate(log)
        seen.add((bool(report.findings), "amounts" in report.unchecked))
    assert (False, True) in seen
    assert (possible, False) not in seen
    assert any(accused for accused, _ in seen) is not possible


@pytest.mark.parametrize(
    ("bourred", "expected"), [(["Ann"], [("settle.bourre", None)]), (["Ann", "Bo"], "incomplete")]
)
def test_one_who_misplayed_and_took_every_trick_had_an_opponent(bourred, expected):
    result = {"trick_winners": ["Ann"] * 5, "misplayed": ["Ann"], "winner": None}
    assert verdict(record(players=3, result=result | {"bourred": bourred})) == expected
