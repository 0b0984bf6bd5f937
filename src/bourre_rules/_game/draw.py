"""The draw: who may fold, what may be discarded, and how the stock serves."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from attrs import frozen

from bourre_rules._game.cards import ACE, Card, CardSet, set_of
from bourre_rules._game.deal import Seat, turn_up_owner
from bourre_rules._game.deck import Pile, reshuffle, set_of_pile
from bourre_rules._game.options import Rules


def fold_fault(
    rules: Rules, seat: Seat, players: int, turn_up: Card | None, stayed: Collection[Seat]
) -> str | None:
    """The rule that keeps a player from folding, if one does, after these others have stayed."""
    turned_an_ace = turn_up is not None and turn_up.rank == ACE
    if rules.dealer_plays_ace and turned_an_ace and seat == turn_up_owner(rules, players):
        return "draw.dealer-ace"
    must_stay = rules.must_stay == "dealer" or (rules.must_stay == "last" and not stayed)
    return "draw.must-stay" if must_stay and seat == players - 1 else None


def discard_limit(rules: Rules, players: int) -> int:
    if rules.max_discards_by_players is None:
        return rules.max_discards
    return rules.max_discards_by_players.get(players, rules.max_discards)


def discard_fault(
    rules: Rules, players: int, held: CardSet, discards: Sequence[Card]
) -> str | None:
    # A card that is named twice counts once in the set, so this refuses that too.
    if (set_of(discards) & held).bit_count() < len(discards):
        return "draw.held"
    return "draw.limit" if len(discards) > discard_limit(rules, players) else None


@frozen(repr=False)
class MadeUp:
    """The parts of a deck that `replay` invented, which must never be told as fact."""

    seats: tuple[Seat, ...]
    """Those whose first five cards are not all known."""
    cards: CardSet
    turn_up: bool


class Piles(NamedTuple):
    """Where all the cards lie after the draws so far. The progress says which have been played."""

    deck: Pile
    """The whole deck, as it was dealt."""
    hands: tuple[CardSet, ...]
    """Each seat's five cards: as dealt, then as drawn, and none after a fold."""
    stock: Pile
    muck: CardSet = 0
    """The folded hands and discards, which become the next stock if this one runs out."""
    reshuffles: tuple[Pile, ...] = ()
    """Each new stock so far."""
    planned: tuple[Pile, ...] = ()
    """The new stocks to come, while a stored or logged hand is being played again."""
    made_up: MadeUp | None = None

    def exchange(self, seat: Seat, thrown: CardSet, count: int) -> "Piles":
        """`draw.cards`: a player throws some cards in, and is served `count` from the stock.

        The cards thrown in join the muck last, so nobody is served their own discards.
        """
        deck, hands, stock, muck, reshuffles, planned, made_up = self
        if count > len(stock):
            new_stock = planned[0] if planned else reshuffle(deck, muck)
            if set_of_pile(new_stock) != muck or len(new_stock) != muck.bit_count():
                raise ValueError("it needs a reshuffle, and none of the cards thrown in is stored")
            stock, muck, planned = stock + new_stock, 0, planned[1:]
            reshuffles += (new_stock,)
        kept = hands[seat] ^ thrown | set_of_pile(stock[:count])
        hands = hands[:seat] + (kept,) + hands[seat + 1 :]
        after = deck, hands, stock[count:], muck | thrown, reshuffles, planned, made_up
        return tuple.__new__(Piles, after)  # the quickest way to make a named tuple
