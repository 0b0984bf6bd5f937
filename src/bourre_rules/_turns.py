"""Phases and turns: what everyone at the table can see of a hand's progress.

A hand is a series of rounds in which players act once each: the declarations, the draw, and five
tricks. The `acts` of a round so far hold one int a player: the card played, or else whether the
player stayed. Play, views and the validator all step through a hand with these functions.
"""

from enum import StrEnum
from itertools import compress
from typing import NamedTuple

from bourre_rules._cards import ALL_CARDS, SUIT_OF
from bourre_rules._frozen import from_fields
from bourre_rules._rules import HAND_SIZE, Rules
from bourre_rules._tricks import Allowed, allowed_cards, winning_card


class Phase(StrEnum):
    """How far a hand has come. Each is a string too: ``Phase.PLAY == "play"``."""

    DECLARE = "declare"
    DRAW = "draw"
    PLAY = "play"
    OVER = "over"


DECLARE, DRAW, PLAY, OVER = Phase
FOLDS, STAYS = 0, 1
Acts = tuple[int, ...]


class Round(NamedTuple):
    """Seats count from the dealer's left, and a row of seats is bytes."""

    phase: Phase
    order: bytes
    """Who acts, in order. Once the hand is over, those who stayed."""
    trumps: int
    misplayed: bytes = b""
    winners: bytes = b""
    """Who took each finished trick."""
    leads: tuple[int, ...] = ()
    """The card that opened each finished trick."""
    live: int = ALL_CARDS
    """All cards but those of the finished tricks."""


def first_round(rules: Rules, players: int, trumps: int) -> Round:
    return Round(DECLARE if rules.declare_first else DRAW, bytes(range(players)), trumps)


def next_round(round: Round, acts: Acts) -> Round:
    """What follows a round in which everyone has acted."""
    phase, order, trumps, misplayed, winners, leads, live = round
    if phase is not PLAY:
        stayed = bytes(compress(order, acts))
        following = DRAW if phase is DECLARE else PLAY
        return Round(following if len(stayed) > 1 else OVER, stayed, trumps)
    trick = sum(acts)
    place = acts.index(winning_card(trick, SUIT_OF[acts[0].bit_length()], trumps))
    order = order[place:] + order[:place]
    winners += order[:1]
    phase = PLAY if len(winners) < HAND_SIZE else OVER
    return from_fields(
        Round, (phase, order, trumps, misplayed, winners, leads + acts[:1], live ^ trick)
    )


def after(round: Round, acts: Acts, act: int) -> tuple[Round, Acts]:
    """The hand's progress once the player to act has acted."""
    acts += (act,)
    return (round, acts) if len(acts) < len(round.order) else (next_round(round, acts), ())


def after_misplay(round: Round, acts: Acts, seat: int, card: int) -> tuple[Round, Acts]:
    """In turn the card stands. Out of turn it goes back, and the turn does not move."""
    marked = round._replace(misplayed=bytes(sorted({*round.misplayed, seat})))
    return after(marked, acts, card) if seat == to_act(round, acts) else (marked, acts)


def to_act(round: Round, acts: Acts) -> int | None:
    return None if round.phase is OVER else round.order[len(acts)]


def stayed_so_far(rules: Rules, round: Round, acts: Acts) -> list[int]:
    if round.phase is _phase_of("fold", rules):
        return list(compress(round.order, acts))
    return sorted(round.order)


def turn_fault(rules: Rules, round: Round, acts: Acts, seat: int | None, move: str) -> str | None:
    """The `turn.` rule that this move would break. `seat` is `None` for one who has no seat."""
    if round.phase is not _phase_of(move, rules):
        return "turn.phase"
    if seat == round.order[len(acts)]:
        return None
    return None if move == "misplay" and seat is not None and seat in round.order else "turn.order"


def allowed_now(rules: Rules, round: Round, acts: Acts, held: int) -> Allowed:
    """What the duties of play leave to the player to act, who holds `held`."""
    _, order, trumps, _, winners, leads, live = round
    if len(winners) == HAND_SIZE - 1:  # one card left, so no choice
        return held, held, held, held, held
    if not acts:
        return allowed_cards(rules, held, trumps, 0, 0, False, live, winners.count(order[0]), leads)
    led, place = SUIT_OF[acts[0].bit_length()], len(acts)
    last, taken = place == len(order) - 1, winners.count(order[place])
    return allowed_cards(rules, held, trumps, led, sum(acts), last, live, taken, leads)


_PHASES = {"stay": DECLARE, "draw": DRAW, "play": PLAY, "misplay": PLAY}


def _phase_of(move: str, rules: Rules) -> Phase:
    return _PHASES.get(move) or (DECLARE if rules.declare_first else DRAW)
