"""A sample's chips, reckoned by any rules.

The validator does not hold a hand to one that was not valid, so by its count the wrong ante can
look better than the right one: it spoils the first hand and hides the rest. Here the reckoning
goes on past a fault.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from attrs import define, evolve

from bourre_rules._game import stakes
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.hand import Checked
from bourre_rules._logs.checking.result import CheckedResult, Settled
from bourre_rules._logs.checking.runs import Runs
from bourre_rules._logs.checking.start import Start
from bourre_rules._logs.diagnose.cards import check_cards
from bourre_rules._logs.diagnose.sample import Logged, Skipped
from bourre_rules._logs.record import Record


@define
class Account:
    """What a hand says about chips, whatever the rules."""

    hand: Logged
    record: Record
    """A copy whose rules are set for each reckoning."""
    stayed: list[int]
    outcome: Outcome | None
    disputed: bool
    """Its winner or bourrés are not the rules', so its amounts tell nothing."""
    pot: int | None
    net: dict[int, int]
    """By seat. Like `carry_out`, it is as the hand states, or else as the next one shows."""
    carry_out: int | None
    last: "Account | None" = None


class Reckoning(NamedTuple):
    account: Account
    rules: Rules
    start: Start
    ledger: Payout | None
    slip: int = 0
    """What had to be added to the carry, to go on from the pot that the hand states."""

    @property
    def table_findings(self) -> int:
        last = self.account.last
        if last and last.disputed:
            return 0
        return sum(finding.rule != "deal.rotation" for finding in self.start.findings)

    @property
    def findings(self) -> int:
        """As the validator counts them: a result gives one at most."""
        claims, ledger, wrong = self.account.record.claims, self.ledger, False
        if ledger and not self.account.disputed:
            seat = self.account.record.seats.index
            wrong = (
                claims.get("pot", ledger.pot) != ledger.pot
                or claims.get("carry_out", ledger.carry) != ledger.carry
                or any(n != ledger.net[seat(name)] for name, n in claims.get("net", {}).items())
            )
        return self.table_findings + (wrong or bool(self.slip))

    @property
    def misses(self) -> int:
        """Every wrong statement, so that rules get credit for being partly right."""
        wrong = _misses(self.account, self.ledger) if self.ledger else 0
        return self.table_findings + bool(self.slip) + wrong


class Books:
    def __init__(
        self, items: Sequence[Logged | Skipped], checked: list[Checked], own_antes: bool
    ) -> None:
        results = iter(checked)
        self._items = [
            item if isinstance(item, Skipped) else _account(item, next(results)) for item in items
        ]
        self.own_antes = own_antes
        """Whether each hand that states an ante is taken at its word."""
        lasts: dict[object, Account] = {}
        for account, _, start, *_ in self.reckon(Rules()):
            table = account.hand.log, account.record.table
            if account.record.table is not None and table in lasts and not start.after_gap:
                _link(lasts[table], account)
            lasts[table] = account

    def head(self, count: int) -> "Books | None":
        """The books of the first hands; `None` if there are no more than that."""
        if len(self._items) <= count:
            return None
        head = copy(self)
        head._items = self._items[:count]
        return head

    def reckon(self, rules: Rules) -> Iterator[Reckoning]:
        """Raises `ValueError` if a hand's own ante does not go with the rules."""
        log, runs = None, Runs()
        for item in self._items:
            if log != (log := (item if isinstance(item, Skipped) else item.hand).log):
                runs = Runs()
            if isinstance(item, Skipped):
                runs.note_malformed(item.report.table, item.report.hand_number)
                continue
            record, ante = item.record, item.hand.ante
            record.rules = _at_ante(rules, ante) if self.own_antes and ante is not None else rules
            start = runs.start_of(record)
            ledger, slip = _ledger(item, start), 0
            # Where pots are all there is to go by, one wrong pot must not put out the rest.
            if ledger and item.pot is not None and item.carry_out is None and not item.net:
                slip = item.pot - ledger.pot
                slipped = start.holdings._replace(carry=known_carry(start) + slip)
                ledger = _ledger(item, start._replace(holdings=slipped)) if slip else ledger
            settled = Settled(item.outcome, ledger) if item.outcome and ledger else None
            runs.note(CheckedResult(record, start, [], None, settled), faultless=True)
            yield Reckoning(item, record.rules, start, ledger, slip)


def known_carry(start: Start) -> int:
    return start.holdings.carry if isinstance(start.holdings.carry, int) else 0


def antes_by_dealer(account: Account, start: Start, rules: Rules) -> Iterator[list[int]]:
    """What each seat owes. Where it matters who dealt and the log is silent, each possibility."""
    names, count = account.record.seats, len(account.record.seats)
    excused = [names.index(name) for name in start.holdings.excused]
    yield stakes.antes(rules, count, excused, account.stayed)
    for shift in range(1, count) if rules.dealer_antes and not account.record.dealer else ():
        moved = ([(seat + shift) % count for seat in seats] for seats in (excused, account.stayed))
        owed = stakes.antes(rules, count, *moved)
        yield owed[shift:] + owed[:shift]


@lru_cache(maxsize=256)
def _at_ante(rules: Rules, ante: int) -> Rules:
    return rules.replace(ante=ante)


def _ledger(account: Account, start: Start) -> Payout | None:
    rules, names = account.record.rules, account.record.seats
    carry, _, perhaps_excused, chips = start.holdings
    if account.outcome is None or not isinstance(carry, int) or (rules.ante and perhaps_excused):
        return None
    stacks = None
    if chips is not None:
        stacks = [stack for name in names if isinstance(stack := chips[name], int)]
        if len(stacks) < len(names):
            return None
    ledgers = [
        stakes.settle_chips(rules, carry, stacks, owed, account.outcome)
        for owed in antes_by_dealer(account, start, rules)
    ]
    return min(ledgers, key=lambda it: _misses(account, it)) if ledgers[1:] else ledgers[0]


def _misses(account: Account, ledger: Payout) -> int:
    wrong = sum(amount != ledger.net[seat] for seat, amount in account.net.items())
    wrong += account.pot not in (None, ledger.pot)
    return wrong + (account.carry_out not in (None, ledger.carry))


def _account(hand: Logged, checked: Checked) -> Account:
    record = hand.record
    if checked.settled is None and checked.findings:
        # The moves broke down, but the result still says where the chips went.
        alone = evolve(record, moves=[], deck=None, dealt={}, turn_up=None)
        checked = check_cards(alone, checked.record.rules)
    settled = checked.settled
    disputed = settled is None or bool(checked.result.faults)
    claims = {} if disputed else record.claims
    return Account(
        hand,
        evolve(record),
        [record.seats.index(name) for name in checked.tricks],
        settled.outcome if settled else None,
        disputed,
        claims.get("pot"),
        _by_seat(record, claims.get("net", {})),
        claims.get("carry_out"),
    )


def _link(last: Account, account: Account) -> None:
    account.last, record = last, account.record
    if last.disputed:
        return
    if last.carry_out is None:
        last.carry_out = record.carry_in
    before, after = last.record.chips or {}, record.chips or {}
    gains = {p: after[p] - record.bought.get(p, 0) - before[p] for p in before if p in after}
    last.net = _by_seat(last.record, gains) | last.net


def _by_seat(record: Record, amounts: Mapping[str, int]) -> dict[int, int]:
    return {record.seats.index(name): amount for name, amount in amounts.items()}
