"""Finding and opening the logs that a command is given."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import click

from bourre_rules._logs.reading.export_map import NO_MAP, ExportMap
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.sources import entries
from bourre_rules._logs.record import Entry, Malformed

_ENDINGS = (".json", ".jsonl", ".ndjson", ".csv", ".tsv")
_LONG = 2_000_000
"""Bytes that take about a second to check."""
Advance = Callable[[int], None]


def log_files(names: Iterable[str]) -> list[str]:
    """Each name as given, except that a folder stands for the logs in it, if it has any."""
    return [log for name in names for log in _logs_in(name) or [name]]


def _logs_in(name: str) -> list[str]:
    logs = []
    for folder, below, files in os.walk(name if name != "-" else ""):
        below[:] = sorted(one for one in below if not one.startswith("."))
        visible = [file for file in sorted(files) if not file.startswith(".")]
        logs += [
            str(Path(folder, f))
            for f in visible
            if f.lower().removesuffix(".gz").endswith(_ENDINGS)
        ]
        # A folder that cannot be listed must not pass for an empty one.
        logs += [
            str(Path(folder, one)) for one in below if not os.access(Path(folder, one), os.R_OK)
        ]
    return logs


def file_entries(
    name: str,
    advance: Advance | None = None,
    export_map: ExportMap = NO_MAP,
    house: RuleChooser | None = None,
) -> Iterator[Entry]:
    """A file's entries. One that cannot be read gives an entry that says why."""
    try:
        with ExitStack() as stack:
            if name == "-" and sys.stdin is None:
                raise OSError("standard input is closed")
            file = sys.stdin.buffer if name == "-" else stack.enter_context(Path(name).open("rb"))
            counted = io.BufferedReader(_Counted(file, advance)) if advance else file
            yield from entries(counted, export_map, house)
    except OSError as error:
        cause = f"It cannot be read: {(error.strerror or str(error)).lower()}."
        if Path(name).is_dir() and os.access(name, os.R_OK):
            cause = (
                f"The folder has no file that ends in {', '.join(_ENDINGS)}, with or without .gz."
            )
        yield Entry(None, None, Malformed("log.unreadable", cause))


def size_of(name: str) -> int:
    try:
        return 0 if name == "-" else Path(name).stat().st_size
    except OSError:
        return 0


class Progress:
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
def progress(files: list[str]) -> Iterator[Progress]:
    sizes = [(name, size_of(name)) for name in files]
    unzipped = sum(size * (10 if name.endswith(".gz") else 1) for name, size in sizes)
    if unzipped < _LONG or not sys.stderr.isatty():
        yield Progress(None)
        return
    length = sum(size for _, size in sizes)
    with click.progressbar(length=length, label="Checking", file=sys.stderr) as bar:
        yield Progress(bar.update)


class _Counted(io.RawIOBase):
    def __init__(self, file: IO[bytes], advance: Advance) -> None:
        self._file, self._advance = file, advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._file.read(len(buffer))
        buffer[: len(data)] = data
        self._advance(len(data))
        return len(data)
