"""How a number may be spelled, in a hand record and in an event row."""

import io
from decimal import Decimal

import pytest

import bourre_rules as br
from bourre_rules._logs import money
from bourre_rules._logs.reading.cells import number_in_cell
from tests.logs.reading.sample_rows import TEXT


@pytest.mark.parametrize(
    ("spelled", "number"),
    [
        (" 5", "5"),
        ({"$numberLong": "5"}, "5"),
        ({"$numberDecimal": "0.25"}, "0.25"),
        ("-$1.50", "-1.5"),
        ("1,50 €", "1.5"),
        ("$1,234.50", "1234.5"),
    ],
)
def test_numbers_in_other_spellings(spelled, number):
    assert money.number(spelled) == Decimal(number)


@pytest.mark.parametrize("text", ["1,500", "$1.500", "1€50", "50¢", "NaN", "1_0", "", "$$1", "٣"])
def test_a_number_is_never_guessed(text):
    with pytest.raises(ValueError, match="must be a number"):
        money.number(text)


def test_numpy_floats():
    numpy = pytest.importorskip("numpy")
    assert money.number(numpy.float32(0.1)) == money.number(numpy.float64(0.1)) == Decimal("0.1")


@pytest.mark.parametrize("cell", ["-$1.50", "$-1.50", "-1,50 €", "($1.50)", "-£ 1.5"])
def test_a_currency_sign(cell):
    assert number_in_cell(cell, ",") == Decimal("-1.5")


@pytest.mark.parametrize(
    ("separator", "amount", "words"),
    [
        (";", "1.000", "ambiguous"),
        (";", "1,000", "ambiguous"),
        ("\t", "1.000", "as 1;"),
        (";", "1.234,00", "as 1234;"),
        (";", "1,234,567", "as 1234567;"),
        (";", "1 234", "as 1234;"),
        (";", "\u22123", "as -3;"),
    ],
)
def test_amounts_in_rows(separator, amount, words):
    text = TEXT.replace(",", separator).replace(
        f"net{separator * 2}2", f"net{separator * 2}{amount}"
    )
    assert words in next(br.validate(io.StringIO(text))).findings[0].message


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1.234,50", "1234.5"),
        ("1 234,50 €", "1234.5"),
        ("1'234.50", "1234.5"),
        ("1,234,567", "1234567"),
        ("(US$2)", "-2"),
        ("- ฿2", "-2"),
        ("0,125", "0.125"),
        (".5", "0.5"),
    ],
)
def test_records_and_rows_spell_numbers_alike(text, number):
    assert money.number(text) == Decimal(number)
    assert number_in_cell(text, ",") == number_in_cell(text, ";") == Decimal(number)


@pytest.mark.parametrize(
    ("text", "ambiguous_with"),
    [("1,500", {None, ",", ";"}), ("1.500", {";"}), ("$1.500", {None, ";"})],
)
@pytest.mark.parametrize("separator", [None, ",", ";"])
def test_one_mark_before_three_digits(text, ambiguous_with, separator):
    if separator in ambiguous_with:
        with pytest.raises(money.AmbiguousNumber):
            money.spelled_number(text, separator)
    else:
        assert money.spelled_number(text, separator) == Decimal("1.5")


def test_a_record_with_thousands_separators():
    hand = {"players": ["Ann", "Bo"], "dealer": "Bo", "chip_value": 0.5, "carry_in": "1.234,50"}
    for pot, verdict in ("1.235,50", "valid"), ("1.234,50", "invalid"):
        result = {"tricks": {"Ann": 3, "Bo": 2}, "pot": pot}
        assert next(br.validate(hand | {"excused": [], "result": result})).verdict == verdict
