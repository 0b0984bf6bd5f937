"""What a hand pays by the rules and by the log, and what is left of that without a search."""

import pytest

import bourre_rules as br
from bourre_rules._logs.checking.chips import search
from tests.logs.checking.test_results import (
    BO_PAID,
    LATE,
    NET,
    PLAYS,
    TRICKS,
    checked,
    hand,
    rules_broken,
)

RENEGE = (
    PLAYS.replace("Bo 2S", "Bo 9D")
    .replace("Bo KD", "Bo 2S")
    .replace("Cy 4D; Ann 5D", "Cy 4C; Ann 5C")
)
"""Bo does not follow suit, and the tricks fall as before."""
BO_BOURRE = NET | {"Bo": -4}
BAD_DEAL = {"dealt": {"Ann": "AS AS 2S 3S 4S"}}
UNKNOWN = dict.fromkeys(NET)


def ruling(log):
    return next(br.validate(log)).ruling


@pytest.mark.parametrize(
    ("log", "net"),
    [
        (hand(RENEGE), BO_BOURRE),
        (hand("", tricks=TRICKS) | BAD_DEAL, NET),
        (hand(pot=9) | {"chips": {"Ann": 9, "Bo": 9, "Cy": 2}}, NET | {"Cy": -2}),
        # The carry out shows the pot, though a net is wrong.
        (
            hand(net={"Bo": 7}, carry_out=5) | LATE | {"excused": []},
            {"Ann": 4, "Bo": -1, "Cy": -6},
        ),
        # Cy's short penalty shows his stack, whoever is given the first trick.
        (
            hand(trick_winners=["Bo"], penalties={"Cy": 1}) | {"chips": {"Ann": 9, "Bo": 9}},
            NET | {"Cy": -2},
        ),
        # Bo paid no penalty, so nothing shows whether he could have.
        (hand(RENEGE, pot=3) | {"chips": {"Ann": 9, "Cy": 9}}, None),
    ],
)
def test_the_nets_by_the_rules(log, net):
    assert (ruling(log).winner, ruling(log).net) == ("Ann", net)


@pytest.mark.parametrize(
    ("log", "net"),
    [
        (hand(""), UNKNOWN),
        (hand("", pot=3), UNKNOWN),
        (hand("", winner="Ann"), UNKNOWN | {"Ann": 2}),
        (hand(winner=None), NET | {"Ann": -1}),
        # A renege went unpunished, unless the result shows otherwise.
        (hand(RENEGE), UNKNOWN),
        (hand(RENEGE, winner="Ann"), NET),
        (hand(RENEGE, carry_out=6), BO_BOURRE),
    ],
)
def test_the_nets_as_logged(log, net):
    assert checked(log).result.net_as_logged() == net


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(search, "STEPS", 0)
    monkeypatch.setattr(search, "VERDICT_STEPS", 0)


@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize(
    "log",
    [
        hand(winner="Ann", bourred=["Cy"], pot=3, net=NET, carry_out=3),
        hand(pot=2) | {"excused": ["Bo"]},
        hand(net={"Cy": -6}) | {"rules": {"dealer_antes": True}},
        hand("Ann fold; Bo fold; Cy fold", winner=None, carry_out=3),
    ],
)
def test_an_honest_hand_with_a_known_start_needs_no_search(log):
    (report,) = br.validate(log)
    assert (report.verdict, "amounts" in report.unchecked) == ("valid", False)


def test_a_known_start_prices_a_ruling_without_a_search(monkeypatch):
    monkeypatch.setattr(search, "STEPS", 0)
    assert ruling(hand(winner="Bo", net=BO_PAID)).net == NET


def test_a_search_that_runs_out_leaves_only_the_stated_nets(monkeypatch):
    monkeypatch.setattr(search, "STEPS", 0)
    found = ruling(hand(RENEGE, net={"Ann": 5}) | LATE)
    assert (found.bourred, found.net, found.logged_net) == (("Bo", "Cy"), None, {"Ann": 5})


def test_a_wrong_amount_is_accused_once_proved_even_before_it_is_placed(monkeypatch):
    log, stages = hand(pot=3, net=NET, carry_out=4), []
    for steps in (0, *(round(1.5**power) for power in range(3, 20))):
        monkeypatch.setattr(search, "VERDICT_STEPS", steps)
        hand_checked = checked(log)
        assert hand_checked.result.net_as_logged() == NET
        stages.append((rules_broken(log), "amounts" in hand_checked.unchecked))
    expected = [("valid", True), (["carry"], True), (["carry"], False)]
    assert stages == sorted(stages, key=expected.index)
    assert all(stage in stages for stage in expected)
