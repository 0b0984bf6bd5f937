"""One hand, as a player types it into a text file or a sheet."""

from bourre_rules._logs.record import Entry

EXAMPLE = """\
Cy dealt, hearts trump
1. Ann AS, Bo 4S, Cy 9S
2. Ann KD, Bo 3H, Cy 5D"""


def typed_text(text: str) -> Entry | None:
    """The hand in a whole text file, of plain lines or of cells; `None` if it has no trick."""
    return typed_sheet([[line] for line in text.splitlines()])


def typed_sheet(rows: list[list[str]]) -> Entry | None:
    """The hand in a sheet's cells, empty rows included; `None` if it has no trick."""
    del rows  # no form is read yet
    return None
