"""The deal as a log states it: `deal.cards` and `deal.trump`."""

from collections import Counter
from typing import NamedTuple

from bourre_rules._game.cards import BITS, DECK, SUIT_CARDS, Card, Suit, card_of, suit_name
from bourre_rules._game.deal import PLACES_DEALT, stock_start, turned_up
from bourre_rules._game.deck import set_of_pile
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.words import counted, listed_cards
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.record import Record


class Deal(NamedTuple):
    hands: list[int]
    """For each seat, those of its first five cards that are known."""
    trump: Suit | None
    turn_up: Card | None
    aside: int
    """The turned-up card, where it belongs to nobody."""
    stock: bytes | None


def read_deal(record: Record) -> Deal | Finding:
    """What is known of the deal, or else why no deal fits."""
    rules, names, turn_up = record.rules, record.seats, record.turn_up
    hands, stock = [0] * len(names), None
    if record.dealt or record.deck is not None:
        if fault := _cards_fault(record):
            return fault
        hands = [sum(record.dealt.get(name, ())) for name in names]
    if record.deck is not None:
        stock = record.deck[stock_start(rules, len(names)) :]
        turn_up = turned_up(rules, len(names), record.deck)
        if record.dealer:
            hands = [
                set_of_pile(record.deck[PLACES_DEALT[len(names)][s]]) for s in range(len(names))
            ]
    if cause := _trump_fault(record, hands, turn_up):
        return found(record, "deal.trump", ("turn_up" if record.turn_up else "trump",), cause)

    trump = turn_up.suit if turn_up else record.trump
    if rules.trump_from == "extra":
        return Deal(hands, trump, turn_up, turn_up._bit if turn_up else 0, stock)
    if record.dealer and trump:
        trumps = hands[-1] & SUIT_CARDS[trump]
        if turn_up:
            hands[-1] |= turn_up._bit
        elif trumps.bit_count() == 1:
            turn_up = card_of(trumps)
    return Deal(hands, trump, turn_up, 0, stock)


def _cards_fault(record: Record) -> Finding | None:
    deck, names = record.deck, record.seats
    if deck is not None:
        if len(deck) != len(DECK):
            message = f"The deck has {counted(len(deck), 'card')}, not 52."
            return found(record, "deal.cards", ("deck",), message)
        if len(set(deck)) < len(DECK):
            twice = DECK[Counter(deck).most_common(1)[0][0]]
            return found(record, "deal.cards", ("deck",), f"The deck has {twice} twice.")
    holders: dict[int, str] = {}
    for name, cards in record.dealt.items():
        cause = None
        for card in cards:
            if card in holders:
                whom = (
                    f"{name} twice" if holders[card] == name else f"both {holders[card]} and {name}"
                )
                cause = f"{card_of(card)} was dealt to {whom}."
            holders[card] = name
        if len(cards) != HAND_SIZE:
            cause = f"{name} was dealt {counted(len(cards), 'card')}, not five."
        if not cause and deck is not None and record.dealer:
            due = sum(BITS[index] for index in deck[PLACES_DEALT[len(names)][names.index(name)]])
            if due != sum(cards):
                stated = listed_cards(sum(cards))
                cause = f"{name} was dealt {stated}, but the deck gives {listed_cards(due)}."
        if cause:
            return found(record, "deal.cards", ("dealt", name), cause, player=name)
    return None


def _trump_fault(record: Record, hands: list[int], turn_up: Card | None) -> str | None:
    if record.turn_up and record.turn_up is not turn_up:
        return f"{record.turn_up} is given as turned up, but the deck turns up {turn_up}."
    if turn_up and record.trump and turn_up.suit is not record.trump:
        suit = suit_name(SUIT_CARDS[record.trump])
        return f"Trumps are given as {suit}, but {turn_up} was turned up."
    if not any(hands) or not (turn_up or record.trump):
        return None
    could_be = turn_up._bit if turn_up else SUIT_CARDS[record.trump] if record.trump else 0
    what = f"{turn_up} was turned up" if turn_up else f"Trumps are {suit_name(could_be)}"
    from_dealer = record.rules.trump_from == "dealer"
    if from_dealer and not record.dealer:
        return None
    if from_dealer and hands[-1] and not hands[-1] & could_be:
        return f"{what}, but the dealer, {record.dealer}, was dealt {listed_cards(hands[-1])}."
    others = hands[:-1] if from_dealer else hands
    if could_be & ~sum(others):
        return None
    if turn_up:
        holder = next(
            name for name, hand in zip(record.seats, hands, strict=True) if hand & could_be
        )
        return f"{what}, but it was dealt to {holder}."
    return f"{what}, but all thirteen were dealt, so none was left to turn up."
