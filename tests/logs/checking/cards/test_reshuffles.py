"""`draw.cards`: a discarded card comes back only through a reshuffle."""

import pytest

from tests.rigging import NAMES, record, verdict


@pytest.mark.parametrize(
    ("draws", "found"),
    [
        ("Bo draw 4; Cy draw 4; Dee draw 2C > AS", "incomplete"),
        ("Bo draw 4; Cy draw 3; Dee draw 2C > AS", [("draw.cards", 4)]),
        ("Bo draw 4; Cy draw 3; Dee draw 2C 3C > AS KS", [("draw.cards", 4)]),
        ("Bo draw; Cy draw; Dee draw 2C > AS", "incomplete"),
        ("Bo draw; Cy draw 3; Dee draw 2C > AS", [("draw.cards", 4)]),
        ("Bo draw 4; Cy draw 4; Dee draw 2C; Eve draw 3C > 2C", [("draw.cards", 5)]),
    ],
)
def test_a_discard_comes_back_only_through_a_reshuffle_that_can_have_happened(draws, found):
    assert verdict(record("Ann draw AS KS QS JS; " + draws, 8)) == found


def test_a_reshuffle_gives_only_what_was_thrown_in():
    draws = "Ann draw AS KS QS JS; Bo draw 2S 3S 4S 5S; Cy draw 2D 3D 4D 5D; Dee draw 2C > "
    assert verdict(record(draws + "3D", 8)) == "incomplete"
    assert verdict(record(draws + "6D", 8)) == [("draw.cards", 4)]


def test_a_folded_dealers_turn_up_can_be_reshuffled():
    declared = "; ".join(f"{name} stay" for name in NAMES[:7]) + "; Hal fold; "
    for third, found in ((4, "incomplete"), (3, [("draw.cards", 12)])):
        draws = f"Ann draw 4; Bo draw 4; Cy draw {third}; Dee draw 2C > 9H"
        assert verdict(record(declared + draws, 8, rules={"declare_first": True})) == found
