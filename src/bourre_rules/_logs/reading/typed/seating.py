"""Work out who sat where, and who played each card in what order.

Notes that leave this in doubt are refused, since a wrong guess would accuse someone.
"""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from bourre_rules._game.cards import SUIT_CARDS, Suit
from bourre_rules._game.option_values import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import PLAY, Move, Progress, clockwise_from, step
from bourre_rules._game.words import counted, listed
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.typed.amounts import NUMBERS
from bourre_rules._logs.reading.typed.names import ME
from bourre_rules._logs.reading.typed.notes import (
    Fact,
    Notes,
    Trick,
    TypedPlay,
    player_called,
    simplified,
    unclear,
)


class Seating(NamedTuple):
    seats: list[str]
    """From the dealer's left round to the dealer."""
    stayed: list[str]


class PlayedOut(NamedTuple):
    plays: list[TypedPlay]
    progress: Progress
    """How things stand after the last."""


def seating_of(notes: Notes) -> Seating:
    first, playing = notes.tricks[0], names_in_tricks(notes)
    fact = notes.only("players")
    if len(playing) > MAX_PLAYERS or (fact and len(fact.values) > MAX_PLAYERS):
        message = f"A hand has at most {MAX_PLAYERS} players, and more are named."
        raise unclear(message, (fact or first).line, "log.player")
    circle = [player_called(name, playing) or name for name in fact.values] if fact else []
    if not playing and not circle:
        advice = 'Add a line such as "players: Ann, Bo, Cy", clockwise from the first leader.'
        raise unclear(f"The cards have no names. {advice}", first.line, "log.player")
    if playing:
        circle = _circle_of_named(notes, playing, circle)
    passed = {
        _spelled(name, circle, fact): fact for fact in notes.of("passed") for name in fact.values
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
    if fact := notes.only("dealer"):
        dealer = _spelled(fact.value, [*circle, *passed], fact)
    else:
        dealer = None
    if dealer in circle:
        seats = _from(circle, (circle.index(dealer) + 1) % len(circle))
    else:
        leader = first.leader or (stayed[0] if notes.columns and stayed else first.plays[0].player)
        seats = _from(circle, circle.index(player_called(leader or "", circle) or circle[0]))
        seats += [dealer] if dealer else []
    # Where one who passed sat changes nothing in the play.
    seats = [name for name in passed if name not in seats] + seats
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS or len(stayed) < MIN_PLAYERS:
        message = f"A trick needs two to eight players, and those read are {_some(seats)}."
        raise unclear(f'{message} List them, as in "players: Ann, Bo".', first.line, "log.player")
    _check_the_writer(notes, seats, stayed)
    unnamed = _unnamed(notes, len(seats), len(stayed))
    return Seating(unnamed + seats, [name for name in seats if name in stayed])


def _check_the_writer(notes: Notes, seats: list[str], stayed: list[str]) -> None:
    """An "I" who plays no card may also be there by name, and would then ante twice."""
    listed_or_out = [*notes.values("players"), *notes.values("passed")]
    is_unlisted = notes.of("players") and ME not in notes.values("players")
    if ME in seats and ME not in stayed and (ME not in listed_or_out or is_unlisted):
        message = 'Who is "I"? Type the name, as in "me (Ann)".'
        notes.refuse(message, notes.tricks[0].line, "log.player")


def _unnamed(notes: Notes, named: int, stayed: int) -> list[str]:
    """Those who are counted but not named. One too many or too few would change the pot."""
    dealt_in = max(_counts(notes, "count"), default=0)
    passed = max(_counts(notes, "others"), default=0)
    if (unnamed := max(dealt_in, stayed + passed) - named) <= 0:
        return []
    # Those who passed need no names. But if nothing says that they passed, cards may be lost.
    is_sure = dealt_in >= stayed + passed or (not dealt_in and named == stayed)
    all_stayed = any(not fact.values for fact in notes.of("passed"))
    if is_sure and notes.speaks_of_passing and notes.tricks[1:] and not all_stayed:
        return [f"(unnamed {number})" for number in range(1, unnamed + 1)]
    advice = 'Name the rest, as in "Di and Ed passed".'
    line = [*notes.of("count"), *notes.of("others")][0].line
    notes.refuse(f"More players are counted than are named. {advice}", line, "log.player")
    return []


def _counts(notes: Notes, key: str) -> list[int]:
    """The numbers of players that the facts give. A larger number counts something else."""
    numbers = (int(n) if n.isdecimal() else NUMBERS.get(n.lower(), 0) for n in notes.values(key))
    return [int(number) for number in numbers if number <= MAX_PLAYERS]


def names_in_tricks(notes: Notes) -> list[str]:
    """Each player once, spelled as in the header or the first trick."""
    return notes.columns or [play.player for play in notes.tricks[0].plays if play.player]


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
    for player in () if plain[-1:].isdigit() else (one for one in known if one != ME):
        parts = [simplified(part) for part in (player, *player.replace("-", " ").split())]
        initials = simplified("".join(part[0] for part in name.split()))
        is_short = (plain[2:] and parts[0].startswith(plain)) or parts[0] == initials
        if is_short or get_close_matches(plain, parts, cutoff=0.8):
            advice = 'Spell a name one way, or list both under "players".'
            raise unclear(f"Is {shown(name)} {shown(player)}? {advice}", fact.line, "log.player")
    return name


def _from(circle: list[str], first: int) -> list[str]:
    return circle[first:] + circle[:first]


def _some(names: Sequence[str]) -> str:
    return listed(map(shown, names[: MAX_PLAYERS + 1]))


def tricks_in_order(tricks: list[Trick]) -> list[Trick]:
    """By their labels, if they have them."""
    if all(trick.label is not None for trick in tricks):
        tricks = sorted(tricks, key=lambda trick: trick.label or 0)
    for number, trick in enumerate(tricks, 1):
        if number > HAND_SIZE:
            raise unclear(
                'This would be a sixth trick. Start each hand with a line such as "Hand 2".',
                trick.line,
            )
        if trick.label not in (None, number):
            message = f"Trick {trick.label} comes where trick {number} should."
            advice = 'Type each trick of one hand once, as in "2. Ann KD, Bo 3H".'
            raise unclear(f"{message} {advice}", trick.line)
        if trick.label is None and tricks[0].label and len(trick.plays) == 1:
            message = "This line holds a card. If it is a trick, number it; if not, take it out."
            raise unclear(message, trick.line, "log.syntax")
    return tricks


def play_out(notes: Notes, seating: Seating, trump: Suit, rules: Rules) -> PlayedOut:
    """Where the notes do not say who led a trick, the rules do."""
    stayed = tuple(map(seating.seats.index, seating.stayed))
    progress = Progress(PLAY, SUIT_CARDS[trump], None, stayed, stayed)
    plays, leaders, wrong_leads = list[TypedPlay](), set[int](), 0
    for trick in notes.tricks:
        seats = _seats(trick, notes, seating, progress)
        is_last = trick is notes.tricks[-1]
        if len(set(seats)) < len(trick.plays) or (len(seats) < len(stayed) and not is_last):
            raise _miscounted(trick, seating)
        cards = dict(zip(seats, trick.plays, strict=True))
        turns = (
            _turns(trick, seating, progress) if notes.columns else clockwise_from(seats[0], stayed)
        )
        if set(seats) != set(turns[: len(seats)]):
            raise _miscounted(trick, seating)
        seats = list(turns[: len(seats)]) if notes.columns else seats
        leaders.add(seats[0])
        wrong_leads += seats[0] != progress.turn
        progress = progress._replace(waiting=tuple(turns))
        for seat in seats:
            plays.append(cards[seat]._replace(player=seating.seats[seat]))
            progress = step(rules, progress, Move(seat, "play", cards[seat].card._bit))
    if len(leaders) == 1 and wrong_leads > 1 and not notes.tricks[-1].leader:
        raise unclear(
            "Every trick starts with the same player, whoever was to lead. Type the cards in the"
            ' order in which they fell, or as a grid under a header such as "Trick, Ann, Bo".',
            notes.tricks[0].line,
        )
    return PlayedOut(plays, progress)


def _seats(trick: Trick, notes: Notes, seating: Seating, progress: Progress) -> list[int]:
    """Whose each card is, as written."""
    names = [play.player for play in trick.plays]
    if notes.tricks[0].plays[0].player is None:
        if any(names):
            raise unclear(
                "This trick has names and the first has none. Type all alike.", trick.line
            )
        return list(_turns(trick, seating, progress)[: len(names)])
    found = [player_called(name or "", seating.stayed) for name in names]
    return [seating.seats.index(name) for name in found if name]


def _turns(trick: Trick, seating: Seating, progress: Progress) -> Sequence[int]:
    """The order of play from whoever is said to have led, or else was to lead."""
    if trick.leader is None:
        return progress.waiting
    if (leader := player_called(trick.leader, seating.stayed)) is None:
        message = f"{shown(trick.leader)} led, but is not one of {_some(seating.stayed)}."
        raise unclear(message, trick.line, "log.player")
    return clockwise_from(seating.seats.index(leader), progress.stayed)


def _miscounted(trick: Trick, seating: Seating) -> Exception:
    return unclear(
        f"This trick has {counted(len(trick.plays), 'card')}, and needs one from each of"
        f' {listed(seating.stayed)}. Type them all, or say who is out, as in "Cy passed".'
        " Put commas between names that have spaces.",
        trick.line,
    )
