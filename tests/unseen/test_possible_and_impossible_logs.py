"""Small logs that each turn on one step of the reasoning. The oracle confirms every answer."""

import pytest

import bourre_rules as br
from tests.rigging import verdict
from tests.unseen.found_deals import replayed_deal
from tests.unseen.oracle import deal_exists
from tests.unseen.short_logs import (
    ANNS_TRICKS,
    BO,
    DECK,
    drawing,
    log,
)

POSSIBLE = {
    "a misplay needs trumps both kept and drawn": log(
        "Ann misplay 7D", turn_up="2D", dealt={"Ann": "KC AD 2H 3H 9H"}
    ),
    "a player need not hold the lowest card": log(drawing(0, 1) + "Ann AC; Bo 2D"),
    "the extra card is some trump": log("Ann JH", 6, "H", trump_from="extra"),
    "the extra card is set aside": log(drawing(1, 2), trump_from="extra"),
    "the muck starts empty": log(drawing(4, "fold", "", "") + "Ann 8D; Cy 7D; Dee 9H", 4, "2C"),
    "the stock runs out": log(drawing(4, 4, "fold", 5), 8, "D", max_discards=5),
    "the stock runs out twice": log(drawing(4, 3, 4, 3, 4, 3, 4), 8, "6S"),
    "a folded hand comes back": log(
        drawing("", "fold", "", "", "fold", "fold", "", "fold") + "Ann 6S; Cy QS; Dee 8S; Gus 10C",
        8,
        dealt={"Bo": "2C 3C 9C 10C KC"},
    ),
    "standing pat passes nothing on": log(
        drawing("fold", 0), turn_up="D", dealt={"Bo": "2C 4C 7C JC AC"}, trump_from="extra"
    ),
    "two players get one player's discards": log(
        drawing("", 5, "", 4, "> 10C AC 6H 7S", "", "> KC AD 5H QH"),
        7,
        "C",
        dealt={"Bo": "6C 9C 5H 6H 7S"},
        max_discards=5,
    ),
    "a draw of unknown size may be the largest": log(
        "Ann JC; Bo KH; Cy 10D; Dee AC; Eve 8H",
        7,
        "C",
        dealt={"Eve": "QD 2H 8H 7C AH"},
        max_discards=1,
    ),
    "a hand is kept in several parts": log("Ann 2C; Bo misplay 3H", 7, "D"),
    "a dealer who drew need not have the turn-up": log(drawing(0, 1) + ANNS_TRICKS),
    "a dealer who shows no trump drew for one": log(drawing(0, "") + ANNS_TRICKS, turn_up="H"),
    "a misplay needs the card drawn after a draw of unknown size": log(
        drawing("", 1) + "Ann AS; Bo misplay 7C", dealt={"Bo": "5D 6D 7C 8C 9H"}, must_trump=False
    ),
    "a sure cinch needs the ace kept and two trumps drawn": log(
        drawing(2, 0) + "Ann misplay 2C", dealt={"Ann": "2C 2H 3H AH 4D"}, cinch="sure_tricks"
    ),
}
IMPOSSIBLE = {
    "a card from deep in the stock": (
        log(drawing(2, 2, 0) + "Ann 6C", 3, deck=DECK),
        ("play.held", 4),
    ),
    "a fold takes nothing from the stock": (
        log(drawing("fold", "> 3C"), 3, deck=DECK),
        ("draw.cards", 2),
    ),
    "two players discard one card": (log(drawing("7D", "7D"), 3), ("draw.held", 2)),
    "even with a reshuffle between them": (
        log(drawing("7D AH 4S 5S", 4, 4, 4, "7D"), 8),
        ("draw.held", 5),
    ),
    "a misplay needs a card that was dealt or drawn": (
        log(
            "Ann QD; Bo 10D; Cy AD; Dee 3D; Cy 2D; Dee misplay JC",
            4,
            "7D",
            dealt={"Dee": "5C 7C JC QC AC"},
            trump_from="extra",
            max_discards=1,
        ),
        ("play.misplay", 6),
    ),
    "the extra card is nobody's": (
        log("Ann 4C; Bo 9H", trump_from="extra"),
        ("play.held", 2),
    ),
    "the limit for this table bounds a draw of unknown size": (
        log("Ann 2D; Bo 7C", turn_up="8H", dealt={"Bo": BO}, max_discards_by_players={2: 1}),
        ("play.follow-suit", 2),
    ),
    "another player leads the dealer's turn-up": (log(drawing(0, 1) + "Ann 9H"), ("play.held", 3)),
    "a folded dealer's turn-up stays in the muck": (
        log(drawing(0, 0, "fold") + "Ann 9H", 3),
        ("play.held", 4),
    ),
    "so it does if the dealer folds before the draw": (
        log("Ann stay; Bo stay; Cy fold; Ann draw 0; Bo draw 0; Ann 9H", 3, declare_first=True),
        ("play.held", 6),
    ),
    "a card shown out of turn is still its player's": (
        log(drawing(0, 0, 0) + "Cy misplay AS; Ann AS", 3),
        ("play.held", 5),
    ),
    "a dealer who stood pat has the turn-up": (
        log(drawing(2, 0) + ANNS_TRICKS),
        ("deal.trump", None),
    ),
    "a trump that another threw in was not the dealer's": (
        log(drawing("2H", 0) + ANNS_TRICKS, turn_up="H"),
        ("deal.trump", None),
    ),
}


def each(examples):
    return pytest.mark.parametrize("example", examples.values(), ids=examples)


@each(POSSIBLE)
def test_a_possible_log_passes_and_its_deal_replays(example):
    assert verdict(example) in ("valid", "incomplete")
    replayed_deal(example)


@each(IMPOSSIBLE)
def test_an_impossible_log_is_accused_at_its_move(example):
    written, fault = example
    assert verdict(written) == [fault]


def test_the_oracle_gives_the_same_answers():
    assert [name for name, written in POSSIBLE.items() if not deal_exists(written)] == []
    assert [name for name, (written, _) in IMPOSSIBLE.items() if deal_exists(written)] == []


@pytest.mark.parametrize(
    "example",
    [
        log(drawing(0, 5) + ANNS_TRICKS.replace("6S", "9H"), max_discards=5),
        log(drawing("", "") + ANNS_TRICKS, max_discards=0),
    ],
)
def test_the_size_of_the_dealers_draw_can_fix_where_the_turn_up_is(example):
    assert next(br.validate(example)).verdict == "invalid"
