"""The validator's verdict on chips, against trying every start on the executable specification."""

import os
import random
from itertools import combinations, product

import pytest

import bourre_rules as br
from bourre_rules._logs.checking.chips import payments, search
from tests.logs.checking.chips import by_the_spec as spec
from tests.rigging import finish

SEEDS = int(os.environ.get("CHIP_SEEDS", "24"))
LARGEST = 8
"""No amount stated is larger, so no carry or stack beyond those tried can make a difference."""
CARRIES, STACKS = range(2 * LARGEST + 6), [*range(LARGEST + 8), 999]


def every_result(rng):
    """A hand with part of its start left out, and the amounts from each start that it allows."""
    players = spec.NAMES[: rng.choice([2, 3, 3])]
    options = spec.any_options(rng)
    tricks, misplayed = spec.any_play(rng, options, players, players[0])
    record = {"table": "t", "hand_number": 7, "rules": options, "players": players}
    record["result"] = {"tricks": tricks, "misplayed": misplayed}
    may_deal = [player for player in players if spec.may_stay_so(options, player, tricks)]
    carries, dealers, stacks = (
        CARRIES,
        may_deal if options["dealer_antes"] else may_deal[:1],
        [None],
    )
    excuses = [some for size in range(4) for some in combinations(players, size)]
    if rng.random() < 0.6:
        unknown = rng.sample(players, rng.choice([0, 1, 1, 2]))
        known = record["chips"] = {p: rng.randint(1, 7) for p in players if p not in unknown}
        tried = product(STACKS, repeat=len(unknown))
        stacks = [known | dict(zip(unknown, some, strict=True)) for some in tried]
    if rng.random() < 0.3 or len(stacks) > len(STACKS):
        carries = [record.setdefault("carry_in", rng.randint(0, 3))]
    if rng.random() < 0.3 or len(stacks) * len(carries) > 300:
        excuses = [record.setdefault("excused", rng.choice(excuses))]
    if rng.random() < 0.4:
        dealers = [record.setdefault("dealer", rng.choice(may_deal))]
    tables = (
        spec.table_of(options, players, *s) for s in product(dealers, stacks, carries, excuses)
    )
    ends = filter(None, (spec.settled(table, tricks, misplayed) for table in tables))
    return record, {tuple(sorted(spec.amounts_in(result).items(), key=str)) for result, _ in ends}


def check_one_hand(seed):
    rng = random.Random(seed)
    record, results = every_result(rng)
    results = [dict(result) for result in sorted(results, key=str)]
    small = [result for result in results if result["pot", None] <= LARGEST] or results
    for _ in range(40):
        share, first, second = rng.choice([0.15, 0.3, 0.6]), *rng.choices(small, k=2)
        stated = {
            key: rng.choice([n] * 6 + [second[key]] * 2 + [n + 1, n - (n > 0 or key[0] == "net")])
            for key, n in first.items()
            if rng.random() < share
        }
        stated = {key: amount for key, amount in stated.items() if abs(amount) <= LARGEST}
        fitting = [result for result in results if stated.items() <= result.items()]
        log = record | {"result": record["result"] | spec.as_result(stated)}
        (report,) = br.validate(log)
        assert report.verdict == ("valid" if fitting else "invalid"), log
        if fitting and report.recap.net:
            nets = {(("net", player), net) for player, net in report.recap.net.items()}
            assert all(nets <= result.items() for result in fitting), log


@pytest.mark.parametrize("seed", range(SEEDS))
def test_amounts_are_accused_just_when_no_start_gives_them(seed):
    check_one_hand(seed)


def some_amounts(rng, ends):
    """Small amounts, mostly from one result, and the ends that have them all."""
    small = [spec.amounts_in(result) for result, _ in ends if result["pot"] <= LARGEST]
    first, second = rng.choices(small or [{}], k=2)
    stated = {key: rng.choice([n, n, n, second[key]]) for key, n in first.items()}
    return {key: n for key, n in stated.items() if abs(n) <= LARGEST and rng.random() < 0.25}


def having(stated, ends):
    return [end for end in ends if stated.items() <= spec.amounts_in(end[0]).items()]


