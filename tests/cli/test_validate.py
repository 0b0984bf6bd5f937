import gzip
import json

import pytest

import bourre_rules as br
from tests.cli.running import call, start
from tests.logs.two_player_hand import PAT, RENEGE
from tests.rigging import EXAMPLES, lines, record

VALID, INVALID = record("Ann draw 1; Bo fold"), record("Ann draw 5; Bo fold")
INCOMPLETE, MALFORMED = record("Ann draw 1"), record(dealer="Zed")


def reports(*arguments, input):
    result = call("validate", "--output", "json", *arguments, "-", input=input)
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (lines(VALID), 0),
        (lines(VALID | {"resutl": {}}), 0),
        (lines(VALID, INVALID), 1),
        (lines(VALID, INCOMPLETE), 1),
        (lines(INVALID, MALFORMED), 2),
        ("", 2),
        ("We played Bourré on Friday.", 2),
    ],
)
@pytest.mark.parametrize("command", ["validate", "validate --output json", "show"])
def test_exit_status(command, text, status):
    assert call(*command.split(), "-", input=text).exit_code == status


def test_the_text_report():
    log = record(PAT + RENEGE, table="friday", hand_number=1, rules={"preset": "pagat", "ante": 5})
    assert call("validate", "-", input=lines(VALID, log)).stdout.startswith(
        """\
<stdin>:2: error[play.follow-suit] table friday, hand 1, move 4, Bo
  Bo played 9H while holding QS. Spades were led, and a player who has a spade must play one.
    trick 1 | Ann AS, Bo 9H  (hearts are trumps)
                         ^^
       rule | A player who can follow suit must.
   evidence | Bo played QS at move 5.
      legal | QS
      rules | pagat ante=5

Findings by rule"""
    )


def test_the_json_report():
    log = record(PAT + RENEGE, table="friday", hand_number=1, rules={"preset": "pagat", "ante": 5})
    (report,) = reports(input="\n" + lines(log))
    assert report["findings"][0].pop("message").startswith("Bo played 9H")
    assert report.pop("ruling")["offenders"] == ["Bo"]
    assert report.pop("recap")["winners"] == ["Bo", "Ann", "Bo", "Bo", "Bo"]
    assert report == {
        "file": "-",
        "index": 1,
        "sheet": None,
        "line": 2,
        "table": "friday",
        "hand_number": 1,
        "hand_id": "1",
        "verdict": "invalid",
        "rules": {"preset": "pagat", "ante": 5},
        "chip_value": "1",
        "unchecked": [],
        "warnings": [],
        "ignored": [],
        "findings": [
            {
                "rule": "play.follow-suit",
                "move": 4,
                "sheet": None,
                "line": 2,
                "player": "Bo",
                "legal": ["QS"],
                "evidence": ["Bo played QS at move 5."],
            }
        ],
    }


def test_a_file_that_cannot_be_read_costs_no_other(tmp_path):
    result = call(
        "validate", "--output", "json", tmp_path / "gone", tmp_path, EXAMPLES / "rows.csv"
    )
    assert (result.exit_code, json.loads(result.stdout)["verdict"]) == (2, "valid")
    assert "no such file" in result.stderr
    assert "The folder has no log" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "rules"),
    [
        ("--default-rules pagat", {"preset": "pagat"}),
        ("--set cinch=none --set must_beat=False", {"must_beat": False, "cinch": "none"}),
        ("--set max_discards_by_players=7:3,8:2", {"max_discards_by_players": {"7": 3, "8": 2}}),
        ('--set max_discards_by_players={"7":3}', {"max_discards_by_players": {"7": 3}}),
        ("--set win_cap=none --set ante=0.5 --chip-value 0.25", {"ante": 2}),
    ],
)
def test_rules_from_the_command_line(arguments, rules):
    (report,) = reports(*arguments.split(), input=lines(VALID))
    assert report["rules"] == {"preset": "standard"} | rules


@pytest.mark.parametrize(
    "text", ['{"preset": "pagat", "ante": 5}', br.to_json(br.PAGAT.replace(ante=5))]
)
def test_default_rules_from_a_file(tmp_path, text):
    (tmp_path / "house.json").write_text(text, "utf-16")
    (report,) = reports("--default-rules", tmp_path / "house.json", input=lines(VALID))
    assert report["rules"] == {"preset": "pagat", "ante": 5}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--set anti=1", 'Did you mean "ante"'),
        ("--set ante", "OPTION=VALUE"),
        ("--set ante=NaN", "must be a number"),
        ("--set win_cap=0", "above 0"),
        ("--set tie=maybe", "carry, split"),
        ("--default-rules texas", "neither a preset"),
        ("--chip-value 0", "above zero"),
        ("--jobs 0", "--jobs"),
    ],
)
def test_a_wrong_call(arguments, words):
    result = call("validate", *arguments.split(), "-", input=lines(VALID))
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_file_of_default_rules_is_in_the_logs_money(tmp_path):
    (tmp_path / "house.json").write_text('{"ante": 0.5}')
    log = lines(VALID | {"chip_value": 0.25, "result": {"pot": 1}})
    (report,) = reports("--default-rules", tmp_path / "house.json", input=log)
    assert (report["verdict"], report["rules"]["ante"]) == ("valid", 2)


def test_thousands_of_findings_stay_readable():
    text = call("validate", "-", input=lines(INVALID) * 3000 + lines(record(RENEGE))).stdout
    assert (text.count("error[draw.limit]"), text.count("error[play.follow-suit]")) == (20, 1)
    assert "3,000  draw.limit" in text
    assert "--limit 0 shows 2,980 more" in text
    assert (
        call("validate", "--limit", 0, "-", input=lines(INVALID) * 30).stdout.count("error[") == 30
    )


@pytest.mark.parametrize("output", ["text", "json"])
def test_folders_are_searched_and_jobs_change_nothing(tmp_path, output):
    (tmp_path / "b").mkdir()
    (tmp_path / "a.jsonl").write_text(lines(INVALID, VALID) * 300)
    (tmp_path / "b" / "c.JSON.gz").write_bytes(gzip.compress(lines(INVALID, MALFORMED).encode()))
    (tmp_path / "b" / "d.csv").write_text("prose")
    (tmp_path / "notes.txt").write_text("prose")
    runs = [
        start(
            "validate",
            "--output",
            output,
            "--jobs",
            jobs,
            tmp_path,
            "-",
            input=lines(VALID).encode(),
        )
        for jobs in (1, 3)
    ]
    assert len({(run.returncode, run.stdout, run.stderr) for run in runs}) == 1
    assert (b"d.csv" in runs[0].stderr, b"notes" in runs[0].stderr) == (True, True)
    assert b"603 hands" in runs[0].stdout or runs[0].stdout.count(b"\n") == 603
