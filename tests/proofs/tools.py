"""What the proofs share: how far to go, and card sets as the engine has them."""

import os

from bourre_rules._spec.cards import DECK, suit

FULL = os.environ.get("BOURRE_PROOFS") == "full"

INDEX = {card: index for index, card in enumerate(DECK)}


def bits(cards):
    return sum(1 << INDEX[card] for card in cards)


def suit_bits(letter):
    """A whole suit. `None`, the suit led before anyone has led, has no cards."""
    return bits(suit(letter))
