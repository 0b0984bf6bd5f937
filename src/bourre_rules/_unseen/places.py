"""The places in which the cards lie after the draws, and which cards each may hold."""

from collections.abc import Sequence
from typing import NamedTuple

from bourre_rules._game.cards import ALL_CARDS, DECK, CardSet, set_of
from bourre_rules._game.deal import stock_start, turn_up_owner
from bourre_rules._game.deck import set_of_pile
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import Move
from bourre_rules._unseen.evidence import UNSTATED, Evidence
from bourre_rules._unseen.matching import Place


class Layout(NamedTuple):
    """How things stand after some of the draws, each of a chosen size."""

    sizes: tuple[int, ...]
    """One for each fold or draw so far. A fold takes no cards."""
    hands: tuple[Place, ...]
    stock: Place
    muck: Place
    mucks: tuple[int, ...] = ()
    """For each fold or draw so far, the number of the stock that its discards would go into."""


class Places:
    """Lays out the places for some evidence, one draw at a time.

    A card whose holder after the deal is known may go only where that player can send it. Any
    other card may have been dealt to any player whose hand is unknown, or lain in the stock.
    """

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        rules, players = evidence.rules, evidence.players
        exchanges = [evidence.exchanges.get(seat, UNSTATED) for seat in range(players)]
        owner = turn_up_owner(rules, players)
        self._stock = evidence.deck and evidence.deck[stock_start(rules, players) :]

        self.began_with = [
            dealt | set_of(exchange.discards or ()) | (evidence.turn_up if seat == owner else 0)
            for seat, (dealt, exchange) in enumerate(zip(evidence.dealt, exchanges, strict=True))
        ]
        """For each seat, those of its first five cards that are known."""
        self.free = ALL_CARDS & ~set_of_pile(self._stock or b"")
        """The cards that are not known to have begun in any one hand, or in the stock."""
        self.contradictory = any(
            cards and len(set(cards)) < len(cards) for exchange in exchanges for cards in exchange
        )
        """Whether a card is listed twice or began in two places, or a hand began with over five."""
        for cards in self.began_with:
            self.contradictory |= bool(cards & ~self.free) or cards.bit_count() > HAND_SIZE
            self.free &= ~cards

        self._may_throw, self._may_keep, self._may_receive = [], [], []
        self._may_hold = _may_hold(evidence)
        for seat, (discards, received) in enumerate(exchanges):
            began = self.began_with[seat]
            own = began if began.bit_count() == HAND_SIZE else began | self.free
            self._may_throw.append(own if discards is None else set_of(discards))
            self._may_keep.append(own & ~set_of(discards or ()) & self._may_hold[seat])
            served = ALL_CARDS if received is None else set_of(received)
            self._may_receive.append(served & self._may_hold[seat])

        self._unshown = ALL_CARDS
        for cards in evidence.shown:
            self._unshown &= ~cards
        drew = {draw.seat for draw in evidence.draws}
        # These places are the same whatever the sizes: the hands of those who have yet to draw, and
        # a turn-up that belongs to nobody.
        self._untouched = [
            Place(HAND_SIZE, self._may_keep[seat], seat)
            for seat in range(players)
            if seat not in drew
        ]
        if owner is None:
            self._untouched.append(Place(1, self.free & self._unshown & (evidence.turn_ups or -1)))

    def at_the_deal(self) -> Layout:
        size = len(DECK) - stock_start(self.evidence.rules, self.evidence.players)
        cards = set_of_pile(self._stock) if self._stock else self.free
        return Layout((), (), Place(size, cards, stock=0), Place(0, 0, stock=1))

    def after_the_draws(self, sizes: Sequence[int]) -> Layout:
        """The layout once every fold and draw has been made, with these sizes."""
        layout = self.at_the_deal()
        for draw, size in zip(self.evidence.draws, sizes, strict=True):
            layout = self.after(layout, draw, size)
        return layout

    def after(self, layout: Layout, draw: Move, size: int) -> Layout:
        """The layout once a player has folded, or drawn `size` cards, as in `Piles.exchange`."""
        sizes, hands, stock, muck, mucks = layout
        seat, thrown, due = draw.seat, size, size
        if draw.action == "fold":
            thrown = HAND_SIZE
        else:
            hands += (Place(HAND_SIZE - size, self._may_keep[seat], seat),)
        while due:
            if not stock.size:  # the muck is reshuffled, without this player's own discards
                stock, muck = muck, Place(0, 0, stock=(muck.stock or 0) + 1)
            count, served, left = min(due, stock.size), stock.allowed, stock.allowed
            if self._stock and stock.stock == 0:  # the deck says which cards are on top
                served = set_of_pile(self._stock[-stock.size :][:count])
                left &= ~served
            hands += (Place(count, served & self._may_receive[seat], seat, stock.stock),)
            stock, due = Place(stock.size - count, left, None, stock.stock), due - count
        if thrown:
            muck = Place(muck.size + thrown, muck.allowed | self._may_throw[seat], None, muck.stock)
        return Layout((*sizes, size), hands, stock, muck, (*mucks, muck.stock or 0))

    def all_places(self, layout: Layout, choices: Sequence[range] = ()) -> list[Place]:
        """Every place that must be filled, for all 52 cards.

        `choices` are the possible sizes of the draws that the layout has not reached. Their places
        are a relaxation: they allow whatever any of those sizes would, and perhaps more.
        """
        places = [*layout.hands, *self._untouched]
        stock, muck = layout.stock, layout.muck
        if remaining := self.evidence.draws[len(layout.sizes) :]:
            most_drawn, thrown, folded = 0, muck.allowed, 0
            for draw, sizes in zip(remaining, choices, strict=True):
                seat = draw.seat
                if draw.action == "fold":
                    thrown, folded = thrown | self._may_throw[seat], folded + HAND_SIZE
                    continue
                fewest, most = sizes[0], sizes[-1]
                most_drawn += most
                served = stock.allowed | (thrown if most_drawn > stock.size else 0)
                kept, served = self._may_keep[seat], served & self._may_receive[seat]
                # Some cards were surely kept, some surely drawn, and the rest may be either.
                places += [
                    Place(HAND_SIZE - most, kept, seat),
                    Place(most - fewest, kept | served, seat),
                    Place(fewest, served, seat),
                ]
                thrown |= self._may_throw[seat] if most else 0
            left_over = [Place(stock.size + muck.size + folded, stock.allowed | thrown)]
        else:
            left_over = [stock, muck]
        places += [place.within(self._unshown) for place in left_over]
        return [place for place in places if place.size]


def _may_hold(evidence: Evidence) -> list[CardSet]:
    """For each seat, the cards that its own plays and everyone else's leave possible."""
    may_hold = [cards if cards.bit_count() == HAND_SIZE else ALL_CARDS for cards in evidence.shown]
    for seat in range(evidence.players):
        for other, cards in enumerate(evidence.shown):
            if other != seat:
                may_hold[seat] &= ~cards
    for play in evidence.plays:
        if play.move.action == "play":
            may_hold[play.move.seat] &= ~play.forbidding
    return may_hold
