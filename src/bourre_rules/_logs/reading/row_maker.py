"""From the cells of a table's row to a `Row`."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from bourre_rules._game.spellings import split_cards
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import (
    ABSENT_WORDS,
    COLUMNS,
    KNOWN_ACTIONS,
    Row,
    cards_in,
    label,
    plain,
    stated,
)
from bourre_rules._logs.reading.columns import CellPath, Columns
from bourre_rules._logs.reading.export_map import IGNORE, ExportMap
from bourre_rules._logs.reading.first_rows import Sample, check_fit, ids_descend
from bourre_rules._logs.record import Malformed

MakeRow = Callable[[list[Any], int | None, Malformed | None], Row | None]
"""Takes a cell for each column, and uses the list up. Gives `None` for a row to be ignored."""
_MAY_HAVE_NO_PLAYER = ("win", "ante")
_REMEMBERED, _SHORT = 4096, 64


class _Memo(dict[str, Any]):
    """Most cells repeat, so each text is read once, and the rows that wait share the result."""

    def __init__(self, read: Callable[[Any], Any]) -> None:
        self._read = read

    def __missing__(self, text: str) -> Any:
        value = self._read(text)
        if len(self) > _REMEMBERED:
            self.clear()
        if len(text) < _SHORT and not isinstance(value, (list, dict)):
            self[text] = value
        return value

    def of_any(self, cell: object) -> Any:
        return self[cell] if type(cell) is str else None if cell is None else self._read(cell)


class RowMaker:
    """One table's rows. Raises `Malformed` if its first rows show that it cannot be read."""

    def __init__(
        self, columns: Columns, sample: Sample, export_map: ExportMap, separator: str | None
    ) -> None:
        """Without a `separator` the rows are objects, whose cells need not be text."""
        self._map, self._separator = export_map, separator
        self._notes = check_fit(columns, sample, export_map, has_header=separator is not None)
        self._by_id = ids_descend(columns, sample)
        self._said: set[str] = set()
        self._real_names: set[tuple[str, str]] = set()
        self._memos = [_Memo(read) for read in (plain, stated, self._action, self._cards)]
        self.for_names = lru_cache(maxsize=256)(
            lambda names: self.for_columns(Columns(names, export_map))
        )
        # Where rows are out of order, a player called NA may win before any other row names them.
        make = self.for_columns(columns)
        notes, self._notes = self._notes, []
        for cells in sample:
            if len(cells) == len(columns.names):
                make(list(cells), None, None)
        self._notes = notes

    def for_columns(self, columns: Columns) -> MakeRow:
        places = dict(columns.places)
        if "seq" in columns.guessed and not self._by_id:
            del places["seq"]
        self._tell_of({ours: one for ours, one in columns.guessed.items() if ours in places})
        # A missing column is read from an empty cell that is put at the row's end.
        pick = itemgetter(*(places[ours][0].cell if ours in places else -1 for ours in COLUMNS))
        indirect = "rank" in places or any(one[1:] or one[0].keys for one in places.values())
        separator = self._separator or ","
        name_of, value_of, action_of, cards_of = (
            memo.__getitem__ if self._separator and not indirect else memo.of_any
            for memo in self._memos
        )
        known, numbered = KNOWN_ACTIONS, bool(self._map.card_numbers)
        has_actions, new_row = bool(self._map.actions), tuple.__new__

        def make(cells: list[Any], line: int | None, problem: Malformed | None) -> Row | None:
            cells.append("")
            if indirect:
                picked, unreadable = self._looked_up(cells, places, columns)
            else:
                picked, unreadable = pick(cells), None
            table, hand, seq, player, theirs, cards, amount, seat = picked
            action = action_of(theirs)
            if action is IGNORE and not problem:
                return None
            table, player, cards = name_of(table), name_of(player), cards_of(cards)
            hand, amount, seat = value_of(hand), value_of(amount), value_of(seat)
            seq = None if type(seq) is str and not seq else stated(seq)
            if type(player) is str and player in ABSENT_WORDS:
                player = self._player_or_nobody(table, player, action)
            if type(cards) is list and not cards and (action != "draw" or amount is not None):
                cards = None
            if numbered and isinstance(cards, Malformed):
                cards, unreadable = None, cards
            if has_actions and action and action not in known and not fields.is_own(action):
                unreadable = _not_in_the_map(stated(theirs))
            note = self._take_notes() if self._notes and action in known else None
            event = (line, table, hand, seq, player, action, cards, amount)
            # This is twice as quick as calling Row.
            return new_row(Row, event + (separator, problem or unreadable, seat, note))

        return make

    def _tell_of(self, guessed: dict[str, CellPath]) -> None:
        taken = [f"{fields.shown(place.name)} as {ours}" for ours, place in guessed.items()]
        if new := [one for one in taken if one not in self._said]:
            self._said.update(new)
            self._notes.append(f"Columns were read by their names: {', '.join(new)}.")

    def _take_notes(self) -> str:
        notes, self._notes = self._notes, []
        return " ".join(notes)

    def _looked_up(
        self, cells: list[Any], places: dict[str, list[CellPath]], columns: Columns
    ) -> tuple[Sequence[Any], Malformed | None]:
        """Our cells, where some have several places, or lie inside others."""
        found: dict[str, Any] = {}
        problem = None
        for ours, choices in places.items():
            for place in choices:
                try:
                    found[ours] = value = place.value_in(cells)
                except Malformed as error:
                    problem = error
                    continue
                if place is choices[-1] or stated(value) is not None:
                    break
        if "amount" in columns.guessed and places["amount"][1:]:
            # Beside a column of amounts, "count" can only be the size of a draw.
            own = stated(places["amount"][0].value_in(cells))
            if own is not None or self._action(found.get("action")) != "draw":
                found["amount"] = own
        if "rank" in places:
            rank, suit = label(stated(found.get("rank")), ","), stated(found.get("suit"))
            found["cards"] = suit if rank is None else [{"rank": rank, "suit": suit}]
        return [found.get(ours) for ours in COLUMNS], problem

    def _action(self, cell: object) -> str | None:
        value = plain(cell)
        if value is None:
            return None
        word = value if isinstance(value, str) else fields.shown(value)
        ours = self._map.action(word) or self._map.action(word.removesuffix(".0"))
        return IGNORE if ours == IGNORE else ours or (stated(word) and word.lower())

    def _cards(self, cell: object) -> Any:
        """Gives `Malformed` for a number that is no card's."""
        value, numbers = cards_in(cell), self._map.card_numbers
        if value is None or not numbers:
            return value
        listed = split_cards(value) if isinstance(value, str) else value
        cards = []
        for card in listed if isinstance(listed, (list, tuple)) else [listed]:
            number = label(plain(card), ",")
            if isinstance(number, int) and number not in numbers:
                span = f"The map's card_numbers run from {min(numbers)} to {max(numbers)}"
                return Malformed("log.card", f"{span}, and {fields.shown(number)} is not one.")
            cards.append(numbers[number] if isinstance(number, int) else card)
        return cards[0] if len(cards) == 1 and isinstance(cards[0], str) else cards

    def _player_or_nobody(self, table: object, word: str, action: str | None) -> str | None:
        """A word such as NA is a name if the table has a row of theirs that needs a player."""
        key = fields.shown(table), word
        if action in _MAY_HAVE_NO_PLAYER:
            return word if key in self._real_names else None
        if action in KNOWN_ACTIONS:
            if len(self._real_names) > _REMEMBERED:
                self._real_names.clear()
            self._real_names.add(key)
        return word


def _not_in_the_map(action: object) -> Malformed:
    advice = 'List it under [actions], as "ignore" if it does not matter.'
    return Malformed("log.field", f"The action {fields.shown(action)} is not in the map. {advice}")
