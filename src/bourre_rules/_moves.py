"""The moves: each takes a hand and gives the next."""

from collections.abc import Callable, Iterable, Iterator

from bourre_rules._actions import FOLD, STAY, Action, Draw, Fold, Misplay, Play
from bourre_rules._cards import Card
from bourre_rules._dealing import discard_fault, set_of
from bourre_rules._deck import reshuffle
from bourre_rules._errors import IllegalMove
from bourre_rules._frozen import from_fields
from bourre_rules._hand import SEAT_WIDTH, Hand, Piles, deal_packed, hand_at
from bourre_rules._history import PACKED_PLAYS, pack_action, unpack_actions
from bourre_rules._legal import why_illegal
from bourre_rules._turns import (
    DRAW,
    FOLDS,
    STAYS,
    after_misplay,
)

Reshuffler = Callable[[Piles], bytes]
"""Gives the order of a new stock. A replay brings its own."""


def fold(hand: Hand, player: str) -> Hand:
    """Drop out of the hand."""
    return apply(hand, player, FOLD)


def stay(hand: Hand, player: str) -> Hand:
    """Stay in, under ``declare_first``. Without that option a player stays by drawing."""
    return apply(hand, player, STAY)


def draw(hand: Hand, player: str, cards: Iterable[Card | str] = ()) -> Hand:
    """Discard ``cards`` and get as many from the stock."""
    return apply(hand, player, Draw(cards))


def play(hand: Hand, player: str, card: Card | str) -> Hand:
    """Play a card to the trick."""
    return apply(hand, player, Play(card))


def misplay(hand: Hand, player: str, card: Card | str) -> Hand:
    """Put down a wrong card and be bourré, at a table that penalises rather than blocks it.

    In turn, it must be a card that :func:`play` refuses, and it stands. Out of turn, it goes back
    to the player's hand.
    """
    return apply(hand, player, Misplay(card))


def apply(hand: Hand, player: str, action: Action) -> Hand:
    """The hand after a player's action. Raises :class:`IllegalMove` if that breaks a rule."""
    try:
        legal, round, acts, piles, history = hand._state
    except (AttributeError, ValueError):
        raise not_a_hand(hand) from None
    # Nearly every move is a legal play or draw. Those skip the search for a reason against them.
    if player == hand.turn:
        if type(action) is Play and (card := action.card)._bit & legal:
            acts += (card._bit,)
            return hand_at(round, acts, piles, history + PACKED_PLAYS[card._index])
        if type(action) is Draw and round.phase is DRAW:
            table, _, seat, held = hand._on_turn()
            if not discard_fault(table.rules, len(table._seats), held, discards := action._bits):
                piles = _exchange(piles, seat, discards, discards.bit_count(), _own_reshuffle)
                acts += (STAYS,)
                return hand_at(round, acts, piles, history + pack_action(action))
    return checked_move(hand, player, action, _own_reshuffle)


def not_a_hand(value: object) -> TypeError:
    return TypeError(f"this needs the whole Hand, not a {type(value).__name__}")


def checked_move(hand: Hand, player: str, action: Action, reshuffler: Reshuffler) -> Hand:
    if refusal := why_illegal(hand, player, action):
        raise IllegalMove(refusal)
    return _move(hand, hand.table._seats.index(player), action, reshuffler)


def retrace(hand: Hand) -> Iterator[tuple[Hand, int, Action, Hand]]:
    """Each move so far: the hand before it, the seat, the action and the hand after it."""
    table, deck, *_, reshuffles, filled = hand._piles
    before = deal_packed(table, deck, filled)
    for action in unpack_actions(hand._history):
        if isinstance(action, Misplay):
            seat = next(s for s in before._round.order if before._held(s) & action.card._bit)
        else:
            seat = before._round.order[len(before._acts)]
        moved = _move(before, seat, action, lambda piles: reshuffles[len(piles.reshuffles)])
        yield before, seat, action, moved
        before = moved


def _move(hand: Hand, seat: int, action: Action, reshuffler: Reshuffler) -> Hand:
    _, round, acts, piles, history = hand._state
    act = STAYS
    if isinstance(action, Draw):
        piles = _exchange(piles, seat, action._bits, action._bits.bit_count(), reshuffler)
    elif isinstance(action, Play):
        act = action.card._bit
    elif isinstance(action, Fold):
        piles, act = _exchange(piles, seat, hand._held(seat), 0, reshuffler), FOLDS
    elif isinstance(action, Misplay):
        round, acts = after_misplay(round, acts, seat, action.card._bit)
        return hand_at(round, acts, piles, history + pack_action(action))
    return hand_at(round, (*acts, act), piles, history + pack_action(action))


def _exchange(piles: Piles, seat: int, thrown: int, due: int, reshuffler: Reshuffler) -> Piles:
    """Serve a seat `due` cards. Only then do the cards that it threw in join the muck."""
    table, deck, turn_up, hands, top, muck, reshuffles, filled = piles
    cards = deck + b"".join(reshuffles) if reshuffles else deck
    if top + due > len(cards):
        new_stock = reshuffler(piles)
        cards, muck, reshuffles = cards + new_stock, 0, (*reshuffles, new_stock)
    hands ^= (thrown | set_of(cards[top : top + due])) << SEAT_WIDTH * seat
    return from_fields(
        Piles, (table, deck, turn_up, hands, top + due, muck | thrown, reshuffles, filled)
    )


def _own_reshuffle(piles: Piles) -> bytes:
    return reshuffle(piles.deck, piles.muck)
