"""Paying into the pot."""

from attrs import evolve

from .state import Hand, Player


def pot(hand: Hand) -> int:
    return hand.table.carry + sum(hand.paid.values())


def pay(hand: Hand, player: Player, owed: int) -> Hand:
    stack = hand.table.chips[player] - hand.paid[player]
    amount = min(owed, stack) if hand.table.stacks else owed
    return evolve(
        hand,
        paid={**hand.paid, player: hand.paid[player] + amount},
        short={**hand.short, player: hand.short[player] + owed - amount},
    )


def take_antes(hand: Hand) -> Hand:
    for player in hand.players:
        if player not in hand.table.excused:
            payer = hand.dealer if hand.options.dealer_antes else player
            hand = pay(hand, payer, hand.options.ante)
    return hand
