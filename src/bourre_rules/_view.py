"""A hand as one player sees it."""

from attrs import frozen

from bourre_rules._cards import SUIT_CARDS, Card, bits_of, cards_in
from bourre_rules._events import (
    Dealt,
    Drew,
    Event,
    Folded,
    Misplayed,
    Played,
    Stayed,
    events,
)
from bourre_rules._hand import Hand
from bourre_rules._position import Position
from bourre_rules._table import Table
from bourre_rules._turns import (
    FOLDS,
    PLAY,
    STAYS,
    Acts,
    after,
    after_misplay,
    allowed_now,
    first_round,
    to_act,
)


@frozen(repr=False, weakref_slot=False)
class View(Position):
    """A hand as one player, or a spectator, sees it. It is safe to send to that viewer.

    A view is worked out from the viewer's events alone, so it cannot hold a hidden card.
    """

    player: str | None
    """Whose view this is; ``None`` for a spectator's."""
    events: tuple[Event, ...]
    """All that has happened, as :func:`events` gives it."""
    _table: Table
    _own: int | None

    @property
    def cards(self) -> tuple[Card, ...]:
        """The viewer's own cards, sorted."""
        return cards_in(self._own or 0)

    @property
    def last_trick(self) -> tuple[tuple[str, Card], ...]:
        """The last finished trick, as (player, card) from the lead on; empty before the first."""
        plays = [
            (event.player, event.card)
            for event in self.events
            if isinstance(event, Played) or (isinstance(event, Misplayed) and event.stands)
        ]
        size, finished = len(self._round.order), len(self._round.winners)
        return tuple(plays[size * (finished - 1) : size * finished]) if finished else ()

    @property
    def table(self) -> Table:
        return self._table

    @property
    def turn_up(self) -> Card | None:
        return self._dealt.turn_up

    @property
    def _dealt(self) -> Dealt:
        assert isinstance(self.events[0], Dealt)
        return self.events[0]

    @property
    def seq(self) -> int:
        return len(self.events)

    def _held(self, seat: int) -> int | None:
        return self._own if self._table._seats[seat] == self.player else None


def view(hand: Hand, player: str | None) -> View:
    """What ``player`` can see of a hand. ``None`` is a spectator."""
    return view_from(hand.table, player, events(hand, player))


def view_from(table: Table, player: str | None, seen: tuple[Event, ...]) -> View:
    dealt, names = seen[0], table._seats
    assert isinstance(dealt, Dealt)
    round = first_round(table.rules, len(names), SUIT_CARDS[dealt.trump])
    acts: Acts = ()
    own = bits_of(dealt.cards or ())
    for event in seen:
        if isinstance(event, Played):
            own &= ~event.card._bit
            round, acts = after(round, acts, event.card._bit)
        elif isinstance(event, Misplayed):
            own &= ~event.card._bit if event.stands else own
            round, acts = after_misplay(round, acts, names.index(event.player), event.card._bit)
        elif isinstance(event, Drew):
            own = own & ~bits_of(event.discards or ()) | bits_of(event.received or ())
            round, acts = after(round, acts, STAYS)
        elif isinstance(event, Folded):
            own = 0 if event.player == player else own
            round, acts = after(round, acts, FOLDS)
        elif isinstance(event, Stayed):
            round, acts = after(round, acts, STAYS)
    seat = to_act(round, acts)
    turn = None if seat is None else names[seat]
    playing = round.phase is PLAY and turn == player
    legal = allowed_now(table.rules, round, acts, own)[-1] if playing else 0
    return View(turn, (legal, round, acts), player, seen, table, own if dealt.cards else None)
