"""The duty of a player whose trumps are too good to hold back."""

from .cards import ACE, KING, NOTHING, QUEEN, Card, Cards, suit
from .state import Hand, Player
from .tricks import taken


def cinch(hand: Hand, player: Player, allowed: Cards) -> Cards:
    """What is left of the cards that the other duties allow."""
    due = NOTHING
    match hand.options.cinch:
        case "akq" if not hand.trick:
            due = akq(hand, player)
        case "honours" if not hand.trick:
            due = honours(hand, player)
        case "highest_honour" if not hand.trick:
            due = frozenset(sorted(honours(hand, player))[-1:])
        case "sure_tricks":
            due = sure_tricks(hand, player, allowed)
    return (allowed & due) or allowed


def honours(hand: Hand, player: Player) -> Cards:
    return hand.held[player] & {Card(hand.trump, rank) for rank in (ACE, KING, QUEEN)}


def akq(hand: Hand, player: Player) -> Cards:
    run = [Card(hand.trump, rank) for rank in (ACE, KING, QUEEN)]
    leads = [trick[0] for trick in hand.tricks]
    for done in range(3):
        just_led = leads[-done:] if done else []
        under_way = just_led == [(player, card) for card in run[:done]]
        if under_way and hand.held[player].issuperset(run[done:]):
            return frozenset([run[done]])
    return NOTHING


def sure_tricks(hand: Hand, player: Player, allowed: Cards) -> Cards:
    trumps = suit(hand.trump)
    mine = hand.held[player] & trumps
    outstanding = trumps - mine - {card for trick in hand.tricks for _, card in trick}
    last = len(hand.trick) == len(hand.stayed) - 1
    applies = not hand.trick or (not last and allowed <= trumps)
    if applies and taken(hand, player) + sure(mine, outstanding) >= 3:
        return top(mine, outstanding)
    return NOTHING


def sure(mine: Cards, outstanding: Cards) -> int:
    """The most by which my trumps outnumber the others, counting down from the ace."""
    surplus = [sum(m >= card for m in mine) - sum(o > card for o in outstanding) for card in mine]
    return max([0, *surplus])


def top(mine: Cards, outstanding: Cards) -> Cards:
    return frozenset(card for card in mine if not any(card < o < max(mine) for o in outstanding))
