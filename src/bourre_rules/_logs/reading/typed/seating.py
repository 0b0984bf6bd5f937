"""Who sat where. Where the notes leave that in doubt, they are refused and nobody is accused."""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from bourre_rules._game.option_values import MAX_PLAYERS, MIN_PLAYERS
from bourre_rules._game.words import listed
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.typed.facts import Fact, Facts, names_in
from bourre_rules._logs.reading.typed.notes import Notes, Trick, unclear
from bourre_rules._logs.reading.typed.words import player_called, simplified


class Seating(NamedTuple):
    seats: list[str]
    """From the dealer's left round to the dealer."""
    stayed: list[str]


def names_in_tricks(notes: Notes) -> list[str]:
    """Each player once, spelled as in the header or the first trick."""
    return notes.columns or [play.player for play in notes.tricks[0].plays if play.player]


def listed_players(facts: Facts, known: Sequence[str]) -> list[str]:
    """The `players` fact. Without commas, a space parts the names that the tricks do not join."""
    fact = facts.only("players")
    if fact is None:
        return []
    names = names_in(fact.value)
    if "," not in fact.value:
        names = [name for part in names for name in _parted(part.split(), known)]
    return [player_called(name, known) or name for name in names]


def _parted(words: list[str], known: Sequence[str]) -> list[str]:
    names = []
    while words:
        fits = (n for n in range(len(words), 1, -1) if player_called(" ".join(words[:n]), known))
        length = next(fits, 1)
        names.append(" ".join(words[:length]))
        words = words[length:]
    return names


def seating_of(notes: Notes, facts: Facts) -> Seating:
    first, playing = notes.tricks[0], names_in_tricks(notes)
    circle = listed_players(facts, playing)
    if not playing and not circle:
        advice = 'Add a line such as "players: Ann, Bo, Cy", clockwise from the first leader.'
        raise unclear(f"The cards have no names. {advice}", first.line, "log.player")
    if playing:
        circle = _circle_of_named(notes, playing, circle)
    passed = {
        _spelled(name, circle, fact): fact
        for fact in facts.of("passed")
        for name in names_in(fact.value)
    }
    stayed = [name for name in circle if name not in passed]
    if playing:
        with_cards = [player_called(p.player or "", circle) for t in notes.tricks for p in t.plays]
        if both := next((name for name in passed if name in with_cards), None):
            raise unclear(
                f"{shown(both)} passed, yet plays a card. Correct one.", passed[both].line
            )
        if len(notes.tricks) > 1:
            stayed = [name for name in stayed if name in with_cards]
    if fact := facts.only("dealer"):
        dealer = _spelled(fact.value, [*circle, *passed], fact)
    else:
        dealer = None
    if dealer in circle:
        seats = _from(circle, (circle.index(dealer) + 1) % len(circle))
    else:
        leader = stayed[0] if notes.columns and stayed else first.plays[0].player
        seats = _from(circle, circle.index(player_called(leader or "", circle) or circle[0]))
        seats += [dealer] if dealer else []
    # Where one who passed sat changes nothing in the play.
    seats = [name for name in passed if name not in seats] + seats
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS or len(stayed) < MIN_PLAYERS:
        message = f"A trick needs two to eight players, and those read are {_some(seats)}."
        raise unclear(f'{message} List them, as in "players: Ann, Bo".', first.line, "log.player")
    return Seating(seats, [name for name in seats if name in stayed])


def _circle_of_named(notes: Notes, playing: list[str], stated: list[str]) -> list[str]:
    """The players clockwise: as listed, or else as most tricks go round."""
    known, line = stated or playing, notes.tricks[0].line
    if len(set(playing)) < len(playing):
        message = f"A name comes twice in {_some(playing)}. Type one card for each player."
        raise unclear(message, line, "log.player")
    orders = [_order(trick, known) for trick in notes.tricks]
    whole = [order for order in orders if set(order) == set(orders[0])]
    rounds = [tuple(_from(order, order.index(orders[0][0]))) for order in whole]
    if not stated:
        return playing if notes.columns else list(Counter(rounds).most_common(1)[0][0])
    seated = [name for name in stated if name in orders[0]]
    if tuple(_from(seated, seated.index(orders[0][0]))) not in rounds:
        message = "No trick goes round in the order of the players. List them clockwise."
        raise unclear(message, line, "log.player")
    return stated


def _order(trick: Trick, known: Sequence[str]) -> list[str]:
    order = []
    for play in trick.plays:
        if (name := player_called(play.player or "", known)) is None:
            message = (
                f"{shown(play.player or play.card)} is not one of {_some(known)}. Type each trick"
                ' as "Ann KD, Bo 3H", with all its players, and each name always the same.'
            )
            raise unclear(message, play.line, "log.player")
        order.append(name)
    return order


def _spelled(name: str, known: Sequence[str], fact: Fact) -> str:
    """A known player, or else one who only passed. A name like a player's may be a slip."""
    if player := player_called(name, known):
        return player
    plain = simplified(name)
    for player in known:
        parts = [simplified(part) for part in (player, *player.replace("-", " ").split())]
        if get_close_matches(plain, parts, cutoff=0.8) or (
            plain[2:] and parts[0].startswith(plain)
        ):
            advice = 'Spell a name one way, or list both under "players".'
            raise unclear(f"Is {shown(name)} {shown(player)}? {advice}", fact.line, "log.player")
    return name


def _from(circle: list[str], first: int) -> list[str]:
    return circle[first:] + circle[:first]


def _some(names: Sequence[str]) -> str:
    return listed(map(shown, names[: MAX_PLAYERS + 1]))
