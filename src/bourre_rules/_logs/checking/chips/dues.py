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
"""At a table without stacks: enough to pay any ante and any penalty."""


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
    """Where the dealer antes for all, and some are only perhaps excused: 1 for a player who must be
    one of those, for want of chips, less as many as the dealer's ante leaves out."""


class _Standing(NamedTuple):
    """How one seat may have come to the hand."""

    excused: bool
    stack: Span
    excuses_needed: int = 0


def possible_dues(opening: Opening, choice: Choice) -> tuple[Due, ...]:
    rules, players, unsure = opening.rules, opening.players, list(opening.perhaps_excused)
    # A dealer who antes for all may have left out any number of those who are perhaps excused.
    counts = range(len(unsure) + 1 if choice.deals and rules.dealer_antes else 1)
    dues = []
    for excused, stack, needed in _standings(opening, choice.seat):
        for granted in counts:
            if rules.dealer_antes:
                # The rules seat the dealer last.
                seat = players - 1 if choice.deals else 0
                free = [*opening.excused, *unsure[:granted]]
            else:
                seat, free = choice.seat, [choice.seat] * excused
            for role in choice.roles:
                ante = stakes.antes(rules, players, free, [seat] * role.stayed)[seat]
                dues.append(Due(ante, stack, role, needed - granted))
    return tuple(dict.fromkeys(dues))


def _standings(opening: Opening, seat: Seat) -> Iterator[_Standing]:
    stack = _AMPLE if opening.stacks is None else opening.stacks[seat]
    may_be_broke = stakes.must_sit_out(opening.rules, stack.least, False)
    is_broke = may_be_broke and stack == ZERO
    if seat in opening.excused:
        yield _Standing(True, stack)
        return
    # Whoever was dealt in without an excuse had a chip. A player who surely had neither is a
    # finding already, and pays nothing.
    if not (is_broke and seat in opening.perhaps_excused):
        yield _Standing(False, Span(1, stack.most) if may_be_broke and not is_broke else stack)
    if seat in opening.perhaps_excused:
        if not opening.rules.dealer_antes:
            yield _Standing(True, stack)
        elif may_be_broke:
            # The dealer's ante counts the excused, so only a player who needs an excuse differs.
            yield _Standing(True, ZERO, excuses_needed=1)
