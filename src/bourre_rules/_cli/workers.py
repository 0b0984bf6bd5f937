"""Spreading files over processes, for `--jobs`.

The standard library's pools cannot say which file a killed worker had: one waits for ever, and the
other fails every file alike.
"""

import os
import pickle
import signal
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from multiprocessing import Pipe, Process, get_start_method, parent_process, set_start_method
from multiprocessing.connection import Connection, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Generic, Protocol, TypeVar

from attrs import define

from bourre_rules._cli.exits import STOP_SIGNALS, Failure
from bourre_rules._cli.log_files import Advance, size_of
from bourre_rules._safe_text import safe


class _File(Protocol):
    @property
    def name(self) -> str: ...


F = TypeVar("F", bound=_File)
T = TypeVar("T")
_Work = Callable[[F, Advance | None], Iterable[T]]


def results_in_order(
    work: _Work[F, T], files: Sequence[F], jobs: int, advance: Advance | None, cleanup: ExitStack
) -> Iterator[tuple[F, T]]:
    """What `work` yields for each file in turn, however many processes share the files."""
    # A pipe can be read only by this process.
    shared = {at: file for at, file in enumerate(files) if _is_plain_file(file.name)}
    workers = _Workers(work, shared, jobs, cleanup) if min(jobs, len(shared)) > 1 else None
    for at, file in enumerate(files):
        if workers and at in shared:
            yield from ((file, result) for result in workers.results(at))
            if advance:
                advance(size_of(file.name))
        else:
            yield from ((file, result) for result in work(file, advance))


def _is_plain_file(name: str) -> bool:
    return size_of(name) > 0 and Path(name).is_file() and not name.startswith(("/dev/", "/proc/"))


@define
class _Worker:
    process: Process
    at: int | None = None
    """The index of the file that it last took."""


class _Workers(Generic[T]):
    """Runs `work` on each of `files`, which are keyed by their index among the command's files.

    What it yields waits on disk, so that memory stays flat however far ahead the workers get.
    `cleanup` ends the workers and removes their files.
    """

    def __init__(
        self,
        work: _Work[F, T],
        files: Mapping[int, F],
        jobs: int,
        cleanup: ExitStack,
    ) -> None:
        # A fork server, the default from Python 3.14, leaves its folder behind after a signal.
        if get_start_method() == "forkserver":
            set_start_method("spawn", force=True)
        self._names = {at: file.name for at, file in files.items()}
        self._folder = Path(cleanup.enter_context(TemporaryDirectory(prefix="bourre-rules-")))
        self._busy: dict[Connection, _Worker] = {}
        self._done: set[int | None] = set()
        for _ in range(min(jobs, len(files))):
            listening, telling = Pipe(duplex=False)
            cleanup.enter_context(listening)
            process = Process(target=_serve, args=(work, files, self._folder, telling), daemon=True)
            with telling:
                process.start()
                cleanup.callback(process.join)
                cleanup.callback(process.kill)
            self._busy[listening] = _Worker(process)

    def results(self, at: int) -> Iterator[T]:
        while at not in self._done:
            ready = wait(list(self._busy))
            for pipe in [pipe for pipe in self._busy if pipe in ready]:
                self._hear(pipe, at)
        with (self._folder / str(at)).open("r+b") as file:
            while file.peek(1):
                yield pickle.load(file)
            file.truncate(0)  # the empty file stays, or a worker would take it again

    def _hear(self, pipe: Connection, awaited: int) -> None:
        worker = self._busy[pipe]
        try:
            news = pipe.recv()
        except EOFError:
            worker.process.join()
            status = worker.process.exitcode or 0
            how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
            name = self._names[awaited if worker.at is None else worker.at]
            raise Failure(safe(f"{name} was not checked: a worker {how}.")) from None
        if isinstance(news, OSError):
            raise news
        self._done.add(worker.at)
        worker.at = news
        if news is None:
            del self._busy[pipe]


def _serve(
    work: _Work[F, object],
    files: Mapping[int, F],
    folder: Path,
    parent: Connection,
) -> None:
    """Tell the parent the index of each file on taking it, and `None` when no file is left."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    for number in STOP_SIGNALS:
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()
    try:
        for at, taken in files.items():
            try:
                file = (folder / str(at)).open("xb")  # whoever creates it has the job
            except FileExistsError:
                continue
            with file:
                parent.send(at)
                for result in work(taken, None):
                    pickle.dump(result, file)
        parent.send(None)
    except OSError as error:
        parent.send(error)


def _end_with_parent() -> None:
    """A parent that is killed outright cannot end its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
