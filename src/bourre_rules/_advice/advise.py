"""Advice: each action tried on the same guesses at the unseen cards."""

from collections.abc import Iterable

from bourre_rules._advice.samples import chance_from, check_view
from bourre_rules._advice.trials import Trial, Trials
from bourre_rules._game.actions import FOLD, Action, AnyAction, Draw, Fold, Misplay
from bourre_rules._game.advice import Advice
from bourre_rules._game.arguments import whole_number, wrong_type
from bourre_rules._game.legal import own_actions, why_illegal
from bourre_rules._game.progress import DRAW
from bourre_rules._game.refusals import IllegalMove
from bourre_rules._game.view import View

_WORK = 32_000
"""The work of one call, in cards played. Counting work and not time keeps it repeatable."""
_A_ROUND = 16
"""The samples between one look at the results and the next."""
_ENOUGH = 128
"""The samples after which a call stops early, if no action is close to the best."""
_CLEAR, _CLEAR_IF_ASKED = 2, 5
"""The standard errors by which an action must be behind the best to get no more samples."""


def advise(
    view: View,
    *,
    actions: Iterable[AnyAction] = (),
    seed: int | str | None = None,
    samples: int | None = None,
) -> tuple[Advice, ...]:
    """Each action worth weighing, and each of ``actions``, best first, for the view's player.

    It plays the actions out on the same guesses at the unseen cards, with everyone then playing
    as :func:`bots.quick` does. By default it does up to a fixed amount of work, and spends it on
    the actions that are close to the best. With ``samples``, every action gets that many guesses.

    Raises :class:`IllegalMove` if it is not that player's turn or one of ``actions`` breaks a
    rule, and ``ValueError`` for a :class:`Misplay`.
    """
    check_view(view)
    weighed, asked = worth_weighing(view), _checked(view, actions)
    trials = Trials(view, dict.fromkeys(weighed + asked), chance_from(seed))
    if samples is None:
        _try_the_close_calls(trials, asked)
    else:
        trials.extend(trials.each, whole_number("samples", samples, 2))
    best = trials.best()
    ranked = sorted(trials.each, key=lambda one: (one.net(best)[0], one.standing()), reverse=True)
    return tuple(trial.advice(best) for trial in ranked)


def worth_weighing(view: View) -> list[AnyAction]:
    """Every legal action, except that a draw throws the lowest plain cards or none."""
    actions = own_actions(view)
    if view.phase is not DRAW:
        return list(actions)
    plain = [card for card in view.cards if card.suit is not view.trump]
    plain.sort(key=lambda card: card.rank)
    draws = [Draw(plain[:count]) for count in range(min(len(plain), view.discard_limit) + 1)]
    return [Fold(), *draws] if view.can_fold else [*draws]


def _checked(view: View, actions: Iterable[AnyAction]) -> list[AnyAction]:
    if isinstance(actions, str | Action) or not isinstance(actions, Iterable):
        raise wrong_type("a list of actions, such as [Fold()]", actions)
    asked = list(actions)
    for action in asked:
        if isinstance(action, Misplay):
            raise ValueError("advise rates only what legal_actions lists, and so no misplay")
        if refusal := why_illegal(view, view.turn or "", action):
            raise IllegalMove(refusal)
    return asked


def _try_the_close_calls(trials: Trials, asked: list[AnyAction]) -> None:
    """Give samples, a round at a time, to the actions that may yet be the best.

    An action that was left behind comes back if the best one turns out worse than it looked.
    Once the work is spent, only one that is not behind the best is given the samples it lacks.
    """

    def is_close(trial: Trial, best: Trial) -> bool:
        loss, error = trial.loss(best)
        return loss < error * (_CLEAR_IF_ASKED if trial.action in asked else _CLEAR)

    trials.extend(trials.each, max(2, min(2 * _A_ROUND, trials.affordable(_WORK))))
    while True:
        best, spent = trials.best(), trials.work >= _WORK
        close = [trial for trial in trials.each if not spent and is_close(trial, best)]
        # A fold takes no work to play out, so it may as well meet every guess.
        going_on = [
            trial
            for trial in trials.each
            if trial in close or trial.action == FOLD or not trial.is_behind(best)
        ]
        if short := [trial for trial in going_on if trial.count < best.count]:
            trials.extend(short, min(_A_ROUND, *(best.count - trial.count for trial in short)))
        elif close or (best.count < _ENOUGH and not spent):
            trials.extend(going_on, _A_ROUND)
        else:
            return
