"""The moves of a hand, packed into bytes because every state keeps them all.

A play is its card's byte. Any other move is a letter, which is above every card, and then a
misplay's card or a draw's set of discards. Who moved is not kept: the turn tells, or for a misplay
the card.
"""

import re
from collections.abc import Iterator

from bourre_rules._actions import FOLD, PLAYS, STAY, Action, Draw, Misplay, Play, draw_of
from bourre_rules._cards import CARDS
from bourre_rules._deck import pack

_MOVE = re.compile(rb"M.|D.{7}|.", re.DOTALL)
PACKED_PLAYS = tuple(pack([card]) for card in CARDS)


def pack_action(action: Action) -> bytes:
    if isinstance(action, Draw):
        return b"D" + action._bits.to_bytes(7)
    if isinstance(action, Play):
        return PACKED_PLAYS[action.card._index]
    if isinstance(action, Misplay):
        return b"M" + pack([action.card])
    return b"F" if action == FOLD else b"S"


def unpack_actions(history: bytes) -> Iterator[Action]:
    for move in _MOVE.findall(history):
        match move[:1]:
            case b"D":
                yield draw_of(int.from_bytes(move[1:]))
            case b"M":
                yield Misplay(CARDS[move[1]])
            case b"F":
                yield FOLD
            case b"S":
                yield STAY
            case _:
                yield PLAYS[move[0]]


def count_moves(history: bytes) -> int:
    return len(_MOVE.findall(history))
