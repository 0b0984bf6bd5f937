"""Asking for a move until it is a legal one."""

import re

import bourre_rules as br
from bourre_rules._cli.game.console import Console

_HELP = (
    "Pick cards by the numbers under them (1 3 4) or by name (qs 10h). f folds; s stays in without"
    " drawing; Enter plays a card that is the only legal one; q leaves the table."
)


class Leave(Exception):
    """The person has had enough."""


def answer(console: Console, prompt: str) -> str:
    while (text := console.ask(prompt)) in ("?", "h", "help"):
        console.say(_HELP)
    if text in ("q", "quit", "exit"):
        raise Leave
    return text


def your_move(console: Console, view: br.View) -> br.Action:
    assert view.player
    while True:
        text = answer(console, _prompt(view))
        try:
            action = _action(text, view)
        except ValueError as error:
            console.say(f"{error} Type ? for help.", "yellow")
            continue
        refusal = br.why_illegal(view, view.player, action)
        if refusal is None:
            return action
        console.say(f"{refusal.explanation} [{refusal.rule}]", "yellow")


def _prompt(view: br.View) -> str:
    if cards := br.legal_cards(view):
        return ("Your card" if view.trick else "Your lead") + " (Enter plays it)" * (
            len(cards) == 1
        )
    limit = view.discard_limit if view.phase is br.Phase.DRAW else 0
    choices = [f"Discard up to {limit}", "s to stand pat"] if limit else ["s to stay"]
    return ", ".join(choices + ["f to fold"] * view.can_fold)


def _action(text: str, view: br.View) -> br.Action:
    """What the words ask for. Whether that is allowed is for the rules to say."""
    if text in ("f", "fold"):
        return br.Fold()
    if text in ("s", "stay", "stand"):
        return br.Stay() if view.phase is br.Phase.DECLARE else br.Draw()
    cards = _cards(text, view.cards)
    if view.phase is not br.Phase.PLAY:
        if not cards:  # a stray Enter must not commit anyone to a hand
            raise ValueError("It is your turn.")
        return br.Draw(cards)
    picked = cards or br.legal_cards(view)
    if len(picked) != 1:
        raise ValueError("Pick one card.")
    return br.Play(picked[0])


def _cards(text: str, held: tuple[br.Card, ...]) -> list[br.Card]:
    numbered = {str(number): card for number, card in enumerate(held, 1)}
    cards = []
    for word in re.findall(r"[^\s,]+", text):
        if all(digit in numbered for digit in word):
            cards += [numbered[digit] for digit in word]
            continue
        try:
            cards.append(br.Card.parse(word))
        except ValueError:
            raise ValueError(f"{word[:20]!r} is not one of your cards.") from None
    return cards
