"""What a player may do, and why not."""

from collections.abc import Sequence
from itertools import compress, product
from typing import overload

from attrs import field, frozen

from bourre_rules._game.actions import (
    FOLD,
    PLAYS,
    STAY,
    Action,
    AnyAction,
    Draw,
    Fold,
    Misplay,
    Play,
    move_name,
)
from bourre_rules._game.arguments import may_hold_cards, plain_text, wrong_type
from bourre_rules._game.cards import BITS, Card, CardSet, cards_in, set_of
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import discard_fault
from bourre_rules._game.duties import broken_duty, why_no_misplay
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.position import Position
from bourre_rules._game.progress import DECLARE, PLAY, turn_fault
from bourre_rules._game.reasons import card_strings, duty_facts, fold_facts, limit_facts, turn_facts
from bourre_rules._game.refusals import Facts, Refusal, broken, refused

Pick = tuple[bool, ...]
"""For each card of a sorted hand, whether it is discarded."""
_EVERY_PICK = sorted((pick[::-1] for pick in product([False, True], repeat=HAND_SIZE)), key=sum)
_PICKS = [tuple(p for p in _EVERY_PICK if sum(p) <= limit) for limit in range(HAND_SIZE + 1)]
_FOLD_OR_PICKS: Sequence[tuple[Pick | None, ...]] = [(None, *picks) for picks in _PICKS]
_ONE_PLAY: list[tuple[Play, ...]] = [(play,) for play in PLAYS]


@frozen(repr=False, weakref_slot=False)
class _DrawActions(Sequence[AnyAction]):
    """A fold, if allowed, and up to 32 draws. Most go unread, so each is built on demand."""

    _held: CardSet = field(repr=False)
    _choices: tuple[Pick | None, ...]
    """`None` is the fold."""

    def __len__(self) -> int:
        return len(self._choices)

    @overload
    def __getitem__(self, index: int) -> AnyAction: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[AnyAction]: ...
    def __getitem__(self, index: int | slice) -> AnyAction | Sequence[AnyAction]:
        if isinstance(index, slice):
            return _DrawActions(self._held, self._choices[index])
        if (pick := self._choices[index]) is None:
            return FOLD
        return Draw(compress(cards_in(self._held), pick))

    def __repr__(self) -> str:
        return f"<{len(self)} actions of the draw>"


def legal_actions(hand: Position) -> Sequence[AnyAction]:
    """Everything that the player to act may do, misplays apart, in a hand or a view.

    It is empty once the hand is over, and in the view of anyone but that player.
    """
    if cards := hand._legal:
        plays = _ONE_PLAY[highest := cards.bit_length() - 1]
        while cards := cards ^ BITS[highest]:
            plays = _ONE_PLAY[highest := cards.bit_length() - 1] + plays
        return plays
    if not (waiting := hand._progress.waiting) or (held := hand._kept(waiting[0])) is None:
        return ()
    if hand._progress.phase is DECLARE:
        return (FOLD, STAY) if hand.can_fold else (STAY,)
    choices = _FOLD_OR_PICKS if hand.can_fold else _PICKS
    return _DrawActions(held, choices[hand.discard_limit])


def legal_cards(hand: Position) -> tuple[Card, ...]:
    """The cards that the player to act may play, sorted, in a hand or that player's view."""
    return cards_in(hand._legal)


def default_action(hand: Position) -> AnyAction:
    """A legal action for a player who has timed out or left, in a hand or that player's view.

    It folds where that is allowed, unless everyone else has. Otherwise it stays, draws nothing,
    or plays the legal card of lowest rank, a plain card before a trump of the same rank.
    """
    actions = own_actions(hand)
    if hand.phase is PLAY:
        return Play(min(legal_cards(hand), key=lambda card: (card.rank, card.suit is hand.trump)))
    alone = len(hand.folded) == len(hand.players) - 1
    return actions[1] if alone and hand.can_fold else actions[0]


def own_actions(hand: Position) -> Sequence[AnyAction]:
    """The legal actions, for one who must choose. Raises `IllegalMove` if there are none."""
    if actions := legal_actions(hand):
        return actions
    if hand.turn is None:
        raise broken("turn.phase", "hand_over")
    raise broken("turn.order", "view_not_to_act", turn=hand.turn)


def why_illegal(hand: Position, player: str, action: Action) -> Refusal | None:
    """Why :func:`apply` would refuse an action, or ``None`` if it would not.

    It takes a hand or a view. A view refuses every move but its own player's.
    """
    if not isinstance(action, Action):
        raise wrong_type("an action such as Play(card)", action)
    rules, names = hand.table.rules, hand.table._seats
    seat = names.index(player) if player in names else None
    if rule := turn_fault(rules, hand._progress, seat, move_name(action)):
        name = _name_to_quote(hand, player)
        facts = turn_facts(rule, rules, hand._progress, names, name, action._name)
        return refused(rule, name, (), facts)
    assert seat is not None
    player = names[seat]
    if (held := hand._held(seat)) is None:
        return refused("turn.order", player, (), {"reason": "view_of_another"})
    if (fault := _fault(hand, seat, held, action)) is None:
        return None
    rule, facts = fault
    if player != hand.turn:
        return refused(rule, player, (), facts)
    if hand._legal:
        facts = {**facts, "legal_cards": card_strings(hand._legal)}
    return refused(rule, player, tuple(legal_actions(hand)), facts)


def _name_to_quote(hand: Position, player: str) -> str | None:
    """A caller who leaves out the player passes cards in its place. No error may repeat them."""
    if player not in hand.table.players and may_hold_cards(player):
        return None
    return plain_text(player) if isinstance(player, str) else player


def _fault(hand: Position, seat: Seat, held: CardSet, action: Action) -> tuple[str, Facts] | None:
    """The rule and the facts against a move that comes at the right time."""
    rules, progress = hand.table.rules, hand._progress
    if isinstance(action, Draw):
        rule = discard_fault(rules, len(hand.table._seats), held, action.cards)
        if rule == "draw.limit":
            return rule, limit_facts(hand.discard_limit)
        if rule and (missing := set_of(action.cards) & ~held):
            return rule, {"reason": "not_held", "cards": card_strings(missing)}
        if rule:
            return rule, {"reason": "discarded_twice"}
    elif isinstance(action, Fold):
        if rule := hand._fold_fault(seat):
            return rule, fold_facts(rule, rules)
    elif isinstance(action, Play | Misplay):
        card = action.card._bit
        if not card & held:
            return "play.held", {"reason": "not_held", "cards": card_strings(card)}
        if isinstance(action, Misplay):
            if reason := why_no_misplay(rules, move_name(action)):
                return "play.misplay", {"reason": reason}
            if card & hand._legal:
                return "play.misplay", {"reason": "no_misplay"}
        elif breach := broken_duty(rules, progress, held, card):
            return breach[0], duty_facts(breach[0], rules, progress)
    return None
