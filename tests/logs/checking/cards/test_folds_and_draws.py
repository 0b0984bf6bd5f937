"""Folds and draws that are impossible, or against the rules."""

import pytest

from tests.logs.two_player_hand import BO, DECK
from tests.rigging import blamed, record

DEALER_PLAYS_ACE = {"dealer_plays_ace": True}
DECLARE_FIRST = {"declare_first": True}


@pytest.mark.parametrize(
    ("log", "findings"),
    [
        (record("Ann draw 2C > 3C; Bo draw 9H > 9H"), [("draw.cards", 2, "Bo")]),
        (record("Ann draw 2C 3C 4C 5C 6C > 2C 3D 4D 5D 6D"), [("draw.limit", 1, "Ann")]),
        (record("Ann draw 5", rules={"max_discards": 5}, deck=DECK), []),
        (
            record("Ann draw 2", rules={"max_discards_by_players": {"2": 1}}),
            [("draw.limit", 1, "Ann")],
        ),
        (
            record(moves=[{"player": "Ann", "action": "draw", "count": 2, "discards": ["2C"]}]),
            [("draw.cards", 1, "Ann")],
        ),
        (
            record("Ann draw 0; Bo fold", turn_up="AH", rules=DEALER_PLAYS_ACE),
            [("draw.dealer-ace", 2, "Bo")],
        ),
        (record("Ann draw 0; Bo fold", turn_up=None, trump="H", rules=DEALER_PLAYS_ACE), []),
        # The fold shows that the ace was not turned up, so the ace can be anywhere.
        (
            record(
                "Ann draw 0; Bo draw 0; Cy fold; Ann AH",
                3,
                turn_up=None,
                trump="H",
                rules=DEALER_PLAYS_ACE,
            ),
            [],
        ),
        (record(turn_up="AH", rules=DEALER_PLAYS_ACE, result={"tricks": {"Bo": 5}}), []),
    ],
)
def test_who_is_blamed_for_a_fold_or_a_draw(log, findings):
    assert blamed(log) == findings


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


@pytest.mark.parametrize(
    ("tricks", "findings"),
    [({"Ann": 3, "Cy": 2}, [("draw.must-stay", None, None)]), ({"Ann": 3, "Bo": 2}, [])],
)
def test_whoever_was_dealt_the_turn_up_is_the_dealer_who_must_stay(tricks, findings):
    log = record(players=3, dealer=None, dealt={"Bo": BO}, result={"tricks": tricks})
    assert blamed(log | {"rules": {"must_stay": "dealer"}}) == findings


@pytest.mark.parametrize("cards", ["KD KD", "KD ?? KD"])
@pytest.mark.parametrize(("key", "rule"), [("discards", "draw.held"), ("received", "draw.cards")])
def test_a_hidden_hand_cannot_exchange_one_card_twice(cards, key, rule):
    log = record("Ann draw 0; Bo fold")
    log["moves"][0] = {"player": "Ann", "action": "draw", key: cards}
    assert blamed(log) == [(rule, 1, "Ann")]
