"""`bourre-rules conformance`."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bourre_rules._cli.exits import Failure
from bourre_rules._cli.terminal import safe
from bourre_rules._game.words import counted
from bourre_rules._spec import VERSION
from bourre_rules._spec.clauses import CLAUSES

if TYPE_CHECKING:
    from bourre_rules._conformance.account import Account

_ERROR_LINES = 10
_WRONG_SHAPE = (
    "None; the answer has the wrong shape. The schema fixes its keys and which zeros are listed."
    " Cards go 2C to AC, then D, H and S, and players go as they sit."
)


@click.command(context_settings={"allow_interspersed_args": False})
@click.option("--engine", is_flag=True, help="COMMAND plays games. Otherwise it validates logs.")
@click.option(
    "--export",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write all the cases and games to FOLDER as JSON, and run nothing.",
)
@click.option(
    "--games",
    "count",
    metavar="N",
    type=click.IntRange(1),
    help="Make N games in place of the usual number.",
)
@click.option("--seed", metavar="S", type=click.IntRange(0), help="Make other games, from seed S.")
@click.option(
    "--lacks",
    metavar="OPTION[=VALUE]",
    multiple=True,
    help="Skip the games that change OPTION from its default, or give it VALUE. Repeatable.",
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
def conformance(
    engine: bool,
    export: Path | None,
    count: int | None,
    seed: int | None,
    lacks: tuple[str, ...],
    timeout: int,
    command: tuple[str, ...],
) -> None:
    """Test another engine or validator on cases with known answers.

    With --engine, COMMAND gets a game a line on standard input. It must write a line for each, with
    the list of its answers to the game's steps. --export writes the games and their schema.

    Without it, COMMAND gets hand records as JSON Lines. It must write one report a hand, in order,
    as `validate --output json` does. Each verdict is compared, and each finding's rule and move.

    The exit status is 0 if nothing differs; 1 if something does; 2 if COMMAND cannot be run or
    does not answer each line, or the call is wrong.
    """
    if bool(command) == (export is not None):
        raise click.UsageError("Give either -- COMMAND or --export FOLDER.")
    if export is not None:
        _export(export, *_games(count, seed, lacks))
    elif engine:
        _test_engine(command, timeout, *_games(count, seed, lacks))
    elif count is not None or seed is not None or lacks:
        raise click.UsageError("--games, --seed and --lacks need --engine or --export.")
    else:
        _test_validator(command, timeout)


def _games(count: int | None, seed: int | None, lacks: tuple[str, ...]) -> tuple[list[str], int]:
    """The games as JSON, which takes far less memory than dicts do, and how many were skipped."""
    from bourre_rules._conformance.engines import lack_in, needs
    from bourre_rules._conformance.games import games

    try:
        lacked = list(map(lack_in, lacks))
    except ValueError as error:
        raise click.BadParameter(safe(str(error)), param_hint="--lacks") from None
    lines, skipped = [], 0
    for game in games(count, seed):
        if needs(game, lacked):
            skipped += 1
        else:
            lines.append(json.dumps(game))
    if not lines:
        raise Failure("--lacks skips every game. Ask for more with --games.")
    return lines, skipped


def _export(folder: Path, games: list[str], skipped: int) -> None:
    from bourre_rules._conformance.suite import exported

    texts = exported() | {"games.jsonl": "".join(f"{game}\n" for game in games)}
    try:
        for name, text in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
    except OSError as error:
        raise Failure(safe(f"Cannot write to {folder}: {error.strerror}.")) from None
    _sum_up("game", written=len(games), skipped=skipped)
    click.echo(safe(f"Wrote {counted(len(texts), 'file')} to {folder}"))


def _test_engine(command: tuple[str, ...], timeout: int, games: list[str], skipped: int) -> None:
    from bourre_rules._conformance.account import account_of
    from bourre_rules._conformance.engines import differences, question

    failed: Counter[str | None] = Counter()
    with _answers(command, [question(json.loads(game)) for game in games], timeout) as output:
        for difference in differences(map(json.loads, games), output):
            account = account_of(difference)
            failed[account.clause] += 1
            # One bug fails many games, and one of them is enough to find it.
            if failed[account.clause] == 1:
                _show(f"{difference.game['id']}, step {difference.step + 1}", account)
    for clause, count in failed.most_common():
        click.echo(f"{clause or 'Shape'}: {counted(count, 'game')}, of which the first is shown")
    _sum_up("game", passed=len(games) - failed.total(), failed=failed.total(), skipped=skipped)
    click.get_current_context().exit(int(bool(failed)))


def _show(title: str, account: "Account") -> None:
    click.secho(title, fg="red", bold=True)
    clause = account.clause
    ruling = f"{clause}. {CLAUSES[clause].summary}" if clause else _WRONG_SHAPE
    for label, text in [*account.facts, ("clause", ruling)]:
        click.echo(safe(f"{label:>10}: {text}"))
    click.echo()


def _test_validator(command: tuple[str, ...], timeout: int) -> None:
    from bourre_rules._conformance.answers import differences, read_answers
    from bourre_rules._conformance.suite import lines_of, log_cases

    cases, failed = log_cases(), set()
    lines = [line for case in cases for line in lines_of(case)]
    with _answers(command, lines, timeout) as output:
        answers = read_answers(output, len(lines))
    for case, hand, expected, given in differences(cases, answers):
        failed.add(case["id"])
        which = f", hand {hand}" if len(case["hands"]) > 1 else ""
        title = click.style(case["id"] + which, fg="red", bold=True)
        click.echo(f"{title}\n  {case['about']}")
        click.echo(f"  expected: {expected}\n       got: {safe(str(given))}\n")
    _sum_up("case", passed=len(cases) - len(failed), failed=len(failed))
    click.get_current_context().exit(int(bool(failed)))


def _sum_up(thing: str, **counts: int) -> None:
    told = [f"{n} {fate}" for fate, n in counts.items() if n or fate == "passed"]
    click.echo(f"Specification {VERSION}")
    click.echo(f"{counted(sum(counts.values()), thing)}: {', '.join(told)}")


@contextmanager
def _answers(command: tuple[str, ...], lines: list[str], timeout: int) -> Iterator[str]:
    """The program's output. `ValueError` inside the block says what is wrong with it."""
    from bourre_rules._conformance.program import run

    try:
        ran = run(command, "".join(f"{line}\n" for line in lines).encode(), timeout)
    except OSError as error:
        raise Failure(safe(f"Cannot run {command[0]!r}: {error.strerror}.")) from None
    said = [f"The program {ran.trouble}."]
    if ran.trouble is None:
        try:
            yield ran.output.decode("utf-8-sig", "replace")
        except ValueError as error:
            said = [f"The program {error}", f"Its exit status was {ran.status}."]
        else:
            return
    if errors := ran.errors.decode(errors="replace").strip().splitlines()[-_ERROR_LINES:]:
        said += ["Its standard error ended:", *(f"  {line}" for line in errors)]
    raise Failure("\n".join(map(safe, said)))
