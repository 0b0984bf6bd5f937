"""The Z3 terms in `statement` give the same cards as the executable specification."""

import random
from itertools import permutations, product
from types import SimpleNamespace

import pytest
import z3

from bourre_rules._spec import cinch, deal, duties, machine, play, tricks, turns
from bourre_rules._spec.cards import DECK, NOTHING, SUITS, read, suit
from bourre_rules._spec.options import Rules
from bourre_rules._spec.state import Action
from tests.spec.scenes import all_in, table, trump_heavy_deck

from . import statement
from .statement import ALLOWED, GONE, HELD, LAST, LEADERS, LEADS, PLAYER, SURE, TAKEN, TRICK
from .symbolic import WIDTH
from .tools import FULL, bits


def value(term, *bindings):
    known = [
        (name, z3.BoolVal(x) if isinstance(x, bool) else z3.BitVecVal(x, WIDTH))
        for name, x in bindings
    ]
    return z3.simplify(z3.substitute(term, *known)).as_long()


def some_tricks():
    rng = random.Random(0)
    if FULL:
        yield from permutations(DECK, 2)
    yield from ([card] for card in DECK)
    yield from (rng.sample(DECK, rng.randint(2, 7)) for _ in range(1000 if FULL else 20))


def tricks_agree():
    for trick in some_tricks():
        for trump in SUITS:
            at, led = tricks.position(Rules(), trump, NOTHING, trick), trick[0].suit
            beaters = value(statement.beaters(led, trump), (TRICK, bits(trick)))
            assert beaters == bits(at.beaters)
        assert value(statement.higher(led), (TRICK, bits(trick))) == bits(at.higher)


def test_the_cards_that_beat_a_trick():
    tricks_agree()


def positions(rule, hands):
    """Hands played at random, with misplays, since only those leave a cinch half played."""
    rng = random.Random(0)
    for _ in range(hands):
        players = rng.randint(2, 4)
        hand = all_in(deal.deal(table(players, cinch=rule), trump_heavy_deck(rng, players)))
        while player := turns.turn(hand):
            yield hand, player
            legal = play.legal(hand, player)
            card = rng.choice(sorted(legal if rng.random() < 0.8 else hand.held[player]))
            kind = "play" if card in legal else "misplay"
            hand = machine.step(hand, player, Action(kind, (card,)))


def earlier_leads(leads):
    for leader, lead, (seat, card) in zip(LEADERS, LEADS, leads, strict=False):
        yield from [(leader, seat), (lead, bits([card]))]


def cinches_agree(rule, hands):
    """Gives the number of positions in which the cinch took a card away."""
    narrowed = 0
    for hand, player in positions(rule, hands):
        held, trick = hand.held[player], [card for _, card in hand.trick]
        allowed = duties.allowed(tricks.position(hand.options, hand.trump, held, trick))
        legal = cinch.cinch(hand, player, allowed)
        gone, trumps = {card for done in hand.tricks for _, card in done}, suit(hand.trump)
        assert bits(legal) == value(
            statement.legal(rule, trick[0].suit if trick else None, hand.trump, len(hand.tricks)),
            (HELD, bits(held)),
            (ALLOWED, bits(allowed)),
            (GONE, bits(gone)),
            (SURE, cinch.sure(held & trumps, trumps - held - gone)),
            (TAKEN, tricks.taken(hand, player)),
            (LAST, len(trick) == len(hand.stayed) - 1),
            (PLAYER, hand.players.index(player)),
            *earlier_leads((hand.players.index(who), card) for (who, card), *_ in hand.tricks),
        )
        narrowed += legal != allowed
    return narrowed


@pytest.mark.parametrize("rule", ["akq", "honours", "highest_honour", "sure_tricks"])
def test_what_the_cinch_leaves(rule):
    assert cinches_agree(rule, 1000 if FULL else 30) >= 10


def runs_agree():
    """In real play nobody else has just led the ace or king, so these hands are made up."""
    ace, king, queen, plain = read("AH KH QH 2C")
    for earlier, held in product(range(4), [{plain, queen}, {plain, queen, king}]):
        for leads in product(product([0, 1], [ace, king]), repeat=earlier):
            hand = SimpleNamespace(trump="H", held={0: held}, tricks=[[lead] for lead in leads])
            assert bits(cinch.akq(hand, 0) or held) == value(
                statement.legal("akq", None, "H", earlier),
                (HELD, bits(held)),
                (ALLOWED, bits(held)),
                (PLAYER, 0),
                *earlier_leads(leads),
            )


def test_only_a_players_own_leads_start_the_run_of_ace_king_and_queen():
    runs_agree()


def test_control_a_term_that_takes_any_leader_for_the_player_is_found(monkeypatch):
    monkeypatch.setattr(statement, "LEADERS", [PLAYER] * len(LEADERS))
    monkeypatch.setattr(statement, "legal", statement.legal.__wrapped__)
    with pytest.raises(AssertionError):
        runs_agree()


def test_control_a_wrong_term_for_the_trick_is_found(monkeypatch):
    monkeypatch.setattr(statement, "higher", lambda led: statement.beaters(led, "H"))
    with pytest.raises(AssertionError):
        tricks_agree()


def test_control_a_wrong_term_for_the_cinch_is_found(monkeypatch):
    legal = statement.legal
    monkeypatch.setattr(statement, "legal", lambda rule, led, trump, _: legal(rule, led, trump, 0))
    with pytest.raises(AssertionError):
        cinches_agree("akq", 60)
