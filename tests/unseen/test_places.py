"""The places in which the cards lie, and the matching that fills them."""

import pytest

from bourre_rules._unseen import find_deal
from bourre_rules._unseen.matching import Place, match
from bourre_rules._unseen.places import Places
from tests.rigging import deck_for
from tests.unseen.short_logs import (
    ANN,
    BO,
    cards,
    drawing,
    evidence,
)


def laid_out(known, sizes):
    places = Places(known)
    layout = places.at_the_deal()
    for draw, size in zip(known.draws, sizes, strict=False):
        layout = places.after(layout, draw, size)
    return layout


def test_the_last_place_does_not_take_cards_just_because_they_are_left():
    assert match([Place(1, cards("2C")), Place(51, cards("3C 4C"))]) is None


@pytest.mark.parametrize("extra", ["2C", "3C"])
def test_a_turn_up_left_out_of_account_can_be_any_card(extra):
    deck = deck_for(ANN, BO, stock=extra)
    known = evidence(drawing(0, 0), turn_up=extra, deck=deck, trump_from="extra")
    assert find_deal(known._replace(turn_ups=0))


def test_after_a_reshuffle_the_muck_holds_only_what_was_thrown_since():
    known = evidence(drawing(4, 4, 4, "AS KS"), 8)
    assert laid_out(known, [4, 4, 4, 2]).muck == Place(2, cards("AS KS"), stock=2)


def test_a_deal_has_no_reshuffle_that_was_not_needed():
    assert find_deal(evidence(drawing(4, 4))).reshuffles == ()
