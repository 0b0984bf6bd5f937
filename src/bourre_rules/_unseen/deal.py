"""A whole deal that fits the evidence: the deck, the reshuffles and the discards."""

from collections import defaultdict
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from bourre_rules._game.cards import BITS, CardSet
from bourre_rules._game.deal import PLACES_DEALT, turn_up_owner
from bourre_rules._game.deck import Pile
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._unseen.evidence import Evidence
from bourre_rules._unseen.search import DealSearch, Solution

Order = Callable[[CardSet], list[int]]
"""Puts some cards in an order, each as its index in the sorted deck."""


class PossibleDeal(NamedTuple):
    deck: Pile
    reshuffles: tuple[Pile, ...]
    discards: list[CardSet]
    """What each seat threw in: for one who folded, the whole hand."""


def find_deal(evidence: Evidence, search: DealSearch | None = None) -> PossibleDeal | None:
    """Any one deal that fits, if there is one. A `search` with a limit may raise `GaveUp`."""
    solution = (search or DealSearch(inf)).solve(evidence)
    return solution and deal_of(solution, lowest_first)


def deal_of(solution: Solution, order: Order) -> PossibleDeal:
    """Build the deal from filled places.

    The places say which cards lay together, but not in what order. `order` chooses that.
    """
    evidence = solution.places.evidence
    rules, players = evidence.rules, evidence.players
    kept, aside = [0] * players, 0
    stocks: dict[int, list[CardSet]] = defaultdict(list)
    for place, cards in solution.filled:  # they come in the order in which they were served
        if place.stock is not None:
            stocks[place.stock].append(cards)
        elif place.seat is not None:
            kept[place.seat] |= cards
        else:
            aside = cards
    discards = _who_threw_what(solution, kept, stocks, order)

    first_stock, *reshuffles = (
        bytes([card for cards in stocks[number] for card in order(cards)])
        for number in range((solution.layout.stock.stock or 0) + 1)
    )
    turn_up = evidence.turn_up if turn_up_owner(rules, players) is not None else aside
    deck = [0] * (HAND_SIZE * players) + lowest_first(aside)
    for seat in range(players):
        dealt = kept[seat] | discards[seat]
        deck[PLACES_DEALT[players][seat]] = order(dealt & ~turn_up) + lowest_first(dealt & turn_up)
    return PossibleDeal(evidence.deck or bytes(deck) + first_stock, tuple(reshuffles), discards)


def _who_threw_what(
    solution: Solution, kept: list[CardSet], stocks: dict[int, list[CardSet]], order: Order
) -> list[CardSet]:
    """Each seat's discards: its known cards that it did not keep, and then enough others.

    The others are free cards of the muck that it threw into, since anyone can have had those.
    """
    places = solution.places
    free = {number: order(sum(cards) & places.free) for number, cards in stocks.items() if number}
    discards = [0] * len(kept)
    for draw, muck in zip(places.evidence.draws, solution.layout.mucks, strict=True):
        seat = draw.seat
        discards[seat] = places.began_with[seat] & ~kept[seat]
        for _ in range(HAND_SIZE - (discards[seat] | kept[seat]).bit_count()):
            discards[seat] |= BITS[free[muck].pop()]
    return discards


def lowest_first(cards: CardSet) -> list[int]:
    """Each card as its index in the sorted deck."""
    found = []
    while cards:
        found.append(highest := cards.bit_length() - 1)
        cards ^= BITS[highest]
    found.reverse()
    return found
