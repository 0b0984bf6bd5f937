import pytest

import bourre_rules as br
from tests.rigging import DECK, NAMES, dealt, played, refused, spelled, with_tricks

ANN, BO, CY = "2C 3C 4C 5C 6C", "2D 3D 4D 5D 6D", "2S 3S 4S 5S 9H"


@pytest.mark.parametrize("players", [["Ann"], [*NAMES, "Ida"], ["Bo", "Bo"], ["é", "e\u0301 "]])
def test_deal_players(players):
    assert refused(br.new_table, players) == "deal.players"


def test_the_dealer_is_a_player():
    with pytest.raises(br.IllegalMove, match=r"deal\.players"):
        br.new_table(["Ann", "Bo"], dealer="Cy")


def test_cards_go_out_one_at_a_time_from_the_dealers_left():
    hand = br.deal(br.new_table(NAMES[:3], dealer="Ann"), DECK)
    assert spelled(hand.cards("Bo")) == "2C 5C 8C JC AC"
    assert spelled(hand.cards("Ann")) == "4C 7C 10C KC 3D"
    assert (str(hand.turn_up), hand.trump, hand.turn) == ("3D", "D", "Bo")


@pytest.mark.parametrize("deck", [DECK[1:], [DECK[1], *DECK[1:]], [*DECK, DECK[0]]])
def test_deal_cards(deck):
    assert refused(br.deal, br.new_table(NAMES), deck) == "deal.cards"


def test_cut():
    assert br.cut(DECK, 3) == (*DECK[3:], *DECK[:3])
    with pytest.raises(ValueError, match="0 to 52"):
        br.cut(DECK, -1)


def test_only_a_seed_repeats_a_shuffle():
    assert br.shuffle(7) == br.shuffle(seed=7) != br.shuffle(8)
    assert br.shuffle() != br.shuffle()
    assert sorted(br.shuffle()) == DECK


def test_an_extra_turn_up_never_comes_into_play():
    hand = dealt(ANN, BO, stock="AS KH", trump_from="extra")
    assert (str(hand.turn_up), hand.trump) == ("AS", "S")
    assert spelled(br.draw(hand, "Ann", ["2C"]).cards("Ann")) == "3C 4C 5C 6C KH"


def test_the_dealer_may_discard_the_turn_up():
    hand = br.draw(br.draw(dealt(ANN, CY, stock="KD"), "Ann"), "Bo", ["9H"])
    assert (spelled(hand.cards("Bo")), hand.trump) == ("KD 2S 3S 4S 5S", "H")


@pytest.mark.parametrize("tricks", [{}, {"Bo": 0}, {"Ann": 3, "Bo": 2}])
def test_the_deal_passes_left_however_the_hand_ended(tricks):
    assert br.settle(with_tricks(br.new_table(NAMES[:3]), **tricks)).table.dealer == "Ann"


def test_turn_phase():
    hand, declaring = dealt(ANN, BO), dealt(ANN, BO, declare_first=True)
    assert refused(br.play, hand, "Ann", "2C") == "turn.phase"
    assert refused(br.stay, hand, "Ann") == "turn.phase"
    assert refused(br.settle, hand) == "turn.phase"
    assert refused(br.draw, declaring, "Ann") == "turn.phase"
    assert refused(br.fold, br.stay(br.stay(declaring, "Ann"), "Bo"), "Ann") == "turn.phase"


def test_phase_is_cited_before_turn_and_turn_before_cards():
    hand = dealt(ANN, BO)
    assert refused(br.play, hand, "Bo", "AS") == "turn.phase"
    assert refused(br.draw, hand, "Bo", ["AS"]) == "turn.order"
    assert refused(br.draw, hand, "Ann", ["AS", "2C", "3C", "4C", "5C"]) == "draw.held"
    assert refused(br.fold, hand, "Nobody") == "turn.order"


def test_a_move_sent_twice_is_refused():
    hand = br.draw(dealt(ANN, BO, CY), "Ann")
    assert refused(br.draw, hand, "Ann") == "turn.order"
    assert refused(br.play, played(hand, "2C"), "Ann", "2C") == "turn.order"


def test_declaring_ends_the_hand_if_fewer_than_two_stay():
    hand = br.fold(br.stay(dealt(ANN, BO, declare_first=True), "Ann"), "Bo")
    assert (hand.turn, br.settle(hand).winner) == (None, "Ann")


def test_draw_held():
    assert refused(br.draw, dealt(ANN, BO), "Ann", ["2D"]) == "draw.held"
    assert refused(br.draw, dealt(ANN, BO), "Ann", ["2C", "2C"]) == "draw.held"


def test_draw_limit():
    assert refused(br.draw, dealt(ANN, BO), "Ann", ANN.split()) == "draw.limit"
    assert len(br.legal_actions(dealt(ANN, BO))) == 32
    assert len(br.legal_actions(dealt(ANN, BO, rules=br.PAGAT))) == 33
    by_players = dealt(ANN, BO, max_discards_by_players={2: 1, 3: 5})
    assert refused(br.draw, by_players, "Ann", ["2C", "3C"]) == "draw.limit"


def test_a_dealer_who_turns_up_an_ace_may_not_fold():
    ace = "2S 3S 4S 5S AH"
    hand = br.draw(dealt(ANN, ace, rules=br.PAGAT), "Ann")
    assert refused(br.fold, hand, "Bo") == "draw.dealer-ace"
    assert br.Fold() not in br.legal_actions(hand)
    extra = br.draw(dealt(ANN, ace, stock="AS", rules=br.PAGAT, trump_from="extra"), "Ann")
    assert br.fold(extra, "Bo").folded == ("Bo",)


@pytest.mark.parametrize("seed", range(5))
def test_a_stock_of_twelve_is_reshuffled_without_the_drawers_own_discards(seed):
    deck = br.shuffle(seed)
    hand = start = br.deal(br.new_table(NAMES, rules=br.PAGAT), deck)
    for player in NAMES[:3]:
        hand = br.draw(hand, player, hand.cards(player))
    assert set(hand.cards("Ann")) == set(deck[40:45])
    assert set(deck[50:]) < set(hand.cards("Cy"))
    assert set(hand.cards("Cy")) - set(deck[50:]) < {*start.cards("Ann"), *start.cards("Bo")}
    assert len(hand.cards("Cy")) == 5


def test_the_stock_can_be_reshuffled_more_than_once():
    hand = br.deal(br.new_table(NAMES, rules=br.PAGAT), br.shuffle(1))
    for player in NAMES:
        hand = br.draw(hand, player, hand.cards(player))
    reshuffles = [e.count for e in br.events(hand, None) if isinstance(e, br.Reshuffled)]
    assert reshuffles == [10, 10, 10]
    assert len({card for player in NAMES for card in hand.cards(player)}) == 40
