import pytest

import bourre_rules as br
from tests.rigging import NAMES, refused, spelled

TABLE = br.new_table(NAMES[:3], dealer="Bo")
EXTRA = br.set_rules(TABLE, br.Rules(trump_from="extra"))


@pytest.mark.parametrize("table", [TABLE, EXTRA])
def test_the_chosen_cards_are_dealt(table):
    hands = {"Cy": "as ks, 10♥ 2C 3C", "Bo": ["4D", br.Card.parse("5D")]}
    hand = br.deal(table, br.arrange(table, hands=hands, turn_up="9D", stock="7C 8C"))
    assert (spelled(hand.cards("Cy")), str(hand.turn_up)) == ("2C 3C 10H KS AS", "9D")
    assert {"4D", "5D"} < set(map(str, hand.cards("Bo")))
    assert (hand.turn_up in hand.cards("Bo")) == (table is TABLE)
    assert spelled(br.draw(hand, "Cy", ["2C", "3C"]).cards("Cy")) == "7C 8C 10H KS AS"


def test_the_turn_up_among_the_dealers_five():
    def turned(**chosen):
        deck = br.arrange(TABLE, hands={"Bo": "2C 3D 4H 5S 6C"}, **chosen)
        return str(br.deal(TABLE, deck).turn_up)

    assert (turned(), turned(turn_up="3D")) == ("6C", "3D")


def test_the_rest_are_shuffled_by_the_seed():
    assert br.arrange(TABLE, seed=5) == br.shuffle(5)
    assert br.arrange(TABLE, turn_up="AS") != br.arrange(TABLE, turn_up="AS")


@pytest.mark.parametrize(
    ("table", "chosen", "cause"),
    [
        (
            TABLE,
            {"hands": {"Ann": "AS", "Cy": "AS"}},
            "AS is given twice, for Cy's hand and for Ann",
        ),
        (TABLE, {"hands": {"Ann": "AS AS"}}, "AS is given twice, for Ann's hand$"),
        (TABLE, {"hands": {"Ann": "AS"}, "turn_up": "AS"}, "for the turn-up and for Ann's hand"),
        (EXTRA, {"hands": {"Bo": "AS"}, "turn_up": "AS"}, "for the turn-up and for Bo's hand"),
        (TABLE, {"hands": {"Ann": "AS"}, "stock": "AS"}, "for Ann's hand and for the stock"),
        (TABLE, {"hands": {"Ann": "2C 3C 4C 5C 6C 7C"}}, "too many cards for Ann's hand: 1 over"),
        (TABLE, {"hands": {"Bo": "2C 3C 4C 5C 6C"}, "turn_up": "AS"}, "Bo deals, so the turn-up"),
        (TABLE, {"stock": br.DECK[:38]}, "too many cards for the stock: 1 over"),
        (TABLE, {"hands": {"Zed": "AS"}}, "'Zed' is not dealt in"),
        (TABLE, {"hands": {"Ann": "AS 1X"}}, "'1X' is not a card"),
    ],
)
def test_a_clash_is_refused_with_its_cause(table, chosen, cause):
    with pytest.raises(ValueError, match=cause):
        br.arrange(table, **chosen)


def test_a_table_that_cannot_deal():
    assert refused(br.arrange, br.sit_out(br.sit_out(TABLE, "Ann"), "Bo")) == "deal.players"


def test_a_lone_card_is_not_a_hand():
    with pytest.raises(TypeError, match="cards as a list or one string, not a Card"):
        br.arrange(TABLE, hands={"Ann": br.DECK[0]})
