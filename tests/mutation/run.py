"""Mutate groups of modules, and fail if a group's own tests miss a mutant.

mutmut works on a temporary copy of the project. A mutant may survive only if a file in
`equivalent/` says why no log or game could tell it from the original. In a search, that includes
reaching the same answer by more work or in another order.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from contextlib import chdir
from pathlib import Path

from groups import GROUPS
from mutmut.mutation.diff_apply import get_diff_for_mutant

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WORDING_LINES = [r"^ *(message|why|did|what|whose|whom|reason|parts|truth)( \+?= |\.append)"]
"""Where a function that judges goes on to word its finding."""
# mutmut has no command that makes the mutants without testing them.
GENERATE = "import mutmut.__main__ as m; m.copy_src_dir(); m.create_mutants(1)"


def path_of(module):
    return f"src/bourre_rules/{module.replace('.', '/')}.py"


def settings(group):
    words_findings = any(module.startswith("_logs.") for module in group.modules)
    return f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {list(map(path_of, group.modules))}
do_not_mutate_patterns = {json.dumps(WORDING_LINES * words_findings)}
pytest_add_cli_args_test_selection = {group.tests}
pytest_add_cli_args = {["-k", group.keywords, "--tb=no"]}
process_isolation = "{group.isolation}"
timeout_multiplier = 5.0
"""


def python(copy, *arguments):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=copy,
        env={**os.environ, "BOURRE_PROOFS": "quick", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        sys.exit(f"mutmut failed:\n{done.stdout[-4000:]}{done.stderr}")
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
    function = function_of(mutant)
    with chdir(copy):
        diff = get_diff_for_mutant(mutant, path=path_of(module_of(function))).splitlines()
    return function, " ".join(line[1:].strip() for line in diff if line.startswith("+ "))


def fates_in(copy):
    results = python(copy, "-m", "mutmut", "results", "--all", "true")
    return dict(line.strip().split(": ") for line in results)


def chosen(mutants, group, arguments):
    """The mutants to test: all but those of wording, unless the arguments ask for fewer."""
    for module in group.modules:
        own = [
            mutant
            for mutant in mutants
            if module_of(function := function_of(mutant)) == module
            and function.partition(":")[2] not in group.wording
            and re.search(arguments.functions or "", function)
        ]
        random.Random(module).shuffle(own)
        yield from own[: arguments.sample]


def mutate(copy, group, arguments):
    """The fate of each mutant that is tested."""
    for folder in ("src", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (copy / "pyproject.toml").write_text(project + settings(group), encoding="utf-8")
    python(copy, "-c", GENERATE)
    mutants = list(chosen(fates_in(copy), group, arguments))
    options = ["--max-children", arguments.max_children] if arguments.max_children else []
    python(copy, "-m", "mutmut", "run", *options, *mutants)
    return {mutant: fate for mutant, fate in fates_in(copy).items() if mutant in mutants}


def equivalents(modules):
    texts = (file.read_text(encoding="utf-8") for file in (HERE / "equivalent").glob("*.toml"))
    return Counter(
        (entry["function"], line)
        for text in texts
        for entry in tomllib.loads(text)["mutants"]
        if entry["reason"] and module_of(entry["function"]) in modules
        for line in entry["lines"]
    )


def tally(fates):
    counts = Counter(fates)
    return f"{counts.total()} mutants" + "".join(f", {n} {fate}" for fate, n in counts.items())


def passes(group, arguments):
    print(f"Mutating {', '.join(group.modules)}. This takes some minutes.", flush=True)
    missed = Counter()
    with tempfile.TemporaryDirectory() as copy:
        fates = mutate(Path(copy), group, arguments)
        for mutant, fate in fates.items():
            if fate == "timeout":
                print("Timed out, in {}: {}".format(*describe(copy, mutant)))
            elif fate != "killed":
                missed[describe(copy, mutant)] += 1
    by_module = {
        module: [fate for mutant, fate in fates.items() if module_of(function_of(mutant)) == module]
        for module in group.modules
    }
    equivalent = equivalents(group.modules)
    unexplained = missed - equivalent
    # A part of the mutants cannot tell which entries are out of date.
    outdated = Counter() if arguments.sample or arguments.functions else equivalent - missed
    for function, line in unexplained.elements():
        print(f"Not caught, in {function}: {line}")
    for function, line in outdated:
        print(f"Listed as equivalent but no longer a survivor, in {function}: {line}")
    for module, found in by_module.items():
        print(f"{module}: {tally(found)}")
    print(f"In all: {tally(fates.values())}")
    print(f"Unexplained survivors: {unexplained.total()}")
    # A module that has moved gives no mutants, and must not pass for that.
    mutated = fates if arguments.functions else all("killed" in it for it in by_module.values())
    return mutated and not outdated and not unexplained


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        help=f"groups ({', '.join(GROUPS)}) or modules of them, such as _game.draw",
    )
    parser.add_argument("--max-children", metavar="N", help="how many mutants to test at once")
    parser.add_argument(
        "--sample", metavar="N", type=int, help="test a seeded sample of N mutants of each module"
    )
    parser.add_argument(
        "--functions", metavar="PATTERN", help="test only where this matches module:function"
    )
    arguments = parser.parse_args()
    names = set(arguments.names or GROUPS)
    if unknown := names.difference(GROUPS, *(group.modules for group in GROUPS.values())):
        parser.error(f"no such group or module: {', '.join(sorted(unknown))}")
    verdicts = [
        passes(group._replace(modules=modules), arguments)
        for name, group in GROUPS.items()
        if (modules := [module for module in group.modules if names & {name, module}])
    ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
