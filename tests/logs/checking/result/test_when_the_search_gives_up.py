"""A search for amounts that gives up accuses nobody falsely, and a plain hand needs none."""

import pytest

import bourre_rules as br
from bourre_rules._logs.checking.chips import search
from tests.logs.three_player_hand import (
    BO_PAID,
    LATE,
    NET,
    RENEGE,
    audit_of,
    hand,
    report_of,
    rules_broken,
)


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
    assert report_of(hand(winner="Bo", net=BO_PAID)).ruling.net == NET


def test_a_search_that_runs_out_leaves_only_the_stated_nets(monkeypatch):
    monkeypatch.setattr(search, "STEPS", 0)
    found = report_of(hand(RENEGE, net={"Ann": 5}) | LATE).ruling
    assert (found.bourred, found.net, found.logged_net) == (("Bo", "Cy"), None, {"Ann": 5})


def test_wherever_the_search_runs_out_amounts_by_the_rules_are_not_accused(monkeypatch):
    log = hand(winner="Bo", net=NET) | LATE
    for steps in (2**power for power in range(3, 14)):
        monkeypatch.setattr(search, "VERDICT_STEPS", steps)
        assert rules_broken(log) == ["winner"]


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


def test_a_wrong_amount_is_accused_once_proved_even_before_it_is_placed(monkeypatch):
    log, stages = hand(pot=3, net=NET, carry_out=4), []
    for steps in (0, *(round(1.5**power) for power in range(3, 20))):
        monkeypatch.setattr(search, "VERDICT_STEPS", steps)
        audit = audit_of(log)
        assert audit.result.net_as_logged() == NET
        stages.append((rules_broken(log), "amounts" in audit.unchecked))
    expected = [("valid", True), (["carry"], True), (["carry"], False)]
    assert stages == sorted(stages, key=expected.index)
    assert all(stage in stages for stage in expected)
