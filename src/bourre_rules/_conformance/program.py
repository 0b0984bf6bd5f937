"""Running someone else's program, which may crash, hang or never stop writing."""

import os
import shutil
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from subprocess import PIPE, Popen, TimeoutExpired
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, NamedTuple

_OUTPUT_LIMIT = 10_000_000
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
    # A file, unlike a pipe, cannot block us if the program does not read it.
    with TemporaryFile() as source:
        source.write(given)
        source.seek(0)
        process = Popen(command, 0, stdin=source, stdout=PIPE, stderr=PIPE, start_new_session=True)
    output, errors, trouble = bytearray(), bytearray(), None
    reader = Thread(target=_read_start, args=(process.stdout, output), daemon=True)
    listener = Thread(target=_read_end, args=(process.stderr, errors), daemon=True)
    deadline = time.monotonic() + timeout
    try:
        reader.start()
        listener.start()
        reader.join(timeout)
        if len(output) > _OUTPUT_LIMIT:
            trouble = f"wrote more than {_OUTPUT_LIMIT:,} bytes, and was stopped"
        elif (status := process.wait(max(deadline - time.monotonic(), 0))) < 0:
            trouble = f"was ended by signal {-status}"
    except TimeoutExpired:
        trouble = f"did not finish within {timeout:g} s, and was stopped (see --timeout)"
    finally:
        _stop(process)
    for thread in (reader, listener):
        thread.join(1)
    return Ran(bytes(output), bytes(errors), process.returncode, trouble)


def _read_start(pipe: IO[bytes], kept: bytearray) -> None:
    with pipe:
        while len(kept) <= _OUTPUT_LIMIT and (chunk := pipe.read(1 << 16)):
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
