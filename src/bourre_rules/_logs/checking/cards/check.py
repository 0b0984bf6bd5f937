"""The cards of one hand, checked from the deal to the last trick."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress

from attrs import Factory, define

from bourre_rules._game.cards import Card, CardSet, Suit
from bourre_rules._game.deal import Seat
from bourre_rules._game.duties import blocks_misplays
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import OVER, Progress
from bourre_rules._logs.checking.cards.deal import StatedDeal, read_deal
from bourre_rules._logs.checking.cards.draws import draw_findings, folds_in_the_result
from bourre_rules._logs.checking.cards.duties import (
    Hindsight,
    marked_in_the_moves,
    named_in_the_result,
)
from bourre_rules._logs.checking.cards.impossible_moves import Clash
from bourre_rules._logs.checking.cards.omitted_moves import FilledMoves, ways_to_fill_in
from bourre_rules._logs.checking.cards.turns import (
    FollowedMoves,
    evidence_of,
    follow,
    lead_findings,
    turn_finding,
)
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.record import Record
from bourre_rules._unseen import DealSearch, Evidence

_MOVES_A_HAND = 15_000
"""The limit on moves followed over all readings. Only hundreds of misplays can reach it."""


@define
class CardAudit:
    findings: list[Finding]
    unchecked: list[str]
    trump: Suit | None
    turn_up: Card | None
    bad_deal: bool = False
    followed: FollowedMoves | None = None
    """The moves, up to any at which checking stopped. `None` if none could be followed."""
    evidence: Evidence | None = None
    """What those moves show, less the duties that they break. Some deal fits it."""
    stop: Finding | None = None
    """The finding after which the hand could not be followed."""
    in_doubt: set[Seat] = Factory(set)
    """Those who put down a card at fault. A result may count them as bourré, or not."""
    misplayed: set[Seat] = Factory(set)
    """Those with a misplay that is rightly marked as one."""
    blocked: set[Seat] = Factory(set)
    """The same, where the rules block misplays. Each has a finding, and so is in doubt instead."""

    @property
    def progress(self) -> Progress | None:
        return self.followed.progress if self.followed else None

    @property
    def finished(self) -> bool:
        """Whether the moves were followed to the end of the hand."""
        return bool(self.followed and self.followed.progress.phase is OVER and not self.stop)


def check_cards(record: Record) -> CardAudit:
    checked = _check_deal_and_moves(record)
    if blocks_misplays(record.rules) and not (checked.finished or checked.stop or checked.bad_deal):
        # Where the moves are missing, only the result can tell of a misplay.
        for seat, player in enumerate(record.seats):
            if player in record.claims.get("misplayed", ()) and seat not in checked.in_doubt:
                checked.findings.append(named_in_the_result(record, player))
                checked.in_doubt.add(seat)
                checked.blocked.add(seat)
    return checked


def _check_deal_and_moves(record: Record) -> CardAudit:
    deal, search = read_deal(record), DealSearch()
    if isinstance(deal, Finding):
        return CardAudit([deal], ["moves"], record.trump, record.turn_up, bad_deal=True)
    if not record.moves:
        return CardAudit(folds_in_the_result(record, deal), ["moves"], deal.trump, deal.turn_up)

    # The reading that finds least fault counts: the one followed furthest, with fewest findings.
    best = None
    for tried, reading in enumerate(ways_to_fill_in(record)):
        if tried * len(record.moves) > _MOVES_A_HAND:
            return CardAudit([], ["deal-search"], deal.trump, deal.turn_up)
        followed = follow(record, deal, reading)
        if best is None or _cards_in(followed) >= _cards_in(best.followed):
            checked = _check_reading(record, deal, reading, followed, search)
            if not checked.findings:
                best = checked
                break
            best = min(best or checked, checked, key=_blame)
    assert best
    if search.gave_up:
        best.unchecked.append("deal-search")
    return best


def _blame(checked: CardAudit) -> tuple[int, int]:
    return -_cards_in(checked.followed), len(checked.findings)


def _cards_in(followed: FollowedMoves | None) -> int:
    assert followed
    return len([move for move in followed.moves if move.card])


def _check_reading(
    record: Record,
    deal: StatedDeal,
    reading: FilledMoves,
    followed: FollowedMoves,
    search: DealSearch,
) -> CardAudit:
    evidence, stop = evidence_of(record, deal, followed), None
    if not search.fits(evidence):
        # Where statements clash the later one is at fault, so find the first that nothing fits.
        whole = followed

        def up_to(at: int) -> Evidence:
            return evidence_of(record, deal, whole.first(at + 1))

        last = len(whole.moves) - 1
        at = bisect_left(range(last), True, key=lambda at: not search.fits(up_to(at)))
        followed, evidence = whole.first(at), up_to(at - 1)
        clash = Clash(record, deal, followed, whole.moves[at], whole.numbers[at])
        stop = clash.finding(up_to(at), search)
    elif followed.fault:
        move, number = reading.moves[len(followed.moves)], reading.numbers[len(followed.moves)]
        if followed.fault == "play.held":
            stop = Clash(record, deal, followed, move, number).not_held()
        else:
            stop = turn_finding(record, followed.fault, number, move, followed.progress)

    findings, evidence = draw_findings(record, followed, evidence, search)
    known = evidence.shown if followed.progress.phase is OVER else _known_hands(evidence)
    of_duties, evidence = Hindsight(record, deal, followed, evidence, known, search).judge()
    findings |= of_duties | lead_findings(record, followed)
    unchecked = _left_unchecked(evidence, known, stop)
    checked = CardAudit(
        [], unchecked, deal.trump, deal.turn_up, followed=followed, evidence=evidence, stop=stop
    )
    if followed.progress.misplayed:
        marked = [(at, move) for at, move in enumerate(followed.moves) if move.action == "misplay"]
        checked.misplayed = {move.seat for at, move in marked if at not in findings}
        if blocks_misplays(record.rules):
            findings |= marked_in_the_moves(record, followed)
            checked.blocked, checked.misplayed = checked.misplayed, set()
    # Hindsight rests on the turned-up card, so once that is in doubt it proves nothing.
    if findings and not (stop and stop.rule == "deal.trump"):
        checked.findings = [findings[at] for at in sorted(findings)]
        faulty = [followed.moves[at] for at in findings]
        checked.in_doubt = {move.seat for move in faulty if move.card} - checked.misplayed
    checked.findings += [stop] if stop else []
    return checked


def _known_hands(evidence: Evidence) -> list[CardSet]:
    return [cards.kept for cards in evidence.known_cards()]


def _left_unchecked(
    evidence: Evidence, known: Sequence[CardSet], stop: Finding | None
) -> list[str]:
    sizes = discards = stock = False
    for draw in evidence.draws:
        exchange = evidence.exchanges.get(draw.seat)
        count = next(iter(exchange.counts(draw))) if exchange else draw.count
        if draw.action == "draw" and count != 0:
            sizes |= count is None
            discards |= not (exchange and exchange.discards and evidence.dealt[draw.seat])
            stock = evidence.deck is None
    unseen = any(0 < cards.bit_count() < HAND_SIZE for cards in known)
    ids = ("draw-counts", "discards", "stock-order", "unseen-cards", "later-moves")
    return list(compress(ids, (sizes, discards, stock, unseen, stop)))
