"""Z3: the engine's legal cards and trick winner are the specification's, in every position."""

from itertools import product
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import z3

from bourre_rules import _cinch, _tricks
from bourre_rules._spec.cards import ACE, DECK, KING, SUITS, Card
from bourre_rules._spec.duties import DUTIES
from bourre_rules._spec.tricks import Position, strength

from . import statement
from .statement import ALLOWED, GONE, HELD, LAST, LEADS, SURE, TAKEN, TRICK, has, one_card, within
from .symbolic import Bits, Flag, Refuted, oblige, prove, term
from .tools import FULL, bits, suit_bits

SWITCHES = ("must_beat", "beat_after_trump", "must_overtrump", "must_undertrump")
CINCHES = ("none", "honours", "akq", "sure_tricks")
# Hearts have a suit on either side in a card set. The other trumps wait for the full run.
LEADS_AND_TRUMPS = list(product([None, *SUITS], SUITS if FULL else "H"))

ANY_POSITION = z3.And(
    within(HELD | TRICK | GONE, bits(DECK)),
    HELD & TRICK == 0,
    (HELD | TRICK) & GONE == 0,
    HELD != 0,
    z3.ULE(TAKEN, 4),
    z3.ULE(SURE, 13),
)


def opened_with(led):
    return TRICK & suit_bits(led) != 0 if led else TRICK == 0


def reads_leads(cinch, led):
    """Elsewhere the engine is given `None` for the earlier leads, so it fails if it looks."""
    return cinch == "akq" and not led


def legal_cards_agree(allowed_cards, cinch, led, trump, earlier=0):
    options = SimpleNamespace(cinch=cinch, **{name: Flag(z3.Bool(name)) for name in SWITCHES})
    held, trumps, led_suit = Bits(HELD), suit_bits(trump), suit_bits(led)
    leads = tuple(map(Bits, LEADS[:earlier])) if reads_leads(cinch, led) else None
    at = Position(
        options=options,
        held=held,
        trumps=trumps,
        led=led_suit,
        beaters=Bits(statement.beaters(led, trump)),
        higher=Bits(statement.higher(led)),
    )

    def sure_trumps(*arguments):
        """Its loop is slow in Z3, so `test_cinch` enumerates it. Here it may give any count."""
        wanted = statement.mine_and_outstanding(trump)
        oblige(*(given.term == x for given, x in zip(arguments, wanted, strict=True)))
        return Bits(SURE)

    def claim():
        trick, last, live, taken = Bits(TRICK), Flag(LAST), Bits(bits(DECK) & ~GONE), Bits(TAKEN)
        with patch.object(_cinch, "sure_trumps", sure_trumps):
            *stages, legal = allowed_cards(
                options, held, trumps, led_suit, trick, last, live, taken, leads
            )
        # Agreeing after each duty means that a refusal cites the same rule too.
        allowed, facts = held, []
        for stage, duty in zip(stages, DUTIES.values(), strict=True):
            allowed &= duty(at)
            facts.append(term(stage) == term(allowed))
        wanted = z3.substitute(statement.legal(cinch, led, trump, earlier), (ALLOWED, allowed.term))
        return z3.And(*facts, legal.term == wanted, legal.term != 0, within(legal.term, HELD))

    played = [z3.And(one_card(lead), within(lead, GONE)) for lead in LEADS[:earlier]]
    prove(claim, ANY_POSITION, opened_with(led), *played)


@pytest.mark.parametrize(("led", "trump"), LEADS_AND_TRUMPS)
@pytest.mark.parametrize("cinch", CINCHES)
def test_the_legal_cards_are_the_specifications_and_there_is_always_one(cinch, led, trump):
    for earlier in range(5 if reads_leads(cinch, led) else 1):
        legal_cards_agree(_tricks.allowed_cards, cinch, led, trump, earlier)


def test_the_duties_have_the_same_names_in_the_same_order():
    assert (*DUTIES, "play.cinch") == _tricks.DUTIES


@pytest.mark.parametrize("switch", SWITCHES)
def test_control_an_engine_that_ignores_an_option_is_refuted(switch):
    def wrong(rules, *position):
        return _tricks.allowed_cards(SimpleNamespace(**vars(rules) | {switch: True}), *position)

    with pytest.raises(Refuted):
        legal_cards_agree(wrong, "none", "S", "H")


@pytest.mark.parametrize(
    ("module", "name", "wrong", "cinch", "led"),
    [
        (_tricks, "above", lambda cards, rivals: cards, "none", "H"),
        (_tricks, "honours", lambda held, trumps: held & trumps, "honours", None),
        (
            _tricks,
            "akq_lead",
            lambda held, trumps, _: _cinch.akq_lead(held, trumps, ()),
            "akq",
            None,
        ),
        (_cinch, "top_trumps", lambda mine, _: 1 << mine.bit_length() - 1, "sure_tricks", "H"),
    ],
)
def test_control_a_wrong_duty_is_refuted(module, name, wrong, cinch, led):
    with patch.object(module, name, wrong), pytest.raises(Refuted):
        legal_cards_agree(_tricks.allowed_cards, cinch, led, "H", earlier=2)


def winner(winning_card, led, trump):
    return winning_card(Bits(TRICK), suit_bits(led), suit_bits(trump)).term


def strongest_card_wins(winning_card, led, trump):
    def stronger(card):
        return bits(x for x in DECK if strength(x, led, trump) > strength(card, led, trump))

    strongest = statement.those({c: z3.And(has(TRICK, c), TRICK & stronger(c) == 0) for c in DECK})
    prove(
        lambda: z3.And(winner(winning_card, led, trump) == strongest, one_card(strongest)),
        within(TRICK, bits(DECK)),
        opened_with(led),
    )


@pytest.mark.parametrize(("led", "trump"), list(product(SUITS, SUITS)))
def test_the_strongest_card_takes_the_trick(led, trump):
    strongest_card_wins(_tricks.winning_card, led, trump)


def test_control_a_wrong_winner_is_refuted():
    def any_suit_wins(trick, led, trumps):
        return _tricks.winning_card(trick, trick, trumps)

    with pytest.raises(Refuted):
        strongest_card_wins(any_suit_wins, "D", "H")


def lead_wins(card, *assumptions):
    prove(
        lambda: winner(_tricks.winning_card, card.suit, card.suit) == bits([card]),
        within(TRICK, bits(DECK)),
        has(TRICK, card),
        *assumptions,
    )


@pytest.mark.parametrize("trump", SUITS)
def test_who_leads_the_ace_or_king_leads_again(trump):
    """Why the engine need not remember who led the trump ace, or the king after it."""
    lead_wins(Card(trump, ACE))
    lead_wins(Card(trump, KING), z3.Not(has(TRICK, Card(trump, ACE))))


def test_control_the_king_can_lose_while_the_ace_is_out():
    with pytest.raises(Refuted):
        lead_wins(Card("H", KING))
