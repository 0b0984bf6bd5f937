"""`bourre-rules play`."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from bourre_rules._cli.game.console import Console
from bourre_rules._cli.shared_options import OPTIONS_HELP, overrides
from bourre_rules._cli.terminal import safe
from bourre_rules._game.hand import Hand
from bourre_rules._game.option_values import MAX_PLAYERS, MIN_PLAYERS
from bourre_rules._game.options import PRESETS
from bourre_rules._game.words.catalogue import language_codes, language_of
from bourre_rules._logs import money
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.writing import to_log


class _Language(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(language_of(value) or value, param, ctx)


@click.command(epilog=OPTIONS_HELP)
@click.option(
    "--players",
    metavar="N",
    type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
    default=5,
    show_default=True,
    help="How many sit at the table, you included.",
)
@click.option(
    "--rules",
    "preset",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    default="standard",
    show_default=True,
    help="The preset to play by.",
)
@click.option(
    "--set",
    "settings",
    metavar="OPTION=VALUE",
    multiple=True,
    help="A house rule that departs from the preset, such as ante=5. Repeatable.",
)
@click.option(
    "--chips",
    metavar="N",
    type=click.IntRange(1, 1_000_000),
    default=100,
    show_default=True,
    help="Everyone's stack at the start.",
)
@click.option(
    "--level",
    type=click.Choice(["quick", "strong"], case_sensitive=False),
    default="quick",
    show_default=True,
    help="How the computer plays: by a rule of thumb, or by trying each move out.",
)
@click.option("--seed", help="Any word or number. The same seed gives the same game.")
@click.option(
    "--log",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save each finished hand to this new file, as JSON Lines.",
)
@click.option(
    "--language",
    type=_Language(language_codes()),
    default="en",
    show_default=True,
    help="The language of the game, its prompts and its keys.",
)
def play(
    players: int,
    preset: str,
    settings: tuple[str, ...],
    chips: int,
    level: str,
    seed: str | None,
    log: Path | None,
    language: str,
) -> None:
    """Play against the computer."""
    # Imported here so that the other commands start without it.
    from bourre_rules._cli.game.game import Game

    with overrides(settings) as options:
        rules, _ = RuleChooser(overrides=options).of(preset, money.ONE)
    console = Console(language)
    with _recorder(console, log) as record:
        Game(console, players, rules, chips, level, seed, record).run()


@contextmanager
def _recorder(console: Console, path: Path | None) -> Iterator[Callable[[Hand], None]]:
    """A function that saves a hand at once, so that nothing is lost however the game ends."""
    if path is None:
        yield lambda hand: None
        return
    name, saved = safe(str(path)), 0
    try:
        path.touch(exist_ok=False)
    except OSError as error:
        raise click.BadParameter(f"{name}: {error.strerror}.", param_hint="--log") from None

    def record(hand: Hand) -> None:
        nonlocal saved
        try:
            with path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(to_log(hand)) + "\n")
        except OSError as error:
            failure = console.words.say("log.failed", file=name, cause=error.strerror)
            raise click.ClickException(failure) from None
        saved += 1

    try:
        yield record
    finally:
        if saved:
            console.show(console.words.say("log.saved", count=saved, file=name))
        elif path.is_file() and not path.stat().st_size:
            path.unlink()  # an empty file is no log
            console.tell("log.empty")
