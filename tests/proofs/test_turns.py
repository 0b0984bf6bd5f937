"""The engine's phases and turns, which the validator steps through too, against the specification.

Every way of folding and staying is enumerated. The tricks that follow are played at random.
"""

import random
from itertools import combinations, product

import pytest
from attrs import evolve

import bourre_rules as br
from bourre_rules._game import duties, progress
from bourre_rules._spec import deal, machine, play, turns
from bourre_rules._spec.cards import DECK, suit
from bourre_rules._spec.state import Action, clockwise
from tests.spec.scenes import table, trump_heavy_deck

from .tools import FULL, bits, suit_bits

KINDS = ("fold", "stay", "draw", "play", "misplay", "recall")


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
        at = progress.step(rules, at, progress.Move(seat, action.kind, bits(action.cards)))
        assert (at.trumps, at.turn_up) == (suit_bits(hand.trump), turn_up)
    yield rules, at, hand


def turns_agree(n, **options):
    rng = random.Random(n)
    for staying in product([False, True], repeat=n):
        for state in steps(rng, staying, **options):
            compare(*state)


@pytest.mark.parametrize("next_lead", ["winner", "rotates"])
@pytest.mark.parametrize("declare_first", [False, True])
@pytest.mark.parametrize("n", range(2, 9 if FULL else 5))
def test_every_way_of_folding_and_staying(n, declare_first, next_lead):
    turns_agree(n, declare_first=declare_first, next_lead=next_lead)


def leaders_agree(n, next_lead):
    """After one trick, whoever stayed, whoever led to it and whoever took it."""
    rules, dealt = br.Rules(next_lead=next_lead), deal.deal(table(n, next_lead=next_lead), DECK)
    names, trumps = dealt.players, sorted(suit(dealt.trump))
    for stayed in (seats for size in range(2, n + 1) for seats in combinations(range(n), size)):
        still_in = frozenset(names[seat] for seat in stayed)
        start = evolve(dealt, stayed=still_in, drawn=still_in, folded=frozenset(names) - still_in)
        for leader, taker in product(stayed, repeat=2):
            order, hand = clockwise(stayed, leader), start
            at = progress.Progress(progress.PLAY, bits(trumps), None, order, stayed)
            for seat in order:
                card = trumps[-1 if seat == taker else seat]
                at = progress.step(rules, at, progress.Move(seat, "play", bits([card])))
                hand = play.lay(hand, names[seat], card)
            assert at.waiting == clockwise(stayed, names.index(turns.turn(hand)))


@pytest.mark.parametrize("next_lead", ["winner", "rotates"])
def test_every_trick_gives_the_specifications_next_leader(next_lead):
    # A smaller table is a larger one whose last seats folded.
    leaders_agree(8 if FULL else 5, next_lead)


def test_control_a_lead_that_passes_left_of_the_winner_is_found(monkeypatch):
    def wrong(rules, trick, winner):
        return clockwise([move.seat for move in trick], winner)[1]

    monkeypatch.setattr(progress, "next_leader", wrong)
    with pytest.raises(AssertionError):
        leaders_agree(3, "rotates")


def test_control_a_misplay_by_one_who_folded_is_found(monkeypatch):
    def wrong(rules, at, seat, kind, turn_fault=progress.turn_fault):
        rule = turn_fault(rules, at, seat, kind)
        return None if (kind, rule) == ("misplay", "turn.order") else rule

    monkeypatch.setattr(progress, "turn_fault", wrong)
    with pytest.raises(AssertionError):
        turns_agree(3)


def duties_agree(cinch, **options):
    rng = random.Random(0)
    for _ in range(2000 if FULL else 40):
        for rules, at, hand in steps(rng, [True] * rng.randint(2, 3), cinch=cinch, **options):
            if turns.phase(hand) == "play":
                player = turns.turn(hand)
                legal = duties.playable(rules, at, bits(hand.held[player]))
                assert legal == bits(play.legal(hand, player))


@pytest.mark.parametrize("next_lead", ["winner", "rotates"])
@pytest.mark.parametrize("cinch", ["akq", "sure_tricks"])
def test_the_cinch_is_told_the_truth_about_the_hand_so_far(cinch, next_lead):
    duties_agree(cinch, next_lead=next_lead)


def test_control_forgotten_leads_are_found(monkeypatch):
    step = progress.step
    monkeypatch.setattr(progress, "step", lambda *arguments: step(*arguments)._replace(leads=()))
    with pytest.raises(AssertionError):
        duties_agree("akq")
