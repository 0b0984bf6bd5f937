"""The longest that one hand's amounts take to check, and how often the search for them gives up.

Run `python -m tests.benchmarks.hard_amounts [HANDS [FIRST_SEED]]`. The logs are results of six to
eight players under random stakes, with or without their tricks, and with most of the start left
out. Half have a wrong amount. It exits 1 if a hand takes a second of CPU time, if an honest one is
accused, or if one that is given up is called valid.
"""

import json
import random
import sys
import time
from itertools import product

import bourre_rules as br
from bourre_rules._logs.reporting.report import audit_of
from tests.logs.checking.chips import by_the_spec as spec


def hard_logs(rng):
    """Each with whether it is honest."""
    *_, record = spec.honest_run(rng, 3, rng.choice([6, 7, 8, 8]), rng.choice([1, 1, 5, 100]))
    result, whole = record["result"], spec.amounts_in(record["result"])
    kinds = (
        {key: n for key, n in whole.items() if key[0] == "net"},
        {key: n for key, n in whole.items() if key[1] is None},
        dict(rng.sample(list(whole.items()), 4)),
    )
    for parts, amounts, honest in product([("tricks", "misplayed"), ()], kinds, [True, False]):
        if not honest:
            key = rng.choice(list(amounts))
            amounts = amounts | {key: amounts[key] + rng.choice([1, 1, 2, 7, 1000])}
        log = {key: record[key] for key in ("table", "hand_number", "rules", "players")}
        log |= {key: record[key] for key in ("dealer", "carry_in", "excused") if rng.random() < 0.4}
        if record["chips"]:
            log["chips"] = {name: n for name, n in record["chips"].items() if rng.random() < 0.8}
        yield log | {"result": spec.as_result(amounts) | {it: result[it] for it in parts}}, honest


def main(hands=100, first_seed=0):
    timings, undecided, accused = [], [], []
    for seed in range(first_seed, first_seed + hands):
        for log, honest in hard_logs(random.Random(seed)):
            began = time.process_time()
            (report,) = br.validate(log)
            timings.append(time.process_time() - began)
            amounts = audit_of(report).result.amounts
            if amounts and amounts.too_hard and not report.findings:
                undecided.append(log)
            accused += [log] * bool(honest and report.findings)
    timings.sort()
    print(f"{len(timings):,} logs; gave up on {len(undecided)} before finding a fault")
    print(f"median {timings[len(timings) // 2] * 1000:.1f} ms, slowest {timings[-1] * 1000:.0f} ms")
    for log in accused + undecided[:1]:
        print("accused:" if log in accused else "given up:", json.dumps(log))
    return timings[-1] >= 1 or bool(accused) or any("tricks" in it["result"] for it in undecided)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
