import pytest

import bourre_rules as br
from bourre_rules import _bots as bots
from tests.benchmarks.bots import at_random, computer, lead, nets, random_cards

HOUSES = [
    br.STANDARD,
    br.PAGAT,
    br.WIKIPEDIA,
    br.Rules(max_discards=0, ante=0, cinch="honours"),
    br.Rules(trump_from="extra", stay_ante=3, fixed_penalty=9, penalty_cap=5, win_cap=2),
]


@pytest.mark.parametrize("players", [2, 5, 8])
def test_they_beat_random_play(players):
    gap, margin = lead(nets(computer, players, 200), nets(at_random, players, 200))
    assert gap > 2 * margin


def test_their_card_play_alone_beats_random_play():
    gap, margin = lead(nets(computer, 2, 600), nets(random_cards, 2, 600))
    assert gap > margin


@pytest.mark.parametrize("rules", HOUSES, ids=repr)
def test_they_move_legally_and_never_all_fold(rules):
    for seed in range(35):
        table = br.new_table(list("ABCDEFGH"[: 2 + seed % 7]), rules=rules)
        hand = br.deal(table, br.shuffle(seed))
        while player := hand.turn:
            action = bots.choose(br.view(hand, player))
            assert action in br.legal_actions(hand)
            hand = br.apply(hand, player, action)
        assert hand.stayed


def first_move(cards):
    """The move of the first of five players, with spades as trumps."""
    turn_up = br.Card.parse("2S")
    mine = [br.Card.parse(card) for card in cards.split()]
    deck = [card for card in br.shuffle(0) if card not in (*mine, turn_up)]
    for place, card in zip((0, 5, 10, 15, 20, 24), (*mine, turn_up), strict=True):
        deck.insert(place, card)
    return bots.choose(br.view(br.deal(br.new_table(list("ABCDE")), deck), "A"))


def test_they_fold_a_hopeless_hand():
    assert first_move("3H 5H 4D 8C 9C") == br.Fold()


def test_they_keep_trumps_and_aces():
    assert first_move("AS QS AH 4D 9C") == br.Draw(["4D", "9C"])
