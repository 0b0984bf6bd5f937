"""Deals drawn at random from all those that fit a view."""

from itertools import groupby
from math import inf
from operator import itemgetter
from random import Random

from bourre_rules._game.cards import CardSet
from bourre_rules._game.deal import turn_up_owner
from bourre_rules._unseen.deal import PossibleDeal, deal_of, lowest_first
from bourre_rules._unseen.evidence import Evidence
from bourre_rules._unseen.matching import Place, match
from bourre_rules._unseen.places import Layout, Places
from bourre_rules._unseen.search import DealSearch, Solution
from bourre_rules._unseen.slots import Filling, Slots

_FIRST_TRIES, _TRIES = 200, 4
_FIRST_ROUNDS, _ROUNDS = 100, 4
"""In a round of stirring, each slot is offered one swap."""


class Sampler:
    """For evidence that some deal fits, and that has the turn-up and the size of every draw."""

    def __init__(self, evidence: Evidence, chance: Random) -> None:
        self._places, self._chance = Places(evidence), chance
        self._layout = self._places.after_the_draws([draw.count or 0 for draw in evidence.draws])
        laid_out = _with_the_turn_up_traced(self._places, self._layout)
        self.slots = Slots(self._places, laid_out, chance)
        self._last: Filling | None = None

    def filling(self) -> Filling:
        """A fresh filling or, where those seldom fit, the last one stirred.

        Both are evenly spread, unless no fresh one has ever fitted.
        """
        for _ in range(_TRIES if self._last else _FIRST_TRIES):
            if filling := self.slots.deal_afresh():
                break
        else:
            filling = self._last or self._found_by_search()
            rounds = _ROUNDS if self._last else _FIRST_ROUNDS
            self.slots.stir(filling, [*range(len(filling))] * rounds)
        self._last = filling
        return filling.copy()

    def hands(self, filling: Filling) -> tuple[CardSet, ...]:
        hands = [0] * self._places.evidence.players
        for place, card in zip(self.slots.places, filling, strict=True):
            if place.seat is not None:
                hands[place.seat] |= card
        return tuple(hands)

    def deal(self, filling: Filling) -> PossibleDeal:
        by_place = groupby(zip(self.slots.places, filling, strict=True), itemgetter(0))
        filled = [(place, sum([card for _, card in slots])) for place, slots in by_place]
        return deal_of(Solution(self._places, self._layout, filled), self._shuffled)

    def _shuffled(self, cards: CardSet) -> list[int]:
        random = self._chance.random
        return sorted(lowest_first(cards), key=lambda _: random())

    def _found_by_search(self) -> Filling:
        solution = DealSearch(inf).solve(self._places.evidence)
        assert solution

        def as_found(place: Place) -> Place:
            return place.within(
                sum(cards for at, cards in solution.filled if at.seat == place.seat)
            )

        filling = match([as_found(place)._replace(size=1) for place in self.slots.places])
        assert filling
        return filling


def _with_the_turn_up_traced(places: Places, layout: Layout) -> list[Place]:
    """The places, such that the turn-up is as likely to be kept as the dealer's other cards."""
    evidence, laid_out = places.evidence, places.all_places(layout)
    owner, turn_up = turn_up_owner(evidence.rules, evidence.players), evidence.turn_up
    if owner is None:
        return [p if p.seat is p.stock is None else p.within(~turn_up) for p in laid_out]
    last = evidence.draws[-1] if evidence.draws else None
    if last and last.seat == owner and last.count and not evidence.dealt[owner]:
        # If thrown, it is one of the dealer's few discards, and not any card of the muck.
        muck = laid_out.pop()
        laid_out += [
            muck.within(~turn_up)._replace(size=muck.size - last.count),
            muck.within(places.free | turn_up)._replace(size=last.count),
        ]
    return laid_out
