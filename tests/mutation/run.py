"""Mutate the rule and money modules, and fail if the proofs and the tests miss a mutant.

mutmut works on a temporary copy of the project. A mutant may survive only if `equivalent.toml`
says why no test could tell it from the original. Arguments, such as `--max-children 2`, go to
`mutmut run`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MODULES = ("_tricks", "_cinch", "_stakes", "_turns", "_dealing", "_settle")
TESTS = ["tests/test_lockstep.py", "tests/proofs", "tests/engine/test_chips.py"]

# A negative control passes when something is wrong, and Hypothesis would shrink every failure.
SETTINGS = f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {[f"src/bourre_rules/{module}.py" for module in MODULES]}
pytest_add_cli_args_test_selection = {TESTS}
pytest_add_cli_args = ["-k", "not control and not any_table", "--tb=no"]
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


def describe(copy, mutant):
    """Its function and its changed line, which outlast an edit as mutmut's numbers do not."""
    module, function = mutant.split("__mutmut_")[0].split(".")[-2:]
    changed = [line[1:].strip() for line in mutmut(copy, "show", mutant) if line.startswith("+ ")]
    return f"{module}.{function.removeprefix('x_')}", " ".join(changed)


def mutate(copy):
    """How many mutants met each fate, and those that were not caught."""
    for folder in ("src", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (copy / "pyproject.toml").write_text(project + SETTINGS, encoding="utf-8")
    mutmut(copy, "run", *sys.argv[1:])
    fates = dict(line.strip().split(": ") for line in mutmut(copy, "results", "--all", "true"))
    for name in (name for name, fate in fates.items() if fate == "timeout"):
        print("Timed out, in {}: {}".format(*describe(copy, name)))
    missed = [name for name, fate in fates.items() if fate not in ("killed", "timeout")]
    return Counter(fates.values()), [describe(copy, name) for name in missed]


def main():
    print(f"Mutating {', '.join(MODULES)}. This takes some minutes.", flush=True)
    with tempfile.TemporaryDirectory() as copy:
        fates, missed = mutate(Path(copy))
    listed = tomllib.loads((HERE / "equivalent.toml").read_text(encoding="utf-8"))["mutants"]
    equivalent = Counter(
        (m["function"], line) for m in listed if m["reason"] for line in m["lines"]
    )
    unexplained, stale = Counter(missed) - equivalent, equivalent - Counter(missed)
    print(f"{fates.total()} mutants: {', '.join(f'{n} {fate}' for fate, n in fates.items())}")
    for function, line in unexplained:
        print(f"Not caught, in {function}: {line}")
    for function, line in stale:
        print(f"Listed as equivalent but no longer a survivor, in {function}: {line}")
    return 1 if unexplained or stale or not fates["killed"] else 0


if __name__ == "__main__":
    sys.exit(main())
