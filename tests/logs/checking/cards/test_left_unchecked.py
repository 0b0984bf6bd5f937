"""What a report says that it could not check of the cards."""

import pytest

import bourre_rules as br
from bourre_rules._logs.checking.cards import check
from bourre_rules._unseen import DealSearch
from tests.logs.two_player_hand import DECK, PAT
from tests.rigging import blamed, record

DECLARE_FIRST = {"declare_first": True}


@pytest.mark.parametrize(
    ("log", "unchecked"),
    [
        (record(dealt={"Ann": "AS KS"}), "moves"),
        (record(), "moves"),
        (record("Ann fold; Bo draw 0", 3), ""),
        (record("Ann draw; Bo draw 1", 3, turn_up="AS"), "draw-counts discards stock-order"),
        (record("Ann draw 2C; Bo fold", 3), "discards stock-order"),
        (record("Ann draw 1; Bo draw QS", deck=DECK), "discards"),
        (record("Ann draw AS; Bo draw QS", deck=DECK), ""),
        (record(PAT + "Ann AS"), ""),
        (record(PAT + "Ann AS", deck=DECK), ""),
    ],
)
def test_what_the_cards_leave_unchecked(log, unchecked):
    (report,) = br.validate(log)
    assert [one for one in report.unchecked if one not in ("result", "unseen-cards")] == (
        unchecked.split()
    )


@pytest.mark.parametrize(
    ("log", "unseen"),
    [
        (record("Ann draw 1; Bo draw 1; Ann AS"), True),
        (record("Ann draw 1; Bo draw 1"), False),
        (record(PAT + "Ann AS", deck=DECK), False),
    ],
)
def test_a_hand_that_is_seen_in_part_leaves_duties_unchecked(log, unseen):
    assert ("unseen-cards" in next(br.validate(log)).unchecked) is unseen


def test_a_walkover_has_no_duties_to_leave_unchecked():
    (report,) = br.validate(record("Ann draw 2C > 3C; Bo fold"))
    assert (report.verdict, "unseen-cards" in report.unchecked) == ("valid", False)


def test_declarations_without_draws_leave_the_draws_unchecked():
    (report,) = br.validate(record("Ann stay; Bo stay", rules=DECLARE_FIRST))
    assert "draw-counts" in report.unchecked


@pytest.mark.parametrize(
    ("limit", "lowered"), [("DealSearch", lambda: DealSearch(0)), ("_MOVES_A_HAND", 0)]
)
def test_at_a_limit_on_the_work_nobody_is_accused_and_the_report_says_so(
    monkeypatch, limit, lowered
):
    log = record("Ann KS; Bo misplay 4S; Cy misplay 7S", 4)
    assert blamed(log) == [("play.misplay", 3, "Cy")]
    monkeypatch.setattr(check, limit, lowered)
    (report,) = br.validate(log)
    assert (report.verdict, "deal-search" in report.unchecked) == ("incomplete", True)
    assert (report.recap.trump, str(report.recap.turn_up)) == ("H", "9H")
