"""The findings on folds and draws that were possible, but against the rules."""

from collections.abc import Collection

from bourre_rules._game.cards import Card, CardSet, cards_in, set_of
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import discard_limit, fold_fault
from bourre_rules._game.reasons import fold_facts, limit_reason
from bourre_rules._game.words import ENGLISH, counted
from bourre_rules._game.words.refusal import explained
from bourre_rules._logs.checking.cards.deal import StatedDeal, deals_by_anyone
from bourre_rules._logs.checking.cards.turns import FollowedMoves
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.record import Record
from bourre_rules._unseen import DealSearch, Evidence


def draw_findings(
    record: Record, followed: FollowedMoves, evidence: Evidence, search: DealSearch
) -> tuple[dict[int, Finding], Evidence]:
    """The findings by the index of the move, and the evidence with what the folds add to it.

    If only the trump suit is known, a dealer's fold may be legal under some turn-ups and not under
    others, as when a dealer who turns up the ace must play. The fold is then taken as legal if some
    deal allows that, and the other turn-ups are ruled out.
    """
    findings, limit = {}, discard_limit(record.rules, len(record.seats))
    dealer = len(record.seats) - 1
    for at, move in enumerate(followed.moves):
        if move.card:
            break
        finding, number = None, followed.numbers[at]
        if move.action == "fold" and move.seat == dealer:  # anyone else is always free to fold
            stayed = followed.before[at].stayed
            faults = _fold_faults(record, move.seat, evidence.turn_ups, stayed)
            if any(faults.values()):
                allowing = set_of(card for card, rule in faults.items() if card and not rule)
                if allowing and search.fits(evidence._replace(turn_ups=allowing)):
                    evidence = evidence._replace(turn_ups=allowing)
                else:
                    finding = _fold_finding(record, faults, number)
        elif move.action == "draw" and (move.count is None or move.count > limit):
            finding = limit_finding(record, number, move.seat, evidence.sizes(move)[0])
        if finding:
            findings[at] = finding
    return findings, evidence


def folds_in_the_result(record: Record, deal: StatedDeal) -> list[Finding]:
    """The finding on a dealer who had to stay and did not, in a log without moves.

    In such a log, whoever has no count of tricks folded.
    """
    if (tricks := record.claims.get("tricks")) is None:
        return []
    stayed, last = list(map(record.seats.index, tricks)), len(record.seats) - 1
    faults = _fold_faults(record, last, deal.turn_ups, stayed)
    if record.dealer in tricks or not all(faults.values()):
        return []
    if record.dealer is None:
        deals = deals_by_anyone(record)
        if any(isinstance(deals[player], StatedDeal) for player in tricks):
            return []
    return [_fold_finding(record, faults, None)]


def limit_finding(record: Record, number: int | None, seat: Seat, count: int) -> Finding | None:
    if count <= (limit := discard_limit(record.rules, len(record.seats))):
        return None
    message = f"{record.seats[seat]} discarded {counted(count, 'card')}. {limit_reason(limit)}"
    return found(record, "draw.limit", at_move(number), message, player=record.seats[seat])


def _fold_faults(
    record: Record, seat: Seat, turn_ups: CardSet, stayed: Collection[Seat]
) -> dict[Card | None, str | None]:
    """The rule against a fold, for each card that may have been turned up, or for none."""
    cards = cards_in(turn_ups) or (None,)
    return {card: fold_fault(record.rules, seat, len(record.seats), card, stayed) for card in cards}


def _fold_finding(
    record: Record, faults: dict[Card | None, str | None], number: int | None
) -> Finding:
    # The lowest card comes first, so the ace is blamed only if it must have been the turn-up.
    card, rule = next((card, rule) for card, rule in faults.items() if rule)
    did = "did not stay"
    if rule == "draw.dealer-ace":
        stated = record.turn_up or record.deck
        turned = f"turned up {card}" if stated else f"can only have turned up {card},"
        did = f"{turned} and {did}"
    reason = explained(ENGLISH, fold_facts(rule, record.rules))
    message = f"{record.dealer or 'The dealer'} {did}. {reason}"
    where = at_move(number) if number else ("dealer",)
    return found(record, rule, where, message, player=record.dealer)
