"""Read hands as players write them: in lists, sheets, messages or prose.

In the order in which they work:

- `lines` takes off time stamps and speakers, and parts the hands. `tables` reads under a header.
- `recalls` takes out the lines that tell of a card taken back.
- `words` cuts each line into cards and words, and `names` finds the players among them.
- `facts` reads the dealer, trump and the like, with `amounts` for money.
- `mentions` says what is told of each card, `tricks` picks the plays, and `evidence` accounts for
  the other cards. All of that goes into `notes`.
- `seating` works out the seats and the order of play. `hand` makes the entry, or `draft` refuses.
"""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from bourre_rules._game.duties import allows_recalls
from bourre_rules._logs.reading.export_map import NO_MAP, ExportMap
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.typed.draft import refusal
from bourre_rules._logs.reading.typed.evidence import account_for
from bourre_rules._logs.reading.typed.facts import (
    check_blanks,
    check_what_is_left,
    mark_hedges,
    note_unread,
    read_facts,
    settle_loose_facts,
)
from bourre_rules._logs.reading.typed.hand import entry_from_notes
from bourre_rules._logs.reading.typed.lines import hands_in, spoken
from bourre_rules._logs.reading.typed.mentions import find_the_turn_up, mentions_in, supply_suits
from bourre_rules._logs.reading.typed.names import with_names
from bourre_rules._logs.reading.typed.notes import Fact, Line, Notes, card_in
from bourre_rules._logs.reading.typed.recalls import without_recalls
from bourre_rules._logs.reading.typed.tables import (
    SheetRow,
    is_header,
    key_called,
    read_table,
    with_a_corner,
)
from bourre_rules._logs.reading.typed.tricks import find_tricks
from bourre_rules._logs.reading.typed.words import words_of
from bourre_rules._logs.record import Entry

EXAMPLE = """\
Cy dealt, hearts trump
1. Ann AS, Bo 4S, Cy 9S
2. Ann KD, Bo 3H, Cy 5D"""
_MOST_QUOTED = 20
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_JSON = re.compile(r'\{\s*"[^"\n]{0,80}"\s*:')
_EVENT = re.compile(r"(?i)(?:.*[\W_])?(?:action|event)s?(?:[\W_].*|type|name|kind|id)?|type|kind")
_OF_AN_APP = re.compile(r"(?i)table|hand|game|seq|amount|time(?:stamp)?|(?:.*_)?id|hand_n\w+")
_OF_PASSING = re.compile(r"(?i)\b(?:pass|fold|stay)\w*|\b(?:got|sat|dropped|were|rest) out\b")
_OF_PLAY = re.compile(r"(?i)\b(?:play(?:ed|s)?|tricks?|order|down|led)\b")


def typed_text(
    text: str, house: RuleChooser | None = None, export_map: ExportMap = NO_MAP
) -> list[Entry]:
    """The hands in a whole text file, of plain lines or of cells; none if it has no trick.

    `house` and the map give the rules in force, which tell who led and how much of a pot is antes.
    """
    lines = re.split(r"\r\n?|\n", _cleaned(text))
    if _JSON.search(text) or any(map(_is_an_apps_table, _ways_to_split(lines))):
        return []
    return _entries(lines, None, house or RuleChooser(), export_map)


def typed_sheet(
    rows: list[list[str]], house: RuleChooser | None = None, export_map: ExportMap = NO_MAP
) -> list[Entry]:
    """The hands in a sheet's cells, empty rows included; none if it has no trick."""
    rows = [[_cleaned(cell).replace("\n", " ").strip() for cell in cells] for cells in rows]
    if _is_an_apps_table(rows):
        return []
    return _entries(["\t".join(cells) for cells in rows], rows, house or RuleChooser(), export_map)


def _cleaned(text: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).replace("\u2764", "\u2665")


def _ways_to_split(lines: Sequence[str]) -> Iterator[list[list[str]]]:
    for separator in ",;\t|":
        # A line at a time, so that a stray quote cannot swallow the next.
        rows = (next(csv.reader([ln], delimiter=separator, skipinitialspace=True)) for ln in lines)
        yield [[cell.strip() for cell in cells] for cells in rows]
    yield [re.split(r" {2,}", line.strip()) for line in lines]


