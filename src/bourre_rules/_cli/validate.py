"""`bourre-rules validate`."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import click
from attrs import frozen

from bourre_rules._cli.judging import Judge, judging
from bourre_rules._cli.log_files import Advance, progress, size_of
from bourre_rules._cli.outputs import OUTPUTS
from bourre_rules._cli.outputs.output import Limit, Output, Piece
from bourre_rules._cli.rule_options import OPTIONS_HELP
from bourre_rules._cli.summary import Summary
from bourre_rules._cli.text_report import finding_text
from bourre_rules._cli.workers import Workers
from bourre_rules._logs.reporting.wording import is_whole_file


class _Unreadable(NamedTuple):
    """Why a file cannot be read, for standard error."""

    text: str


_Result = Piece | _Unreadable | Summary


@frozen
class _Job:
    judge: Judge
    output: type[Output]
    limit: int

    def results(self, name: str, advance: Advance | None = None) -> Iterator[_Result]:
        """The pieces of a file's output, and last its counts."""
        # What is past the limit within one file is past it in the whole run, and is never worded.
        summary, limit = Summary(), Limit(self.limit)
        for report in self.judge.reports(name, advance):
            summary.count(report)
            if is_whole_file(report):
                yield _Unreadable(finding_text(report, report.findings[0]))
            elif self.output.has_ledger:
                summary.ledger.add(report)
            yield from self.output.pieces(report, limit, self.judge.strict)
        yield summary


@click.command(epilog=OPTIONS_HELP)
@judging
@click.option(
    "--output",
    type=click.Choice(list(OUTPUTS)),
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
def validate(judge: Judge, output: str, limit: int, jobs: int, files: tuple[str, ...]) -> None:
    """Check logs of hands against the rules.

    A FILE may be JSON, JSON Lines, CSV, TSV, .xlsx or typed hands, a folder of such files, or -
    for standard input.

    The exit status is 0 if every hand is valid; 1 if some are invalid or incomplete; 2 if any is
    malformed, a file cannot be read or holds no hand, the run cannot finish, or the call is wrong.
    """
    total, shown, job = Summary(), Limit(limit), _Job(judge, OUTPUTS[output], limit)
    names, on_screen = total.find_logs(files), sys.stdout.isatty()
    with ExitStack() as cleanup:
        writer = job.output(limit, judge.strict, cleanup)
        for warning in total.passed_over:
            name, _, message = warning.rpartition(": warning: ")
            writer.warn_of_file(name, message)
        with progress(names) as bar:
            for name, result in _all_results(names, job, jobs, bar.advance, cleanup):
                if isinstance(result, Summary):
                    total.add(result)
                    writer.end_file(name)
                elif isinstance(result, _Unreadable):
                    bar.clear()
                    click.echo(result.text, err=True)
                elif shown.admits(result.topics):
                    if on_screen:
                        bar.clear()
                    writer.write(result)
        writer.end(total)
    total.exit(judge.strict)


def _all_results(
    names: list[str], job: _Job, jobs: int, advance: Advance | None, cleanup: ExitStack
) -> Iterator[tuple[str, _Result]]:
    # A pipe can be read only by this process.
    shared = {at: name for at, name in enumerate(names) if _is_plain_file(name)}
    workers = Workers(job.results, shared, jobs, cleanup) if min(jobs, len(shared)) > 1 else None
    for at, name in enumerate(names):
        if workers and at in shared:
            yield from ((name, result) for result in workers.results(at))
            if advance:
                advance(size_of(name))
        else:
            yield from ((name, result) for result in job.results(name, advance))


def _is_plain_file(name: str) -> bool:
    return size_of(name) > 0 and Path(name).is_file() and not name.startswith(("/dev/", "/proc/"))
