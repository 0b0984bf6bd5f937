"""The CPU time of `diagnose` on 2,000 hands: `python -m tests.benchmarks.diagnose`."""

import time
from itertools import count, islice
from random import Random

import bourre_rules as br
from tests.benchmarks.hard_hands import hard_logs
from tests.logs.diagnose.nights import diagnosed, logged, play, random_rules

HANDS = 2000


def logs(rng):
    hands = list(play(br.PAGAT.replace(ante=5, penalty_cap=100, must_beat=False), rng, HANDS))
    yield "Honest", logged(hands)
    wrong = logged(hands, books="nets")
    for record in wrong:
        record["result"]["net"][rng.choice(record["players"])] += rng.randint(1, 9)
    yield "A wrong net in every hand", wrong
    yield "Cut short", [it | {"moves": it["moves"][:-4], "result": None} for it in logged(hands)]
    eights = list(play(br.Rules(ante=5, tie="split"), rng, HANDS, sizes=[8], stacks=True))
    ledger = [
        it | {"result": {"net": it["result"]["net"]}} for it in logged(eights, "result", "nets")
    ]
    yield "Eight players' nets alone", ledger
    for record in ledger:
        record["result"]["net"][rng.choice(record["players"])] += rng.randint(1, 9)
    yield "Those, with a wrong net in every hand", ledger
    hard = (log for seed in count() for log in hard_logs(Random(seed)))
    yield "Hidden cards and many faults", list(islice(hard, HANDS // 5)) * 5
    nights = [play(random_rules(rng), rng, HANDS // 40, stacks=night % 2) for night in range(40)]
    yield (
        "Forty sets of rules",
        [
            record | {"table": f"{record['table']}, night {number}"}
            for number, night in enumerate(nights)
            for record in logged(night, "player", "nets")
        ],
    )


if __name__ == "__main__":
    for title, log in logs(Random(1)):
        began = time.process_time()
        diagnosed(log)
        print(f"{title}: {time.process_time() - began:.1f} s", flush=True)
