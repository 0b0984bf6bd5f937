"""The deal that a log states: its cards, its trump, and who can have dealt."""

import pytest

import bourre_rules as br
from bourre_rules._game.cards import cards_in
from bourre_rules._logs.checking.cards.deal import read_deal
from bourre_rules._logs.reporting.report import record_of
from tests.logs.two_player_hand import ANN, BO, DECK, PAT, PLAYS
from tests.rigging import blamed, record, spelled


@pytest.mark.parametrize(
    ("log", "findings"),
    [
        (record(dealt={"Ann": "AS KS"}), [("deal.cards", None, "Ann")]),
        (record(PAT + PLAYS, turn_up="8H"), [("deal.trump", None, "Bo")]),
    ],
)
def test_who_is_blamed_for_an_impossible_deal(log, findings):
    assert blamed(log) == findings


@pytest.mark.parametrize(
    ("fields", "hands", "turn_ups"),
    [
        ({"turn_up": "AS", "dealt": {"Ann": ANN, "Bo": BO}}, [ANN, BO], "AS"),
        ({"turn_up": "9H", "dealt": {"Bo": BO}}, ["", BO], "9H"),
        ({"turn_up": None, "trump": "S", "dealt": {"Ann": ANN, "Bo": BO}}, [ANN, BO], "QS KS AS"),
    ],
)
def test_where_no_dealer_is_named_anyone_may_have_turned_up_the_trump(fields, hands, turn_ups):
    (report,) = br.validate(record(dealer=None, **fields))
    deal = read_deal(record_of(report))
    assert [set(map(str, cards_in(hand))) for hand in deal.hands] == [set(h.split()) for h in hands]
    assert (spelled(cards_in(deal.turn_ups)), deal.trump) == (turn_ups, turn_ups[-1])


def test_a_deal_that_fits_no_dealer_is_judged_with_the_players_as_listed():
    log = record(dealer=None, deck=DECK, dealt={"Ann": ANN}, turn_up="8H")
    assert blamed(log) == [("deal.trump", None, None)]


def test_nobody_is_called_the_dealer_in_a_log_that_names_none():
    log = {"players": ["Ann", "Bo"], "turn_up": "8C", "dealt": {"Ann": ANN, "Bo": BO}}
    (finding,) = next(br.validate(log)).findings
    assert (finding.rule, "nobody was dealt" in finding.message) == ("deal.trump", True)


def test_a_log_without_a_trump_is_given_no_turn_up():
    (report,) = br.validate(record(turn_up=None))
    assert (report.recap.trump, report.recap.turn_up) == (None, None)


@pytest.mark.parametrize(
    "log",
    [record(), record(PAT), record(dealt={"Ann": "AS KS"}, trump="H"), record(PAT + PLAYS)],
)
def test_the_recap_keeps_the_trump_whatever_else_is_known(log):
    recap = next(br.validate(log)).recap
    assert (recap.trump, str(recap.turn_up)) == ("H", "9H")
