"""The engine's phases and turns, which the validator steps through too, against the specification.

Every way of folding and staying is enumerated. The tricks that follow are played at random.
"""

import random
from itertools import product

import pytest

import bourre_rules as br
from bourre_rules._game import duties, progress
from bourre_rules._spec import deal, machine, play, turns
from bourre_rules._spec.state import Action
from tests.spec.scenes import table, trump_heavy_deck

from .tools import FULL, bits, suit_bits

KINDS = ("fold", "stay", "draw", "play", "misplay")


def fault(hand, player, kind):
    if kind not in turns.kinds_of_action(hand):
        return "turn.phase"
    return None if machine.may_act(hand, player, Action(kind)) else "turn.order"


def compare(rules, at, hand):
    seats = dict(enumerate(hand.players))
    assert at.phase == turns.phase(hand)
    assert seats.get(at.turn) == turns.turn(hand)
    assert [seats[seat] for seat in at.stayed] == [p for p in hand.players if p in hand.stayed]
    assert {seats[seat] for seat in seats if not at.is_in(seat)} == hand.folded
    for seat, kind in product([*seats, None], KINDS):
        wanted = fault(hand, seats.get(seat, "a stranger"), kind)
        assert progress.turn_fault(rules, at, seat, kind) == wanted


def steps(rng, staying, **options):
    """Each state of one hand, as the engine has it and as the specification does."""
    rules, n = br.Rules(**options), len(staying)
    hand = deal.deal(table(n, **options), trump_heavy_deck(rng, n))
    turn_up = br.Card.parse(str(hand.turn_up))
    at = progress.start(rules, n, suit_bits(hand.trump), turn_up)
    while player := turns.turn(hand):
        yield rules, at, hand
        seat = hand.players.index(player)
        if turns.phase(hand) == "play":
            action = Action("play", (rng.choice(sorted(play.legal(hand, player))),))
        elif staying[seat]:
            action = Action("draw" if turns.phase(hand) == "draw" else "stay")
        else:
            action = Action("fold")
        hand = machine.step(hand, player, action)
        at = progress.step(at, progress.Move(seat, action.kind, bits(action.cards)))
        assert (at.trumps, at.turn_up) == (suit_bits(hand.trump), turn_up)
    yield rules, at, hand


def turns_agree(n, declare_first):
    rng = random.Random(n)
    for staying in product([False, True], repeat=n):
        for state in steps(rng, staying, declare_first=declare_first):
            compare(*state)


@pytest.mark.parametrize("declare_first", [False, True])
@pytest.mark.parametrize("n", range(2, 9 if FULL else 5))
def test_every_way_of_folding_and_staying(n, declare_first):
    turns_agree(n, declare_first)


def test_control_a_misplay_by_one_who_folded_is_found(monkeypatch):
    def wrong(rules, at, seat, kind, turn_fault=progress.turn_fault):
        rule = turn_fault(rules, at, seat, kind)
        return None if (kind, rule) == ("misplay", "turn.order") else rule

    monkeypatch.setattr(progress, "turn_fault", wrong)
    with pytest.raises(AssertionError):
        turns_agree(3, False)


def duties_agree(cinch):
    rng = random.Random(0)
    for _ in range(2000 if FULL else 200):
        for rules, at, hand in steps(rng, [True] * rng.randint(2, 3), cinch=cinch):
            if turns.phase(hand) == "play":
                player = turns.turn(hand)
                legal = duties.playable(rules, at, bits(hand.held[player]))
                assert legal == bits(play.legal(hand, player))


@pytest.mark.parametrize("cinch", ["akq", "sure_tricks"])
def test_the_cinch_is_told_the_truth_about_the_hand_so_far(cinch):
    duties_agree(cinch)


def test_control_forgotten_leads_are_found(monkeypatch):
    step = progress.step
    monkeypatch.setattr(progress, "step", lambda at, move: step(at, move)._replace(leads=()))
    with pytest.raises(AssertionError):
        duties_agree("akq")
