"""The executable specification's set expressions in mathematics, for the manual and `explain`.

Python has one spelling for several ideas: `<=` compares sets and numbers, and `or` joins
conditions but chooses between sets. The annotations tell them apart. A function with anything
else in it gets no formula. docs/spec/clauses.md has the notation.
"""

# ruff: noqa: RUF001

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from bourre_rules._spec.options import Rules
from bourre_rules._spec.state import Hand, Table
from bourre_rules._spec.tricks import Position

WIDTH = 76
LONG_HEAD = 24
STATES = (Hand, Table, Position, Rules)  # a formula names their fields, and not them
ON_SETS = {ast.BitAnd: "∩", ast.BitOr: "∪", ast.Sub: "∖", ast.LtE: "⊆"}
ON_NUMBERS = {ast.Lt: "<", ast.LtE: "≤", ast.Gt: ">", ast.GtE: "≥"}
ON_MEMBERS = {ast.In: "∈", ast.NotIn: "∉"}
ON_ANYTHING = {ast.Eq: "=", ast.NotEq: "≠"}
LEVELS = ("∧∨", "¬", "=≠∈∉⊆<≤>≥", "∩∪∖")  # the loosest first


class Unprintable(Exception):
    """The notation has no sure way to say this."""


class Term(NamedTuple):
    text: str
    type: Any
    operator: str = ""  # the outermost

    def is_a(self, *kinds: type) -> bool:
        return (get_origin(self.type) or self.type) in kinds


Case = tuple[str, list[Term]]  # a value, and the conditions under which it is taken


def stated_by(name: str) -> Callable[..., Any]:
    """The function that a clause names, such as "duties.beat"."""
    module, function = name.split(".")
    found: Callable[..., Any] = getattr(import_module(f"bourre_rules._spec.{module}"), function)
    return found


def formulas(names: Iterable[str]) -> str:
    """Those of the functions that work on sets. The rest read as well in Python."""
    texts = []
    for name in names:
        try:
            texts.append(formula(stated_by(name)))
        except Unprintable:
            continue
    return "\n\n".join(text for text in texts if set(text) & set(ON_SETS.values()))


def formula(function: Callable[..., Any]) -> str:
    return _Printer(function).text()


def _joined(operator: str, terms: list[Term], result: Any) -> Term:
    """Only a tighter operator goes without brackets, or the same one where order is no matter."""
    if len(terms) == 1:
        return terms[0]
    level = next(at for at, operators in enumerate(LEVELS) if operator in operators)
    bare = "".join(LEVELS[level + 1 :]) + (operator if operator in "∧∨∩∪" else "")
    texts = [term.text if term.operator in bare else f"({term.text})" for term in terms]
    return Term(f" {operator} ".join(texts), result, operator)


def _equation(head: str, cases: list[Case]) -> str:
    while len(cases) > 1 and cases[-2][0] == cases[-1][0]:
        del cases[-2]
    column = max(len(value) for value, _ in cases)
    # After a long head, the values start on a line of their own.
    lines, start = ([f"{head} ="], " " * 6) if len(head) > LONG_HEAD else ([], f"{head} = ")
    margin = " " * len(start)
    for value, conditions in cases:
        if conditions:
            start, rest = f"{start}{value:{column}}  if ", _joined("∧", conditions, bool).text
        else:
            rest = f"{value:{column}}  otherwise" if len(cases) > 1 else value
        line, *pieces = re.split(r" (?=[∧∨])(?![^{]*})", rest)  # never inside braces
        lines.append(start + line)
        for piece in pieces:
            if len(lines[-1]) + len(piece) >= WIDTH:
                lines.append(" " * (len(start) - 1))
            lines[-1] += f" {piece}"
        start = margin
    return "\n".join(lines)


