"""`--output html`: one page that needs no script and no network."""

import sys
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from shutil import copyfileobj
from tempfile import TemporaryFile

import click

from bourre_rules import _pictures
from bourre_rules._cli.outputs.output import Limit, Output, Piece, write_utf8
from bourre_rules._cli.summary import Summary, commonest_rules
from bourre_rules._game.words import counted
from bourre_rules._logs.reporting.as_html import element, hand_html, ledger_html, table
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.wording import is_whole_file, place_name, remarks
from bourre_rules._spec.clauses import CLAUSES

_FILES_NAMED = 5
_HEAD = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Bourré log report</title>
<style>{style}</style></head>
<body><main><h1>Bourré log report</h1>
"""
_STATUS = ("The logs pass.", "The logs do not pass.", "Some of the logs could not be checked.")


class HtmlOutput(Output):
    has_ledger = True

    @staticmethod
    def pieces(report: Report, limit: Limit, strict: bool) -> Iterator[Piece]:
        topics = {remark.topic for remark in remarks(report) if remark.kind != "ignored"}
        if is_whole_file(report):
            yield Piece(hand_html(report))
        elif topics and limit.admits(topics):
            yield Piece(hand_html(report), topics)

    def begin(self) -> None:
        # The summary comes first on the page, so the hands wait on disk.
        self._hands = self.cleanup.enter_context(TemporaryFile())  # noqa: SIM115
        self._shown = 0
        self._files: list[str] = []
        self._warnings: list[str] = []

    def write(self, piece: Piece) -> None:
        self._shown += bool(piece.topics)
        self._hands.write(piece.text.encode())

    def warn_of_file(self, name: str, message: str) -> None:
        self._warnings.append(element("p", f"warning: {name}: {message}", "remark warning"))

    def end_file(self, name: str) -> None:
        self._files.append(place_name(name))

    def end(self, total: Summary) -> None:
        has_hands = self._hands.tell() > 0
        self._hands.seek(0)
        style = files(__package__).joinpath("page.css").read_text("utf-8") + _pictures.STYLE
        write_utf8(_HEAD.format(style=style) + "\n".join(self._summary(total)))
        if total.verdicts:
            write_utf8(element("h2", "Ledger") + ledger_html(total.ledger))
        if has_hands:
            write_utf8(element("h2", "Hands"))
        if hidden := total.remarked_on - self._shown:
            cut = f"Only the first {counted(self.limit, 'hand')} of each kind are shown"
            write_utf8(element("p", f"{cut}; --limit 0 shows {hidden:,} more.", "remark warning"))
        copyfileobj(self._hands, sys.stdout.buffer)
        write_utf8("</main></body></html>\n")

    def _summary(self, total: Summary) -> Iterator[str]:
        named, status = self._files[:_FILES_NAMED], total.status(self.strict)
        more = len(self._files) - len(named)
        yield element("p", ", ".join(named) + f" and {more:,} more" * bool(more), "aside")
        yield element("h2", "Summary")
        said = _STATUS[status]
        if status and not total.status(strict=False):
            said = "Every hand is valid, but --strict fails this run."
        yield element("p", said, f"status {'invalid' if status else 'valid'}")
        yield element("p", click.unstyle(total.last_line()))
        yield from self._warnings
        yield _by_rule("findings", total.faults)
        yield _by_rule("ignored", total.ignored)
        for title, counts in (("not checked", total.not_checked()), ("rules used", total.used())):
            rows = [(f"{hands:,}", what) for what, hands in counts.items()]
            yield table(("hands", title), rows, [0]) if rows else ""


def _by_rule(title: str, counts: Counter[str]) -> str:
    rows = [(f"{counts[rule]:,}", rule, CLAUSES[rule].summary) for rule in commonest_rules(counts)]
    return table((title, "rule", "what it says"), rows, [0]) if rows else ""
