import pytest

import bourre_rules as br
from tests.logs.checking.test_findings import ANN, BO, PAT, PLAYS, RENEGE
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
        ({"players": ["Ann", "Bo"]}, {}, "needs a dealer"),
        (record(dealer="Zed"), {}, "not one of the players"),
        (record(PAT), {"moves": 3}, "from 0 to 2"),
    ],
)
def test_what_cannot_be_replayed(log, options, cause):
    with pytest.raises(ValueError, match=cause):
        br.replay(log, **options)
