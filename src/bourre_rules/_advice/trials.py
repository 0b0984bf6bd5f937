"""Actions played out on one series of guesses at the unseen cards, and what came of each."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache, partial
from operator import mul, sub
from random import Random

from attrs import Factory, define

from bourre_rules._advice.playout import Style, after_a_draw, after_a_fold, play_out
from bourre_rules._advice.rivals import Rivals
from bourre_rules._advice.rule_of_thumb import card_to_play, discards
from bourre_rules._advice.samples import samplers_of
from bourre_rules._advice.staying import stays_at
from bourre_rules._game import stakes
from bourre_rules._game.actions import AnyAction, Draw, Fold, Play
from bourre_rules._game.advice import Advice
from bourre_rules._game.cards import set_of
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import Piles
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import PLAY, PLAY_MOVES, STAY_MOVES, Progress, step
from bourre_rules._game.view import View

_A_GUESS, _A_GUESS_A_RIVAL, _A_DECK, _A_DRAW = 30, 8, 60, 3
"""The work of each part of a sample, in cards played."""


@define(eq=False)
class Trial:
    """How one action has turned out on the first so many guesses."""

    action: AnyAction
    nets: list[int] = Factory(list)
    wins: list[int] = Factory(list)
    bourres: list[int] = Factory(list)

    @property
    def count(self) -> int:
        return len(self.nets)

    def standing(self) -> tuple[Decimal, bool, float]:
        """Higher is better: by the chips, then staying if that is free, then by the chances."""
        count, stays = self.count, not isinstance(self.action, Fold)
        return Decimal(sum(self.nets)) / count, stays, (sum(self.wins) - sum(self.bourres)) / count

    def loss(self, best: "Trial") -> tuple[Decimal, Decimal]:
        """How far it is behind the best on the guesses that both have met, and the error."""
        return _mean_and_error(list(map(sub, best.nets, self.nets)))

    def is_behind(self, best: "Trial") -> bool:
        """On the guesses that both have met, and also on all that each has met."""
        return sum(self.nets) < sum(best.nets[: self.count]) and self.standing() < best.standing()

    def net(self, best: "Trial") -> tuple[Decimal, Decimal]:
        """The mean and its error, for all the guesses that the best has met."""
        if self.count == best.count:
            return _mean_and_error(self.nets)
        (_, top_error), (_, loss_error) = best.net(best), self.loss(best)
        return _mean_beside(self.nets, best.nets), (top_error**2 + loss_error**2).sqrt()

    def advice(self, best: "Trial") -> Advice:
        (net, error), (_, loss_error) = self.net(best), self.loss(best)
        wins = float(_mean_beside(self.wins, best.wins))
        # A pot can outgrow a float. By way of `Decimal` it becomes infinite, and raises nothing.
        return Advice(
            self.action,
            net=float(net),
            error=float(error),
            wins=wins,
            bourre=min(float(_mean_beside(self.bourres, best.bourres)), 1 - wins),
            loss=float(best.net(best)[0] - net),
            loss_error=float(loss_error),
        )


class Trials:
    """A trial of each action, for the view's player, and the work that they have taken."""

    def __init__(self, view: View, actions: Iterable[AnyAction], chance: Random) -> None:
        self.each, self.work = [Trial(action) for action in actions], 0
        self._view, self._chance = view, chance
        self._guessers = [Rivals(view, sampler) for sampler in samplers_of(view, chance)]
        self._guesses: list[Piles] = []
        self._style = Style(stays_at(view.table), discards, card_to_play)
        self._settled = cache(partial(_settled, view))
        self._a_guess, self._a_playout = _costs(view._progress)

    def affordable(self, work: int) -> int:
        """How many samples of every action fit in so much work."""
        return work // (self._a_guess + len(self.each) * self._a_playout)

    def best(self) -> Trial:
        """The best of those that have met every guess."""
        return max(self.each, key=lambda trial: (trial.count, trial.standing()))

    def extend(self, trials: Iterable[Trial], samples: int) -> None:
        """Play each of these out on its next so many guesses."""
        for trial in trials:
            for number in range(trial.count, trial.count + samples):
                end = self._ending(trial.action, self._guess(number))
                net, won, bourred = self._settled(end.stayed, tuple(sorted(end.winners)))
                trial.nets.append(net)
                trial.wins.append(won)
                trial.bourres.append(bourred)

    def _guess(self, number: int) -> Piles:
        if number == len(self._guesses):
            self._guesses.append(self._chance.choice(self._guessers).guess())
            self.work += self._a_guess
        return self._guesses[number]

    def _ending(self, action: AnyAction, piles: Piles) -> Progress:
        progress, piles = _after(action, self._view, piles)
        if isinstance(action, Fold):  # it costs the same however the others play on
            return progress
        self.work += self._a_playout
        return play_out(self._view.rules, progress, piles, self._style)


def _costs(progress: Progress) -> tuple[int, int]:
    """The work of a guess, and of playing one action out on it."""
    still_in = len({*progress.stayed, *progress.waiting})
    guess = _A_GUESS + _A_GUESS_A_RIVAL * len(progress.stayed)
    playout = still_in * (HAND_SIZE - len(progress.winners) + 1)
    if progress.phase is PLAY:
        return guess, playout
    return guess + _A_DECK, playout + _A_DRAW * len(progress.waiting)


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


def _settled(
    view: View, stayed: tuple[Seat, ...], tricks_taken: tuple[Seat, ...]
) -> tuple[int, bool, bool]:
    """The player's net, and whether they won or were bourré, given who took each trick."""
    table, seat = view.table, view._progress.waiting[0]
    tricks = list(map(tricks_taken.count, range(len(table._seats))))
    result = stakes.outcome(
        table.rules, stayed, tricks, view._progress.misplayed, view._progress.recalled
    )
    antes = table._antes(stayed)
    payout = stakes.settle_chips(table.rules, table.carry, table._stacks(), antes, result)
    return payout.net[seat], result.best == [seat], seat in result.bourred


def _mean_beside(own: Sequence[int], best: Sequence[int]) -> Decimal:
    """The mean of `own`, as if it had met all the guesses that the best action has.

    Its few guesses may have been lucky for every action. Its gap to the best is free of that luck.
    """
    luck = Decimal(sum(best[: len(own)])) / len(own) - Decimal(sum(best)) / len(best)
    return min(max(Decimal(sum(own)) / len(own) - luck, Decimal(min(own))), Decimal(max(own)))


def _mean_and_error(amounts: Sequence[int]) -> tuple[Decimal, Decimal]:
    count, total, squares = len(amounts), sum(amounts), sum(map(mul, amounts, amounts))
    variance = Decimal(count * squares - total * total) / (count * count * (count - 1))
    return Decimal(total) / count, variance.sqrt()
