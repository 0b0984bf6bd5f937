"""`bourre-rules show`."""

import click

from bourre_rules._cli.as_text import (
    hand_text,
)
from bourre_rules._cli.checked_logs import logs_to_check
from bourre_rules._cli.exits import exit_for
from bourre_rules._cli.shared_options import OPTIONS_HELP, CheckOptions, with_check_options
from bourre_rules._logs.reporting.report import Report, is_unreadable_file
from bourre_rules._logs.reporting.tally import Tally


@click.command(epilog=OPTIONS_HELP)
@with_check_options
@click.option(
    "--hand",
    metavar="ID",
    help="Only the hand with this number or id, or else this place in the file.",
)
@click.option("--table", metavar="NAME", help="Only the hands of this table.")
@click.option("--faulty", is_flag=True, help="Only the hands that are not valid.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def show(
    options: CheckOptions, hand: str | None, table: str | None, faulty: bool, files: tuple[str, ...]
) -> None:
    """Lay hands out trick by trick, a column a player.

    > marks the lead, * the card that took the trick, and ! a move at fault. An invalid hand ends
    with a ruling on who pays, and a typed hand starts with it. The exit status is that of
    validate, for the hands shown.
    """
    logs, passed_over = logs_to_check(files, options)
    tally = Tally(passed_over=len(passed_over))
    any_matched = False
    for log in logs:
        for report in log.reports(options, tally):
            if is_unreadable_file(report) or (
                _is_hand(report, hand) and table in (None, report.table)
            ):
                any_matched = True
                if not (faulty and report.verdict == "valid"):
                    tally.count(report)
                    click.echo(hand_text(report), err=is_unreadable_file(report))
    if not any_matched:
        raise click.UsageError("No hand has that number and table.")
    exit_for(tally, options.strict)


def _is_hand(report: Report, wanted: str | None) -> bool:
    if wanted is None or wanted == report.hand_id:
        return True
    try:
        return int(wanted) == (report.index if report.hand_number is None else report.hand_number)
    except ValueError:
        return False
