"""Finding and opening the logs that a command is given."""

import io
import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

import click

from bourre_rules._cli.terminal import safe
from bourre_rules._logs.reading.export_map import NO_MAP, ExportMap
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.sources import entries
from bourre_rules._logs.record import Entry, Malformed

_SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".txt", ".xlsx")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".xlsm", ".ods", ".fods", ".numbers")
_LONG = 2_000_000
"""Bytes that take about a second to check."""
Advance = Callable[[int], None]


class PassedOver(NamedTuple):
    """Something in a folder that is not read, and why. Both texts are safe to print."""

    name: str
    message: str


class FoundLogs(NamedTuple):
    names: list[str]
    passed_over: list[PassedOver]


def find_logs(names: Iterable[str], export_map: ExportMap = NO_MAP) -> FoundLogs:
    """Each name as given, except that a folder stands for the logs in it, if it has any.

    Whatever else a folder holds gets a warning on standard error.
    """
    found = FoundLogs([], [])
    for name in names:
        logs = []
        for path in _paths_in(name):
            if why := _why_passed_over(path, export_map):
                found.passed_over.append(PassedOver(safe(str(path)), f"Passed over, as {why}."))
            else:
                logs.append(str(path))
        found.names.extend(logs or [name])
    for name, message in found.passed_over:
        click.echo(f"{name}: warning: {message}", err=True)
    return found


def _paths_in(name: str) -> Iterator[Path]:
    """Whatever is not hidden below a folder, with the folders that cannot be entered."""
    for folder, below, files in os.walk(name if name != "-" else ""):
        below[:] = sorted(one for one in below if not one.startswith("."))
        yield from (Path(folder, file) for file in sorted(files) if not file.startswith("."))
        for path in (Path(folder, one) for one in below):
            if os.path.islink(path) or not os.access(path, os.R_OK):  # noqa: PTH114
                yield path


def _why_passed_over(path: Path, export_map: ExportMap) -> str | None:
    # Unlike those of Path, these tests never raise.
    if os.path.isdir(path):  # noqa: PTH112
        # A folder that cannot be listed must not pass for an empty one, so it is tried, and fails.
        return "it is a link to a folder" if path.is_symlink() else None
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        return "it is a pipe or a device, which might never end"
    name = path.name.lower().removesuffix(".gz")
    if name.endswith(_OTHER_WORKBOOKS):
        return "it must first be saved as an Excel Workbook (.xlsx) or as CSV"
    if not name.endswith(_SUFFIXES):
        return "its name does not end as a log's does"
    if name.startswith("~$"):
        return "it is a spreadsheet's lock file"
    if name.endswith(".txt"):  # as likely to be notes as a log
        with closing(file_entries(str(path), None, export_map)) as found:
            problem = next(found).problem
        if problem and problem.rule == "log.unreadable":
            return "no hand could be read in it"
    return None


def file_entries(
    name: str,
    advance: Advance | None = None,
    export_map: ExportMap = NO_MAP,
    house: RuleChooser | None = None,
) -> Generator[Entry, None, None]:
    """A file's entries. One that cannot be read gives an entry that says why."""
    try:
        with ExitStack() as stack:
            if name == "-" and sys.stdin is None:
                raise OSError("standard input is closed")
            file = sys.stdin.buffer if name == "-" else stack.enter_context(Path(name).open("rb"))
            counted = io.BufferedReader(_CountingReader(file, advance)) if advance else file
            yield from entries(counted, export_map, house)
    except OSError as error:
        cause = f"It cannot be read: {(error.strerror or str(error)).lower()}."
        if Path(name).is_dir() and os.access(name, os.R_OK):
            cause = (
                f"The folder has no log that ends in {', '.join(_SUFFIXES)}, with or without .gz."
            )
        yield Entry(None, None, Malformed("log.unreadable", cause))


def size_of(name: str) -> int:
    try:
        return 0 if name == "-" else Path(name).stat().st_size
    except OSError:
        return 0


class ProgressBar:
    """A bar on standard error, if that is a terminal and the files are long."""

    def __init__(self, advance: Advance | None) -> None:
        self.advance = advance

    def clear(self) -> None:
        """Make room for other output. The bar comes back with its next step."""
        if self.advance:
            sys.stdout.flush()
            sys.stderr.write("\r" + " " * 78 + "\r")
            sys.stderr.flush()


@contextmanager
def progress(files: list[str], label: str = "Checking") -> Iterator[ProgressBar]:
    sizes = [(name, size_of(name)) for name in files]
    unzipped = sum(size * (10 if name.endswith(".gz") else 1) for name, size in sizes)
    if unzipped < _LONG or not sys.stderr.isatty():
        yield ProgressBar(None)
        return
    length = sum(size for _, size in sizes)
    with click.progressbar(length=length, label=label, file=sys.stderr) as bar:
        yield ProgressBar(bar.update)


class _CountingReader(io.RawIOBase):
    def __init__(self, file: IO[bytes], advance: Advance) -> None:
        self._file, self._advance = file, advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._file.read(len(buffer))
        buffer[: len(data)] = data
        self._advance(len(data))
        return len(data)
