"""How to draw and play fairly well without looking ahead, by a player's own cards alone."""

from bourre_rules._game.cards import ACE, BITS, DECK, SUIT_OF, CardSet, cards_in, set_of
from bourre_rules._game.progress import Progress
from bourre_rules._game.tricks import above, winning_card

ACES = set_of(card for card in DECK if card.rank == ACE)
_TWOS_FIRST = [sum(BITS[rank::13]) for rank in range(13)]
"""The four twos, the four threes, and so on."""
_ACES_FIRST = _TWOS_FIRST[::-1]


def discards(held: CardSet, trumps: CardSet, limit: int) -> CardSet:
    """Keep trumps and aces, and throw the rest, lowest first."""
    weak = held & ~trumps & ~ACES
    if weak.bit_count() <= limit:
        return weak
    return set_of(sorted(cards_in(weak), key=lambda card: card.rank)[:limit])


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
