"""`replay` gives the hand of a record, and never tells the cards that it made up."""

import pytest
from hypothesis import given

import bourre_rules as br
from bourre_rules import strategies
from tests.logs.any_hand import any_hand, randoms
from tests.logs.two_player_hand import ANN, BO, PAT, PLAYS, RENEGE
from tests.rigging import NAMES, record, refused, spelled


def test_someone_elses_reshuffle():
    hand = br.deal(br.new_table(NAMES), br.shuffle(1))
    for player in NAMES[:4]:
        hand = br.draw(hand, player, hand.cards(player)[:4])
    log = br.to_log(hand)
    theirs = log["moves"][0]["discards"]
    assert theirs != log["moves"][3]["received"]
    log["moves"][3]["received"] = theirs
    replayed = br.replay(log)
    assert br.to_log(replayed) == log
    assert br.from_json(br.to_json(replayed), br.Hand) == replayed


def test_cards_can_be_shown_by_the_plays():
    hand = br.replay(record(PAT + PLAYS), moves=2)
    assert set(spelled(hand.cards("Bo")).split()) == set(BO.split())
    hand = br.replay(record(PLAYS, dealt={"Ann": "AS KS 2D 3D 5C", "Bo": BO}))
    assert br.to_log(hand)["moves"][0]["discards"] == ["5C"]
    assert br.settle(hand).winner == "Bo"


def test_a_turn_up_that_the_log_omits_stays_unknown():
    hand = br.replay(record("Ann draw 0", turn_up=None, trump="H", dealt={"Ann": ANN}))
    log = br.to_log(hand)
    assert (hand.trump, hand.turn_up, log["trump"], list(log["dealt"])) == ("H", None, "H", ["Ann"])


def test_a_replay_stops_at_a_broken_rule():
    assert refused(br.replay, record(PAT + RENEGE)) == "play.follow-suit"
    assert br.replay(record(PAT + RENEGE), moves=3).turn == "Bo"
    assert refused(br.replay, record(PAT + "Ann 2C", dealt={"Ann": ANN, "Bo": BO})) == "play.held"
    assert refused(br.replay, record(dealt={"Ann": "AS"})) == "deal.cards"


@pytest.mark.parametrize(
    ("log", "options", "cause"),
    [
        (record("Ann draw 2; Bo draw 0; " + PLAYS), {}, "does not have the cards of Ann's draw"),
        (record("Ann AS"), {"fill_in": True}, "how many cards Ann drew"),
        ({"players": ["Ann", "Bo"]}, {}, "needs a dealer"),
        (record(dealer="Zed"), {}, "not one of the players"),
        (record(PAT), {"moves": 3}, "from 0 to 2"),
    ],
)
def test_what_cannot_be_replayed(log, options, cause):
    with pytest.raises(ValueError, match=cause):
        br.replay(log, **options)


@given(strategies.hands(misplays=True))
def test_a_spectators_log_is_replayed_on_request_and_tells_no_more(hand):
    log = br.to_log(br.view(hand, None))
    replayed = br.replay(log, fill_in=True)
    assert br.to_log(br.view(replayed, None))["moves"] == log["moves"]
    assert "deck" not in br.to_log(replayed)
    for player in hand.players:
        told = br.view(br.from_json(br.to_json(replayed), br.Hand), player)
        assert told.events[0].cards in (None, br.view(hand, player).events[0].cards)
        assert told.cards in ((), hand.cards(player))


@pytest.mark.parametrize("known", ["deck", "dealt"])
def test_discards_that_were_guessed_are_not_told(known):
    hand = br.deal(br.new_table(NAMES[:2]), br.shuffle(1))
    log = br.to_log(br.draw(hand, "Ann", hand.cards("Ann")[:2]))
    del log["moves"][0]["discards"], log["deck" if known == "dealt" else "dealt"]
    again = br.to_log(br.replay(log, fill_in=True))
    assert (again["moves"][0].keys(), list(again["dealt"])) == (
        {"player", "action", "count"},
        ["Bo"],
    )


def test_a_refusal_names_no_card_that_was_made_up():
    with pytest.raises(br.IllegalMove) as caught:
        br.replay(record("Ann draw 2; Bo draw 2; " + RENEGE), fill_in=True)
    assert (caught.value.rule, caught.value.refusal.legal) == ("play.follow-suit", ())


@pytest.mark.parametrize(("value", "named"), [("no", "'no'"), (object(), "an object")])
def test_fill_in_is_only_true_or_false(value, named):
    with pytest.raises(TypeError, match=f"fill_in must be true or false, not {named}"):
        br.replay(record(PAT), fill_in=value)


def test_a_bot_says_why_it_cannot_play_made_up_cards():
    hand = br.replay(record("Ann draw 2; Bo draw 0"), fill_in=True)
    with pytest.raises(br.IllegalMove, match="Ann's turn, and this view does not show their cards"):
        br.advise(br.view(hand, "Ann"))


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
