"""A view built again from its stored events, in one pass."""

from bourre_rules._game.cards import SUIT_CARDS, set_of
from bourre_rules._game.deal import Seat
from bourre_rules._game.duties import playable, why_no_misplay
from bourre_rules._game.events import Dealt, Drew, Event, Folded, Misplayed, Played, Stayed
from bourre_rules._game.hand import action_of, deal_pile
from bourre_rules._game.moves import play_again
from bourre_rules._game.progress import PLAY, Move, Progress, card_move, start, step, turn_fault
from bourre_rules._game.table import Table
from bourre_rules._game.view import View
from bourre_rules._unseen import Exchange, find_deal, seen_at_the_table

_ACTIONS = {Stayed: "stay", Folded: "fold", Drew: "draw", Played: "play", Misplayed: "misplay"}


def view_of_events(table: Table, player: str | None, seen: tuple[Event, ...]) -> View:
    """Raises `ValueError` with the cause, unless a real hand gives this view."""
    dealt = seen[0] if seen else None
    if not table.can_deal or not isinstance(dealt, Dealt) or dealt.dealer != table.dealer:
        raise ValueError("a view starts with its table's deal")
    if dealt.cards and player not in table._seats:
        raise ValueError("only a player who was dealt in sees cards")
    rules, names = table.rules, table._seats
    own = names.index(player) if dealt.cards else None
    exchanges, moves, progress = _follow(table, own, dealt, seen)
    hands = [set_of(dealt.cards or ()) if seat == own else 0 for seat in range(len(names))]
    evidence = seen_at_the_table(rules, progress, moves, hands, exchanges)
    if (deal := find_deal(evidence)) is None:
        raise ValueError("no deal fits these moves, so they break a rule")

    # The engine makes the draws, and so says where the stock ran out. No card moves after that.
    first = [move for move in moves if not move.card]
    actions = [(names[move.seat], action_of(move, deal.discards[move.seat])) for move in first]
    drawn = play_again(deal_pile(table, deal.deck, None, deal.reshuffles), actions)
    cards = None if own is None else drawn._cards_of(own)
    on_turn = cards and progress.phase is PLAY and progress.turn == own
    view = View(
        table,
        turn=None if progress.turn is None else names[progress.turn],
        progress=progress,
        moves=(*drawn._moves, *moves[len(first) :]),
        legal=playable(rules, progress, cards.kept & progress.live) if cards and on_turn else 0,
        player=player,
        own=cards,
    )
    if view.events != seen:
        raise ValueError("an event is missing, out of place, or does not follow from the moves")
    return view


def _follow(
    table: Table, own: Seat | None, dealt: Dealt, seen: tuple[Event, ...]
) -> tuple[dict[Seat, Exchange], list[Move], Progress]:
    rules, names = table.rules, table._seats
    progress = start(rules, len(names), SUIT_CARDS[dealt.trump], dealt.turn_up)
    moves, exchanges = [], {}
    for event in seen:
        if not isinstance(event, (Stayed, Folded, Drew, Played, Misplayed)):
            continue
        seat = names.index(event.player)
        if isinstance(event, (Played, Misplayed)):
            recalled = isinstance(event, Misplayed) and event.recalled
            action = "recall" if recalled else _ACTIONS[type(event)]
            move = card_move(progress, seat, action, event.card._bit)
        else:
            count = event.count if isinstance(event, Drew) else None
            move = Move(seat, _ACTIONS[type(event)], count=count)
        if rule := turn_fault(rules, progress, seat, move.action):
            raise ValueError(f"event {event.seq} breaks {rule}")
        if move.card & (progress.on_table | ~progress.live):
            raise ValueError(f"event {event.seq} breaks play.held")
        if move.card and why_no_misplay(rules, move.action):
            raise ValueError(f"event {event.seq} breaks play.misplay")
        if isinstance(event, Drew):
            if (event.discards is not None) != (seat == own):
                cause = "a view has its own draw's cards and no others"
                raise ValueError(f"event {event.seq}: {cause}")
            exchanges[seat] = Exchange(event.discards, event.received)
        moves.append(move)
        progress = step(rules, progress, move)
    return exchanges, moves, progress
