"""--strict, --ignore and --hand-ids, and the last line's count of what went unchecked."""

import json

import pytest

from tests.cli.running import call
from tests.logs.two_player_hand import PAT, PLAYS, RENEGE, RESULT
from tests.rigging import lines, record

COMMANDS = ["validate", "validate --output json", "show", "ledger", "ledger --output json"]
RESULT_ALONE = {"players": ["Ann", "Bo"], "result": RESULT}
NO_AMOUNTS = record(PAT + PLAYS, table="t", hand_number=7)
ANY_POT = NO_AMOUNTS | {"result": {"net": {"Ann": -1}}}
STOPPED = record(PAT + "Ann AS; Bo AS; Ann KS")


def run(command, *records):
    return call(*command.split(), "-", input=lines(*records))


@pytest.mark.parametrize(
    ("log", "ending"),
    [
        (RESULT_ALONE, "1 valid"),
        (NO_AMOUNTS, "1 valid"),
        (record("Ann draw 1"), "1 incomplete"),
        (record(PAT + "Ann AS; Bo AS"), "1 invalid"),
        (ANY_POT, "1 valid; the stated chips of 1 hand are not fully checked"),
        (STOPPED, "1 invalid; the stated moves of 1 hand are not fully checked"),
        (record(PLAYS, dealt={"Ann": "AS"}), "; the stated moves of 1 hand are not fully checked"),
        (
            STOPPED | {"result": RESULT},
            "; the stated chips and moves of 1 hand are not fully checked",
        ),
    ],
)
def test_the_last_line_counts_only_what_the_log_states(log, ending):
    assert run("validate", log).stdout.endswith(f"{ending}\n")


@pytest.mark.parametrize("command", COMMANDS)
def test_strict(command):
    for log, why in [(ANY_POT, "stated chips"), (RESULT_ALONE | {"resutl": 1}, "1 warning")]:
        lenient, strict = run(command, log), run(f"{command} --strict", log)
        assert (lenient.exit_code, strict.exit_code, strict.stdout) == (0, 1, lenient.stdout)
        assert why in strict.stderr
    assert run(f"{command} --strict", RESULT_ALONE, NO_AMOUNTS).exit_code == 0
    assert run(f"{command} --strict", ANY_POT, record(dealer="Zed")).exit_code == 2


@pytest.mark.parametrize("command", COMMANDS)
def test_ignored_findings_are_told_but_fail_nothing(command):
    logs = record(PAT + RENEGE), record("Ann draw 5; Bo fold")
    assert run(f"{command} --ignore draw.limit", *logs).exit_code == 1
    result = run(f"{command} --strict --ignore draw.limit --ignore PLAY.follow-suit", *logs)
    assert result.exit_code == 0
    assert "draw.limit" in result.stdout


def test_ignored_findings_are_counted_and_listed():
    command, log = "validate --ignore play.follow-suit", record(PAT + RENEGE)
    assert run(command, log, log).stdout.endswith("2 hands: 2 valid; 2 findings ignored\n")
    report = json.loads(run(f"{command} --output json", log).stdout)
    assert (report["verdict"], report["findings"]) == ("valid", [])
    assert [(one["rule"], one["move"]) for one in report["ignored"]] == [("play.follow-suit", 4)]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("play.bet", "Did you mean play.beat?"),
        ("zzz", "explain"),
        ("log.card", "cannot be ignored"),
    ],
)
def test_an_id_that_cannot_be_ignored(rule, words):
    result = run(f"validate --ignore {rule}", RESULT_ALONE)
    assert (result.exit_code, result.stdout, words in result.stderr) == (2, "", True)


@pytest.mark.parametrize("command", COMMANDS)
def test_opaque_ids_make_a_run(command):
    logs = [record(PAT + PLAYS, table="t", hand_number=number) for number in (907, 1450)]
    assert run(command, *logs).exit_code == 0
    result = run(f"{command} --hand-ids opaque", *logs)
    assert (result.exit_code, "deal.rotation" in result.stdout) == (1, True)
