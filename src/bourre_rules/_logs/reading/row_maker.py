"""Turn the cells of a file's row into a `Row`, in our columns and with our names for actions."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from numbers import Number
from operator import itemgetter
from typing import Any

from bourre_rules._game.spellings import split_cards
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import (
    ABSENT_WORDS,
    COLUMNS,
    IGNORE,
    KNOWN_ACTIONS,
    Row,
    cards_in_cell,
    cell_value,
    number_or_text,
    plain_cell,
)
from bourre_rules._logs.reading.columns import (
    CellPath,
    Columns,
    Sample,
    check_columns,
    ids_descend,
    value_or_none,
)
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.record import Malformed

MakeRow = Callable[[list[Any], int | None, Malformed | None], Row | None]
"""Takes the cells (a list that it changes), the line and any problem. Gives `None` for a row that
the map says to ignore, unless it has an amount."""
_MAY_HAVE_NO_PLAYER = ("win", "ante", "rake", "void")
_REMEMBERED, _SHORT = 4096, 64


class RowMaker:
    """Makes the rows of one file or sheet. Raises `Malformed` if the sample cannot be read."""

    def __init__(
        self, columns: Columns, sample: Sample, export_map: ExportMap, separator: str | None
    ) -> None:
        """Without a `separator` the rows are objects, whose cells need not be text."""
        self._map, self._separator = export_map, separator
        self._notes = check_columns(columns, sample, export_map, has_header=separator is not None)
        self._order_by_id = ids_descend(columns, sample)
        self._warned_of: set[str] = set()
        self._real_names: set[tuple[str, str]] = set()
        self._memos = [_Memo(read) for read in (plain_cell, cell_value, self._action, self._cards)]
        self.for_names = lru_cache(maxsize=256)(
            lambda names: self.for_columns(Columns(names, export_map))
        )
        # A dry run over the sample learns whether a word such as NA is a player's name. Rows may
        # be out of order, so that player's win could come before any row that proves it.
        make = self.for_columns(columns)
        notes, self._notes = self._notes, []
        for cells in sample:
            if len(cells) == len(columns.names):
                make(list(cells), None, None)
        self._notes = notes

    def for_columns(self, columns: Columns) -> MakeRow:
        """The function that makes rows with these columns.

        It runs for every row of a file, so all that depends only on the columns is decided here.
        """
        paths = dict(columns.paths)
        # A column such as "id" orders the rows only if the sample shows them to be newest first.
        if "seq" in columns.guessed and not self._order_by_id:
            del paths["seq"]
        self._warn_of_guesses({ours: one for ours, one in columns.guessed.items() if ours in paths})
        # A missing column is read from an empty cell that is put at the row's end.
        pick = itemgetter(*(paths[ours][0].cell if ours in paths else -1 for ours in COLUMNS))
        indirect = "rank" in paths or any(one[1:] or one[0].keys for one in paths.values())
        separator = self._separator or ","
        name_of, value_of, action_of, cards_of = (
            memo.__getitem__ if self._separator and not indirect else memo.of_any
            for memo in self._memos
        )
        known, numbered = KNOWN_ACTIONS, bool(self._map.card_numbers)
        has_actions, new_row = bool(self._map.actions), tuple.__new__
        spare = columns.spare_amounts()
        blank = Row(None, None, None, None, None, IGNORE, None, None, separator, None)

        def make(cells: list[Any], line: int | None, problem: Malformed | None) -> Row | None:
            cells.append("")
            if indirect:
                picked, unreadable = self._follow_paths(cells, paths, columns)
            else:
                picked, unreadable = pick(cells), None
            table, hand, seq, player, theirs, cards, amount, seat = picked
            action = action_of(theirs)
            unread = _unread_amounts(spare, cells, amount) if spare else ()
            if action is IGNORE and not problem:
                if (amount := value_of(amount)) is None:
                    return blank._replace(line=line, unread=unread) if unread else None
                unread += ((_as_word(plain_cell(theirs)), amount),)
                whose = blank._replace(table=name_of(table), player=name_of(player))
                return whose._replace(line=line, seq=cell_value(seq), amount=amount, unread=unread)
            table, player, cards = name_of(table), name_of(player), cards_of(cards)
            hand, amount, seat = value_of(hand), value_of(amount), value_of(seat)
            seq = None if type(seq) is str and not seq else cell_value(seq)
            if type(player) is str and player in ABSENT_WORDS:
                player = self._name_unless_absent(table, player, action)
            if type(cards) is list and not cards and (action != "draw" or amount is not None):
                cards = None
            if numbered and isinstance(cards, Malformed):
                cards, unreadable = None, cards
            if has_actions and action and action not in known and not fields.is_own(action):
                unreadable = _not_in_the_map(cell_value(theirs))
            note = self._take_notes() if self._notes and action in known else None
            event = (line, table, hand, seq, player, action, cards, amount)
            # This is twice as quick as calling Row.
            return new_row(Row, event + (separator, problem or unreadable, seat, note, unread))

        return make

    def _warn_of_guesses(self, guessed: dict[str, CellPath]) -> None:
        taken = [f"{fields.shown(path.name)} as {ours}" for ours, path in guessed.items()]
        if new := [one for one in taken if one not in self._warned_of]:
            self._warned_of.update(new)
            self._notes.append(f"Columns were read by their names: {', '.join(new)}.")

    def _take_notes(self) -> str:
        notes, self._notes = self._notes, []
        return " ".join(notes)

    def _follow_paths(
        self, cells: list[Any], paths: dict[str, list[CellPath]], columns: Columns
    ) -> tuple[Sequence[Any], Malformed | None]:
        """Our cells, the slow way: for columns with several paths, or inside a cell of JSON."""
        found: dict[str, Any] = {}
        problem = None
        for ours, choices in paths.items():
            for path in choices:
                try:
                    found[ours] = value = path.value_in(cells)
                except Malformed as error:
                    problem = error
                    continue
                if path is choices[-1] or cell_value(value) is not None:
                    break
        if "amount" in columns.guessed and paths["amount"][1:]:
            # Beside a column of amounts, "count" can only be the size of a draw.
            own = cell_value(paths["amount"][0].value_in(cells))
            if own is not None or self._action(found.get("action")) != "draw":
                found["amount"] = own
        if "rank" in paths:
            rank, suit = (
                number_or_text(cell_value(found.get("rank")), ","),
                cell_value(found.get("suit")),
            )
            found["cards"] = suit if rank is None else [{"rank": rank, "suit": suit}]
        return [found.get(ours) for ours in COLUMNS], problem

    def _action(self, cell: object) -> str | None:
        value = plain_cell(cell)
        if value is None:
            return None
        word = _as_word(value)
        ours = self._map.action(word) or self._map.action(word.removesuffix(".0"))
        return IGNORE if ours == IGNORE else ours or (cell_value(word) and word.lower())

    def _cards(self, cell: object) -> Any:
        """A cell's cards. For a number that the map lacks, returns `Malformed` to be cached."""
        value, numbers = cards_in_cell(cell), self._map.card_numbers
        if value is None or not numbers:
            return value
        spellings = split_cards(value) if isinstance(value, str) else value
        cards = []
        for card in spellings if isinstance(spellings, (list, tuple)) else [spellings]:
            number = number_or_text(plain_cell(card), ",")
            if isinstance(number, int) and number not in numbers:
                span = f"The map's card_numbers run from {min(numbers)} to {max(numbers)}"
                return Malformed("log.card", f"{span}, and {fields.shown(number)} is not one.")
            cards.append(numbers[number] if isinstance(number, int) else card)
        return cards[0] if len(cards) == 1 and isinstance(cards[0], str) else cards

    def _name_unless_absent(self, table: object, word: str, action: str | None) -> str | None:
        """Whether a word such as NA, in the player column, is a name or an empty cell.

        It is a name in a row that needs a player. In a row that needs none, such as a win, it is a
        name only if such a row at the same table has shown it to be one.
        """
        key = fields.shown(table), word
        if action in _MAY_HAVE_NO_PLAYER:
            return word if key in self._real_names else None
        if action in KNOWN_ACTIONS:
            if len(self._real_names) > _REMEMBERED:
                self._real_names.clear()
            self._real_names.add(key)
        return word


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


def _as_word(action: object) -> str:
    return action if isinstance(action, str) else fields.shown(action)


def _unread_amounts(
    spare: list[tuple[str, CellPath, bool]], cells: list[Any], amount: object
) -> tuple[tuple[str, Any], ...]:
    """What the spare columns hold, apart from the one cell that was taken as the amount."""
    unread = []
    for name, path, may_be_taken in spare:
        value = value_or_none(path, cells)
        if may_be_taken and value is not None and value == cell_value(amount):
            amount = None
        elif isinstance(value, (str, Number)) and not isinstance(value, bool):
            unread.append((name, value))
    return tuple(unread)


def _not_in_the_map(action: object) -> Malformed:
    advice = 'List it under [actions], as "ignore" if it does not matter.'
    return Malformed("log.field", f"The action {fields.shown(action)} is not in the map. {advice}")
