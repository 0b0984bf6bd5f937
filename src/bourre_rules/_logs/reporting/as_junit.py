"""`--output junit`: a test suite for each file, and a test case for each hand.

Jenkins's xUnit plugin refuses any attribute that its schema lacks, so a case gives its file and
line in its text, and only a suite counts the skipped.
"""

from collections import Counter
from collections.abc import Iterator
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import Literal

from bourre_rules._game.words import listed
from bourre_rules._logs.reporting.ledger import Ledger
from bourre_rules._logs.reporting.output import Output, Piece, TopicLimit
from bourre_rules._logs.reporting.report import Report, is_unreadable_file
from bourre_rules._logs.reporting.tally import Tally
from bourre_rules._logs.reporting.who_pays import who_pays
from bourre_rules._logs.reporting.wording import (
    Remark,
    hand_title,
    place_name,
    remarks,
    ruling_paragraphs,
)
from bourre_rules._safe_text import safe_markup

JunitResult = Literal["passed", "failure", "error", "skipped"]


class JunitOutput(Output):
    @staticmethod
    def pieces(report: Report, limit: TopicLimit, strict: bool) -> Iterator[Piece]:
        yield _hand_case(report, strict)

    def begin(self) -> None:
        # An opening tag holds the counts of its cases, so they wait on disk until counted.
        self._cases = self.cleanup.enter_context(TemporaryFile())  # noqa: SIM115
        self._suites = self.cleanup.enter_context(TemporaryFile())  # noqa: SIM115
        self._in_file, self._in_all = Counter[str](), Counter[str]()

    def write(self, piece: Piece) -> None:
        self._in_file[piece.junit_result] += 1
        self._cases.write(piece.text.encode())

    def warn_of_file(self, name: str, message: str) -> None:
        self.write(_file_warning_case(name, message, self.strict))
        self.end_file(name)

    def end_file(self, name: str) -> None:
        heading = _heading(place_name(name), self._in_file, skipped=self._in_file["skipped"])
        self._suites.write(f"<testsuite {heading}>\n".encode())
        self._cases.seek(0)
        copyfileobj(self._cases, self._suites)
        self._suites.write(b"</testsuite>\n")
        self._cases.seek(0)
        self._cases.truncate()
        self._in_all += self._in_file
        self._in_file.clear()

    def end(self, tally: Tally, ledger: Ledger) -> None:
        self._suites.seek(0)
        self.write_utf8('<?xml version="1.0" encoding="UTF-8"?>\n')
        self.write_utf8(f"<testsuites {_heading('bourre-rules', self._in_all)}>\n")
        copyfileobj(self._suites, self.stream.buffer)
        self.write_utf8("</testsuites>\n")


def _heading(name: str, results: Counter[str], skipped: int | None = None) -> str:
    return _attributes(
        name=name,
        tests=results.total(),
        failures=results["failure"],
        errors=results["error"],
        skipped=skipped,
    )


def _hand_case(report: Report, strict: bool) -> Piece:
    said = remarks(report)
    lines = who_pays(report) + [line for remark in said for line in _lines(report, remark)]
    lines += [f"ruling: {paragraph}" for paragraph in ruling_paragraphs(report)]
    causes = [remark for remark in said if remark.kind != "ignored"]
    result: JunitResult = "error" if report.verdict == "malformed" else "failure"
    if report.verdict == "valid" and not (strict and causes):
        result = "passed"
    # CI servers merge cases that share a name, and a log may repeat an id, so add the index.
    name = "the file" if is_unreadable_file(report) else f"{report.index}: {hand_title(report)}"
    cause = causes[0] if causes else None
    return _case(report.file, name, result, cause, lines)


def _file_warning_case(file: str, message: str, strict: bool) -> Piece:
    result: JunitResult = "failure" if strict else "skipped"
    lines = [f"{file}: warning: {message}"]
    return _case(file, "the file", result, Remark("warning", message), lines)


def _lines(report: Report, remark: Remark) -> list[str]:
    finding = remark.finding
    place = place_name(report.file, finding.line if finding else report.line)
    move = f" move {finding.move}" if finding and finding.move else ""
    message, *to_copy = remark.lines
    lines = [f"{place}: {remark.label}{move}: {message}", *to_copy]
    if finding:
        lines += [f"  evidence: {sentence}" for sentence in finding.evidence]
        lines += [f"  legal: {listed(finding.legal, 'or')}"] if finding.legal else []
    return lines


def _case(
    file: str | None,
    name: str,
    result: JunitResult,
    cause: Remark | None,
    lines: list[str],
) -> Piece:
    text = "\n".join(map(safe_markup, lines))
    body = f"<system-out>{text}</system-out>" if text else ""
    if cause and result != "passed":
        why = _attributes(type=cause.topic, message=cause.lines[0])
        body = f"<{result} {why}>{text}</{result}>"
    # CI servers split a class name at its dots, and would show a class called "jsonl".
    where = _attributes(classname=place_name(file).replace(".", "_"), name=name)
    return Piece(f"<testcase {where}>{body}</testcase>\n", junit_result=result)


def _attributes(**values: object) -> str:
    stated = {name: value for name, value in values.items() if value is not None}
    return " ".join(f'{name}="{safe_markup(str(value))}"' for name, value in stated.items())
