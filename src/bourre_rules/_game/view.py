"""A hand as one player sees it."""

from attrs import field, frozen

from bourre_rules._game.cards import Card, CardSet, cards_in
from bourre_rules._game.deal import Seat
from bourre_rules._game.events import AnyEvent, narrate, viewer_seat
from bourre_rules._game.hand import Hand
from bourre_rules._game.hooks import PydanticField
from bourre_rules._game.position import PlayerCards, Position
from bourre_rules._game.table import seated_name


@frozen(repr=False, weakref_slot=False)
class View(Position, PydanticField):
    """A hand as one player, or a spectator, sees it. It is safe to send to that viewer.

    It has the hand's public part and the viewer's own cards, and no reference to anything else.
    """

    player: str | None
    """Whose view this is; ``None`` for a spectator's."""
    _own: PlayerCards | None = field(repr=False)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The viewer's own cards, sorted."""
        return tuple(card for seat in self._seen for card in cards_in(self._held(seat) or 0))

    @property
    def events(self) -> tuple[AnyEvent, ...]:
        """All that has happened, as :func:`events` gives it."""
        return narrate(self, self._seen)

    @property
    def _seen(self) -> dict[Seat, PlayerCards]:
        return {self.table._seats.index(self.player): self._own} if self._own else {}

    def _kept(self, seat: Seat) -> CardSet | None:
        return self._own.kept if self._own and self.table._seats[seat] == self.player else None


def view(hand: Hand, player: str | None) -> View:
    """What ``player`` can see of a hand. ``None`` is a spectator."""
    seat = viewer_seat(hand, player)
    if seat is None:
        name, own, legal = player and seated_name(hand.table, player), None, 0
    else:
        name, own = hand.table._seats[seat], hand._cards_of(seat)
        legal = hand._legal if name == hand.turn else 0
    return View(hand.table, hand.turn, hand._progress, hand._moves, legal, name, own)
