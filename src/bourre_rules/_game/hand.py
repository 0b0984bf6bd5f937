"""A hand in progress, with every card in it."""

from collections.abc import Iterable

from attrs import field, frozen

from bourre_rules._game.actions import FOLD, STAY, AnyAction, Draw, Misplay, Play
from bourre_rules._game.arguments import quoted, wrong_type
from bourre_rules._game.cards import SUIT_CARDS, Card, CardSet, card_of, cards_in
from bourre_rules._game.deal import Seat, dealt_to, stock_start, turned_up
from bourre_rules._game.deck import Pile, whole_deck
from bourre_rules._game.draw import MadeUp, Piles
from bourre_rules._game.position import PlayerCards, Position
from bourre_rules._game.progress import Move, start
from bourre_rules._game.refusals import broken
from bourre_rules._game.table import Table


@frozen(repr=False, weakref_slot=False)
class Hand(Position):
    """One hand, from the deal to the last trick. It holds every card: give players a view."""

    _piles: Piles = field(repr=False)

    def cards(self, player: str) -> tuple[Card, ...]:
        """The cards that a player holds, sorted. One who has folded holds none."""
        if player not in self.table._seats:
            raise ValueError(f"{quoted(player)} was not dealt in")
        return cards_in(self._held(self.table._seats.index(player)) or 0)

    @property
    def moves(self) -> tuple[tuple[str, AnyAction], ...]:
        """The moves so far, as (player, action). A draw shows its discards."""
        names = self.table._seats
        discards = [self._cards_of(seat).discards for seat in range(len(names))]
        return tuple((names[m.seat], action_of(m, discards[m.seat])) for m in self._moves)

    def _kept(self, seat: Seat) -> CardSet:
        return self._piles.hands[seat]

    def _cards_of(self, seat: Seat) -> PlayerCards:
        hands = self._piles.hands
        return PlayerCards(dealt_to(seat, len(hands), self._piles.deck), hands[seat])

    def _is_known(self, seat: Seat) -> bool:
        """Whether a player's cards are facts, as they are unless a replay made some up."""
        made_up = self._piles.made_up
        return not (made_up and (seat in made_up.seats or self._piles.hands[seat] & made_up.cards))


def action_of(move: Move, discards: CardSet) -> AnyAction:
    """The action behind a move. Only a draw needs more than everyone saw: its `discards`."""
    if move.action == "play":
        return Play(card_of(move.card))
    if move.card:
        return Misplay(card_of(move.card), recalled=move.action == "recall")
    if move.action == "draw":
        return Draw(cards_in(discards))
    return FOLD if move.action == "fold" else STAY


def deal(table: Table, deck: Iterable[Card | str]) -> Hand:
    """Take the antes, deal from the top of ``deck`` and turn up trump.

    Raises :class:`IllegalMove` unless two can play and the deck has each of the 52 cards once.
    """
    check_can_deal(table)
    return deal_pile(table, whole_deck(deck))


def check_can_deal(table: Table) -> None:
    if not isinstance(table, Table):
        raise wrong_type("a Table", table)
    if not table.can_deal:
        raise broken("deal.players", "too_few_to_deal")


def deal_pile(
    table: Table, deck: Pile, made_up: MadeUp | None = None, planned: tuple[Pile, ...] = ()
) -> Hand:
    rules, players = table.rules, len(table._seats)
    turn_up = turned_up(rules, players, deck)
    known = None if made_up and made_up.turn_up else turn_up
    progress = start(rules, players, SUIT_CARDS[turn_up.suit], known)
    hands = tuple([dealt_to(seat, players, deck) for seat in range(players)])
    piles = Piles(deck, hands, deck[stock_start(rules, players) :], 0, (), planned, made_up)
    return Hand(table, table._seats[0], progress, (), 0, piles)


def not_a_hand(value: object) -> TypeError:
    return wrong_type("the whole Hand", value)
