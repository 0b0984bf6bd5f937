"""Running someone else's program, which may crash, hang or never stop writing."""

import os
import shutil
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from subprocess import PIPE, Popen, TimeoutExpired
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, NamedTuple

_OUTPUT_LIMIT = 10_000_000
_OUTPUT_PER_INPUT = 10
_ERRORS_KEPT = 2_000


class Ran(NamedTuple):
    output: bytes
    errors: bytes
    """The end of what it wrote to standard error."""
    status: int
    trouble: str | None
    """Why it did not end by itself, worded to follow "The program"."""


def run(command: Sequence[str], given: bytes, timeout: float) -> Ran:
    """Raises `OSError` if the command cannot be started."""
    # Popen alone does not find `npx` on Windows, where it is `npx.cmd`.
    command = [shutil.which(command[0]) or command[0], *command[1:]]
    output, errors, trouble = bytearray(), bytearray(), None
    limit = max(_OUTPUT_LIMIT, _OUTPUT_PER_INPUT * len(given))
    with _started(command, given) as process:
        reader = Thread(target=_read_start, args=(process.stdout, output, limit), daemon=True)
        listener = Thread(target=_read_end, args=(process.stderr, errors), daemon=True)
        deadline = time.monotonic() + timeout
        reader.start()
        listener.start()
        reader.join(timeout)
        try:
            if len(output) > limit:
                trouble = f"wrote more than {limit:,} bytes, and was stopped"
            elif (status := process.wait(max(deadline - time.monotonic(), 0))) < 0:
                trouble = f"was ended by signal {-status}"
        except TimeoutExpired:
            trouble = f"did not finish within {timeout:g} s, and was stopped (see --timeout)"
    for thread in (reader, listener):
        thread.join(1)
    return Ran(bytes(output), bytes(errors), process.returncode, trouble)


@contextmanager
def _started(command: Sequence[str], given: bytes) -> Iterator["Popen[bytes]"]:
    """The running program, which is stopped however the block ends."""
    # A file, unlike a pipe, cannot block us if the program does not read it.
    with TemporaryFile() as source, ExitStack() as tidying:
        source.write(given)
        source.seek(0)
        # A signal's exception between the start and the callback would leave the program running.
        with _signals_put_off():
            process = Popen(
                command, 0, stdin=source, stdout=PIPE, stderr=PIPE, start_new_session=True
            )
            tidying.callback(_stop, process)
        yield process


@contextmanager
def _signals_put_off() -> Iterator[None]:
    """Handle signals only after the block. Masking them would not do: a child inherits the mask."""
    arrived: list[int] = []
    handlers = {}
    try:
        with suppress(ValueError):  # only the main thread handles signals
            for number in signal.Signals:
                if callable(signal.getsignal(number)):
                    handlers[number] = signal.signal(number, lambda one, _: arrived.append(one))
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for one in arrived:
            signal.raise_signal(one)


def _read_start(pipe: IO[bytes], kept: bytearray, limit: int) -> None:
    with pipe:
        while len(kept) <= limit and (chunk := pipe.read(1 << 16)):
            kept += chunk


def _read_end(pipe: IO[bytes], kept: bytearray) -> None:
    with pipe:
        while chunk := pipe.read(1 << 16):
            kept[:] = (kept + chunk)[-_ERRORS_KEPT:]


def _stop(process: "Popen[bytes]") -> None:
    """End the program, and whatever it started: a command is often a wrapper such as `npx`."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
