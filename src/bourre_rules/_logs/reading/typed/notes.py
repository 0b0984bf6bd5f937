"""What was typed, sorted into tricks and other text."""

from typing import NamedTuple

from attrs import Factory, define

from bourre_rules._game.cards import Card
from bourre_rules._logs.record import Malformed


class TypedPlay(NamedTuple):
    player: str | None
    """`None` where the cards stand alone."""
    card: Card
    line: int


class Trick(NamedTuple):
    label: int | None
    plays: list[TypedPlay]
    line: int
    won_by: str = ""


class OtherText(NamedTuple):
    """Text that is no trick, and may hold facts."""

    text: str
    line: int
    beside_a_trick: bool = False


@define
class Notes:
    tricks: list[Trick] = Factory(list)
    remarks: list[OtherText] = Factory(list)
    columns: list[str] = Factory(list)
    """The players of a grid, clockwise."""


def unclear(message: str, line: int | None, rule: str = "log.field") -> Malformed:
    return Malformed(rule, message, line=line)