def _is_an_apps_table(rows: list[list[str]]) -> bool:
    """An app's rows are events and not all plays, even where the column that says so is missing."""
    rows = [cells for cells in rows if any(cells)]
    header = next((cells for cells in rows if is_header(SheetRow(0, cells))), None)
    if header:
        names_trump = any(
            key_called(cell) in ("trump", "turned") or "trump" in cell.lower()
            for cells in rows
            for cell in cells
        )
        is_of_an_app = not names_trump and any(map(_OF_AN_APP.fullmatch, header))
        return is_of_an_app or any(map(_EVENT.fullmatch, header))
    width, alike = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    if width < 3 or alike < max(2, 0.8 * len(rows)) or key_called(rows[0][0]):
        return False

    # A row of a hand has several cards, or is a sentence.
    def is_an_event(cells: list[str]) -> bool:
        with_cards = [cell for cell in cells if any(map(card_in, cell.split()[:8]))]
        return len(with_cards) < 2 and sum(len(cell.split()) > 2 for cell in cells) < 2

    return sum(map(is_an_event, rows)) >= 0.8 * len(rows) and not any(
        " " in cell and "trump" in cell.lower() for cell in rows[0]
    )


def _entries(
    texts: list[str], cells: list[list[str]] | None, house: RuleChooser, export_map: ExportMap
) -> list[Entry]:
    entries: list[Entry] = []
    standing: list[Fact] = []
    hands = hands_in(spoken(texts))
    for lines in hands:
        first, last = lines[0].number, lines[-1].number + lines[-1].text.count("\n")
        ways = [cells[first - 1 : last]] if cells else _ways_to_split(texts[first - 1 : last])
        notes, lines = _with_any_table(
            lines, ([SheetRow(n, row) for n, row in enumerate(rows, first)] for rows in ways)
        )
        if entry := _entry(lines, notes, standing, house, export_map, bool(hands[1:])):
            entries.append(entry)
        standing = [fact for key in ("rules", "ante", "players") for fact in notes.of(key)[:1]]
    return entries


def _with_any_table(lines: list[Line], ways: Iterator[list[SheetRow]]) -> tuple[Notes, list[Line]]:
    """The tricks under a header, if there are any, and the lines that are left to read."""
    for rows in map(with_a_corner, ways):
        if header := next(filter(is_header, rows), None):
            notes, rest = Notes(), []
            with notes.going_on():
                rest = read_table(header, rows[rows.index(header) + 1 :], notes)
            if notes.tricks or notes.causes:
                above = [line for line in lines if line.number < header.line]
                return notes, above + sorted(rest, key=lambda line: line.number)
    return Notes(), lines


def _entry(
    lines: list[Line],
    notes: Notes,
    standing: list[Fact],
    house: RuleChooser,
    export_map: ExportMap,
    is_one_of_many: bool,
) -> Entry | None:
    """`standing` are the facts of the hand before, which hold unless this one has its own."""
    is_table = bool(notes.tricks or notes.causes)
    with notes.going_on():
        if allows_recalls(house.without_amounts(export_map.rules)):
            lines = without_recalls(lines, notes)
    known = [*notes.columns, *(play.player or "" for trick in notes.tricks for play in trick.plays)]
    known += [name for fact in standing if fact.key == "players" for name in fact.values]
    text = [words for words in with_names(list(map(words_of, lines)), known) if words]
    for words in text:
        mark_hedges(words)
        supply_suits(words)
        check_blanks(words, notes)
    read_facts(text, notes)
    notes.speaks_of_passing = any(_OF_PASSING.search(line.text) for line in lines)
    notes.facts += [fact for fact in standing if not notes.of(fact.key)]
    mentions = mentions_in(text)
    if not notes.of("trump"):
        find_the_turn_up(mentions, text)
    find_tricks(mentions, notes, any(_OF_PLAY.search(line.text) for line in lines))
    cards = len({mention.card for mention in mentions})
    is_a_hand = is_table or any(trick.label or trick.plays[1:] for trick in notes.tricks)
    if not (is_a_hand or (cards and is_one_of_many) or (cards > 3 and notes.facts)):
        return None
    account_for(mentions, notes)
    settle_loose_facts(notes)
    for words in text:
        check_what_is_left(words, notes)
        note_unread(words, notes)
    left = [
        f"{shown(one)} (line {line})" for line, one in sorted(notes.unread, key=lambda one: one[0])
    ]
    if not notes.tricks:
        notes.refuse('No trick was found. Type each as "1. Ann AS, Bo 4S".', lines[0].number)
        return refusal(notes)
    entry = entry_from_notes(notes, mentions, house, export_map)
    if left and not entry.problem:
        more = f" and {len(left) - _MOST_QUOTED} more" if left[_MOST_QUOTED:] else ""
        warning = f"Not read: {', '.join(left[:_MOST_QUOTED])}{more}."
        return entry._replace(warnings=(*entry.warnings, warning))
    return entry
