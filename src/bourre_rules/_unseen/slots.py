"""The places split into slots of one card each, and two fair ways to fill them at random.

A *filling* is a list with a card for each slot. Every filling that fits stands for the same number
of deals, so an even spread over fillings is an even spread over deals.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from random import Random
from typing import NamedTuple

from bourre_rules._game.cards import ALL_CARDS, BITS, CardSet
from bourre_rules._game.deal import Seat
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._unseen.deal import lowest_first
from bourre_rules._unseen.matching import Place
from bourre_rules._unseen.places import Places
from bourre_rules._unseen.plays import PlaysOfAHand

Filling = list[CardSet]
Odds = Sequence[Mapping[CardSet, float]]
"""For each slot, how likely it is to hold each card, beside other slots and cards."""
_TRIES_AT_TRACED_CARDS = 12
_NEARBY = 0.25
"""The share of swaps that are offered within one hand, or among the cards left over."""


class _Limited(NamedTuple):
    """A hand that the plays keep from holding some of the loose cards."""

    slots: list[int]
    allowed: CardSet
    cards: list[CardSet]
    best_chance: float
    """A bound on the chance that a card dealt blindly to this hand is allowed there."""


class Slots:
    """A card is *traced* if it was seen at some time, and otherwise *loose*."""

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
        for card in _each(ALL_CARDS & ~self._loose):
            alike[tuple([s for s, cards in enumerate(self._allowed) if cards & card])].append(card)
        # A traced card in a limited hand leaves one slot fewer to be filled against the odds.
        self._traced = []
        for slots, cards in sorted(alike.items(), reverse=True):
            least = min(best.get(slot, 1) for slot in slots)
            self._traced.append((cards, [(slot, least / best.get(slot, 1)) for slot in slots]))

    def _limited_hands(self, shown: Sequence[CardSet]) -> Iterable[_Limited]:
        allowed = [0] * len(shown)
        for place in self.places:
            if place.seat is not None:
                allowed[place.seat] |= place.allowed & self._loose
        left = self._loose.bit_count()
        for seat in sorted(range(len(shown)), key=lambda seat: allowed[seat].bit_count()):
            slots, cards = self._slots_of[seat], allowed[seat]
            if slots and cards != self._loose and (unseen := len(slots) - shown[seat].bit_count()):
                # With no loose card allowed, any chance is a bound.
                best = min((cards.bit_count() or 1) / max(left, 1), 1)
                yield _Limited(slots, cards, _each(cards), best)
                left -= unseen

    def deal_afresh(self) -> Filling | None:
        """One try at a filling. All that fit are equally likely, but the try may fail.

        A blind deal would be fair, and would hardly ever fit. This one gives a hand only cards
        that it may hold, and makes up for the favour by giving up in proportion.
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
        rest = sorted(_each(loose), key=lambda _: random())
        filling = [card or rest.pop() for card in filling]
        return filling if all(self._hand_fits(filling, seat) for seat in self._in_doubt) else None

    def _place_traced_cards(self) -> Filling | None:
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
        """Offer each slot's card in exchange for another, and swap wherever both then fit.

        Swaps keep an even spread even. With `odds` they lean towards the likelier fillings.
        """
        allowed, seats, random = self._allowed, self._seats, self._chance.random
        everywhere = range(len(seats))
        for one in slots:
            # A card that was played can move only between the parts of its own hand.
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
        return plays is None or plays.fit(sum([filling[slot] for slot in self._slots_of[seat]]))


def _each(cards: CardSet) -> list[CardSet]:
    return [BITS[card] for card in lowest_first(cards)]
