"""Advice in a player's words."""

from bourre_rules._advice.advise import advise
from bourre_rules._game.actions import AnyAction, Draw, Fold, Play
from bourre_rules._game.advice import Advice
from bourre_rules._game.view import View
from bourre_rules._game.words.catalogue import Catalogue


def hint(words: Catalogue, view: View) -> list[str]:
    """A sentence for the best action, and one for the runner-up if there is one."""
    # The seed is fixed, so that asking again gives the same answer.
    ranked = zip(("hint.best", "hint.next"), advise(view, seed="hint"), strict=False)
    return [
        words.say(key, move=_move(words, advice.action), outlook=_outlook(words, advice))
        for key, advice in ranked
    ]


def _move(words: Catalogue, action: AnyAction) -> str:
    if isinstance(action, Play):
        return words.say("hint.play", card=action.card)
    if isinstance(action, Draw):
        return words.say("hint.discard" if action.cards else "hint.stand_pat", cards=action.cards)
    return words.say("hint.fold" if isinstance(action, Fold) else "hint.stay")


def _outlook(words: Catalogue, advice: Advice) -> str:
    net = words.say("hint.net", net=f"{advice.net:+z.1f}".replace(".", words.say("decimal_mark")))
    if isinstance(advice.action, Fold):
        return net
    wins, bourre = round(100 * advice.wins), round(100 * advice.bourre)
    return words.say("hint.chances", wins=wins, bourre=bourre, net=net)
