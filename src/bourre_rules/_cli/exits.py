"""How a command exits.

Status 1 means that a log has a fault. So when something outside the command goes wrong, such as a
closed pipe, a full disk or a signal, it exits with another status, and without a traceback.
"""

import errno
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn, TextIO

import click
from click.exceptions import Exit

from bourre_rules._logs.reporting.tally import Tally
from bourre_rules._safe_text import safe

STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]
_NO_READER = 141  # what a shell reports for a program that a closed pipe ended
_INTERRUPTED = 130


class Failure(click.ClickException):
    """The command could not do its job. Status 1 would say that it found a fault."""

    exit_code = 2


def exit_for(tally: Tally, strict: bool) -> NoReturn:
    """Exit with the status that the counted hands call for."""
    status = tally.exit_status(strict)
    if status and not tally.exit_status(strict=False):
        # Every verdict is "valid", so nothing else would say why the run failed.
        click.echo(f"--strict fails this run: {'; '.join(tally.doubts())}.", err=True)
    click.get_current_context().exit(status)


class _Stopped(BaseException):
    """A signal, raised so that workers, children and temporary files are cleared on the way out."""


class Commands(click.Group):
    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        # The group's own --help is printed while its context is made.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        with _exit_without_traceback():
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        if os.environ.get("NO_COLOR"):
            ctx.color = False
        with _exit_without_traceback(), _tidy_stop():
            return super().invoke(ctx)


@contextmanager
def _exit_without_traceback() -> Iterator[None]:
    if sys.stdout is None:
        raise Failure("Standard output is closed.")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        raise Exit(_INTERRUPTED) from None
    except OSError as error:
        # Windows reports a closed pipe as EINVAL. A bad file name does too, but names the file.
        is_closed_pipe = error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None
        if not is_closed_pipe:
            where = f" ({error.filename})" if error.filename else ""
            with suppress(OSError):
                cause = safe(f"{error.strerror or error}{where}")
                click.echo(f"Error: The output is not complete: {cause}.", err=True)
        _flush_or_discard(sys.stdout)
        _flush_or_discard(sys.stderr)
        raise Exit(_NO_READER if is_closed_pipe else Failure.exit_code) from None


def _flush_or_discard(stream: TextIO) -> None:
    """Python flushes once more on its way out, and would complain of the same fault."""
    try:
        stream.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def _tidy_stop() -> Iterator[None]:
    def stop(number: int, frame: object) -> NoReturn:
        for one in caught:
            signal.signal(one, signal.SIG_IGN)  # a second signal must not cut the tidying short
        raise _Stopped(number)

    caught = []
    with suppress(ValueError):  # only the main thread may handle signals
        for number in STOP_SIGNALS:
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, stop)
                caught.append(number)
    try:
        yield
    except _Stopped as stopped:
        signal.signal(stopped.args[0], signal.SIG_DFL)
        signal.raise_signal(stopped.args[0])
        raise Exit(128 + stopped.args[0]) from None  # a container's first process survives that
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
