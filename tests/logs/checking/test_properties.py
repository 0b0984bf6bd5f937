"""What must hold for any log that a real hand could have written."""

import io
import json
from collections import Counter

from attrs import evolve
from hypothesis import assume, given
from hypothesis import strategies as st

import bourre_rules as br
from bourre_rules import strategies
from tests.rigging import NAMES, faults, verdict
from tests.schemas import LOG
from tests.unseen.hands import hidden, honest_hand, partial_log, seeded, whole_log

randoms = st.randoms(use_true_random=True)


@st.composite
def greedy_hands(draw):
    """Full tables at which most draw many cards, so that cards change hands."""
    rng, rules = draw(randoms), draw(strategies.rules())
    rules = rules.replace(max_discards=rng.choice([4, 5]), max_discards_by_players=None)
    hand = br.deal(
        br.new_table(NAMES[: rng.randint(6, 8)], rules=rules), br.shuffle(rng.getrandbits(32))
    )
    while hand.turn is not None:
        actions = br.legal_actions(hand)
        hand = br.apply(hand, hand.turn, rng.choice([actions[0], *actions[-9:], actions[-1]]))
    return hand


any_hand = strategies.hands() | greedy_hands()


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


@given(strategies.tables(), strategies.decks(), randoms)
def test_a_planted_breach_is_found_from_a_spectators_log(table, deck, rng):
    # Only a misplay can plant the card. Once it is unmarked, the table's own rules judge it.
    misplays = table.rules.misplays
    table = evolve(table, rules=table.rules.replace(misplays="penalised"))
    hand, planted, number = br.deal(table, deck), None, 0
    while hand.turn is not None:
        player, number = hand.turn, number + 1
        refusals = {
            card: br.why_illegal(hand, player, br.Play(card)) for card in hand.cards(player)
        }
        wrong = [card for card, refusal in refusals.items() if refusal]
        if hand.phase == "play" and wrong and not planted and rng.random() < 0.5:
            card = rng.choice(wrong)
            planted = refusals[card].rule, number, player, br.legal_cards(hand)
            hand = br.misplay(hand, player, card)
        else:
            hand = br.apply(hand, player, rng.choice(br.legal_actions(hand)[-20:][::-1]))
    assume(planted)
    log = br.to_log(br.view(hand, None))
    log["moves"][planted[1] - 1]["action"] = "play"
    (report,) = br.validate(log, overrides={"misplays": misplays})
    assert [(f.rule, f.move, f.player, f.legal) for f in report.findings] == [planted]


@given(greedy_hands(), randoms)
def test_a_card_put_down_by_two_players_is_always_found(hand, rng):
    log = br.to_log(br.view(hand, None))
    plays = [number for number, move in enumerate(log["moves"]) if "card" in move]
    assume(plays)
    first, second = sorted(rng.sample(plays, 2))
    log["moves"][second]["card"] = log["moves"][first]["card"]
    assert faults(next(br.validate(log))) == [("play.held", second + 1)]


@given(any_hand, randoms)
def test_replay_gives_the_hand_back(hand, rng):
    log = br.to_log(hand)
    assert br.to_log(br.replay(log)) == log
    moves = rng.randint(0, len(log["moves"]))
    assert br.to_log(br.replay(log, moves=moves))["moves"] == log["moves"][:moves]


@given(any_hand, randoms)
def test_replay_never_tells_what_it_filled_in(hand, rng):
    log = br.to_log(hand)
    del log["deck"]
    drew = {move["player"] for move in log["moves"] if move["action"] == "draw"}
    log["dealt"] = {
        p: cards for p, cards in log["dealt"].items() if p in drew or rng.random() < 0.3
    }
    if not log["dealt"]:
        del log["dealt"]
    replayed = br.replay(log)
    assert br.to_log(replayed) == log
    assert br.to_log(br.from_json(br.to_json(replayed), br.Hand)) == log
    for player in hand.players:
        told = br.to_log(br.view(replayed, player)).get("dealt", {})
        assert told.items() <= log.get("dealt", {}).items()
