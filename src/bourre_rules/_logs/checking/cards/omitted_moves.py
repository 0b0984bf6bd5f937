"""Filling in the folds, stays and draws that a log leaves out.

Logs differ in how much they tell of the draw, and some have only the cards played. After this step
every hand has all the moves that the engine would make, so the later stages handle one kind.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, takewhile
from typing import NamedTuple

from bourre_rules._game.deal import Seat
from bourre_rules._game.progress import DRAW_MOVES, FOLD_MOVES, STAY_MOVES, Move
from bourre_rules._logs.record import Record

NumberedMove = tuple[int | None, Move]


class FilledMoves(NamedTuple):
    """A log's moves, with those that it leaves out put in."""

    moves: Sequence[Move]
    numbers: Sequence[int | None]
    """Each move's number in the log; `None` for one that was filled in."""


def ways_to_fill_in(record: Record) -> Iterator[FilledMoves]:
    """Usually there is one way. If it is unclear who stayed, there is one for each possibility."""
    moves, actions = record.moves, {move.action for move in record.moves}
    if "stay" in actions:
        yield _filled(_with_draws(record) if record.rules.declare_first else _stays_as_draws(moves))
    elif "draw" in actions:
        yield _with_standing_pat(record)
    elif actions == {"fold"}:
        yield _filled(_walkover(record))
    else:
        for stayed in _who_stayed(record):
            yield _filled(_with_who_stayed(record, stayed))


def is_announced(record: Record, number: int | None) -> bool:
    """Whether a move is a draw that the log splits in two: a `stay`, and then this `draw`."""
    if number is None or number < 2 or record.rules.declare_first:
        return False
    return _are_one_draw(*record.moves[number - 2 : number])


def _stays_as_draws(moves: list[Move]) -> list[NumberedMove]:
    """Where nobody declares first, a `stay` is a draw, or announces one.

    Its size is unknown, unless the log has others' draws: then this player stood pat.
    """
    drew = {move.seat for move in moves if move.action == "draw"}
    numbered: list[NumberedMove] = []
    for number, move in enumerate(moves, 1):
        # The last move may be a stay whose draw was cut off.
        if move.action == "stay" and (not drew or number == len(moves)):
            move = DRAW_MOVES[move.seat][None]
        elif move.action == "stay" and move.seat not in drew:
            move = DRAW_MOVES[move.seat][0]
        if number == len(moves) or not _are_one_draw(move, moves[number]):
            numbered.append((number, move))
    return numbered


def _with_draws(record: Record) -> list[NumberedMove]:
    """Add the draws that do not follow everyone's declaration.

    If the log has none, their sizes are unknown. Otherwise whoever has none stood pat.
    """
    numbered: list[NumberedMove] = list(enumerate(record.moves, 1))
    players = len(record.seats)
    stayed = [move.seat for move in record.moves[:players] if move.action == "stay"]
    drew = {move.seat for move in record.moves if move.action == "draw"}
    if len(numbered) >= players and not drew:
        numbered[players:players] = _unknown_draws(stayed)
    elif len(stayed) > 1:
        for at, seat in enumerate(stayed, players):
            # Past the last move, the draw may have been cut off.
            if seat not in drew and at < len(numbered):
                numbered.insert(at, (None, DRAW_MOVES[seat][0]))
    return numbered


def _with_standing_pat(record: Record) -> FilledMoves:
    """In a log of folds and draws, whoever has neither and yet plays a card stood pat."""
    moves, players = record.moves, len(record.seats)
    # Most logs have a fold or a draw for everyone, and then no card comes so early.
    if record.rules.declare_first or not moves[:players][-1].card:
        return FilledMoves(moves, range(1, len(moves) + 1))
    numbered: list[NumberedMove] = list(enumerate(moves, 1))
    heard = {move.seat for move in moves if not move.card}
    for seat in sorted({move.seat for move in moves} - heard):
        numbered.insert(seat, (None, DRAW_MOVES[seat][0]))
    return _filled(numbered)


def _walkover(record: Record) -> list[NumberedMove]:
    """If all but one have folded and that one is the winner, the winner stayed."""
    left = set(range(len(record.seats))) - {move.seat for move in record.moves}
    if [record.seats[seat] for seat in left] == [record.claims.get("winner")]:
        return _with_who_stayed(record, left)
    return list(enumerate(record.moves, 1))


def _who_stayed(record: Record) -> Iterator[Collection[Seat]]:
    """Each set of players who may have stayed, the likeliest first.

    Those who put down a card, or are credited with a trick, certainly did. Once anyone has played
    twice, the first trick is over, and nobody else can have.
    """
    tricks = record.claims.get("tricks", {})
    # A fold after the first card is itself at fault, and says nothing of who was in.
    folded = {move.seat for _, move in _opening_folds(record)}
    with_cards = [move.seat for move in record.moves if move.card]
    with_tricks = [seat for seat, name in enumerate(record.seats) if tricks.get(name)]
    stayed = {*with_cards, *with_tricks} - folded
    playing = [move.seat for move in record.moves if move.action == "play"]
    if len(stayed) > 1 and len(set(playing)) < len(playing):
        yield stayed
        return
    # The moves may stop in the first trick, and then anyone not yet heard from may be in.
    silent = [seat for seat in range(len(record.seats)) if seat not in stayed | folded]
    likeliest = tuple(seat for seat in silent if seat > with_cards[-1])
    yield stayed.union(likeliest)
    for count in range(len(silent) + 1):
        yield from (stayed.union(more) for more in combinations(silent, count) if more != likeliest)


def _with_who_stayed(record: Record, stayed: Collection[Seat]) -> list[NumberedMove]:
    """Put each silent player's fold or stay in its place among the folds that the log notes."""
    numbered: list[NumberedMove] = list(enumerate(record.moves, 1))
    noted = _opening_folds(record)
    folded, folds = {move.seat for _, move in noted}, iter(noted)
    declare_first, first_round = record.rules.declare_first, list[NumberedMove]()
    for seat in range(len(record.seats)):
        if seat in folded:
            first_round.append(next(folds))
        elif seat not in stayed:
            first_round.append((None, FOLD_MOVES[seat]))
        else:
            first_round.append(
                (None, STAY_MOVES[seat] if declare_first else DRAW_MOVES[seat][None])
            )
    draws = _unknown_draws(sorted(stayed)) if declare_first else []
    return [*first_round, *draws, *folds, *numbered[len(noted) :]]


def _opening_folds(record: Record) -> list[NumberedMove]:
    return list(takewhile(lambda pair: pair[1].action == "fold", enumerate(record.moves, 1)))


def _unknown_draws(stayed: Sequence[Seat]) -> list[NumberedMove]:
    return [(None, DRAW_MOVES[seat][None]) for seat in stayed] if len(stayed) > 1 else []


def _are_one_draw(first: Move, second: Move) -> bool:
    return (first.action, second.action) == ("stay", "draw") and first.seat == second.seat


def _filled(numbered: list[NumberedMove]) -> FilledMoves:
    return FilledMoves([move for _, move in numbered], [number for number, _ in numbered])
