"""Enumeration: who may fold, and the rule cited against one who may not."""

from itertools import product

import pytest
from attrs import evolve

import bourre_rules as br
from bourre_rules._game.draw import fold_fault
from bourre_rules._spec import deal, machine, turns
from bourre_rules._spec.cards import DECK, suit
from bourre_rules._spec.state import Action
from tests.spec.scenes import table

from .tools import FULL

VALUES = {
    "must_stay": ["nobody", "dealer", "last"],
    "dealer_plays_ace": [False, True],
    "trump_from": ["dealer", "extra"],
    "declare_first": [False, True],
}
TURN_UPS = sorted(suit("H"))[0 if FULL else -2 :]


def chances_to_fold(hand):
    """Every state that can be reached in which someone has yet to fold or stay."""
    if hand.folded | hand.stayed != set(hand.players):
        yield hand
        player = turns.turn(hand)
        for kind in turns.kinds_of_action(hand):
            if not machine.broken(hand, player, Action(kind)):
                yield from chances_to_fold(machine.step(hand, player, Action(kind)))


def folds_agree(fault, n):
    """Gives the rules that were cited."""
    cited = set()
    for values in product(*VALUES.values()):
        options = dict(zip(VALUES, values, strict=True))
        rules = br.Rules(**options)
        for hand, card in product(chances_to_fold(deal.deal(table(n, **options), DECK)), TURN_UPS):
            player, seat_of = turns.turn(hand), hand.players.index
            stayed = sorted(map(seat_of, hand.stayed))
            rule = fault(rules, seat_of(player), n, br.Card.parse(str(card)), stayed)
            assert rule == machine.broken(evolve(hand, turn_up=card), player, Action("fold"))
            cited.add(rule)
    return cited


@pytest.mark.parametrize("n", range(2, 9 if FULL else 5))
def test_the_same_players_may_fold(n):
    assert folds_agree(fold_fault, n) == {None, "draw.dealer-ace", "draw.must-stay"}


def test_control_a_dealer_kept_in_though_another_stayed_is_found():
    def wrong(rules, seat, players, turn_up, stayed):
        return fold_fault(rules, seat, players, turn_up, ())

    with pytest.raises(AssertionError):
        folds_agree(wrong, 2)
