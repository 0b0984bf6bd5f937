"""One hand, checked from its deal to its result."""

from attrs import define

from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.words import listed
from bourre_rules._logs.checking.cards import CheckedCards, check_cards
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.result import Settled, Start, check_result
from bourre_rules._logs.record import Record

UNCHECKED = {
    "last-hand": "how the hand follows from the last, which is missing or was not valid",
    "moves": "the moves, as the log has none or the deal is at fault",
    "draw-counts": "how many cards were drawn, so the limit on discards",
    "discards": "whether the discards were held",
    "stock-order": "whether cards came off the stock in order",
    "unseen-cards": "duties that depend on cards that the log never shows",
    "deal-search": "whether any deal fits the unseen cards, as the search reached its limit",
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
    cards: CheckedCards
    settled: Settled | None = None
    """`None` unless the hand was followed to its end."""

    @property
    def tricks(self) -> dict[str, int]:
        if (progress := self.cards.progress) is None:
            return {} if self.record.moves else self.record.claims.get("tricks", {})
        return {self.record.seats[seat]: progress.winners.count(seat) for seat in progress.stayed}


def check_hand(record: Record, start: Start) -> Checked:
    cards = check_cards(record)
    unchecked = ["last-hand"] * start.after_gap + cards.unchecked
    findings = start.findings + cards.findings
    checked = Checked(record, start, findings, unchecked, list(record.warnings), cards)
    if cards.finished:
        _with_moves(checked)
    elif "tricks" in record.claims and not (record.moves or cards.bad_deal):
        _result_alone(checked)
    if checked.settled is None:
        unchecked.append("result")
    else:
        if checked.settled.ledger is None:
            unchecked.append("amounts")
        if checked.settled.finding:
            checked.findings.append(checked.settled.finding)
    return checked


def _with_moves(checked: Checked) -> None:
    record, cards, progress = checked.record, checked.cards, checked.cards.progress
    assert progress
    if claimed := record.claims.get("misplayed"):
        seen = {record.seats[seat] for seat in cards.misplayed | cards.in_doubt}
        _warn_of_unseen_misplays(checked, claimed - seen)
    tricks = list(map(progress.winners.count, range(len(record.seats))))
    checked.settled = check_result(
        record, checked.start, progress.stayed, tricks, cards.misplayed, cards.in_doubt
    )


def _warn_of_unseen_misplays(checked: Checked, players: frozenset[str]) -> None:
    if players:
        whom = listed(name for name in checked.record.players if name in players)
        checked.warnings.append(f'"misplayed" names {whom}, but the moves show no such misplay.')


def _result_alone(checked: Checked) -> None:
    record, names = checked.record, checked.record.seats
    claimed = record.claims["tricks"]
    stayed = [seat for seat, name in enumerate(names) if name in claimed]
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
