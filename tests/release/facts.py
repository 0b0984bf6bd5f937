"""All that a program can lean on, one fact a line, so that an addition alters no line.

At a release, `python -m tests.release.facts` adds the new facts to `public_names.txt`.
"""

import inspect
import json
import re
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import bourre_rules as br
from bourre_rules import bots, rpc, strategies
from tests.release.calls import calls, mistakes, reply, result
from tests.release.command import MAIN, run
from tests.release.texts import FILES, GOLDEN, HERE, LOGS, MAPS, STATES, load, plain

LIST = HERE / "public_names.txt"
# Users get these from functions, and never build them.
GIVEN = (
    br.Advice,
    br.Position,
    br.Table,
    br.Hand,
    br.View,
    br.Settlement,
    br.Report,
    br.Finding,
    br.Recap,
    br.LoggedMove,
    br.Ruling,
)


def of_function(name, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    needed = []
    for at, parameter in enumerate(parameters):
        place = f" at {at}" if parameter.kind < parameter.KEYWORD_ONLY else ""
        yield f"{name}({parameter.name}) is {parameter.kind.name.lower()}{place}"
        if parameter.default is not parameter.empty:
            default = "STANDARD" if parameter.default == br.STANDARD else repr(parameter.default)
            yield f"{name}({parameter.name}) defaults to {default}"
        elif parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            needed.append(parameter.name)
    # The one line that a new parameter without a default alters.
    yield f"{name}() needs {', '.join(needed) or 'nothing'}"


def of_class(name, kind):
    for base in (br.Action, br.Event, ValueError, str):
        if kind is not base and issubclass(kind, base):
            yield f"{name} extends {base.__name__}"
    if issubclass(kind, Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
        return
    if kind not in GIVEN:
        yield from of_function(name, kind)
        for at, attribute in enumerate(getattr(kind, "__match_args__", ())):
            yield f"{name} matches {attribute} at {at}"
    members = vars(kind(br.Refusal("", None, (), ""))) if kind is br.IllegalMove else dir(kind)
    for member in (member for member in members if not member.startswith("_")):
        if inspect.isroutine(method := getattr(kind, member, None)):
            yield from of_function(f"{name}.{member}", method)
        else:
            yield f"{name}.{member}"


def of_rules(name, rules):
    for option in inspect.signature(br.Rules).parameters:
        yield f"{name}.{option} = {plain(getattr(rules, option))!r}"


def of_module(prefix, module):
    for name in module.__all__:
        value, name = getattr(module, name), prefix + name
        yield name
        if inspect.isclass(value):
            yield from of_class(name, value)
        elif isinstance(value, br.Rules):
            yield from of_rules(name, value)
        elif callable(value):
            yield from of_function(name, value)


def of_command(name, command):
    needed = [p.opts[0] for p in command.params if p.required and isinstance(p, click.Option)]
    yield f"{name} needs {', '.join(needed) or 'no flag'}"
    for at, argument in enumerate(p for p in command.params if isinstance(p, click.Argument)):
        yield f"{name} takes an argument at {at}"
        if argument.nargs == -1:
            yield f"{name} takes many arguments at {at}"
        if not argument.required:
            yield f"{name} can do without the argument at {at}"
    for option in (p for p in command.params if isinstance(p, click.Option)):
        for flag in (f"{name} {flag}" for flag in option.opts + option.secondary_opts):
            yield f"{flag} takes {'no' if option.is_flag else 'a'} value"
            yield from (f"{flag} takes {choice}" for choice in getattr(option.type, "choices", ()))
            if option.multiple:
                yield f"{flag} repeats"
            if type(option.default) in (int, str):
                yield f"{flag} defaults to {option.default}"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from of_command(f"{name} {word}", command.get_command(context, word))


def type_of(value):
    return "null" if value is None else type(value).__name__


def of_json(path, value):
    """Every key, however deep, with each type that it is seen to have."""
    yield f"{path}: {type_of(value)}"
    key = path.rpartition(".")[2]
    if isinstance(value, dict) and key != "hands[]":  # the cases' hands are wrong on purpose
        for name, item in value.items():
            is_data = key in MAPS or key in ("changes", "narrowed", "faults", "ignored", "verdicts")
            yield from of_json(f"{path}.{'*' if is_data else name}", item)
    elif isinstance(value, list):
        for item in value:
            yield from of_json(f"{path}[]", item)


def of_rpc():
    for method, params in calls():
        name = f"rpc {method}"
        yield from of_json(f"json {name}", result(method, **params))
        for key, value in params.items():
            yield f"{name} takes {key}: {type_of(value)}"
            if "result" in reply(method, {k: v for k, v in params.items() if k != key}):
                yield f"{name} can do without {key}"
    for mistake, answer in mistakes():
        yield f"rpc answers {mistake} with error {answer['error']['code']}"
        yield from of_json("json rpc reply", answer)


def outputs():
    for text in [*GOLDEN.values(), *(json.dumps(state["json"]) for state in STATES.values())]:
        value = load(text)
        written = json.loads(br.to_json(value))
        yield f"to_json {type(value).__name__}", written
        if isinstance(value, br.Hand | br.View):
            yield "to_log record", json.loads(json.dumps(br.to_log(value)))
    for log in (LOGS | FILES).values():
        for line in run("validate", "--output", "json", log=log):
            yield "validate report", json.loads(line)
        for line in run("ledger", "--output", "json", log=log):
            yield "ledger result", json.loads(line)
    (line,) = run("diagnose", "--output", "json", log=LOGS["misdeclared"])
    yield "diagnose result", json.loads(line)
    with TemporaryDirectory() as folder:
        run("conformance", "--export", folder, "--games", "1")
        for path in Path(folder).rglob("*.json"):
            name = path.relative_to(folder).as_posix()
            yield f"export {name}", json.loads(path.read_text("utf-8"))


def facts():
    yield from of_module("", br)
    yield from of_module("bots.", bots)
    yield from of_module("rpc.", rpc)
    yield from of_module("strategies.", strategies)
    for name, rules in br.PRESETS.items():
        yield from of_rules(f"PRESETS[{name}]", rules)
    yield from of_command("bourre-rules", MAIN)
    yield from (f"rule {rule}" for rule in re.findall(r"(?m)^\w+\.\S+", "\n".join(run("explain"))))
    header, *_ = run("validate", "--output", "csv", log=LOGS["play.beat"])
    for at, column in enumerate(header.removeprefix("\ufeff").split(",")):
        yield f"csv report has {column} at {at}"
    yield from of_rpc()
    for name, value in outputs():
        yield from of_json(f"json {name}", value)
        if name == "validate report":
            yield from (f"unchecked {what}" for what in value["unchecked"])


def promised():
    return set(LIST.read_text("utf-8").splitlines())


if __name__ == "__main__":
    lines = sorted(promised() | set(facts()))
    LIST.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
