"""Moves that a log leaves out but implies, so that every level of detail takes one path."""

from collections.abc import Collection, Iterator
from itertools import combinations, pairwise
from operator import itemgetter

from bourre_rules._logs.record import UNSTATED, Move, Record


def readings(record: Record) -> Iterator[list[Move]]:
    """The hand's moves in full. If who stayed is in doubt, each reading, likeliest first."""
    moves, actions = record.moves, set(map(itemgetter(2), record.moves))
    players = len(record.seats)
    if actions <= {"play", "misplay"}:
        for stayed in _who_stayed(record):
            yield _before_the_play(record, stayed) + moves
    elif actions == {"fold"} and len(moves) == players - 1:
        dealer_won = record.claims.get("winner") == record.dealer
        stays = "stay" if record.rules.declare_first else "draw"
        yield [*moves, _implied(players - 1, stays)] if dealer_won else moves
    elif "stay" not in actions:
        yield moves
    elif not record.rules.declare_first:
        yield _stays_as_draws(moves, "draw" in actions)
    elif "draw" not in actions and len(moves) >= players:
        stayed = [seat for _, seat, action, _, _ in moves[:players] if action == "stay"]
        yield moves[:players] + _draws(stayed) + moves[players:]
    else:
        yield moves


def announced(record: Record, number: int | None) -> bool:
    """Whether a move is a draw that the player's stay, just before it, is read as part of."""
    if number is None or number < 2 or record.rules.declare_first:
        return False
    return _one_draw(*record.moves[number - 2 : number])


def _one_draw(first: Move, second: Move) -> bool:
    return first[1:3] == (second[1], "stay") and second[2] == "draw"


def _stays_as_draws(moves: list[Move], has_draws: bool) -> list[Move]:
    def as_draw(move: Move) -> Move:
        return (move[0], move[1], "draw", 0, UNSTATED) if move[2] == "stay" else move

    if not has_draws:
        return list(map(as_draw, moves))
    kept = [move for move, following in pairwise(moves) if not _one_draw(move, following)]
    # A log that announces its draws may be cut off between a stay and its draw.
    return [*kept, as_draw(moves[-1]) if len(kept) < len(moves) - 1 else moves[-1]]


def _who_stayed(record: Record) -> Iterator[list[int]]:
    tricks = record.claims.get("tricks", {})
    stayed = {move[1] for move in record.moves}
    stayed |= {seat for seat, name in enumerate(record.seats) if tricks.get(name)}
    playing = [move[1] for move in record.moves if move[2] == "play"]
    if len(stayed) > 1 and len(set(playing)) < len(playing):
        yield sorted(stayed)
        return
    # The moves may stop in the first trick, and then anyone not yet heard from may be in.
    silent = [seat for seat in range(len(record.seats)) if seat not in stayed]
    yield sorted(stayed | {seat for seat in silent if seat > record.moves[-1][1]})
    for count in range(len(silent) + 1):
        for more in combinations(silent, count):
            yield sorted(stayed.union(more))


def _before_the_play(record: Record, stayed: list[int]) -> list[Move]:
    stays = "stay" if record.rules.declare_first else "draw"
    first = [_implied(s, stays if s in stayed else "fold") for s in range(len(record.seats))]
    return first + _draws(stayed) if record.rules.declare_first else first


def _draws(stayed: Collection[int]) -> list[Move]:
    return [_implied(seat, "draw") for seat in stayed] if len(stayed) > 1 else []


def _implied(seat: int, action: str) -> Move:
    return None, seat, action, 0, UNSTATED
