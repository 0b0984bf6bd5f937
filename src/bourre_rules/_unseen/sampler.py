"""Deals drawn at random, evenly, from all those that fit a view.

Each place is split into *slots* of one card, and a *filling* is a list with a card for each slot.
Every filling that fits stands for the same number of deals, so an even spread over fillings is an
even spread over deals.

There are two ways to get one. `Slots.deal_afresh` is rejection sampling, which is exact but may
fail. Where it keeps failing, `Slots.stir` takes a Metropolis walk from the last filling.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import groupby
from math import inf
from operator import itemgetter, or_
from random import Random
from typing import NamedTuple

from bourre_rules._game.cards import ALL_CARDS, BITS, CardSet
from bourre_rules._game.deal import Seat, turn_up_owner
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._unseen.deal import PossibleDeal, deal_of, lowest_first
from bourre_rules._unseen.evidence import Evidence
from bourre_rules._unseen.matching import Place, match
from bourre_rules._unseen.places import Layout, Places
from bourre_rules._unseen.plays import PlaysOfAHand
from bourre_rules._unseen.search import DealSearch, Solution

Filling = list[CardSet]
Odds = Sequence[Mapping[CardSet, float]]
"""For each slot, the weight of each card. A filling is as likely as the product of its weights."""

_TRIES_AT_TRACED_CARDS = 12
_NEARBY = 0.25
"""The share of swaps that are offered within one hand, or among the cards left over."""

_FIRST_TRIES, _TRIES = 200, 4
"""Tries at rejection sampling before the walk takes over: for the first sample, and later ones."""
_FIRST_ROUNDS, _ROUNDS = 100, 4
"""Rounds of the walk, likewise. In a round, each slot is offered one swap."""


class Sampler:
    """Random deals for evidence that some deal fits, with a known turn-up and sizes of draws."""

    def __init__(self, evidence: Evidence, chance: Random) -> None:
        self._places, self._chance = Places(evidence), chance
        self._layout = self._places.after_the_draws([draw.count or 0 for draw in evidence.draws])
        laid_out = _with_the_turn_up_traced(self._places, self._layout)
        self.slots = Slots(self._places, laid_out, chance)
        self._last: Filling | None = None

    def filling(self) -> Filling:
        """A filling by rejection sampling or, if that fails, by a walk from the last one.

        A walk that starts from an even sample ends in one. If rejection sampling has never
        succeeded, the walk starts from the search's deal, and the spread may be uneven.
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
        """A filling in which each player has the cards that the search gives them."""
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
        # If the dealer threw it in, it is one of the dealer's few discards. Split those off from
        # the rest of the muck, or it would have every slot of the muck to land in.
        muck = laid_out.pop()
        laid_out += [
            muck.within(~turn_up)._replace(size=muck.size - last.count),
            muck.within(places.free | turn_up)._replace(size=last.count),
        ]
    return laid_out


class _LimitedHand(NamedTuple):
    """A hand that the plays keep from holding some of the loose cards."""

    slots: list[int]
    allowed: CardSet
    cards: list[CardSet]
    best_chance: float
    """An upper bound on the chance that a card dealt blindly to this hand is allowed there."""


