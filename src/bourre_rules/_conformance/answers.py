"""A program's reports, read and held against the expected ones."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from bourre_rules._conformance.suite import Case
from bourre_rules._game.words import counted


class Answer(NamedTuple):
    """As much of a report as is compared."""

    verdict: str
    findings: tuple[tuple[str, int | None], ...]

    def __str__(self) -> str:
        cited = [rule if move is None else f"{rule} at move {move}" for rule, move in self.findings]
        return short(", ".join([self.verdict, *cited]))


class Difference(NamedTuple):
    case: Case
    hand: int
    """Which of the case's hands, from 1."""
    expected: Answer
    given: Answer


def read_answers(output: str, hands: int) -> list[Answer]:
    """Raises `ValueError`, worded to follow "The program", unless each hand has one report."""
    answers = []
    for number, line in enumerate(output.split("\n"), 1):
        if line.strip():
            try:
                answers.append(answer_in(json.loads(line)))
            except (ValueError, RecursionError):
                raise ValueError(
                    f'wrote a line that is not a JSON report with a "verdict" and a list of'
                    f' "findings", each with a "rule" and a "move". Line {number} is:'
                    f" {short(line.strip())}"
                ) from None
    if len(answers) != hands:
        raise ValueError(f"wrote {counted(len(answers), 'report')} for {hands} hands.")
    return answers


def answer_in(report: Any) -> Answer:
    """Raises `ValueError` unless it is a report. An absent `move` is null."""
    match report:
        case {"verdict": str(verdict), "findings": list(findings)}:
            return Answer(verdict, tuple(map(_cited, findings)))
    raise ValueError("not a report")


def _cited(finding: Any) -> tuple[str, int | None]:
    match finding:
        case {"rule": str(rule)} if type(finding.get("move")) in (int, type(None)):
            return rule, finding.get("move")
    raise ValueError("not a finding")


def differences(cases: list[Case], answers: list[Answer]) -> Iterator[Difference]:
    due = [(case, *each) for case in cases for each in enumerate(case["expect"], 1)]
    for (case, hand, report), given in zip(due, answers, strict=True):
        if given != (expected := answer_in(report)):
            yield Difference(case, hand, expected, given)


def short(text: str, most: int = 120) -> str:
    return text if len(text) <= most else text[:most] + "..."
