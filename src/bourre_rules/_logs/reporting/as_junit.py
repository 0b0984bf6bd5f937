"""Reports as JUnit XML: a test case a hand."""

from typing import Literal, NamedTuple

from bourre_rules._game.words import listed
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.wording import (
    Remark,
    hand_title,
    is_whole_file,
    place_name,
    remarks,
    ruling_paragraphs,
)
from bourre_rules._safe_text import safe_markup

Outcome = Literal["passed", "failure", "error", "skipped"]


class JunitCase(NamedTuple):
    outcome: Outcome
    xml: str


def hand_case(report: Report, strict: bool) -> JunitCase:
    said = remarks(report)
    lines = [line for remark in said for line in _lines(report, remark)]
    if ruling := report.ruling:
        lines += [f"ruling: {paragraph}" for paragraph in ruling_paragraphs(report, ruling)]
    causes = [remark for remark in said if remark.kind != "ignored"]
    outcome: Outcome = "error" if report.verdict == "malformed" else "failure"
    if report.verdict == "valid" and not (strict and causes):
        outcome = "passed"
    # CI servers merge cases of one name, and a log may repeat an id, so the place comes first.
    name = "the file" if is_whole_file(report) else f"{report.index}: {hand_title(report)}"
    cause = causes[0] if causes else None
    return _case(report.file, report.line, name, outcome, cause, lines)


def file_warning_case(file: str, message: str, strict: bool) -> JunitCase:
    outcome: Outcome = "failure" if strict else "skipped"
    lines = [f"{file}: warning: {message}"]
    return _case(file, None, "the file", outcome, Remark("warning", message), lines)


def _lines(report: Report, remark: Remark) -> list[str]:
    finding = remark.finding
    place = place_name(report.file, finding.line if finding else report.line)
    move = f" move {finding.move}" if finding and finding.move else ""
    lines = [f"{place}: {remark.label}{move}: {remark.message}"]
    if finding:
        lines += [f"  evidence: {sentence}" for sentence in finding.evidence]
        lines += [f"  legal: {listed(finding.legal, 'or')}"] if finding.legal else []
    return lines


def _case(
    file: str | None,
    line: int | None,
    name: str,
    outcome: Outcome,
    cause: Remark | None,
    lines: list[str],
) -> JunitCase:
    text = "\n".join(map(safe_markup, lines))
    body = f"<system-out>{text}</system-out>" if text else ""
    if cause and outcome != "passed":
        why = attributes(type=cause.topic, message=cause.message)
        body = f"<{outcome} {why}>{text}</{outcome}>"
    where = attributes(classname=place_name(file), name=name, file=place_name(file), line=line)
    return JunitCase(outcome, f"<testcase {where}>{body}</testcase>\n")


def attributes(**values: object) -> str:
    stated = {name: value for name, value in values.items() if value is not None}
    return " ".join(f'{name}="{safe_markup(str(value))}"' for name, value in stated.items())
