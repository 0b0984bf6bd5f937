"""A hand in progress, with every card in it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from attrs import frozen

from bourre_rules._cards import BITS, SUIT_CARDS, Card, cards_in
from bourre_rules._dealing import dealt_to, stock_start, turned_up
from bourre_rules._deck import pack_deck
from bourre_rules._errors import broken
from bourre_rules._frozen import blank, from_fields, setters
from bourre_rules._history import count_moves
from bourre_rules._position import Position
from bourre_rules._table import Table
from bourre_rules._turns import OVER, PLAY, Acts, Round, allowed_now, first_round, next_round

SEAT_WIDTH = 52


class Filled(NamedTuple):
    """What `replay` had to make up, and so must never be told as fact."""

    seats: bytes
    cards: int
    turn_up: bool


class Piles(NamedTuple):
    """Where the cards lie. The play of the tricks changes none of this."""

    table: Table
    deck: bytes
    turn_up: Card | None
    hands: int
    """The card sets of all seats side by side, each as it stood after its draw."""
    top: int
    """The place of the next card to serve, in the deck and the reshuffles laid end to end."""
    muck: int
    """The folded hands and discards that wait for a reshuffle."""
    reshuffles: tuple[bytes, ...]
    filled: Filled | None


@frozen(repr=False, weakref_slot=False)
class Hand(Position):
    """One hand, from the deal to the last trick. It holds every card: give players a view."""

    if TYPE_CHECKING:  # the same field, with the piles and the history after what a view has
        _state: tuple[int, Round, Acts, Piles, bytes]

    def cards(self, player: str) -> tuple[Card, ...]:
        """The cards that a player holds, sorted. One who has folded holds none."""
        if player not in self.table._seats:
            raise ValueError(f"{player!r} was not dealt in")
        return cards_in(self._held(self.table._seats.index(player)))

    @property
    def _piles(self) -> Piles:
        return self._state[3]

    @property
    def _history(self) -> bytes:
        return self._state[4]

    @property
    def table(self) -> Table:
        return self._state[3].table

    @property
    def turn_up(self) -> Card | None:
        return self._state[3].turn_up

    @property
    def seq(self) -> int:
        told = count_moves(self._history) + len(self._piles.reshuffles) + len(self._round.winners)
        return 1 + told + (self.phase is OVER)

    def _on_turn(self) -> tuple[Table, Round, int, int]:
        _, round, acts, piles, _ = self._state
        seat = round.order[len(acts)]
        return piles.table, round, seat, piles.hands >> SEAT_WIDTH * seat & round.live

    def _held(self, seat: int) -> int:
        _, round, acts, piles, _ = self._state
        held = piles.hands >> SEAT_WIDTH * seat & round.live
        return held & ~sum(acts) if round.phase is PLAY else held


def deal(table: Table, deck: Iterable[Card | str]) -> Hand:
    """Take the antes, deal from the top of ``deck`` and turn up trump.

    Raises :class:`IllegalMove` unless two can play and the deck has each of the 52 cards once.
    """
    if not table.can_deal:
        raise broken("deal.players", "A hand needs two players who can play.")
    return deal_packed(table, pack_deck(deck))


def deal_packed(table: Table, deck: bytes, filled: Filled | None = None) -> Hand:
    rules, players = table.rules, len(table._seats)
    hands = 0
    for seat in reversed(range(players)):
        a, b, c, d, e = deck[dealt_to(seat, players)]
        hands = hands << SEAT_WIDTH | (BITS[a] | BITS[b] | BITS[c] | BITS[d] | BITS[e])
    turn_up = turned_up(rules, players, deck)
    round = first_round(rules, players, SUIT_CARDS[turn_up.suit])
    known = None if filled and filled.turn_up else turn_up
    top = stock_start(rules, players)
    piles = from_fields(Piles, (table, deck, known, hands, top, 0, (), filled))
    return hand_at(round, (), piles, b"")


def hand_at(round: Round, acts: Acts, piles: Piles, history: bytes) -> Hand:
    """The hand once `acts` have been made, which may complete the round."""
    turn: str | None
    order, place = round.order, len(acts)
    if place == len(order):
        round, acts, place = next_round(round, acts), (), 0
        order = round.order
    phase, table = round.phase, piles.table
    if phase is PLAY:
        seat = order[place]
        turn, held = table._seats[seat], piles.hands >> SEAT_WIDTH * seat & round.live
        legal = allowed_now(table.rules, round, acts, held)[4]
    else:
        turn, legal = None if phase is OVER else table._seats[order[place]], 0
    hand = blank(Hand)
    _set_turn(hand, turn)
    _set_state(hand, (legal, round, acts, piles, history))
    return hand


_set_turn, _set_state = setters(Hand, "turn", "_state")
