"""A view built again from its stored events, in one pass."""

from attrs import evolve

from bourre_rules._game.cards import DECK, SUIT_CARDS, set_of
from bourre_rules._game.deal import stock_start
from bourre_rules._game.draw import discard_limit
from bourre_rules._game.duties import broken_duty, playable
from bourre_rules._game.events import Dealt, Drew, Event, Folded, Misplayed, Played, Stayed
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.position import PlayerCards
from bourre_rules._game.progress import PLAY, Move, Progress, start, step, turn_fault
from bourre_rules._game.table import Table
from bourre_rules._game.view import View

_ACTIONS = {Stayed: "stay", Folded: "fold", Drew: "draw", Played: "play", Misplayed: "misplay"}


def view_of_events(table: Table, player: str | None, seen: tuple[Event, ...]) -> View:
    """Raises `ValueError` with the cause, unless a real hand gives this view."""
    dealt = seen[0] if seen else None
    if not table.can_deal or not isinstance(dealt, Dealt) or dealt.dealer != table.dealer:
        raise ValueError("a view starts with its table's deal")
    if dealt.cards and player not in table._seats:
        raise ValueError("only a player who was dealt in sees cards")
    rules, names = table.rules, table._seats
    progress = start(rules, len(names), SUIT_CARDS[dealt.trump], dealt.turn_up)
    moves: list[Move] = []
    plays: list[tuple[Move, Progress]] = []
    kept, stock, muck = set_of(dealt.cards or ()), len(DECK) - stock_start(rules, len(names)), 0
    for event in seen:
        if not isinstance(event, Stayed | Folded | Drew | Played | Misplayed):
            continue
        card = event.card._bit if isinstance(event, Played | Misplayed) else 0
        count = event.count if isinstance(event, Drew) else None
        move = Move(names.index(event.player), _ACTIONS[type(event)], card, count)
        move = evolve(move, stands=move.seat == progress.turn)
        if rule := turn_fault(rules, progress, move.seat, move.action):
            raise ValueError(f"event {event.seq} breaks {rule}")
        own = event.player == player and dealt.cards is not None
        if isinstance(event, Drew):
            if (event.discards is not None) != own:
                raise ValueError(
                    f"event {event.seq}: a view has its own draw's cards and no others"
                )
            if event.count > discard_limit(rules, len(names)):
                raise ValueError("the moves break draw.limit")
            kept = kept & ~set_of(event.discards or ()) | set_of(event.received or ())
            if event.count > stock:
                move = evolve(move, new_stock=muck)
                stock, muck = stock + muck, 0
            stock, muck = stock - event.count, muck + event.count
        elif isinstance(event, Folded):
            kept, muck = 0 if own else kept, muck + HAND_SIZE
        elif card:
            plays.append((move, progress))
        progress = step(progress, move)
        moves.append(move)

    turn = None if progress.turn is None else names[progress.turn]
    own_cards = PlayerCards(set_of(dealt.cards), kept) if dealt.cards else None
    on_turn = own_cards and progress.phase is PLAY and turn == player
    legal = playable(rules, progress, kept & progress.live) if on_turn else 0
    view = View(table, turn, progress, tuple(moves), legal, player, own_cards)
    if view.events != seen:
        raise ValueError("an event is missing, out of place, or does not follow from the moves")
    _check_plays(view, plays)
    return view


def _check_plays(view: View, plays: list[tuple[Move, Progress]]) -> None:
    hands = [view._kept(seat) or 0 for seat in range(len(view.players))]
    for move, _ in plays:
        hands[move.seat] |= move.card
    for move, progress in plays:
        held = hands[move.seat] & progress.live & ~progress.on_table
        shared = sum(bool(move.card & hand) for hand in hands) > 1
        if shared or not move.card & held or hands[move.seat].bit_count() > HAND_SIZE:
            raise ValueError("the moves break play.held")
        breach = move.action == "play" and broken_duty(view.rules, progress, held, move.card)
        if breach and breach[0] != "play.cinch":
            raise ValueError(f"the moves break {breach[0]}")
