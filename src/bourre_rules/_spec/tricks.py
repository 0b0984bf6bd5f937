"""Which card takes a trick, and the trick as the player to move sees it."""

from collections.abc import Sequence

from attrs import frozen

from .cards import DECK, NOTHING, Card, Cards, suit
from .options import Rules
from .state import Hand, Player, Trick


def strength(card: Card, led: str, trump: str) -> int:
    if card.suit == trump:
        return 100 + card.rank
    return card.rank if card.suit == led else 0


def winning(cards: Sequence[Card], trump: str) -> Card:
    return max(cards, key=lambda card: strength(card, cards[0].suit, trump))


def taker(trick: Trick, trump: str) -> Player:
    played_by = {card: player for player, card in trick}
    return played_by[winning(list(played_by), trump)]


def taken(hand: Hand, player: Player) -> int:
    return sum(taker(trick, hand.trump) == player for trick in hand.tricks)


@frozen(kw_only=True)
class Position:
    """All that the duties of play depend on, the cinch apart."""

    options: Rules
    held: Cards
    trumps: Cards
    led: Cards  # the suit led; empty on lead
    beaters: Cards  # cards that would take over the trick
    higher: Cards  # cards of the suit led above all of that suit in the trick


def position(options: Rules, trump: str, held: Cards, trick: Sequence[Card]) -> Position:
    led = suit(trick[0].suit) if trick else NOTHING
    return Position(
        options=options,
        held=held,
        trumps=suit(trump),
        led=led,
        beaters=frozenset(c for c in DECK if c not in trick and winning([*trick, c], trump) == c),
        higher=frozenset(c for c in led if all(c.rank > x.rank for x in trick if x in led)),
    )
