"""The options that validate, show and ledger share, and the reports that they give."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, get_args

import click
from attrs import frozen

from bourre_rules._cli.explain import find_clause
from bourre_rules._cli.log_files import Advance, file_entries
from bourre_rules._cli.rule_options import chosen_map, house_rules, map_option
from bourre_rules._logs.reading.export_map import NO_MAP, ExportMap
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import HandIds
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.validate import reports


@frozen
class Judge:
    house: RuleChooser
    hand_ids: HandIds
    ignore: frozenset[str]
    strict: bool
    export_map: ExportMap = NO_MAP

    def reports(self, name: str, advance: Advance | None = None) -> Iterator[Report]:
        found = file_entries(name, advance, self.export_map, self.house)
        return reports(found, self.house, name, hand_ids=self.hand_ids, ignore=self.ignore)


def judging(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the shared options, gathered into one argument named `judge`."""

    @house_rules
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
        house: RuleChooser,
        map_file: str | None,
        hand_ids: HandIds | None,
        ignore: frozenset[str],
        strict: bool,
        **rest: Any,
    ) -> None:
        export_map = chosen_map(map_file, house.chip_value)
        judge = Judge(house, hand_ids or export_map.hand_ids, ignore, strict, export_map)
        command(judge=judge, **rest)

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
