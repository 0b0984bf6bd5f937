"""Reading the deal that a log states, and the findings `deal.cards` and `deal.trump`."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from attrs import evolve

from bourre_rules._game.cards import (
    DECK,
    SUIT_CARDS,
    Card,
    CardSet,
    Suit,
    card_of,
    set_of,
    suit_name,
)
from bourre_rules._game.deal import dealt_to, turn_up_owner, turned_up
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.words import counted, listed_cards
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.record import Record


class StatedDeal(NamedTuple):
    hands: list[CardSet]
    """Each seat's first five cards, or no cards where they are unknown."""
    trump: Suit | None
    turn_ups: CardSet
    """The cards that can have been turned up; none, if the log does not even give the suit."""

    @property
    def turn_up(self) -> Card | None:
        return card_of(self.turn_ups) if self.turn_ups.bit_count() == 1 else None


def read_deal(record: Record) -> StatedDeal | Finding:
    """What is known of the deal, or else why no deal fits."""
    if record.dealer or not record.dealt:
        return _deal_by_the_last_seat(record)
    # The log names no dealer, so the deal is at fault only if no choice of dealer makes it right.
    names = record.seats
    deals = list(deals_by_anyone(record).values())
    fitting = [deal for deal in deals if isinstance(deal, StatedDeal)]
    if not fitting:
        return deals[0]
    turn_ups = reduce(or_, [deal.turn_ups for deal in fitting])
    return StatedDeal(
        [set_of(record.dealt.get(name, ())) for name in names], fitting[0].trump, turn_ups
    )


def deals_by_anyone(record: Record) -> dict[str, StatedDeal | Finding]:
    """The deal as it would be if each player had dealt, the last seat first."""
    names = record.seats
    seatings = [names[first:] + names[:first] for first in range(len(names))]
    return {s[-1]: _deal_by_the_last_seat(evolve(record, seats=s)) for s in seatings}


def _deal_by_the_last_seat(record: Record) -> StatedDeal | Finding:
    """The deal, if the last of the record's seats was the dealer."""
    rules, players, turn_up = record.rules, len(record.seats), record.turn_up
    hands = [0] * players
    if record.dealt or record.deck is not None:
        if fault := _cards_fault(record):
            return fault
        hands = [set_of(record.dealt.get(name, ())) for name in record.seats]
    if record.deck is not None:
        turn_up = turned_up(rules, players, record.deck)
        hands = [dealt_to(seat, players, record.deck) for seat in range(players)]
    trump = turn_up.suit if turn_up else record.trump
    stated = turn_up._bit if turn_up else SUIT_CARDS[trump] if trump else 0
    owner = turn_up_owner(rules, players)
    own = 0 if owner is None else hands[owner]
    # The turn-up is in its owner's hand, if that is known, and otherwise in no known hand.
    turn_ups = stated & (own or ~sum(hands))
    cause = _trump_clash(record, turn_up)
    if stated and not turn_ups and not cause:
        cause = _why_not_turned_up(record, hands, stated, own)
    if cause:
        return found(record, "deal.trump", ("turn_up" if record.turn_up else "trump",), cause)
    return StatedDeal(hands, trump, turn_ups)


def _cards_fault(record: Record) -> Finding | None:
    """The first fault in the deck or the hands dealt, or between the two."""
    deck, names = record.deck, record.seats
    if deck is not None:
        if len(deck) != len(DECK):
            message = f"The deck has {counted(len(deck), 'card')}, not 52."
            return found(record, "deal.cards", ("deck",), message)
        if len(set(deck)) < len(DECK):
            twice = named_twice(DECK[card] for card in deck)
            return found(record, "deal.cards", ("deck",), f"The deck has {twice} twice.")
    holders: dict[Card, str] = {}
    for name, cards in record.dealt.items():
        cause = None
        for card in cards:
            if card in holders:
                whom = (
                    f"{name} twice" if holders[card] == name else f"both {holders[card]} and {name}"
                )
                cause = f"{card} was dealt to {whom}."
            holders[card] = name
        if len(cards) != HAND_SIZE:
            cause = f"{name} was dealt {counted(len(cards), 'card')}, not five."
        if not cause and deck is not None:
            due = dealt_to(names.index(name), len(names), deck)
            if due != set_of(cards):
                stated = listed_cards(set_of(cards))
                cause = f"{name} was dealt {stated}, but the deck gives {listed_cards(due)}."
        if cause:
            return found(record, "deal.cards", ("dealt", name), cause, player=name)
    return None


def _trump_clash(record: Record, turn_up: Card | None) -> str | None:
    if record.turn_up and record.turn_up is not turn_up:
        return f"{record.turn_up} is given as turned up, but the deck turns up {turn_up}."
    if turn_up and record.trump and turn_up.suit is not record.trump:
        suit = suit_name(SUIT_CARDS[record.trump])
        return f"Trumps are given as {suit}, but {turn_up} was turned up."
    return None


def _why_not_turned_up(record: Record, hands: list[CardSet], stated: CardSet, own: CardSet) -> str:
    one_card = stated.bit_count() == 1
    what = f"{card_of(stated)} was turned up" if one_card else f"Trumps are {suit_name(stated)}"
    if own and not record.dealer:
        return f"{what}, but nobody was dealt such a card, and the dealer must have been."
    if own:
        return f"{what}, but the dealer, {record.dealer}, was dealt {listed_cards(own)}."
    if one_card:
        (holder,) = [name for name, hand in zip(record.seats, hands, strict=True) if hand & stated]
        return f"{what}, but it was dealt to {holder}."
    return f"{what}, but all thirteen were dealt, so none was left to turn up."


def named_twice(cards: Iterable[Card]) -> Card | None:
    seen = set()
    for card in cards:
        if card in seen:
            return card
        seen.add(card)
    return None
