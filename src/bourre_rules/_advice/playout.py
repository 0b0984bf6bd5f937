"""The rest of a hand, played as barely as the rule functions allow: no names, moves or checks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bourre_rules._game.cards import CardSet
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import Piles, discard_limit, fold_fault
from bourre_rules._game.duties import playable
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import (
    DECLARE,
    DRAW_MOVES,
    FOLD_MOVES,
    PLAY,
    PLAY_MOVES,
    STAY_MOVES,
    Progress,
    phase_for,
    progress_of,
    step,
)

ChooseCard = Callable[[CardSet, CardSet, Progress], CardSet]
"""Picks one of the legal cards, given those and the cards held."""


class Style(NamedTuple):
    """How every player chooses."""

    stays: Callable[[CardSet, Progress], bool]
    discards: Callable[[CardSet, CardSet, int], CardSet]
    """From the cards held, the trumps and the limit."""
    card: ChooseCard


def play_out(rules: Rules, progress: Progress, piles: Piles, style: Style) -> Progress:
    """The progress at the end of the hand."""
    players, folding = len(piles.hands), phase_for("fold", rules)
    limit = discard_limit(rules, players)
    while progress.waiting and progress.phase is not PLAY:
        seat = progress.waiting[0]
        held = piles.hands[seat]
        if (
            progress.phase is folding
            and not style.stays(held, progress)
            and not fold_fault(rules, seat, players, progress.turn_up, progress.stayed)
        ):
            progress, piles = after_a_fold(rules, progress, piles, seat)
        elif progress.phase is DECLARE:
            progress = step(rules, progress, STAY_MOVES[seat])
        else:
            thrown = style.discards(held, progress.trumps, limit)
            progress, piles = after_a_draw(rules, progress, piles, seat, thrown)
    while progress.waiting:
        progress = _after_the_trick(rules, progress, piles.hands, style.card)
    return progress


def _after_the_trick(
    rules: Rules, progress: Progress, hands: Sequence[CardSet], choose: ChooseCard
) -> Progress:
    """Until the last card, a play only adds to the trick, which is quicker without `step`."""
    (phase, trumps, turn_up, waiting, stayed, misplayed, trick, on_table,
     winners, leads, live, recalled) = progress  # fmt: skip
    for seat in waiting:
        card = held = hands[seat] & live
        if held & held - 1:
            card = playable(rules, progress, held)
            if card & card - 1:
                card = choose(card, held, progress)
        move = PLAY_MOVES[seat][card.bit_length() - 1]
        if waiting := waiting[1:]:
            trick, on_table = trick + (move,), on_table | card
            progress = progress_of(
                (phase, trumps, turn_up, waiting, stayed, misplayed, trick, on_table,
                 winners, leads, live, recalled)
            )  # fmt: skip
    return step(rules, progress, move)


def after_a_fold(
    rules: Rules, progress: Progress, piles: Piles, seat: Seat
) -> tuple[Progress, Piles]:
    return step(rules, progress, FOLD_MOVES[seat]), piles.exchange(seat, piles.hands[seat], 0)


def after_a_draw(
    rules: Rules, progress: Progress, piles: Piles, seat: Seat, thrown: CardSet
) -> tuple[Progress, Piles]:
    count = thrown.bit_count()
    return step(rules, progress, DRAW_MOVES[seat][count]), piles.exchange(seat, thrown, count)
