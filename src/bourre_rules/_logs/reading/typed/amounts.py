"""Read an amount of money as people say it: "$2.50", "25 cents", "a quarter", "twelve fifty"."""

import re
from collections.abc import Sequence
from decimal import Decimal

from bourre_rules._logs import money
from bourre_rules._logs.reading.cells import number_in_cell

CENT = Decimal("0.01")
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_SMALL += " sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
NUMBERS = {word: Decimal(value) for value, word in enumerate(_SMALL.split(), 1)}
NUMBERS |= {word: Decimal(10 * value) for value, word in enumerate(_TENS.split(), 2)}
NUMBERS |= {"half": Decimal("0.5"), "fiver": Decimal(5), "tenner": Decimal(10)}
_CENTS = {"$ € £ dollar dollars buck bucks euro euros chip chips": 100, "quarter quarters": 25}
_CENTS |= {"dime dimes": 10, "nickel nickels": 5, "¢ cent cents penny pennies": 1}
UNITS = {word: cents * CENT for words, cents in _CENTS.items() for word in words.split()}


def amount_of(words: Sequence[str]) -> Decimal:
    """Raises `ValueError` unless the words are one amount, in whole cents."""
    parts: list[tuple[Decimal, Decimal | None]] = []  # each a number and its unit
    for word in (word.lower() for word in words):
        word = word.replace(",", "") if words[0] == "$" and _IN_THOUSANDS.fullmatch(word) else word
        last = parts[-1][0] if parts and parts[-1][1] is None else None
        if word in ("a", "and") or (word in "$€£" and not parts):
            continue
        if word in UNITS:
            parts[len(parts) - (last is not None) :] = [
                (money.ONE if last is None else last, UNITS[word])
            ]
        elif word == "hundred" and last:
            parts[-1] = last * 100, None
        elif (
            word in NUMBERS
            and last
            and last >= 20
            and not last % (10 if NUMBERS[word] < 10 else 100)
        ):
            parts[-1] = last + NUMBERS[word], None
        else:
            number = NUMBERS.get(word) or money.number(number_in_cell(word.removesuffix("c"), ","))
            parts.append((Decimal(number), CENT if word.endswith("c") else None))
    (number, unit), *rest = parts or [(Decimal(-1), None)]
    amount = number * (unit or 1)
    if rest:
        # What follows the dollars is cents, as in "a dollar fifty".
        (cents, small), *more = rest
        is_spoken = small is None and words[-1].lower() in NUMBERS and 10 <= cents < 100
        if more or (unit or 1) != 1 or not (is_spoken or (small or 1) < 1):
            raise ValueError("two amounts")
        amount += cents * (small or CENT)
    if amount < 0:
        raise ValueError("no amount")
    money.to_chips(amount, CENT)
    return amount
