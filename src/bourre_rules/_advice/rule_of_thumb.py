"""How to play fairly well without looking ahead. It goes by a player's own cards alone."""

from functools import lru_cache
from typing import NamedTuple

from bourre_rules._game.cards import ACE, BITS, DECK, SUIT_OF, CardSet, cards_in, set_of
from bourre_rules._game.position import Position
from bourre_rules._game.progress import Progress
from bourre_rules._game.tricks import above, winning_card

ACES = set_of(card for card in DECK if card.rank == ACE)
_TWOS_FIRST = [sum(BITS[rank::13]) for rank in range(13)]
"""The four twos, the four threes, and so on."""
_ACES_FIRST = _TWOS_FIRST[::-1]
_NEW_CARD = 0.27
"""The chance that a card drawn from the stock takes a trick from a single rival."""
_WILL_STAY = 0.7
_SURE = 10**12


class Odds(NamedTuple):
    """What is to be won and lost by staying."""

    prize: int
    penalty: int
    stay_ante: int
    two_tricks_can_win: bool


def odds_of(position: Position) -> Odds:
    rules = position.rules
    return Odds(position.prize, position.penalty, rules.stay_ante, rules.tricks_to_win <= 2)


def discards(held: CardSet, trumps: CardSet, limit: int) -> CardSet:
    """Keep trumps and aces, and throw the rest, lowest first."""
    weak = held & ~trumps & ~ACES
    if weak.bit_count() <= limit:
        return weak
    return set_of(sorted(cards_in(weak), key=lambda card: card.rank)[:limit])


def stays(odds: Odds, held: CardSet, progress: Progress) -> bool:
    """Whether the player to act should stay: the chance of the pot against that of a bourré."""
    rivals = len(progress.stayed) + _WILL_STAY * (len(progress.waiting) - 1)
    if not rivals:
        return True
    trumps = held & progress.trumps
    aces = (held & ACES & ~trumps).bit_count()
    wins, bourre = _chances(trumps, aces, rivals, odds.two_tricks_can_win)
    # With nothing at stake, play as if for a chip. Whole numbers allow for a pot of any size.
    return wins * (odds.prize or 1) > bourre * (odds.penalty or 1) + _SURE * odds.stay_ante


@lru_cache(maxsize=8192)
def _chances(trumps: CardSet, aces: int, rivals: float, two_can_win: bool) -> tuple[int, int]:
    """Roughly how often a hand wins, and how often it is bourré, out of `_SURE`."""
    alone = [1 - 0.03 * (ACE - card.rank) for card in cards_in(trumps)] + [0.6] * aces
    chances = [chance**rivals for chance in alone] + [_NEW_CARD / rivals**0.6] * (5 - len(alone))
    tricks = [1.0]  # the chance of taking none, one, and so on
    for chance in chances:
        pairs = zip([*tricks, 0], [0, *tricks], strict=True)
        tricks = [miss * (1 - chance) + hit * chance for miss, hit in pairs]
    # Two tricks can win only if the other three are split.
    wins = sum(tricks[3:]) + two_can_win * tricks[2] * max(0, 1 - 1.5 / rivals)
    return round(wins * _SURE), round(tricks[0] * _SURE)


def card_to_play(legal: CardSet, held: CardSet, progress: Progress) -> CardSet:
    trumps, trick = progress.trumps, progress.on_table
    unseen = progress.live & ~held & ~trick
    if not trick:
        # Draw trumps with the best one left, or else save them for trumping in.
        best, plain = 1 << (legal & trumps).bit_length() >> 1, legal & ~trumps
        return best if best > unseen & trumps or not plain else _first_of(plain, _ACES_FIRST)
    # Take the trick as cheaply as is safe, or else give up the least.
    led = SUIT_OF[progress.trick[0].card.bit_length()]
    best = winning_card(trick, led, trumps)
    winners = above(legal & SUIT_OF[best.bit_length()], best)
    if not best & trumps:
        winners |= legal & trumps
    if len(progress.waiting) > 1:
        winners = above(winners & led, unseen & led) or winners
    choice = winners or legal
    return _first_of(choice & ~trumps or choice, _TWOS_FIRST)


def _first_of(cards: CardSet, ranks: list[CardSet]) -> CardSet:
    for rank in ranks:
        if found := cards & rank:
            break
    return found & -found
