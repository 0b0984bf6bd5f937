"""The README and the manual's example programs do what they say."""

import os
import re
import subprocess
import sys
from contextlib import chdir
from importlib import metadata

import pytest

from tests.cli.running import call
from tests.release.readme_examples import README, blocks, check_examples
from tests.rigging import EXAMPLES, ROOT, judged

FOR_PYPI = (ROOT / "docs" / "pypi.md").read_text("utf-8")


@pytest.mark.parametrize("page", [README, FOR_PYPI], ids=["readme", "pypi"])
def test_a_front_pages_examples_print_what_it_shows(page, tmp_path):
    with chdir(tmp_path):
        check_examples(page)


def test_the_readmes_first_command():
    arguments = re.search(r"bourre-rules (validate \S+)", blocks(README, "sh")[0])[1]
    with chdir(ROOT):
        result = call(*arguments.split())
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "4 hands: 4 valid")


def test_the_description_for_a_package_index_has_no_relative_link():
    assert not re.search(r"\]\((?!https://)", FOR_PYPI)


def test_the_changelog_opens_with_this_version():
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    assert re.search(r"(?m)^## (\S+)", changelog)[1] == metadata.version("bourre-rules")


def test_the_export_converter():
    command = [sys.executable, EXAMPLES / "convert_export.py", EXAMPLES / "app_export.json"]
    assert judged(subprocess.check_output(command)) == ["valid"]


def test_the_table_server_is_strictly_typed_without_help(tmp_path):
    server = EXAMPLES / "table_server.py"
    assert not re.search(r"cast|ignore|Any", server.read_text("utf-8"))
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", os.devnull, server]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
