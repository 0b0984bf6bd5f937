"""The proofs are only as good as the unknowns that they run on."""

import pytest
import z3

from .symbolic import WIDTH, Bits, Choice, Lookup, Refuted, prove, term

X = z3.BitVec("x", WIDTH)


@pytest.mark.parametrize("value", [1, 2, 5, 0x1FFF << 13, 1 << 51, (1 << 52) - 1])
@pytest.mark.parametrize(
    "function",
    [
        lambda x: 1 << x.bit_length() - 1,
        lambda x: x & -(1 << x.bit_length() - 1),
        lambda x: (0xFF00 & ~x | 3) ^ x,
        lambda x: 7 - x if x > 4 else 7 + x,
        lambda x: 1 << (x & 6).bit_length() >> 1,
        lambda x: -x >> 2,
        lambda x: x & 2 or x & 4 or x,
    ],
)
def test_an_unknown_gives_what_an_int_gives(function, value):
    prove(lambda: term(function(Bits(X))) == function(value), value == X)


def test_both_sides_of_a_branch_are_taken():
    for wrong in (0, 1):
        with pytest.raises(Refuted):
            prove(lambda wrong=wrong: (1 if Bits(X) == 12345 else 0) != wrong)


@pytest.mark.parametrize("function", [lambda x: 1 << x, lambda x: x + x, Bits.bit_length])
def test_what_could_overflow_is_not_proved(function):
    with pytest.raises(Refuted):
        prove(lambda: function(Bits(X)) is not None)


def test_a_lookup_gives_every_item_that_it_could_and_no_other():
    items, found = Lookup("abac"), []

    def claim():
        found.append(items[Bits(X)])
        return (found[-1] == "b") == (X == 1)

    prove(claim, z3.ULE(X, 2))
    assert found == ["a", "b"]
    with pytest.raises(Refuted, match="out of range"):
        prove(claim, z3.ULE(X, 4))


def test_a_choice_is_each_of_its_texts_in_turn():
    tie, found = Choice("tie", "carry", "split"), []

    def claim():
        found.append([text for text in ("carry", "split") if tie == text])
        return True

    prove(claim)
    assert found == [["carry"], ["split"]]


def test_assumptions_that_cannot_hold_prove_nothing():
    with pytest.raises(AssertionError, match="nothing meets"):
        prove(lambda: False, X == 1, X == 2)
