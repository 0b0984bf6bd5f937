"""What a hand and a view have in common: all that lies open on the table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from attrs import field, frozen

from bourre_rules._game import draw, stakes
from bourre_rules._game.cards import Card, CardSet, Suit, card_of
from bourre_rules._game.deal import Seat
from bourre_rules._game.frozen_map import FrozenMap
from bourre_rules._game.hooks import NotebookPicture
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import Move, Phase, Progress, phase_for
from bourre_rules._game.table import Table
from bourre_rules._game.tricks import winning_card


class PlayerCards(NamedTuple):
    """The cards that one player has had."""

    dealt: CardSet
    kept: CardSet
    """The five cards after the draw, played or not; as dealt before it, and none after a fold."""

    @property
    def discards(self) -> CardSet:
        return self.dealt & ~self.kept

    @property
    def received(self) -> CardSet:
        return self.kept & ~self.dealt


# A field that may show a hidden card has `repr=False`, which pretty-printers such as Rich obey.
@frozen(repr=False, weakref_slot=False)
class Position(NotebookPicture, ABC):
    """The base of :class:`Hand` and :class:`View`: what lies open on the table."""

    table: Table
    """The table as it stood before the deal."""
    turn: str | None
    """The player to act; ``None`` once the hand is over."""
    _progress: Progress
    _moves: tuple[Move, ...]
    _legal: CardSet = field(repr=False)
    """The cards that the player to act may play, if this position sees them."""

    @abstractmethod
    def _kept(self, seat: Seat) -> CardSet | None:
        """As `PlayerCards.kept`, or `None` where the cards are hidden."""

    @property
    def seq(self) -> int:
        """The number that the next event will have. Every move raises it."""
        before_the_play = self._moves[: 2 * len(self.table._seats)]
        reshuffles = len([move for move in before_the_play if move.new_stock])
        deal_and_end = 1 + (self.turn is None)
        return deal_and_end + len(self._moves) + reshuffles + len(self._progress.winners)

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
        return card_of(self._progress.trumps).suit

    @property
    def turn_up(self) -> Card | None:
        """The card turned up. Only a hand replayed from a log that omits it has ``None``."""
        return self._progress.turn_up

    @property
    def discard_limit(self) -> int:
        """The most cards that a player may discard in this hand."""
        return draw.discard_limit(self.table.rules, len(self.table._seats))

    @property
    def can_fold(self) -> bool:
        """Whether the player to act may fold now. It is false in anyone else's view."""
        rules, progress = self.table.rules, self._progress
        if progress.phase is not phase_for("fold", rules):
            return False
        seat = progress.waiting[0]
        return self._kept(seat) is not None and not self._fold_fault(seat)

    @property
    def phase(self) -> Phase:
        """How far the hand has come."""
        return self._progress.phase

    @property
    def stayed(self) -> tuple[str, ...]:
        """Who has stayed in so far."""
        return self.table._named(self._progress.stayed)

    @property
    def folded(self) -> tuple[str, ...]:
        """Who has folded so far."""
        seats = range(len(self.table._seats))
        return self.table._named([seat for seat in seats if not self._progress.is_in(seat)])

    @property
    def misplayed(self) -> tuple[str, ...]:
        """Who is bourré for a misplay so far. A recalled card does not count."""
        return self.table._named(self._progress.misplayed)

    @property
    def trick(self) -> tuple[tuple[str, Card], ...]:
        """The trick under way, as (player, card) from the lead on."""
        return self._plays(self._progress.trick)

    @property
    def last_trick(self) -> tuple[tuple[str, Card], ...]:
        """The last finished trick, as (player, card) from the lead on; empty before the first."""
        if not self._progress.winners:
            return ()
        newest_first = (move for move in reversed(self._moves) if move.stands)
        since = len(self._progress.trick)
        moves = tuple(islice(newest_first, since, since + len(self._progress.stayed)))
        return self._plays(moves[::-1])

    @property
    def winning(self) -> Card | None:
        """The card that is taking the trick so far; ``None`` before its lead."""
        progress = self._progress
        if not progress.trick:
            return None
        return card_of(winning_card(progress.on_table, progress.led, progress.trumps))

    @property
    def tricks(self) -> Mapping[str, int]:
        """How many tricks each player who stayed has taken."""
        seat_of, winners = self.table._seats.index, self._progress.winners
        return FrozenMap({name: winners.count(seat_of(name)) for name in self.stayed})

    @property
    def pot(self) -> int:
        """The carry, the antes, and the stay antes so far."""
        return self.table.carry + sum(self._paid())

    @property
    def prize(self) -> int:
        """What a winner would take from the pot as it stands."""
        return stakes.winnings(self.rules, self.pot, 1)

    @property
    def penalty(self) -> int:
        """What a bourré would cost with the pot as it stands."""
        return stakes.penalty(self.rules, self.pot)

    @property
    def chips(self) -> Mapping[str, int]:
        """Each seated player's stack or tally, less what they have put in this pot."""
        paid = dict(zip(self.table._seats, self._paid(), strict=True))
        return FrozenMap({name: n - paid.get(name, 0) for name, n in self.table.chips.items()})

    def _held(self, seat: Seat) -> CardSet | None:
        """The cards in a player's hand now, or `None` where they are hidden."""
        kept = self._kept(seat)
        return None if kept is None else kept & self._progress.live & ~self._progress.on_table

    def _fold_fault(self, seat: Seat) -> str | None:
        rules, players, progress = self.table.rules, len(self.table._seats), self._progress
        return draw.fold_fault(rules, seat, players, progress.turn_up, progress.stayed)

    def _plays(self, moves: tuple[Move, ...]) -> tuple[tuple[str, Card], ...]:
        return tuple((self.table._seats[move.seat], card_of(move.card)) for move in moves)

    def _paid(self) -> list[int]:
        return stakes.payments(self.table._antes(self._progress.stayed), self.table._stacks())

    def __repr__(self) -> str:
        whose = "" if self.turn is None else f", {self.turn!r} to act"
        return f"<{type(self).__name__} #{self.table.hand_number}: {self.phase}{whose}>"
