"""A printed formula, read back, means what the function that it was printed from means."""

# ruff: noqa: RUF001

import inspect
import random
from contextlib import suppress
from functools import cache

import pytest
from attrs import asdict, evolve

from bourre_rules._cli.formulas import Unprintable, formula, formulas, stated_by
from bourre_rules._spec import machine, play, turns
from bourre_rules._spec.cards import DECK, Cards, suit
from bourre_rules._spec.clauses import CLAUSES
from bourre_rules._spec.deal import deal
from bourre_rules._spec.options import Rules
from bourre_rules._spec.state import Action, Hand, Table
from bourre_rules._spec.tricks import Position, position
from tests.spec import notation
from tests.spec.scenes import NAMES, table

PRINTED = {
    name: clause.code[: at + 1]
    for clause in CLAUSES.values()
    for at, name in enumerate(clause.code)
    if formulas([name])
}
SWITCHES = [name for name, value in asdict(Rules()).items() if isinstance(value, bool)]


def any_action(rng, hand):
    kind = rng.choice(sorted(turns.kinds_of_action(hand) - {"misplay", "recall"}))
    cards = [rng.choice(sorted(play.legal(hand, turns.turn(hand))))] if kind == "play" else []
    return Action(kind, tuple(cards))


def any_hand(rng):
    """A hand under any rules, stopped at any move."""
    options = {name: rng.random() < 0.5 for name in SWITCHES}
    at = table(rng.randint(2, 6), tie=rng.choice(["carry", "split"]), **options)
    hand = deal(at, rng.sample(DECK, len(DECK)))
    for _ in range(rng.randrange(18)):
        player = turns.turn(hand)
        if player and not machine.broken(hand, player, action := any_action(rng, hand)):
            hand = machine.step(hand, player, action)
    return hand


@cache
def scene(seed):
    """A value for each name that a printed function has as a parameter."""
    rng = random.Random(seed)
    hand = any_hand(rng)
    player = rng.choice(hand.players)
    cards = rng.sample(sorted({*suit(hand.trump), *rng.sample(DECK, 12)}), 9)  # rich in trumps
    held, trick = frozenset(cards[:5]), cards[5 : rng.randint(5, 9)]
    return {
        "hand": hand,
        "options": hand.options,
        "at": position(hand.options, hand.trump, held, trick),
        "player": player,
        "discards": rng.choices([*sorted(hand.held[player]), DECK[0]], k=rng.randrange(4)),
        "tricks": {p: rng.randrange(3) for p in NAMES[: rng.randrange(4)]},
        **{
            name: frozenset(rng.sample(NAMES, rng.randrange(3)))
            for name in ("misplayed", "paid_in_full", "tied", "recalled")
        },
    }


def free_names(arguments):
    """The arguments, with the fields of a state in place of the state."""
    names = {}
    for name, value in arguments.items():
        is_state = isinstance(value, Hand | Table | Position | Rules)
        names |= free_names(asdict(value, recurse=False)) if is_state else {name: value}
    return names


def disagreements(function, text):
    evaluate = notation.read(text)
    for seed in range(600):
        arguments = {name: scene(seed)[name] for name in inspect.signature(function).parameters}
        if evaluate(free_names(arguments)) != function(**arguments):
            yield seed


@pytest.mark.parametrize("name", PRINTED)
def test_a_formula_has_the_values_of_its_function(name):
    assert list(disagreements(stated_by(name), formulas(PRINTED[name]))) == []


@pytest.mark.parametrize("name", PRINTED)
def test_any_one_wrong_operator_would_be_noticed(name):
    wrong = dict(zip("∩∪∖∧∨≠¬><", "∪∩∩∨∧= ≥≤", strict=True))
    text = formulas(PRINTED[name])
    for at, symbol in enumerate(text):
        if symbol in wrong:
            changed = text[:at] + wrong[symbol] + text[at + 1 :]
            with suppress(notation.BracketsMissing):
                assert next(disagreements(stated_by(name), changed), None) is not None, changed


def test_the_duties_of_a_follower_all_have_formulas():
    for duty in ("follow-suit", "beat", "trump", "overtrump"):
        assert CLAUSES[f"play.{duty}"].code[-1] in PRINTED


def sets_and_numbers(a: Cards, b: Cards, n: int) -> bool:
    return not (a <= b and n <= 2) and not (a | b) & (a - (b - a))


def test_an_operator_is_printed_by_its_types_and_with_its_brackets():
    assert " ".join(formula(sets_and_numbers).split()) == (
        "sets_and_numbers(a, b, n) = ¬(a ⊆ b ∧ n ≤ 2) ∧ (a ∪ b) ∩ (a ∖ (b ∖ a)) = ∅"
    )


def proper_subset(a: Cards, b: Cards):
    return a < b


def bits(a: int, b: int):
    return a & b


def substring(a: str, b: str):
    return a in b


def number_as_condition(a: int, b: int):
    return a if b else 0


def choice_inside_an_operation(a: Cards, b: Cards):
    return (a or b) & b


def and_as_a_choice(a: Cards, b: Cards):
    return a and b


def assigned_twice(a: Cards, b: Cards):
    a = a & b
    return a | b


def hidden_field(at: Position, held: Cards):
    return at.held & held


def two_states(at: Position, other: Position):
    return at.held & other.held


def changed_state(at: Position):
    return evolve(at, held=at.led)


def no_last_case(a: Cards, b: Cards):  # noqa: RET503
    if a:
        return b


@pytest.mark.parametrize(
    "function",
    [
        proper_subset,
        bits,
        substring,
        number_as_condition,
        choice_inside_an_operation,
        and_as_a_choice,
        assigned_twice,
        hidden_field,
        two_states,
        changed_state,
        no_last_case,
    ],
)
def test_what_the_notation_cannot_say_is_refused(function):
    with pytest.raises(Unprintable):
        formula(function)
