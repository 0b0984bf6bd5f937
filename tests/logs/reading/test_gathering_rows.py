"""Where one hand's rows end and the next one's begin, and in what order they come."""

import io

import pytest

import bourre_rules as br
from bourre_rules._logs import limits
from tests.logs.two_player_hand import PLAYS, RENEGE
from tests.rigging import judged, moves

SEATS, DEAL = [("Ann", "seat", None), ("Bo", "seat", None)], [("Bo", "deal", "9H")]
DRAWS = [("Ann", "draw", None), ("Bo", "draw", None)]
FOUND = [("play.follow-suit", 4)]


def rows(*parts, **heading):
    events = [event for part in parts for event in part]
    return [heading | dict(zip(("player", "action", "cards"), it, strict=True)) for it in events]


def plays(text):
    return [(move["player"], "play", move["card"]) for move in moves(text)]


def hand(text=PLAYS, **heading):
    return rows(SEATS, DEAL, DRAWS, plays(text), **heading)


def alone(source):
    """The verdicts, with the rotation of the deal left out of account."""
    return judged(source, ignore=["deal.rotation"])


@pytest.mark.parametrize("setup", [(SEATS, DEAL), (DEAL, SEATS)])
def test_a_deal_with_no_moves_does_not_swallow_the_next_hand(setup):
    assert judged(rows(*setup, *setup, DRAWS, plays(PLAYS))) == ["incomplete", "valid"]


@pytest.mark.parametrize("setup", [(SEATS, DEAL), (DEAL, SEATS)])
def test_numbers_may_restart(setup, monkeypatch):
    texts = [PLAYS, PLAYS, RENEGE, PLAYS]
    log = [
        row
        for at, text in enumerate(texts)
        for row in rows(*setup, DRAWS, plays(text), hand=at % 2 + 1)
    ]
    assert alone(log) == ["valid", "valid", FOUND, "valid"]
    monkeypatch.setattr(limits, "OPEN_HANDS", 1)
    assert alone(log) == ["valid", "valid", FOUND, "valid"]


def test_a_number_twice_running_is_two_hands_and_a_warning():
    first, second = br.validate(hand(hand=7) + hand(hand=7))
    assert (first.verdict, second.verdict) == ("valid", "valid")
    assert "twice" in second.warnings[0]


def test_a_set_up_after_the_moves_or_a_deal_said_again_is_the_same_hand():
    assert judged(rows(DRAWS, plays(PLAYS), SEATS, DEAL, hand=1)) == ["valid"]
    assert judged(rows(SEATS, DEAL, DRAWS, DEAL, plays(PLAYS), hand=1)) == ["valid"]


@pytest.mark.parametrize(
    "log",
    [hand(hand=1), rows(SEATS, DEAL, plays(PLAYS), hand=1), hand() + hand() + hand()],
)
def test_rows_newest_first_are_never_accused(log):
    reports = list(br.validate(log[::-1]))
    assert "invalid" not in [report.verdict for report in reports]
    assert any("newest first" in f.message for report in reports for f in report.findings)


def test_the_writers_own_actions_are_passed_over():
    log = hand(hand=1)
    log.insert(5, {"hand": 1, "player": "Zed", "action": "x-disconnect"})
    log.insert(0, {"action": "X-Server-Start"})
    assert judged(log) == ["valid"]


MAP = {"columns": {"seat": "chair"}}


def seated(**chairs):
    lines = [("Cy", "deal", "9H"), ("Ann", "fold", ""), ("Bo", "draw", ""), ("Cy", "fold", "")]
    text = "".join(f"{chairs[player]},{player},{action},{card}\n" for player, action, card in lines)
    return io.StringIO("chair,player,action,cards\n" + text)


def test_seat_numbers_stand_for_seat_rows():
    assert judged(seated(Ann=2, Bo=10, Cy=11), map=MAP) == ["valid"]
    assert judged(seated(Ann=10, Bo=2, Cy=11), map=MAP) == [[("turn.order", 1)]]
    (report,) = br.validate(seated(Ann=2, Bo=2, Cy=3), map=MAP)
    assert (report.findings[0].message, report.findings[0].line) == (
        "Seat 2 has both Ann and Bo in this hand.",
        4,
    )
