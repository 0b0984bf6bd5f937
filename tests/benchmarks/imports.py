"""The time of the import, as a ratio to python-chess: `python -m tests.benchmarks.imports`."""

import os
import statistics
import subprocess
import sys
from importlib.metadata import version

CEILING = 1.5
ROUNDS = 41
TIMED = "from time import process_time as now; start = now(); import {}; print(now() - start)"


def seconds(module):
    """The processor time of the import alone, in a new process."""
    command = [sys.executable, "-c", TIMED.format(module)]
    # Without bytecode, this would time the compiler.
    return float(subprocess.check_output(command, env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""}))


def main():
    print(f"Python {sys.version.split()[0]}, python-chess {version('chess')}")
    # The first round may have to write the bytecode, and is left out.
    _, *rounds = [(seconds("bourre_rules"), seconds("chess")) for _ in range(1 + ROUNDS)]
    low, ratio, high = statistics.quantiles([our / their for our, their in rounds], n=4)
    our, their = map(statistics.median, zip(*rounds, strict=True))
    print(f"Import, to chess: {ratio:.2f} (quartiles {low:.2f} to {high:.2f}; ceiling {CEILING})")
    print(f"    {our * 1000:.0f} ms against {their * 1000:.0f}")
    return ratio > CEILING


if __name__ == "__main__":
    sys.exit(main())
