"""Sets of cards whose members are formulas, for Z3.

A formula is `True`, `False` or SMT-LIB text, which Z3 reads many times faster than its Python
operators can build terms.
"""

import z3

from bourre_rules._spec.cards import DECK

# Z3 counts its own steps, so a question that is too hard is too hard on every machine.
MOST_STEPS = 5_000_000


class TooHard(Exception):
    """Z3 did not answer in `MOST_STEPS`."""


def no(formula):
    return not formula if isinstance(formula, bool) else f"(not {formula})"


def joined(word, neutral, formulas):
    rest = [formula for formula in formulas if formula is not neutral]
    if (not neutral) in rest:
        return not neutral
    return f"({word} {' '.join(rest)})" if len(rest) > 1 else rest[0] if rest else neutral


def all_of(*formulas):
    return joined("and", True, formulas)


def any_of(*formulas):
    return joined("or", False, formulas)


def at_least(number, formulas):
    unsure = [formula for formula in formulas if isinstance(formula, str)]
    number -= formulas.count(True)
    if not 0 < number <= len(unsure):
        return number <= 0
    return f"((_ at-least {number}) {' '.join(unsure)})"


def exactly(number, formulas):
    return all_of(at_least(number, formulas), no(at_least(number + 1, formulas)))


class Cards:
    """For each card that may be in the set, the formula that says that it is."""

    def __init__(self, formulas):
        self.formulas = {card: f for card, f in formulas.items() if f is not False}

    @classmethod
    def of(cls, cards):
        return cls(dict.fromkeys(sorted(cards), True))

    def has(self, card):
        return self.formulas.get(card, False)

    def members(self):
        return list(self.formulas.values())

    def any(self):
        return any_of(*self.members())

    def within(self, other):
        return no((self - other).any())

    def only_if(self, condition):
        return Cards({card: all_of(f, condition) for card, f in self.formulas.items()})

    def __and__(self, other):
        return Cards({card: all_of(f, other.has(card)) for card, f in self.formulas.items()})

    def __sub__(self, other):
        return Cards({card: all_of(f, no(other.has(card))) for card, f in self.formulas.items()})

    def __or__(self, other):
        return Cards({card: any_of(self.has(card), other.has(card)) for card in DECK})


class Problem:
    """Unknowns, and what is required of them."""

    def __init__(self):
        self.lines, self.contradicted = [], False

    def require(self, formula):
        if isinstance(formula, str):
            self.lines.append(f"(assert {formula})")
        self.contradicted |= formula is False

    def unknown(self):
        name = f"x{len(self.lines)}"
        self.lines.append(f"(declare-const {name} Bool)")
        return name

    def named(self, formula):
        """A short stand-in, so that the text does not double each time a formula is reused."""
        if isinstance(formula, bool) or not formula.startswith("("):
            return formula
        name = self.unknown()
        self.require(f"(= {name} {formula})")
        return name

    def named_cards(self, cards):
        return Cards({card: self.named(f) for card, f in cards.formulas.items()})

    def choose(self, source, stated=None):
        """Some cards of the source: those stated, or else any."""
        if stated is None:
            chosen = Cards({card: self.unknown() for card in source.formulas})
        else:
            chosen = Cards.of(stated)
            self.require(len(set(stated)) == len(stated))
        self.require(chosen.within(source))
        return chosen

    def solvable(self):
        if self.contradicted:
            return False
        solver = z3.SimpleSolver()
        solver.set(rlimit=MOST_STEPS)
        solver.from_string("\n".join(self.lines))
        answer = solver.check()
        if answer == z3.unknown:
            raise TooHard
        return answer == z3.sat
