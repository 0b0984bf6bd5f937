"""The ledger: who pays whom once every hand of a log is settled by the rules.

To price a hand is to work out its nets by the rules. Each hand is priced by itself, from the carry
with which it began. If it should have left more in the pot, that amount is owed to the pot. Later
hands are not priced again with it, because their players stayed or folded for the pot they saw.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from decimal import MAX_PREC, Context, Decimal
from typing import NamedTuple

from attrs import Factory, define

from bourre_rules._logs.reporting.report import Report, audit_of
from bourre_rules._logs.reporting.ruling import UNPRICED, rule_on, why_unpriced

EXAMPLES = 5
"""How many hands are named for each reason that left some unpriced."""
REASONS = UNPRICED | {
    "malformed": "the hand cannot be read",
    "unstated": "the log does not say what it paid for a hand with a fault",
    "start": "a wrong carry, excuse or stack; the hand itself is priced as it began in the log",
}
_ZERO = Decimal(0)
EXACT = Context(prec=MAX_PREC)  # Plain + and - would round to 28 digits.


@define
class Account:
    """One player's totals, in the log's money, so that hands at different stakes add up."""

    hands: int = 0
    priced: int = 0
    """How many hands `logged` and `by_rules` cover. They always cover the same hands."""
    faults: Counter[str] = Factory(Counter)
    """The findings that name the player, by rule."""
    logged: Decimal = _ZERO
    by_rules: Decimal = _ZERO

    @property
    def difference(self) -> Decimal:
        """What the player is owed. It is negative if the player owes."""
        return EXACT.subtract(self.by_rules, self.logged)


class Repayment(NamedTuple):
    """Money that changes hands to put a log right. A payer or payee of `None` is the pot."""

    table: str | None
    payer: str | None
    payee: str | None
    amount: Decimal


@define
class UnpricedHands:
    """The hands that one reason left unpriced: how many, and the first few."""

    hands: int = 0
    examples: list[Report] = Factory(list)


class Ledger:
    """Every player's account, and what is owed at each table.

    Its memory grows with the players and with the tables where something is owed, but not with
    the number of hands.
    """

    def __init__(self) -> None:
        self.accounts: dict[str, Account] = defaultdict(Account)
        self.faults = Counter[str]()
        """All findings by rule, including those that name no player."""
        self.unpriced: dict[str, UnpricedHands] = defaultdict(UnpricedHands)
        """The hands left unpriced, under the keys of `REASONS`."""
        self._owed: dict[str | None, dict[str, Decimal]] = defaultdict(dict)

    def add(self, report: Report) -> None:
        audit = audit_of(report)
        if audit is None:
            self._leave_unpriced("malformed", report)
            return
        for player in audit.record.players:
            self.accounts[player].hands += 1
        for finding in report.findings:
            self.faults[finding.rule] += 1
            if finding.player is not None:
                self.accounts[finding.player].faults[finding.rule] += 1
        ruling = rule_on(audit, report.findings)
        logged, by_rules = ruling.logged_net, ruling.net
        has_every_net = len(logged) == len(audit.record.players)
        if report.verdict == "valid" and (has_every_net or by_rules):
            # Nothing is owed, even where an ignored rule was broken or the pot is unknown.
            nets = {**(by_rules or {}), **logged}
            self._enter(report, nets, nets)
        elif by_rules is None:
            self._leave_unpriced(why_unpriced(audit), report)
        elif not has_every_net:
            self._leave_unpriced("unstated", report)
        else:
            self._enter(report, logged, by_rules)
            if any(finding.rule.startswith("table.") for finding in report.findings):
                self._leave_unpriced("start", report)

    def _enter(
        self, report: Report, logged: Mapping[str, int], by_rules: Mapping[str, int]
    ) -> None:
        def plus(total: Decimal, chips: int) -> Decimal:
            return EXACT.fma(chips, report.chip_value, total)

        for player, chips in by_rules.items():
            account = self.accounts[player]
            account.priced += 1
            account.logged = plus(account.logged, logged[player])
            account.by_rules = plus(account.by_rules, chips)
            if difference := chips - logged[player]:
                owed = self._owed[None if report.table == "-" else report.table]
                owed[player] = plus(owed.get(player, _ZERO), difference)

    def _leave_unpriced(self, reason: str, report: Report) -> None:
        unpriced = self.unpriced[reason]
        unpriced.hands += 1
        if len(unpriced.examples) < EXAMPLES:
            unpriced.examples.append(report)

    def merge(self, later: "Ledger") -> None:
        """Add in a ledger of later hands."""
        self.faults += later.faults
        for player, theirs in later.accounts.items():
            account = self.accounts[player]
            account.hands += theirs.hands
            account.priced += theirs.priced
            account.faults += theirs.faults
            account.logged = EXACT.add(account.logged, theirs.logged)
            account.by_rules = EXACT.add(account.by_rules, theirs.by_rules)
        for reason, more in later.unpriced.items():
            unpriced = self.unpriced[reason]
            unpriced.hands += more.hands
            unpriced.examples = (unpriced.examples + more.examples)[:EXAMPLES]
        for table, amounts in later._owed.items():
            owed = self._owed[table]
            for player, amount in amounts.items():
                owed[player] = EXACT.add(owed.get(player, _ZERO), amount)

    def repayments(self) -> Iterator[Repayment]:
        """Each table settles by itself, as it has a pot of its own."""
        for table, owed in self._owed.items():
            yield from _repayments(table, owed)


def _repayments(table: str | None, owed: Mapping[str, Decimal]) -> Iterator[Repayment]:
    """Match the largest debts with the largest claims. The pot pays or receives the rest."""
    left = {player: amount.copy_abs() for player, amount in owed.items() if amount}
    # The lists are used from their ends. Of equal amounts, the first to be owed is used first.
    smallest_first = sorted(left, key=left.__getitem__, reverse=True)[::-1]
    payers = [player for player in smallest_first if owed[player] < 0]
    payees = [player for player in smallest_first if owed[player] > 0]
    while payers or payees:
        amount = min(left[side[-1]] for side in (payers, payees) if side)
        yield Repayment(
            table, payers[-1] if payers else None, payees[-1] if payees else None, amount
        )
        for side in filter(None, (payers, payees)):
            left[side[-1]] = EXACT.subtract(left[side[-1]], amount)
            if not left[side[-1]]:
                side.pop()
