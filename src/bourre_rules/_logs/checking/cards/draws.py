"""The findings on folds and draws that were possible, but against the rules."""

from bourre_rules._game.cards import CardSet, cards_in, set_of
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import discard_limit, fold_fault
from bourre_rules._game.reasons import limit_reason
from bourre_rules._game.words import DEALER_ACE_REASON, counted
from bourre_rules._logs.checking.cards.deal import Deal
from bourre_rules._logs.checking.cards.turns import Followed
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.record import Record
from bourre_rules._unseen import Evidence, Search


def draw_findings(
    record: Record, followed: Followed, evidence: Evidence, search: Search
) -> tuple[dict[int, Finding], Evidence]:
    """Folds and draws against the rules. A legal fold may tell something of the turn-up."""
    findings, limit = {}, discard_limit(record.rules, len(record.seats))
    for at, move in enumerate(followed.moves):
        if move.card:
            break
        finding, number = None, followed.numbers[at]
        if move.action == "fold":
            allowing = _turn_ups_that_allow_a_fold(record, move.seat, evidence.turn_ups)
            if allowing != evidence.turn_ups:
                if allowing and search.fits(evidence._replace(turn_ups=allowing)):
                    evidence = evidence._replace(turn_ups=allowing)
                else:
                    finding = _dealer_ace_finding(record, evidence.turn_ups & ~allowing, number)
        elif move.action == "draw" and (move.count is None or move.count > limit):
            count = evidence.sizes(move)[0] if move.count is None else move.count
            finding = limit_finding(record, number, move.seat, count)
        if finding:
            findings[at] = finding
    return findings, evidence


def _turn_ups_that_allow_a_fold(record: Record, seat: Seat, turn_ups: CardSet) -> CardSet:
    rules, players = record.rules, len(record.seats)
    return set_of(
        card for card in cards_in(turn_ups) if not fold_fault(rules, seat, players, card, ())
    )


def folds_in_the_result(record: Record, deal: Deal) -> list[Finding]:
    """In a log without moves, whoever has no count of tricks folded."""
    stayed = record.claims.get("tricks")
    if stayed is None or record.dealer in stayed or (record.dealer is None and stayed):
        return []
    if not deal.turn_ups or _turn_ups_that_allow_a_fold(
        record, len(record.seats) - 1, deal.turn_ups
    ):
        return []
    return [_dealer_ace_finding(record, deal.turn_ups, None)]


def _dealer_ace_finding(record: Record, ace: CardSet, number: int | None) -> Finding:
    (card,) = cards_in(ace)
    stated = record.turn_up or record.deck
    did = f"turned up {card}" if stated else f"can only have turned up {card},"
    message = f"{record.dealer or 'The dealer'} {did} and did not stay. {DEALER_ACE_REASON}"
    where = at_move(number) if number else ("dealer",)
    return found(record, "draw.dealer-ace", where, message, player=record.dealer)


def limit_finding(record: Record, number: int | None, seat: Seat, count: int) -> Finding | None:
    if count <= (limit := discard_limit(record.rules, len(record.seats))):
        return None
    message = f"{record.seats[seat]} discarded {counted(count, 'card')}. {limit_reason(limit)}"
    return found(record, "draw.limit", at_move(number), message, player=record.seats[seat])
