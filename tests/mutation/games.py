"""How many mutants of `_game` the default conformance games catch. Fail if it is under 96%.

Run it as `python -m tests.mutation.games`. The mutants are those of `run.py`, less the ones in
`equivalent.toml`. Each plays the games in a forked process, until an answer differs, an error is
raised or a game does not end.
"""

import argparse
import gc
import os
import signal
import sys
from functools import reduce
from importlib import import_module

import libcst
from mutmut.mutation.file_mutation import create_mutations, deep_replace

from bourre_rules._conformance.games import games
from tests.conformance.playing import passes
from tests.mutation.run import MODULES, ROOT, equivalents, path_of

TARGET = 0.96
SECONDS_FOR_A_GAME = 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", help="such as _game.seating; by default, run.py's")
    modules = parser.parse_args().modules or MODULES
    made = list(games())
    gc.freeze()  # or else each forked process copies the games as it collects garbage
    if not survives(made):
        sys.exit("The engine fails the games without any mutation.")
    equivalent, tried, caught = equivalents(modules), 0, 0
    for module in modules:
        for function, line, source in mutants(module):
            if equivalent[function, line]:
                equivalent[function, line] -= 1
                continue
            tried += 1
            if survives(made, (function, source)):
                print(f"Not caught, in {function}: {line}", flush=True)
            else:
                caught += 1
    print(f"{len(made)} games caught {caught} of {tried} mutants ({caught / tried:.1%})")
    return caught / tried < TARGET


def mutants(module):
    """Each as its function's name, its changed lines and the source of the changed function."""
    path = ROOT / path_of(module)
    tree, mutations, *_ = create_mutations(str(path), path.read_text(encoding="utf-8"))
    classes = [node for node in tree.body if isinstance(node, libcst.ClassDef)]
    owners = {method: f"{each.name.value}." for each in classes for method in each.body.body}
    for mutation in mutations:
        if isinstance(original := mutation.contained_by_top_level_function, libcst.FunctionDef):
            changed = deep_replace(original, mutation.original_node, mutation.mutated_node)
            before, source = tree.code_for_node(original).splitlines(), tree.code_for_node(changed)
            line = " ".join(each.strip() for each in source.splitlines() if each not in before)
            yield f"{module}:{owners.get(original, '')}{original.name.value}", line, source


def survives(made, mutant=None):
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    status = 1
    try:
        if mutant:
            plant(*mutant)
        status = not all(map(passes_in_time, made))
    finally:
        os._exit(status)


def passes_in_time(game):
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_GAME)
    return passes(game)


def plant(function, source):
    """Change a function in place, so that the modules which have imported it see the change."""
    try:
        module_name, name = function.split(":")
        module, defined = import_module(f"bourre_rules.{module_name}"), {}
        exec(f"from __future__ import annotations\n{source}", vars(module), defined)
        original, changed = reduce(getattr, name.split("."), module), defined[name.split(".")[-1]]
        for part in ("__code__", "__defaults__", "__kwdefaults__"):
            setattr(original, part, getattr(changed, part))
    except Exception as error:  # it then counts as a survivor, and never as a catch
        print(f"Could not plant a mutant in {function}: {error!r}", flush=True)


if __name__ == "__main__":
    sys.exit(main())
