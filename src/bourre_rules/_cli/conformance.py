"""`bourre-rules conformance`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from bourre_rules._cli.exits import Failure
from bourre_rules._cli.terminal import safe
from bourre_rules._game.words import counted

if TYPE_CHECKING:
    from bourre_rules._conformance.answers import Answer

_ERROR_LINES = 10


@click.command(context_settings={"allow_interspersed_args": False})
@click.option(
    "--export",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write all the cases to FOLDER as JSON, with those for engines, and run nothing.",
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.IntRange(1, 86_400),
    default=60,
    show_default=True,
    help="How long COMMAND may take in all.",
)
@click.argument("command", metavar="-- COMMAND...", nargs=-1)
def conformance(export: Path | None, timeout: int, command: tuple[str, ...]) -> None:
    """Test another validator on hands with known verdicts.

    COMMAND gets hand records on standard input as JSON Lines. It must write one report a hand, in
    order, as `validate --output json` does. Each verdict is compared, and each finding's rule and
    move.

    The exit status is 0 if nothing differs; 1 if something does; 2 if COMMAND cannot be run or
    does not give one report a hand, or the call is wrong.
    """
    if bool(command) == (export is not None):
        raise click.UsageError("Give either -- COMMAND or --export FOLDER.")
    if export is not None:
        _export(export)
    else:
        click.get_current_context().exit(_test(command, timeout))


def _export(folder: Path) -> None:
    from bourre_rules._conformance.suite import exported

    texts = exported()
    try:
        for name, text in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
    except OSError as error:
        raise Failure(safe(f"Cannot write to {folder}: {error.strerror}.")) from None
    click.echo(safe(f"Wrote {counted(len(texts), 'file')} to {folder}"))


def _test(command: tuple[str, ...], timeout: int) -> int:
    from bourre_rules._conformance.answers import differences
    from bourre_rules._conformance.suite import lines_of, log_cases

    cases, failed = log_cases(), set()
    answers = _ask(command, [line for case in cases for line in lines_of(case)], timeout)
    for case, hand, expected, given in differences(cases, answers):
        failed.add(case["id"])
        which = f", hand {hand}" if len(case["hands"]) > 1 else ""
        title = click.style(case["id"] + which, fg="red", bold=True)
        click.echo(f"{title}\n  {case['about']}")
        click.echo(f"  expected: {expected}\n       got: {safe(str(given))}\n")
    tally = f"{len(cases) - len(failed)} passed" + (f", {len(failed)} failed" if failed else "")
    click.echo(f"{counted(len(cases), 'case')}: {tally}")
    return int(bool(failed))


def _ask(command: tuple[str, ...], lines: list[str], timeout: int) -> "list[Answer]":
    from bourre_rules._conformance.answers import read_answers
    from bourre_rules._conformance.program import run

    try:
        ran = run(command, "".join(f"{line}\n" for line in lines).encode(), timeout)
    except OSError as error:
        raise Failure(safe(f"Cannot run {command[0]!r}: {error.strerror}.")) from None
    said = [f"The program {ran.trouble}."]
    if ran.trouble is None:
        try:
            return read_answers(ran.output, len(lines))
        except ValueError as error:
            said = [f"The program {error}", f"Its exit status was {ran.status}."]
    if errors := ran.errors.decode(errors="replace").strip().splitlines()[-_ERROR_LINES:]:
        said += ["Its standard error ended:", *(f"  {line}" for line in errors)]
    raise Failure("\n".join(map(safe, said)))
