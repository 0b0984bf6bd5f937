"""The course of a hand: its moves followed turn by turn, as far as they make sense."""

from typing import NamedTuple

from attrs import define

from bourre_rules._logs.record import Drawn, Move
from bourre_rules._rules import HAND_SIZE, Rules
from bourre_rules._turns import (
    FOLDS,
    PLAY,
    STAYS,
    Acts,
    Round,
    after,
    after_misplay,
    first_round,
    next_round,
    turn_fault,
)


class Exchange(NamedTuple):
    """A draw that agrees with itself. Cards are sets, and `None` is unknown."""

    size: int | None
    discards: int | None
    received: int | None


@define
class Course:
    round: Round
    acts: Acts
    exchanges: list[tuple[Move, Exchange | None]]
    """The draws and, with `None`, the folds, in order."""
    plays: list[tuple[Move, Round, Acts]]
    """Each card put down, with how things stood before it."""
    shown: list[int]
    """For each seat, the cards that it put down."""
    fault: str | None
    """The rule that the first move not followed breaks."""
    followed: int


def follow(rules: Rules, players: int, trumps: int, moves: list[Move]) -> Course:
    round, played = first_round(rules, players, trumps), 0
    acts: Acts = ()
    course = Course(round, acts, [], [], [0] * players, None, len(moves))
    plays, shown = course.plays, course.shown
    order = b""  # of the trick under way
    for move in moves:
        _, seat, action, card, drawn = move
        # Nearly every move is a new card played in turn, which needs no search for a fault.
        if order and action == "play" and seat == order[len(acts)] and not card & played:
            plays.append((move, round, acts))
            played |= card
            shown[seat] |= card
            acts += (card,)
            if len(acts) == len(order):
                round, acts = next_round(round, acts), ()
                order = round.order if round.phase is PLAY else b""
            continue
        fault = turn_fault(rules, round, acts, seat, action)
        exchange = (_PLAIN.get(drawn) or _exchange(drawn)) if action == "draw" else None
        if fault or card & played or (action == "draw" and exchange is None):
            course.fault = fault or ("play.held" if card else "draw.cards")
            course.followed = next(at for at, each in enumerate(moves) if each is move)
            break
        if action == "misplay":
            plays.append((move, round, acts))
            played |= card if seat == order[len(acts)] else 0
            shown[seat] |= card
            round, acts = after_misplay(round, acts, seat, card)
        else:
            if action != "stay":
                course.exchanges.append((move, exchange))
            round, acts = after(round, acts, FOLDS if action == "fold" else STAYS)
        order = round.order if round.phase is PLAY else b""
    course.round, course.acts = round, acts
    return course


def _exchange(drawn: Drawn) -> Exchange | None:
    sizes = set(drawn.counts)
    size = max(sizes, default=None)
    if size == 0:
        return Exchange(0, 0, 0)
    discards, received = (None if cards is None else sum(set(cards)) for cards in drawn[1:])
    sizes.update(cards.bit_count() for cards in (discards, received) if cards is not None)
    return None if len(sizes) > 1 or (size or 0) > HAND_SIZE else Exchange(size, discards, received)


_PLAIN = {Drawn(size): _exchange(Drawn(size)) for size in (None, *range(HAND_SIZE + 1))}
