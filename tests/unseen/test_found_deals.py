"""Whenever the validator lets a log pass, it can show a deal, which the specification replays."""

from types import SimpleNamespace

import pytest

import bourre_rules as br
from tests.rigging import dealt, deck_for, record
from tests.unseen import planted_faults
from tests.unseen.found_deals import replayed_deal
from tests.unseen.hands import honest_log, seeded
from tests.unseen.replaying import refusals
from tests.unseen.tampering import accused, tampered


def test_the_deal_found_for_an_honest_log_replays():
    deals = [replayed_deal(honest_log(rng)) for rng in seeded(150)]
    assert sum(bool(deal.reshuffles) for deal in deals) > len(deals) / 10


def test_the_deal_found_for_a_tampered_log_that_passes_replays():
    logs = [tampered(honest_log(rng), rng) for rng in seeded(200)]
    passed = [log for log in logs if not accused(log)]
    assert len(passed) > len(logs) / 5
    for log in passed:
        replayed_deal(log)


@pytest.mark.parametrize(
    ("moves", "rules"),
    [
        ("Ann draw 0; Bo draw 0; Ann 2C; Bo 7C", []),
        ("Ann draw 0; Bo draw 0; Ann 2C; Bo 9H", ["play.follow-suit"]),
        ("Ann draw 0; Bo draw 0; Ann 2C; Bo misplay 7C", ["play.misplay"]),
        ("Ann draw 1", ["draw.cards"]),
    ],
)
def test_the_replay_can_refuse(moves, rules):
    hands = "2C 3C 4C 5C 6C", "7C 2D 3D 4D 9H"
    log = record(moves, rules=br.to_log(dealt(*hands))["rules"])
    deck = bytes(list(map(str, br.DECK)).index(card) for card in deck_for(*hands))
    assert refusals(log, SimpleNamespace(deck=deck, reshuffles=(), discards=(0, 0))) == rules


def test_replaying_honest_logs_catches_a_planted_fault():
    with planted_faults.the_deal_forgets_its_reshuffles(), planted_faults.caught_on_some_log():
        test_the_deal_found_for_an_honest_log_replays()


def test_replaying_tampered_logs_catches_a_planted_fault():
    with planted_faults.unseen_cards_have_no_duties(), planted_faults.caught_on_some_log():
        test_the_deal_found_for_a_tampered_log_that_passes_replays()
