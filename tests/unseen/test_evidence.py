"""What a log or a view tells of the cards without any search."""

import pytest

import bourre_rules as br
from bourre_rules._advice.samples import _evidence as evidence_in
from bourre_rules._game.cards import cards_in
from tests.rigging import dealt, played, spelled
from tests.unseen.short_logs import (
    ANN,
    BO,
    CY,
    DECK,
    cards,
    drawing,
    evidence,
)


@pytest.mark.parametrize(
    ("moves", "deck", "kept"),
    [
        (drawing(1, 2, 0) + "Ann AS", DECK, ["2C AS", "3C 5C", CY]),
        (drawing("fold", 1, ""), DECK, ["", "2C", ""]),
        (drawing("", 1, 1), DECK, ["", "", ""]),
        (drawing("> 2C", 0, 0) + "Ann AS", None, ["2C AS", "", "9H"]),
    ],
)
def test_the_cards_known_without_a_search(moves, deck, kept):
    known = evidence(moves, 3, deck=deck).known_cards()
    assert [spelled(cards_in(seat.kept)) for seat in known] == [
        spelled(cards_in(cards(names))) for names in kept
    ]


def test_a_view_gives_its_folds_and_draws_and_the_cards_put_down_in_turn():
    hand = played(br.fold(dealt(ANN, BO, CY), "Ann"))
    hand = br.play(br.misplay(hand, "Cy", "7D"), "Bo", "QS")
    known = evidence_in(br.view(hand, "Ann"))
    assert [draw.action for draw in known.draws] == ["fold", "draw", "draw"]
    assert [play.move.card for play in known.plays] == [cards("QS")]
