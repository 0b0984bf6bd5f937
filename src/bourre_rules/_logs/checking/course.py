"""The course of a hand: its moves followed turn by turn, as far as they make sense."""

from typing import NamedTuple

from attrs import define

from bourre_rules._game import progress as game
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import Progress, start, step, turn_fault
from bourre_rules._logs.record import Drawn, Move


class Exchange(NamedTuple):
    """A draw that agrees with itself. Cards are sets, and `None` is unknown."""

    size: int | None
    discards: int | None
    received: int | None


@define
class Course:
    progress: Progress
    exchanges: list[tuple[Move, Exchange | None]]
    """The draws and, with `None`, the folds, in order."""
    plays: list[tuple[Move, Progress]]
    """Each card put down, with how things stood before it."""
    shown: list[int]
    """For each seat, the cards that it put down."""
    fault: str | None
    """The rule that the first move not followed breaks."""
    followed: int


def follow(rules: Rules, players: int, trumps: int, moves: list[Move]) -> Course:
    progress, played = start(rules, players, trumps, None), 0
    course = Course(progress, [], [], [0] * players, None, len(moves))
    for at, move in enumerate(moves):
        _, seat, action, card, drawn = move
        fault = turn_fault(rules, progress, seat, action)
        exchange = (_PLAIN.get(drawn) or _exchange(drawn)) if action == "draw" else None
        if fault or card & played or (action == "draw" and exchange is None):
            course.fault, course.followed = fault or ("play.held" if card else "draw.cards"), at
            break
        if card:
            course.plays.append((move, progress))
            played |= card if seat == progress.turn else 0
            course.shown[seat] |= card
        elif action != "stay":
            course.exchanges.append((move, exchange))
        progress = step(progress, game.Move(seat, action, card, stands=seat == progress.turn))
    course.progress = progress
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
