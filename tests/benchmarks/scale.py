"""Long and hostile files through the real command: `nox -s scale`. Unix only.

Fails unless memory is flat and time linear, and each hostile file is refused by its limit's name.
"""

import gzip
import json
import random
import subprocess
import sys
import tempfile
from itertools import chain, repeat
from pathlib import Path

from tests.benchmarks.logs import HEADER, rows_of, spectator_logs

MB = 1_000_000
# A child's peak memory starts at its parent's, so a small process goes between.
METER = """
import resource, subprocess, sys
status = subprocess.call(sys.argv[1:])
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


def run(pieces, folder, zipped=False):
    """Exit status, CPU seconds, peak megabytes and the output, for one file."""
    path = Path(folder, "log")
    with gzip.open(path, "wb") if zipped else path.open("wb") as file:
        for piece in pieces:
            file.write(piece.encode() if isinstance(piece, str) else piece)
    command = [sys.executable, "-m", "bourre_rules", "validate", path]
    done = subprocess.run([sys.executable, "-c", METER, *command], capture_output=True, text=True)
    *output, status, seconds, peak = (done.stderr + done.stdout).split()
    unit = 1 if sys.platform == "darwin" else 1024
    return int(status), float(seconds), int(peak) * unit / MB, " ".join(output)


def streams(title, head, block, sizes, folder):
    """`block` is 1,000 hands. Each copy gets tables of its own, so old ones must be forgotten."""
    measured = []
    for hands in sizes:
        copies = (block.replace("table-", f"{copy}-") for copy in range(hands // 1000))
        status, seconds, peak, output = run(chain([head], copies), folder)
        assert (status, output.endswith(f"{hands:,} valid")) == (0, True), output
        print(f"{title}, {hands:,} hands: {seconds:.1f} s, {peak:.0f} MB", flush=True)
        measured.append((seconds / hands, peak))
    (short, small), (long, large) = measured
    print(
        f"    the longer to the shorter: time a hand {long / short:.2f}, memory {large / small:.2f}"
    )
    return long / short < 1.5 and large / small < 1.2 and large < 100


def hostile():
    line = '{"players": ["Ann", "Bo"], "carry_in": %s}\n'
    yield "a 300 MB line", "characters", chain(['{"x-pad": "'], repeat("a" * MB, 300)), False
    yield "a 300 MB row", "characters", chain([HEADER], repeat("a," * MB, 150)), False
    yield (
        "a 2 GB line in a gzip",
        "characters",
        chain(['{"x-pad": "'], repeat("a" * MB, 2000)),
        True,
    )
    yield "200,000 open brackets", "nesting", ["[" * 200_000], False
    yield "1e999999999", "digits", [line % "1e999999999"], False
    yield "a long name", "for a name", [json.dumps({"players": ["Ann", "B" * 500_000]})], False
    yield (
        "hands left open",
        "left open",
        chain([HEADER], (f"{n},1,Bo,seat,,\n" for n in range(MB))),
        False,
    )
    yield "100 MB of binary data", "binary", repeat(random.Random(1).randbytes(MB), 100), False


def main(sizes=(100_000, 1_000_000)):
    held = []
    with tempfile.TemporaryDirectory() as folder:
        for title, named, pieces, zipped in hostile():
            status, seconds, peak, output = run(pieces, folder, zipped)
            print(f"{title}: exit status {status}, {seconds:.1f} s, {peak:.0f} MB", flush=True)
            held.append(status == 2 and named in output and seconds < 10 and peak < 400)
        logs = list(spectator_logs(1000))
        lines = "".join(json.dumps(log) + "\n" for log in logs)
        held.append(streams("JSON Lines", "", lines, sizes, folder))
        held.append(streams("CSV rows", HEADER, "".join(map(rows_of, logs)), sizes, folder))
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main(*[list(map(int, sys.argv[1:]))] if sys.argv[1:] else []))
