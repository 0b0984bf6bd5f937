"""A hand that several files share counts once."""

import gzip
import json
import os
from itertools import permutations

import pytest

from tests.cli.running import call, start
from tests.rigging import lines


def hand(number=None, **fields):
    """A hand that should have left nothing in the pot, and for which Bo owes Ann 1."""
    result = {"tricks": {"Ann": 3, "Bo": 2}, "net": {"Ann": 0, "Bo": 0}}
    stated = {"table": "t", "hand_number": number, "players": ["Ann", "Bo"]}
    return stated | {"carry_in": 0, "excused": [], "result": result} | fields


def written(folder, *logs):
    paths = [folder / f"{at}.jsonl" for at in range(len(logs))]
    for path, log in zip(paths, logs, strict=True):
        path.write_text(lines(*log))
    return paths


def ledger(*arguments, input=None):
    return json.loads(call("ledger", "--output", "json", *arguments, input=input).stdout)


def test_overlapping_downloads_come_out_as_the_whole_in_any_order(tmp_path):
    night = [hand(number) for number in range(1, 101)]
    # Only a download that has hand 39 can show that this carry is wrong.
    night[39]["carry_in"] = 7
    whole, *parts = written(tmp_path, night, night[:60], night[39:], night[39:50])
    expected = ledger(whole)
    assert expected["faults"]["table.carry"] == 1
    for order in permutations(parts):
        found = ledger(*order)
        assert found["warnings"] == 2
        for key in ("hands", "verdicts", "faults", "players", "payments"):
            assert found[key] == expected[key]


@pytest.mark.parametrize(
    ("first", "second", "hands"),
    [
        ([hand(), hand()], [hand(), hand()], 2),
        ([hand(), hand()], [hand()], 3),
        ([hand(1)], [hand(2)], 2),
        ([hand(1)], [hand(1, table="u")], 2),
        ([hand(1)], [hand(1, dealer="Bo")], 2),
        ([hand(1, **{"x-day": "Monday"})], [hand(1, **{"x-day": "Tuesday"})], 2),
        ([hand(1)], [dict(reversed(hand("1").items()))], 1),
        ([hand(1), hand(1)], [hand(1), hand(2)], 3),
        ([hand(1)], [hand(1, bought={"Bo": 5})], 1),
        ([hand(), hand(dealer="Zed")], [hand(), hand(dealer="Zed")], 2),
        ([hand(dealer="Zed")], [hand(dealer="Zed", carry_in=1)], 2),
    ],
)
def test_hands_that_only_look_alike_all_count(tmp_path, first, second, hands):
    found = ledger(*written(tmp_path, first, second))
    assert (found["hands"], found["warnings"] > 0) == (hands, hands < len(first + second))


def test_a_copy_is_known_when_zipped_piped_or_named_twice(tmp_path):
    (path,) = written(tmp_path, [hand(), hand()])
    (zipped := tmp_path / "a.gz").write_bytes(gzip.compress(path.read_bytes()))
    found = ledger("-", path, zipped, path, input=path.read_text())
    assert (found["hands"], found["warnings"]) == (2, 3)


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdin")
def test_a_named_pipe_is_checked_as_well_as_compared(tmp_path):
    (path,) = written(tmp_path, [hand(1)])
    result = start("validate", path, "/dev/stdin", input=lines(hand(1), hand(2)).encode())
    assert b"2 hands: 2 invalid; 1 warning" in result.stdout


@pytest.mark.parametrize("output", ["text", "json", "junit", "csv", "html", "show"])
def test_every_form_has_each_hand_once_and_warns(tmp_path, output):
    written(tmp_path, [hand(2), hand(3)], [hand(1), hand(2)])
    command = ["show"] if output == "show" else ["validate", "--output", output]
    result = call(*command, tmp_path)
    warning = f"It shares 1 hand with {tmp_path / '1.jsonl'}, counted only there."
    assert result.stderr == f"{tmp_path / '0.jsonl'}: warning: {warning}\n"
    assert (warning in result.stdout) == (output in ("junit", "csv", "html"))
    mark = {"json": '"hand_id": "2"', "csv": ",t,2,invalid"}.get(output, "t, hand 2")
    assert result.stdout.count(mark) == call(*command, tmp_path / "1.jsonl").stdout.count(mark) > 0


def test_jobs_change_nothing(tmp_path):
    written(tmp_path, [hand(2), hand(3)], [hand(1), hand(2)], [hand(3)])
    options = ["validate", "--output", "html", tmp_path]
    assert start(*options, "--jobs", 2).stdout == call(*options).stdout_bytes
