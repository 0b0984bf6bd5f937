"""Z3: the legal cards, the duty cited and the trick's winner are always the specification's."""

from contextlib import contextmanager
from itertools import product
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import z3

from bourre_rules._game import cinch, duties, progress, tricks
from bourre_rules._game.cards import SUIT_OF
from bourre_rules._game.progress import PLAY, Move, Progress
from bourre_rules._spec.cards import DECK, SUITS
from bourre_rules._spec.duties import DUTIES
from bourre_rules._spec.tricks import Position, strength

from . import statement
from .statement import (
    ALLOWED,
    GONE,
    HELD,
    LAST,
    LEADERS,
    LEADS,
    PLAYER,
    SURE,
    TAKEN,
    TRICK,
    has,
    one_card,
    within,
)
from .symbolic import WIDTH, Bits, Flag, Lookup, Refuted, oblige, prove, term
from .tools import FULL, bits, suit_bits

SWITCHES = ("must_beat", "beat_after_trump", "must_trump", "must_overtrump", "must_undertrump")
CINCHES = ("none", "honours", "highest_honour", "akq", "sure_tricks")


class LeadersCinch:
    """Stands for every cinch but "sure_tricks" at once, so to ask which it is is an error."""

    def __eq__(self, name):
        assert name == "sure_tricks"
        return False

    __hash__ = object.__hash__


# The cinch, the suit led and trumps. The quick run has hearts, with a suit on either side of them.
ON_LEAD = list(product(CINCHES, [None], SUITS if FULL else "H"))
FOLLOWING = (
    list(product([LeadersCinch(), "sure_tricks"], SUITS, SUITS))
    if FULL
    else [(LeadersCinch(), "S", "H"), (LeadersCinch(), "H", "H")]
)
EARLIER_TRICKS = range(5) if FULL else [2]

# The card that the player tries, the card that was led, and how many have yet to play.
CARD, LEAD, WAITING = z3.BitVecs("card lead waiting", WIDTH)

ANY_POSITION = z3.And(
    within(HELD | TRICK | GONE, bits(DECK)),
    HELD & TRICK == 0,
    (HELD | TRICK) & GONE == 0,
    one_card(CARD),
    within(CARD, HELD),
    WAITING >= 1,
    (WAITING == 1) == LAST,
    z3.ULE(TAKEN, 4),
    z3.ULE(SURE, 13),
)


def opened_with(led):
    return TRICK & suit_bits(led) != 0 if led else TRICK == 0


def reads_leads(rule, led):
    """Elsewhere the engine is given `None` for the earlier leads, so it fails if it looks."""
    return not led and rule == "akq"


class Row:
    """Stands for any tuple with this first item, so to read any other item is an error."""

    def __init__(self, first, length=None):
        self.first, self.length = first, length

    def __getitem__(self, index):
        assert index == 0
        return self.first


class Winners:
    """Stands for any winners of the finished tricks, of which the player took `TAKEN`."""

    def count(self, seat):
        oblige(term(seat) == PLAYER)
        return Bits(TAKEN)


def any_progress(rule, led, trump, earlier):
    """The engine's own class, with unknowns in the fields that the duties may read."""
    leads = [
        Move(Bits(seat), None, Bits(card))
        for seat, card in zip(LEADERS, LEADS[:earlier], strict=False)
    ]
    return Progress(
        phase=PLAY,
        trumps=suit_bits(trump),
        turn_up=None,
        waiting=Row(Bits(PLAYER), Bits(WAITING)),
        stayed=None,
        misplayed=None,
        trick=Row(Move(None, None, Bits(LEAD))) if led else (),
        on_table=Bits(TRICK),
        winners=Winners(),
        leads=tuple(leads) if reads_leads(rule, led) else None,
        live=Bits(bits(DECK) & ~GONE),
    )


@contextmanager
def engine_on_unknowns(trump):
    """Python insists on real ints for a length and an index, so those two are replaced."""

    def sure_trumps(*arguments):
        """Its loop is slow in Z3, so `test_cinch` enumerates it. Here it may give any count."""
        wanted = statement.mine_and_outstanding(trump)
        oblige(*(given.term == x for given, x in zip(arguments, wanted, strict=True)))
        return Bits(SURE)

    with (
        patch.object(cinch, "sure_trumps", sure_trumps),
        patch.object(duties, "len", lambda row: row.length, create=True),
        patch.object(duties, "SUIT_OF", Lookup(SUIT_OF)),
        patch.object(progress, "SUIT_OF", Lookup(SUIT_OF)),
    ):
        yield


