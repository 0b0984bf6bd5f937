"""Run the README's examples on whatever is installed: `python readme_examples.py VERSION`.

It needs only the standard library, so that it can run in a user's bare environment.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

README = (Path(__file__).parents[2] / "README.md").read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def printed_by(program, *arguments):
    command = [Path(sys.executable).with_name(program), *arguments]
    environment = os.environ | {"PYTHONUTF8": "1"}
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment).stdout


def check_examples(page):
    """The game and the dispute print what the page shows. It writes in the working folder."""
    (game,), (console,) = blocks(page, "python"), blocks(page, "console")
    shown, hand = blocks(page, "text")
    assert (printed := printed_by("python", "-c", game)) == shown, printed

    command, _, shown = console.removesuffix("...\n").partition("\n")
    Path("hand.txt").write_text(hand, "utf-8")
    assert (printed := printed_by(*command.split()[1:])).startswith(shown), printed


if __name__ == "__main__":
    assert printed_by("bourre-rules", "--version").split()[-1] == sys.argv[1]
    check_examples(README)
    print(f"{sys.argv[1]} is installed, and the README's examples print what it shows.")
