"""What happened in a hand, as a player may see it."""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from attrs import field, frozen

from bourre_rules._game.cards import Card, Suit, card_of, cards_in
from bourre_rules._game.deal import Seat
from bourre_rules._game.hand import Hand, not_a_hand
from bourre_rules._game.hooks import PydanticField
from bourre_rules._game.position import PlayerCards, Position
from bourre_rules._game.progress import Move
from bourre_rules._game.settle import Settlement, settle
from bourre_rules._game.table import seated_name


@frozen
class Event(PydanticField):
    """The base of the nine events."""

    seq: int
    """The event's place in its hand, from 0. It is the same for every viewer."""


@frozen
class Dealt(Event):
    """The cards are out and trump is turned."""

    dealer: str
    """Who dealt."""
    trump: Suit
    """The trump suit."""
    turn_up: Card | None
    """The card turned up, as in :attr:`Position.turn_up`."""
    cards: tuple[Card, ...] | None = field(repr=False)
    """The viewer's own five cards; ``None`` for a spectator."""


@frozen
class Stayed(Event):
    """A player said stay, under ``declare_first``."""

    player: str
    """Who stayed."""


@frozen
class Folded(Event):
    """A player dropped out."""

    player: str
    """Who folded."""


@frozen
class Drew(Event):
    """A player drew cards, or stood pat."""

    player: str
    """Who drew."""
    count: int
    """How many cards."""
    discards: tuple[Card, ...] | None = field(repr=False)
    """The cards thrown in; ``None`` for every viewer but that player."""
    received: tuple[Card, ...] | None = field(repr=False)
    """The new cards; ``None`` for every viewer but that player."""


@frozen
class Reshuffled(Event):
    """The stock ran out. This comes just before the draw that needed the new one."""

    count: int
    """How many cards were shuffled into the new stock."""


@frozen
class Played(Event):
    """A player played a card."""

    player: str
    """Who played."""
    card: Card
    """The card."""


@frozen
class Misplayed(Event):
    """A player misplayed, and is bourré unless the card was recalled."""

    player: str
    """Who misplayed."""
    card: Card
    """The card, which everyone saw."""
    stands: bool
    """Whether it is in the trick. A card out of turn or recalled went back to its player."""
    recalled: bool = False
    """Whether the player took it back in turn. They play again, and cannot win the pot."""


@frozen
class TrickTaken(Event):
    """A trick is complete."""

    player: str
    """Who took it."""


@frozen
class HandOver(Event):
    """The hand has ended."""

    result: Settlement
    """How it was settled."""


AnyEvent = Dealt | Stayed | Folded | Drew | Reshuffled | Played | Misplayed | TrickTaken | HandOver
"""The nine events as a union, so that a type checker knows when a ``match`` has them all."""

EVENT_NAMES: dict[type[Event], str] = {
    Dealt: "dealt",
    Stayed: "stayed",
    Folded: "folded",
    Drew: "drew",
    Reshuffled: "reshuffled",
    Played: "played",
    Misplayed: "misplayed",
    TrickTaken: "trick_taken",
    HandOver: "hand_over",
}


def events(hand: Hand, player: str | None, since: int = 0) -> tuple[AnyEvent, ...]:
    """What has happened, as ``player`` may see it, from the event numbered ``since`` on.

    ``None`` is a spectator. A player who is seated but not dealt in sees the same.
    """
    seat = viewer_seat(hand, player)
    return narrate(hand, {} if seat is None else {seat: hand._cards_of(seat)}, since)


def viewer_seat(hand: Hand, player: str | None) -> Seat | None:
    """The seat whose cards a viewer sees, if there is one."""
    if not isinstance(hand, Hand):
        raise not_a_hand(hand)
    if player in hand.table._seats:
        seat = hand.table._seats.index(player)
        return seat if hand._is_known(seat) else None
    if player is not None:
        seated_name(hand.table, player, "; a spectator is None")
    return None


def narrate(
    hand: Position, seen: Mapping[Seat, PlayerCards], since: int = 0
) -> tuple[AnyEvent, ...]:
    """The events from `since` on, to one who sees the cards in `seen`."""
    return tuple(takewhile(lambda event: event.seq >= since, _newest_first(hand, seen)))[::-1]


def _newest_first(hand: Position, seen: Mapping[Seat, PlayerCards]) -> Iterator[AnyEvent]:
    """Going backwards, a client that asks for the last few events pays for no others."""
    names, progress, numbers = hand.table._seats, hand._progress, reversed(range(hand.seq))
    if hand.turn is None:
        yield HandOver(next(numbers), settle(hand))
    winners, cards_in_trick = list(progress.winners), len(progress.trick)
    for move in reversed(hand._moves):
        if move.card and move.stands:
            if not cards_in_trick:  # so this card finished a trick
                yield TrickTaken(next(numbers), names[winners.pop()])
                cards_in_trick = len(progress.stayed)
            cards_in_trick -= 1
        yield _event(next(numbers), names[move.seat], move, seen.get(move.seat))
        if move.new_stock:
            yield Reshuffled(next(numbers), move.new_stock)
    dealt = [cards_in(cards.dealt) for cards in seen.values()]
    yield Dealt(0, hand.dealer, hand.trump, hand.turn_up, dealt[0] if dealt else None)


def _event(seq: int, player: str, move: Move, own: PlayerCards | None) -> AnyEvent:
    if move.action == "play":
        return Played(seq, player, card_of(move.card))
    if move.card:
        return Misplayed(seq, player, card_of(move.card), move.stands, move.action == "recall")
    if move.count is None:
        return Folded(seq, player) if move.action == "fold" else Stayed(seq, player)
    if own:
        return Drew(seq, player, move.count, cards_in(own.discards), cards_in(own.received))
    return Drew(seq, player, move.count, None, None)
