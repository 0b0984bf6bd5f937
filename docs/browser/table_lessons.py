"""What a newcomer needs to know at each point of a hand, with the amounts at stake."""

import bourre_rules as br
from bourre_rules._browser import payments


def lesson(words, view):
    if view.turn is None:
        yield from ending(words, view)
    elif view.player in view.folded:
        yield words.say("lesson.folded")
    else:
        yield from (playing if view.phase is br.Phase.PLAY else deciding)(words, view)


def deciding(words, view):
    yield ante(words, view)
    if view.table.hand_number == 1:
        yield words.say("lesson.first_trick")
    yield words.say("lesson.aim", count=view.prize)
    yield words.say("lesson.risk", count=cost_of_bourre(view))
    if view.turn != view.player:
        return
    if view.can_fold:
        yield words.say("lesson.fold")
    elif view.player not in view.stayed:
        yield br.describe(br.why_illegal(view, view.player, br.Fold()), language=words.language)
    if view.phase is br.Phase.DRAW:
        yield words.say("lesson.stand_pat")


def ante(words, view):
    if not view.table.excused:
        return words.say("lesson.ante", count=view.rules.ante)
    key = "lesson.ante_excused_tied" if view.rules.excuse_tied else "lesson.ante_excused"
    return words.say(key, count=view.rules.ante)


def playing(words, view):
    yield words.say("lesson.aim", count=view.prize)
    if view.tricks[view.player]:
        yield words.say("lesson.safe")
    else:
        yield words.say("lesson.no_trick_yet", count=cost_of_bourre(view))
    yield words.say("lesson.trick")


def ending(words, view):
    """The reasons alone: the settlement, which is shown above them, has the names and amounts."""
    result = br.settle(view)
    if len(view.stayed) == 1:
        yield words.say("lesson.alone")
    elif result.winner:
        yield words.say("lesson.won")
    elif result.tied:
        yield words.say("lesson.tied")
    if result.bourred:
        yield words.say("lesson.bourred")


def cost_of_bourre(view):
    """The penalty, or as much of it as the player's stack covers."""
    return payments([view.penalty], [view.chips[view.player]])[0]
