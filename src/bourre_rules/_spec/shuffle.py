"""Shuffles that come out the same in every language."""

from collections.abc import Sequence
from hashlib import shake_256

from .cards import DECK, Card, Cards


def mix(cards: Sequence[Card], message: bytes) -> tuple[Card, ...]:
    stream = shake_256(message).digest(8 * len(cards))
    keys = [int.from_bytes(stream[8 * i : 8 * i + 8], "big") for i in range(len(cards))]
    return tuple(cards[i] for i in sorted(range(len(cards)), key=lambda i: keys[i]))


def shuffle(seed: int | str) -> tuple[Card, ...]:
    return mix(DECK, f"bourre-shuffle/1:{seed}".encode())


def reshuffle(muck: Cards, deck: Sequence[Card]) -> tuple[Card, ...]:
    pile = sorted(muck)
    indices = bytes(DECK.index(card) for card in [*deck, *pile])
    return mix(pile, b"bourre-reshuffle/1:" + indices)


def cut(deck: Sequence[Card], n: int) -> tuple[Card, ...]:
    return (*deck[n:], *deck[:n])
