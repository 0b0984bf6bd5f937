"""What a hand and a view have in common: all that lies open on the table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from attrs import frozen

from bourre_rules import _dealing, _stakes
from bourre_rules._cards import SUIT_OF, Card, Suit, card_of
from bourre_rules._frozen import FrozenMap
from bourre_rules._rules import Rules
from bourre_rules._table import Table
from bourre_rules._tricks import winning_card
from bourre_rules._turns import DECLARE, DRAW, PLAY, Acts, Phase, Round, stayed_so_far


@frozen(repr=False, weakref_slot=False)
class Position(ABC):
    turn: str | None
    """The player to act; ``None`` once the hand is over."""
    _state: tuple[int, Round, Acts, *tuple[object, ...]]
    """One field for all that moves change, as setting a frozen field is a move's dearest step."""

    @property
    def _legal(self) -> int:
        """The cards that the player to act may play, worked out once a move."""
        return self._state[0]

    @property
    def _round(self) -> Round:
        return self._state[1]

    @property
    def _acts(self) -> Acts:
        return self._state[2]

    @property
    @abstractmethod
    def table(self) -> Table:
        """The table as it stood before the deal."""

    @property
    @abstractmethod
    def turn_up(self) -> Card | None:
        """The card turned up. Only a hand replayed from a log that omits it has ``None``."""

    @property
    @abstractmethod
    def seq(self) -> int:
        """The number that the next event will have. Every move raises it."""

    @abstractmethod
    def _held(self, seat: int) -> int | None:
        """A seat's cards, or `None` where they are hidden."""

    def _on_turn(self) -> tuple[Table, Round, int, int | None]:
        """The table and the round, and the seat and the cards of the player to act."""
        seat = self._round.order[len(self._acts)]
        return self.table, self._round, seat, self._held(seat)

    @property
    def rules(self) -> Rules:
        """The house rules of this hand."""
        return self.table.rules

    @property
    def players(self) -> tuple[str, ...]:
        """Those dealt in, clockwise."""
        return self.table.dealt_in

    @property
    def dealer(self) -> str:
        """Who dealt."""
        return self.table._seats[-1]

    @property
    def trump(self) -> Suit:
        """The trump suit."""
        return card_of(self._round.trumps).suit

    @property
    def discard_limit(self) -> int:
        """The most cards that a player may discard in this hand."""
        return _dealing.discard_limit(self.rules, len(self.table._seats))

    @property
    def phase(self) -> Phase:
        """How far the hand has come."""
        return self._round.phase

    @property
    def stayed(self) -> tuple[str, ...]:
        """Who has stayed in so far."""
        return self.table._named(self._stayed())

    @property
    def folded(self) -> tuple[str, ...]:
        """Who has folded so far."""
        waiting = self._round.order[len(self._acts) :] if self.phase in (DECLARE, DRAW) else b""
        return self.table._named(set(range(len(self.table._seats))) - {*self._stayed(), *waiting})

    @property
    def misplayed(self) -> tuple[str, ...]:
        """Who has misplayed so far."""
        return self.table._named(self._round.misplayed)

    @property
    def trick(self) -> tuple[tuple[str, Card], ...]:
        """The trick under way, as (player, card) from the lead on."""
        plays = zip(self._round.order, self._acts if self.phase is PLAY else (), strict=False)
        return tuple((self.table._seats[seat], card_of(card)) for seat, card in plays)

    @property
    def winning(self) -> Card | None:
        """The card that is taking the trick so far; ``None`` before its lead."""
        if self.phase is not PLAY or not self._acts:
            return None
        led = SUIT_OF[self._acts[0].bit_length()]
        return card_of(winning_card(sum(self._acts), led, self._round.trumps))

    @property
    def tricks(self) -> Mapping[str, int]:
        """How many tricks each player who stayed has taken."""
        stayed, place, winners = self.stayed, self.table._seats.index, self._round.winners
        return FrozenMap({name: winners.count(place(name)) for name in stayed})

    @property
    def pot(self) -> int:
        """The carry, the antes, and the stay antes so far."""
        return self.table.carry + sum(self._paid())

    @property
    def prize(self) -> int:
        """What a winner would take from the pot as it stands."""
        return _stakes.winnings(self.rules, self.pot, 1)

    @property
    def penalty(self) -> int:
        """What a bourré would cost with the pot as it stands."""
        return _stakes.penalty(self.rules, self.pot)

    @property
    def chips(self) -> Mapping[str, int]:
        """Each seated player's stack or tally, less what they have put in this pot."""
        paid = dict(zip(self.table._seats, self._paid(), strict=True))
        return FrozenMap({name: n - paid.get(name, 0) for name, n in self.table.chips.items()})

    def _stayed(self) -> list[int]:
        return stayed_so_far(self.rules, self._round, self._acts)

    def _paid(self) -> list[int]:
        return _stakes.payments(self.table._antes(self._stayed()), self.table._stacks())

    def __repr__(self) -> str:
        whose = "" if self.turn is None else f", {self.turn!r} to act"
        return f"<{type(self).__name__} #{self.table.hand_number}: {self.phase}{whose}>"
