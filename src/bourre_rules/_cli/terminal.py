"""Lining text up in a terminal."""

import unicodedata
from collections.abc import Container, Sequence
from itertools import starmap

import click

from bourre_rules._safe_text import safe as safe

_NO_WIDTH = ("Mn", "Me", "Cf")  # marks that sit on a letter, and joiners


def width(text: str) -> int:
    """The columns that text takes in a terminal."""
    plain = click.unstyle(text)
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in plain)
    return len(plain) + wide - sum(unicodedata.category(c) in _NO_WIDTH for c in plain)


def aligned(rows: Sequence[Sequence[str]], to_the_right: Container[int] = ()) -> list[str]:
    """Rows of cells as indented lines. The columns in `to_the_right` are aligned right."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        room = " " * (widths[column] - width(text))
        return room + text if column in to_the_right else text + room

    return [("  " + "  ".join(starmap(padded, enumerate(row)))).rstrip() for row in rows]
