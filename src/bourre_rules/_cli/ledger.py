"""`bourre-rules ledger`."""

import json

import click

from bourre_rules._cli.as_text import (
    finding_text,
    ledger_text,
)
from bourre_rules._cli.checked_logs import logs_to_check
from bourre_rules._cli.exits import exit_for
from bourre_rules._cli.log_files import progress
from bourre_rules._cli.shared_options import OPTIONS_HELP, CheckOptions, with_check_options
from bourre_rules._logs.reporting.as_json import plain_ledger
from bourre_rules._logs.reporting.ledger import Ledger
from bourre_rules._logs.reporting.report import is_unreadable_file
from bourre_rules._logs.reporting.tally import Tally


@click.command(epilog=OPTIONS_HELP)
@with_check_options
@click.option("--table", metavar="NAME", help="Only the hands of this table.")
@click.option(
    "--output",
    type=click.Choice(["text", "json"]),
    default="text",
    help="Text for people, or one JSON object.",
)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def ledger(options: CheckOptions, table: str | None, output: str, files: tuple[str, ...]) -> None:
    """Say who pays whom to put a log right.

    For each player it gives the net as logged, the net by the rules with each offender bourré,
    and the difference. Each hand is priced by itself, from the carry with which it began. A typed
    hand logs no payments, so its whole settlement is told. FILE and the exit status are as for
    validate.
    """
    logs, passed_over = logs_to_check(files, options)
    tally = Tally(passed_over=len(passed_over))
    totals = Ledger(sums_typed_hands=output == "json")
    with progress([log.path for log in logs]) as bar:
        for log in logs:
            for report in log.reports(options, tally, bar.advance):
                if is_unreadable_file(report):
                    tally.count(report)
                    bar.clear()
                    click.echo(finding_text(report, report.findings[0]), err=True)
                # A hand too damaged to name its table may be this table's.
                elif table in (None, report.table) or (
                    report.verdict == "malformed" and report.table is None
                ):
                    tally.count(report)
                    totals.add(report)
    if not tally.verdicts and not tally.unreadable:
        raise click.UsageError("No hand has that table.")
    if output == "json":
        click.echo(json.dumps(plain_ledger(totals, tally)))
    else:
        click.echo(ledger_text(totals, tally))
    exit_for(tally, options.strict)
