"""The recap of a logged hand: its moves, tricks and nets, as far as the log shows them."""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import frozen

from bourre_rules._game.cards import Card, CardSet, Suit, card_of
from bourre_rules._game.frozen_map import FrozenMap
from bourre_rules._game.progress import PLAY
from bourre_rules._logs.checking.hand import HandAudit
from bourre_rules._unseen.evidence import UNSTATED


@frozen
class LoggedMove:
    """One move, as the log has it."""

    number: int
    """Its place among the hand's moves, from 1, as in :attr:`Finding.move`."""
    player: str
    """Who made it."""
    action: str
    """``"fold"``, ``"stay"``, ``"draw"``, ``"play"``, ``"misplay"`` or ``"recall"``."""
    card: Card | None
    """The card of a play, a misplay or a recall."""
    count: int | None
    """How many cards a draw took, if the log says."""
    trick: int | None
    """The trick under way, from 1. ``None`` outside the play, and after checking stopped."""
    stands: bool
    """Whether the card is part of that trick: one recalled, out of turn or not held is not."""


@frozen
class Recap:
    """A hand of a log, with what the rules make of it."""

    players: tuple[str, ...]
    """Those dealt in, clockwise."""
    dealer: str | None
    """Who dealt, if the log says."""
    trump: Suit | None
    """The trump suit, if the log says."""
    turn_up: Card | None
    """The card turned up, if the log says."""
    moves: tuple[LoggedMove, ...]
    """Every move of the log."""
    winners: tuple[str, ...]
    """Who took each finished trick."""
    tricks: Mapping[str, int]
    """The tricks of each player known to have stayed."""
    bourred: tuple[str, ...]
    """Who is bourré by the rules; nobody, unless the hand was followed to its end."""
    pot: int | None
    """The pot by the rules, in chips, if it can be worked out."""
    net: Mapping[str, int] | None
    """Each player's net by the rules, in chips, if it can be worked out."""


def recap_of(audit: HandAudit, with_moves: bool = True) -> Recap:
    record, cards, settled = audit.record, audit.cards, audit.result.settled
    names, moves = record.seats, move_fields(audit, card_of) if with_moves else []
    payout = settled.payout if settled else None
    bourred = [names[seat] for seat in settled.outcome.bourred] if settled else []
    return Recap(
        players=record.players,
        dealer=record.dealer,
        trump=cards.trump,
        turn_up=cards.turn_up,
        moves=tuple(LoggedMove(**fields) for fields in moves),
        winners=tuple(names[seat] for seat in cards.progress.winners) if cards.progress else (),
        tricks=FrozenMap({p: audit.tricks[p] for p in record.players if p in audit.tricks}),
        bourred=tuple(player for player in record.players if player in bourred),
        pot=payout.pot if payout else None,
        net=FrozenMap({p: payout.net[names.index(p)] for p in record.players}) if payout else None,
    )


def move_fields(audit: HandAudit, as_card: Callable[[CardSet], object]) -> list[dict[str, Any]]:
    """The fields of each `LoggedMove`, with its card in the form that `as_card` gives."""
    record, cards = audit.record, audit.cards
    # For each move's number: the trick under way, and whether the card is part of it.
    trick_places: dict[int | None, tuple[int, bool]] = {}
    if followed := cards.followed:
        for move, number, before in zip(
            followed.moves, followed.numbers, followed.before, strict=False
        ):
            if move.card:
                trick_places[number] = len(before.winners) + 1, move.stands
        if cards.stop and followed.progress.phase is PLAY:
            trick_places[cards.stop.move] = len(followed.progress.winners) + 1, False
    moves = []
    for number, move in enumerate(record.moves, 1):
        trick, stands = trick_places.get(number, (None, False))
        counts = () if move.card else record.exchanges.get(number, UNSTATED).counts(move)
        moves.append(
            {
                "number": number,
                "player": record.seats[move.seat],
                "action": move.action,
                "card": as_card(move.card) if move.card else None,
                "count": next(iter(counts), None) if counts else None,
                "trick": trick,
                "stands": stands,
            }
        )
    return moves
