"""A hint in a player's words."""

from bourre_rules._advice.advise import advise
from bourre_rules._game.describing import described
from bourre_rules._game.view import View
from bourre_rules._game.words.catalogue import Catalogue


def hint(words: Catalogue, view: View) -> list[str]:
    """A sentence for the best action, and one for the runner-up if there is one."""
    # The seed is fixed, so that asking again gives the same answer.
    ranked = zip(("hint.best", "hint.next"), advise(view, seed="hint"), strict=False)
    return [words.say(key, advice=described(words, advice)) for key, advice in ranked]
