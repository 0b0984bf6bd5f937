"""What rivals' choices say of their cards: those who stay keep trumps and aces."""

from bourre_rules._advice.samples import piles_of
from bourre_rules._game.cards import ACE, DECK, Card, Suit
from bourre_rules._game.draw import Piles
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import PLAY
from bourre_rules._game.view import View
from bourre_rules._unseen import Place, Sampler

# How much likelier than a low plain card a trump is, by where it lies.
_DISCARDED, _FOLDED, _UNCHOSEN, _STAYED_ON, _KEPT = 0.03, 0.5, 1.0, 2.5, 100.0
_SWAPS_IN_A_HAND, _SWAPS_ELSEWHERE = 6, 2
_ROUNDS_BEFORE_THE_FIRST = 20


class Rivals:
    """Deals that fit a view, leaning towards those in which the rivals' choices make sense.

    Each is the last one stirred, as a fresh deal would take too long to lean that far.
    """

    def __init__(self, view: View, sampler: Sampler) -> None:
        self._view, self._sampler, places = view, sampler, sampler.slots.places
        worth = {card._bit: _worth(card, view.trump) for card in DECK}
        leanings = {place: _leaning(view, place) for place in set(places)}
        odds = {by: {card: by ** worth[card] for card in worth} for by in set(leanings.values())}
        self._odds = [odds[leanings[place]] for place in places]
        unseen = [slot for slot, place in enumerate(places) if place.seat not in view._seen]
        self._swaps = unseen * _SWAPS_ELSEWHERE + (_SWAPS_IN_A_HAND - _SWAPS_ELSEWHERE) * [
            slot for slot in unseen if leanings[places[slot]] > _UNCHOSEN
        ]
        self._filling = sampler.filling()
        sampler.slots.stir(self._filling, self._swaps * _ROUNDS_BEFORE_THE_FIRST, self._odds)

    def guess(self) -> Piles:
        self._sampler.slots.stir(self._filling, self._swaps, self._odds)
        if self._view.phase is PLAY:  # then only the hands matter, and they are quickly found
            return Piles(b"", self._sampler.hands(self._filling), b"")
        return piles_of(self._view, self._sampler.deal(self._filling))


def _worth(card: Card, trump: Suit) -> float:
    """How fully a card shares in a leaning: about 1 for a trump, and 0 for a low plain card."""
    if card.suit is trump:
        return 1 + (card.rank - 8) / 100
    return {ACE: 0.85, ACE - 1: 0.15}.get(card.rank, 0)


def _leaning(view: View, place: Place) -> float:
    seat, moves = place.seat, view._moves
    if place.stock:  # the muck, or a stock that was made of it
        folded = HAND_SIZE * len(view.folded)
        discarded = sum(move.count or 0 for move in moves)
        return (_FOLDED * folded + _DISCARDED * discarded) / (folded + discarded)
    if place.stock == 0 or seat is None:
        return _UNCHOSEN
    drew = [move.count for move in moves if move.seat == seat and move.action == "draw"]
    if drew and view.discard_limit > 2:
        return _KEPT
    # One who has yet to draw, or may draw few, can be holding cards that are no good.
    return _STAYED_ON if seat in view._progress.stayed else _UNCHOSEN
