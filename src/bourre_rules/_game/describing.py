"""The game's values in a player's words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from bourre_rules._game import events, stakes
from bourre_rules._game.actions import Action, Draw, Fold, Misplay, Play, Stay
from bourre_rules._game.advice import Advice
from bourre_rules._game.arguments import wrong_type
from bourre_rules._game.cards import Card, Suit
from bourre_rules._game.events import EVENT_NAMES, Event
from bourre_rules._game.legal import legal_cards
from bourre_rules._game.names import checked_name
from bourre_rules._game.progress import DECLARE
from bourre_rules._game.refusals import Refusal
from bourre_rules._game.settle import Settlement, settle
from bourre_rules._game.view import View
from bourre_rules._game.words.catalogue import Catalogue
from bourre_rules._game.words.refusal import explained

_WANTED = "a Card, a Suit, an Action, an Advice, a Refusal, an Event, a Settlement or a View"
# With one of these in a name, a player could forge a line of a view, or steer a terminal.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def describe(
    value: Card | Suit | Action | Advice | Refusal | Event | Settlement | View,
    *,
    language: str = "en",
    symbols: bool = False,
    names: Mapping[str, str] | None = None,
) -> str:
    """A value in words, for a player to read.

    A card, a suit, an action or an :class:`Advice` gives a phrase; a refusal, an event or a
    settlement gives a sentence or a few; a view gives a few lines. The text names the cards that
    the value holds, so it is for the same eyes. Its wording may improve in any release.

    ``language`` is ``"en"`` or ``"fr"``, in any case and with any region, as in ``"fr-CA"``;
    another raises ``ValueError``. With ``symbols``, a card is written as it is printed: ``Q♠``, or
    ``D♠`` in French. ``names`` maps players to the names to show for them. A player shown as
    ``"You"``, or in French also as ``"Vous"``, is spoken to.
    """
    if not isinstance(names, Mapping | None):
        raise wrong_type("names as a mapping from players to the names to show", names)
    shown = {checked_name(player): checked_name(name) for player, name in (names or {}).items()}
    return described(Catalogue(language, symbols, shown), value)


def described(words: Catalogue, value: object) -> str:
    lines = _view(words, value) if isinstance(value, View) else [_line(words, value)]
    return "\n".join(_CONTROLS.sub(" ", line) for line in lines)


def _line(words: Catalogue, value: object) -> str:
    match value:
        case Card():
            return words.written(value) if words.symbols else words.card_name(value)
        case Suit():
            return value.symbol if words.symbols else words.say("suit_name", suit=value)
        case Action():
            return _action(words, value)
        case Advice():
            outlook = ", ".join(_outlook(words, value))
            return words.say("advice", action=_action(words, value.action), outlook=outlook)
        case Refusal():
            return _refusal(words, value)
        case Settlement():
            return " ".join(_settlement(words, value))
    return " ".join(_event(words, value))


def _action(words: Catalogue, action: Action) -> str:
    match action:
        case Fold() | Stay():
            return words.say(f"action.{action._name}")
        case Draw(cards):
            return words.say("action.discard" if cards else "action.stand_pat", cards=cards)
        case Play(card):
            return words.say("action.play", cards=[card])
        case Misplay(card):
            return words.say("action.recall" if action.recalled else "action.misplay", card=card)
    raise wrong_type("an action such as Play(card)", action)


def _outlook(words: Catalogue, advice: Advice) -> Iterator[str]:
    if not isinstance(advice.action, Fold):
        wins, bourre = round(100 * advice.wins), round(100 * advice.bourre)
        yield words.say("advice.chances", wins=wins, bourre=bourre)
    yield words.say("advice.net", net=float(advice.net))
    if advice.loss:
        # A loss within two standard errors may be the luck of the samples, so it is no reproach.
        is_clear = advice.loss > 2 * advice.loss_error and round(advice.loss, 1)
        yield words.say("advice.loss" if is_clear else "advice.close", loss=float(advice.loss))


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


def _event(words: Catalogue, event: object) -> Iterator[str]:
    match event:
        case events.Dealt():
            yield words.say("dealt", player=event.dealer)
            yield _trumps(words, event)
            if event.cards:
                yield words.say("your_cards", cards=event.cards)
        case events.Stayed() | events.Folded() | events.TrickTaken():
            yield words.say(EVENT_NAMES[type(event)], player=event.player)
        case events.Drew():
            key = "received" if event.received else "drew" if event.count else "stood_pat"
            yield words.say(key, player=event.player, count=event.count, cards=event.received)
        case events.Reshuffled():
            yield words.say("reshuffled")
        case events.Played():
            yield words.say("played", player=event.player, card=event.card)
        case events.Misplayed(recalled=True):
            yield words.say("recalled", player=event.player, card=event.card)
        case events.Misplayed():
            yield words.say("misplayed", player=event.player, card=event.card)
            if not event.stands:
                yield words.say("taken_back")
        case events.HandOver():
            yield from _settlement(words, event.result)
        case _:
            raise wrong_type(_WANTED, event)


def _trumps(words: Catalogue, deal: events.Dealt | View) -> str:
    key = "turned_up" if deal.turn_up else "trumps_are"
    return words.say(key, card=deal.turn_up, trump=deal.trump)


def _settlement(words: Catalogue, result: Settlement) -> Iterator[str]:
    # The amounts come from the rules, because a settlement that release 0.1.0 stored has no `paid`.
    rules, pot, winner = result.table.rules, result.pot, result.winner
    share = stakes.winnings(rules, pot, len(result.tied) or 1)
    if barred := _barred(result):
        yield words.say("barred", players=barred)
    if winner is not None:
        key = "won" if not share else "won_pot" if share == pot else "won_part"
        yield words.say(key, player=winner, count=share, pot=pot)
    elif result.tied:
        yield words.say("split" if share else "tied", players=result.tied, count=share)
    else:
        yield words.say("nobody_won" if result.tricks else "nobody_stayed")
    # The antes are paid first, so a shortfall comes off the penalty.
    penalty, short = stakes.penalty(rules, pot), result.shortfall
    paid = {player: max(0, penalty - short.get(player, 0)) for player in result.bourred}
    key = "paid_winner" if winner is not None and rules.penalty_to == "winner" else "paid"
    for count, players in _by_amount(paid).items():
        yield words.say(key if count else "bourred", players=players, count=count, winner=winner)
    for count, players in _by_amount(short).items():
        yield words.say("forgiven", players=players, count=count)
    if result.table.carry:
        yield words.say("carried", count=result.table.carry)


def _barred(result: Settlement) -> list[str]:
    """Those who had the tricks to win or tie, but did not. Only a recalled card does that."""
    best = result.tied if result.winner is None else (result.winner,)
    enough = result.tricks.get(best[0], 0) if best else result.table.rules.tricks_to_win
    others = [player for player in result.tricks if player not in (*best, *result.bourred)]
    return [player for player in others if result.tricks[player] >= enough]


def _by_amount(amounts: Mapping[str, int]) -> dict[int, list[str]]:
    return {n: [player for player in amounts if amounts[player] == n] for n in amounts.values()}


def _view(words: Catalogue, view: View) -> Iterator[str]:
    result = None if view.turn else settle(view)
    heading = words.say("view.hand", number=view.table.hand_number, count=view.pot)
    yield f"{heading} {_trumps(words, view)}"
    chips = (result.table if result else view).chips
    yield " ".join(_seat(words, view, player, chips[player]) for player in view.players)
    taken = [event for event in view.events if isinstance(event, events.TrickTaken)]
    if view.trick:
        yield trick_line(words, len(taken) + 1, view.trick)
    elif taken:
        yield f"{trick_line(words, len(taken), view.last_trick)} {_line(words, taken[-1])}"
    if view.cards:
        yield words.say("view.cards", player=view.player, cards=view.cards)
    if result:
        yield _line(words, result)
    elif view.turn == view.player:
        choices = words.say("view.choices", player=view.player, choices=list(_choices(words, view)))
        yield f"{words.say('view.turn', turn=view.turn)} {choices}"
    else:
        yield words.say("view.turn", turn=view.turn)


def _seat(words: Catalogue, view: View, player: str, chips: int) -> str:
    notes = [
        words.say("seat.deals") if player == view.dealer else "",
        seat_note(words, view, player),
    ]
    if player in view.misplayed:
        notes.append(words.say("seat.bourred"))
    elif player in view.table._named(view._progress.recalled):
        notes.append(words.say("seat.barred"))
    listed = "".join(f", {note}" for note in notes if note)
    return words.say("view.seat", player=player, count=chips, notes=listed)


def seat_note(words: Catalogue, view: View, player: str) -> str:
    """How a player stands, in a word or two. It is empty until they have acted."""
    if player in view.folded:
        return words.say("seat.folded")
    if tricks := view.tricks.get(player):
        return words.say("seat.tricks", count=tricks)
    if any(view.tricks.values()):
        return words.say("seat.no_trick")
    for event in view.events:
        if isinstance(event, events.Drew) and event.player == player:
            return words.say("seat.drew" if event.count else "seat.stood_pat", count=event.count)
    return words.say("seat.stayed") if player in view.stayed else ""


def trick_line(words: Catalogue, number: int, plays: Iterable[tuple[str, Card]]) -> str:
    told = [words.say("trick.play", player=player, card=card) for player, card in plays]
    return words.say("trick", number=number, plays=", ".join(told))


def _choices(words: Catalogue, view: View) -> Iterator[str]:
    if cards := legal_cards(view):
        yield words.say("action.play", cards=cards)
    elif view.phase is DECLARE:
        yield words.say("action.stay")
    else:
        if view.discard_limit:
            yield words.say("view.discard", limit=view.discard_limit)
        yield words.say("view.stand_pat")
    if view.can_fold:
        yield words.say("action.fold")
