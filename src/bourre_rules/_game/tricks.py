"""Tricks: which card takes one, and what a player must play to one that has been led.

`trumps` and `led` are whole suits, and `trick` is the cards played to the trick so far.
"""

from bourre_rules._game.cards import CardSet
from bourre_rules._game.options import Rules


def winning_card(trick: CardSet, led: CardSet, trumps: CardSet) -> CardSet:
    """The highest trump or, if there is none, the highest card of the suit led."""
    return 1 << (trick & trumps or trick & led).bit_length() - 1


def above(cards: CardSet, rivals: CardSet) -> CardSet:
    """Those of `cards` that outrank all of `rivals`, which are of the same suit."""
    return cards & -(1 << rivals.bit_length())


def right_suit(
    rules: Rules, held: CardSet, trumps: CardSet, led: CardSet, trick: CardSet
) -> CardSet:
    """The cards left by `play.follow-suit` or, for a player without the suit, by `play.trump`."""
    if followers := held & led:
        return followers
    mine = held & trumps
    if mine and rules.must_trump and (rules.must_undertrump or above(mine, trick & trumps)):
        return mine
    return held


def high_enough(
    rules: Rules, suited: CardSet, trumps: CardSet, led: CardSet, trick: CardSet
) -> CardSet:
    """Of the cards of the right suit, those left by `play.beat` or by `play.overtrump`."""
    if suited & led:
        trumped = led != trumps and trick & trumps
        if rules.must_beat and (rules.beat_after_trump or not trumped):
            return above(suited, trick & led) or suited
    elif rules.must_overtrump and (overtrumps := above(suited & trumps, trick & trumps)):
        return overtrumps | suited & ~trumps  # there are plain cards if one need not trump at all
    return suited
