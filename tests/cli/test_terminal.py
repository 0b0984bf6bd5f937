"""The command among real terminals, pipes and consoles."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.cli.running import COMMAND, call, start
from tests.logs.two_player_hand import PAT, RENEGE
from tests.rigging import lines, record

needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminals")
FAULTY = lines(record(PAT + RENEGE))


def on_a_terminal(*arguments, **environment):
    import pexpect

    inherited = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    child = pexpect.spawn(
        COMMAND[0], [*COMMAND[1:], *map(str, arguments)], env=inherited | environment, timeout=120
    )
    shown = child.read().decode()
    child.close()
    return shown


@pytest.mark.parametrize("command", ["validate", "validate --output json", "show", "diagnose"])
def test_names_cannot_steer_a_terminal(tmp_path, command):
    name = json.dumps("\x1b]0;x\x07B\x9b2J\r\n\u202e\x7fo")
    logs = [record(PAT + RENEGE, table="Bo") | {"Bo!": 1}, record(dealer="Bo!"), record(rules="Bo")]
    path = tmp_path / ("log.jsonl" if sys.platform == "win32" else "\x1b[2J\x07.jsonl")
    path.write_text(lines(*logs).replace('"Bo', name[:-1]), "utf-8")
    result = call(*command.split(), path)
    assert result.output.replace("\n", "").isprintable()
    assert "x07" in result.output or "u0007" in result.output


def test_a_console_without_unicode():
    text = FAULTY.replace("Bo", "Émile 七").encode()
    result = start("show", "-", input=text, PYTHONIOENCODING="cp437")
    assert (result.returncode, result.stderr) == (1, b"")
    assert "Émile \\u4e03 played 9H" in result.stdout.decode("cp437")


@needs_a_terminal
def test_colour_unless_told_not_to(tmp_path):
    (path := tmp_path / "log").write_text(FAULTY)
    assert "\x1b[31m" in on_a_terminal("validate", path)
    assert "\x1b" not in on_a_terminal("validate", path, NO_COLOR="1")


@needs_a_terminal
def test_a_progress_bar_only_for_long_files_on_a_terminal(tmp_path):
    (short := tmp_path / "short").write_text(FAULTY)
    (long := tmp_path / "long").write_text(lines(record("Ann fold", **{"x-pad": "." * 9000})) * 300)
    assert "100%" in on_a_terminal("validate", long)
    assert not re.search(r"\x1b\[[\d;]*m", on_a_terminal("validate", long, NO_COLOR="1"))
    assert "%" not in on_a_terminal("validate", short)
    assert start("validate", long).stderr == b""


@needs_a_terminal
@pytest.mark.parametrize("options", ["--output json", "--limit 0", "--output json --jobs 2"])
def test_a_closed_pipe(tmp_path, options):
    (first := tmp_path / "first").write_text(FAULTY * 1000)
    (second := tmp_path / "second").write_text(FAULTY * 999)
    command = [*COMMAND, "validate", *options.split(), first, second]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)
