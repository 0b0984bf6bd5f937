"""`bourre-rules validate`."""

import json
import pickle
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from multiprocessing import Pool
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from attrs import frozen

from bourre_rules._cli.judging import Judge, judging
from bourre_rules._cli.log_files import Advance, log_files, progress, size_of
from bourre_rules._cli.rule_options import OPTIONS_HELP
from bourre_rules._cli.summary import Summary
from bourre_rules._cli.text_report import blocks, finding_text, is_whole_file, rules_text
from bourre_rules._logs.reporting.report import plain_report

Piece = tuple[str, str] | Summary
"""A file's output: pieces of text, each with its kind, and last the file's counts."""
_JSON, _COMPLAINT = "json", "complaint"


@frozen
class _Job:
    judge: Judge
    as_json: bool
    limit: int


@click.command(epilog=OPTIONS_HELP)
@judging
@click.option(
    "--output",
    type=click.Choice(["text", "json"]),
    default="text",
    help="Text for people, or one line of JSON a hand.",
)
@click.option(
    "--limit",
    metavar="N",
    type=click.IntRange(min=0),
    default=20,
    show_default=True,
    help="Show this many findings of each rule in text; 0 shows all. The summary counts all.",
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

    A FILE may be JSON, JSON Lines, CSV or TSV, a folder of such files, or - for standard input.

    The exit status is 0 if every hand is valid; 1 if some are invalid or incomplete; 2 if any is
    malformed, a file cannot be read or holds no hand, or the call is wrong.
    """
    names, job = log_files(files), _Job(judge, output == "json", limit)
    total, shown = Summary(), Counter[str]()
    with progress(names) as bar:
        on_screen = sys.stdout.isatty()
        for piece in _all_pieces(names, job, jobs, bar.advance):
            if isinstance(piece, Summary):
                total.add(piece)
                continue
            kind, text = piece
            shown[kind] += 1
            if kind not in (_JSON, _COMPLAINT) and 0 < limit < shown[kind]:
                continue
            if on_screen or kind == _COMPLAINT:
                bar.clear()
            if kind == _JSON:
                sys.stdout.write(text)
            else:
                click.echo(text, err=kind == _COMPLAINT)
    if not job.as_json:
        click.echo(total.text(limit))
    total.exit(judge.strict)


def _pieces(name: str, job: _Job, advance: Advance | None = None) -> Iterator[Piece]:
    summary = Summary()
    for report in job.judge.reports(name, advance):
        summary.count(report)
        if is_whole_file(report):
            yield _COMPLAINT, finding_text(report, report.findings[0])
        elif job.as_json:
            yield _JSON, json.dumps(plain_report(report)) + "\n"
        else:
            if report.verdict != "malformed":
                summary.count_rules(rules_text(report))
            for kind, wording in blocks(report):
                summary.kinds[kind] += 1
                if not 0 < job.limit < summary.kinds[kind]:
                    yield kind, wording()
    yield summary


def _all_pieces(names: list[str], job: _Job, jobs: int, advance: Advance | None) -> Iterator[Piece]:
    # A pipe can be read only by this process.
    shared = [at for at, name in enumerate(names) if name != "-" and _is_plain_file(name)]
    if jobs == 1 or len(shared) < 2:
        for name in names:
            yield from _pieces(name, job, advance)
        return
    # Workers write to disk, so that memory stays flat however far ahead they get.
    with (
        TemporaryDirectory() as folder,
        Pool(min(jobs, len(shared)), _leave_ctrl_c_to_parent) as pool,
    ):
        done = {
            at: pool.apply_async(_spool, (names[at], job, Path(folder, str(at)))) for at in shared
        }
        for at, name in enumerate(names):
            if at not in done:
                yield from _pieces(name, job, advance)
                continue
            yield from _unspool(done.pop(at).get())
            if advance:
                advance(size_of(name))


def _is_plain_file(name: str) -> bool:
    return size_of(name) > 0 and Path(name).is_file() and not name.startswith(("/dev/", "/proc/"))


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _spool(name: str, job: _Job, path: Path) -> Path:
    with path.open("wb") as file:
        for piece in _pieces(name, job):
            pickle.dump(piece, file)
    return path


def _unspool(path: Path) -> Iterator[Piece]:
    with path.open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)
    path.unlink()
