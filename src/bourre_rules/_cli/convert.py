"""`bourre-rules convert`."""

import sys

import click

from bourre_rules._cli.as_text import finding_text, place
from bourre_rules._cli.shared_options import OPTIONS_HELP, CheckOptions, with_check_options
from bourre_rules._cli.terminal import safe
from bourre_rules._logs.converting import Renumbering, record_line
from bourre_rules._logs.reporting.report import record_of

_NO_PLACE_FOR_HELD_CARDS = (
    "A record cannot say what a player held and did not play, so its verdict may differ."
)


@click.command(epilog=OPTIONS_HELP)
@with_check_options
@click.argument("file")
def convert(options: CheckOptions, file: str) -> None:
    """Write a log as bourre-log/1 JSON Lines.

    FILE is any one file that validate reads, or - for standard input. Each hand is written as it
    was read, faults and all, with its rules. Warnings go to standard error.

    A malformed hand is left out and told there too, and the exit status is then 2.
    """
    numbers, status = Renumbering(options.hand_ids), 0
    for report in options.reports(file):
        record = record_of(report)
        if record is None:
            click.echo(finding_text(report, report.findings[0]), err=True)
            numbers.leave_out(report.table, report.hand_number)
            status = 2
            continue
        sys.stdout.write(record_line(record, numbers.id_for(record)) + "\n")
        held = record.entry.typed and record.entry.typed.held
        for warning in [*report.warnings, *[_NO_PLACE_FOR_HELD_CARDS] * bool(held)]:
            click.echo(f"{place(report, report.line)}: warning: {safe(warning)}", err=True)
            status = max(status, int(options.strict))
    click.get_current_context().exit(status)
