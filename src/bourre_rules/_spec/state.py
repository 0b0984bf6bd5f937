"""What there is to know about a table and a hand, and what a player can do."""

from collections.abc import Mapping
from typing import Literal

from attrs import frozen

from .cards import NOTHING, Card, Cards
from .options import Rules

Player = str
Players = frozenset[Player]
Trick = tuple[tuple[Player, Card], ...]

NOBODY: Players = frozenset()


@frozen(kw_only=True)
class Table:
    options: Rules
    seats: tuple[Player, ...]  # clockwise
    button: Player  # the seat that the deal has reached
    chips: Mapping[Player, int]
    stacks: bool  # if not, chips are a tally that may go below zero
    carry: int = 0
    excused: Players = NOBODY
    away: Players = NOBODY  # sitting out by choice


@frozen(kw_only=True)
class Hand:
    table: Table  # as it stood before the deal
    players: tuple[Player, ...]  # clockwise from the dealer's left
    deck: tuple[Card, ...]  # top first, as is the stock
    turn_up: Card
    held: Mapping[Player, Cards]
    stock: tuple[Card, ...]
    muck: Cards = NOTHING  # folded hands and discards
    folded: Players = NOBODY
    stayed: Players = NOBODY
    drawn: Players = NOBODY
    tricks: tuple[Trick, ...] = ()  # finished
    trick: Trick = ()  # in progress
    misplayed: Players = NOBODY
    recalled: Players = NOBODY
    paid: Mapping[Player, int]  # into the pot, in this hand
    short: Mapping[Player, int]  # owed, not paid, and forgiven

    @property
    def options(self) -> Rules:
        return self.table.options

    @property
    def dealer(self) -> Player:
        return self.players[-1]

    @property
    def trump(self) -> str:
        return self.turn_up.suit


@frozen
class Action:
    kind: Literal["fold", "stay", "draw", "play", "misplay", "recall"]
    cards: tuple[Card, ...] = ()  # the discards, or the one card put down


class Broken(Exception):
    """A guard does not hold."""

    def __init__(self, rule: str) -> None:
        super().__init__(rule)
        self.rule = rule


def require(rule: str, holds: bool) -> None:
    if not holds:
        raise Broken(rule)


def clockwise(seats: tuple[Player, ...], first: Player) -> tuple[Player, ...]:
    at = seats.index(first)
    return seats[at:] + seats[:at]


def left_of(seats: tuple[Player, ...], player: Player) -> Player:
    return seats[(seats.index(player) + 1) % len(seats)]
