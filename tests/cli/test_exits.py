"""Killed workers, signals, full disks and old consoles."""

import errno
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from bourre_rules._cli import main
from tests.cli.running import COMMAND, call
from tests.logs.two_player_hand import PAT, RENEGE
from tests.rigging import EXAMPLES, lines, record

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and /dev/full")


def soon(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def children(pid):
    return [int(one) for one in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def reader_of(log, parent):
    with suppress(OSError):  # a process or a file may go while we look
        for pid in children(parent):
            if any(os.path.realpath(fd) == str(log) for fd in Path(f"/proc/{pid}/fd").iterdir()):
                return pid
    return None


@pytest.fixture
def busy(tmp_path):
    """A run with two long files, and the worker that has each."""
    (tmp_path / "temp").mkdir()
    logs = [tmp_path.resolve() / name for name in ("first.jsonl", "second.jsonl")]
    for log in logs:
        log.write_text(lines(record(PAT + RENEGE)) * 20_000)
    command = [*COMMAND, "validate", "--output", "junit", "--jobs", "2", *logs]
    environment = os.environ | {"TMPDIR": str(tmp_path / "temp")}
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=environment, text=True) as run:
        try:
            yield run, [soon(lambda log=log: reader_of(log, run.pid)) for log in logs]
        finally:
            run.kill()


@on_linux
def test_a_killed_worker_is_named_by_its_file(busy, tmp_path):
    run, workers = busy
    os.kill(workers[1], signal.SIGKILL)
    assert run.wait(60) == 2
    assert run.stderr.read().endswith(
        "second.jsonl was not checked: a worker was killed by signal 9.\n"
    )
    assert is_gone(workers[0])
    assert not list((tmp_path / "temp").iterdir())


@on_linux
def test_sigterm_leaves_no_workers_or_files(busy, tmp_path):
    run, workers = busy
    run.terminate()
    assert run.wait(60) == -signal.SIGTERM
    assert all(map(is_gone, workers))
    assert (run.stderr.read(), list((tmp_path / "temp").iterdir())) == ("", [])


@on_linux
def test_sigterm_ends_what_conformance_started():
    with subprocess.Popen([*COMMAND, "conformance", "--", "sh", "-c", "sleep 100; :"]) as run:
        (shell,) = soon(lambda: children(run.pid))
        (sleeper,) = soon(lambda: children(shell))
        run.terminate()
    assert soon(lambda: is_gone(shell) and is_gone(sleeper))


@on_linux
@pytest.mark.parametrize("command", ["--help", "show", "validate --output=html"])
def test_a_full_disk(command):
    with Path("/dev/full").open("wb") as full:
        arguments = [*COMMAND, *command.split(), EXAMPLES / "saturday.jsonl"]
        run = subprocess.run(arguments, stdout=full, stderr=subprocess.PIPE, text=True)
    assert run.returncode == 2
    assert run.stderr == "Error: The output is not complete: No space left on device.\n"


def test_a_closed_pipe_as_windows_reports_it(monkeypatch):
    def echo(*arguments, **options):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(click, "echo", echo)
    result = call("show", EXAMPLES / "saturday.jsonl")
    assert (result.exit_code, result.stderr) == (141, "")


@pytest.mark.parametrize("encoding", ["cp932", "cp1251"])
@pytest.mark.parametrize("command", ["", *main.commands])
def test_help_on_a_console_without_accents(encoding, command):
    result = CliRunner(charset=encoding).invoke(main, [*command.split(), "--help"])
    assert (result.exit_code, result.stdout[:6]) == (0, "Usage:")


def test_conformance_runs_the_program_that_a_shell_would_find(monkeypatch):
    monkeypatch.setattr("shutil.which", {"npx": sys.executable}.get)
    result = call("conformance", "--", "npx", "-c", "raise SystemExit(7)")
    assert "exit status was 7" in result.stderr
