"""What a hand that was not valid may leave: the carry that it states, or that the rules gave."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from bourre_rules._logs.checking.chips.dues import Opening
from bourre_rules._logs.checking.chips.payments import CARRY_OUT, POT, Stated
from bourre_rules._logs.checking.chips.search import Search, TooHard
from bourre_rules._logs.checking.chips.spans import ANY_AMOUNT
from bourre_rules._logs.checking.result.amounts import (
    Reading,
    left_as_logged,
    opening_of,
    stated_amounts,
)
from bourre_rules._logs.checking.result.check import CheckedResult
from bourre_rules._logs.checking.result.ending import Ending
from bourre_rules._logs.checking.result.endings import endings


class Disputed(NamedTuple):
    stated: Stated
    as_logged: Reading
    by_rules: Reading | None = None
    """`None` if the hand is not known to its end."""
    corrected: tuple[Reading, ...] = ()
    """By the rules, and from the start that it should have had, if it misstated that."""

    def may_have_left(self, carry: int) -> bool:
        search = Search()
        try:
            return self._states(carry, search) or any(self._rules_give(carry, search))
        except TooHard:
            return True

    def _states(self, carry: int, search: Search) -> bool:
        logged, stated = self.as_logged, self.stated
        if CARRY_OUT in stated:
            return stated[CARRY_OUT] == carry
        if logged.stated == stated:
            return _leaves(logged, carry, search)
        if self.by_rules and self.by_rules.stated == stated:
            return False  # It paid by the rules, whatever else it says.
        # Amounts that agree with one another may only have been wrong about the start or the pot.
        but_the_pot = {amount: n for amount, n in stated.items() if amount != POT}
        readings = (
            logged,
            Reading(_any_start(logged.opening), logged.endings, stated),
            Reading(logged.opening, logged.endings, but_the_pot),
        )
        if any(_leaves(reading, carry, search) for reading in readings):
            return True
        fit = search.fit(*logged)
        return fit is not None and left_as_logged(fit, stated).has(carry)

    def _rules_give(self, carry: int, search: Search) -> Iterator[bool]:
        """An answer for each way in which the rules may have settled the hand."""
        for reading in self.corrected:
            yield _leaves(reading, carry, search)
        if (ruled := self.by_rules) is None:
            return
        for account, ending in product(_best_accounts(ruled, self.as_logged), ruled.endings):
            if account.endings == [ending]:
                yield _leaves(account, carry, search)
            elif shown := search.fit(*account):
                # A log that pays the wrong player still shows how large the pot was. The pots that
                # leave one carry after a split are not all in a row, so narrow from both sides.
                opening = ruled.opening._replace(pots=shown.pot)
                if fit := search.fit(opening, [ending], {CARRY_OUT: carry}):
                    with_that_pot = account.opening._replace(pots=fit.pot)
                    yield search.fits(with_that_pot, account.endings, account.stated)


def _best_accounts(ruled: Reading, logged: Reading) -> list[Reading]:
    """Both, unless one explains the same amounts as the other and more."""
    # An account that gave up the hand's start, to explain a wrong pot, is no guide to the true one.
    if logged.opening != ruled.opening or logged.stated.keys() < ruled.stated.keys():
        return [ruled]
    return [logged] if ruled.stated.keys() < logged.stated.keys() else [ruled, logged]


def _any_start(opening: Opening) -> Opening:
    players = opening.players
    stacks = opening.stacks and [ANY_AMOUNT] * players
    return Opening(opening.rules, players, False, ANY_AMOUNT, (), range(players), stacks)


def _leaves(reading: Reading, carry: int, search: Search) -> bool:
    if reading.stated.get(CARRY_OUT, carry) != carry:
        return False
    return search.fits(*reading.stating({CARRY_OUT: carry}))


def after_dispute(result: CheckedResult, faultless: bool) -> Disputed | None:
    """`None` if there is no telling what the hand left."""
    record, amounts, played = result.record, result.amounts, result.played
    stated = stated_amounts(record)
    if played is None:
        if amounts is None or amounts.too_hard or not faultless:
            return None
        return Disputed(stated, amounts.as_logged)
    opening, ruled = opening_of(record, result.start.holdings), endings(record.rules, played)
    logged = amounts.as_logged if amounts else Reading(opening, ruled, stated)
    by_rules = Reading(opening, ruled, amounts.by_rules.stated if amounts else stated)
    return Disputed(stated, logged, by_rules, tuple(_corrected(result, opening, ruled)))


def _corrected(result: CheckedResult, opening: Opening, ruled: list[Ending]) -> Iterator[Reading]:
    if (inherited := result.start.inherited) is None:
        return
    broken = {finding.rule for finding in result.start.findings}
    due, start = opening_of(result.record, inherited), opening
    if "deal.rotation" in broken:
        start = start._replace(dealer_known=False)
    if "table.ante" in broken:
        start = start._replace(excused=due.excused, perhaps_excused=due.perhaps_excused)
    if "table.chips" in broken:
        start = start._replace(stacks=due.stacks)
    if "table.carry" in broken:
        yield Reading(start._replace(carry=due.carry), ruled, {})
        return
    # The amounts may be those of the right start. If not, they still show what was carried in.
    yield Reading(start, ruled, stated_amounts(result.record))
    if broken != {"deal.rotation"}:
        carry = result.solved.carry_in if result.solved else opening.carry
        yield Reading(start._replace(carry=carry), ruled, {})
