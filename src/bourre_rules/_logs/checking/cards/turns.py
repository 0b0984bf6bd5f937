"""Following a hand's moves turn by turn, and the findings on those that come out of turn."""

from collections.abc import Sequence
from itertools import islice

from attrs import define

from bourre_rules._game.cards import SUIT_CARDS, card_of
from bourre_rules._game.deal import Seat
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import (
    Move,
    Progress,
    card_move,
    clockwise_from,
    next_leader,
    start,
    step,
    turn_fault,
)
from bourre_rules._game.reasons import turn_reason
from bourre_rules._logs.checking.cards.deal import StatedDeal
from bourre_rules._logs.checking.cards.omitted_moves import FilledMoves, is_announced
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.record import Record

_PAST = {
    "fold": "folded",
    "stay": "stayed",
    "draw": "drew",
    "play": "played",
    "misplay": "misplayed",
    "recall": "recalled",
}


@define
class FollowedMoves:
    """The moves that could be followed, each with its number in the log and the state before it."""

    moves: list[Move]
    numbers: Sequence[int | None]
    before: list[Progress]
    progress: Progress
    """How things stood after the last of them."""
    wrong_leads: dict[int, Seat]
    """For the index of each lead by the wrong player, who should have led."""
    fault: str | None
    """The rule that the next move breaks, if that is why they end."""

    def first(self, count: int) -> "FollowedMoves":
        """The same, cut short after `count` moves."""
        if count == len(self.moves):
            return self
        leads = {at: seat for at, seat in self.wrong_leads.items() if at < count}
        progress = self.before[count]
        return FollowedMoves(
            self.moves[:count], self.numbers, self.before[:count], progress, leads, None
        )


def follow(record: Record, deal: StatedDeal, filled: FilledMoves) -> FollowedMoves:
    """Step through the moves until one is out of turn, or plays a card that was already played.

    A lead by the wrong player is only noted, if the others follow it in order, since the rest of
    the hand still makes sense. Whether the cards were held, or legal, is not asked here.
    """
    assert deal.trump
    rules = record.rules
    progress = start(rules, len(record.seats), SUIT_CARDS[deal.trump], deal.turn_up)
    moves: list[Move] = []
    before, wrong_leads, fault, played = [], {}, None, 0
    for move in filled.moves:
        # Most moves follow to a trick in turn, and then there is no turn fault to look for.
        follows = progress.trick and move.action == "play" and move.seat == progress.waiting[0]
        if not follows and (fault := turn_fault(rules, progress, move.seat, move.action)):
            if not _leads_a_trick(rules, progress, filled, len(moves)):
                break
            wrong_leads[len(moves)], fault = progress.waiting[0], None
            progress = _led_by(progress, move.seat)
        if move.card & played:
            fault = "play.held"
            wrong_leads.pop(len(moves), None)
            break
        if move.card and move.action != "play":
            move = card_move(progress, move.seat, move.action, move.card)
        if move.stands:
            played |= move.card
        moves.append(move)
        before.append(progress)
        progress = step(rules, progress, move)
    return FollowedMoves(moves, filled.numbers, before, progress, wrong_leads, fault)


def _leads_a_trick(rules: Rules, progress: Progress, filled: FilledMoves, at: int) -> bool:
    """Whether a move out of turn opens a trick that the others then follow clockwise."""
    lead = filled.moves[at]
    if lead.action != "play" or progress.trick or lead.seat not in progress.stayed:
        return False
    progress = _led_by(progress, lead.seat)
    for move in islice(filled.moves, at, None):
        if turn_fault(rules, progress, move.seat, move.action):
            return False
        if move.seat == progress.turn:
            progress = step(rules, progress, move)
            if not progress.trick:
                break
    return True


def _led_by(progress: Progress, leader: Seat) -> Progress:
    return progress._replace(waiting=clockwise_from(leader, progress.stayed))


def lead_findings(record: Record, followed: FollowedMoves) -> dict[int, Finding]:
    """The findings on leads by the wrong player, by the index of the move.

    If the result gives the last trick to the wrong player, who then leads, that is one mistake. It
    is reported on the result, and the lead is not blamed as well.
    """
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


def turn_finding(
    record: Record, rule: str, number: int | None, move: Move, before: Progress
) -> Finding:
    player = record.seats[move.seat]
    action = "misplay" if move.action == "recall" else move.action  # as the engine words it
    reason = turn_reason(rule, record.rules, before, record.seats, player, action)
    where = at_move(number - 1 if number and is_announced(record, number) else number)
    return found(record, rule, where, f"{what_was_done(record, move)}. {reason}", player=player)


def what_was_done(record: Record, move: Move) -> str:
    card = f" {card_of(move.card)}" if move.card else ""
    return f"{record.seats[move.seat]} {_PAST[move.action]}{card}"
