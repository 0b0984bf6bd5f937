"""Filling places with cards: bipartite matching by augmenting paths (Kuhn's algorithm).

Cards are on one side, and places on the other. A place takes as many cards as its size.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bourre_rules._game.cards import ALL_CARDS, CardSet
from bourre_rules._game.deal import Seat


class Place(NamedTuple):
    """A part of a hand, the stock or the muck after the draws: `size` cards out of `allowed`."""

    size: int
    allowed: CardSet
    seat: Seat | None = None
    """Whose hand it is part of."""
    stock: int | None = None
    """Which stock its cards were in: 0 is the first, and the muck counts as the next one."""

    def within(self, cards: CardSet) -> "Place":
        return Place(self.size, self.allowed & cards, self.seat, self.stock)


def match(places: Sequence[Place]) -> list[CardSet] | None:
    """Cards for each place, no card twice; `None` if the places cannot all be filled."""
    allowed = [place.allowed for place in places]
    held, unplaced = [0] * len(places), ALL_CARDS

    def add_a_card(at: int, tried: set[int]) -> bool:
        """Find an augmenting path, depth first.

        Take a card that no place holds, or else one from a place that can find itself another.
        """
        nonlocal unplaced
        if choice := allowed[at] & unplaced:
            card = choice & -choice
            held[at], unplaced = held[at] | card, unplaced ^ card
            return True
        tried.add(at)
        for other, cards in enumerate(held):
            if cards & allowed[at] and other not in tried and add_a_card(other, tried):
                choice = held[other] & allowed[at]
                card = choice & -choice
                held[other], held[at] = held[other] ^ card, held[at] | card
                return True
        return False

    # The places with least choice go first, so that few cards need moving later.
    for at in sorted(range(len(places)), key=lambda at: allowed[at].bit_count()):
        size, choice = places[at].size, allowed[at] & unplaced
        if choice.bit_count() == size:
            held[at], unplaced = choice, unplaced ^ choice
        elif not all(add_a_card(at, set()) for _ in range(size)):
            return None
    return held
