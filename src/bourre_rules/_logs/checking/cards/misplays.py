"""The findings on misplays where the rules block them."""

from bourre_rules._game.cards import card_of
from bourre_rules._game.words import BLOCKED_REASON
from bourre_rules._logs.checking.cards.turns import Followed
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.record import Record


def marked_in_the_moves(record: Record, followed: Followed) -> dict[int, Finding]:
    """By the place of the move, in turn or out of it."""
    findings = {}
    for at, move in enumerate(followed.moves):
        if move.action == "misplay":
            player, where = record.seats[move.seat], at_move(followed.numbers[at])
            message = f"{player}'s {card_of(move.card)} is marked as a misplay. {BLOCKED_REASON}"
            findings[at] = found(record, "play.misplay", where, message, player=player)
    return findings


def named_in_the_result(record: Record, player: str) -> Finding:
    message = f"{player} is said to have misplayed. {BLOCKED_REASON}"
    return found(record, "play.misplay", ("result", "misplayed"), message, player=player)
