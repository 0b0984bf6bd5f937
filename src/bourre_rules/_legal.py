"""What a player may do, and why not."""

from collections.abc import Sequence
from itertools import accumulate
from math import comb
from typing import overload

from attrs import frozen

from bourre_rules import _reasons
from bourre_rules._actions import FOLD, PLAYS, STAY, Action, Draw, Fold, Misplay, Play, draw_of
from bourre_rules._cards import ALL_CARDS, BITS, Card, cards_in
from bourre_rules._dealing import discard_fault, discard_limit, may_fold
from bourre_rules._errors import Refusal, broken
from bourre_rules._frozen import setters
from bourre_rules._position import Position
from bourre_rules._reasons import listed_cards
from bourre_rules._rules import HAND_SIZE
from bourre_rules._tricks import broken_duty
from bourre_rules._turns import DECLARE, PLAY, allowed_now, turn_fault

_ALONE: list[tuple[Play, ...]] = [(play,) for play in PLAYS]
# Every way to pick from five cards, as five bits, fewest cards first.
_PICKS = sorted(range(1 << HAND_SIZE), key=int.bit_count)
# For each limit, the places in that list that it allows: without a fold and, at -1, with one.
_CHOICES = [
    (range(allowed), range(-1, allowed))
    for allowed in accumulate(comb(HAND_SIZE, count) for count in range(HAND_SIZE + 1))
]


@frozen(init=False, repr=False)
class _Draws(Sequence[Action]):
    """A fold, if allowed, then up to 32 draws. Most go unread, so each is built on demand."""

    _held: int
    _choices: range

    def __init__(self, held: int, choices: range) -> None:
        _set_held(self, held)
        _set_choices(self, choices)

    def __len__(self) -> int:
        return len(self._choices)

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | Sequence[Action]:
        choice = self._choices[index]
        if isinstance(choice, range):
            return _Draws(self._held, choice)
        if choice < 0:
            return FOLD
        pick, held, discards = _PICKS[choice], self._held, 0
        while pick:
            rest = held & held - 1
            if pick & 1:
                discards |= held ^ rest
            pick, held = pick >> 1, rest
        return draw_of(discards)

    def __repr__(self) -> str:
        return f"<{len(self)} actions of the draw>"


_set_held, _set_choices = setters(_Draws, "_held", "_choices")


def legal_actions(hand: Position) -> Sequence[Action]:
    """Everything that the player to act may do, misplays apart, in a hand or a view.

    It is empty once the hand is over, and in the view of anyone but that player.
    """
    if cards := hand._state[0]:
        plays = _ALONE[highest := cards.bit_length() - 1]
        while cards := cards ^ BITS[highest]:
            plays = _ALONE[highest := cards.bit_length() - 1] + plays
        return plays
    if hand.turn is None:
        return ()
    table, round, seat, held = hand._on_turn()
    if held is None:
        return ()
    rules, players = table.rules, len(table._seats)
    folds = may_fold(rules, seat, players, hand.turn_up)
    if round.phase is DECLARE:
        return (FOLD, STAY) if folds else (STAY,)
    return _Draws(held, _CHOICES[discard_limit(rules, players)][folds and not rules.declare_first])


def legal_cards(hand: Position) -> tuple[Card, ...]:
    """The cards that the player to act may play, sorted, in a hand or that player's view."""
    return cards_in(hand._legal)


def default_action(hand: Position) -> Action:
    """A legal action for a player who has timed out or left, in a hand or that player's view.

    It folds where that is allowed, unless everyone else has. Otherwise it stays, draws nothing,
    or plays the legal card of lowest rank, a plain card before a trump of the same rank.
    """
    actions = legal_actions(hand)
    if not actions:
        if hand.turn is None:
            raise broken("turn.phase", "The hand is over.")
        raise broken("turn.order", f"It is {hand.turn}'s turn, and this view is not theirs.")
    if hand.phase is PLAY:
        return Play(min(legal_cards(hand), key=lambda card: (card.rank, card.suit is hand.trump)))
    alone = len(hand.folded) == len(hand.players) - 1
    return actions[1] if alone and actions[0] == FOLD else actions[0]


def why_illegal(hand: Position, player: str, action: Action) -> Refusal | None:
    """Why :func:`apply` would refuse an action, or ``None`` if it would not.

    It takes a hand or a view. A view refuses every move but its own player's.
    """
    if not isinstance(action, Action):
        raise TypeError(f"expected an action such as Play(card), not a {type(action).__name__}")
    table, round, acts = hand.table, hand._round, hand._acts
    seat = table._seats.index(player) if player in table._seats else None
    if rule := turn_fault(table.rules, round, acts, seat, action._name):
        reason = _reasons.turn_reason(
            rule, table.rules, round, acts, table._seats, player, action._name
        )
        return Refusal(rule, player, (), reason)
    assert seat is not None
    if (held := hand._held(seat)) is None:
        return Refusal("turn.order", player, (), f"This view cannot act for {player}.")
    if (fault := _fault(hand, seat, held, action)) is None:
        return None
    rule, reason = fault
    if player != hand.turn:
        return Refusal(rule, player, (), reason)
    if hand._legal:
        reason += f" You may play {listed_cards(hand._legal, 'or')}."
    return Refusal(rule, player, tuple(legal_actions(hand)), reason)


def _fault(hand: Position, seat: int, held: int, action: Action) -> tuple[str, str] | None:
    """The rule and the reason against a move that comes at the right time."""
    rules, players = hand.rules, len(hand.table._seats)
    if isinstance(action, Draw):
        rule = discard_fault(rules, players, held, action._bits)
        if rule == "draw.limit":
            return rule, _reasons.limit_reason(hand.discard_limit)
        if rule and (missing := action._bits & ALL_CARDS & ~held):
            return rule, f"You do not hold {listed_cards(missing, 'or')}."
        if rule:
            return rule, "You cannot discard the same card twice."
    elif isinstance(action, Fold):
        if not may_fold(rules, seat, players, hand.turn_up):
            return "draw.dealer-ace", _reasons.DEALER_ACE_REASON
    elif isinstance(action, Play | Misplay):
        card = action.card._bit
        if not card & held:
            return "play.held", f"You do not hold {action.card}."
        if isinstance(action, Misplay):
            if card & hand._legal:
                return "play.misplay", _reasons.MISPLAY_REASON
        elif duty := broken_duty(allowed_now(rules, hand._round, hand._acts, held), card):
            return duty, _reasons.duty_reason(duty, rules, hand._round, hand._acts)
    return None