def left_by_each_duty(rules, led, trump, earlier):
    """The held cards that the specification still allows after each duty in turn."""
    at = Position(
        options=rules,
        held=Bits(HELD),
        trumps=suit_bits(trump),
        led=suit_bits(led),
        beaters=Bits(statement.beaters(led, trump)),
        higher=Bits(statement.higher(led)),
    )
    allowed, left = HELD, {}
    for name, duty in DUTIES.items():
        left[name] = allowed = allowed & term(duty(at))
    legal = statement.legal(rules.cinch, led, trump, earlier)
    return left | {"play.cinch": z3.substitute(legal, (ALLOWED, allowed))}


def is_first_broken(breach, left):
    """That the engine cites the first duty to rule out `CARD`, and the cards which it leaves."""
    if breach is None:
        return z3.And([within(CARD, cards) for cards in left.values()])
    name, cards = breach
    earlier = list(left.values())[: list(left).index(name)]
    met = [within(CARD, allowed) for allowed in earlier]
    return z3.And(*met, CARD & left[name] == 0, term(cards) == left[name])


def duties_agree(rule, led, trump, earlier=0):
    rules = SimpleNamespace(cinch=rule, **{name: Flag(z3.Bool(name)) for name in SWITCHES})
    position = rules, any_progress(rule, led, trump, earlier), Bits(HELD)

    def claim():
        legal = term(duties.playable(*position))
        breach = duties.broken_duty(*position, Bits(CARD))
        left = left_by_each_duty(rules, led, trump, earlier)
        return z3.And(
            legal == left["play.cinch"],
            legal != 0,
            within(legal, HELD),
            is_first_broken(breach, left),
        )

    played = [z3.And(one_card(lead), within(lead, GONE)) for lead in LEADS[:earlier]]
    if led:
        played += [one_card(LEAD), within(LEAD, TRICK & suit_bits(led))]
    with engine_on_unknowns(trump):
        prove(claim, ANY_POSITION, opened_with(led), *played)


@pytest.mark.parametrize(("rule", "led", "trump"), ON_LEAD + FOLLOWING)
def test_the_legal_cards_and_the_duty_cited_are_the_specifications(rule, led, trump):
    for earlier in EARLIER_TRICKS if reads_leads(rule, led) else [0]:
        duties_agree(rule, led, trump, earlier)


def test_the_duties_have_the_same_names_in_the_same_order():
    assert (*DUTIES, "play.cinch") == duties.DUTIES


@pytest.mark.parametrize("switch", SWITCHES if FULL else SWITCHES[:3])
def test_control_an_engine_that_ignores_an_option_is_refuted(switch):
    def wrong(rules, *position, playable=duties.playable):
        return playable(SimpleNamespace(**vars(rules) | {switch: True}), *position)

    with patch.object(duties, "playable", wrong), pytest.raises(Refuted):
        duties_agree("none", "S", "H")


def counts_anyones_leads(rules, at, held):
    return cinch.akq_lead(held, at.trumps, [lead.card for lead in at.leads])


@pytest.mark.parametrize(
    ("module", "name", "wrong", "rule", "led"),
    [
        (tricks, "above", lambda cards, rivals: cards, "none", "H"),
        (duties, "honours", lambda held, trumps: held & trumps, "honours", None),
        (duties, "highest_honour", cinch.honours, "highest_honour", None),
        (duties, "akq_lead", lambda held, trumps, _: cinch.akq_lead(held, trumps, ()), "akq", None),
        (duties, "_cinch_lead", counts_anyones_leads, "akq", None),
        (cinch, "top_trumps", lambda mine, _: 1 << mine.bit_length() - 1, "sure_tricks", "H"),
    ],
)
def test_control_a_wrong_duty_is_refuted(module, name, wrong, rule, led):
    with patch.object(module, name, wrong), pytest.raises(Refuted):
        duties_agree(rule, led, "H", earlier=2)


@pytest.mark.parametrize(
    "garble",
    [
        pytest.param(lambda name, cards, legal: None, id="no duty"),
        pytest.param(lambda name, cards, legal: ("play.cinch", legal), id="a later duty"),
        pytest.param(lambda name, cards, legal: (name, legal), id="too few cards"),
    ],
)
def test_control_a_wrong_citation_is_refuted(garble):
    def wrong(rules, at, held, card, broken_duty=duties.broken_duty):
        breach = broken_duty(rules, at, held, card)
        return breach and garble(*breach, duties.playable(rules, at, held))

    with patch.object(duties, "broken_duty", wrong), pytest.raises(Refuted):
        duties_agree("none", "S", "H")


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


@pytest.mark.parametrize(("led", "trump"), list(product(SUITS, SUITS if FULL else "H")))
def test_the_strongest_card_takes_the_trick(led, trump):
    strongest_card_wins(tricks.winning_card, led, trump)


def test_control_a_wrong_winner_is_refuted():
    def any_suit_wins(trick, led, trumps):
        return tricks.winning_card(trick, trick, trumps)

    with pytest.raises(Refuted):
        strongest_card_wins(any_suit_wins, "D", "H")
