"""The findings on moves that come at the wrong time, or from the wrong player."""

from bourre_rules._game.cards import card_of
from bourre_rules._game.progress import Move, Progress, clockwise_from, next_leader
from bourre_rules._game.reasons import turn_reason
from bourre_rules._logs.checking.cards.omitted_moves import is_announced
from bourre_rules._logs.checking.cards.turns import Followed
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.record import Record

_PAST = {
    "fold": "folded",
    "stay": "stayed",
    "draw": "drew",
    "play": "played",
    "misplay": "misplayed",
}


def what_was_done(record: Record, move: Move) -> str:
    card = f" {card_of(move.card)}" if move.card else ""
    return f"{record.seats[move.seat]} {_PAST[move.action]}{card}"


def turn_finding(
    record: Record, rule: str, number: int | None, move: Move, before: Progress
) -> Finding:
    player = record.seats[move.seat]
    reason = turn_reason(rule, record.rules, before, record.seats, player, move.action)
    where = at_move(number - 1 if number and is_announced(record, number) else number)
    return found(record, rule, where, f"{what_was_done(record, move)}. {reason}", player=player)


def lead_findings(record: Record, followed: Followed) -> dict[int, Finding]:
    """A lead is not blamed if it would be right had the last trick gone as the result says."""
    findings, given = {}, record.claims.get("trick_winners", ())
    for at, due in followed.wrong_leads.items():
        move, before = followed.moves[at], followed.before[at]
        tricks, leader = len(before.winners), due
        if 0 < tricks <= len(given):
            trick = [one for one in followed.moves[:at] if one.stands][-len(before.stayed) :]
            leader = next_leader(record.rules, tuple(trick), record.seats.index(given[tricks - 1]))
        if move.seat != leader:
            before = before._replace(waiting=clockwise_from(due, before.stayed))
            findings[at] = turn_finding(record, "turn.order", followed.numbers[at], move, before)
    return findings