class _Printer:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.names = get_type_hints(function)
        self.names.pop("return", None)
        self.fields: set[str] = set()
        self.definitions: list[str] = []

    def text(self) -> str:
        (node,) = ast.parse(textwrap.dedent(inspect.getsource(self.function))).body
        states = [kind for kind in self.names.values() if kind in STATES]
        if not isinstance(node, ast.FunctionDef) or len(states) > 1:
            raise Unprintable
        shown = ", ".join(name for name, kind in self.names.items() if kind not in STATES)
        cases = self.block(node.body[1:] if ast.get_docstring(node) else node.body)
        if self.fields & self.names.keys():
            raise Unprintable  # one name would have two meanings
        head = f"{node.name}({shown})" if shown else node.name
        return "\n".join([_equation(head, cases), *self.definitions])

    def bind(self, name: str, kind: Any) -> None:
        if name in self.names:
            raise Unprintable
        self.names[name] = kind

    def block(self, statements: list[ast.stmt]) -> list[Case]:
        match statements:
            case [ast.Return(ast.expr() as value)]:
                return self.cases(value)[0]
            case [ast.If(test, body, []), *rest]:
                return self.choice(test, self.block(body), self.block(rest))
            case [ast.Assign([ast.Name(name)], value), *rest]:
                cases, kind = self.cases(value)
                self.bind(name, kind)
                self.definitions.append(_equation(f"  where {name}", cases))
                return self.block(rest)
        raise Unprintable

    def choice(self, test: ast.expr, then: list[Case], otherwise: list[Case]) -> list[Case]:
        condition = self.condition(test)
        return [(value, [condition, *more]) for value, more in then] + otherwise

    def cases(self, node: ast.expr) -> tuple[list[Case], Any]:
        match node:
            case ast.IfExp(test, body, other):
                (then, kind), (otherwise, _) = self.cases(body), self.cases(other)
                return self.choice(test, then, otherwise), kind
            case ast.BoolOp(ast.Or(), [first, other]) if self.term(first).is_a(frozenset):
                return self.cases(ast.IfExp(first, first, other))
        term = self.term(node)
        return [(term.text, [])], term.type

    def condition(self, node: ast.expr, holds: bool = True) -> Term:
        if isinstance(node, ast.BoolOp):
            operator = "∧" if isinstance(node.op, ast.And) else "∨"
            term = _joined(operator, [self.condition(value) for value in node.values], bool)
        else:
            term = self.term(node)
        if term.is_a(frozenset):
            return _joined("≠" if holds else "=", [term, Term("∅", frozenset)], bool)
        if not term.is_a(bool):
            raise Unprintable
        if holds:
            return term
        return Term(f"¬({term.text})" if term.operator else f"¬{term.text}", bool, "¬")

    def term(self, node: ast.expr) -> Term:
        match node:
            case ast.Constant(int() as number) if not isinstance(number, bool):
                return Term(str(number), int)
            case ast.Constant(str() as text) if text.isidentifier():
                return Term(f'"{text}"', str)
            case ast.Name(name) if name in self.names:
                return Term(name, self.names[name])
            case ast.Name(name) if self.function.__globals__.get(name) == frozenset():
                return Term("∅", frozenset)
            case ast.Attribute(owner, name):
                return self.field(self.term(owner), name)
            case ast.Subscript(owner, key) if (table := self.term(owner)).is_a(Mapping):
                return Term(f"{table.text}[{self.term(key).text}]", get_args(table.type)[1])
            case ast.UnaryOp(ast.Not(), operand):
                return self.condition(operand, holds=False)
            case ast.BoolOp(_, values) if all(self.term(value).is_a(bool) for value in values):
                return self.condition(node)
            case ast.BinOp(left, operator, right):
                return self.operation(self.term(left), operator, self.term(right))
            case ast.Compare(left, [comparison], [right]):
                return self.operation(self.term(left), comparison, self.term(right))
            case ast.SetComp(
                ast.Name(item), [ast.comprehension(ast.Name(name), among, [test])]
            ) if item == name:
                return self.subset(name, self.term(among), test)
            case ast.Call(ast.Name(name), arguments, []):
                return self.call(name, arguments)
        raise Unprintable

    def field(self, owner: Term, name: str) -> Term:
        if owner.type not in STATES:
            raise Unprintable
        self.fields.add(name)
        if isinstance(member := getattr(owner.type, name), property):
            return Term(name, get_type_hints(member.fget)["return"])
        return Term(name, get_type_hints(owner.type)[name])

    def operation(self, left: Term, operator: ast.AST, right: Term) -> Term:
        symbols: dict[Any, str] = dict(ON_ANYTHING)
        if right.is_a(frozenset, tuple, Mapping):
            symbols |= ON_MEMBERS
        if left.is_a(frozenset) and right.is_a(frozenset):
            symbols |= ON_SETS
        elif left.is_a(int) and right.is_a(int):
            symbols |= ON_NUMBERS
        if type(operator) not in symbols:
            raise Unprintable
        result = bool if isinstance(operator, ast.cmpop) else left.type
        return _joined(symbols[type(operator)], [left, right], result)

    def subset(self, name: str, among: Term, test: ast.expr) -> Term:
        if not get_args(among.type):
            raise Unprintable
        self.bind(name, get_args(among.type)[0])
        return Term(f"{{{name} ∈ {among.text} : {self.condition(test).text}}}", frozenset)

    def call(self, name: str, arguments: list[ast.expr]) -> Term:
        if len(arguments) != 1:
            raise Unprintable
        if name == "bool":
            return self.condition(arguments[0])
        argument = self.term(arguments[0])
        if name == "len":
            return Term(f"|{argument.text}|", int)
        if name == "set":
            return Term(f"set({argument.text})", frozenset)
        callee = self.function.__globals__.get(name)
        if not inspect.isfunction(callee) or argument.type not in STATES:
            raise Unprintable
        self.fields.add(name)
        return Term(name, get_type_hints(callee)["return"])
