"""The command, run in this process or in one of its own."""

import os
import subprocess
import sys

from click.testing import CliRunner

from bourre_rules._cli import main

COMMAND = [sys.executable, "-m", "bourre_rules"]


def call(*arguments, input=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)


def start(*arguments, input=b"", **environment):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=input, capture_output=True, env=os.environ | environment)
