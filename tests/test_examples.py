"""The README and the manual's example programs do what they say."""

import os
import re
import subprocess
import sys
from contextlib import chdir

from tests.cli.running import call
from tests.rigging import EXAMPLES, ROOT, judged

README = (ROOT / "README.md").read_text("utf-8")


def blocks(language):
    found = re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)
    assert found
    return found


def test_the_readmes_hand(capsys):
    (code,) = blocks("python")
    exec(code, names := {})
    assert capsys.readouterr().out.strip() == code.rpartition("# ")[2].strip()
    assert names["hand"].turn is None


def test_the_readmes_first_command():
    arguments = re.search(r"bourre-rules (validate \S+)", blocks("sh")[0])[1]
    with chdir(ROOT):
        result = call(*arguments.split())
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "4 hands: 4 valid")


def test_the_readmes_report(tmp_path):
    command, _, shown = blocks("console")[0].partition("\n")
    (tmp_path / "hand.txt").write_text(blocks("text")[0], "utf-8")
    with chdir(tmp_path):
        assert call(*command.split()[2:]).stdout.startswith(shown.removesuffix("...\n"))


def test_the_description_for_a_package_index_stands_alone(capsys):
    text = (ROOT / "docs" / "pypi.md").read_text("utf-8")
    assert not re.search(r"\]\((?!https://)", text)
    exec(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1], {})
    assert capsys.readouterr().out.strip()


def test_the_export_converter():
    command = [sys.executable, EXAMPLES / "convert_export.py", EXAMPLES / "app_export.json"]
    assert judged(subprocess.check_output(command)) == ["valid"]


def test_the_table_server_is_strictly_typed_without_help(tmp_path):
    server = EXAMPLES / "table_server.py"
    assert not re.search(r"cast|ignore|Any", server.read_text("utf-8"))
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", os.devnull, server]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
