"""The logs that validate, show and ledger check together, with each hand counted once."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from bourre_rules._cli.log_files import Advance, PassedOver, file_entries, find_logs, progress
from bourre_rules._cli.shared_options import CheckOptions
from bourre_rules._cli.terminal import safe
from bourre_rules._cli.workers import results_in_order
from bourre_rules._logs.repeats import Fingerprint, Repeats, find_repeats, fingerprints
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.tally import Tally
from bourre_rules._logs.reporting.wording import place_name
from bourre_rules._logs.validate import reports


class Log(NamedTuple):
    name: str
    path: str
    """Where it is read from: its name, or else a copy of what a pipe held."""
    repeats: Repeats = Repeats()

    def reports(
        self, options: CheckOptions, tally: Tally, advance: Advance | None = None
    ) -> Iterator[Report]:
        """The reports on the hands that count here. `tally` is told of unchecked rows alone."""
        if self.repeats.is_whole_log:
            return iter(())
        tally.files_overlap |= bool(self.repeats.indexes)
        found = file_entries(self.path, advance, options.export_map, options.house)
        checked = reports(
            tally.counting_unchecked_rows(found),
            options.house,
            self.name,
            hand_ids=options.hand_ids,
            ignore=options.ignore,
        )
        return self.repeats.left_out_of(checked)


def logs_to_check(
    files: tuple[str, ...], options: CheckOptions, jobs: int = 1
) -> tuple[list[Log], list[PassedOver]]:
    """The logs, and what is passed over in whole or in part, which is told on standard error."""
    names, passed_over = find_logs(files, options.export_map)
    if len(names) == 1:
        return [Log(names[0], names[0])], passed_over
    logs = [Log(name, _path_to_read_twice(name)) for name in names]
    with progress([log.path for log in logs], "Comparing") as bar, ExitStack() as cleanup:
        read = results_in_order(partial(_fingerprints, options), logs, jobs, bar.advance, cleanup)
        found = find_repeats([place_name(name) for name in names], (one for _, one in read))
    for name, repeats in zip(names, found, strict=True):
        if repeats.warning:
            warning = PassedOver(safe(place_name(name)), safe(repeats.warning))
            click.echo(f"{warning.name}: warning: {warning.message}", err=True)
            passed_over.append(warning)
    return [log._replace(repeats=one) for log, one in zip(logs, found, strict=True)], passed_over


def _fingerprints(
    options: CheckOptions, log: Log, advance: Advance | None = None
) -> list[list[Fingerprint]]:
    """All of a log's fingerprints, as its one result."""
    found = file_entries(log.path, advance, options.export_map, options.house)
    return [list(fingerprints(found, options.house))]


def _path_to_read_twice(name: str) -> str:
    """A pipe can be read only once, so it is copied to a file that lasts as long as the command."""
    with ExitStack() as opened:
        pipe = sys.stdin.buffer if name == "-" and sys.stdin else None
        # A file that cannot be opened is reported when it is checked.
        with suppress(OSError):
            if name != "-" and (
                Path(name).is_fifo() or name.startswith(("/dev/stdin", "/dev/fd/"))
            ):
                pipe = opened.enter_context(Path(name).open("rb"))
        if pipe is None:
            return name
        folder = TemporaryDirectory(prefix="bourre-rules-")
        path = Path(click.get_current_context().with_resource(folder), "log")
        copyfileobj(pipe, opened.enter_context(path.open("wb")))
        return str(path)
