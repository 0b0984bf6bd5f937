"""Where a log can be taken in two ways, the finding that it gets and the line that is cited."""

import io
import json

import pytest

import bourre_rules as br
from bourre_rules._logs.checking.cards import check
from tests.logs.checking.test_card_examples import DECK, blamed
from tests.logs.two_player_hand import ANN, BO, PAT, PLAYS
from tests.rigging import record

BLOCKED = {"misplays": "blocked"}
DECLARE_FIRST = {"declare_first": True}


@pytest.mark.parametrize(
    ("log", "rules"),
    [
        (record(PAT + PLAYS), []),
        (record(PAT + "Ann AS; Bo AS"), ["play.held"]),
        (record(dealt={"Ann": "AS KS"}), ["deal.cards"]),
    ],
)
def test_a_result_tells_of_a_blocked_misplay_only_where_the_moves_run_out(log, rules):
    found = blamed(log | {"rules": BLOCKED, "result": {"misplayed": ["Ann"]}})
    assert [rule for rule, _, _ in found] == rules


def test_a_result_may_make_the_player_of_a_blocked_misplay_bourre():
    result = {"misplayed": ["Ann"], "bourred": ["Ann"]}
    log = record(PAT + "Ann AS; Bo QS", rules=BLOCKED, result=result)
    assert blamed(log) == [("play.misplay", None, "Ann")]


def test_of_two_faulty_readings_the_one_that_goes_further_counts():
    # Had Cy stayed, Bo's last card would be out of turn, and the hand could not be followed.
    log = record("Ann AS; Bo misplay 2C; Ann misplay KS; Bo QS", 3)
    assert blamed(log) == [("play.misplay", 3, "Ann")]


def test_once_a_second_trick_is_led_a_silent_player_is_out():
    assert blamed(record("Ann AS; Bo QS; Ann AS", 3)) == [("play.held", 3, "Ann")]


def test_a_player_who_folded_first_is_never_taken_to_have_stayed():
    log = record("Ann fold; Bo AS; Ann 2S", 3, rules=DECLARE_FIRST)
    assert blamed(log) == [("turn.order", 3, "Ann")]


def test_the_limit_on_moves_counts_every_move_of_the_readings_already_tried(monkeypatch):
    log = record("Ann KS; Bo misplay 4S; Cy misplay 7S", 4)  # Dee may be in or out
    monkeypatch.setattr(check, "_MOVES_A_HAND", 3)
    assert blamed(log) == [("play.misplay", 3, "Cy")]
    monkeypatch.setattr(check, "_MOVES_A_HAND", 2)
    assert blamed(log) == []


def test_a_walkover_has_no_duties_to_leave_unchecked():
    (report,) = br.validate(record("Ann draw 2C > 3C; Bo fold"))
    assert (report.verdict, "unseen-cards" in report.unchecked) == ("valid", False)


def test_declarations_without_draws_leave_the_draws_unchecked():
    (report,) = br.validate(record("Ann stay; Bo stay", rules=DECLARE_FIRST))
    assert "draw-counts" in report.unchecked


def test_too_many_discards_are_blamed_on_the_draw_and_not_on_the_declaration():
    log = record("Ann stay; Bo stay; Ann draw 2C 3C 4C 5C 6C", rules=DECLARE_FIRST)
    assert blamed(log) == [("draw.limit", 3, "Ann")]


def test_a_card_received_for_no_discard_breaks_no_limit():
    draw = {"player": "Ann", "action": "draw", "count": 0, "received": ["2C"]}
    assert blamed(record(moves=[draw], rules={"max_discards": 0})) == [("draw.cards", 1, "Ann")]


@pytest.mark.parametrize(
    ("moves", "finding"),
    [
        ("Ann draw 0; Bo draw 5; Ann 2H; Bo 9H", ("play.held", 4, "Bo")),
        ("Ann draw 0; Bo draw 2C > 9H", ("draw.cards", 2, "Bo")),
    ],
)
def test_a_dealer_who_names_the_turn_up_wrongly_is_blamed_for_that_move(moves, finding):
    assert blamed(record(moves, rules={"max_discards": 5})) == [finding]


