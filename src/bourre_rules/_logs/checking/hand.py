"""One hand, checked from its deal to its result."""

from itertools import compress

from attrs import define

from bourre_rules._game.cards import Card, Suit
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import OVER
from bourre_rules._game.words import listed
from bourre_rules._logs.checking.course import Course
from bourre_rules._logs.checking.deal import Deal, read_deal
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.moves import Followed, check_moves, dealer_ace_finding
from bourre_rules._logs.checking.result import Settled, Start, check_result
from bourre_rules._logs.record import Record

UNCHECKED = {
    "last-hand": "how the hand follows from the last, which is missing or was not valid",
    "moves": "the moves, as the log has none or the deal is at fault",
    "draw-counts": "how many cards were drawn, so the limit on discards",
    "discards": "whether the discards were held",
    "stock-order": "whether cards came off the stock in order",
    "unseen-cards": "duties that depend on cards that the log never shows",
    "later-moves": "the moves after a fault that leaves the hand unclear",
    "result": "the result, as the hand was not followed to its end",
    "amounts": "the chips, as the carry, the excuses, the stacks or the dealer are unknown",
}


@define
class Checked:
    record: Record
    start: Start
    findings: list[Finding]
    unchecked: list[str]
    warnings: list[str]
    trump: Suit | None
    turn_up: Card | None
    course: Course | None = None
    stopped_at: int | None = None
    settled: Settled | None = None
    """`None` unless the hand was followed to its end."""

    @property
    def tricks(self) -> dict[str, int]:
        if self.course is None:
            return {} if self.record.moves else self.record.claims.get("tricks", {})
        progress = self.course.progress
        stayed = progress.stayed
        return {self.record.seats[seat]: progress.winners.count(seat) for seat in stayed}


def check_hand(record: Record, start: Start) -> Checked:
    unchecked = ["last-hand"] if start.after_gap else []
    checked = Checked(
        record,
        start,
        list(start.findings),
        unchecked,
        list(record.warnings),
        record.trump,
        record.turn_up,
    )
    deal = read_deal(record)
    if isinstance(deal, Finding):
        checked.findings.append(deal)
        unchecked.append("moves")
    else:
        checked.trump, checked.turn_up = deal.trump, deal.turn_up
        if record.moves:
            _with_moves(checked, deal)
        else:
            unchecked.append("moves")
            if "tricks" in record.claims:
                _result_alone(checked, deal)
    if checked.settled is None:
        unchecked.append("result")
    else:
        if checked.settled.ledger is None:
            unchecked.append("amounts")
        if checked.settled.finding:
            checked.findings.append(checked.settled.finding)
    return checked


def _with_moves(checked: Checked, deal: Deal) -> None:
    record = checked.record
    followed = check_moves(record, deal)
    checked.course, checked.stopped_at = followed.course, followed.stopped_at
    checked.findings += followed.findings
    checked.unchecked += _left_unchecked(deal, followed)
    progress, names = followed.course.progress, record.seats
    if followed.stopped or progress.phase is not OVER:
        return
    misplayed, in_doubt = set(progress.misplayed), set()
    if followed.findings:
        faults = {finding.move for finding in followed.findings}
        plays = [move for move, _ in followed.course.plays]
        misplayed = {move[1] for move in plays if move[2] == "misplay" and move[0] not in faults}
        in_doubt = {move[1] for move in plays if move[0] in faults} - misplayed
    if claimed := record.claims.get("misplayed"):
        _warn_of_unseen_misplays(checked, claimed - {names[seat] for seat in misplayed | in_doubt})
    tricks = list(map(progress.winners.count, range(len(names))))
    checked.settled = check_result(
        record, checked.start, progress.stayed, tricks, misplayed, in_doubt
    )


def _warn_of_unseen_misplays(checked: Checked, players: frozenset[str]) -> None:
    if players:
        whom = listed(name for name in checked.record.players if name in players)
        checked.warnings.append(f'"misplayed" names {whom}, but the moves show no such misplay.')


def _left_unchecked(deal: Deal, followed: Followed) -> list[str]:
    sizes = discards = stock = unseen = False
    for (_, seat, _, _, _), exchange in followed.course.exchanges:
        if exchange and exchange.size != 0:
            sizes = sizes or exchange.size is None
            discards = (
                discards or exchange.discards is None or deal.hands[seat].bit_count() < HAND_SIZE
            )
            stock = stock or deal.stock is None
    if followed.course.progress.phase is not OVER:
        unseen = any(0 < cards.bit_count() < HAND_SIZE for cards in followed.final)
    ids = ("draw-counts", "discards", "stock-order", "unseen-cards", "later-moves")
    return list(compress(ids, (sizes, discards, stock, unseen, followed.stopped)))


def _result_alone(checked: Checked, deal: Deal) -> None:
    record, names = checked.record, checked.record.seats
    claimed = record.claims["tricks"]
    stayed = [seat for seat, name in enumerate(names) if name in claimed]
    dealer_in = record.dealer is None or record.dealer in claimed
    if not dealer_in and fold_fault(record.rules, len(names) - 1, len(names), deal.turn_up):
        checked.findings.append(dealer_ace_finding(record, deal, None))
    if len(stayed) > 1 and (total := sum(claimed.values())) != HAND_SIZE:
        message = f"The tricks add up to {total}, but a hand has five."
        checked.findings.append(found(record, "settle.tricks", ("result", "tricks"), message))
        return
    tricks = [claimed.get(name, 0) if len(stayed) > 1 else 0 for name in names]
    offenders = record.claims.get("misplayed", frozenset())
    misplayed = {seat for seat, name in enumerate(names) if name in offenders}
    settled = check_result(record, checked.start, stayed, tricks, misplayed, ())
    idle = sorted(misplayed.difference(settled.outcome.bourred))
    if idle and not (
        settled.finding and settled.finding.rule in ("settle.tricks", "settle.winner")
    ):
        player = names[idle[0]]
        message = f"{player} is said to have misplayed, but played no card."
        finding = found(record, "settle.bourre", ("result", "misplayed"), message, player=player)
        settled = settled._replace(finding=finding)
    checked.settled = settled
