"""`--output junit`: a test suite a file."""

import sys
from collections import Counter
from collections.abc import Iterator
from shutil import copyfileobj
from tempfile import TemporaryFile

from bourre_rules._cli.outputs.output import Limit, Output, Piece, write_utf8
from bourre_rules._cli.summary import Summary
from bourre_rules._logs.reporting.as_junit import attributes, file_warning_case, hand_case
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.wording import place_name


class JunitOutput(Output):
    @staticmethod
    def pieces(report: Report, limit: Limit, strict: bool) -> Iterator[Piece]:
        case = hand_case(report, strict)
        yield Piece(case.xml, outcome=case.outcome)

    def begin(self) -> None:
        # The counts come before what they count, which therefore waits on disk.
        self._cases = self.cleanup.enter_context(TemporaryFile())  # noqa: SIM115
        self._suites = self.cleanup.enter_context(TemporaryFile())  # noqa: SIM115
        self._in_file, self._in_all = Counter[str](), Counter[str]()

    def write(self, piece: Piece) -> None:
        self._in_file[piece.outcome] += 1
        self._cases.write(piece.text.encode())

    def warn_of_file(self, name: str, message: str) -> None:
        case = file_warning_case(name, message, self.strict)
        self.write(Piece(case.xml, outcome=case.outcome))
        self.end_file(name)

    def end_file(self, name: str) -> None:
        self._suites.write(f"<testsuite {_heading(place_name(name), self._in_file)}>\n".encode())
        self._cases.seek(0)
        copyfileobj(self._cases, self._suites)
        self._suites.write(b"</testsuite>\n")
        self._cases.seek(0)
        self._cases.truncate()
        self._in_all += self._in_file
        self._in_file.clear()

    def end(self, total: Summary) -> None:
        self._suites.seek(0)
        write_utf8('<?xml version="1.0" encoding="UTF-8"?>\n')
        write_utf8(f"<testsuites {_heading('bourre-rules', self._in_all)}>\n")
        copyfileobj(self._suites, sys.stdout.buffer)
        write_utf8("</testsuites>\n")


def _heading(name: str, outcomes: Counter[str]) -> str:
    return attributes(
        name=name,
        tests=outcomes.total(),
        failures=outcomes["failure"],
        errors=outcomes["error"],
        skipped=outcomes["skipped"],
    )
