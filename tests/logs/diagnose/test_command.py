"""`bourre-rules diagnose`, as an auditor uses it."""

import csv
import json
import shlex
from decimal import Decimal
from random import Random

import pytest
from click.testing import CliRunner

import bourre_rules as br
from bourre_rules._cli import main
from bourre_rules._game.options import OPTIONS
from tests.logs.diagnose.nights import as_rows, lines, logged, play, spoil

TRUTH = br.Rules(must_beat=False, max_discards_by_players={5: 5}, ante=2, win_cap=30)


def run(*arguments, given=""):
    done = CliRunner().invoke(main, list(map(str, arguments)), given, catch_exceptions=False)
    assert "Traceback" not in done.stderr
    return done.exit_code, done.stdout, done.stderr


def night(**how):
    return logged(play(TRUTH, Random(2), 45), **how)


@pytest.mark.parametrize("claim", ["wikipedia", {"tie": "split", "ante": 2, "penalty_cap": 3}])
def test_the_arguments_reproduce_the_result_whatever_the_log_claims(claim):
    log = night(claim=claim)
    spoiled = spoil(log, Random(3), 3)
    status, out, _ = run("diagnose", "--output", "json", "-", given=lines(log))
    found = json.loads(out)
    assert status == 1
    assert found["rules"] == {
        "preset": "standard",
        "max_discards_by_players": {"5": 5},
        "must_beat": False,
        "ante": 2,
        "win_cap": 30,
    }
    assert sorted([*found["decided"], *found["narrowed"], *found["no_evidence"]]) == sorted(OPTIONS)
    assert {report["index"] for report in found["unexplained"]} == spoiled
    _, out, _ = run("validate", "--output", "json", *found["arguments"], "-", given=lines(log))
    reports = map(json.loads, out.splitlines())
    assert [report for report in reports if report["findings"]] == found["unexplained"]


def test_rows_in_money(tmp_path):
    rows = as_rows(night(level="hands"))
    for row in rows:
        if row["action"] in ("deal", "net"):
            row["amount"] *= Decimal("0.25")
        if isinstance(row["cards"], list):
            row["cards"] = " ".join(row["cards"])
    path = tmp_path / "night.csv"
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    status, out, _ = run("diagnose", "--chip-value", "0.25", path)
    assert status == 0
    assert "standard, with 4 changes" in out
    arguments = next(line for line in out.splitlines() if "--default-rules" in line).split()
    assert {"ante=0.50", "win_cap=7.50"} < set(arguments)
    assert run("validate", *arguments, path)[0] == 0


def wallet_rows(table, ante):
    """Ann takes every trick under a penalty cap of 30 and a rake of 1. Every third hand is void."""
    carry, payers = 0, ["Ann", "Bo", "Cy"]
    for hand in range(1, 13):
        rows = [(name, "seat", "") for name in ("Ann", "Bo", "Cy", "Di")]
        rows += [(name, "POSTED", -ante) for name in [*payers, "Di"]]
        if hand % 3 == 0:
            rows += [("", "void", ""), *((name, "refund", ante) for name in [*payers, "Di"])]
        else:
            pot = carry + ante * (len(payers) + 1)
            rows += [("Ann", "tricks", 5), ("Ann", "win", pot - 1)]
            for name in ("Bo", "Cy"):
                rows += [(name, "tricks", 0), (name, "bourre", -min(pot, 30))]
            rows.append(("", "rake", 1))
            carry, payers = 2 * min(pot, 30), ["Ann"]
        yield from ((table, hand, *row) for row in rows)


def test_a_cap_is_found_through_paid_antes_a_rake_and_void_hands(tmp_path):
    log, export_map = tmp_path / "wallet.csv", tmp_path / "my map.toml"
    export_map.write_text('[actions]\nPOSTED = "ante"')
    heading = ("table", "hand", "player", "action", "amount")
    with log.open("w", newline="") as file:
        csv.writer(file).writerows([heading, *wallet_rows("low", 1), *wallet_rows("high", 5)])
    status, out, _ = run("diagnose", "--map", export_map, log)
    arguments = shlex.split(next(line for line in out.splitlines() if "--default-rules" in line))
    assert (status, arguments[2:]) == (0, ["--map", str(export_map), "--set", "penalty_cap=30"])
    assert run("validate", *arguments, log)[0] == 0
    assert "none, or at least 70" in out  # Raked prizes still show that no win_cap was reached.


def test_a_sample_is_owned_up_to():
    assert "first 10 hands" in run("diagnose", "--sample", 10, "-", given=lines(night()))[1]


def test_a_malformed_hand_is_listed_and_the_rest_diagnosed():
    log = [*night(), {"table": "\x1b[2J", "players": ["Ann"]}]
    status, out, _ = run("diagnose", "-", given=lines(log))
    assert status == 2
    assert "for 45 hands" in out
    assert "log.player" in out
    assert "\x1b" not in out


@pytest.mark.parametrize("given", ["", "prose", '{"players": 7}'])
def test_a_log_without_a_readable_hand_is_refused(given):
    status, out, err = run("diagnose", "-", given=given)
    assert (status, out) == (2, "")
    assert "no hand to diagnose" in err


def test_a_missing_file_is_named(tmp_path):
    status, _, err = run("diagnose", tmp_path / "absent", "-", given=lines(night()[:5]))
    assert status == 2
    assert "absent" in err


def test_amounts_are_not_given_for_chips_of_several_values():
    log = [*night(), {"players": ["Ann", "Bo"], "chip_value": 5}]
    status, _, err = run("diagnose", "-", given=lines(log))
    assert status == 2
    assert "differ in chip_value" in err
