"""Folding, staying and drawing."""

from collections.abc import Sequence

from attrs import evolve

from .cards import ACE, NOTHING, Card
from .chips import pay
from .shuffle import reshuffle
from .state import Hand, Player, require


def bound_by_ace(hand: Hand, player: Player) -> bool:
    own_ace = hand.options.trump_from == "dealer" and hand.turn_up.rank == ACE
    return hand.options.dealer_plays_ace and player == hand.dealer and own_ace


def bound_as_dealer(hand: Hand, player: Player) -> bool:
    others_folded = hand.folded == set(hand.players) - {player}
    bound = {"nobody": False, "dealer": True, "last": others_folded}[hand.options.must_stay]
    return player == hand.dealer and bound


def fold(hand: Hand, player: Player) -> Hand:
    require("draw.dealer-ace", not bound_by_ace(hand, player))
    require("draw.must-stay", not bound_as_dealer(hand, player))
    return evolve(
        hand,
        folded=hand.folded | {player},
        muck=hand.muck | hand.held[player],
        held={**hand.held, player: NOTHING},
    )


def stay(hand: Hand, player: Player) -> Hand:
    hand = pay(hand, player, hand.options.stay_ante)
    return evolve(hand, stayed=hand.stayed | {player})


def holds_each(hand: Hand, player: Player, discards: Sequence[Card]) -> bool:
    return len(set(discards)) == len(discards) and set(discards) <= hand.held[player]


def limit(hand: Hand) -> int:
    by_players = hand.options.max_discards_by_players or {}
    return by_players.get(len(hand.players), hand.options.max_discards)


def serve(hand: Hand, player: Player) -> Hand:
    """Give the player one card."""
    if not hand.stock:
        hand = evolve(hand, stock=reshuffle(hand.muck, hand.deck), muck=NOTHING)
    held = hand.held[player] | {hand.stock[0]}
    return evolve(hand, stock=hand.stock[1:], held={**hand.held, player: held})


def draw(hand: Hand, player: Player, discards: Sequence[Card]) -> Hand:
    require("draw.held", holds_each(hand, player, discards))
    require("draw.limit", len(discards) <= limit(hand))
    if player not in hand.stayed:
        hand = stay(hand, player)
    hand = evolve(hand, held={**hand.held, player: hand.held[player] - set(discards)})
    for _ in discards:
        hand = serve(hand, player)
    # The discards reach the muck only now, so nobody draws back their own.
    return evolve(hand, muck=hand.muck | set(discards), drawn=hand.drawn | {player})
