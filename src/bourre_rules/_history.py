"""The moves of a hand, packed into bytes because every state keeps them all.

A move is a letter for its action, then its card as one byte or its set of discards as seven. Who
moved is not kept: the turn tells, or for a misplay the card.
"""

import re
from collections.abc import Iterator

from bourre_rules._actions import FOLD, PLAYS, STAY, Action, Draw, Misplay, Play, draw_of
from bourre_rules._cards import CARDS
from bourre_rules._deck import pack

_MOVE = re.compile(rb"[PM].|D.{7}|[FS]", re.DOTALL)
PACKED_PLAYS = tuple(b"P" + pack([card]) for card in CARDS)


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
            case b"P":
                yield PLAYS[move[1]]
            case b"D":
                yield draw_of(int.from_bytes(move[1:]))
            case b"M":
                yield Misplay(CARDS[move[1]])
            case letter:
                yield FOLD if letter == b"F" else STAY


def count_moves(history: bytes) -> int:
    return len(_MOVE.findall(history))
