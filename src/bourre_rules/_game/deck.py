"""Shuffling and cutting."""

import os
from collections.abc import Iterable, Sequence
from hashlib import shake_256
from operator import itemgetter
from struct import unpack
from typing import TypeAlias

from bourre_rules._game.arguments import whole_number
from bourre_rules._game.cards import BITS, DECK, Card, CardSet, cards_in, parse_cards
from bourre_rules._game.refusals import broken

Pile: TypeAlias = bytes
"""Cards in order, top first, each as its place in `DECK`. A tuple takes five times the memory."""


def shuffle(seed: int | str | None = None) -> tuple[Card, ...]:
    """A shuffled deck, top card first.

    Without a seed it comes from the operating system's randomness. A seed gives the same deck on
    every platform and in every release, so whoever can guess the seed knows every card: never
    seed a game for stakes with a time or a counter.
    """
    if seed is None:
        return _sorted_by_noise(DECK, os.urandom(8 * len(DECK)))
    return _seeded(DECK, f"bourre-shuffle/1:{seed_text(seed)}".encode(errors="surrogatepass"))


def seed_text(seed: int | str) -> str:
    if isinstance(seed, str):
        return f"{seed}"
    try:
        return str(whole_number("a seed", seed, None))
    except TypeError:
        raise TypeError(f"a seed is an int or a string, not {type(seed).__name__}") from None


def cut(deck: Iterable[Card | str], n: int) -> tuple[Card, ...]:
    """The deck with its top ``n`` cards, from 0 to 52, moved to the bottom."""
    cards = cards_of_pile(whole_deck(deck))
    if not 0 <= n <= len(cards):
        raise ValueError(f"a cut takes from 0 to 52 cards, not {n}")
    return cards[n:] + cards[:n]


def reshuffle(deck: Pile, muck: CardSet) -> Pile:
    """A new stock from the muck. The whole deck seeds it, so no player can foresee the order."""
    cards = cards_in(muck)
    return pile_of(_seeded(cards, b"bourre-reshuffle/1:" + deck + pile_of(cards)))


def pile_of(cards: Iterable[Card]) -> Pile:
    return bytes([card._index for card in cards])


def cards_of_pile(pile: Pile) -> tuple[Card, ...]:
    return tuple([DECK[index] for index in pile])


def set_of_pile(pile: Pile) -> CardSet:
    cards = 0
    for index in pile:
        cards |= BITS[index]
    return cards


def whole_deck(deck: Iterable[Card | str]) -> Pile:
    """`deal.cards`: a deck has each of the 52 cards once."""
    if isinstance(deck, str):
        raise TypeError("a deck is a collection of cards, such as shuffle() gives, not one string")
    cards = deck if isinstance(deck, tuple) else parse_cards(deck)
    try:
        pile = pile_of(cards)
    except AttributeError:  # a tuple of strings, where `shuffle` gives one of cards
        pile = pile_of(parse_cards(cards))
    if len(pile) != len(DECK):
        raise broken("deal.cards", "deck_size", count=len(pile))
    if len(set(pile)) != len(DECK):
        raise broken("deal.cards", "deck_repeats")
    return pile


def _sorted_by_noise(cards: Sequence[Card], noise: bytes) -> tuple[Card, ...]:
    """Sort two or more cards by eight bytes of `noise` each."""
    keys = list(unpack(f">{len(cards)}Q", noise))
    mixed: tuple[Card, ...] = itemgetter(*sorted(range(len(cards)), key=keys.__getitem__))(cards)
    return mixed


def _seeded(cards: Sequence[Card], message: bytes) -> tuple[Card, ...]:
    return _sorted_by_noise(cards, shake_256(message).digest(8 * len(cards)))