def test_a_log_without_a_trump_is_given_no_turn_up():
    (report,) = br.validate(record(turn_up=None))
    assert (report.recap.trump, report.recap.turn_up) == (None, None)


def test_a_deal_that_fits_no_dealer_is_judged_with_the_players_as_listed():
    log = record(dealer=None, deck=DECK, dealt={"Ann": ANN}, turn_up="8H")
    assert blamed(log) == [("deal.trump", None, None)]


@pytest.mark.parametrize(
    ("tricks", "findings"),
    [({"Ann": 3, "Cy": 2}, [("draw.must-stay", None, None)]), ({"Ann": 3, "Bo": 2}, [])],
)
def test_whoever_was_dealt_the_turn_up_is_the_dealer_who_must_stay(tricks, findings):
    log = record(players=3, dealer=None, dealt={"Bo": BO}, result={"tricks": tricks})
    assert blamed(log | {"rules": {"must_stay": "dealer"}}) == findings


@pytest.mark.parametrize("result", [{}, {"trick_winners": ["Bo"]}])
def test_no_trick_excuses_a_wrong_first_lead(result):
    assert blamed(record(PAT + "Bo QS; Ann 2S", result=result)) == [("turn.order", 3, "Bo")]


def test_a_wrong_lead_of_a_card_that_was_not_held_is_one_finding():
    log = record(PAT + "Ann AS; Bo QS; Bo 2C", dealt={"Bo": BO})
    assert blamed(log) == [("play.held", 5, "Bo")]


def test_a_rotating_lead_passes_on_from_the_last_trick_alone():
    moves = "Ann AS; Bo 2S; Bo 3D; Ann 4D; Bo 6C; Ann 5C"
    result = {"trick_winners": ["Ann", "Ann"]}
    log = record(moves, rules={"next_lead": "rotates"}, result=result)
    assert blamed(log) == [("turn.order", 5, "Bo")]


def test_no_card_is_called_legal_where_only_unseen_cards_forbid_a_play():
    (report,) = br.validate(record(PAT + "Ann KH; Bo 7D", turn_up=None, trump="H"))
    assert [(it.rule, it.legal) for it in report.findings] == [("play.follow-suit", ())]


CLUBS = "2C;3C;4C;5C;6C"


@pytest.mark.parametrize(
    ("rows", "rule", "line"),
    [
        ("Ann,seat,, Bo,seat,2C;3C, Bo,deal,9H,", "deal.cards", 3),
        (f"Ann,seat,, Bo,seat,{CLUBS}, Bo,deal,9H,", "deal.trump", 4),
        (f"Ann,seat,, Bo,seat,{CLUBS}, Bo,deal,H,", "deal.trump", 4),
        (f"Ann,seat,, Bo,seat,, Bo,deal,9H, Ann,draw,,0 Bo,draw,{CLUBS},", "deal.trump", 4),
        (f"Ann,seat,, Bo,seat,, Bo,deal,H, Ann,draw,,0 Bo,draw,{CLUBS},", "deal.trump", 4),
    ],
)
def test_a_finding_on_the_deal_cites_the_row_at_fault(rows, rule, line):
    text = f"player,action,cards,amount {rows}".replace(" ", "\n").replace(";", " ")
    (report,) = br.validate(io.StringIO(text))
    assert [(finding.rule, finding.line) for finding in report.findings] == [(rule, line)]


def test_a_misplay_that_only_the_result_names_cites_the_result():
    text = json.dumps(record(rules=BLOCKED, result={"misplayed": ["Ann"]}), indent=1)
    (finding,) = next(br.validate(io.StringIO(text))).findings
    assert finding.message.startswith("Ann is said to have misplayed.")
    assert '"result"' in text.splitlines()[finding.line - 1]


def test_nobody_is_called_the_dealer_in_a_log_that_names_none():
    log = {"players": ["Ann", "Bo"], "turn_up": "8C", "dealt": {"Ann": ANN, "Bo": BO}}
    (finding,) = next(br.validate(log)).findings
    assert (finding.rule, "nobody was dealt" in finding.message) == ("deal.trump", True)
