"""Checks one hand: first its cards, then the result that it states.

The hand's start comes ready from `runs`, with any findings against the previous hand.
"""

from collections.abc import Collection

from attrs import define

from bourre_rules._game.words import listed
from bourre_rules._logs.checking.cards.check import CardAudit, check_cards
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.result.check import ResultAudit, check_result
from bourre_rules._logs.checking.start import Start
from bourre_rules._logs.record import OFFENCE_CLAIMS, Record

UNCHECKED = {
    "last-hand": "how the hand follows from the last, which is missing or was not valid",
    "moves": "the moves, as the log has none or the deal is at fault",
    "draw-counts": "how many cards were drawn, so the limit on discards",
    "discards": "whether the discards were held",
    "stock-order": "whether cards came off the stock in order",
    "unseen-cards": "duties that depend on cards that the log never shows",
    "deal-search": "whether any deal fits the unseen cards, as the search reached its limit",
    "later-moves": "the moves after a fault that leaves the hand unclear",
    "result": "the result against the moves, as the hand was not followed to its end",
    "amounts": "the exact chips, as the log does not fix the carry, excuses, stacks or dealer",
}
"""What a log may say too little to check, by the id that `Report.unchecked` gives."""
_CHIP_CLAIMS = frozenset(("antes", "pot", "rake", "won", "penalties", "net", "carry_out"))


@define
class HandAudit:
    """All that checking a hand found out. Every form of report is made from this."""

    record: Record
    start: Start
    findings: list[Finding]
    unchecked: list[str]
    warnings: list[str]
    cards: CardAudit
    result: ResultAudit

    @property
    def missing_chips(self) -> int | None:
        """The chips that vanished since the previous hand; see `Start.missing`."""
        return self.start.missing

    @property
    def tricks(self) -> dict[str, int]:
        """The tricks of each player who stayed: by the moves, or as stated if there are none."""
        if (progress := self.cards.progress) is None:
            return {} if self.record.moves else self.record.claims.get("tricks", {})
        return {self.record.seats[seat]: progress.winners.count(seat) for seat in progress.stayed}


def check_hand(record: Record, start: Start) -> HandAudit:
    cards = check_cards(record)
    result = check_result(record, start, cards)
    findings = [*start.findings, *cards.findings]
    for fault in result.faults:
        finding = fault.worded()
        # A wrong excuse and an ante that disagrees with it are one finding on that player.
        if not any((it.rule, it.player) == (finding.rule, finding.player) for it in start.findings):
            findings.append(finding)

    unchecked = ["last-hand", *cards.unchecked] if start.after_gap else [*cards.unchecked]
    if result.settled is None:
        unchecked.append("result")
    payout_unknown = result.settled and result.settled.payout is None
    if payout_unknown or (result.amounts and result.amounts.too_hard):
        unchecked.append("amounts")

    warnings = [*record.warnings, *start.warnings]
    for action, claim in OFFENCE_CLAIMS.items():
        if cards.finished and (claimed := record.claims.get(claim)):
            shown = cards.in_doubt | (cards.recalled if action == "recall" else cards.misplayed)
            if not_shown := claimed - {record.seats[seat] for seat in shown}:
                whom = listed(name for name in record.players if name in not_shown)
                warnings.append(f'"{claim}" names {whom}, but the moves show no such {action}.')
    return HandAudit(record, start, findings, unchecked, warnings, cards, result)


def states_unchecked_chips(record: Record, unchecked: Collection[str]) -> bool:
    """Whether the result states amounts that could not be compared with exact ones."""
    unsure = "amounts" in unchecked or "result" in unchecked
    return unsure and not _CHIP_CLAIMS.isdisjoint(record.claims)
