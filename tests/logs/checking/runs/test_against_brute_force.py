"""`table.carry` after a hand that names the wrong winner, against trying every start."""

import os
import random
from itertools import combinations, product

import pytest

import bourre_rules as br
from bourre_rules._logs.checking.runs.previous_hand import PreviousHand
from tests.logs.checking.chips import by_the_spec as spec

SEEDS = int(os.environ.get("DISPUTE_SEEDS", "5"))
LARGEST = 12
"""No carry asked about is larger, so no larger one need be tried as a start."""


def accuses_the_carry(first, carry):
    second = {key: first[key] for key in ("table", "rules", "players")}
    _, report = br.validate([first, second | {"hand_number": 8, "carry_in": carry}])
    return "table.carry" in [finding.rule for finding in report.findings]


def amounts_from(table, tricks):
    return spec.amounts_in(spec.settled(table, tricks, [])[0])


def disagreements(seed):
    """The hands after which the validator passes other carries than some start leaves."""
    rng = random.Random(seed)
    players, options = spec.NAMES[: rng.choice([3, 3, 4, 5])], spec.any_options(rng)
    counts = rng.choice([(3, 2, 0, 0, 0), (3, 1, 1, 0, 0), (2, 2, 1, 0, 0), (1, 2, 2, 0, 0)])
    tricks = dict(zip(players, counts, strict=False))
    wrong = rng.choice([name for name in players if 0 < tricks[name] < 3])
    # Tricks that make that player the winner, and leave the same players bourré.
    as_named = {name: 9 if name == wrong else took for name, took in tricks.items()}
    first = {"table": "t", "hand_number": 7, "rules": options, "players": players, "dealer": "Ann"}
    excuses = [some for size in range(6) for some in combinations(players, size)]
    if rng.random() < 0.3:
        excuses = [first.setdefault("excused", rng.choice(excuses))]
    starts = []
    for carry, excused in product(range(LARGEST + 12), excuses):
        table = spec.table_of(options, players, "Ann", None, carry, excused)
        starts.append((amounts_from(table, tricks), amounts_from(table, as_named)))

    for _ in range(4):
        paid, share = rng.choice(rng.choice(starts[: 4 * len(excuses)])), rng.choice([0.1, 0.3])
        stated = {key: amount for key, amount in paid.items() if rng.random() < share}
        first["result"] = {"tricks": tricks, "winner": wrong} | spec.as_result(stated)
        allowed = set()
        for by_rules, as_logged in starts:
            if stated.items() <= as_logged.items():
                allowed |= {by_rules["carry_out", None], as_logged["carry_out", None]}
            if stated.items() <= by_rules.items():
                allowed.add(by_rules["carry_out", None])
        passed = {carry for carry in range(LARGEST + 1) if not accuses_the_carry(first, carry)}
        if passed != {carry for carry in allowed if carry <= LARGEST}:
            yield dict(first)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_carry_is_accused_just_when_no_start_leaves_it(seed):
    assert list(disagreements(seed)) == []


@pytest.mark.parametrize(
    ("method", "fault"),
    [("_log_leaves", lambda *_: True), ("_rules_leave", lambda *_: ())],
    ids=["any carry passes", "the rules' own carry is accused"],
)
def test_a_planted_fault_is_caught(monkeypatch, method, fault):
    monkeypatch.setattr(PreviousHand, method, fault)
    assert any(any(disagreements(seed)) for seed in range(SEEDS))
