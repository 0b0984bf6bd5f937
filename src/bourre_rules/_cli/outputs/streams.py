"""The formats that are written as the hands are checked: text, JSON and CSV."""

import json
import sys
from collections.abc import Iterator

import click

from bourre_rules._cli.outputs.output import Limit, Output, Piece, write_utf8
from bourre_rules._cli.summary import Summary
from bourre_rules._cli.text_report import remark_text
from bourre_rules._logs.reporting import as_csv
from bourre_rules._logs.reporting.as_json import plain_report
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.wording import is_whole_file, remarks

_as_json = json.JSONEncoder(check_circular=False).encode


class TextOutput(Output):
    @staticmethod
    def pieces(report: Report, limit: Limit, strict: bool) -> Iterator[Piece]:
        for remark in () if is_whole_file(report) else remarks(report):
            # The summary's counts are enough for these two kinds.
            if remark.kind not in ("ignored", "unchecked") and limit.admits([remark.topic]):
                yield Piece(remark_text(report, remark), [remark.topic])

    def write(self, piece: Piece) -> None:
        click.echo(piece.text)

    def end(self, total: Summary) -> None:
        click.echo(total.text(self.limit))


class JsonOutput(Output):
    @staticmethod
    def pieces(report: Report, limit: Limit, strict: bool) -> Iterator[Piece]:
        if not is_whole_file(report):
            yield Piece(_as_json(plain_report(report)) + "\n")

    def write(self, piece: Piece) -> None:
        sys.stdout.write(piece.text)


class CsvOutput(Output):
    @staticmethod
    def pieces(report: Report, limit: Limit, strict: bool) -> Iterator[Piece]:
        if rows := as_csv.hand_rows(report):
            yield Piece(rows)

    def begin(self) -> None:
        write_utf8(as_csv.HEADER)

    def warn_of_file(self, name: str, message: str) -> None:
        write_utf8(as_csv.file_warning_row(name, message))
