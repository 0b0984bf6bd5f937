"""Bytes to text: undo gzip, find the encoding, and make every line end a newline."""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from itertools import chain
from statistics import mode
from typing import IO, Any

from bourre_rules._logs import limits
from bourre_rules._logs.record import Malformed

_CHUNK = 1 << 16
_SAMPLE = 1024
_AS_WINDOWS = "bourre_rules.windows-1252"
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


class Text:
    """The part of a file's text that is being read. It slides forward, so it stays small."""

    def __init__(self, file: IO[Any]) -> None:
        self.window = ""
        self.at = 0
        """The index in `window` that reading has reached."""
        self.line = 1
        self.problem: Malformed | None = None
        """Why the text ended early. All that came before is still read."""
        self._chunks = _text_chunks(file)
        self._skipped = 0

    def extend(self) -> bool:
        """Add more of the file to the window, if there is any. This shifts `at` and every index."""
        if self.problem:
            return False
        try:
            chunk = next(self._chunks, None)
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            self.problem = Malformed("log.unreadable", f"The gzip data is damaged: {error}.")
        except UnicodeError as error:
            self.problem = Malformed("log.unreadable", f"The text cannot be decoded: {error}.")
        except Malformed as error:
            self.problem = error
        else:
            if chunk is not None:
                behind = min(self.at, 200)  # enough to see how the present line is indented
                self.window, self.at = self.window[self.at - behind :] + chunk, behind
                return True
        return False

    def fill(self, size: int) -> None:
        """Read until the window holds `size` characters past `at`, or the file ends."""
        while len(self.window) < self.at + size and self.extend():
            pass

    def advance(self, to: int) -> None:
        if self.window.find("\n", self.at, to) >= 0:  # finding is far quicker than counting
            self.line += self.window.count("\n", self.at, to)
        self.at = to

    def skip(self, to: int) -> None:
        """Advance over text that cannot be used, and give the file up if there is too much."""
        self._skipped += to - self.at
        self.advance(to)
        if self._skipped > limits.SKIPPED:
            self.window, self.at = "", 0
            self.problem = Malformed(
                "log.limit",
                f"The rest of the file was not read: it is past the limit of {limits.SKIPPED:,}"
                " characters in damaged or oversized records.",
            )

    def skip_line(self) -> None:
        while (end := self.window.find("\n", self.at)) < 0:
            self.skip(len(self.window))
            if not self.extend():
                return
        self.skip(end + 1)


def too_large(what: str) -> Malformed:
    return Malformed(
        "log.limit", f"The {what} is past the limit of {limits.RECORD_SIZE:,} characters."
    )


def _text_chunks(file: IO[Any]) -> Iterator[str]:
    head = file.read(_SAMPLE)
    chunks = chain([head], _read(file)) if isinstance(head, str) else _decoded(head, file)
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    for number, chunk in enumerate(chunks):
        if number == 0 and len(_BINARY.findall(chunk)) > max(len(chunk) // 25, 1):
            raise Malformed(
                "log.unreadable", "This is binary data, not a log. Save it as CSV or JSON."
            )
        yield line_ends.decode(chunk)


def _decoded(head: bytes, file: IO[bytes] | gzip.GzipFile) -> Iterator[str]:
    if head.startswith(b"\x1f\x8b"):
        file = gzip.GzipFile(fileobj=io.BufferedReader(_Rejoined(head, file)))
        head = file.read1(_SAMPLE)
    encoding = _encoding(head)
    errors = _AS_WINDOWS if encoding == "utf-8" else "replace"
    return codecs.iterdecode(chain([head], _read(file)), encoding, errors)


def _read(file: IO[Any] | gzip.GzipFile) -> Iterator[Any]:
    read = getattr(file, "read1", file.read)  # read1 gives what a cut-off gzip does have
    while data := read(_CHUNK):
        yield data


def _encoding(head: bytes) -> str:
    """`json.detect_encoding` goes by a byte order mark, or else by the zeros in four bytes."""
    if (marked := json.detect_encoding(head)) in ("utf-16", "utf-32") or not head:
        return marked
    # Every four bytes get a vote, as the first four mislead if they are damaged or Cyrillic.
    found = mode(json.detect_encoding(head[at : at + 4]) for at in range(0, len(head), 4))
    return found.removesuffix("-sig")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are Windows-1252, so one file may mix the two."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS, _as_windows)


class _Rejoined(io.RawIOBase):
    """A file with the bytes that were already read put back in front, since a pipe cannot seek."""

    def __init__(self, head: bytes, rest: IO[bytes] | gzip.GzipFile) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
