"""A refusal, an event or a settlement in a player's words."""

from collections.abc import Iterator
from contextlib import suppress

from bourre_rules._game import events
from bourre_rules._game.actions import Play
from bourre_rules._game.arguments import wrong_type
from bourre_rules._game.events import EVENT_NAMES, Event
from bourre_rules._game.refusals import Refusal
from bourre_rules._game.settle import Settlement
from bourre_rules._game.words.catalogue import Catalogue
from bourre_rules._game.words.refusal import explained


def describe(
    value: Refusal | Event | Settlement, *, language: str = "en", symbols: bool = False
) -> str:
    """A refusal, an event or a settlement in a sentence or a few, for a player to read.

    ``language`` is ``"en"`` or ``"fr"``; another raises ``ValueError``. With ``symbols``, a card
    is written as it is printed: ``Q♠``, or ``D♠`` in French. The text names the cards that the
    value holds, so it is for the same eyes. Its wording may improve in any release.
    """
    words = Catalogue(language, symbols)
    if isinstance(value, Refusal):
        return _refusal(words, value)
    if isinstance(value, Settlement):
        return " ".join(_settlement(words, value))
    return " ".join(_event(words, value))


def _refusal(words: Catalogue, refusal: Refusal) -> str:
    # Facts may be missing or incomplete: release 0.1.0 stored none, and anyone may build a refusal.
    with suppress(KeyError, ValueError):
        return explained(words, refusal.facts, refusal.player)
    if words.language == "en" and refusal.explanation:
        return refusal.explanation
    caption = words.sentences.get(f"rule.{refusal.rule}")
    text = f"{caption}." if caption else words.say("rule", rule=refusal.rule)
    cards = [action.card for action in refusal.legal if isinstance(action, Play)]
    return f"{text} {words.say('may_play', cards=cards)}" if cards else text


def _event(words: Catalogue, event: Event) -> Iterator[str]:
    match event:
        case events.Dealt():
            yield words.say("dealt", player=event.dealer)
            key = "turned_up" if event.turn_up else "trumps_are"
            yield words.say(key, card=event.turn_up, trump=event.trump)
        case events.Stayed() | events.Folded() | events.TrickTaken():
            yield words.say(EVENT_NAMES[type(event)], player=event.player)
        case events.Drew():
            key = "received" if event.received else "drew" if event.count else "stood_pat"
            yield words.say(key, player=event.player, count=event.count, cards=event.received)
        case events.Reshuffled():
            yield words.say("reshuffled")
        case events.Played():
            yield words.say("played", player=event.player, card=event.card)
        case events.Misplayed():
            yield words.say("misplayed", player=event.player, card=event.card)
            if not event.stands:
                yield words.say("taken_back")
        case events.HandOver():
            yield from _settlement(words, event.result)
        case _:
            raise wrong_type("a Refusal, an Event or a Settlement", event)


def _settlement(words: Catalogue, result: Settlement) -> Iterator[str]:
    if result.winner is not None:
        yield words.say("won", player=result.winner)
    elif result.tied:
        yield words.say("tied", players=result.tied)
    else:
        yield words.say("nobody_won" if result.tricks else "nobody_stayed")
    if result.bourred:
        yield words.say("bourred", players=result.bourred)
    if result.table.carry:
        yield words.say("carried", count=result.table.carry)
