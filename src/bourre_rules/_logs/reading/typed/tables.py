"""Read tricks under a header: a row for each trick, for each player or for each card.

The rows and cells that hold no play are handed back as lines of text.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bourre_rules._game.cards import Card
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.typed.notes import (
    Line,
    Notes,
    Trick,
    TypedPlay,
    card_in,
    player_called,
    simplified,
    trimmed,
    unclear,
)
from bourre_rules._logs.reading.typed.words import label_at, words_of

_TRICK = re.compile(r"(tricks?|round)(#|no|number)?|#")
_PLAYER = re.compile(r"player(_?name)?|name|who")
_CARD = re.compile(r"cards?(_?played)?")
_WON_BY = re.compile(r"(won|taken)_?by|(trick_?)?winner|won|whowon")
_LED_BY = re.compile(r"led(_?by)?|lead(er)?|wholed")
_RANK, _SUIT = re.compile("rank|value"), re.compile("suit")
_NOTE = re.compile(r"notes?|comments?|remarks?")
_PASSED = re.compile(r"pass(ed)?|fold(ed)?|out|x")
_NTH_CARD = re.compile(r"(card|play) ?\d|\w+ card", re.IGNORECASE)
_LED = re.compile(r"\((led|lead)\)", re.IGNORECASE)
_KEYS = (
    "players",
    "rules",
    "ante",
    "dealer",
    "trump",
    "turned",
    "passed",
    "pot",
    "winner",
    "bourre",
)


class SheetRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def column(self, heading: re.Pattern[str]) -> int | None:
        fits = (at for at, cell in enumerate(self.cells) if heading.fullmatch(simplified(cell)))
        return next(fits, None)

    def as_line(self) -> Line:
        return Line(self.line, "\t".join(self.cells))


def label_in(cell: str) -> int | None:
    """The number of the trick, if that is all that a cell holds."""
    text = cell.strip("*#([ ")
    label = label_at(text, 0, is_first=True)
    return label[0] if label and not trimmed(text[label[1] :]) else None


def key_called(cell: str) -> str | None:
    words = words_of(Line(0, trimmed(cell)[:40]))
    return words[0].kind if len(words) == 1 and words[0].kind in _KEYS else None


def is_header(row: SheetRow) -> bool:
    headings = [cell for cell in row.cells if cell]
    is_grid = (
        row.column(_TRICK) is not None and len(headings) > 2 and not any(map(label_in, headings))
    )
    return is_grid or _has_a_row_a_card(row) or _has_a_row_a_player(row)


def with_a_corner(rows: list[SheetRow]) -> list[SheetRow]:
    """Head the column of "Trick 1" and so on, where a row of names above it leaves that blank."""
    filled = [row for row in rows if trimmed("".join(row.cells))]
    for header, row in pairwise([] if any(map(is_header, filled)) else filled):
        first = next(at for at, cell in enumerate(row.cells) if cell)
        if label_in(row.cell(first)) == 1 and not any(header.cells[: first + 1]):
            header.cells[first] = "Trick" * (not any(map(card_in, header.cells)))
    return rows


def read_table(header: SheetRow, rows: list[SheetRow], notes: Notes) -> list[Line]:
    rows = [row for row in rows if trimmed("".join(row.cells)) and row.cells != header.cells]
    if _has_a_row_a_card(header):
        return list(_read_cards(header, rows, notes))
    return list((_read_players if _has_a_row_a_player(header) else _read_grid)(header, rows, notes))


def _has_a_row_a_card(header: SheetRow) -> bool:
    has_cards = header.column(_CARD) is not None or None not in map(header.column, (_RANK, _SUIT))
    return has_cards and header.column(_PLAYER) is not None


def _has_a_row_a_player(header: SheetRow) -> bool:
    labels = [label for label in map(label_in, header.cells[:20]) if label]
    return (
        len(labels) > 1
        and labels == list(range(1, len(labels) + 1))
        and not any(map(card_in, header.cells))
    )


def _read_players(header: SheetRow, rows: list[SheetRow], notes: Notes) -> Iterator[Line]:
    columns = [at for at, cell in enumerate(header.cells) if label_in(cell)]
    if (names := header.column(_PLAYER)) is None:
        names = max(columns[0] - 1, 0)
    seats, leaders, winners = [], SheetRow(0, []), SheetRow(0, [])
    for row in rows:
        name, cells = trimmed(row.cell(names)), [row.cell(at) for at in columns]
        if any(_card(cell) for cell in cells) and not key_called(name):
            seats.append(row)
            yield from _other_cells(header, row, {names, *columns}, whose=_seat(name))
        elif _LED_BY.fullmatch(simplified(name)):
            leaders = row
        elif _WON_BY.fullmatch(simplified(name)) and all(cells[:2]):
            winners = row
        elif name and all(map(_is_blank, cells)) and (any(cells) or row.column(_PASSED)):
            yield Line(row.line, f"passed: {name}")
        else:
            yield row.as_line()
    notes.columns = [_seat(row.cell(names)) for row in seats]
    yield from (Line(row.line, row.cell(names)) for row in seats if "(" in row.cell(names))
    for label, at in enumerate(columns, 1):
        trick = [
            (name, row.cell(at), row.line) for name, row in zip(notes.columns, seats, strict=True)
        ]
        _add_trick(label, trick, winners.cell(at), leaders.cell(at), notes)


def _read_grid(header: SheetRow, rows: list[SheetRow], notes: Notes) -> Iterator[Line]:
    labels = header.column(_TRICK)
    yield from (row.as_line() for row in rows if label_in(row.cell(labels)) is None)
    rows = [row for row in rows if label_in(row.cell(labels)) is not None]
    seats = [at for at in range(len(header.cells)) if at != labels and _is_seat(header, rows, at)]
    if not any(_card(row.cell(at)) for row in rows for at in seats):
        return
    won_by, led_by = (None if at in seats else at for at in map(header.column, (_WON_BY, _LED_BY)))
    has_names = all(at - 1 not in (*seats, labels) and rows[0].cell(at - 1) for at in seats)
    if has_names or any(
        label_in(header.cell(at)) or _NTH_CARD.fullmatch(header.cell(at)) for at in seats
    ):
        return  # The cards are in the order of play, and are read as lines.
    notes.columns = [_seat(header.cell(at)) for at in seats]
    yield from (Line(header.line, header.cell(at)) for at in seats if "(" in header.cell(at))
    for row in rows:
        cells = [(_seat(header.cell(at)), row.cell(at), row.line) for at in seats]
        _add_trick(label_in(row.cell(labels)), cells, row.cell(won_by), row.cell(led_by), notes)
        yield from _other_cells(header, row, {labels, won_by, led_by, *seats})


def _add_trick(
    label: int | None, cells: list[tuple[str, str, int]], won_by: str, led_by: str, notes: Notes
) -> None:
    """Each cell is given as its player, its text and its line."""
    plays = []
    for name, cell, line in cells:
        led_by = name if _LED.search(cell) else led_by
        if not _is_blank(cell):
            with notes.going_on():
                plays.append(_play(name, cell, line))
    if plays:
        notes.tricks.append(
            Trick(label, plays, plays[0].line, trimmed(won_by), trimmed(led_by) or None)
        )


def _seat(heading: str) -> str:
    return re.sub(r"(?i)\((dealer|dealt)\)", "", heading).strip("* ")


def _card(cell: str) -> Card | None:
    return None if "?" in cell else card_in(_LED.sub("", cell))


def _is_seat(header: SheetRow, rows: list[SheetRow], column: int) -> bool:
    """A player may be called Trump or Winner, so the cells decide."""
    heading = simplified(header.cell(column))
    cells = [row.cell(column) for row in rows if not _is_blank(row.cell(column))]
    cards = set(filter(None, map(_card, cells)))
    if key_called(heading) or any(kind.fullmatch(heading) for kind in (_WON_BY, _LED_BY, _NOTE)):
        return len(cards) > 1
    return bool(heading) and (bool(cards) or not cells)


def _is_blank(cell: str) -> bool:
    return not trimmed(cell) or _PASSED.fullmatch(simplified(cell)) is not None


def _read_cards(header: SheetRow, rows: list[SheetRow], notes: Notes) -> Iterator[Line]:
    labels, players = map(header.column, (_TRICK, _PLAYER))
    whole = header.column(_CARD)
    cards = [whole] if whole is not None else list(map(header.column, (_RANK, _SUIT)))
    texts = [" ".join(map(row.cell, cards)).strip() for row in rows]
    if not any(map(card_in, texts)):
        return
    tricks = notes.tricks
    for row, card in zip(rows, texts, strict=True):
        label, name = label_in(row.cell(labels)), row.cell(players)
        first = next(filter(None, row.cells))
        if name and _PASSED.fullmatch(simplified(card)):
            yield Line(row.line, f"passed: {name}")
        elif label is None and _is_no_play(row, first, name, card, labels):
            yield row.as_line()
            continue
        else:
            if not name:
                raise unclear("This row has no player. Type who played the card.", row.line)
            if label and tricks and label < (tricks[-1].label or 0):
                raise unclear("Put the rows in the order in which the cards fell.", row.line)
            if not tricks or _opens_a_trick(tricks[-1], label, name):
                tricks.append(Trick(label, [], row.line))
            tricks[-1].plays.append(_play(name, card, row.line))
        yield from _other_cells(header, row, {labels, players, *cards})


def _is_no_play(row: SheetRow, first: str, name: str, card: str, labels: int | None) -> bool:
    if row.cell(labels) or not (name and card):
        return True
    return key_called(first) == "turned" or (bool(key_called(first)) and not card_in(card))


def _opens_a_trick(last: Trick, label: int | None, name: str) -> bool:
    if label is not None:
        return label != last.label
    have_played = [play.player or "" for play in last.plays[-10:]]
    return last.label is None and player_called(name, have_played) is not None


def _play(name: str, cell: str, line: int) -> TypedPlay:
    card = _card(cell)
    if card is None:
        message = f"{shown(cell)} is no card. Type one for {shown(name)}, such as AS or 10H."
        raise unclear(message, line, "log.card")
    return TypedPlay(name, card, line)


def _other_cells(
    header: SheetRow, row: SheetRow, taken: set[int | None], whose: str = ""
) -> Iterator[Line]:
    """A column such as Trump holds a fact. Cells beside the table are read as a line."""
    beside = []
    for at, cell in enumerate(row.cells):
        if cell and at not in taken:
            heading = header.cell(at)
            if key_called(heading):
                yield Line(row.line, f"{heading}: {cell}")
            else:
                # In a player's row, "dealer" is said of that player.
                beside.append(f"{whose} {cell}" if whose and key_called(cell) else cell)
    yield Line(row.line, "\t".join(beside))
