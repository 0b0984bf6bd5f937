"""What happened in a hand, as a player may see it."""

from collections.abc import Collection, Iterator

from attrs import field, frozen

from bourre_rules._actions import Draw, Fold, Misplay, Play
from bourre_rules._cards import Card, Suit, cards_in
from bourre_rules._dealing import dealt_to, set_of
from bourre_rules._hand import Hand
from bourre_rules._moves import not_a_hand, retrace
from bourre_rules._position import Position
from bourre_rules._settle import Settlement, settle


@frozen
class Event:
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
    """The card turned up, as in :attr:`Hand.turn_up`."""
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
    """A player misplayed, and is bourré."""

    player: str
    """Who misplayed."""
    card: Card
    """The card, which everyone saw."""
    stands: bool
    """Whether it is in the trick. Out of turn it is not, and went back to the player."""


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


def events(hand: Hand, player: str | None, since: int = 0) -> tuple[Event, ...]:
    """What has happened, as ``player`` may see it, from the event numbered ``since`` on.

    ``None`` is a spectator. A player who is seated but not dealt in sees the same.
    """
    if not isinstance(hand, Hand):
        raise not_a_hand(hand)
    if player is not None and player not in hand.table.players:
        raise ValueError(f"{player!r} is not at this table; a spectator is None")
    seats = [seat for seat in known_seats(hand) if hand.table._seats[seat] == player]
    return tuple(event for event in narrate(hand, seats) if event.seq >= since)


def known_seats(hand: Hand) -> list[int]:
    """The seats whose cards are facts: all, unless a replay made some of them up."""
    seats, filled = range(len(hand.table._seats)), hand._piles.filled
    if filled is None:
        return list(seats)
    made_up = {seat for _, seat, _, moved in retrace(hand) if moved._held(seat) & filled.cards}
    return [seat for seat in seats if seat not in filled.seats and seat not in made_up]


def first_cards(hand: Hand, seat: int) -> tuple[Card, ...]:
    return cards_in(set_of(hand._piles.deck[dealt_to(seat, len(hand.table._seats))]))


def narrate(hand: Hand, open_seats: Collection[int]) -> Iterator[Event]:
    """The events of a hand, to one who sees the cards of `open_seats`."""
    own = first_cards(hand, *open_seats) if len(open_seats) == 1 else None
    yield Dealt(0, hand.dealer, hand.trump, hand.turn_up, own)
    seq = 1
    for before, seat, action, moved in retrace(hand):
        player = hand.table._seats[seat]
        if isinstance(action, Play):
            yield Played(seq, player, action.card)
        elif isinstance(action, Misplay):
            yield Misplayed(seq, player, action.card, player == before.turn)
        elif isinstance(action, Draw):
            if moved._piles.reshuffles != before._piles.reshuffles:
                yield Reshuffled(seq, len(moved._piles.reshuffles[-1]))
                seq += 1
            received = cards_in(moved._held(seat) & ~before._held(seat))
            cards = (action.cards, received) if seat in open_seats else (None, None)
            yield Drew(seq, player, len(action.cards), *cards)
        else:
            yield Folded(seq, player) if isinstance(action, Fold) else Stayed(seq, player)
        sequels = consequences(before, moved, seq + 1)
        yield from sequels
        seq += 1 + len(sequels)


def consequences(before: Position, moved: Position, seq: int) -> list[Event]:
    """The events that a move brings about by ending a trick or the hand."""
    sequels: list[Event] = []
    if moved._round.winners != before._round.winners:
        sequels.append(TrickTaken(seq, moved.table._seats[moved._round.winners[-1]]))
    if moved.turn is None:
        sequels.append(HandOver(seq + len(sequels), settle(moved)))
    return sequels
