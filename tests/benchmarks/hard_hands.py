"""The longest that one hand takes to validate, and how often the search for a deal gives up.

Run `python -m tests.benchmarks.hard_hands [DEALS [FIRST_SEED]]`. The logs are of eight players,
with hidden cards and many marked misplays: honest, tampered with, and made up. It exits 1 if a
hand takes a second of CPU time or the search gives up on one.
"""

import json
import random
import sys
import time
from typing import NamedTuple

import bourre_rules as br
from tests.unseen.hands import drawn_log, honest_log, house_rules, leave_out
from tests.unseen.tampering import invented, tampered


class Timing(NamedTuple):
    seconds: float
    given_up: bool
    log: dict


def hard_logs(rng):
    rules = house_rules(rng).replace(max_discards=rng.choice([3, 4, 5, 5]))
    if rng.random() < 0.5:
        rules = rules.replace(cinch="sure_tricks")
    honest = honest_log(rng, 8, rules)
    yield from (honest, tampered(honest, rng), tampered(honest, rng))

    start, hiding = drawn_log(rng, 8, rules), rng.choice([0, 0.5, 1])
    for move in start["moves"]:
        if rng.random() < hiding:
            leave_out(move, ["count", "discards", "received"], 1, rng)
    for log, _ in invented(start, rng):
        yield log
    # An auditor also meets logs with many faults, each of which has to be placed.
    for _ in range(3):
        log = tampered(log, rng)
        yield log


def timed(log):
    began = time.process_time()
    (report,) = br.validate(log)
    return Timing(time.process_time() - began, "deal-search" in report.unchecked, log)


def main(deals=100, first_seed=0):
    seeds = range(first_seed, first_seed + deals)
    timings = [timed(log) for seed in seeds for log in hard_logs(random.Random(seed))]
    timings.sort(key=lambda timing: timing.seconds)
    slowest, given_up = timings[-1], [timing.log for timing in timings if timing.given_up]
    median = timings[len(timings) // 2]
    print(f"{len(timings):,} logs; gave up on {len(given_up)}")
    print(f"median {median.seconds * 1000:.1f} ms, slowest {slowest.seconds * 1000:.0f} ms")
    print("slowest:", json.dumps(slowest.log))
    if given_up:
        print("shortest given up:", json.dumps(min(given_up, key=lambda log: len(log["moves"]))))
    return slowest.seconds >= 1 or bool(given_up)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
