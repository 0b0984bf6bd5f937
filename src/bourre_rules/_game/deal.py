"""The deal: where the cards go, and whose is the one turned up for trump."""

from typing import TypeAlias

from bourre_rules._game.cards import BITS, DECK, Card, CardSet
from bourre_rules._game.deck import Pile
from bourre_rules._game.option_values import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS
from bourre_rules._game.options import Rules

Seat: TypeAlias = int
"""A player's place in a hand, counted from 0 on the dealer's left. The dealer's is the last."""


PLACES_DEALT = {
    players: [slice(seat, HAND_SIZE * players, players) for seat in range(players)]
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
}
"""By size of table and seat, the places in the deck of the cards, which go out one at a time."""


def dealt_to(seat: Seat, players: int, deck: Pile) -> CardSet:
    a, b, c, d, e = deck[PLACES_DEALT[players][seat]]
    return BITS[a] | BITS[b] | BITS[c] | BITS[d] | BITS[e]


def turn_up_owner(rules: Rules, players: int) -> Seat | None:
    """`deal.trump`: the turned-up card is the dealer's last, or an extra one that nobody holds."""
    return players - 1 if rules.trump_from == "dealer" else None


def stock_start(rules: Rules, players: int) -> int:
    """The place in the deck of the stock's top card. The card before it is the one turned up."""
    return HAND_SIZE * players + (turn_up_owner(rules, players) is None)


def turned_up(rules: Rules, players: int, deck: Pile) -> Card:
    return DECK[deck[stock_start(rules, players) - 1]]
