"""Where the cards go in the deal and the draw. Seats count from the dealer's left."""

from bourre_rules._cards import BITS, CARDS, Card
from bourre_rules._rules import HAND_SIZE, Rules

ACE = 14


def set_of(packed: bytes) -> int:
    bits = 0
    for index in packed:
        bits |= BITS[index]
    return bits


def dealt_to(seat: int, players: int) -> slice:
    """The places in the deck of one seat's cards, which go out one at a time."""
    return slice(seat, HAND_SIZE * players, players)


def stock_start(rules: Rules, players: int) -> int:
    """The place in the deck of the stock's top card. The card before it is the one turned up."""
    return HAND_SIZE * players + (rules.trump_from == "extra")


def turned_up(rules: Rules, players: int, deck: bytes) -> Card:
    return CARDS[deck[stock_start(rules, players) - 1]]


def discard_limit(rules: Rules, players: int) -> int:
    if rules.max_discards_by_players is None:
        return rules.max_discards
    return rules.max_discards_by_players.get(players, rules.max_discards)


def discard_fault(rules: Rules, players: int, held: int, discards: int) -> str | None:
    if discards & held != discards:
        return "draw.held"
    return "draw.limit" if discards.bit_count() > discard_limit(rules, players) else None


def may_fold(rules: Rules, seat: int, players: int, turn_up: Card | None) -> bool:
    """Everyone may, but for a dealer whom `draw.dealer-ace` holds in."""
    return not (
        rules.dealer_plays_ace
        and rules.trump_from == "dealer"
        and seat == players - 1
        and turn_up is not None
        and turn_up.rank == ACE
    )