def check_two_hands(seed):
    rng = random.Random(seed)
    players, options = spec.NAMES[:3], spec.any_options(rng)
    stacks = {name: rng.randint(4, 14) for name in players} if rng.random() < 0.5 else None
    plays = [spec.any_play(rng, options, players, dealer) for dealer in players[:2]]
    excuses = [some for size in range(4) for some in combinations(players, size)]
    starts = product(CARRIES, excuses)
    tables = [spec.table_of(options, players, "Ann", stacks, *start) for start in starts]
    firsts = [spec.settled(table, *plays[0]) for table in tables]
    seconds = list(filter(None, (spec.settled(table, *plays[1]) for _, table in firsts)))
    for _ in range(10):
        stated = some_amounts(rng, firsts), some_amounts(rng, seconds)
        left = [table for _, table in having(stated[0], firsts)]
        ends = list(filter(None, (spec.settled(table, *plays[1]) for table in left)))
        logs = [
            {"table": "t", "hand_number": 7 + at, "rules": options, "players": players}
            | {"dealer": players[at], "chips": None if at else stacks}
            | {"result": {"tricks": tricks, "misplayed": misplayed} | spec.as_result(stated[at])}
            for at, (tricks, misplayed) in enumerate(plays)
        ]
        verdicts = [report.verdict for report in br.validate(logs)]
        if having(stated[1], ends):
            assert verdicts == ["valid", "valid"], logs
        elif ends and len({table.carry for table in left}) == 1:
            assert verdicts == ["valid", "invalid"], logs


@pytest.mark.parametrize("seed", range(SEEDS))
def test_once_a_hand_fixes_the_carry_the_next_is_accused_just_when_it_cannot_follow(seed):
    check_two_hands(seed)


def never_excuse_in_doubt(monkeypatch):
    """A planted fault that accuses honest logs."""
    real = payments._seat_starts
    monkeypatch.setattr(
        payments, "_seat_starts", lambda start, seat: real(start._replace(perhaps_excused=()), seat)
    )


def never_add_up(monkeypatch):
    """A planted fault that passes wrong logs: each seat is checked, but not the table's sums."""
    real = search.DiagramWalk.payable
    anything = search.Totals.of(*[search._ANY_SUM] * 4)
    monkeypatch.setattr(
        search.DiagramWalk, "payable", lambda walk, node, _: real(walk, node, anything)
    )


@pytest.mark.parametrize(
    ("check", "plant"),
    [
        (check_one_hand, never_excuse_in_doubt),
        (check_one_hand, never_add_up),
        (check_two_hands, never_excuse_in_doubt),
    ],
)
def test_control_a_fault_in_the_search_is_caught(check, plant, monkeypatch):
    plant(monkeypatch)
    # The check's own assertions quote the log, which an assertion in the source would not.
    with pytest.raises(AssertionError, match="hand_number"):
        list(map(check, range(SEEDS)))


def thinned(rng, record, keep):
    def some(mapping):
        return {key: value for key, value in mapping.items() if rng.random() < keep}

    result = record["result"]
    kept = some({part: result[part] for part in ("winner", "bourred")})
    kept |= spec.as_result(some(spec.amounts_in(result)))
    if rng.random() < 0.9:
        kept |= {part: result[part] for part in ("tricks", "misplayed", "recalled")}
    start = some({key: record[key] for key in ("dealer", "carry_in", "excused")})
    heading = {key: record[key] for key in ("table", "hand_number", "rules", "players", "bought")}
    return heading | start | {"chips": record["chips"] and some(record["chips"]), "result": kept}


@pytest.mark.parametrize("seed", range(SEEDS))
def test_an_honest_run_is_never_accused_whatever_is_left_out(seed):
    rng = random.Random(seed)
    run = spec.honest_run(rng, 25, rng.randint(2, 6), rng.choice([1, 1, 5]))
    keep = rng.choice([0.05, 0.2, 0.5])
    logs = [thinned(rng, record, keep) for record in run if rng.random() < 0.8]
    for log, report in zip(logs, br.validate(logs), strict=True):
        assert report.verdict == ("valid" if "tricks" in log["result"] else "incomplete"), report


