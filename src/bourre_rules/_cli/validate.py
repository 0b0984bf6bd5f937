"""`bourre-rules validate`."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple

import click
from attrs import frozen

from bourre_rules._cli.as_text import TextOutput, finding_text
from bourre_rules._cli.checked_logs import Log, logs_to_check
from bourre_rules._cli.exits import exit_for
from bourre_rules._cli.log_files import Advance, progress
from bourre_rules._cli.shared_options import OPTIONS_HELP, CheckOptions, with_check_options
from bourre_rules._cli.workers import results_in_order
from bourre_rules._logs.reporting.as_csv import CsvOutput
from bourre_rules._logs.reporting.as_html import HtmlOutput
from bourre_rules._logs.reporting.as_json import JsonOutput
from bourre_rules._logs.reporting.as_junit import JunitOutput
from bourre_rules._logs.reporting.ledger import Ledger
from bourre_rules._logs.reporting.output import Output, Piece, TopicLimit
from bourre_rules._logs.reporting.report import is_unreadable_file
from bourre_rules._logs.reporting.tally import Tally

_OUTPUTS: dict[str, type[Output]] = {
    "text": TextOutput,
    "json": JsonOutput,
    "junit": JunitOutput,
    "csv": CsvOutput,
    "html": HtmlOutput,
}


class _Unreadable(NamedTuple):
    """Why a file cannot be read, for standard error."""

    text: str


class _FileTotals(NamedTuple):
    tally: Tally
    ledger: Ledger


_Result = Piece | _Unreadable | _FileTotals


@frozen
class _Job:
    options: CheckOptions
    output: type[Output]
    limit: int

    def results(self, log: Log, advance: Advance | None) -> Iterator[_Result]:
        """The pieces of a file's output, and then its totals."""
        # A piece past the limit in its own file is past it in the whole run, so it is not made.
        tally, ledger, limit = Tally(), Ledger(), TopicLimit(self.limit)
        for report in log.reports(self.options, tally, advance):
            tally.count(report)
            if is_unreadable_file(report):
                yield _Unreadable(finding_text(report, report.findings[0]))
            elif self.output.has_ledger:
                ledger.add(report)
            yield from self.output.pieces(report, limit, self.options.strict)
        yield _FileTotals(tally, ledger)


@click.command(epilog=OPTIONS_HELP)
@with_check_options
@click.option(
    "--output",
    type=click.Choice(list(_OUTPUTS)),
    default="text",
    help="Text; a line of JSON a hand; JUnit XML for CI; CSV, a row a finding; or one HTML page.",
)
@click.option(
    "--limit",
    metavar="N",
    type=click.IntRange(min=0),
    default=20,
    show_default=True,
    help="For each rule, show this many findings in text, or hands in HTML; 0 shows all. "
    "The summary counts all.",
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(min=1),
    default=1,
    help="Spread the files over N processes. The output stays the same.",
)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def validate(
    options: CheckOptions, output: str, limit: int, jobs: int, files: tuple[str, ...]
) -> None:
    """Check logs of hands against the rules.

    A FILE may be JSON, JSON Lines, CSV, TSV, .xlsx or typed hands, a folder of such files, or -
    for standard input.

    The exit status is 0 if every hand is valid; 1 if some are invalid or incomplete; 2 if any is
    malformed, a file cannot be read or holds no hand, the run cannot finish, or the call is wrong.
    """
    logs, passed_over = logs_to_check(files, options, jobs)
    tally, ledger = Tally(passed_over=len(passed_over)), Ledger()
    job, shown = _Job(options, _OUTPUTS[output], limit), TopicLimit(limit)
    on_screen = sys.stdout.isatty()
    with ExitStack() as cleanup:
        writer = job.output(sys.stdout, limit, options.strict, cleanup)
        for name, message in passed_over:
            writer.warn_of_file(name, message)
        with progress([log.path for log in logs]) as bar:
            for log, result in results_in_order(job.results, logs, jobs, bar.advance, cleanup):
                if isinstance(result, _FileTotals):
                    tally.merge(result.tally)
                    ledger.merge(result.ledger)
                    writer.end_file(log.name)
                elif isinstance(result, _Unreadable):
                    bar.clear()
                    click.echo(result.text, err=True)
                elif shown.admits(result.topics):
                    if on_screen:
                        bar.clear()
                    writer.write(result)
        writer.end(tally, ledger)
    exit_for(tally, options.strict)
