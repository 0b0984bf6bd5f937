"""Mutation testing of the rules in `_game`: fail if the tests miss a mutant.

mutmut works on a temporary copy of the project. A mutant may survive only if `equivalent.toml`
says why no game could tell it from the original.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from contextlib import chdir
from pathlib import Path

from mutmut.mutation.diff_apply import get_diff_for_mutant

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MODULES = [
    f"_game.{name}"
    for name in ("tricks", "cinch", "duties", "progress", "deal", "draw", "stakes", "settle")
]
TESTS = [
    "tests/proofs",
    "tests/game/test_lockstep.py",
    "tests/game/test_chips.py",
    "tests/game/test_deal_and_draw.py",
    "tests/game/test_house_rules.py",
    "tests/game/test_inner_values.py",
    "tests/game/test_recall.py",
]
# A negative control passes when something is wrong, and Hypothesis shrinks every failure.
# The two theorems about a cinch are slow, and mutmut waits longer on a loop for each test.
KEYWORDS = "not (control or any_table or takes_three_tricks or an_akq_cinch)"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", help=f"any of {', '.join(MODULES)}; all by default")
    parser.add_argument("--max-children", metavar="N", help="how many mutants to test at once")
    arguments = parser.parse_args()
    modules = arguments.modules or MODULES
    if unknown := set(modules).difference(MODULES):
        parser.error(f"no such module: {', '.join(sorted(unknown))}")
    print(f"Mutating {', '.join(modules)}. This takes some minutes.", flush=True)
    with tempfile.TemporaryDirectory() as copy:
        fates = mutate(Path(copy), modules, arguments.max_children)
        return 0 if report(Path(copy), modules, fates) else 1


def mutate(copy, modules, max_children):
    """The fate of each mutant, such as "killed", "timeout" or "survived"."""
    for folder in ("src", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (copy / "pyproject.toml").write_text(project + settings(modules), encoding="utf-8")
    mutmut(copy, "run", *(["--max-children", max_children] if max_children else []))
    return dict(line.strip().split(": ") for line in mutmut(copy, "results", "--all", "true"))


def report(copy, modules, fates):
    """Print the counts and the survivors, and return whether the run passes."""
    survivors = Counter()
    for mutant, fate in fates.items():
        if fate == "timeout":
            print("Timed out, in {}: {}".format(*describe(copy, mutant)))
        elif fate != "killed":
            survivors[describe(copy, mutant)] += 1
    equivalent = equivalents(modules)
    unexplained, outdated = survivors - equivalent, equivalent - survivors
    for function, line in unexplained.elements():
        print(f"Not caught, in {function}: {line}")
    for function, line in outdated:
        print(f"Listed as equivalent but no longer a survivor, in {function}: {line}")
    by_module = {
        module: [fate for mutant, fate in fates.items() if module_of(function_of(mutant)) == module]
        for module in modules
    }
    for module, found in by_module.items():
        print(f"{module}: {tally(found)}")
    print(f"In all: {tally(fates.values())}")
    print(f"Unexplained survivors: {unexplained.total()}")
    # A module that has moved gives no mutants, and must not pass for that.
    all_mutated = all("killed" in found for found in by_module.values())
    return all_mutated and not outdated and not unexplained


def settings(modules):
    return f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {list(map(path_of, modules))}
pytest_add_cli_args_test_selection = {TESTS}
pytest_add_cli_args = {["-k", KEYWORDS, "--tb=no"]}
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
        sys.exit(f"mutmut failed:\n{done.stdout[-4000:]}{done.stderr}")
    return done.stdout.splitlines()


def equivalents(modules):
    """The mutants that may survive, in the form that `describe` gives."""
    listed = tomllib.loads((HERE / "equivalent.toml").read_text(encoding="utf-8"))
    return Counter(
        (entry["function"], line)
        for entry in listed["mutants"]
        if entry["reason"] and module_of(entry["function"]) in modules
        for line in entry["lines"]
    )


def describe(copy, mutant):
    """Its function and its changed line, which outlast an edit as mutmut's numbers do not."""
    function = function_of(mutant)
    with chdir(copy):
        diff = get_diff_for_mutant(mutant, path=path_of(module_of(function))).splitlines()
    return function, " ".join(line[1:].strip() for line in diff if line.startswith("+ "))


def function_of(mutant):
    """As `module:function` or `module:Class.method`."""
    module, name = mutant.removeprefix("bourre_rules.").split("__mutmut_")[0].rsplit(".", 1)
    # mutmut writes a function as `x_name`, and a method as `xǁClassǁname`.
    return f"{module}:{name[2:].replace('ǁ', '.')}"


def module_of(function):
    return function.partition(":")[0]


def path_of(module):
    return f"src/bourre_rules/{module.replace('.', '/')}.py"


def tally(fates):
    counts = Counter(fates)
    return f"{counts.total()} mutants" + "".join(f", {n} {fate}" for fate, n in counts.items())


if __name__ == "__main__":
    sys.exit(main())
