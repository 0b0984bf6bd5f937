"""`bourre-rules conformance`, against our own validator and against broken programs."""

import json
import signal
import subprocess
import sys

import pytest

from bourre_rules._conformance.suite import log_cases
from bourre_rules._spec import VERSION
from tests.cli.running import COMMAND, call

VALIDATE = [*COMMAND, "validate", "--output", "json", "-"]
REPORTS = [report for case in log_cases() for report in case["expect"]]
ANSWERS = "\n".join(map(json.dumps, REPORTS))
ON_POSIX = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


def conformance(*arguments):
    """A traceback of ours would be raised here."""
    done = call("conformance", *arguments)
    assert "\x1b" not in done.output
    return done.exit_code, done.output


def against(code, *options):
    return conformance(*options, "--", sys.executable, "-c", code)


def test_our_validator_passes():
    status, text = conformance("--", *VALIDATE)
    count = len(log_cases())
    assert (status, text) == (0, f"Specification {VERSION}\n{count} cases: {count} passed\n")


def test_with_a_rule_switched_off_it_fails():
    status, text = conformance("--", *VALIDATE, "--set", "must_overtrump=false")
    assert status == 1
    assert "play.overtrump/undertrumps" in text
    assert "expected: invalid, play.overtrump at move 6" in text
    assert "2 failed" in text


@pytest.mark.parametrize(
    ("right", "wrong"),
    [('"move": 5', '"move": 4'), ("draw.limit", "draw.held"), ("incomplete", "\\u001b[2J")],
)
def test_the_verdict_the_rule_and_the_move_all_count(right, wrong):
    status, text = against(f"print({ANSWERS.replace(right, wrong, 1)!r})")
    assert status == 1
    assert "1 failed" in text


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("", f"wrote 0 reports for {len(REPORTS)} hands"),
        (f"print({ANSWERS!r} + '\\n' + {json.dumps(REPORTS[0])!r})", f"{len(REPORTS) + 1} reports"),
        ("print('\\x1b[2Jhello')", "Line 1 is: \\x1b[2Jhello"),
        ("import os; os.write(1, b'\\xff\\x00')", "not a JSON report"),
        ("print('[' * 100_000)", "not a JSON report"),
        ('print(\'{"verdict": "valid", "findings": [7]}\')', "not a JSON report"),
        ("import sys; sys.exit('\\x1b[31mno such flag')", "  \\x1b[31mno such flag"),
        ("raise SystemExit(3)", "exit status was 3"),
        ("while True: print('y' * 9999)", "wrote more than 10,000,000 bytes"),
        pytest.param("import os; os.kill(os.getpid(), 9)", "by signal 9", marks=ON_POSIX),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_program_gets_a_clear_message(code, message):
    status, text = against(code)
    assert status == 2
    assert message in text
    assert len(text) < 3000


def test_a_program_that_hangs_is_stopped():
    status, text = against("import time; time.sleep(600)", "--timeout", 1)
    assert status == 2
    assert "did not finish within 1 s" in text


@ON_POSIX
def test_a_signal_just_as_the_program_starts_leaves_nothing_running(monkeypatch):
    started = []

    def interrupted(*arguments, **options):
        started.append(subprocess.Popen(*arguments, **options))
        signal.raise_signal(signal.SIGTERM)
        return started[0]

    monkeypatch.setattr("bourre_rules._conformance.program.Popen", interrupted)
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        status, _ = against("import time; time.sleep(20)")
    finally:
        signal.signal(signal.SIGTERM, before)
    with started[0] as program:
        assert (status, program.poll()) == (130, -signal.SIGKILL)


def test_a_missing_program_is_named(tmp_path):
    status, text = conformance("--", tmp_path / "absent")
    assert status == 2
    assert "Cannot run" in text
    assert "absent" in text


def test_it_takes_a_command_or_a_folder(tmp_path):
    assert conformance()[0] == conformance("--export", tmp_path, "--", *VALIDATE)[0] == 2


def test_export_writes_every_case(tmp_path):
    assert conformance("--export", tmp_path / "cases", "--games", 1)[0] == 0
    logs = [json.loads(path.read_bytes()) for path in (tmp_path / "cases/logs").iterdir()]
    assert {case["id"]: case for file in logs for case in file} == {
        case["id"]: case for case in log_cases()
    }
    for name in ("positions", "settlements", "shuffles"):
        assert json.loads((tmp_path / "cases" / f"{name}.json").read_bytes())


def test_export_says_when_it_cannot_write(tmp_path):
    (tmp_path / "logs").touch()
    status, text = conformance("--export", tmp_path, "--games", 1)
    assert status == 2
    assert "Cannot write" in text
