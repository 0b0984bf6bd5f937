"""The moves: each takes a hand and gives the next."""

from collections.abc import Iterable
from functools import cache

from attrs import evolve

from bourre_rules._game.actions import FOLD, STAY, Action, Draw, Fold, Misplay, Play, move_name
from bourre_rules._game.arguments import whole_number
from bourre_rules._game.cards import Card, set_of
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import Piles
from bourre_rules._game.duties import playable
from bourre_rules._game.hand import Hand, deal_pile, not_a_hand
from bourre_rules._game.legal import why_illegal
from bourre_rules._game.progress import (
    DRAW_MOVES,
    FOLD_MOVES,
    PLAY,
    PLAY_MOVES,
    STAY_MOVES,
    Move,
    card_move,
    step,
)
from bourre_rules._game.refusals import IllegalMove


def fold(hand: Hand, player: str) -> Hand:
    """Drop out of the hand."""
    return apply(hand, player, FOLD)


def stay(hand: Hand, player: str) -> Hand:
    """Stay in, under ``declare_first``. Without that option a player stays by drawing."""
    return apply(hand, player, STAY)


def draw(hand: Hand, player: str, cards: Iterable[Card | str] = ()) -> Hand:
    """Discard ``cards``, a list or one string such as ``"8H 7S"``, and get as many again."""
    return apply(hand, player, Draw(cards))


def play(hand: Hand, player: str, card: Card | str) -> Hand:
    """Play a card to the trick."""
    return apply(hand, player, Play(card))


def misplay(hand: Hand, player: str, card: Card | str, *, recalled: bool = False) -> Hand:
    """Put down a wrong card and be bourré, unless the rules have ``misplays="blocked"``.

    In turn, it must be a card that :func:`play` refuses, and it stands. Out of turn, it goes back
    to the player's hand.

    Under ``misplays="recallable"``, ``recalled=True`` shows a wrong card in turn and takes it
    back. The player keeps the turn and cannot win the pot, but is not bourré for that card.
    """
    return apply(hand, player, Misplay(card, recalled=recalled))


def apply(hand: Hand, player: str, action: Action) -> Hand:
    """The hand after a player's action. Raises :class:`IllegalMove` if that breaks a rule."""
    if not isinstance(hand, Hand):
        raise not_a_hand(hand)
    table = hand.table
    # Most moves are plays of a card that the hand already lists as legal.
    if type(action) is Play and action.card._bit & hand._legal and player == hand.turn:
        move, piles = PLAY_MOVES[hand._progress.waiting[0]][action.card._index], hand._piles
    elif refusal := why_illegal(hand, player, action):
        raise IllegalMove(refusal)
    else:
        move, piles = _carry_out(hand, table._seats.index(player), action)
    progress, turn, legal = step(table.rules, hand._progress, move), None, 0
    if waiting := progress.waiting:
        turn = table._seats[waiting[0]]
        if progress.phase is PLAY:
            legal = playable(table.rules, progress, piles.hands[waiting[0]] & progress.live)
    return Hand(table, turn, progress, hand._moves + (move,), legal, piles)


def _carry_out(hand: Hand, seat: Seat, action: Action) -> tuple[Move, Piles]:
    """What everyone sees of an allowed action, and where it leaves the cards."""
    piles = hand._piles
    if isinstance(action, Draw):
        count = len(action.cards)
        move, drawn = DRAW_MOVES[seat][count], piles.exchange(seat, set_of(action.cards), count)
        if drawn.reshuffles is not piles.reshuffles:
            move = _draw_after_a_reshuffle(seat, count, len(drawn.reshuffles[-1]))
        return move, drawn
    if isinstance(action, Fold):
        return FOLD_MOVES[seat], piles.exchange(seat, piles.hands[seat], 0)
    if isinstance(action, Play | Misplay):
        return card_move(hand._progress, seat, move_name(action), action.card._bit), piles
    return STAY_MOVES[seat], piles


@cache
def _draw_after_a_reshuffle(seat: Seat, count: int, new_stock: int) -> Move:
    """Shared between states, as the common moves are."""
    return Move(seat, "draw", count=count, new_stock=new_stock)


def rewind(hand: Hand, moves: int) -> Hand:
    """The same hand as it stood after its first ``moves`` moves."""
    if not isinstance(hand, Hand):
        raise not_a_hand(hand)
    made, piles = hand.moves, hand._piles
    first = made[: whole_number("moves", moves, 0, len(made))]
    return play_again(deal_pile(hand.table, piles.deck, piles.made_up, piles.reshuffles), first)


def play_again(hand: Hand, moves: Iterable[tuple[str, Action]]) -> Hand:
    """Make these moves. Planned reshuffles that they do not reach are forgotten."""
    for player, action in moves:
        hand = apply(hand, player, action)
    return evolve(hand, piles=hand._piles._replace(planned=()))
