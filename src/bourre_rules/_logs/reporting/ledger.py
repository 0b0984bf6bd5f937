"""The ledger: who pays whom once every hand of a log is settled by the rules.

To price a hand is to work out its nets by the rules. Each hand is priced by itself, from the carry
with which it began. If it should have left more in the pot, that amount is owed to the pot. Later
hands are not priced again with it, because their players stayed or folded for the pot they saw.

Chips that vanished between two hands are in neither hand's nets. They are `missing`, and nobody is
told to pay them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from decimal import MAX_PREC, Context, Decimal
from fractions import Fraction
from functools import reduce
from typing import NamedTuple, TypeVar

from attrs import Factory, define

from bourre_rules._logs.checking.hand import HandAudit
from bourre_rules._logs.checking.start import Start
from bourre_rules._logs.reporting.report import Report, audit_of, typed_of
from bourre_rules._logs.reporting.ruling import UNPRICED, Ruling, rule_on, why_unpriced

EXAMPLES = 5
"""How many hands are named for each reason that left some unpriced."""
REASONS = UNPRICED | {
    "malformed": "the hand cannot be read",
    "unstated": "the log does not say what it paid for a hand with a fault",
    "start": "a wrong carry, excuse or stack; the hand itself is priced as it began in the log",
}
_WRONG_AMOUNTS = frozenset({"settle.pot", "settle.net", "settle.carry"})
_ZERO = Decimal(0)
EXACT = Context(prec=MAX_PREC)  # Plain + and - would round to 28 digits.
K = TypeVar("K")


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


@define
class FaultCost:
    """The hands with one kind of fault, and what it cost. No chip is under two kinds."""

    example: Report
    hands: int = 0
    lost: dict[str | None, Decimal] = Factory(dict)
    """By player; `None` is the pot."""
    appeared: Decimal = _ZERO
    """Between hands, from nowhere."""
    counted_elsewhere: int = 0
    """Hands whose cost is under another of their faults."""
    unpriced: int = 0

    @property
    def total(self) -> Decimal:
        return reduce(EXACT.add, self.lost.values(), _ZERO)

    def merge(self, later: "FaultCost") -> None:
        self.hands += later.hands
        _add_to(self.lost, later.lost)
        self.appeared = EXACT.add(self.appeared, later.appeared)
        self.counted_elsewhere += later.counted_elsewhere
        self.unpriced += later.unpriced


@define
class Rake:
    """What the house kept."""

    total: Decimal = _ZERO
    largest_share: Fraction = Fraction(0)
    """Of any pot whose size is known."""
    unknown_pots: int = 0

    def merge(self, other: "Rake") -> None:
        self.total = EXACT.add(self.total, other.total)
        self.largest_share = max(self.largest_share, other.largest_share)
        self.unknown_pots += other.unknown_pots


class Ledger:
    """Every player's account, and what is owed at each table.

    Its memory grows with the players and with the tables where something is owed, but not with
    the number of hands, unless they are typed.

    A typed hand logs no payments, so it is listed apart and is in no sum. The JSON of a ledger has
    always had such hands in its sums, and asks for that with `sums_typed_hands`.
    """

    def __init__(self, *, sums_typed_hands: bool = False) -> None:
        self._sums_typed_hands = sums_typed_hands
        self.typed_hands: list[Report] = []
        self.accounts: dict[str, Account] = defaultdict(Account)
        self.faults = Counter[str]()
        """All findings by rule, including those that name no player."""
        self.unpriced: dict[str, UnpricedHands] = defaultdict(UnpricedHands)
        """The hands left unpriced, under the keys of `REASONS`."""
        self.costs: dict[str, FaultCost] = {}
        """By rule, including those that make a hand malformed."""
        self.rake = Rake()
        self._missing: dict[str | None, Decimal] = {}
        self._owed: dict[str | None, dict[str, Decimal]] = defaultdict(dict)

    def add(self, report: Report) -> None:
        if report.verdict == "invalid":
            self.faults.update(finding.rule for finding in report.findings)
        if typed_of(report):
            self.typed_hands.append(report)
            if not self._sums_typed_hands:
                return
        for rule in dict.fromkeys(finding.rule for finding in report.findings):
            self.costs.setdefault(rule, FaultCost(report)).hands += 1
        audit = audit_of(report)
        if audit is None:
            self._leave_unpriced("malformed", report)
            self.costs[report.findings[0].rule].unpriced += 1
            return
        for player in audit.record.players:
            self.accounts[player].hands += 1
        for finding in report.findings:
            if finding.player is not None:
                self.accounts[finding.player].faults[finding.rule] += 1
        ruling = rule_on(audit, report.findings)
        owed = self._price(report, audit, ruling)
        if audit.record.claims.get("rake"):
            self.rake.merge(_rake(report, audit, ruling))
        if report.findings:
            self._add_start(report, audit.start, is_priced=owed is not None)
            self._add_cost(report, audit.start, owed)

    def _price(self, report: Report, audit: HandAudit, ruling: Ruling) -> dict[str, int] | None:
        """Enter the hand's nets. Gives the chips owed to each player, if they can be worked out."""
        logged, by_rules = ruling.logged_net, ruling.net
        has_every_net = len(logged) == len(audit.record.players)
        if report.verdict == "valid" and (has_every_net or by_rules):
            # Nothing is owed, even where an ignored rule was broken or the pot is unknown.
            nets = {**(by_rules or {}), **logged}
            return self._enter(report, nets, nets)
        if by_rules is not None and has_every_net:
            return self._enter(report, logged, by_rules)
        self._leave_unpriced(why_unpriced(audit) if by_rules is None else "unstated", report)
        return None

    def _enter(
        self, report: Report, logged: Mapping[str, int], by_rules: Mapping[str, int]
    ) -> dict[str, int]:
        owed = {}
        for player, chips in by_rules.items():
            account = self.accounts[player]
            account.priced += 1
            account.logged = EXACT.fma(logged[player], report.chip_value, account.logged)
            account.by_rules = EXACT.fma(chips, report.chip_value, account.by_rules)
            if difference := chips - logged[player]:
                owed[player] = difference
        if owed:
            _add_to(self._owed[_table(report)], owed, report.chip_value)
        return owed

    def _add_start(self, report: Report, start: Start, is_priced: bool) -> None:
        """Enter what vanished before the hand, or else say that its start is not priced."""
        broken = {one.rule for one in start.findings if one in report.findings} - {"deal.rotation"}
        # If the hand's own amounts are wrong too, it may only have misstated its start. Then
        # nothing vanished, and the same chips are already in its payments.
        is_sure = _WRONG_AMOUNTS.isdisjoint(one.rule for one in report.findings + report.ignored)
        missing = start.missing if is_sure and broken - {"table.ante"} else None
        if is_priced and broken and (not missing or "table.ante" in broken):
            self._leave_unpriced("start", report)
        if missing:
            _add_to(self._missing, {_table(report): missing}, report.chip_value)
        shortfalls = _shortfalls(start, missing) if missing else {}
        for rule in broken:
            cost = self.costs[rule]
            cost.unpriced += not shortfalls.get(rule)
            for loser, chips in shortfalls.get(rule, {}).items():
                if chips > 0:
                    _add_to(cost.lost, {loser: chips}, report.chip_value)
                else:
                    cost.appeared = EXACT.fma(-chips, report.chip_value, cost.appeared)

    def _add_cost(self, report: Report, start: Start, owed: Mapping[str, int] | None) -> None:
        """Put the hand's payments under one of its faults, from which the others tend to follow."""
        at_start = {finding.rule for finding in start.findings}
        rules = [one.rule for one in report.findings if one.rule not in at_start]
        # A wrong card changes who pays whatever else is wrong, and a wrong net is only an effect.
        rules = list(dict.fromkeys(rules))
        rules.sort(key=lambda rule: (not rule.startswith("play."), rule in _WRONG_AMOUNTS))
        if owed is None:
            for rule in rules:
                self.costs[rule].unpriced += 1
        elif owed:
            cause, *effects = rules or [report.findings[0].rule]
            claims: dict[str | None, int] = {None: -sum(owed.values())}
            claims.update(owed.items())
            lost = {loser: chips for loser, chips in claims.items() if chips > 0}
            _add_to(self.costs[cause].lost, lost, report.chip_value)
            for rule in effects:
                self.costs[rule].counted_elsewhere += 1

    def _leave_unpriced(self, reason: str, report: Report) -> None:
        unpriced = self.unpriced[reason]
        unpriced.hands += 1
        if len(unpriced.examples) < EXAMPLES:
            unpriced.examples.append(report)

    def merge(self, later: "Ledger") -> None:
        """Add in a ledger of later hands."""
        self.faults += later.faults
        self.typed_hands += later.typed_hands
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
            _add_to(self._owed[table], amounts)
        for rule, cost in later.costs.items():
            self.costs.setdefault(rule, FaultCost(cost.example)).merge(cost)
        self.rake.merge(later.rake)
        _add_to(self._missing, later._missing)

    def missing(self) -> dict[str | None, Decimal]:
        """What vanished between hands, by table. Below zero, it appeared."""
        by_name = sorted(self._missing.items(), key=lambda one: one[0] or "")
        return {table: amount for table, amount in by_name if amount}

    def repayments(self) -> Iterator[Repayment]:
        """Each table settles by itself, as it has a pot of its own."""
        for table, owed in self._owed.items():
            yield from _repayments(table, owed)


