"""A hand in progress, with every card in it."""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import frozen

from bourre_rules._cards import ALL_CARDS, SUIT_CARDS, Card, cards_in
from bourre_rules._dealing import dealt_to, set_of, stock_start, turned_up
from bourre_rules._deck import pack_deck
from bourre_rules._errors import broken
from bourre_rules._history import count_moves
from bourre_rules._position import Position
from bourre_rules._table import Table
from bourre_rules._turns import OVER, PLAY, first_round

SEAT_WIDTH = 52


class Filled(NamedTuple):
    """What `replay` had to make up, and so must never be told as fact."""

    seats: bytes
    stock: int
    turn_up: bool


class Piles(NamedTuple):
    """Where the cards lie. The play of the tricks changes none of this."""

    table: Table
    deck: bytes
    hands: int
    """The card sets of all seats side by side, each as it stood after its draw."""
    stock: bytes
    muck: int
    """The folded hands and discards that wait for a reshuffle."""
    reshuffles: tuple[bytes, ...]
    filled: Filled | None


@frozen(repr=False, weakref_slot=False)
class Hand(Position):
    """One hand, from the deal to the last trick. It holds every card: give players a view."""

    _piles: Piles
    _history: bytes

    def cards(self, player: str) -> tuple[Card, ...]:
        """The cards that a player holds, sorted. One who has folded holds none."""
        if player not in self.table._seats:
            raise ValueError(f"{player!r} was not dealt in")
        return cards_in(self._held(self.table._seats.index(player)))

    @property
    def table(self) -> Table:
        return self._piles.table

    @property
    def turn_up(self) -> Card | None:
        table, deck, *_, filled = self._piles
        return (
            None if filled and filled.turn_up else turned_up(table.rules, len(table._seats), deck)
        )

    @property
    def seq(self) -> int:
        told = count_moves(self._history) + len(self._piles.reshuffles) + len(self._round.winners)
        return 1 + told + (self.phase is OVER)

    def _held(self, seat: int) -> int:
        played = (
            self._round.gone | sum(self._acts) if self._round.phase is PLAY else self._round.gone
        )
        return self._piles.hands >> SEAT_WIDTH * seat & ALL_CARDS & ~played


def deal(table: Table, deck: Iterable[Card | str]) -> Hand:
    """Take the antes, deal from the top of ``deck`` and turn up trump.

    Raises :class:`IllegalMove` unless two can play and the deck has each of the 52 cards once.
    """
    if not table.can_deal:
        raise broken("deal.players", "A hand needs two players who can play.")
    return deal_packed(table, pack_deck(deck), None)


def deal_packed(table: Table, deck: bytes, filled: Filled | None) -> Hand:
    rules, players = table.rules, len(table._seats)
    hands = 0
    for seat in range(players):
        hands |= set_of(deck[dealt_to(seat, players)]) << SEAT_WIDTH * seat
    round = first_round(rules, players, SUIT_CARDS[turned_up(rules, players, deck).suit])
    piles = Piles(table, deck, hands, deck[stock_start(rules, players) :], 0, (), filled)
    return Hand(table._seats[0], round, (), 0, piles, b"")
