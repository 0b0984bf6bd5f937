import pytest

import bourre_rules as br
from bourre_rules import bots
from tests.benchmarks.bots import at_random, lead, quick, random_cards
from tests.rigging import refused

HOUSES = [
    br.STANDARD,
    br.PAGAT,
    br.WIKIPEDIA,
    br.Rules(max_discards=0, ante=0, cinch="honours"),
    br.Rules(trump_from="extra", stay_ante=3, fixed_penalty=9, penalty_cap=5, win_cap=2),
]


@pytest.mark.parametrize("players", [2, 5, 8])
def test_they_beat_random_play(players):
    gap, margin = lead(quick, at_random, at_random, players, range(200))
    assert gap > 2 * margin


def test_their_card_play_alone_beats_random_play():
    gap, margin = lead(quick, random_cards, at_random, 2, range(600))
    assert gap > margin


@pytest.mark.parametrize("rules", HOUSES, ids=repr)
def test_they_move_legally_and_never_all_fold(rules):
    for seed in range(35):
        table = br.new_table(list("ABCDEFGH"[: 2 + seed % 7]), rules=rules)
        hand = br.deal(table, br.shuffle(seed))
        while player := hand.turn:
            action = bots.quick(br.view(hand, player))
            assert action in br.legal_actions(hand)
            hand = br.apply(hand, player, action)
        assert hand.stayed


def first_view(cards):
    """That of the first of five players, with spades as trumps."""
    table = br.new_table(list("ABCDE"))
    return br.view(br.deal(table, br.arrange(table, hands={"A": cards}, turn_up="2S")), "A")


def test_they_fold_a_hopeless_hand():
    assert bots.quick(first_view("3H 5H 4D 8C 9C")) == br.Fold()


def test_they_keep_trumps_and_aces():
    assert bots.quick(first_view("AS QS AH 4D 9C")) == br.Draw(["4D", "9C"])


def test_strong_takes_the_best_advice_for_its_seed():
    view = first_view("AS QS AH 4D 9C")
    assert bots.strong(view, seed=3) == br.advise(view, seed=3)[0].action != br.Fold()


@pytest.mark.parametrize("bot", [bots.quick, bots.strong])
def test_they_take_only_the_view_of_the_player_to_act(bot):
    hand = br.deal(br.new_table(["A", "B"]), br.shuffle(1))
    assert refused(bot, br.view(hand, "B")) == "turn.order"
    with pytest.raises(TypeError, match="needs a View"):
        bot(hand)
