"""Shuffling and cutting."""

import os
from collections.abc import Iterable, Sequence
from hashlib import shake_256
from operator import itemgetter
from struct import unpack

from bourre_rules._cards import CARDS, Card, cards_in, parse_cards
from bourre_rules._errors import broken


def shuffle(seed: int | str | None = None) -> tuple[Card, ...]:
    """A shuffled deck, top card first.

    Without a seed it comes from the operating system's randomness. A seed gives the same deck on
    every platform and in every release, so whoever can guess the seed knows every card: never
    seed a game for stakes with a time or a counter.
    """
    if seed is None:
        return _mix(CARDS, os.urandom(8 * len(CARDS)))
    if isinstance(seed, bool) or not isinstance(seed, int | str):
        raise TypeError(f"a seed is an int or a string, not {type(seed).__name__}")
    return _seeded(CARDS, f"bourre-shuffle/1:{seed}".encode(errors="surrogatepass"))


def cut(deck: Iterable[Card | str], n: int) -> tuple[Card, ...]:
    """The deck with its top ``n`` cards, from 0 to 52, moved to the bottom."""
    cards = unpack_deck(pack_deck(deck))
    if not 0 <= n <= len(cards):
        raise ValueError(f"a cut takes from 0 to 52 cards, not {n}")
    return cards[n:] + cards[:n]


def reshuffle(deck: bytes, pile: int) -> bytes:
    """A new stock from `pile`. The whole deck seeds it, so no player can foresee the order."""
    cards = cards_in(pile)
    return pack(_seeded(cards, b"bourre-reshuffle/1:" + deck + pack(cards)))


def pack(cards: Iterable[Card]) -> bytes:
    """Cards in order, a byte each: a fifth of the memory that a tuple takes."""
    return bytes([card._index for card in cards])


def unpack_deck(packed: bytes) -> tuple[Card, ...]:
    return tuple([CARDS[index] for index in packed])


def pack_deck(deck: Iterable[Card | str]) -> bytes:
    """Check that `deck` is a whole deck, and pack it."""
    cards = deck if type(deck) is tuple else parse_cards(deck)
    try:
        packed = pack(cards)
    except AttributeError:  # a tuple, but not of cards as `shuffle` gives them
        packed = pack(parse_cards(cards))
    if len(packed) != len(CARDS):
        raise broken("deal.cards", f"A deck has 52 cards; this one has {len(packed)}.")
    if len(set(packed)) != len(CARDS):
        raise broken("deal.cards", "A deck has each card once; this one has a card twice.")
    return packed


def _mix(cards: Sequence[Card], noise: bytes) -> tuple[Card, ...]:
    """Sort two or more cards by eight bytes of `noise` each."""
    keys = list(unpack(f">{len(cards)}Q", noise))
    mixed: tuple[Card, ...] = itemgetter(*sorted(range(len(cards)), key=keys.__getitem__))(cards)
    return mixed


def _seeded(cards: Sequence[Card], message: bytes) -> tuple[Card, ...]:
    return _mix(cards, shake_256(message).digest(8 * len(cards)))
