"""Run ordinary Python on unknowns, and prove a claim along every path that it can take.

The values here build Z3 terms from the operators applied to them. When the code asks whether one
is true, `prove` answers, and later runs the code again with the other answer if that is possible.
"""

import operator
from contextvars import ContextVar
from functools import reduce

import z3

WIDTH = 56  # 52 cards, and room for the carry and the sign of `-(1 << 52)`


class Refuted(Exception):
    """The claim is false. The argument is a counterexample."""


class _Path:
    """One run of the code, which starts by repeating the `answers` of an earlier one."""

    def __init__(self, solver, answers, pending):
        self.solver, self.answers, self.pending = solver, answers, pending
        self.asked = 0
        self.decided = {}
        self.obligations = []

    def possible(self, condition):
        self.solver.push()
        self.solver.add(condition)
        verdict = self.solver.check()
        assert verdict != z3.unknown, self.solver.reason_unknown()
        self.example = self.solver.model() if verdict == z3.sat else None
        self.solver.pop()
        return verdict == z3.sat

    def decide(self, condition):
        # Code often asks the same thing twice on one path, and the solver need not hear it again.
        # The condition is kept because Z3 gives the id of a freed term to another.
        if (key := condition.get_id()) not in self.decided:
            self.decided[key] = self.choose(condition), condition
        return self.decided[key][0]

    def choose(self, condition):
        if self.asked == len(self.answers):
            answer = self.possible(condition)
            if answer and self.possible(z3.Not(condition)):
                self.pending.append([*self.answers, False])
            self.answers.append(answer)
        answer = self.answers[self.asked]
        self.asked += 1
        self.solver.add(condition if answer else z3.Not(condition))
        return answer


_path = ContextVar("path")


def prove(claim, *assumptions, logic="QF_FD"):
    """Show that `claim()` returns a true term whenever the assumptions hold, or raise Refuted."""
    solver = z3.SolverFor(logic)
    solver.add(*assumptions)
    assert solver.check() == z3.sat, "nothing meets the assumptions, so anything would follow"
    pending = [[]]
    while pending:
        path = _Path(solver, pending.pop(), pending)
        _path.set(path)
        solver.push()
        if path.possible(z3.Not(z3.And(claim(), *path.obligations))):
            raise Refuted(path.example)
        solver.pop()


def oblige(*conditions):
    """Make these part of what is to be proved on the present path."""
    _path.get().obligations += conditions


def term(value):
    return value.term if isinstance(value, Unknown) else value


def _binary(op, result=None):
    return lambda a, b: (result or type(a))(op(term(a), term(b)))


def _both_ways(op):
    return _binary(op), _binary(lambda a, b: op(b, a))


class Unknown:
    def __init__(self, term):
        self.term = term


class Flag(Unknown):
    def __bool__(self):
        return _path.get().decide(self.term)


class Choice(Unknown):
    """One of two texts: the first if its term is true. Only code that looks at it is forked."""

    def __init__(self, name, first, second):
        self.term, self.texts = z3.Bool(name), (first, second)

    def __eq__(self, text):
        return Flag(self.term == (self.texts.index(text) == 0))


class Number(Unknown):
    """An int of any size, if its term is a Z3 integer."""

    __add__, __radd__ = _both_ways(operator.add)
    __sub__, __rsub__ = _both_ways(operator.sub)
    __eq__, __ne__ = _binary(operator.eq, Flag), _binary(operator.ne, Flag)
    __lt__, __le__ = _binary(operator.lt, Flag), _binary(operator.le, Flag)
    __gt__, __ge__ = _binary(operator.gt, Flag), _binary(operator.ge, Flag)

    def __bool__(self):
        return bool(self != 0)

    def __neg__(self):
        return type(self)(-self.term)

    def __floordiv__(self, divisor):
        assert divisor > 0, "only then does Z3 round as Python does"
        return Number(self.term / divisor)


def least(a, b):
    """The builtin `min` of two, as one term. Forking on it would double the paths at each seat."""
    return Number(z3.If(term(a) <= term(b), term(a), term(b)))


_X = z3.BitVec("x", WIDTH)
_LENGTH = reduce(
    lambda lower, i: z3.If(z3.Extract(i, i, _X) == 1, i + 1, lower),
    range(WIDTH),
    z3.BitVecVal(0, WIDTH),
)


def _without_overflow(method):
    def checked(*operands):
        oblige(*(z3.And(term(x) >= -(2**53), term(x) <= 2**53) for x in operands))
        return method(*operands)

    return checked


class Bits(Number):
    """An int used as a set of cards. Where Python's answer could differ, the proof fails."""

    __add__, __radd__ = map(_without_overflow, _both_ways(operator.add))
    __sub__, __rsub__ = map(_without_overflow, _both_ways(operator.sub))
    __neg__, __floordiv__ = _without_overflow(Number.__neg__), None
    __and__, __rand__ = _both_ways(operator.and_)
    __or__, __ror__ = _both_ways(operator.or_)
    __xor__, __rxor__ = _both_ways(operator.xor)

    def __invert__(self):
        return Bits(~self.term)

    def __rlshift__(self, one):
        oblige(one == 1, self.term >= 0, self.term <= 52)
        return Bits(one << self.term)

    def __rshift__(self, places):
        return Bits(self.term >> places)

    def bit_length(self):
        oblige(self.term >= 0)
        return Bits(z3.substitute(_LENGTH, (_X, self.term)))


class Lookup:
    """A tuple that takes an unknown index. There is a path for each item that it could give."""

    def __init__(self, items):
        self.items = items

    def __getitem__(self, index):
        for item in dict.fromkeys(self.items):
            if Flag(z3.Or([index.term == i for i, x in enumerate(self.items) if x == item])):
                return item
        raise Refuted("the index can be out of range")
