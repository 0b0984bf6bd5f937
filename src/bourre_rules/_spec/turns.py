"""The phase and the turn. Neither is stored: both follow from what has happened."""

from typing import Literal

from .state import Hand, Player, left_of
from .tricks import taker

Phase = Literal["declare", "draw", "play", "over"]


def phase(hand: Hand) -> Phase:
    if hand.folded | hand.stayed != set(hand.players):
        return "declare" if hand.options.declare_first else "draw"
    if len(hand.stayed) < 2 or len(hand.tricks) == 5:
        return "over"
    return "play" if hand.drawn == hand.stayed else "draw"


def kinds_of_action(hand: Hand) -> set[str]:
    return {
        "declare": {"fold", "stay"},
        "draw": {"draw"} if hand.options.declare_first else {"fold", "draw"},
        "play": {"play", "misplay", "recall"},
        "over": set[str](),
    }[phase(hand)]


def turn(hand: Hand) -> Player | None:
    still_in = tuple(p for p in hand.players if p not in hand.folded)
    match phase(hand):
        case "declare":
            return next(p for p in still_in if p not in hand.stayed)
        case "draw":
            return next(p for p in still_in if p not in hand.drawn)
        case "play" if hand.trick:
            return left_of(still_in, hand.trick[-1][0])
        case "play" if not hand.tricks:
            return still_in[0]
        case "play" if hand.options.next_lead == "rotates":
            last_leader, _ = hand.tricks[-1][0]
            return left_of(still_in, last_leader)
        case "play":
            return taker(hand.tricks[-1], hand.trump)
        case "over":
            return None
