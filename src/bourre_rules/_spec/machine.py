"""One move. A whole hand is `deal.deal`, `step` until the phase is over, and `settle.settle`."""

from .draw import draw, fold, stay
from .play import misplay, play, recall
from .state import Action, Broken, Hand, Player, require
from .turns import kinds_of_action, turn


def may_act(hand: Hand, player: Player, action: Action) -> bool:
    return player in hand.stayed if action.kind == "misplay" else player == turn(hand)


def step(hand: Hand, player: Player, action: Action) -> Hand:
    require("turn.phase", action.kind in kinds_of_action(hand))
    require("turn.order", may_act(hand, player, action))
    match action.kind:
        case "fold":
            return fold(hand, player)
        case "stay":
            return stay(hand, player)
        case "draw":
            return draw(hand, player, action.cards)
        case "play":
            return play(hand, player, action.cards[0])
        case "misplay":
            return misplay(hand, player, action.cards[0])
        case "recall":
            return recall(hand, player, action.cards[0])


def broken(hand: Hand, player: Player, action: Action) -> str | None:
    """The first rule that the action breaks, if any."""
    try:
        step(hand, player, action)
    except Broken as refusal:
        return refusal.rule
    return None
