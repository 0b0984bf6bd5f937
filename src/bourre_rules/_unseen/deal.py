"""A whole deal that fits the evidence."""

from collections import defaultdict
from math import inf
from typing import NamedTuple

from bourre_rules._game.cards import DECK, Card, CardSet, cards_in, set_of
from bourre_rules._game.deal import PLACES_DEALT, turn_up_owner
from bourre_rules._game.deck import Pile, pile_of
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._unseen.evidence import Evidence
from bourre_rules._unseen.search import Search, Solution


class PossibleDeal(NamedTuple):
    deck: Pile
    reshuffles: tuple[Pile, ...]
    discards: list[CardSet]
    """What each seat threw in: for one who folded, the whole hand."""


def find_deal(evidence: Evidence, search: Search | None = None) -> PossibleDeal | None:
    """Any one deal that fits, if there is one. A `search` with a limit may raise `GaveUp`."""
    solution = (search or Search(inf)).solve(evidence)
    return solution and deal_of(solution)


def deal_of(solution: Solution) -> PossibleDeal:
    evidence = solution.places.evidence
    rules, players = evidence.rules, evidence.players
    kept, aside = [0] * players, 0
    stocks: dict[int, list[Card]] = defaultdict(list)
    for place, cards in solution.filled:  # they come in the order in which they were served
        if place.stock is not None:
            stocks[place.stock] += cards_in(cards)
        elif place.seat is not None:
            kept[place.seat] |= cards
        else:
            aside = cards
    discards = _who_threw_what(solution, kept, stocks)

    turn_up = evidence.turn_up if turn_up_owner(rules, players) is not None else aside
    deck = [*DECK[: HAND_SIZE * players], *cards_in(aside), *stocks[0]]
    for seat in range(players):
        dealt = kept[seat] | discards[seat]
        deck[PLACES_DEALT[players][seat]] = cards_in(dealt & ~turn_up) + cards_in(dealt & turn_up)
    reshuffled = range(1, (solution.layout.stock.stock or 0) + 1)
    reshuffles = tuple(pile_of(stocks[number]) for number in reshuffled)
    return PossibleDeal(evidence.deck or pile_of(deck), reshuffles, discards)


def _who_threw_what(
    solution: Solution, kept: list[CardSet], stocks: dict[int, list[Card]]
) -> list[CardSet]:
    """Share out each muck among those who threw into it. A free card can have been anyone's."""
    places = solution.places
    free = {number: list(cards_in(set_of(cards) & places.free)) for number, cards in stocks.items()}
    discards, layout = [0] * len(kept), places.at_the_deal()
    for draw, size in zip(places.evidence.draws, solution.layout.sizes, strict=True):
        layout, seat = places.after(layout, draw, size), draw.seat
        discards[seat] = places.began_with[seat] & ~kept[seat]
        while (discards[seat] | kept[seat]).bit_count() < HAND_SIZE:
            discards[seat] |= free[layout.muck.stock or 0].pop()._bit
    return discards
