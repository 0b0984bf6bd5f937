"""How the search prunes the sizes of draws, and what it does at its limit."""

import pytest

from bourre_rules._unseen import DealSearch, GaveUp, find_deal
from bourre_rules._unseen.places import Places
from bourre_rules._unseen.search import DrawSizes
from tests.unseen.short_logs import (
    ANN,
    drawing,
    evidence,
)


@pytest.mark.parametrize(
    ("moves", "anns", "bos"),
    [
        ("Ann AS; Bo 2S; Ann KS", range(4), range(5)),
        ("Ann 2H; Bo 3H; Bo 4H; Ann 5H", range(2, 5), range(5)),
        ("Ann 2H; Bo 2D; Ann 5H; Bo 3D", range(2, 5), range(2, 5)),
        ("Ann 2S; Bo AS; Bo KS", range(2, 5), range(2, 5)),
    ],
)
def test_the_cards_shown_bound_the_size_of_a_draw(moves, anns, bos):
    assert DrawSizes(Places(evidence(moves, dealt={"Ann": ANN}))).choices == [anns, bos]


@pytest.mark.parametrize(("counts", "in_time"), [((4, 4, 4), True), ((4, 4, 2), False)])
def test_counts_alone_tell_whether_a_reshuffle_can_bring_two_discards_back(counts, in_time):
    moves = drawing("2C 3C 4C 5C", *counts[1:], "> 2C 3C 6D", "> 7D")
    places = Places(evidence(moves, 8))
    assert DrawSizes(places).can_finish(places.at_the_deal()) is in_time


def test_a_search_that_gives_up_says_so_and_still_answers_a_simple_question():
    hard = evidence(drawing(1, ""), dealt={"Ann": ANN})
    search = DealSearch(0)
    assert (search.answer(hard), search.fits(hard), search.gave_up) == (None, True, True)
    assert search.answer(evidence(drawing(1, 1), dealt={"Ann": ANN})) is True
    with pytest.raises(GaveUp):
        find_deal(hard, DealSearch(0))
