"""What a card on the table says about the rest of its player's hand."""

import pytest
from hypothesis import given

from bourre_rules import strategies
from bourre_rules._game.cards import BITS
from bourre_rules._game.progress import Move
from bourre_rules._unseen import JudgedPlay
from bourre_rules._unseen.plays import PlaysOfAHand
from tests.rigging import dealt, played
from tests.unseen import planted_faults
from tests.unseen.short_logs import (
    ANN,
    BO,
    CY,
    cards,
    drawing,
    log,
    read,
)


def test_a_breach_is_named_by_its_duty():
    hand, _, followed = read(log(drawing(0, 0) + "Ann AS; Bo 2D"))
    play = JudgedPlay(hand.rules, followed.moves[-1], followed.before[-1], cards("2D"))
    assert play.breach(cards("2D 2S")) == "play.follow-suit"


def test_no_one_card_forbids_a_lead_as_a_cinch_depends_on_the_whole_hand():
    hand, _, followed = read(log(drawing(0, 0) + "Ann AH; Bo 2H; Ann QH"))
    play = JudgedPlay(hand.rules, followed.moves[-1], followed.before[-1], cards("AH QH"))
    assert (play.breach(cards("AH KH QH")), play.forbidding) == ("play.cinch", 0)


def test_hands_are_told_apart_by_the_cards_that_bear_on_any_of_their_plays():
    hand, _, followed = read(log(drawing(0, 0) + "Ann AS; Bo misplay 2D; Ann AC; Bo 2C"))
    plays = PlaysOfAHand(
        [
            JudgedPlay(hand.rules, followed.moves[at], followed.before[at], cards("2D 2C"))
            for at in (3, 5)
        ]
    )
    assert plays.fits(cards("2D 2C 3S"))
    assert not plays.fits(cards("2D 2C 3D"))


def check_the_forbidding_cards(hand):
    for card in hand.cards(hand.turn):
        move = Move(hand._progress.turn, "play", card._bit)
        play = JudgedPlay(hand.rules, move, hand._progress, card._bit)
        one_by_one = [it for it in BITS if play.breach(it | move.card) not in (None, "play.cinch")]
        assert play.forbidding == sum(one_by_one)


@given(strategies.hands(finished=False))
def test_the_forbidding_cards_are_those_that_forbid_one_by_one(hand):
    if hand.phase == "play":
        check_the_forbidding_cards(hand)


def test_trying_the_cards_one_by_one_catches_a_bisection_that_is_off_by_one():
    hand = played(dealt(ANN, BO, CY), "AS")
    check_the_forbidding_cards(hand)
    with planted_faults.bisection_off_by_one(), pytest.raises(AssertionError):
        check_the_forbidding_cards(hand)
