"""Asking for a move until it is a legal one."""

import bourre_rules as br
from bourre_rules._advice.hint import hint
from bourre_rules._cli.game.console import Console
from bourre_rules._game.words.card_names import card_called
from bourre_rules._game.words.catalogue import Catalogue


class Leave(Exception):
    """The person has had enough."""


def answer(console: Console, prompt: str, view: br.View | None = None) -> str:
    """What is typed, other than a call for help or a hint. Between hands there is no view."""
    words = console.words
    while True:
        text = console.ask(prompt)
        if text in _keys(words, "help"):
            console.tell("help")
        elif text in _keys(words, "hint"):
            for line in hint(words, view) if view else [words.say("hint.between_hands")]:
                console.say(line, "green")
        elif text in _keys(words, "leave"):
            raise Leave
        else:
            return text


def your_move(console: Console, view: br.View) -> br.Action:
    assert view.player
    words = console.words
    while True:
        text = answer(console, _prompt(words, view), view)
        try:
            action = _action(words, text, view)
        except ValueError as error:
            console.say(f"{error} {words.say('help_hint')}", "yellow")
            continue
        refusal = br.why_illegal(view, view.player, action)
        if refusal is None:
            return action
        reason = br.describe(refusal, language=words.language, symbols=True)
        console.say(f"{reason} [{refusal.rule}]", "yellow")


def _keys(words: Catalogue, command: str) -> list[str]:
    return words.say(f"keys.{command}").split()


def _prompt(words: Catalogue, view: br.View) -> str:
    if cards := br.legal_cards(view):
        prompt = words.say("ask.card" if view.trick else "ask.lead")
        return words.say("ask.only_card", prompt=prompt) if len(cards) == 1 else prompt
    limit = view.discard_limit if view.phase is br.Phase.DRAW else 0
    choices = ["ask.discard", "ask.stand_pat"] if limit else ["ask.stay"]
    return ", ".join(words.say(key, limit=limit) for key in choices + ["ask.fold"] * view.can_fold)


def _action(words: Catalogue, text: str, view: br.View) -> br.Action:
    """What the text asks for. Whether that is allowed is for the rules to say."""
    if text in _keys(words, "fold"):
        return br.Fold()
    if text in _keys(words, "stay"):
        return br.Stay() if view.phase is br.Phase.DECLARE else br.Draw()
    cards = _cards(words, text, view.cards)
    if view.phase is not br.Phase.PLAY:
        if not cards:  # a stray Enter must not commit anyone to a hand
            raise ValueError(words.say("typed.nothing"))
        return br.Draw(cards)
    picked = cards or br.legal_cards(view)
    if len(picked) != 1:
        raise ValueError(words.say("typed.not_one_card"))
    return br.Play(picked[0])


def _cards(words: Catalogue, text: str, held: tuple[br.Card, ...]) -> list[br.Card]:
    numbered = {str(number): card for number, card in enumerate(held, 1)}
    cards = []
    for word in text.replace(",", " ").split():
        if all(digit in numbered for digit in word):
            cards += [numbered[digit] for digit in word]
        elif card := card_called(word, words.language):
            cards.append(card)
        else:
            raise ValueError(words.say("typed.no_card", word=word[:20]))
    return cards
