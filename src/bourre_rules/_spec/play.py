"""Playing a card, rightly or wrongly."""

from attrs import evolve

from .cards import Card, Cards
from .cinch import cinch
from .duties import DUTIES, allowed
from .state import Hand, Player, require
from .tricks import position
from .turns import turn


def permitted(hand: Hand, player: Player) -> dict[str, Cards]:
    """The cards that each duty permits, in the order in which the duties are checked."""
    trick = [card for _, card in hand.trick]
    at = position(hand.options, hand.trump, hand.held[player], trick)
    by_rule = {rule: duty(at) for rule, duty in DUTIES.items()}
    return {**by_rule, "play.cinch": cinch(hand, player, allowed(at))}


def legal(hand: Hand, player: Player) -> Cards:
    return hand.held[player].intersection(*permitted(hand, player).values())


def lay(hand: Hand, player: Player, card: Card) -> Hand:
    hand = evolve(hand, held={**hand.held, player: hand.held[player] - {card}})
    trick = (*hand.trick, (player, card))
    if len(trick) == len(hand.stayed):
        return evolve(hand, tricks=(*hand.tricks, trick), trick=())
    return evolve(hand, trick=trick)


def play(hand: Hand, player: Player, card: Card) -> Hand:
    require("play.held", card in hand.held[player])
    for rule, cards in permitted(hand, player).items():
        require(rule, card in cards)
    return lay(hand, player, card)


def misplay(hand: Hand, player: Player, card: Card) -> Hand:
    require("play.held", card in hand.held[player])
    require("play.misplay", hand.options.misplays != "blocked")
    if player == turn(hand):
        require("play.misplay", card not in legal(hand, player))
        hand = lay(hand, player, card)
    return evolve(hand, misplayed=hand.misplayed | {player})


def recall(hand: Hand, player: Player, card: Card) -> Hand:
    require("play.held", card in hand.held[player])
    require("play.misplay", hand.options.misplays == "recallable")
    require("play.misplay", card not in legal(hand, player))
    return evolve(hand, recalled=hand.recalled | {player})
