"""No log that a real hand could have written is accused, however much it leaves out."""

import io
import json
from collections import Counter

from hypothesis import given

import bourre_rules as br
from tests.logs.any_hand import any_hand, randoms
from tests.rigging import verdict
from tests.schemas import LOG
from tests.unseen.hands import hidden, honest_hand, partial_log, seeded, whole_log


def hide_some(log, rng):
    """Leave out each statement about unseen cards, or not, at random."""
    chance = rng.choice([0.1, 0.5, 0.9])
    holders = [(log, ["deck", "result"]), (log["dealt"], list(log["dealt"]))]
    holders += [(move, ["count", "discards", "received"]) for move in log["moves"]]
    for holder, keys in holders:
        for key in keys:
            if rng.random() < chance:
                holder.pop(key, None)
    if rng.random() < 0.3:
        log["trump"] = log.pop("turn_up")[-1]
    if rng.random() < 0.3:
        log["moves"] = [move for move in log["moves"] if "card" in move]
    return log


@given(any_hand)
def test_our_own_logs_are_valid_and_fit_the_schema(hand):
    for log in (br.to_log(hand), *(br.to_log(br.view(hand, p)) for p in (None, hand.dealer))):
        LOG.validate(log)
        (report,) = br.validate(io.StringIO(json.dumps(log)))
        assert report.verdict == ("incomplete" if hand.turn else "valid")
        assert (report.rules, report.warnings) == (hand.rules, ())
        assert report.recap.tricks == hand.tricks or not log["moves"]
        assert report.recap.net == (None if hand.turn else br.settle(hand).net)


def test_the_schema_can_refuse():
    assert not LOG.is_valid(
        {"players": ["Ann", "Bo"], "moves": [{"player": "Bo", "action": "fold"}]}
    )
    assert not LOG.is_valid({"players": ["Ann", "Bo"], "resutl": {}})


@given(any_hand, randoms)
def test_hiding_cards_or_cutting_short_never_makes_a_log_invalid(hand, rng):
    text = json.dumps(br.to_log(hand))
    for _ in range(10):
        log = hide_some(json.loads(text), rng)
        assert verdict(log) in ("valid", "incomplete")
        log["moves"] = log["moves"][: rng.randint(1, len(log["moves"]) + 1)]
        assert verdict(log) in ("valid", "incomplete")


def test_an_honest_log_with_marked_misplays_is_never_accused():
    marked = 0
    for rng in seeded(200):
        whole = whole_log(honest_hand(rng))
        for _ in range(3):
            log = partial_log(whole, rng)
            marked += any(move["action"] == "misplay" for move in log["moves"])
            assert verdict(log) in ("valid", "incomplete"), json.dumps(log)
    assert marked > 150


def test_a_log_that_stops_at_a_marked_misplay_is_never_accused():
    """The card that should have been played is then still unseen, and has to be guessed."""
    broken = Counter()
    for rng in seeded(150):
        hand = honest_hand(rng)
        log = hidden(whole_log(hand), rng)
        for number, move in enumerate(log["moves"]):
            if move["action"] == "misplay":
                cut = log | {"moves": log["moves"][: number + 1]}
                assert verdict(cut) == "incomplete", json.dumps(cut)
                before = br.replay(whole_log(hand), moves=number)
                broken[br.why_illegal(before, move["player"], br.Play(move["card"])).rule] += 1
    # For all but the first, a suit's lowest unseen card seldom explains the misplay.
    assert min(broken[f"play.{duty}"] for duty in ("follow-suit", "beat", "cinch")) >= 10
    assert broken["play.overtrump"]
