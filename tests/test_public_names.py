"""Whatever is in `public_names.txt` is kept for good. Lines may be added; none may change."""

import inspect
import re
from pathlib import Path

import attrs

import bourre_rules as br
from bourre_rules import strategies
from bourre_rules._cli import main
from bourre_rules._logs.checking.hand import UNCHECKED
from bourre_rules._spec.clauses import CLAUSES

# Users get these from functions, and never build them.
GIVEN = (br.Table, br.Hand, br.View, br.Settlement, br.Report, br.Finding, br.Recap, br.LoggedMove)


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    bare = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    return str(inspect.Signature(bare))


def members(kind):
    if issubclass(kind, str):
        return [f"{member.name} = {member.value}" for member in kind]
    if kind is br.IllegalMove:
        return sorted(vars(kind(br.Refusal("", None, (), ""))))
    names = [name for name in dir(kind) if not name.startswith("_")]
    methods = {name for name in names if inspect.isroutine(getattr(kind, name))}
    return [name + (signature(getattr(kind, name)) if name in methods else "") for name in names]


def public_names():
    for prefix, module in (("", br), ("strategies.", strategies)):
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isclass(value):
                built = attrs.has(value) and value not in GIVEN
                yield name + (signature(value) if built else "")
                yield from (f"{name}.{member}" for member in members(value))
            else:
                yield prefix + name + (signature(value) if callable(value) else f" = {value}")
    for name, command in main.commands.items():
        flags = [flag for parameter in command.params for flag in parameter.opts if "--" in flag]
        yield from (f"bourre-rules {name} {flag}".strip() for flag in ["", *flags])
    yield from (f"rule {rule}" for rule in CLAUSES)
    yield from (f"unchecked {what}" for what in UNCHECKED)


def test_the_public_names_are_those_promised():
    promised = Path(__file__).with_name("public_names.txt").read_text("utf-8").splitlines()
    assert sorted(public_names()) == promised


def test_nothing_else_looks_public():
    package = Path(br.__file__).parent
    assert {path.name for path in package.glob("[!_]*")} == {"py.typed", "schemas", "strategies.py"}
    loose = {name for name in vars(br) if not re.match("_|strategies", name)}
    assert loose == set(br.__all__)
