"""What is known about the cards of one hand, from a log or from a player's view."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bourre_rules._game.cards import Card, CardSet, set_of
from bourre_rules._game.deal import Seat, stock_start, turn_up_owner
from bourre_rules._game.deck import Pile, set_of_pile
from bourre_rules._game.draw import discard_limit
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import Rules
from bourre_rules._game.position import PlayerCards
from bourre_rules._game.progress import Move, Progress, start, step
from bourre_rules._unseen.plays import JudgedPlay


class Exchange(NamedTuple):
    """The cards of one draw, as they are stated. `None` is unstated."""

    discards: tuple[Card, ...] | None = None
    received: tuple[Card, ...] | None = None

    def counts(self, move: Move) -> list[int]:
        """Each statement of how many cards changed hands. They ought to agree."""
        counts = [len(cards) for cards in self if cards is not None]
        return counts if move.count is None else [move.count, *counts]


UNSTATED = Exchange()


class Evidence(NamedTuple):
    """All that a deal must agree with. It may contradict itself, and then no deal fits."""

    rules: Rules
    dealt: Sequence[CardSet]
    """Each seat's first five cards, or no cards where they are unknown."""
    turn_ups: CardSet
    """The cards that may have been turned up. If empty, the turn-up can have been any card."""
    deck: Pile | None
    draws: Sequence[Move]
    """The folds and draws so far, in order."""
    exchanges: Mapping[Seat, Exchange]
    shown: Sequence[CardSet]
    """The cards that each seat has put down, and so held after the draw."""
    plays: Sequence[JudgedPlay] = ()
    """The plays that must have been legal, and the misplays and recalls that must not."""

    @property
    def players(self) -> int:
        return len(self.dealt)

    @property
    def turn_up(self) -> CardSet:
        """The card turned up if it is known, and otherwise no card."""
        return self.turn_ups if self.turn_ups.bit_count() == 1 else 0

    def sizes(self, draw: Move) -> range:
        """How many cards a draw can have taken. The range is empty if its counts disagree."""
        counts = self.exchanges.get(draw.seat, UNSTATED).counts(draw)
        if not counts:
            return range(discard_limit(self.rules, self.players) + 1)
        return range(max(counts), min(*counts, HAND_SIZE) + 1)

    def known_cards(self) -> list[PlayerCards]:
        """The cards that each seat certainly had, as far as that follows without a search."""
        dealt, kept = list(self.dealt), list(self.shown)
        if (owner := turn_up_owner(self.rules, self.players)) is not None:
            dealt[owner] |= self.turn_up
        stock = self.deck and self.deck[stock_start(self.rules, self.players) :]
        for draw in self.draws:
            if draw.action == "fold":
                continue
            seat, sizes = draw.seat, self.sizes(draw)
            discards, received = self.exchanges.get(seat, UNSTATED)
            if sizes == range(1):
                discards = received = ()
            if stock and len(sizes) == 1:
                kept[seat] |= set_of_pile(stock[: sizes[0]])
                stock = stock[sizes[0] :]
            else:
                stock = None  # after a draw of unknown size, the top of the stock is unknown
            if received is not None:
                dealt[seat] |= kept[seat] & ~set_of(received)
                kept[seat] |= set_of(received)
            if discards is not None:
                dealt[seat] |= set_of(discards)
                kept[seat] |= dealt[seat] & ~set_of(discards)
        return list(map(PlayerCards, dealt, kept))


def seen_at_the_table(
    rules: Rules,
    progress: Progress,
    moves: Sequence[Move],
    dealt: Sequence[CardSet],
    exchanges: Mapping[Seat, Exchange],
) -> Evidence:
    """The evidence of a view: every move up to `progress`, and the viewer's own cards."""
    shown = [0] * len(dealt)
    for move in moves:
        shown[move.seat] |= move.card
    plays, before = [], start(rules, len(dealt), progress.trumps, progress.turn_up)
    for move in moves:
        if move.card and move.seat == before.turn:
            plays.append(JudgedPlay(rules, move, before, shown[move.seat]))
        before = step(rules, before, move)
    draws = [move for move in moves if move.action in ("fold", "draw")]
    turn_ups = progress.turn_up._bit if progress.turn_up else progress.trumps
    return Evidence(rules, dealt, turn_ups, None, draws, exchanges, shown, plays)
