"""From a table and a deck to a hand."""

from collections.abc import Sequence

from .cards import DECK, Card, Cards
from .chips import take_antes
from .options import Rules
from .state import Hand, Player, Table, clockwise, require


def sits_out(table: Table, player: Player) -> bool:
    broke = table.stacks and table.options.ante > 0 and table.chips[player] == 0
    return player in table.away or (broke and player not in table.excused)


def dealt_in(table: Table) -> tuple[Player, ...]:
    """Clockwise from the dealer's left, so the dealer comes last."""
    require("deal.players", len(table.seats) > 0)
    players = [p for p in clockwise(table.seats, table.button) if not sits_out(table, p)]
    require("deal.players", 2 <= len(players) <= 8 and len(set(players)) == len(players))
    dealer, *others = players
    return (*others, dealer)


def five_each(players: Sequence[Player], deck: Sequence[Card]) -> dict[Player, Cards]:
    require("deal.cards", sorted(deck) == list(DECK))
    n = len(players)
    return {p: frozenset(deck[i + n * k] for k in range(5)) for i, p in enumerate(players)}


def turn_trump(options: Rules, n: int, deck: Sequence[Card]) -> tuple[Card, Sequence[Card]]:
    """The turn-up and the stock, once n players have their cards."""
    last = 5 * n if options.trump_from == "extra" else 5 * n - 1
    return deck[last], deck[last + 1 :]


def deal(table: Table, deck: Sequence[Card]) -> Hand:
    players = dealt_in(table)
    held = five_each(players, deck)
    turn_up, stock = turn_trump(table.options, len(players), deck)
    hand = Hand(
        table=table,
        players=players,
        deck=tuple(deck),
        turn_up=turn_up,
        held=held,
        stock=tuple(stock),
        paid=dict.fromkeys(players, 0),
        short=dict.fromkeys(players, 0),
    )
    return take_antes(hand)
