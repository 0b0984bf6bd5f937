"""The cards in the order in which they fell, each with its player."""

from typing import NamedTuple

from bourre_rules._game.cards import SUIT_CARDS, Suit
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import PLAY, Move, Progress, clockwise_from, step
from bourre_rules._game.words import counted, listed
from bourre_rules._logs.reading.typed.notes import Notes, Trick, TypedPlay, unclear
from bourre_rules._logs.reading.typed.seating import Seating
from bourre_rules._logs.reading.typed.words import player_called


class PlayedOut(NamedTuple):
    plays: list[TypedPlay]
    progress: Progress
    """How things stand after the last."""


def in_order(tricks: list[Trick]) -> list[Trick]:
    """By their labels, if they have them."""
    if all(trick.label is not None for trick in tricks):
        tricks = sorted(tricks, key=lambda trick: trick.label or 0)
    for number, trick in enumerate(tricks, 1):
        if number > HAND_SIZE:
            raise unclear("This would be a sixth trick. Type one hand in a file.", trick.line)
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
        turns = progress.waiting if notes.columns else clockwise_from(seats[0], stayed)
        if set(seats) != set(turns[: len(seats)]):
            raise _miscounted(trick, seating)
        seats = list(turns[: len(seats)]) if notes.columns else seats
        leaders.add(seats[0])
        wrong_leads += seats[0] != progress.turn
        progress = progress._replace(waiting=tuple(turns))
        for seat in seats:
            plays.append(cards[seat]._replace(player=seating.seats[seat]))
            progress = step(rules, progress, Move(seat, "play", cards[seat].card._bit))
    if len(leaders) == 1 and wrong_leads > 1:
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
        return list(progress.waiting[: len(names)])
    found = [player_called(name or "", seating.stayed) for name in names]
    return [seating.seats.index(name) for name in found if name]


def _miscounted(trick: Trick, seating: Seating) -> Exception:
    return unclear(
        f"This trick has {counted(len(trick.plays), 'card')}, and needs one from each of"
        f' {listed(seating.stayed)}. Type them all, or say who is out, as in "Cy passed".'
        " Put commas between names that have spaces.",
        trick.line,
    )
