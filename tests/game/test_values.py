"""States as values, and what the boundary makes of odd arguments."""

import copy
import pickle
import random
import subprocess
import sys

import attrs
import pytest

import bourre_rules as br
from tests.game.sample_states import states
from tests.rigging import DECK, NAMES, finish


@pytest.mark.parametrize("place", range(len(states())))
def test_states_are_frozen_values(place):
    state, twin = states()[place], states()[place]
    for same in (twin, pickle.loads(pickle.dumps(state)), copy.deepcopy(state)):
        assert same == state
        assert hash(same) == hash(state)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        state.turn = "Bo"


def test_mappings_cannot_be_changed_from_inside_or_out():
    stacks, limits = {"Ann": 1, "Bo": 2}, {7: 3}
    table = br.new_table(
        ["Ann", "Bo"], chips=stacks, rules=br.Rules(max_discards_by_players=limits)
    )
    stacks["Ann"], limits[7] = 99, 0
    assert (table.chips["Ann"], table.rules.max_discards_by_players) == (1, {7: 3})
    with pytest.raises(TypeError):
        table.chips["Ann"] = 5


def test_a_pickled_hand_plays_on():
    hand = br.deal(br.new_table(NAMES), br.shuffle(1))
    loaded = pickle.loads(pickle.dumps(hand))
    assert finish(loaded, random.Random(1)) == finish(hand, random.Random(1))


def test_an_error_pickles():
    with pytest.raises(br.IllegalMove) as caught:
        br.draw(br.deal(br.new_table(NAMES), DECK), "Ann", ["AS"])
    assert pickle.loads(pickle.dumps(caught.value)).refusal == caught.value.refusal


@pytest.mark.parametrize(
    "spelling",
    ["10H", "th", "H10", "10-H", "10♥", "♥10", "10♥️", "Ten of Hearts", "10_of_hearts", " 10h "],
)
def test_card_spellings(spelling):
    assert br.Card.parse(spelling) == br.Card(10, br.Suit.HEARTS)


@pytest.mark.parametrize("spelling", ["1H", "11H", "", "10", "HH", "10H 9H", "joker", None, 10])
def test_what_is_not_a_card(spelling):
    with pytest.raises(ValueError, match="not a card"):
        br.Card.parse(spelling)


@pytest.mark.parametrize("text", ["8H 7S", " 7s,8♥ ", "8 of hearts, seven of spades"])
def test_a_draw_takes_its_cards_as_one_string(text):
    table = br.new_table(["Ann", "Bo"], dealer="Bo")
    hand = br.deal(table, br.arrange(table, hands={"Ann": text}, seed=1))
    assert br.Draw(text) == br.Draw(["8H", "7S"])
    assert br.draw(hand, "Ann", text) == br.draw(hand, "Ann", ["8H", "7S"])


def test_a_string_may_hold_one_card_or_none_but_nothing_else():
    assert (br.Draw("10H"), br.Draw("")) == (br.Draw(["10H"]), br.Draw())
    with pytest.raises(ValueError, match="'7X' is not a card"):
        br.Draw("8H 7X")


def test_a_bare_string_is_no_collection():
    table = br.new_table(NAMES)
    for call in (lambda: br.new_table("Bo"), lambda: br.deal(table, "AS")):
        with pytest.raises(TypeError):
            call()


def test_any_sequence_of_cards_is_a_deck():
    table, words = br.new_table(NAMES), [str(card) for card in DECK]
    assert br.deal(table, words) == br.deal(table, tuple(words)) == br.deal(table, iter(DECK))


def test_the_order_of_discards_does_not_matter():
    assert br.Draw(["AS", "2C"]) == br.Draw(["2C", "AS"]) != br.Draw(["2C", "2C", "AS"])


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"ante": True}, TypeError),
        ({"ante": 1.0}, TypeError),
        ({"must_beat": 1}, TypeError),
        ({"antes": 1}, TypeError),
        ({"ante": -1}, ValueError),
        ({"max_discards": 6}, ValueError),
        ({"max_discards_by_players": {9: 3}}, ValueError),
        ({"cinch": "ak"}, ValueError),
        ({"win_cap": 0}, ValueError),
        ({"ante": 5, "fixed_penalty": 5}, ValueError),
        ({"ante": 5, "penalty_cap": 5}, ValueError),
    ],
)
def test_bad_options(options, error):
    with pytest.raises(error, match=list(options)[-1]):
        br.PAGAT.replace(**options)


def test_the_import_loads_only_attrs_and_the_standard_library():
    code = "import sys; a = set(sys.modules); import bourre_rules; print(*set(sys.modules) - a)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    outside = {name.split(".")[0] for name in loaded} - sys.stdlib_module_names
    assert outside == {"attr", "attrs", "bourre_rules"}
