"""Antes, rakes and void hands, against trying every start on the executable specification."""

import os
import random
from itertools import combinations, product

import pytest

import bourre_rules as br
from bourre_rules._logs.reporting.report import audit_of
from tests.logs.checking.chips import by_the_spec as spec

SEEDS = int(os.environ.get("CHIP_SEEDS", "12"))
LARGEST = 8
"""No amount stated is larger, so no carry or stack beyond those tried can make a difference."""


def with_antes(result):
    won, penalties = result["won"], result["penalties"]
    return result | {"antes": {p: won[p] - penalties[p] - n for p, n in result["net"].items()}}


def raked(options, result, rake):
    """The result after a rake, worked out afresh from the words of the specification."""
    pot, cap, tricks = result["pot"], options["win_cap"] or 10**9, result["tricks"]
    safe = {p: n for p, n in tricks.items() if p not in result["bourred"]}
    tied = [p for p in safe if safe[p] == max(safe.values())]
    if result["winner"]:
        cuts = {result["winner"]: min(rake, pot, cap)}
    elif len(tied) > 1 and options["tie"] == "split":
        cuts = dict.fromkeys(tied, min(pot, cap) // len(tied) - min(pot - rake, cap) // len(tied))
    else:
        cuts = {}
    less = {k: {p: n - cuts.get(p, 0) for p, n in result[k].items()} for k in ("won", "net")}
    carry = result["carry_out"] + sum(cuts.values()) - rake
    return result | less | {"rake": rake, "carry_out": carry}


def called_off(result):
    antes = result["antes"]
    nothing, carry = dict.fromkeys(antes, 0), result["pot"] - sum(antes.values())
    return result | {"won": antes, "net": nothing, "penalties": nothing, "carry_out": carry}


def subsets(players):
    return [some for size in range(len(players) + 1) for some in combinations(players, size)]


def every_result(rng, void):
    """A hand with part of its start left out, and the result from each start that it allows."""
    players, options = spec.NAMES[: rng.choice([2, 3])], spec.any_options(rng)
    options["must_stay"] = "nobody"
    tricks, misplayed = spec.any_play(rng, options, players, players[0])
    record = {"table": "t", "hand_number": 7, "rules": options, "players": players, "void": void}
    carries, stacks, excuses, dealers = range(2 * LARGEST + 10), [None], subsets(players), players
    if rng.random() < 0.5:
        record["chips"] = known = {p: rng.randint(1, 7) for p in players[rng.choice([0, 0, 1]) :]}
        stacks = [{"Ann": n} | known for n in ([0] if "Ann" in known else [*range(16), 999])]
    if rng.random() < 0.3 or len(stacks) > 1:
        carries = [record.setdefault("carry_in", rng.randint(0, 3))]
    if rng.random() < 0.3:
        excuses = [record.setdefault("excused", rng.choice(excuses))]
    if rng.random() < 0.5 or not options["dealer_antes"]:
        dealers = [record.setdefault("dealer", rng.choice(players))]
    rake = rng.choice([0, 1, 2, 3, 6])
    record["result"] = {} if void else {"tricks": tricks, "misplayed": misplayed, "rake": rake}
    plays = [{p: 5 * (p == s[0]) for p in s} for s in subsets(players)] if void else [tricks]
    results = []
    for start, play in product(product(dealers, stacks, carries, excuses), plays):
        table = spec.table_of(options, players, *start)
        if end := spec.settled(table, play, [] if void else misplayed):
            if void:
                results.append(called_off(with_antes(end[0])))
            elif rake <= end[0]["pot"]:
                results.append(raked(options, with_antes(end[0]), rake))
    return record, results


def fits(stated, result):
    return all(
        said.items() <= result[part].items() if isinstance(said, dict) else said == result[part]
        for part, said in stated.items()
    )


@pytest.mark.parametrize("void", [False, True], ids=["raked", "void"])
@pytest.mark.parametrize("seed", range(SEEDS))
def test_amounts_are_accused_just_when_no_start_gives_them(seed, void):
    rng = random.Random(seed)
    record, results = every_result(rng, void)
    assert (next(br.validate(record)).verdict == "valid") == bool(results)
    small = [result for result in results if result["pot"] <= LARGEST]

    def bent(amount, part):
        return rng.choice([amount] * 12 + [amount + 1, amount - (amount > 0 or part == "net")])

    for _ in range(30 if small else 0):
        one, stated = rng.choice(small), {}
        for part in ("antes", "pot", "won", "penalties", "net", "carry_out"):
            if rng.random() < (0.7 if part == "antes" else 0.3):
                true = rng.choice([one] * 5 + [rng.choice(small)])[part]
                whole = part == "antes" or (void and part == "won")
                stated[part] = (
                    {p: bent(n, part) for p, n in true.items() if whole or rng.random() < 0.6}
                    if isinstance(true, dict)
                    else bent(true, part)
                )
        log = record | {"result": record["result"] | stated}
        (report,) = br.validate(log)
        fitting = [result for result in results if fits(stated, result)]
        assert report.verdict == ("valid" if fitting else "invalid"), log
        if fitting and report.recap.net:
            assert all(result["net"] == report.recap.net for result in fitting), log


def honest_run_with_voids(rng):
    for record in spec.honest_run(rng, 12, rng.choice([3, 4, 5]), scale=5):
        result = with_antes(record["result"])
        for _ in range(rng.choice([0, 0, 0, 1, 2])):
            refunds = {part: called_off(result)[part] for part in ("antes", "won", "carry_out")}
            yield record | {"void": True, "result": refunds}
            record = record | {"bought": None}
        yield record | {"result": result}


def told_in_part(rng, records):
    unstated = [key for key in ("carry_in", "excused") if rng.random() < 0.6]
    untold = [key for key in ("pot", "net", "carry_out", "antes") if rng.random() < 0.4]
    for number, record in enumerate(records, rng.choice([1, 7])):
        result = {key: value for key, value in record["result"].items() if key not in untold}
        yield record | dict.fromkeys(unstated) | {"hand_number": number, "result": result}


@pytest.mark.parametrize("seed", range(2 * SEEDS))
def test_one_misstated_amount_costs_no_other_hand(seed):
    rng = random.Random(seed)
    log = list(told_in_part(rng, list(honest_run_with_voids(rng))))
    assert {report.verdict for report in br.validate(log)} == {"valid"}
    at = rng.randrange(len(log))
    result = log[at]["result"]
    part = rng.choice([part for part in ("antes", "won", "penalties", "net") if part in result])
    player = rng.choice(sorted(result[part]))
    result[part] = result[part] | {player: result[part][player] + rng.choice([1, 5])}
    reports = list(br.validate(log))
    if reports[at].verdict == "invalid":
        assert [report.index - 1 for report in reports if report.findings] == [at]
        assert {audit_of(report).missing_chips for report in reports} == {0}
