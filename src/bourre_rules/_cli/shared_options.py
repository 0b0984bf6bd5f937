"""The options that several commands share: which rules apply, and how a log is read and checked."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal, InvalidOperation
from functools import wraps
from typing import Any, get_args

import click
from attrs import frozen

from bourre_rules._cli.explain import find_clause
from bourre_rules._cli.log_files import Advance, file_entries
from bourre_rules._cli.terminal import safe
from bourre_rules._game.option_values import CountByPlayers
from bourre_rules._game.options import OPTIONS, PRESETS, Rules
from bourre_rules._logs import money
from bourre_rules._logs.reading.export_map import NO_MAP, ExportMap, read_map
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import HandIds, Malformed
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.validate import reports
from bourre_rules._stored.reading import from_json

_WORDS = {"true": True, "false": False, "none": None, "null": None}

OPTIONS_HELP = "\b\nThe options that --set takes:\n" + "\n".join(
    f"  {name}: {option.values.words}" for name, option in OPTIONS.items()
)

chip_value_option = click.option(
    "--chip-value",
    metavar="N",
    default="1",
    callback=lambda context, option, text: _chip_value(text),
    help="What one chip is worth, where a log in money does not say.",
)


map_option = click.option(
    "--map",
    "map_file",
    metavar="FILE.toml",
    help="How the columns, actions and card numbers of an app's own export become ours.",
)


def chosen_map(map_file: str | None, chip_value: Decimal) -> ExportMap:
    try:
        return read_map(map_file, chip_value)
    except OSError as error:
        message = f"{map_file} cannot be read: {(error.strerror or str(error)).lower()}."
    except ValueError as error:
        message = str(error)
    raise click.BadParameter(safe(message), param_hint="--map")


@frozen
class CheckOptions:
    """How validate, show, ledger and convert were told to read and check their files."""

    house: RuleChooser
    hand_ids: HandIds
    ignore: frozenset[str]
    strict: bool
    export_map: ExportMap = NO_MAP

    def reports(self, name: str, advance: Advance | None = None) -> Iterator[Report]:
        found = file_entries(name, advance, self.export_map, self.house)
        return reports(found, self.house, name, hand_ids=self.hand_ids, ignore=self.ignore)


def with_check_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the shared options, gathered into one argument named `options`."""

    @click.option(
        "--default-rules",
        metavar="PRESET|FILE",
        default="standard",
        help="Rules where a log has none: standard, pagat, wikipedia, or a JSON file of options.",
    )
    @click.option(
        "--set",
        "settings",
        metavar="OPTION=VALUE",
        multiple=True,
        help="An option that wins over the log's own. Amounts are in the log's money. Repeatable.",
    )
    @chip_value_option
    @map_option
    @click.option(
        "--hand-ids",
        type=click.Choice(get_args(HandIds)),
        help="With opaque, ids need not count up: a table's hands follow in the file's order.",
    )
    @click.option(
        "--ignore",
        metavar="RULE",
        multiple=True,
        callback=lambda context, option, ids: frozenset(map(_ignorable, ids)),
        help="Count this rule's findings, but leave them out of the verdicts. Repeatable.",
    )
    @click.option(
        "--strict",
        is_flag=True,
        help="Exit with 1 also for a warning, or for stated chips or moves not fully checked.",
    )
    @wraps(command)
    def gathered(
        default_rules: str,
        settings: tuple[str, ...],
        chip_value: Decimal,
        map_file: str | None,
        hand_ids: HandIds | None,
        ignore: frozenset[str],
        strict: bool,
        **rest: Any,
    ) -> None:
        default, stated = _default_rules(default_rules)
        with overrides(settings) as changes:
            house = RuleChooser(default, changes, chip_value, stated)
        export_map = chosen_map(map_file, house.chip_value)
        options = CheckOptions(house, hand_ids or export_map.hand_ids, ignore, strict, export_map)
        command(options=options, **rest)

    return gathered


def _ignorable(rule_id: str) -> str:
    try:
        rule = find_clause(rule_id, "bourre-rules explain lists them all.").id
    except click.UsageError as error:
        raise click.BadParameter(error.message, param_hint="--ignore") from None
    if rule.startswith("log."):
        message = f"{rule} cannot be ignored: a hand that cannot be read cannot be checked."
        raise click.BadParameter(message, param_hint="--ignore")
    return rule


@contextmanager
def overrides(settings: tuple[str, ...]) -> Iterator[dict[str, object]]:
    """The options that `--set` gives. `Malformed` inside the block becomes an error of `--set`."""
    try:
        yield dict(map(_setting, settings))
    except Malformed as error:
        raise click.BadParameter(safe(error.message), param_hint="--set") from None


def _chip_value(text: str) -> Decimal:
    try:
        return money.chip_value(Decimal(text))
    except (InvalidOperation, ValueError):
        raise click.BadParameter(
            "It must be a number above zero, such as 0.25.", param_hint="--chip-value"
        ) from None


def _default_rules(name: str) -> tuple[Rules, object]:
    """The default rules, and the options that a file adds, whose amounts are in money."""
    if name.lower() in PRESETS:
        return PRESETS[name.lower()], None
    entry = next(file_entries(name))
    try:
        if entry.problem:
            raise entry.problem
        if isinstance(entry.value, dict) and "format" in entry.value:
            return from_json(json.dumps(entry.value, default=str), Rules), None
        return RuleChooser(stated_default=entry.value).default, entry.value
    except ValueError as error:
        cause = error.message if isinstance(error, Malformed) else str(error)
        message = f"{name} is neither a preset ({', '.join(PRESETS)}) nor a file of rules. {cause}"
        raise click.BadParameter(safe(message), param_hint="--default-rules") from None


def _setting(text: str) -> tuple[str, object]:
    option, equals, value = (part.strip() for part in text.partition("="))
    option = option.replace("-", "_")
    if not equals:
        raise Malformed("log.rules", f"Write OPTION=VALUE, such as ante=5, not {text!r}.")
    if value.lower() in _WORDS and not _is_a_choice(option, value.lower()):
        return option, _WORDS[value.lower()]
    try:
        if option in OPTIONS and isinstance(OPTIONS[option].values, CountByPlayers):
            pairs = [pair.split(":") for pair in value.strip("{} ").split(",") if pair]
            return option, {players.strip('" '): int(limit) for players, limit in pairs}
        return option, Decimal(value)
    except (InvalidOperation, ValueError):
        return option, value.strip('"').lower()


def _is_a_choice(option: str, word: str) -> bool:
    """For `cinch`, "none" is one of the values and not the lack of one."""
    return option in OPTIONS and word in OPTIONS[option].choices
