"""What an "akq" cinch promises, over every legal way of playing one deal on the engine.

It takes three tricks whoever leads. That it takes them running needs the winner to lead.
"""

import pytest

import bourre_rules as br
from tests.spec.scenes import dealt, table

DECK = dealt(table(2), "2S", Ann="AS KS QS 3H 4D", Bo="AH KH AC KD").deck


def trick_takers(hand, so_far=()):
    """For each way that the hand can go on, who takes each of the five tricks."""
    if not hand.turn:
        yield so_far
    for card in br.legal_cards(hand):
        after = br.apply(hand, hand.turn, br.Play(card))
        took = tuple(p for p, n in after.tricks.items() if n > hand.tricks[p])
        yield from trick_takers(after, so_far + took)


def endings(**options):
    hand = br.deal(br.new_table(["Ann", "Bo"], rules=br.Rules(**options)), list(map(str, DECK)))
    for player in ("Ann", "Bo"):
        hand = br.apply(hand, player, br.Draw([]))
    return set(trick_takers(hand))


@pytest.mark.parametrize("must_trump", [True, False])
@pytest.mark.parametrize("next_lead", ["winner", "rotates"])
def test_it_takes_three_tricks(next_lead, must_trump):
    found = endings(next_lead=next_lead, must_trump=must_trump)
    assert min(takers.count("Ann") for takers in found) == 3


@pytest.mark.parametrize("must_trump", [True, False])
def test_it_takes_them_running_when_the_winner_leads(must_trump):
    assert {takers[:3] for takers in endings(must_trump=must_trump)} == {("Ann", "Ann", "Ann")}


def test_counter_example_a_rotating_lead_breaks_the_run():
    # Ann leads the ace. Bo leads a high heart, and Ann has to follow with the three.
    assert ("Ann", "Bo") in {takers[:2] for takers in endings(next_lead="rotates")}
