"""A hand in words and columns, as the person at the keyboard sees it."""

from collections.abc import Iterable, Iterator

import click

import bourre_rules as br
from bourre_rules._cli.game.console import face, fan, pip

YOU = "You"


def story(view: br.View, since: int) -> Iterator[str]:
    """What has happened from an event on. A trick is told once it is complete."""
    trick: list[str] = []
    taken = 0
    for event in view.events:
        line = None
        match event:
            case br.Dealt(dealer=dealer):
                line = f"{does(dealer, 'deal')}. {view.turn_up} is turned up,"
                line += f" so {view.trump.name.lower()} are trumps."
            case br.Folded(player=player):
                line = f"{does(player, 'fold')}."
            case br.Stayed(player=player):
                line = f"{does(player, 'stay')}."
            case br.Drew(player=player, count=0):
                line = f"{does(player, 'stand')} pat."
            case br.Drew(player=player, count=count, received=received):
                line = f"{does(player, 'draw')} {listed(received) if received else count}."
            case br.Reshuffled():
                line = "The stock has run out, and the discards are shuffled."
            case br.Played(player=player, card=card):
                trick.append(f"{player} {card}")
            case br.TrickTaken(player=player):
                taken += 1
                line = f"Trick {taken}: {', '.join(trick)}. {does(player, 'take')} it."
                trick = []
        if line and event.seq >= since:
            yield line


def table_top(view: br.View) -> list[str]:
    """The pot, every seat with its card in this trick, and the viewer's cards."""
    played = dict(view.trick)
    lines = [
        f"  Pot {click.style(str(view.pot), fg='yellow', bold=True)}"
        f"    Trumps {pip(view.trump)} {view.trump.name.lower()}",
        click.style(f"  {'':16}{'chips':>6}  tricks", dim=True),
    ]
    for player in view.table.players:
        name = f"{player} (dealer)" if player == view.dealer else player
        seat = f"  {name:16}{view.chips[player]:>6}  {_standing(view, player):8}"
        if player in played:
            seat += face(played[player]) + " led" * (player == view.trick[0][0])
        lines.append(click.style(seat.rstrip(), bold=player == view.player or None))
    return ["", *lines, *fan(view.cards, br.legal_cards(view) or view.cards)]


def _standing(view: br.View, player: str) -> str:
    if player not in view.players:
        return "broke"
    if player in view.folded:
        return "folded"
    if player in view.stayed:
        return "●" * view.tricks[player] or "in"
    return ""


def outcome(result: br.Settlement) -> str:
    if result.winner:
        words = [f"{does(result.winner, 'win')} the hand."]
    else:
        words = [f"{listed(result.tied)} tie." if result.tied else "Nobody stays."]
    if bourred := result.bourred:
        words.append(
            f"{listed(bourred)} {'are' if bourred[1:] or YOU in bourred else 'is'} bourré!"
        )
    if result.table.carry:
        words.append(f"The next pot starts with {result.table.carry}.")
    return " ".join(words)


def scores(result: br.Settlement) -> list[str]:
    lines = [click.style(f"  {'':16}{'chips':>6}  {'tricks':8}net", dim=True)]
    for player, net in result.net.items():
        change = click.style(f"{net:+}", fg="green" if net > 0 else "red") if net else "0"
        tricks = result.tricks.get(player, "folded")
        lines.append(f"  {player:16}{result.table.chips[player]:>6}  {tricks:<8}{change}")
    return lines


def does(player: str, verb: str) -> str:
    return f"{player} {verb}" if player == YOU else f"{player} {verb}s"


def listed(items: Iterable[object]) -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} and {last}" if first else last
