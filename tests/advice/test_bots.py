from functools import partial

import pytest

import bourre_rules as br
from bourre_rules import bots
from tests.benchmarks.bots import at_random, lead, quick, random_cards
from tests.benchmarks.staying import SIZES, best_rule, choices
from tests.rigging import NAMES, refused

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


def first_view(cards, chips=None, carry=0, **options):
    """That of the first of five players, with spades as trumps."""
    table = br.new_table(list("ABCDE"), rules=br.Rules(**options), chips=chips, carry=carry)
    return br.view(br.deal(table, br.arrange(table, hands={"A": cards}, turn_up="2S")), "A")


def test_they_fold_a_hopeless_hand():
    assert bots.quick(first_view("3H 5H 4D 8C 9C")) == br.Fold()


@pytest.mark.parametrize("bot", [bots.quick, partial(bots.strong, seed=1)], ids=["quick", "strong"])
@pytest.mark.parametrize(
    "free",
    [
        {"chips": 1, "carry": 50},
        {"chips": 1, "stay_ante": 3, "declare_first": True},
        {"chips": 1, "win_cap": 1, "max_discards": 0},
        {"ante": 0},
    ],
    ids=repr,
)
def test_they_stay_when_that_is_free(bot, free):
    assert bot(first_view("3H 5H 4D 8C 9C", **free)) != br.Fold()


def test_quick_weighs_what_it_can_win_against_what_it_can_lose():
    def stays(cards="9S 5H 4D 8C 9C", **table):
        return bots.quick(first_view(cards, carry=100, **table)) != br.Fold()

    assert not stays()
    assert stays(penalty_cap=5)
    assert stays(fixed_penalty=5)
    assert stays(chips=6)
    assert not stays(penalty_cap=5, win_cap=5)
    assert not stays(penalty_cap=5, stay_ante=90)
    assert stays("AS 5H 4D 8C 9C", fixed_penalty=10**400)


def test_quick_counts_on_the_stay_antes_of_those_still_to_speak():
    assert bots.quick(first_view("AS KS QS 8C 9C", ante=0, stay_ante=2)) != br.Fold()


@pytest.mark.parametrize("players", SIZES)
def test_no_one_line_rule_for_staying_is_clearly_better_than_quick(players):
    rule, gap, margin = best_rule(br.new_table(NAMES[:players]), range(400))
    assert gap - margin < 0.05, rule


def test_the_benchmarks_playouts_are_quicks_own_game():
    table = br.new_table(NAMES[:7], rules=br.Rules(stay_ante=1), chips=9, carry=20)
    for seed, deal in enumerate(choices(table, range(20))):
        hand = br.deal(table, br.shuffle(seed))
        while player := hand.turn:
            hand = br.apply(hand, player, bots.quick(br.view(hand, player)))
        for choice in deal:
            assert (
                choice.stays == (choice.player in hand.stayed) == (choice.result == br.settle(hand))
            )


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
