"""Mutate groups of modules, and fail if a group's own tests miss a mutant.

mutmut works on a temporary copy of the project. A mutant may survive only if `equivalent.toml`
says why no test could tell it from the original.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


class Group(NamedTuple):
    modules: list[str]
    """Dotted names within `bourre_rules`."""
    tests: list[str]
    keywords: str = ""
    """Which of those tests to run, as for `pytest -k`."""


GROUPS = {
    "game": Group(
        modules=[
            f"_game.{name}"
            for name in (
                "tricks",
                "cinch",
                "duties",
                "progress",
                "deal",
                "draw",
                "stakes",
                "settle",
            )
        ],
        tests=[
            "tests/proofs",
            "tests/game/test_lockstep.py",
            "tests/game/test_chips.py",
            "tests/game/test_deal_and_draw.py",
            "tests/game/test_inner_values.py",
        ],
        # A negative control passes when something is wrong, and Hypothesis shrinks every failure.
        # The two theorems about a cinch are slow, and mutmut waits longer on a loop for each test.
        keywords="not (control or any_table or takes_three_tricks or an_akq_cinch)",
    ),
}


def settings(group):
    return f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {[f"src/bourre_rules/{module.replace('.', '/')}.py" for module in group.modules]}
pytest_add_cli_args_test_selection = {group.tests}
pytest_add_cli_args = {["-k", group.keywords, "--tb=no"]}
timeout_multiplier = 5.0
"""


def mutmut(copy, *arguments):
    done = subprocess.run(
        [sys.executable, "-m", "mutmut", *arguments],
        cwd=copy,
        env={**os.environ, "BOURRE_PROOFS": "quick", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        sys.exit(f"mutmut {arguments[0]} failed:\n{done.stdout[-4000:]}{done.stderr}")
    return done.stdout.splitlines()


def function_of(mutant):
    """As `module:function` or `module:Class.method`."""
    module, name = mutant.removeprefix("bourre_rules.").split("__mutmut_")[0].rsplit(".", 1)
    # mutmut writes a function as `x_name`, and a method as `xǁClassǁname`.
    return f"{module}:{name[2:].replace('ǁ', '.')}"


def module_of(function):
    return function.partition(":")[0]


def describe(copy, mutant):
    """Its function and its changed line, which outlast an edit as mutmut's numbers do not."""
    changed = [line[1:].strip() for line in mutmut(copy, "show", mutant) if line.startswith("+ ")]
    return function_of(mutant), " ".join(changed)


def mutate(copy, group, options):
    """The fate of each mutant."""
    for folder in ("src", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (copy / "pyproject.toml").write_text(project + settings(group), encoding="utf-8")
    mutmut(copy, "run", *options)
    return dict(line.strip().split(": ") for line in mutmut(copy, "results", "--all", "true"))


def equivalents(modules):
    listed = tomllib.loads((HERE / "equivalent.toml").read_text(encoding="utf-8"))["mutants"]
    return Counter(
        (entry["function"], line)
        for entry in listed
        if entry["reason"] and module_of(entry["function"]) in modules
        for line in entry["lines"]
    )


def tally(fates):
    counts = Counter(fates)
    return f"{counts.total()} mutants" + "".join(f", {n} {fate}" for fate, n in counts.items())


def passes(group, options):
    print(f"Mutating {', '.join(group.modules)}. This takes some minutes.", flush=True)
    missed = Counter()
    with tempfile.TemporaryDirectory() as copy:
        fates = mutate(Path(copy), group, options)
        for mutant, fate in fates.items():
            if fate == "timeout":
                print("Timed out, in {}: {}".format(*describe(copy, mutant)))
            elif fate != "killed":
                missed[describe(copy, mutant)] += 1
    by_module = {
        module: [fate for mutant, fate in fates.items() if module_of(function_of(mutant)) == module]
        for module in group.modules
    }
    for module, found in by_module.items():
        print(f"{module}: {tally(found)}")
    print(f"In all: {tally(fates.values())}")
    equivalent = equivalents(group.modules)
    for function, line in missed - equivalent:
        print(f"Not caught, in {function}: {line}")
    for function, line in equivalent - missed:
        print(f"Listed as equivalent but no longer a survivor, in {function}: {line}")
    # A module that has moved gives no mutants, and must not pass for that.
    return missed == equivalent and all("killed" in found for found in by_module.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        help=f"groups ({', '.join(GROUPS)}) or modules of them, such as _game.draw; all by default",
    )
    parser.add_argument("--max-children", metavar="N", help="how many mutants to test at once")
    arguments = parser.parse_args()
    names = set(arguments.names or GROUPS)
    if unknown := names.difference(GROUPS, *(group.modules for group in GROUPS.values())):
        parser.error(f"no such group or module: {', '.join(sorted(unknown))}")
    options = ["--max-children", arguments.max_children] if arguments.max_children else []
    verdicts = [
        passes(group._replace(modules=modules), options)
        for name, group in GROUPS.items()
        if (modules := [module for module in group.modules if names & {name, module}])
    ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
