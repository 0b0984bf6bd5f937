"""The duties of one who follows to a trick. Each gives the cards that it permits."""

from .cards import Cards
from .tricks import Position


def follow_suit(at: Position) -> Cards:
    return (at.held & at.led) or at.held


def beat(at: Position) -> Cards:
    if not at.options.must_beat:
        return at.held
    high_enough = at.higher if at.options.beat_after_trump else at.beaters
    return (at.held & at.led & high_enough) or at.held


def void(at: Position) -> bool:
    return bool(at.led) and not at.held & at.led


def trump(at: Position) -> Cards:
    mine = at.held & at.trumps
    if void(at) and at.options.must_trump and (at.options.must_undertrump or mine & at.beaters):
        return mine or at.held
    return at.held


def overtrump(at: Position) -> Cards:
    mine = at.held & at.trumps
    if void(at) and at.options.must_overtrump and mine & at.beaters:
        plain = at.held - mine
        return (mine & at.beaters) | plain
    return at.held


DUTIES = {
    "play.follow-suit": follow_suit,
    "play.beat": beat,
    "play.trump": trump,
    "play.overtrump": overtrump,
}


def allowed(at: Position) -> Cards:
    return follow_suit(at) & beat(at) & trump(at) & overtrump(at)
