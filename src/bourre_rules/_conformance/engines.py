"""What an engine is asked, and its answers, read and held against the expected ones."""

import json
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from bourre_rules._conformance.answers import short
from bourre_rules._conformance.suite import Case
from bourre_rules._game.options import OPTIONS, PRESETS, plain_options
from bourre_rules._game.words import counted

Lack = tuple[str, object]
"""An option and one value of it, or `...` for every value but its default."""


class Difference(NamedTuple):
    game: Case
    step: int
    """Which of the game's steps, from 0."""
    given: dict[str, Any]


def lack_in(text: str) -> Lack:
    """Raises `ValueError` unless the text is OPTION, or OPTION=VALUE with a value of a list."""
    option, equals, spelled = text.partition("=")
    if option not in OPTIONS:
        raise ValueError(f"{option!r} is not an option. They are {', '.join(OPTIONS)}.")
    if not equals:
        return option, ...
    values = {json.dumps(value).strip('"'): value for value in OPTIONS[option].choices}
    if spelled not in values:
        raise ValueError(f"Give {option} alone, or with one of {', '.join(values)}.")
    return option, values[spelled]


def needs(game: Case, lacks: Collection[Lack]) -> bool:
    """Whether the game is ever played under a rule that the engine lacks."""
    stated = [part["rules"] for part in (game["table"], *game["steps"]) if "rules" in part]
    in_full = [plain_options(PRESETS[rules["preset"]]) | rules for rules in stated]
    for option, lacked in lacks:
        default = OPTIONS[option].default
        values = [rules.get(option, default) for rules in in_full]
        if any(value != default if lacked is ... else value == lacked for value in values):
            return True
    return False


def question(game: Case) -> str:
    steps = [{key: step[key] for key in step if key != "expect"} for step in game["steps"]]
    return json.dumps(game | {"steps": steps})


def differences(games: Iterable[Case], output: str) -> Iterator[Difference]:
    """The first difference in each game that has one.

    Raises `ValueError`, worded to follow "The program", on reaching a game without its answers.
    """
    lines = filter(None, map(str.strip, output.split("\n")))
    for game in games:
        if (line := next(lines, None)) is None:
            raise ValueError(f"ended without answering {game['id']}.")
        if difference := _first_difference(game, line):
            yield difference
    if line := next(lines, None):
        raise ValueError(f"wrote more lines than there are games. The next is: {short(line)}")


def _first_difference(game: Case, line: str) -> Difference | None:
    try:
        answers = json.loads(line, parse_float=_number)
    except (ValueError, RecursionError):
        answers = None
    if not isinstance(answers, list) or not all(isinstance(each, dict) for each in answers):
        raise ValueError(
            f"answered {game['id']} with a line that is not a JSON list of objects: {short(line)}"
        )
    steps = game["steps"]
    for number, (step, answer) in enumerate(zip(steps, answers, strict=False)):
        if not same(step["expect"], answer):
            return Difference(game, number, answer)
    if len(answers) != len(steps):
        raise ValueError(
            f"gave {counted(len(answers), 'answer')} to the {len(steps)} steps of {game['id']}."
        )
    return None


def same(expected: object, given: object) -> bool:
    """Python alone would take `true` for 1."""
    as_json = json.JSONEncoder(sort_keys=True).encode
    return expected == given and as_json(expected) == as_json(given)


def _number(text: str) -> float:
    """Some languages write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number
