"""Find the tricks in typed text, and set the rest aside as remarks.

`read_line` reads a trick on one line, with or without names. `read_table` reads tricks under a
header: a grid with a column for each player, or a row for each card. A trick's label is the number
that was typed for it.
"""

import re
from typing import NamedTuple

from bourre_rules._game.spellings import read_suit
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.typed.facts import key_called
from bourre_rules._logs.reading.typed.notes import (
    Notes,
    OtherText,
    Trick,
    TypedPlay,
    card_at,
    card_in,
    could_be_a_name,
    player_called,
    simplified,
    trimmed,
    unclear,
    words_of,
)

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NUMBERS = ("one", "two", "three", "four", "five")
_NUMBER = rf"\d{{1,2}}|{'|'.join(_NUMBERS + _ORDINALS)}"
_LABELS = [
    re.compile(rf"[\W_]*{label}", re.IGNORECASE)
    for label in (
        rf"(?:trick|round)\s*(?:#|no\.?)?\s*({_NUMBER})\b",
        rf"({_NUMBER})(?:st|nd|rd|th)?\s+trick\b",
        r"t?([0-9])(?:st|nd|rd|th)?\s*(?:[.):\],;|\t]|$)",
    )
]
_BARE_LABEL = re.compile(r"[\s#]*([0-9])[\s\u2013\u2014-]+(?=([^\s,;]+))")
_NEXT_TRICK = re.compile(r"(?<=[.;,])\s(?=trick\s*\d\s*[:.)-])", re.IGNORECASE)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_BETWEEN_PLAYS = re.compile(r"[,;|/\t]")
_VERB = re.compile(
    r"(?: (?:led|leads|played|plays|threw|(?:trumped|followed|led) with))?(?: the)?$", re.IGNORECASE
)
_LISTS_PLAYERS = re.compile(r"\W*players\b", re.IGNORECASE)
_JOINING_WORDS = ("and", "then", "&")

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


def read_line(text: str, line: int, notes: Notes) -> None:
    for part in _NEXT_TRICK.split(text):
        trick, rest = _trick(part, line)
        if trick:
            notes.tricks.append(trick)
        notes.remarks.append(OtherText(rest, line, beside_a_trick=trick is not None))


def label_in(cell: str) -> int | None:
    """The number of the trick, if that is all that a cell holds."""
    label, rest = _split_label(re.sub(r"[.,]0+$", "", cell))
    return None if words_of(rest) else label


def _split_label(text: str) -> tuple[int | None, str]:
    match = next(filter(None, (label.match(text) for label in _LABELS)), None)
    if match is None:
        match = _BARE_LABEL.match(text)
        # "2 of hearts" and "2-H" are cards.
        if match is None or read_suit(match[2]) or re.match(r"(?i)of\b", match[2]):
            return None, text
    word = match[1].lower()
    number = int(word) if word.isdigit() else (_NUMBERS + _ORDINALS).index(word) % len(_NUMBERS) + 1
    return number, text[match.end() :].lstrip(" .):")


def _trick(text: str, line: int) -> tuple[Trick | None, str]:
    """The trick with which the text starts, and the rest of the text."""
    label, body = _split_label(text)
    body = _BRACKETS.sub(lambda match: f" {match[1]} " if card_in(match[1]) else match[0], body)
    asides = _BRACKETS.findall(body)
    parts = [part for part in _BETWEEN_PLAYS.split(_BRACKETS.sub(",", body)) if words_of(part)]
    if parts and _names_and_cards_alternate(parts):
        parts = [f"{name} {card}" for name, card in zip(parts[::2], parts[1::2], strict=True)]
    # A name may look like a card, so try both ways and keep the one that reads more.
    named, bare = _plays(parts, line, named=True), _plays(parts, line, named=False)
    plays, rest = min(bare, named, key=lambda reading: len("".join(reading[1])))
    # "Turn-up 9H", "JD dealt" and "as usual" each start with one card, and are no trick.
    is_other_text = len(plays) == 1 and (rest or key_called(plays[0].player or ""))
    if not plays or (label is None and (is_other_text or _LISTS_PLAYERS.match(text))):
        return None, text
    return Trick(label, plays, line), "; ".join([*rest, *asides])


def _names_and_cards_alternate(parts: list[str]) -> bool:
    names, cards = parts[::2], parts[1::2]
    return len(names) == len(cards) and all(map(card_in, cards)) and not any(map(card_in, names))


def _plays(parts: list[str], line: int, named: bool) -> tuple[list[TypedPlay], list[str]]:
    """The plays up to the first words that are none, and the parts from there on."""
    plays: list[TypedPlay] = []
    for index, part in enumerate(parts):
        words = words_of(part)
        while words:
            start = 0
            while start < len(words) - 1 and words[start].lower() in _JOINING_WORDS:
                start += 1
            found = _next_play(words[start:], line, named)
            if found is None:
                return plays, [_from_word(part, words), *parts[index + 1 :]]
            plays.append(found[0])
            words = found[1]
    return plays, []


def _from_word(part: str, words: list[str]) -> str:
    """The end of a part as it was typed, given its words."""
    at = len(part)
    for word in reversed(words):
        at = part.rindex(word, 0, at)
    return part[at:]


def _next_play(words: list[str], line: int, named: bool) -> tuple[TypedPlay, list[str]] | None:
    """The play with which the words start, and the words after it."""
    for at in range(1, min(len(words), 8)) if named else (0,):
        if (found := card_at(words, at)) is None:
            continue
        card, rest = found.card, words[found.end :]
        if named and len(rest) <= 3 and card_in(" ".join(rest)):
            continue  # the last word of the name only looks like a card
        name = _VERB.sub("", " ".join(words[:at])).strip(" *>-")
        if "?" in words[found.end - 1] or (named and not could_be_a_name(name)):
            return None
        return TypedPlay(name or None, card, line), rest
    return None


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
