"""What each seat may have owed, and had to pay it with, before the pot is known."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.chips.spans import ANY_AMOUNT, NO_LIMIT, ZERO, Span, exactly
from bourre_rules._logs.checking.result.ending import Ending

_AMPLE = exactly(4 * NO_LIMIT)


class Opening(NamedTuple):
    """The start of a hand, by seat."""

    rules: Rules
    players: int
    dealer_known: bool
    carry: Span
    excused: Collection[Seat]
    perhaps_excused: Collection[Seat]
    stacks: Sequence[Span] | None
    pots: Span = ANY_AMOUNT
    """What the carry and the antes may come to."""


class Due(NamedTuple):
    """One possibility for one seat."""

    ante: int
    """With the stay ante."""
    stack: Span
    bourred: bool
    excuses: int
    """1 if it uses up one of `Dues.excuses`."""


class Dues(NamedTuple):
    """Possibilities for each seat, which may be combined freely."""

    seats: list[tuple[Due, ...]]
    excuses: int
    """How many of the players in doubt were excused, where the dealer's ante depends on that."""


def possible_dues(opening: Opening, ending: Ending) -> Iterator[Dues]:
    """A seat's ante is its own affair, unless the dealer pays for all.

    Then it matters who dealt and how many were excused, but not who they were.
    """
    rules, players = opening.rules, opening.players
    everyone = range(players)

    def owed(excused: Collection[Seat], dealer: Seat = players - 1) -> list[list[int]]:
        """Each seat's ante if it folds, and if it stays. The rules seat the dealer last."""
        shift = players - 1 - dealer
        moved = [(seat + shift) % players for seat in excused]
        both = [stakes.antes(rules, players, moved, stayed) for stayed in ((), everyone)]
        return [antes[shift:] + antes[:shift] for antes in both]

    if not (rules.dealer_antes and rules.ante):
        antes = {False: owed(()), True: owed(everyone)}
        yield Dues([_dues(opening, ending, seat, antes, False) for seat in everyone], 0)
        return
    unsure = list(opening.perhaps_excused)
    for dealer, ended in _dealers(opening, ending):
        for count in range(len(unsure) + 1):
            antes = dict.fromkeys((False, True), owed([*opening.excused, *unsure[:count]], dealer))
            yield Dues([_dues(opening, ended, seat, antes, True) for seat in everyone], count)


def _dealers(opening: Opening, ending: Ending) -> list[tuple[Seat, Ending]]:
    """Who may have dealt, each with the ending in which a dealer who had to stay did."""
    players = opening.players
    if opening.dealer_known:
        return [(players - 1, ending)]
    if not (ending.stayed and fold_fault(opening.rules, players - 1, players, None, ending.stayed)):
        return [(seat, ending) for seat in range(players)]
    stayers = sorted(ending.stayed | ending.perhaps_stayed)
    return [(seat, ending._replace(stayed=ending.stayed | {seat})) for seat in stayers]


def _dues(
    opening: Opening, ending: Ending, seat: Seat, antes: dict[bool, list[list[int]]], counted: bool
) -> tuple[Due, ...]:
    stack = _AMPLE if opening.stacks is None else opening.stacks[seat]
    needs_excuse = stakes.must_sit_out(opening.rules, stack.least, False)
    # A player who surely had neither chips nor an excuse is a finding already, and pays nothing.
    unexcused = Span(1, stack.most) if needs_excuse and stack != ZERO else stack
    if seat not in opening.perhaps_excused:
        excused = seat in opening.excused
        starts = [(excused, stack if excused else unexcused, 0)]
    else:
        starts = [] if needs_excuse and stack == ZERO else [(False, unexcused, 0)]
        if not counted:
            starts.append((True, stack, 0))
        elif needs_excuse:
            starts.append((True, ZERO, 1))

    stayed, bourred = seat in ending.stayed, seat in ending.bourred
    roles = [(stayed, bourred)]
    if seat in ending.perhaps_stayed:
        roles.append((True, bourred))
    if seat in ending.perhaps_bourred:
        roles.append((stayed or seat in ending.perhaps_stayed, True))
    dues = (
        Due(antes[excused][stayed][seat], chips, bourred, excuses)
        for excused, chips, excuses in starts
        for stayed, bourred in roles
    )
    return tuple(dict.fromkeys(dues))
