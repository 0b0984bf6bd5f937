"""A hand as its log states it, well formed but not yet judged."""

from collections.abc import Mapping
from decimal import Decimal
from types import MappingProxyType
from typing import Literal, NamedTuple, TypedDict

from attrs import define

from bourre_rules._game.cards import Card, Suit
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import Move
from bourre_rules._unseen import Exchange

FORMAT = "bourre-log/1"

HandIds = Literal["consecutive", "opaque"]
"""Whether the hands of a table are numbered one after another, or only told apart."""

Where = tuple[str | int, ...]
"""The path to a field of a record, such as ("moves", 7) or ("result", "net", "Bo")."""


class SheetLine(int):
    """The number of a row in a workbook, which knows its sheet.

    One hand may have rows in several sheets, so the sheet goes with each line and not the hand.
    """

    sheet: str

    @classmethod
    def at(cls, sheet: str, number: int) -> "SheetLine":
        line = cls(number)
        line.sheet = sheet
        return line


def sheet_of(line: int | None) -> str | None:
    return line.sheet if isinstance(line, SheetLine) else None


class Malformed(ValueError):
    """A record, or a file, that cannot be read."""

    def __init__(self, rule: str, message: str, where: Where = (), line: int | None = None) -> None:
        super().__init__(rule, message, where, line)
        self.rule, self.message, self.where, self.line = rule, message, where, line

    def __str__(self) -> str:
        return f"{self.rule}: {self.message}"


class UncheckedRows(NamedTuple):
    """Rows of one action whose amounts no check reads."""

    action: str
    rows: int
    total: Decimal | None
    """In the log's own money; `None` if one of the amounts cannot be read."""


class Typed(NamedTuple):
    """How much was known of a hand that a player typed."""

    knows_pot: bool
    """If not, the amounts are those of a pot of the antes alone."""
    knows_ante: bool
    """It was typed or given with the rules. If not, it is the preset's."""
    is_prose: bool
    """The plays were picked out of other words, so a verdict must show the tricks as read."""
    held: Mapping[str, frozenset[Card]] = MappingProxyType({})
    """Cards that a player is said to have had after the draw, and that the notes stop short of."""


class Entry(NamedTuple):
    """One hand as it was found in a source, before its fields are checked."""

    value: object
    """The hand as a JSON value. With a `problem`, what could be saved, such as the table's name."""
    line: int | None = None
    problem: Malformed | None = None
    lines: Mapping[Where, int] | None = None
    """The line of each field, for a hand that takes up several lines."""
    doubt: Malformed | None = None
    """Why the hand must not be judged, though it can be read: a row may be lost or out of order."""
    warnings: tuple[str, ...] = ()
    """Warnings from reading the file, which could not be worked out from `value`."""
    passed_over: tuple[UncheckedRows, ...] = ()
    """Those read since the entry before. They need not be this hand's, or any hand's, and a
    malformed entry may bring them too."""
    typed: Typed | None = None
    """`None` unless the hand was typed."""

    def line_of(self, where: Where) -> int | None:
        """The line of a field, or else of the nearest field around it, or else of the hand."""
        while self.lines and where:
            if where in self.lines:
                return self.lines[where]
            where = where[:-1]
        return self.line


class Claims(TypedDict, total=False):
    """What the log says the result was. Checking compares it with what the rules give."""

    tricks: dict[str, int]
    trick_winners: tuple[str, ...]
    winner: str | None
    bourred: frozenset[str]
    misplayed: frozenset[str]
    recalled: frozenset[str]
    antes: dict[str, int]
    """What each player put in, with any stay ante. Whoever is missing paid nothing."""
    pot: int
    rake: int
    """What the house kept. It is a fact, which the rules do not give."""
    won: dict[str, int]
    """What each player took out, which in a void hand is their refund."""
    penalties: dict[str, int]
    net: dict[str, int]
    carry_out: int


OFFENCE_CLAIMS: Mapping[str, Literal["misplayed", "recalled"]] = {
    "misplay": "misplayed",
    "recall": "recalled",
}
"""Each action that marks a wrong card, and the claim that names the players who took it."""


@define
class Record:
    """A hand whose fields are all well formed. Amounts are in chips, and `None` is unstated."""

    entry: Entry
    table: str | None
    hand_id: int | str | None
    rules: Rules
    preset: str
    chip_value: Decimal
    players: tuple[str, ...]
    seats: tuple[str, ...]
    """The players from the dealer's left; as listed, if there is no dealer."""
    dealer: str | None
    turn_up: Card | None
    trump: Suit | None
    deck: bytes | None
    dealt: dict[str, tuple[Card, ...]]
    carry_in: int | None
    excused: frozenset[str] | None
    chips: dict[str, int] | None
    bought: dict[str, int]
    perhaps_bought: dict[str, list[int]]
    """Amounts that may each have been added to a stack since the last hand, or taken off it."""
    moves: list[Move]
    """The first is move 1."""
    exchanges: dict[int | None, Exchange]
    """The cards of the draws that state some, by the number of the move."""
    claims: Claims
    warnings: list[str]
    void: bool = False
    """Whether the hand was called off, so that everyone gets back what they put in."""

    @property
    def hand_number(self) -> int | None:
        return self.hand_id if isinstance(self.hand_id, int) else None
