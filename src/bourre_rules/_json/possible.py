"""Whether stored events and settlements could have come from a real hand.

Each function raises `ValueError` with the cause.
"""

from itertools import combinations

from bourre_rules import _stakes
from bourre_rules._cards import CARDS
from bourre_rules._dealing import stock_start
from bourre_rules._events import (
    Dealt,
    Drew,
    Event,
    Folded,
    Misplayed,
    Played,
    Reshuffled,
    Stayed,
    consequences,
)
from bourre_rules._logs.validate import validate
from bourre_rules._logs.writing import to_log
from bourre_rules._rules import HAND_SIZE, MIN_PLAYERS
from bourre_rules._settle import Settlement
from bourre_rules._table import Table
from bourre_rules._turns import turn_fault
from bourre_rules._view import View, view_from

_MOVES = {Stayed: "stay", Folded: "fold", Drew: "draw", Played: "play", Misplayed: "misplay"}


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


def check_settlement(result: Settlement) -> None:
    """Settle the hand again. Who was excused is not stored, so any choice of them may fit."""
    table, players = result.table, tuple(result.net)
    if len(players) < MIN_PLAYERS or table._due_to_deal is None:
        raise ValueError("a hand has at least two players")
    dealer = table.players[table.players.index(table._due_to_deal) - 1]
    if dealer not in players:
        raise ValueError("the player before the one due to deal was not dealt in")
    names = players[players.index(dealer) + 1 :] + players[: players.index(dealer) + 1]
    stayed = [names.index(name) for name in result.tricks]
    tricks = [result.tricks.get(name, 0) for name in names]
    if sum(tricks) != (HAND_SIZE if len(stayed) > 1 else 0):
        raise ValueError("the tricks do not add up")
    outcome = _stakes.outcome(stayed, tricks, list(map(names.index, result.bourred)))
    best, bourred = (tuple(names[seat] for seat in seats) for seats in outcome)
    winner, tied = (best[0], ()) if len(best) == 1 else (None, best)
    if (winner, tied, bourred) != (result.winner, result.tied, result.bourred):
        raise ValueError("the winner, the ties or the bourrés do not follow from the tricks")

    net = [result.net[name] for name in names]
    short = [result.shortfall.get(name, 0) for name in names]
    ledger, carry_in = _stakes.Ledger(result.pot, net, short, table.carry), table.carry + sum(net)
    stacks = [table.chips[name] - result.net[name] for name in names] if table.has_stacks else None
    seats = range(len(names))
    choices = (excused for size in range(len(names) + 1) for excused in combinations(seats, size))
    antes = (_stakes.antes(table.rules, len(names), excused, stayed) for excused in choices)
    ledgers = (_stakes.settle_chips(table.rules, carry_in, stacks, a, outcome) for a in antes)
    if min([carry_in, *(stacks or ())]) < 0 or ledger not in ledgers:
        raise ValueError("the nets, the pot and the carry do not add up")
    if {names[seat] for seat in _stakes.excused_next(table.rules, outcome, ledger)} != {
        *table.excused
    }:
        raise ValueError("the next table's excuses do not follow from the hand")


def checked_view(table: Table, player: str | None, seen: tuple[Event, ...]) -> View:
    dealt = seen[0] if seen else None
    if not table.can_deal or not isinstance(dealt, Dealt) or dealt.dealer != table.dealer:
        raise ValueError("a view starts with its table's deal")
    if dealt.cards and player not in table._seats:
        raise ValueError("only a player who was dealt in sees cards")
    view = view_from(table, player, (dealt,))
    stock, muck = len(CARDS) - stock_start(table.rules, len(table._seats)), 0
    for event in seen:
        if not isinstance(event, Stayed | Folded | Drew | Played | Misplayed):
            continue
        seat, told = table._seats.index(event.player), view.events
        if rule := turn_fault(table.rules, view._round, view._acts, seat, _MOVES[type(event)]):
            raise ValueError(f"event {event.seq} breaks {rule}")
        if isinstance(event, Misplayed) and event.stands != (event.player == view.turn):
            raise ValueError(f"event {event.seq}: a misplay stands if and only if it is in turn")
        if isinstance(event, Drew):
            if (event.discards is not None) != (event.player == player and dealt.cards is not None):
                raise ValueError(
                    f"event {event.seq}: a view has its own draw's cards and no others"
                )
            if event.count > stock:
                told += (Reshuffled(len(told), muck),)
                stock, muck = stock + muck, 0
            stock, muck = stock - event.count, muck + event.count
        muck += HAND_SIZE * isinstance(event, Folded)
        moved = view_from(table, player, (*told, event))
        view = view_from(table, player, (*moved.events, *consequences(view, moved, moved.seq)))
    if view.events != seen or [event.seq for event in seen] != list(range(len(seen))):
        raise ValueError("an event is missing, out of place, or does not follow from the moves")
    for report in validate(to_log(view)):
        for finding in report.findings:
            raise ValueError(f"the moves break {finding.rule}")
    return view
