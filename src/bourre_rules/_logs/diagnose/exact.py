"""The stakes that were found, held to the validator's own checks of the chips."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from bourre_rules._game.options import AMOUNTS, Rules
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.checking.hand import states_unchecked_chips
from bourre_rules._logs.checking.result.check import CheckedResult, check_result
from bourre_rules._logs.checking.runs.order import Runs
from bourre_rules._logs.diagnose.chips import Chips
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.search import changed

_FAULTY_HANDS, _RETRIED = 60, 12
"""A hand at fault takes a hundred times as long as an honest one. So a run stops after so many,
and only so many are checked again under each other value of an option."""


class CheckedHand(NamedTuple):
    hand: Logged
    cards: CheckedCards
    result: CheckedResult

    @property
    def faults(self) -> int:
        return len(self.result.start.findings) + len(self.result.faults)

    @property
    def is_unchecked(self) -> bool:
        record, settled = self.result.record, self.result.settled
        return not (settled and settled.payout) and states_unchecked_chips(record, ["amounts"])


def _run(chips: Chips, rules: Rules) -> Iterator[CheckedHand]:
    log, runs = None, Runs()
    for hand, cards in zip(chips.hands, chips.cards, strict=False):
        if log != hand.log:
            log, runs = hand.log, Runs()
        record = evolve(hand.record, rules=hand.played_by(rules, chips.own_antes))
        checked = CheckedHand(hand, cards, check_result(record, runs.start_of(record), cards))
        runs.note(checked.result, not (checked.faults or cards.findings))
        yield checked


class Exact:
    def __init__(self, chips: Chips, rules: Rules) -> None:
        self._chips, self._rules = chips, rules
        self._run: list[CheckedHand] = []
        self._faulty: list[CheckedHand] = []
        for checked in _run(chips, rules):
            self._run.append(checked)
            self._faulty += [checked] if checked.faults else []
            if len(self._faulty) >= _FAULTY_HANDS:
                break

    def explained(self, undone: Rules) -> list[Logged]:
        """The hands that fit better than under `undone`, and not by going unchecked."""
        unchecked = {id(checked.hand) for checked in self._run if checked.is_unchecked}
        better = [it for it in self._better(self._rules, undone) if id(it) not in unchecked]
        # An estimate can be put out by a start that the log omits, so the checks must agree.
        pairs = zip(self._run, _run(self._chips, undone), strict=False)
        agree = any(
            old.faults > new.faults or (new.faults and _nearer(new, old)) for new, old in pairs
        )
        return better if agree else []

    def contradiction(self, option: str, usual: object) -> Logged | None:
        """A hand that does not fit, but from the same start fits the usual value or a higher."""
        rules, values = self._rules, [usual]
        if option in AMOUNTS:
            guessed = {change.get(option) or 0 for change in self._chips.changes(rules)}
            values += sorted(amount for amount in guessed if amount > getattr(rules, option))[-3:]
        for other in filter(None, (changed(rules, {option: value}) for value in values)):
            likely = set(map(id, self._better(other, rules)))
            suspects = (it for it in self._faulty if it.result.faults and id(it.hand) in likely)
            for hand, cards, result in islice(suspects, _RETRIED):
                record = evolve(hand.record, rules=hand.played_by(other, self._chips.own_antes))
                if not check_result(record, result.start, cards).faults:
                    return hand
        return None

    def _better(self, rules: Rules, than: Rules) -> Iterator[Logged]:
        pairs = zip(self._chips.of(rules), self._chips.scores(than), strict=True)
        return (it.account.hand for it, other in pairs if it.misses < other.cost)


def _nearer(new: CheckedHand, old: CheckedHand) -> bool:
    """Rules get credit for being partly right, or a rake on every pot would hide the ante."""

    def right_nets(checked: CheckedHand) -> int:
        record, settled = checked.result.record, checked.result.settled
        nets = (
            zip(record.seats, settled.payout.net, strict=True) if settled and settled.payout else ()
        )
        return len(record.claims.get("net", {}).items() & nets)

    return right_nets(new) > right_nets(old)
