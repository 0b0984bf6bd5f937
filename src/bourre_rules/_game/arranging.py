"""A deck that deals chosen cards, for tutorials and tests."""

from collections.abc import Iterable, Mapping

from bourre_rules._game.arguments import quoted, wrong_type
from bourre_rules._game.cards import DECK, Card, parse_cards
from bourre_rules._game.deal import PLACES_DEALT, stock_start, turn_up_owner
from bourre_rules._game.deck import shuffle
from bourre_rules._game.hand import check_can_deal
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.table import Table

Cards = Iterable[Card | str] | str


def arrange(
    table: Table,
    *,
    hands: Mapping[str, Cards] | None = None,
    turn_up: Card | str | None = None,
    stock: Cards = (),
    seed: int | str | None = None,
) -> tuple[Card, ...]:
    """A deck for :func:`deal` that gives these cards at this table. The rest are shuffled.

    ``hands`` has up to five cards for each of some players, and ``stock`` the cards that the
    first draws get, top first. Either takes a list, or one string such as ``"AS KS 10H"``.
    Where the dealer's last card is turned up, ``turn_up`` is one of the dealer's five; without
    it, that is the last of five that are given. Raises ``ValueError`` with the cause of a clash.
    """
    check_can_deal(table)
    if not isinstance(hands, Mapping | None):
        raise wrong_type("hands as a mapping from players to their cards", hands)
    names = table._seats
    held = {player: _listed(cards) for player, cards in (hands or {}).items()}
    if strangers := [player for player in held if player not in names]:
        raise ValueError(f"{quoted(strangers[0])} is not dealt in at this table")

    deck = _Deck()
    top, owner = stock_start(table.rules, len(names)), turn_up_owner(table.rules, len(names))
    turned = None if turn_up is None else Card.parse(turn_up)
    if turned:
        deck.put([turned], range(top - 1, top), "the turn-up")
    for seat, player in enumerate(names):
        cards = held.get(player, [])
        places = range(len(DECK))[PLACES_DEALT[len(names)][seat]]
        if turned and seat == owner:
            if turned in cards:
                cards.remove(turned)
            elif len(cards) >= HAND_SIZE:
                raise ValueError(f"{player} deals, so the turn-up {turned} is one of their five")
            places = places[:-1]
        deck.put(cards, places, f"{player}'s hand")
    deck.put(_listed(stock), range(top, len(DECK)), "the stock")
    return deck.filled_from(shuffle(seed))


def _listed(cards: Cards) -> list[Card]:
    if not isinstance(cards, Iterable):
        raise wrong_type("cards as a list or one string", cards)
    return parse_cards(cards)


class _Deck:
    def __init__(self) -> None:
        self._card_at: dict[int, Card] = {}
        self._given_to: dict[Card, str] = {}

    def put(self, cards: list[Card], places: range, where: str) -> None:
        if len(cards) > len(places):
            raise ValueError(f"too many cards for {where}: {len(cards) - len(places)} over")
        for card, place in zip(cards, places, strict=False):
            if first := self._given_to.get(card):
                both = where if first == where else f"{first} and for {where}"
                raise ValueError(f"{card} is given twice, for {both}")
            self._card_at[place], self._given_to[card] = card, where

    def filled_from(self, shuffled: Iterable[Card]) -> tuple[Card, ...]:
        rest = (card for card in shuffled if card not in self._given_to)
        return tuple(self._card_at.get(place) or next(rest) for place in range(len(DECK)))
