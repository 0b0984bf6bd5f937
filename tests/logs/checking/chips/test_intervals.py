"""Interval arithmetic on amounts."""

import pytest

from bourre_rules._logs.checking.chips.search import Totals
from bourre_rules._logs.checking.intervals import NO_LIMIT, Interval, total
from bourre_rules._logs.limits import DIGITS
from tests.logs.checking.chips.questions import ANY, interval


@pytest.mark.parametrize(
    ("amounts", "held"),
    [
        ((-3, 5), (0, 5)),
        ((-3, -1), 0),
        ((2, NO_LIMIT - 7), (2, NO_LIMIT)),
        ((0, 2 * NO_LIMIT), ANY),
    ],
)
def test_a_holding_is_never_negative_and_an_endless_one_stays_endless(amounts, held):
    assert interval(amounts).as_holding() == interval(held)


@pytest.mark.parametrize(
    ("most", "exact", "is_empty"), [(1, None, True), (2, 2, False), (3, None, False)]
)
def test_an_interval_holds_no_amount_or_one_or_many(most, exact, is_empty):
    assert (Interval(2, most).exact, Interval(2, most).is_empty) == (exact, is_empty)


def test_a_total_adds_the_leasts_and_the_mosts():
    assert (total([]), total([Interval(1, 2), Interval(3, 5)])) == (interval(0), interval((4, 7)))


def test_no_amount_in_a_log_is_taken_for_an_endless_one():
    assert not Interval(0, 10 ** (2 * DIGITS)).is_endless
    assert Interval(0, NO_LIMIT // 8).is_endless


def test_totals_keep_their_sums_apart_and_are_empty_if_any_is():
    totals = Totals.of(Interval(1, 2), Interval(3, 4), Interval(5, 6), Interval(7, 7))
    assert (totals.antes, totals.penalties, totals.is_empty) == ((1, 2), (3, 4), False)
    assert Totals.of(Interval(1, 2), Interval(3, 4), Interval(5, 6), Interval(7, 6)).is_empty
