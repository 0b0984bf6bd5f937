"""A hand in words and columns, as the person at the keyboard sees it."""

from collections.abc import Iterator

import click

import bourre_rules as br
from bourre_rules._cli.game.console import face, fan, pip
from bourre_rules._game.describing import described, trick_line
from bourre_rules._game.words.catalogue import Catalogue


def story(words: Catalogue, view: br.View, since: int) -> Iterator[str]:
    """What has happened from an event on. A trick is told once it is complete."""
    trick: list[tuple[str, br.Card]] = []
    taken = 0
    for event in view.events:
        if isinstance(event, br.Played):
            trick.append((event.player, event.card))
            continue
        line = described(words, event)
        if isinstance(event, br.TrickTaken):
            taken += 1
            line = f"{trick_line(words, taken, trick)} {line}"
            trick = []
        if event.seq >= since and not isinstance(event, br.HandOver):
            yield line


def table_top(words: Catalogue, view: br.View) -> list[str]:
    """The pot, every seat with its card in this trick, and the viewer's cards."""
    played = dict(view.trick)
    lines = [
        f"  {words.say('pot')} {click.style(str(view.pot), fg='yellow', bold=True)}"
        f"    {words.say('trumps', pip=pip(view.trump), trump=view.trump)}",
        click.style(_headings(words).rstrip(), dim=True),
    ]
    for player in view.table.players:
        name = words.say("seat.dealer", player=player) if player == view.dealer else player
        seat = _row(name, view.chips[player], _standing(words, view, player))
        if player in played:
            seat += face(words, played[player])
            seat += f" {words.say('seat.led')}" * (player == view.trick[0][0])
        lines.append(click.style(seat.rstrip(), bold=player == view.player or None))
    return ["", *lines, *fan(words, view.cards, br.legal_cards(view) or view.cards)]


def _standing(words: Catalogue, view: br.View, player: str) -> str:
    if player not in view.players:
        return words.say("seat.broke")
    if player in view.folded:
        return words.say("seat.folded")
    if player in view.stayed:
        return "●" * view.tricks[player] or words.say("seat.in")
    return ""


def scores(words: Catalogue, result: br.Settlement) -> list[str]:
    lines = [click.style(_headings(words) + words.say("column.net"), dim=True)]
    for player, net in result.net.items():
        change = click.style(f"{net:+}", fg="green" if net > 0 else "red") if net else "0"
        tricks = result.tricks.get(player, words.say("seat.folded"))
        lines.append(_row(player, result.table.chips[player], tricks) + change)
    return lines


def _headings(words: Catalogue) -> str:
    return _row("", words.say("column.chips"), words.say("column.tricks"))


def _row(name: str, chips: int | str, tricks: int | str) -> str:
    return f"  {name:16}{chips:>6}  {tricks:<8} "
