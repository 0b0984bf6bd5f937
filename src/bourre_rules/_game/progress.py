"""How far a hand has come, which everyone at the table can see, and the step from move to move.

A hand is a series of rounds in which the players act once each: the declarations, if the rules
have them, then the draw, then five tricks. The engine, views and the validator all use `step`.
"""

from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

from attrs import frozen

from bourre_rules._game.cards import ALL_CARDS, BITS, SUIT_OF, Card, CardSet, card_of
from bourre_rules._game.deal import Seat
from bourre_rules._game.option_values import HAND_SIZE, MAX_PLAYERS
from bourre_rules._game.options import Rules
from bourre_rules._game.tricks import winning_card


class Phase(StrEnum):
    """How far a hand has come. Each is a string too: ``Phase.PLAY == "play"``."""

    DECLARE = "declare"
    DRAW = "draw"
    PLAY = "play"
    OVER = "over"


DECLARE, DRAW, PLAY, OVER = Phase


@frozen(repr=False)
class Move:
    """What everyone sees of a player's action."""

    seat: Seat
    action: str
    """One of "fold", "stay", "draw", "play", "misplay" and "recall"."""
    card: CardSet = 0
    """The card of a play, a misplay or a recall."""
    count: int | None = None
    """How many cards a draw took. A log may leave that out."""
    new_stock: int = 0
    """If a draw ran the stock out, how many cards were shuffled into a new one."""
    stands: bool = True
    """False for a recall and for a misplay out of turn, whose card goes back to its player."""

    def __repr__(self) -> str:
        what = card_of(self.card) if self.card else self.count
        return f"<seat {self.seat}: {self.action}{'' if what is None else f' {what}'}>"


# Every state keeps its moves, so all states share one object for each common move.
_SEATS = range(MAX_PLAYERS)
FOLD_MOVES = tuple(Move(seat, "fold") for seat in _SEATS)
STAY_MOVES = tuple(Move(seat, "stay") for seat in _SEATS)
PLAY_MOVES = tuple(tuple(Move(seat, "play", card) for card in BITS) for seat in _SEATS)
"""By seat, and by the card's place in the sorted deck."""
DRAW_MOVES = tuple(
    {count: Move(seat, "draw", count=count) for count in (None, *range(HAND_SIZE + 1))}
    for seat in _SEATS
)
"""By seat, and by the number of cards."""


class Progress(NamedTuple):
    phase: Phase
    trumps: CardSet
    turn_up: Card | None
    """`None` where a log gives only the suit."""
    waiting: tuple[Seat, ...]
    """Who has yet to act in this round. The first has the turn."""
    stayed: tuple[Seat, ...] = ()
    misplayed: tuple[Seat, ...] = ()
    trick: tuple[Move, ...] = ()
    """The trick under way, from the lead on."""
    on_table: CardSet = 0
    """The cards of that trick."""
    winners: tuple[Seat, ...] = ()
    """Who took each finished trick."""
    leads: tuple[Move, ...] = ()
    """The move that opened each finished trick."""
    live: CardSet = ALL_CARDS
    """All cards but those of the finished tricks."""
    recalled: tuple[Seat, ...] = ()
    """Who has taken back a wrong card. That alone does not put them in `misplayed`."""

    @property
    def turn(self) -> Seat | None:
        return self.waiting[0] if self.waiting else None

    @property
    def led(self) -> CardSet:
        """The whole of the suit led, or no cards before the lead."""
        return SUIT_OF[self.trick[0].card.bit_length()] if self.trick else 0

    def is_in(self, seat: Seat) -> bool:
        """Whether a player has not folded."""
        return seat in self.stayed or seat in self.waiting


progress_of = partial(tuple.__new__, Progress)
"""A `Progress` from a tuple of all its fields. It is made at every move, and this is quickest."""


def start(rules: Rules, players: int, trumps: CardSet, turn_up: Card | None) -> Progress:
    return Progress(phase_for("fold", rules), trumps, turn_up, tuple(range(players)))


def card_move(progress: Progress, seat: Seat, action: str, card: CardSet) -> Move:
    """The move of putting a card down now. It stands if it is in turn and not taken back."""
    return Move(seat, action, card, stands=seat == progress.turn and action != "recall")


def step(rules: Rules, progress: Progress, move: Move) -> Progress:
    """The progress after a move that `turn_fault` allows."""
    (phase, trumps, turn_up, waiting, stayed, misplayed, trick, on_table,
     winners, leads, live, recalled) = progress  # fmt: skip
    if phase is not PLAY:
        if move.action != "fold" and move.seat not in stayed:
            stayed += (move.seat,)
        if len(waiting) > 1:
            return progress_of((phase, trumps, turn_up, waiting[1:], stayed) + progress[5:])
        if len(stayed) < 2:
            return Progress(OVER, trumps, turn_up, (), stayed)
        order = clockwise_from(stayed[0], stayed)
        return Progress(DRAW if phase is DECLARE else PLAY, trumps, turn_up, order, order)

    if move.action != "play":
        if move.action == "recall":
            return progress._replace(recalled=tuple(sorted({*recalled, move.seat})))
        misplayed = tuple(sorted({*misplayed, move.seat}))
        if not move.stands:
            return progress._replace(misplayed=misplayed)
    trick, on_table, waiting = trick + (move,), on_table | move.card, waiting[1:]
    if not waiting:
        best = winning_card(on_table, SUIT_OF[trick[0].card.bit_length()], trumps)
        for played in trick:
            if played.card == best:
                break
        winners += (played.seat,)
        if len(winners) == HAND_SIZE:
            phase = OVER
        else:
            waiting = clockwise_from(next_leader(rules, trick, played.seat), stayed)
        leads, live, trick, on_table = leads + trick[:1], live ^ on_table, (), 0
    return progress_of(
        (phase, trumps, turn_up, waiting, stayed, misplayed, trick, on_table,
         winners, leads, live, recalled)
    )  # fmt: skip


def next_leader(rules: Rules, trick: tuple[Move, ...], winner: Seat) -> Seat:
    """`turn.order`: whoever took a trick leads the next, or else whoever played second to it."""
    return trick[1].seat if rules.next_lead == "rotates" else winner


# There are few orders, and states that share them take less memory.
@cache
def clockwise_from(leader: Seat, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    place = seats.index(leader)
    return seats[place:] + seats[:place]


def turn_fault(rules: Rules, progress: Progress, seat: Seat | None, action: str) -> str | None:
    """The `turn.` rule that a move would break. `seat` is `None` for one who was not dealt in."""
    if progress.phase is not phase_for(action, rules):
        return "turn.phase"
    if seat == progress.waiting[0] or (action == "misplay" and seat in progress.stayed):
        return None
    return "turn.order"


def phase_for(action: str, rules: Rules) -> Phase:
    if action == "fold":
        return DECLARE if rules.declare_first else DRAW
    return _PHASE_FOR[action]


_PHASE_FOR = {"stay": DECLARE, "draw": DRAW, "play": PLAY, "misplay": PLAY, "recall": PLAY}
