"""Tricks under a header: a grid with a column a player, or a row a card."""

import re
from typing import NamedTuple

from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.typed.facts import key_called
from bourre_rules._logs.reading.typed.lines import label_in
from bourre_rules._logs.reading.typed.notes import Notes, OtherText, Trick, TypedPlay, unclear
from bourre_rules._logs.reading.typed.words import card_in, player_called, simplified, trimmed

_TRICK = re.compile(r"(tricks?|round)(#|no|number)?|#")
_PLAYER = re.compile(r"player(_?name)?|name|who")
_CARD = re.compile(r"cards?(_?played)?")
_WON_BY = re.compile(r"(won|taken)_?by|(trick_?)?winner|won|whowon")
_NOTE = re.compile(r"notes?|comments?|remarks?")
_PASSED = re.compile(r"pass(ed)?|fold(ed)?|out|x")
_EVENT = re.compile(r".*(action|event).*|type|kind")


class SheetRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def column(self, heading: re.Pattern[str]) -> int | None:
        fits = (at for at, cell in enumerate(self.cells) if heading.fullmatch(simplified(cell)))
        return next(fits, None)

    def as_remark(self) -> OtherText:
        return OtherText("\t".join(self.cells), self.line)


def is_header(row: SheetRow) -> bool:
    headings = [cell for cell in row.cells if cell]
    is_grid = row.column(_TRICK) is not None and len(headings) > 2
    return _has_a_row_a_card(row) or (is_grid and not any(map(label_in, headings)))


def is_of_events(header: SheetRow) -> bool:
    """An app's table is no typed hand: its rows are not all plays."""
    return header.column(_EVENT) is not None


def read_table(header: SheetRow, rows: list[SheetRow], notes: Notes) -> None:
    rows = [row for row in rows if trimmed("".join(row.cells)) and row.cells != header.cells]
    (_read_rows if _has_a_row_a_card(header) else _read_grid)(header, rows, notes)


def _has_a_row_a_card(header: SheetRow) -> bool:
    return header.column(_PLAYER) is not None and header.column(_CARD) is not None


def _read_grid(header: SheetRow, rows: list[SheetRow], notes: Notes) -> None:
    labels = header.column(_TRICK)
    notes.remarks += [row.as_remark() for row in rows if label_in(row.cell(labels)) is None]
    rows = [row for row in rows if label_in(row.cell(labels)) is not None]
    seats = [at for at in range(len(header.cells)) if at != labels and _is_seat(header, rows, at)]
    if not any(card_in(row.cell(at)) for row in rows for at in seats):
        return
    won_by = header.column(_WON_BY)
    won_by = None if won_by in seats else won_by
    notes.columns = [header.cell(at) for at in seats]
    for row in rows:
        filled = [at for at in seats if not _is_blank(row.cell(at))]
        plays = [_play(header.cell(at), row.cell(at), row.line) for at in filled]
        if plays:
            label = label_in(row.cell(labels))
            notes.tricks.append(Trick(label, plays, row.line, trimmed(row.cell(won_by))))
        _read_other_cells(header, row, {labels, won_by, *seats}, notes)


def _is_seat(header: SheetRow, rows: list[SheetRow], column: int) -> bool:
    """A player may be called Trump or Winner, so the cells decide."""
    heading = simplified(header.cell(column))
    cells = [row.cell(column) for row in rows if not _is_blank(row.cell(column))]
    cards = set(filter(None, map(card_in, cells)))
    if key_called(heading) or _WON_BY.fullmatch(heading) or _NOTE.fullmatch(heading):
        return len(cards) > 1
    return bool(heading) and (bool(cards) or not cells)


def _is_blank(cell: str) -> bool:
    return not trimmed(cell) or _PASSED.fullmatch(simplified(cell)) is not None


def _read_rows(header: SheetRow, rows: list[SheetRow], notes: Notes) -> None:
    labels, players, cards = map(header.column, (_TRICK, _PLAYER, _CARD))
    if not any(card_in(row.cell(cards)) for row in rows):
        return
    tricks = notes.tricks
    for row in rows:
        label, name, card = label_in(row.cell(labels)), row.cell(players), row.cell(cards)
        first = next(filter(None, row.cells))
        if name and _PASSED.fullmatch(simplified(card)):
            notes.remarks.append(OtherText(f"passed: {name}", row.line))
        elif label is None and _is_no_play(row, first, name, card, labels):
            notes.remarks.append(row.as_remark())
            continue
        else:
            if not name:
                raise unclear("This row has no player. Type who played the card.", row.line)
            if label and tricks and label < (tricks[-1].label or 0):
                raise unclear("Put the rows in the order in which the cards fell.", row.line)
            if not tricks or _opens_a_trick(tricks[-1], label, name):
                tricks.append(Trick(label, [], row.line))
            tricks[-1].plays.append(_play(name, card, row.line))
        _read_other_cells(header, row, {labels, players, cards}, notes)


def _is_no_play(row: SheetRow, first: str, name: str, card: str, labels: int | None) -> bool:
    if row.cell(labels) or not (name and card):
        return True
    return key_called(first) == "turn-up" or (bool(key_called(first)) and not card_in(card))


def _opens_a_trick(last: Trick, label: int | None, name: str) -> bool:
    if label is not None:
        return label != last.label
    have_played = [play.player or "" for play in last.plays]
    return last.label is None and player_called(name, have_played) is not None


def _play(name: str, cell: str, line: int) -> TypedPlay:
    card = None if "?" in cell else card_in(cell)
    if card is None:
        message = f"{shown(cell)} is no card. Type one for {shown(name)}, such as AS or 10H."
        raise unclear(message, line, "log.card")
    return TypedPlay(name, card, line)


def _read_other_cells(
    header: SheetRow, row: SheetRow, taken: set[int | None], notes: Notes
) -> None:
    """A column such as Trump holds a fact. Cells beside the table are read as a line."""
    beside = []
    for at, cell in enumerate(row.cells):
        if cell and at not in taken:
            heading = header.cell(at)
            if key_called(heading):
                notes.remarks.append(OtherText(f"{heading}: {cell}", row.line, beside_a_trick=True))
            else:
                beside.append(cell)
    notes.remarks.append(OtherText("\t".join(beside), row.line, beside_a_trick=True))
