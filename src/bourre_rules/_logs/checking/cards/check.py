"""Checking the cards of one hand, from the deal to the last trick."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress, product

from attrs import Factory, define

from bourre_rules._game.cards import Card, CardSet, Suit
from bourre_rules._game.deal import Seat
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import OVER, Progress
from bourre_rules._logs.checking.cards.deal import StatedDeal, read_deal
from bourre_rules._logs.checking.cards.draws import draw_findings, folds_in_the_result
from bourre_rules._logs.checking.cards.duties import (
    Hindsight,
    marked_in_the_moves,
    named_in_the_result,
)
from bourre_rules._logs.checking.cards.impossible_moves import ImpossibleMove
from bourre_rules._logs.checking.cards.omitted_moves import FilledMoves, ways_to_fill_in
from bourre_rules._logs.checking.cards.turns import (
    FollowedMoves,
    follow,
    lead_findings,
    turn_finding,
)
from bourre_rules._logs.checking.cards.whereabouts import evidence_of
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.record import OFFENCE_CLAIMS, Record
from bourre_rules._unseen import DealSearch, Evidence

_MOVES_A_HAND = 15_000
"""The limit on moves followed, over all ways to fill in a hand. It takes hundreds of misplays."""


@define
class CardAudit:
    """What checking the cards found, and what the check of the result may rely on."""

    findings: list[Finding]
    unchecked: list[str]
    """The ids of the checks that the log says too little for."""
    trump: Suit | None
    turn_up: Card | None
    bad_deal: bool = False
    followed: FollowedMoves | None = None
    """The moves, up to any at which checking stopped. `None` if none could be followed."""
    evidence: Evidence | None = None
    """What those moves show, without the plays that have a finding. Some deal fits it."""
    stop: Finding | None = None
    """The finding after which the hand could not be followed."""
    in_doubt: set[Seat] = Factory(set)
    """Those who put down a card at fault. A result may count them as bourré, or not."""
    misplayed: set[Seat] = Factory(set)
    """Those with a misplay that is rightly marked as one."""
    blocked: set[Seat] = Factory(set)
    """Those with a misplay or a recall under rules that have none. They are only in doubt."""
    recalled: set[Seat] = Factory(set)
    """Those with a recall that is rightly marked as one."""
    perhaps_recalled: set[Seat] = Factory(set)
    """Those with a recall at fault. A result may keep them from the pot, or not."""

    @property
    def progress(self) -> Progress | None:
        return self.followed.progress if self.followed else None

    @property
    def finished(self) -> bool:
        """Whether the moves were followed to the end of the hand."""
        return bool(self.followed and self.followed.progress.phase is OVER and not self.stop)


def check_cards(record: Record) -> CardAudit:
    audit = _check_deal_and_moves(record)
    if not (audit.finished or audit.stop or audit.bad_deal):
        # Where the moves are missing, only the result can tell of a misplay or a recall.
        for action, (seat, player) in product(OFFENCE_CLAIMS, enumerate(record.seats)):
            if finding := named_in_the_result(record, player, action):
                if action == "recall":
                    audit.perhaps_recalled.add(seat)
                if seat not in audit.in_doubt:
                    audit.findings.append(finding)
                    audit.in_doubt.add(seat)
                    audit.blocked.add(seat)
    return audit


def _check_deal_and_moves(record: Record) -> CardAudit:
    deal, search = read_deal(record), DealSearch()
    if isinstance(deal, Finding):
        return CardAudit([deal], ["moves"], record.trump, record.turn_up, bad_deal=True)
    if not record.moves:
        return CardAudit(folds_in_the_result(record, deal), ["moves"], deal.trump, deal.turn_up)

    # If the log does not say who stayed, it has the benefit of the doubt. Of the ways to fill it
    # in, the one that counts is the one that can be followed furthest, with the fewest findings.
    best = None
    for tried, filled in enumerate(ways_to_fill_in(record)):
        if tried * len(record.moves) > _MOVES_A_HAND:
            return CardAudit([], ["deal-search"], deal.trump, deal.turn_up)
        followed = follow(record, deal, filled)
        if best is None or _cards_put_down(followed) >= _cards_put_down(best.followed):
            audit = _audit(record, deal, filled, followed, search)
            if not audit.findings:
                best = audit
                break
            best = min(best or audit, audit, key=_badness)
    assert best
    if search.gave_up:
        best.unchecked.append("deal-search")
    return best


def _audit(
    record: Record,
    deal: StatedDeal,
    filled: FilledMoves,
    followed: FollowedMoves,
    search: DealSearch,
) -> CardAudit:
    """Check one way to fill in the moves: find where it must stop, and judge the moves before."""
    evidence, stop = evidence_of(record, deal, followed), None
    if not search.fits(evidence):
        # Where two statements contradict each other, the later one is blamed. More moves never fit
        # more deals, so bisection finds the first move after which no deal fits.
        whole = followed

        def up_to(at: int) -> Evidence:
            return evidence_of(record, deal, whole.first(at + 1))

        last = len(whole.moves) - 1
        at = bisect_left(range(last), True, key=lambda at: not search.fits(up_to(at)))
        followed, evidence = whole.first(at), up_to(at - 1)
        impossible = ImpossibleMove(record, deal, followed, whole.moves[at], whole.numbers[at])
        stop = impossible.finding(up_to(at), search)
    elif followed.fault:
        move, number = filled.moves[len(followed.moves)], filled.numbers[len(followed.moves)]
        if followed.fault == "play.held":
            stop = ImpossibleMove(record, deal, followed, move, number).not_held()
        else:
            stop = turn_finding(record, followed.fault, number, move, followed.progress)

    findings, evidence = draw_findings(record, followed, evidence, search)
    known = evidence.shown
    if followed.progress.phase is not OVER:
        known = [cards.kept for cards in evidence.known_cards()]
    duty_findings, evidence = Hindsight(record, deal, followed, evidence, known, search).judge()
    findings |= duty_findings | lead_findings(record, followed)
    unchecked = _left_unchecked(evidence, known, stop)
    audit = CardAudit(
        [], unchecked, deal.trump, deal.turn_up, followed=followed, evidence=evidence, stop=stop
    )
    if followed.progress.misplayed or followed.progress.recalled:
        not_allowed = marked_in_the_moves(record, followed)
        rightly_marked = {"misplay": audit.misplayed, "recall": audit.recalled}
        for at, move in enumerate(followed.moves):
            if move.action in rightly_marked and at not in findings:
                (audit.blocked if at in not_allowed else rightly_marked[move.action]).add(move.seat)
        findings |= not_allowed
    # The findings so far rely on the turned-up card, so they are dropped if it is itself at fault.
    if findings and not (stop and stop.rule == "deal.trump"):
        audit.findings = [findings[at] for at in sorted(findings)]
        faulty = [followed.moves[at] for at in findings]
        audit.in_doubt = {move.seat for move in faulty if move.card} - audit.misplayed
        audit.perhaps_recalled = {move.seat for move in faulty if move.action == "recall"}
    audit.findings += [stop] if stop else []
    return audit


def _left_unchecked(
    evidence: Evidence, known: Sequence[CardSet], stop: Finding | None
) -> list[str]:
    """The ids of the checks that could not be made."""
    sizes = discards = stock = False  # whether each is unknown for some draw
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


def _badness(audit: CardAudit) -> tuple[int, int]:
    """A sort key: the audit that got furthest comes first, and then that with fewest findings."""
    return -_cards_put_down(audit.followed), len(audit.findings)


def _cards_put_down(followed: FollowedMoves | None) -> int:
    assert followed
    return len([move for move in followed.moves if move.card])
