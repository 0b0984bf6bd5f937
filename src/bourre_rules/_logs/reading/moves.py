"""The moves of a hand record."""

from collections.abc import Mapping
from typing import Any

from bourre_rules._game.cards import DECK
from bourre_rules._game.deal import Seat
from bourre_rules._game.progress import DRAW_MOVES, PLAY_MOVES, Move
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.fields import Players
from bourre_rules._logs.record import Malformed, Where
from bourre_rules._unseen import UNSTATED, Exchange

ACTIONS = {action: action for action in ("fold", "stay", "draw", "play", "misplay")}
ACTIONS |= {"pass": "fold", "discard": "draw"}
_MOVE_KEYS = {
    "fold": ("player", "action"),
    "stay": ("player", "action"),
    "draw": ("player", "action", "count", "discards", "received"),
    "play": ("player", "action", "card"),
    "misplay": ("player", "action", "card"),
}
_PLAYS = [dict(zip(map(str, DECK), plays, strict=True)) for plays in PLAY_MOVES]
"""By seat, and by the card as we spell it."""


def read_moves(
    value: object, players: Players, seats: tuple[str, ...], warnings: list[str]
) -> tuple[list[Move], dict[int | None, Exchange]]:
    """The moves, and the cards of each draw that states some. An `x-` action is no move."""
    moves, exchanges = [], dict[int | None, Exchange]()
    seat_of = {name: seat for seat, name in enumerate(seats)}
    for stated in () if value is None else fields.a_list(value, ("moves",)):
        # Most moves are plays and counted draws, spelled as we spell them.
        try:
            if len(stated) == 3:
                action, seat = stated["action"], seat_of[stated["player"]]
                if action == "play":
                    moves.append(_PLAYS[seat][stated["card"]])
                    continue
                if action == "draw" and type(stated["count"]) is int:
                    moves.append(DRAW_MOVES[seat][stated["count"]])
                    continue
        except (KeyError, TypeError):
            pass
        if fields.is_own_move(stated):
            continue
        where = ("moves", len(moves) + 1)
        moves.append(_move(fields.an_object(stated, where), where, players, seat_of, warnings))
        if moves[-1].action == "draw":
            moves[-1], exchange = _with_cards(moves[-1], stated, where, warnings)
            if exchange != UNSTATED:
                exchanges[len(moves)] = exchange
    return moves, exchanges


def _move(
    move: Mapping[Any, Any],
    where: Where,
    players: Players,
    seat_of: dict[str, Seat],
    warnings: list[str],
) -> Move:
    word = move.get("action")
    action = ACTIONS.get(word.strip().lower()) if isinstance(word, str) else None
    if action is None:
        raise fields.refuse((*where, "action"), word, "must be fold, stay, draw, play or misplay")
    seat = seat_of[players.named(move.get("player"), (*where, "player"))]
    keys = _MOVE_KEYS[action]
    if unknown := {key: item for key, item in move.items() if key not in keys and item is not None}:
        fields.warn_of_keys(unknown, keys, f"a {action} move", warnings)
    if "card" in keys:
        return Move(seat, action, fields.card(move.get("card"), (*where, "card"))._bit)
    if action == "draw" and move.get("count") is not None:
        return Move(seat, action, count=fields.amount(move["count"], (*where, "count")))
    return Move(seat, action)


def _with_cards(
    draw: Move, stated: Mapping[Any, Any], where: Where, warnings: list[str]
) -> tuple[Move, Exchange]:
    """A draw and its cards. A list with unseen cards in it gives only the draw's count."""
    lists = {}
    for key in ("discards", "received"):
        if stated.get(key) is None:
            continue
        size, lists[key] = fields.cards_or_unseen(stated[key], (*where, key), warnings)
        if lists[key] is None and draw.count != size:
            if draw.count is not None:
                cause = f"The draw is of {draw.count}, but {fields.place((*where, key))} has {size}"
                raise Malformed("log.card", f"{cause}. Write ?? once for each unseen card.", where)
            draw = Move(draw.seat, "draw", count=size)
    return draw, Exchange(**lists)
