"""What the lockstep cannot compare: the reshuffles of a stored hand, and how a move prints."""

import pytest

from bourre_rules._game.deck import set_of_pile
from bourre_rules._game.draw import MadeUp, Piles
from bourre_rules._game.progress import Move

DECK = bytes(range(52))
HELD, STOCK, MUCK = DECK[:5], DECK[5:6], DECK[6:9]


def piles(*planned, made_up=None):
    return Piles(DECK, (set_of_pile(HELD),), STOCK, set_of_pile(MUCK), (), planned, made_up)


def draw_two(piles):
    return piles.exchange(0, set_of_pile(HELD[:2]), 2)


def test_the_first_planned_stock_serves_and_the_rest_wait():
    first, second = bytes([8, 6, 7]), bytes([1, 0])
    made_up = MadeUp(seats=(0,), cards=0, turn_up=False)
    assert draw_two(piles(first, second, made_up=made_up)) == Piles(
        deck=DECK,
        hands=(set_of_pile(HELD[2:] + STOCK + first[:1]),),
        stock=first[1:],
        muck=set_of_pile(HELD[:2]),
        reshuffles=(first,),
        planned=(second,),
        made_up=made_up,
    )


def test_every_new_stock_is_remembered():
    earlier, new = bytes([20, 21]), bytes([8, 6, 7])
    assert draw_two(piles(new)._replace(reshuffles=(earlier,))).reshuffles == (earlier, new)


@pytest.mark.parametrize("planned", [[6, 7], [6, 7, 9], [6, 7, 8, 8]])
def test_a_planned_stock_is_the_muck_with_each_card_once(planned):
    refusal = "^it needs a reshuffle, and none of the cards thrown in is stored$"
    with pytest.raises(ValueError, match=refusal):
        draw_two(piles(bytes(planned)))


def test_a_move_prints_its_card_or_its_count():
    moves = [Move(0, "fold"), Move(1, "draw", count=0), Move(2, "play", card=1)]
    assert repr(moves) == "[<seat 0: fold>, <seat 1: draw 0>, <seat 2: play 2C>]"
