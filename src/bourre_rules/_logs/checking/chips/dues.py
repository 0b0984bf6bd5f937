"""What each seat may have owed, and had to pay it with, before the pot is known."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.chips.forks import Choice
from bourre_rules._logs.checking.chips.spans import ANY_AMOUNT, NO_LIMIT, ZERO, Span, exactly
from bourre_rules._logs.checking.result.ending import Role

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
    role: Role
    excuses: int
    """Where the dealer antes for all: the excuses that this needs, less those that it grants."""


def dealer_pays_all(rules: Rules) -> bool:
    """If so, it matters who dealt and how many were excused, but not who they were."""
    return rules.dealer_antes and rules.ante > 0


def possible_dues(opening: Opening, choice: Choice) -> tuple[Due, ...]:
    rules, players, unsure = opening.rules, opening.players, list(opening.perhaps_excused)
    counts = range(len(unsure) + 1 if choice.deals and dealer_pays_all(rules) else 1)
    dues = []
    for excused, stack, needed in _starts(opening, choice.seat):
        for granted in counts:
            if dealer_pays_all(rules):
                # The rules seat the dealer last.
                seat = players - 1 if choice.deals else 0
                free = [*opening.excused, *unsure[:granted]]
            else:
                seat, free = choice.seat, [choice.seat] * excused
            for role in choice.roles:
                ante = stakes.antes(rules, players, free, [seat] * role.stayed)[seat]
                dues.append(Due(ante, stack, role, needed - granted))
    return tuple(dict.fromkeys(dues))


def _starts(opening: Opening, seat: Seat) -> Iterator[tuple[bool, Span, int]]:
    """Whether the seat was excused, its stack, and how many of the dealer's excuses that needs."""
    stack = _AMPLE if opening.stacks is None else opening.stacks[seat]
    may_be_broke = stakes.must_sit_out(opening.rules, stack.least, False)
    is_broke = may_be_broke and stack == ZERO
    if seat in opening.excused:
        yield True, stack, 0
        return
    # A player who surely had neither chips nor an excuse is a finding already, and pays nothing.
    if not (is_broke and seat in opening.perhaps_excused):
        yield False, Span(1, stack.most) if may_be_broke and not is_broke else stack, 0
    if seat in opening.perhaps_excused:
        if not dealer_pays_all(opening.rules):
            yield True, stack, 0
        elif may_be_broke:
            yield True, ZERO, 1
