"""Writing safely to whatever standard output is: a terminal, a pipe, or an old console."""

import io
import os
import sys
import unicodedata
from collections.abc import Container, Sequence
from itertools import starmap
from typing import Any

import click

_NO_READER = 141  # what a shell reports for a program that a closed pipe ended
_INTERRUPTED = 130


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        if os.environ.get("NO_COLOR"):
            ctx.color = False
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            # Python flushes once more on its way out, and would complain of the same pipe.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(_NO_READER)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)


def safe(text: str) -> str:
    """Text from a log, with anything that could steer a terminal spelled out."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def width(text: str) -> int:
    """The columns that text takes in a terminal."""
    plain = click.unstyle(text)
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in plain)
    return len(plain) + wide - sum(unicodedata.combining(c) > 0 for c in plain)


def aligned(rows: Sequence[Sequence[str]], to_the_right: Container[int] = ()) -> list[str]:
    """Rows of cells as indented lines. The columns numbered in `to_the_right` end in line."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        room = " " * (widths[column] - width(text))
        return room + text if column in to_the_right else text + room

    return [("  " + "  ".join(starmap(padded, enumerate(row)))).rstrip() for row in rows]
