"""A reader of the manual's notation, which shares nothing with the printer.

It is strict where Python is lenient. An operator takes only its own kind of value, a set is no
condition, and different operators of one level need brackets.
"""

# ruff: noqa: RUF001

import operator
import re
from collections.abc import Set
from functools import reduce


class BracketsMissing(Exception):
    pass


def only(kind, operation):
    def apply(*values):
        assert all(isinstance(value, kind) for value in values), values
        return operation(*values)

    return apply


TRUTH = only(bool, bool)
CONNECTIVES = {"∧": all, "∨": any}
RELATIONS = {
    "=": operator.eq,
    "≠": operator.ne,
    "∈": lambda item, among: item in among,
    "∉": lambda item, among: item not in among,
    "⊆": only(Set, operator.le),
    "<": only(int, operator.lt),
    "≤": only(int, operator.le),
    ">": only(int, operator.gt),
    "≥": only(int, operator.ge),
}
SET_OPERATIONS = {
    "∩": only(Set, operator.and_),
    "∪": only(Set, operator.or_),
    "∖": only(Set, operator.sub),
}


class Reader:
    """Each method reads a phrase, and returns the function from a lookup of names to its value."""

    def __init__(self, text):
        self.tokens = [*re.findall(r'"\w+"|\w+|\S', text), "the end"]

    def take(self, *wanted):
        return self.tokens.pop(0) if self.tokens[0] in wanted else None

    def closed(self, phrase, end):
        assert self.take(end), self.tokens
        return phrase

    def definition(self):
        name = self.tokens.pop(0)
        while self.tokens.pop(0) != "=":  # the parameters
            pass
        cases = []
        while True:
            value = self.formula()
            if not self.take("if"):
                break
            cases.append((value, self.formula()))
        assert not cases or self.take("otherwise")
        return name, lambda get: next((v for v, holds in cases if TRUTH(holds(get))), value)(get)

    def chain(self, symbols, part):
        parts, symbol = [part()], self.tokens[0]
        while symbol in symbols and self.take(symbol):
            parts.append(part())
        if self.tokens[0] in symbols or (symbol == "∖" and len(parts) > 2):
            raise BracketsMissing
        return symbol, parts

    def formula(self):
        symbol, parts = self.chain(CONNECTIVES, self.relation)
        if len(parts) == 1:
            return parts[0]
        return lambda get: CONNECTIVES[symbol](TRUTH(part(get)) for part in parts)

    def relation(self):
        if self.take("¬"):
            denied = self.atom()
            return lambda get: not TRUTH(denied(get))
        symbol, parts = self.chain(RELATIONS, self.sets)
        if len(parts) == 1:
            return parts[0]
        left, right = parts
        return lambda get: RELATIONS[symbol](left(get), right(get))

    def sets(self):
        symbol, parts = self.chain(SET_OPERATIONS, self.atom)
        if len(parts) == 1:
            return parts[0]
        return lambda get: reduce(SET_OPERATIONS[symbol], (part(get) for part in parts))

    def atom(self):
        match token := self.tokens.pop(0):
            case "∅":
                return lambda get: frozenset()
            case "(":
                return self.closed(self.formula(), ")")
            case "|":
                counted = self.closed(self.sets(), "|")
                return lambda get: len(counted(get))
            case "set":
                items = self.atom()
                return lambda get: frozenset(items(get))
            case "{":
                return self.subset()
        if token.isdigit():
            return lambda get: int(token)
        if token.startswith('"'):
            return lambda get: token.strip('"')
        assert token.isidentifier(), token
        if self.take("["):
            key = self.closed(self.formula(), "]")
            return lambda get: get(token)[key(get)]
        return lambda get: get(token)

    def subset(self):
        name = self.closed(self.tokens.pop(0), "∈")
        among = self.closed(self.sets(), ":")
        holds = self.closed(self.formula(), "}")

        def members(get):
            for item in among(get):
                if TRUTH(holds(lambda wanted, item=item: item if wanted == name else get(wanted))):
                    yield item

        return lambda get: frozenset(members(get))


def read(text):
    """The function from the values of a text's free names to that of its last formula."""
    defined = {}
    for formula in text.split("\n\n"):
        reader = Reader(formula)
        last, defined[last] = reader.definition()
        while reader.take("where"):
            name, defined[name] = reader.definition()
        assert reader.tokens == ["the end"]

    def evaluate(given):
        def get(name):
            return defined[name](get) if name in defined else given[name]

        return get(last)

    return evaluate
