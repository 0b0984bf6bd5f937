"""What each hand would pay under trial rules, if no hand before it were at fault.

The validator solves for the start afresh after a fault, so under wrong rules it shows little of
how wrong they are. These estimates do, and so lead to amounts worth trying. `exact` has the
last word.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from attrs import define, evolve

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.checking.result.check import CheckedResult, Settled, check_result
from bourre_rules._logs.checking.result.known_start import known_payout
from bourre_rules._logs.checking.result.words import AMOUNT_RULES
from bourre_rules._logs.checking.runs.order import Runs
from bourre_rules._logs.checking.start import Holdings, Start
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.trials import Score, Trials, Work
from bourre_rules._logs.record import Claims, Record


@define
class Account:
    """What a hand says about chips, whatever the rules."""

    hand: Logged
    record: Record
    """A copy whose rules are set for each estimate."""
    stayed: Sequence[Seat]
    outcome: Outcome
    pot: int | None
    net: dict[Seat, int]
    """Like `carry_out`, it is as the hand states, or else as the next one shows."""
    carry_out: int | None
    last: "Account | None" = None


class Estimate(NamedTuple):
    account: Account
    rules: Rules
    start: Holdings
    payout: Payout
    slip: int
    """What had to be added to the carry, to go on from the pot that the hand states."""
    wrong_excuses: bool
    """Whether the hand excuses other players than the last one would have."""

    @property
    def carry(self) -> int:
        return self.start.carry if isinstance(self.start.carry, int) else 0

    @property
    def misses(self) -> int:
        account, payout = self.account, self.payout
        gaps = [amount - payout.net[seat] for seat, amount in account.net.items()]
        wrong = len(list(filter(None, gaps)))
        unnamed_dealer = self.rules.dealer_antes and not account.hand.record.dealer
        if unnamed_dealer and wrong == 2 and not sum(gaps):
            wrong = 0  # the antes were only put down to the wrong seat
        wrong += self.wrong_excuses + (account.pot not in (None, payout.pot))
        return wrong + bool(self.slip) + (account.carry_out not in (None, payout.carry))


class Estimates(Trials):
    def __init__(
        self, hands: Sequence[Logged], cards: Sequence[CheckedCards], own_antes: bool, work: Work
    ) -> None:
        super().__init__(lambda rules: (Score(it.misses) for it in self.of(rules)))
        self.hands, self.cards, self.own_antes, self._work = hands, cards, own_antes, work
        self._accounts = list(filter(None, map(_account, hands, cards)))
        lasts: dict[object, Account] = {}
        for account in self._accounts:
            table = account.hand.log, account.record.table
            if account.record.table is not None and table in lasts:
                _link(lasts[table], account)
            lasts[table] = account

    def of(self, rules: Rules) -> Iterator[Estimate]:
        log, runs = None, Runs()
        for account in self._accounts:
            if log != account.hand.log:
                log, runs = account.hand.log, Runs()
            self._work.spend(1)
            record, stayed, outcome = account.record, account.stayed, account.outcome
            record.rules = account.hand.played_by(rules, self.own_antes)
            start = runs.start_of(record)
            held, slip = _assumed(start.holdings), 0
            payout = known_payout(record, held, stayed, outcome)
            assert payout
            assert isinstance(held.carry, int)
            # Where pots are all there is to go by, one wrong pot must not put out the rest.
            only_pot = account.carry_out is None and not account.net
            if only_pot and account.pot is not None and (slip := account.pot - payout.pot):
                slipped = held._replace(carry=held.carry + slip)
                payout = known_payout(record, slipped, stayed, outcome) or payout
            settled = Settled(outcome, payout)
            runs.note(CheckedResult(record, Start(held), [], None, settled), faultless=True)
            wrong_excuses = any(finding.rule == "table.ante" for finding in start.findings)
            yield Estimate(account, record.rules, held, payout, slip, wrong_excuses)

    def turning_points(self, rules: Rules) -> set[int]:
        """The amounts at which a payment could start to differ."""
        amounts = {0}
        for account, own, _, payout, *_ in self.of(rules):
            best, bourred = account.outcome
            paid = [stakes.penalty(own, payout.pot) - payout.shortfall[s] for s in bourred]
            won = len(best) * stakes.winnings(own, payout.pot, len(best) or 1)
            amounts.update(n + more for n in (payout.pot, won, *paid) for more in (0, 1))
        return amounts


def _assumed(held: Holdings) -> Holdings:
    """The simplest start, where the log leaves it unknown."""
    carry, excused, _, stacks = held
    known = stacks is not None and all(isinstance(stack, int) for stack in stacks.values())
    return Holdings(carry if isinstance(carry, int) else 0, excused, (), stacks if known else None)


def _account(hand: Logged, cards: CheckedCards) -> Account | None:
    record, claims = hand.record, hand.record.claims
    if cards.findings and not cards.finished:
        # The moves broke down, but the result still says where the chips went.
        record, cards = evolve(record, moves=[]), CheckedCards([], [], None, None)
    # Only the outcome is wanted here, and amounts that do not fit would set off a search.
    outcome_only = cast(Claims, {k: v for k, v in claims.items() if k not in AMOUNT_RULES})
    bare = evolve(record, claims=outcome_only, dealer=record.dealer or record.seats[-1])
    result = check_result(bare, Start(Holdings(0, (), (), None)), cards)
    if not (result.settled and result.played):
        return None
    net = {record.seats.index(name): n for name, n in claims.get("net", {}).items()}
    stayed, outcome = result.played.stayed, result.settled.outcome
    return Account(hand, bare, stayed, outcome, claims.get("pot"), net, claims.get("carry_out"))


def _link(last: Account, account: Account) -> None:
    account.last, record = last, account.record
    if last.carry_out is None:
        last.carry_out = record.carry_in
    before, after, seat = last.record.chips or {}, record.chips or {}, last.record.seats.index
    gains = {seat(p): after[p] - record.bought.get(p, 0) - before[p] for p in before if p in after}
    last.net = gains | last.net
