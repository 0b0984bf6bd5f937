"""What the forms of `validate --output` have in common.

A report is written in two steps, so that `--jobs` can share out the slow one. First each hand is
turned into pieces of text, perhaps in a worker process. Then the main process writes the pieces
in the order of the files.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from typing import ClassVar, NamedTuple, TextIO

from bourre_rules._logs.reporting.ledger import Ledger
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.tally import Tally
from bourre_rules._spec.clauses import CLAUSES


class Piece(NamedTuple):
    """A finished part of the output, such as one finding or one hand."""

    text: str
    topics: Collection[str] = ()
    """What `--limit` counts it under. A piece without a topic is always written."""
    junit_result: str = ""
    """How a JUnit case ended."""


class TopicLimit:
    """Applies `--limit`: it admits the first `most` pieces on each topic, or all if that is 0."""

    def __init__(self, most: int) -> None:
        self.most, self._seen = most, Counter[str]()

    def admits(self, topics: Collection[str]) -> bool:
        if not (self.most and topics):
            return True
        self._seen.update(topics)
        return any(self._seen[topic] <= self.most for topic in topics)


class Output(ABC):
    """Writes one form of report to `stream`. Only `pieces` may run in a worker."""

    has_ledger: ClassVar[bool] = False
    """Whether `end` needs the ledger. Pricing every hand takes time, so it is empty otherwise."""

    def __init__(self, stream: TextIO, limit: int, strict: bool, cleanup: ExitStack) -> None:
        self.stream, self.limit, self.strict, self.cleanup = stream, limit, strict, cleanup
        self.begin()

    @staticmethod
    @abstractmethod
    def pieces(report: Report, limit: TopicLimit, strict: bool) -> Iterator[Piece]:
        """What to write about a hand, or about a file that cannot be read."""

    def begin(self) -> None:
        return

    def write(self, piece: Piece) -> None:
        self.write_utf8(piece.text)

    def warn_of_file(self, name: str, message: str) -> None:
        """Note a file that was passed over, for readers who will not see standard error."""
        return

    def end_file(self, name: str) -> None:
        return

    def end(self, tally: Tally, ledger: Ledger) -> None:
        return

    def write_utf8(self, text: str) -> None:
        """A file for other programs is UTF-8, whatever the console's encoding and line ends."""
        self.stream.buffer.write(text.encode())


def rule_counts(counts: Counter[str]) -> list[tuple[str, str, str]]:
    """The count, id and summary of each rule that was counted, commonest first."""
    rules = sorted((rule for rule in CLAUSES if counts[rule]), key=lambda rule: -counts[rule])
    return [(f"{counts[rule]:,}", rule, CLAUSES[rule].summary) for rule in rules]
