"""What every format of `validate` does."""

import sys
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from typing import ClassVar, NamedTuple

from bourre_rules._cli.summary import Summary
from bourre_rules._logs.reporting.report import Report


class Piece(NamedTuple):
    """Some finished text of the output."""

    text: str
    topics: Collection[str] = ()
    """What `--limit` counts it under. A piece without a topic is always written."""
    outcome: str = ""
    """How a JUnit case ended."""


class Limit:
    """Lets through the first so many pieces on each topic; with 0, all."""

    def __init__(self, most: int) -> None:
        self.most, self._seen = most, Counter[str]()

    def admits(self, topics: Collection[str]) -> bool:
        if not (self.most and topics):
            return True
        self._seen.update(topics)
        return any(self._seen[topic] <= self.most for topic in topics)


class Output(ABC):
    """`pieces` may run in a worker. The rest runs in the main process, file by file."""

    has_ledger: ClassVar[bool] = False

    def __init__(self, limit: int, strict: bool, cleanup: ExitStack) -> None:
        self.limit, self.strict, self.cleanup = limit, strict, cleanup
        self.begin()

    @staticmethod
    @abstractmethod
    def pieces(report: Report, limit: Limit, strict: bool) -> Iterator[Piece]:
        """What to write of a hand, or of a file that cannot be read."""

    def begin(self) -> None:
        return

    def write(self, piece: Piece) -> None:
        write_utf8(piece.text)

    def warn_of_file(self, name: str, message: str) -> None:
        """Standard error has the warning already; a report that is handed on needs it too."""
        return

    def end_file(self, name: str) -> None:
        return

    def end(self, total: Summary) -> None:
        return


def write_utf8(text: str) -> None:
    """A file for other programs is UTF-8, whatever the console's encoding and line ends."""
    sys.stdout.buffer.write(text.encode())
