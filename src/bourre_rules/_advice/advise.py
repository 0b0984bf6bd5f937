"""Advice: each action tried on the same guesses at the unseen cards."""

from collections import Counter
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from bourre_rules._advice import rule_of_thumb
from bourre_rules._advice.playout import Style, after_a_draw, after_a_fold, play_out
from bourre_rules._advice.rivals import Rivals
from bourre_rules._advice.samples import chance_from, samplers_of
from bourre_rules._game import stakes
from bourre_rules._game.actions import AnyAction, Draw, Fold, Play
from bourre_rules._game.advice import Advice
from bourre_rules._game.arguments import whole_number
from bourre_rules._game.cards import set_of
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import Piles
from bourre_rules._game.legal import own_actions
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import DRAW, PLAY, PLAY_MOVES, STAY_MOVES, Progress, step
from bourre_rules._game.view import View

_WORK, _A_GUESS, _A_GUESS_A_RIVAL, _A_DECK, _A_DRAW = 32_000, 30, 8, 60, 3
"""The work of one call, and of its parts, in cards played. Counting work keeps it repeatable."""


class _Ending(NamedTuple):
    stayed: tuple[Seat, ...]
    tricks_taken: tuple[Seat, ...]
    """The seat that took each trick, sorted."""


def advise(
    view: View, *, seed: int | str | None = None, samples: int | None = None
) -> tuple[Advice, ...]:
    """Each action worth weighing, best first, for the view's player, whose turn it must be.

    It plays every action out on the same ``samples`` guesses at the unseen cards, with everyone
    then playing as :func:`bots.quick` does. By default it takes as many as fit in a fixed amount
    of work. Raises :class:`IllegalMove` if it is not that player's turn.
    """
    chance = chance_from(seed)
    guessers = [Rivals(view, sampler) for sampler in samplers_of(view, chance)]
    actions = worth_weighing(view)
    count = _affordable(view, len(actions)) if samples is None else samples
    stays = partial(rule_of_thumb.stays, rule_of_thumb.odds_of(view))
    style = Style(stays, rule_of_thumb.discards, rule_of_thumb.card_to_play)

    endings = [Counter[_Ending]() for _ in actions]
    for _ in range(whole_number("samples", count, 2)):
        piles = chance.choice(guessers).guess()
        for action, seen in zip(actions, endings, strict=True):
            end = play_out(view.rules, *_after(action, view, piles), style)
            seen[_Ending(end.stayed, tuple(sorted(end.winners)))] += 1
    advice = map(partial(_weighed, view), actions, endings)
    return tuple(sorted(advice, key=lambda one: (-one.net, one.bourre - one.wins)))


def worth_weighing(view: View) -> list[AnyAction]:
    """Every legal action, except that a draw throws the lowest plain cards or none."""
    actions = own_actions(view)
    if view.phase is not DRAW:
        return list(actions)
    plain = [card for card in view.cards if card.suit is not view.trump]
    plain.sort(key=lambda card: card.rank)
    draws = [Draw(plain[:count]) for count in range(min(len(plain), view.discard_limit) + 1)]
    return [Fold(), *draws] if view.can_fold else [*draws]


def _affordable(view: View, actions: int) -> int:
    progress = view._progress
    still_in = len({*progress.stayed, *progress.waiting})
    guess = _A_GUESS + _A_GUESS_A_RIVAL * len(progress.stayed)
    playout = still_in * (HAND_SIZE - len(progress.winners) + 1)
    if progress.phase is not PLAY:
        guess, playout = guess + _A_DECK, playout + _A_DRAW * len(progress.waiting)
    return _WORK // (guess + actions * playout)


def _after(action: AnyAction, view: View, piles: Piles) -> tuple[Progress, Piles]:
    rules, progress, seat = view.rules, view._progress, view._progress.waiting[0]
    if isinstance(action, Play):
        return step(rules, progress, PLAY_MOVES[seat][action.card._index]), piles
    if isinstance(action, Draw):
        piles = _with_five_set_aside(piles, len(action.cards))
        return after_a_draw(rules, progress, piles, seat, set_of(action.cards))
    if isinstance(action, Fold):
        return after_a_fold(rules, progress, piles, seat)
    return step(rules, progress, STAY_MOVES[seat]), piles


def _with_five_set_aside(piles: Piles, drawn: int) -> Piles:
    """Those of the top five that a draw leaves go to the bottom, as good a shuffle as any.

    Rivals then get the same cards after any draw, so that their luck cancels out.
    """
    stock = piles.stock
    return piles._replace(stock=stock[:drawn] + stock[HAND_SIZE:] + stock[drawn:HAND_SIZE])


def _weighed(view: View, action: AnyAction, endings: Counter[_Ending]) -> Advice:
    table, seat, count = view.table, view._progress.waiting[0], endings.total()
    total = squares = wins = bourres = 0
    for (stayed, tricks_taken), times in endings.items():
        tricks = list(map(tricks_taken.count, range(len(table._seats))))
        result = stakes.outcome(table.rules, stayed, tricks, view._progress.misplayed)
        antes = table._antes(stayed)
        net = stakes.settle_chips(table.rules, table.carry, table._stacks(), antes, result).net[
            seat
        ]
        total, squares = total + times * net, squares + times * net * net
        wins += times * (result.best == [seat])
        bourres += times * (seat in result.bourred)
    # A pot can outgrow a float. By way of `Decimal` it becomes infinite, and raises nothing.
    error = (Decimal(count * squares - total * total) / (count * count * (count - 1))).sqrt()
    return Advice(
        action, float(Decimal(total) / count), float(error), wins / count, bourres / count
    )
