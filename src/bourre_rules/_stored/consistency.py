"""Whether a stored event or settlement could have come from a real hand.

Each function raises `ValueError` with the cause.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from attrs import evolve

from bourre_rules._game.duties import allows_recalls, blocks_misplays
from bourre_rules._game.events import Dealt, Drew, Event, Misplayed
from bourre_rules._game.option_values import HAND_SIZE, MIN_PLAYERS
from bourre_rules._game.settle import Settlement, settlement
from bourre_rules._game.table import Table


def check_event(event: Event) -> None:
    if isinstance(event, Dealt):
        if event.seq != 0 or (event.turn_up and event.turn_up.suit is not event.trump):
            raise ValueError("the deal is event 0, and its turned-up card is a trump")
        if event.cards is not None and not len(event.cards) == len(set(event.cards)) == HAND_SIZE:
            raise ValueError("a player is dealt five different cards")
    elif isinstance(event, Drew):
        if event.count > HAND_SIZE:
            raise ValueError("no more than five cards can be drawn")
        if (event.discards, event.received) != (None, None):
            out, back = event.discards or (), event.received or ()
            if not len(out) == len(back) == event.count or len({*out, *back}) < 2 * event.count:
                raise ValueError("the cards of the draw do not match its count")
    elif isinstance(event, Misplayed) and event.recalled and event.stands:
        raise ValueError("a recalled card does not stand")


def settled_again(stored: Settlement) -> Settlement:
    """The game's own settlement of the same hand, which must agree with the stored one."""
    if sum(stored.tricks.values()) != (HAND_SIZE if len(stored.tricks) > 1 else 0):
        raise ValueError("the tricks do not add up")
    cause = "the nets, the pot and the carry do not add up"
    for table in _tables_before(stored):
        seats = table._seats
        stayed = [seat for seat, name in enumerate(seats) if name in stored.tricks]
        tricks = [stored.tricks.get(name, 0) for name in seats]
        misplayed = () if blocks_misplays(table.rules) else stored.bourred
        # Who recalled a card is not stored. It can have been anyone who did not come out best.
        best = (stored.winner, *stored.tied)
        recalled = [s for s in stayed if allows_recalls(table.rules) and seats[s] not in best]
        result = settlement(table, stayed, tricks, list(map(seats.index, misplayed)), recalled)
        if _outcome(result) != _outcome(stored):
            raise ValueError("the winner, the ties or the bourrés do not follow from the tricks")
        if _amounts(result) == _amounts(stored):
            if result.table.excused == stored.table.excused:
                return evolve(stored, paid=result.paid)
            cause = "the next table's excuses do not follow from the hand"
    raise ValueError(cause)


def _outcome(result: Settlement) -> object:
    return result.winner, result.tied, result.bourred


def _amounts(result: Settlement) -> object:
    return result.pot, result.net, result.shortfall, result.table.carry


def _tables_before(stored: Settlement) -> Iterator[Table]:
    """The tables at which the hand may have been dealt. Who was excused is not stored."""
    after, net = stored.table, stored.net
    if len(net) < MIN_PLAYERS:
        raise ValueError("a hand has at least two players")
    dealer = after.players[after.players.index(after._due_to_deal) - 1]
    if dealer not in net:
        raise ValueError("the player before the one due to deal was not dealt in")
    for size in range(len(net) + 1):
        for excused in combinations(net, size):
            with suppress(ValueError):  # a stack or the carry would have been below zero
                table = evolve(
                    after,
                    chips={name: chips - net.get(name, 0) for name, chips in after.chips.items()},
                    carry=after.carry + sum(net.values()),
                    excused=excused,
                    sitting_out=tuple(name for name in after.players if name not in net),
                    due_to_deal=dealer,
                )
                if len(table.dealt_in) == len(net):
                    yield table