class Slots:
    """The slots of some places, and the two ways to fill them.

    A card is *traced* if it was seen at some time, so that only some slots can hold it. Any other
    card is *loose*.
    """

    def __init__(self, places: Places, laid_out: Sequence[Place], chance: Random) -> None:
        self.places = [place for place in laid_out for _ in range(place.size)]
        """The place of each slot."""
        self._allowed = [place.allowed for place in self.places]
        self._seats = [place.seat for place in self.places]
        self._chance, evidence = chance, places.evidence
        self._slots_of: dict[Seat | None, list[int]] = defaultdict(list)
        for slot, place in enumerate(self.places):
            self._slots_of[place.seat].append(slot)
        self._in_doubt: dict[Seat | None, PlaysOfAHand] = {
            seat: PlaysOfAHand([play for play in evidence.plays if play.move.seat == seat])
            for seat, cards in enumerate(evidence.shown)
            if 0 < cards.bit_count() < HAND_SIZE
        }
        self._telling = reduce(or_, [plays.telling for plays in self._in_doubt.values()], 0)

        self._loose = places.free & ~sum(evidence.shown) & ~evidence.turn_up
        self._limited = list(self._limited_hands(evidence.shown))
        best = {slot: hand.best_chance for hand in self._limited for slot in hand.slots}
        alike: dict[tuple[int, ...], list[CardSet]] = defaultdict(list)
        for card in _single_cards(ALL_CARDS & ~self._loose):
            alike[tuple([s for s, cards in enumerate(self._allowed) if cards & card])].append(card)
        # A loose card dealt to a limited hand is favoured by 1 / best_chance. A traced card there
        # leaves one slot fewer to favour, so it is accepted at a rate that makes up for that.
        self._traced = []
        for slots, cards in sorted(alike.items(), reverse=True):
            least = min(best.get(slot, 1) for slot in slots)
            self._traced.append((cards, [(slot, least / best.get(slot, 1)) for slot in slots]))

    def _limited_hands(self, shown: Sequence[CardSet]) -> Iterable[_LimitedHand]:
        allowed = [0] * len(shown)
        for place in self.places:
            if place.seat is not None:
                allowed[place.seat] |= place.allowed & self._loose
        left = self._loose.bit_count()
        for seat in sorted(range(len(shown)), key=lambda seat: allowed[seat].bit_count()):
            slots, cards = self._slots_of[seat], allowed[seat]
            if slots and cards != self._loose and (unseen := len(slots) - shown[seat].bit_count()):
                # If no loose card is allowed, any bound will do, so long as it is not zero.
                best = min((cards.bit_count() or 1) / max(left, 1), 1)
                yield _LimitedHand(slots, cards, _single_cards(cards), best)
                left -= unseen

    def deal_afresh(self) -> Filling | None:
        """One try at rejection sampling. All fillings that fit are equally likely to come of it.

        Dealing blindly and rejecting what does not fit would be fair, but would hardly ever
        succeed. So this deals a limited hand only cards that it may hold. That favours fillings in
        which few such cards were left, and to cancel the bias it gives up at random: it goes on
        with the chance that a blind card would have been allowed, divided by `best_chance`.
        """
        tries = (self._place_traced_cards() for _ in range(_TRIES_AT_TRACED_CARDS))
        if (filling := next(filter(None, tries), None)) is None:
            return None
        random, loose = self._chance.random, self._loose
        for slots, allowed, cards, best_chance in self._limited:
            for slot in slots:
                if not filling[slot]:
                    if random() * best_chance * loose.bit_count() >= (loose & allowed).bit_count():
                        return None
                    while not (card := cards[int(random() * len(cards))]) & loose:
                        pass
                    filling[slot], loose = card, loose ^ card
        rest = sorted(_single_cards(loose), key=lambda _: random())
        filling = [card or rest.pop() for card in filling]
        return filling if all(self._hand_fits(filling, seat) for seat in self._in_doubt) else None

    def _place_traced_cards(self) -> Filling | None:
        """Put each traced card in a random slot that allows it; `None` if the try is rejected."""
        filling, random = [0] * len(self.places), self._chance.random
        for cards, slots in self._traced:
            slots = slots.copy()
            for card in cards:
                slot, chance = slots.pop(int(random() * len(slots)))
                if filling[slot] or (chance < 1 and random() >= chance):
                    return None
                filling[slot] = card
        return filling

    def stir(self, filling: Filling, slots: Iterable[int], odds: Odds | None = None) -> None:
        """A Metropolis walk: offer each slot's card for another, and swap if both then fit.

        A swap is as likely to be offered as its reverse, so an even spread stays even. With `odds`,
        a swap to a less likely filling is accepted only in the ratio of the two weights.
        """
        allowed, seats, random = self._allowed, self._seats, self._chance.random
        everywhere = range(len(seats))
        for one in slots:
            # A played card can move only within its own hand, so some swaps are sought there.
            among = self._slots_of[seats[one]] if random() < _NEARBY else everywhere
            other = among[int(random() * len(among))]
            mine, theirs = filling[one], filling[other]
            if not (mine & allowed[other] and theirs & allowed[one]):
                continue
            if odds:
                here, there = odds[one], odds[other]
                if random() * here[mine] * there[theirs] > here[theirs] * there[mine]:
                    continue
            filling[one], filling[other] = theirs, mine
            if (mine | theirs) & self._telling and not (
                self._hand_fits(filling, seats[one]) and self._hand_fits(filling, seats[other])
            ):
                filling[one], filling[other] = mine, theirs

    def _hand_fits(self, filling: Filling, seat: Seat | None) -> bool:
        """Whether a hand agrees with its cinches and misplays, which no single card decides."""
        plays = self._in_doubt.get(seat)
        return plays is None or plays.fits(sum([filling[slot] for slot in self._slots_of[seat]]))


def _single_cards(cards: CardSet) -> list[CardSet]:
    return [BITS[card] for card in lowest_first(cards)]
