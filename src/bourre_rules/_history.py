"""The moves of a hand, packed into bytes because every state keeps them all.

A move is a capital letter for its action, then a byte for each of its cards. Card bytes are all
below the letters. Who moved is not kept: the turn tells, or for a misplay the card.
"""

import re
from collections.abc import Iterator

from bourre_rules._actions import FOLD, PLAYS, STAY, Action, Draw, Misplay, Play
from bourre_rules._cards import BITS, CARDS
from bourre_rules._deck import pack, unpack_deck

_MOVE = re.compile(rb"[A-Z][^A-Z]*")
PACKED_PLAYS = {card._bit: b"P" + pack([card]) for card in CARDS}


def pack_action(action: Action) -> bytes:
    if isinstance(action, Draw):
        return b"D" + pack(action.cards)
    if isinstance(action, Play):
        return PACKED_PLAYS[action.card._bit]
    if isinstance(action, Misplay):
        return b"M" + pack([action.card])
    return b"F" if action == FOLD else b"S"


def unpack_actions(history: bytes) -> Iterator[Action]:
    for move in _MOVE.findall(history):
        match move[:1]:
            case b"P":
                yield PLAYS[BITS[move[1]]]
            case b"D":
                yield Draw(unpack_deck(move[1:]))
            case b"M":
                yield Misplay(CARDS[move[1]])
            case letter:
                yield FOLD if letter == b"F" else STAY


def count_moves(history: bytes) -> int:
    return len(_MOVE.findall(history))