@pytest.mark.parametrize("seed", range(SEEDS))
def test_once_the_carry_is_fixed_each_wrong_net_is_found_and_taints_no_other_hand(seed):
    rng = random.Random(seed)
    logs = list(spec.honest_run(rng, 14, rng.randint(2, 8), rng.choice([1, 10**30])))[1:]
    for log in logs:
        del log["carry_in"], log["excused"], log["result"]["won"], log["result"]["penalties"]
    for log in logs[3], logs[5], logs[10]:
        del log["result"]["pot"], log["result"]["carry_out"]
        log["result"]["net"][rng.choice(log["players"])] += rng.choice([-1, 1])
    accused = [at for at, report in enumerate(br.validate(logs)) if report.verdict != "valid"]
    assert accused == [3, 5, 10]


def test_a_search_that_runs_out_of_steps_accuses_nobody_and_says_so(monkeypatch):
    result = {"tricks": {"Ann": 3, "Bo": 2}, "net": {"Ann": 5, "Bo": 500}}
    log = {"table": "t", "hand_number": 7, "players": ["Ann", "Bo"], "result": result}
    assert next(br.validate(log)).verdict == "invalid"
    monkeypatch.setattr(search, "VERDICT_STEPS", 10)
    (report,) = br.validate(log)
    assert (report.verdict, "amounts" in report.unchecked) == ("valid", True)
    del result["tricks"]
    (report,) = br.validate(log)
    assert (report.verdict, "amounts" in report.unchecked) == ("incomplete", True)


def damaged(rng, log):
    """The log with parts of its result made up."""
    players, result = log["players"], dict(log["result"])
    made_up = {
        "trick_winners": rng.choices(players, k=rng.randint(0, 6)),
        "tricks": {name: rng.randint(0, 5) for name in players if rng.random() < 0.5},
        "winner": rng.choice([None, *players]),
        "bourred": rng.sample(players, rng.randint(0, 2)),
        "misplayed": rng.sample(players, rng.randint(0, 2)),
        "recalled": rng.sample(players, rng.choice([0, 0, 1, 2])),
        "pot": rng.randint(0, 9),
        "won": {rng.choice(players): rng.randint(0, 9)},
        "penalties": {rng.choice(players): rng.randint(0, 9)},
        "net": {rng.choice(players): rng.randint(-9, 9)},
        "carry_out": rng.randint(0, 9),
    }
    result |= {part: value for part, value in made_up.items() if rng.random() < 0.2}
    return log | {"result": result}


def engine_run(rng, hands):
    """Records with moves, some of them cut short, and with money left out at random."""
    rules, names = br.Rules(**spec.any_options(rng)), spec.NAMES[: rng.randint(2, 5)]
    stacks = {name: rng.randint(1, 9) for name in names} if rng.random() < 0.6 else None
    table = br.new_table(names, rules=rules, chips=stacks, name="t")
    for _ in range(hands):
        for name in set(names) - set(table.dealt_in):
            table = br.add_chips(table, name, rng.randint(1, 9))
        hand = finish(br.deal(table, br.shuffle(rng.randrange(10**9))), rng)
        log, table = br.to_log(hand), br.settle(hand).table
        log["result"] = {part: v for part, v in log["result"].items() if rng.random() < 0.5}
        for key in ("carry_in", "excused", "chips"):
            if rng.random() < 0.7 and key in log:
                log[key] = {} if key == "chips" else None
        if rng.random() < 0.3:
            log["moves"] = log["moves"][: rng.randint(1, len(log["moves"]))]
        if rng.random() < 0.8:
            yield log


@pytest.mark.parametrize("seed", range(SEEDS // 2))
def test_an_honest_run_with_moves_is_never_accused(seed):
    assert not [r for r in br.validate(engine_run(random.Random(seed), 15)) if r.findings]


@pytest.mark.parametrize("seed", range(SEEDS // 2))
def test_a_made_up_result_is_valid_only_if_it_names_the_true_winner(seed):
    rng = random.Random(seed)
    logs = [damaged(rng, log) for log in engine_run(rng, 15)]
    for log, report in zip(logs, br.validate(logs), strict=True):
        assert report.verdict != "malformed"
        if report.verdict == "valid" and (winner := log["result"].get("winner")):
            assert report.recap.tricks[winner] == max(report.recap.tricks.values())
