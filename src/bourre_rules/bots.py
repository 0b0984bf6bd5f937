"""Computer players. They go by a view, so they know no more than a person in their seat.

Each gives a legal action for the view's player, and raises :class:`~bourre_rules.IllegalMove` if
it is not that player's turn. Their choices may change from one release to the next.
"""

from bourre_rules._advice import rule_of_thumb
from bourre_rules._advice.advise import advise, worth_weighing
from bourre_rules._advice.samples import check_view
from bourre_rules._advice.staying import stays_at
from bourre_rules._game.actions import AnyAction, Draw, Fold, Play, Stay
from bourre_rules._game.cards import card_of, cards_in, set_of
from bourre_rules._game.legal import own_actions
from bourre_rules._game.progress import DECLARE, PLAY
from bourre_rules._game.view import View

__all__ = ["quick", "strong"]


def quick(view: View) -> AnyAction:
    """Play by a rule of thumb, which involves no chance."""
    check_view(view)
    own_actions(view)
    held, progress = set_of(view.cards), view._progress
    if view.phase is PLAY:
        return Play(card_of(rule_of_thumb.card_to_play(view._legal, held, progress)))
    if view.can_fold and not stays_at(view.table)(held, progress):
        return Fold()
    if view.phase is DECLARE:
        return Stay()
    return Draw(cards_in(rule_of_thumb.discards(held, progress.trumps, view.discard_limit)))


def strong(view: View, *, seed: int | str | None = None) -> AnyAction:
    """Take the best of :func:`~bourre_rules.advise`. The same seed and view give the same move."""
    check_view(view)
    first, *others = worth_weighing(view)
    return advise(view, seed=seed)[0].action if others else first