def _table(report: Report) -> str | None:
    return None if report.table == "-" else report.table


def _add_to(
    totals: dict[K, Decimal], amounts: Mapping[K, int | Decimal], worth: int | Decimal = 1
) -> None:
    for key, amount in amounts.items():
        totals[key] = EXACT.fma(amount, worth, totals.get(key, _ZERO))


def _shortfalls(start: Start, missing: int) -> dict[str, dict[str | None, int]]:
    """By rule, the missing chips that the pot (`None`) and each stack lack, if that is known."""
    broken = {finding.rule for finding in start.findings}
    if "table.chips" not in broken:
        return {"table.carry": {None: missing}}
    due, stated = (start.inherited and start.inherited.stacks) or {}, start.holdings.stacks or {}
    stacks: dict[str | None, int] = {
        player: chips - has
        for player, chips in due.items()
        if isinstance(chips, int) and isinstance(has := stated.get(player), int) and has != chips
    }
    rest = missing - sum(stacks.values())
    if bool(rest) != ("table.carry" in broken):
        return {}
    return {"table.carry": {None: rest}, "table.chips": stacks}


def _rake(report: Report, audit: HandAudit, ruling: Ruling) -> Rake:
    chips = audit.record.claims["rake"]
    total = EXACT.multiply(chips, report.chip_value)
    # An assumed start fixes the pot only if the hand's amounts bear it out.
    is_guess = audit.start.assumed and report.verdict != "valid"
    pot = audit.record.claims.get("pot", None if is_guess else ruling.pot)
    return Rake(total, Fraction(chips, pot)) if pot else Rake(total, unknown_pots=1)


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
