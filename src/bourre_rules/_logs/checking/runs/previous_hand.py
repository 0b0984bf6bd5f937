"""What is remembered of a table's previous hand, and what that hand can have left for the next.

How much is known depends on the hand:

- A valid hand with a known start left exact `holdings`. Most hands are of this kind.
- A valid hand with an unknown start has *open amounts*. Its `holdings` are only bounds, so the hand
  is kept as a `Scenario`, to be searched again once the next hand says more.
- A hand that is invalid or incomplete is *disputed*. The app may have gone on from its own result
  or from the right one, so the next hand's carry may be either. If the hand is known to its end,
  its `holdings` are bounds that cover both.
- A void hand leaves what it began with.
- Of a malformed or missing hand, nothing is known.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from itertools import product
from typing import NamedTuple, cast

from bourre_rules._game import stakes
from bourre_rules._logs.checking.chips.payments import (
    CARRY_OUT,
    POT,
    AmountName,
    LoggedAmounts,
    StartBounds,
)
from bourre_rules._logs.checking.chips.search import AmountSearch, OutOfSteps
from bourre_rules._logs.checking.endings import Ending, endings
from bourre_rules._logs.checking.intervals import ANY_AMOUNT
from bourre_rules._logs.checking.result.amounts import (
    Scenario,
    bounds_of,
    carry_as_logged,
    start_bounds,
    stated_amounts,
)
from bourre_rules._logs.checking.result.check import ResultAudit
from bourre_rules._logs.checking.runs.leavings import (
    Leavings,
    bounded_holdings,
    left_by_dispute,
    left_by_void,
)
from bourre_rules._logs.checking.start import Holdings
from bourre_rules._logs.record import Record


class Requirement(NamedTuple):
    """A carry or a stack that a hand began with, and what that requires of the previous hand.

    If Bo began the previous hand with 10, has bought 2 since and now has 8, his net there was -4.
    """

    player: str | None
    """`None` for the carry."""
    chips: int
    amounts: LoggedAmounts


class PreviousHand(NamedTuple):
    """Thousands are kept at once, one for each table, so it holds no record and no audit."""

    hand_id: int | str | None
    unreadable_records_seen: int
    """How many records whose table cannot be read had come before this hand."""
    has_stacks: bool
    chip_value: Decimal | None = None
    players: tuple[str, ...] = ()
    """Empty if the hand is not known to its end."""
    dealer: str | None = None
    holdings: Holdings | None = None
    """What the hand left."""
    assumed: str | None = None
    """What those holdings take for granted, in words."""

    # The rest is set only for a hand that has open amounts or is disputed.
    by_rules: Scenario | None = None
    """The hand as the rules settle it; `None` if it is not known to its end."""
    seats: tuple[str, ...] = ()
    """With open amounts: the player in each seat."""
    as_logged: Scenario | None = None
    """If disputed: the hand as its own result tells it."""
    stated: LoggedAmounts | None = None
    """If disputed: every amount that its result states, right or wrong."""
    corrected: tuple[Scenario, ...] = ()
    """If it misstated its own start: the hand by the rules, from the start that was due."""
    left_as_logged: Holdings | None = None
    """If disputed, and it has `holdings`: what the hand's own payments left."""
    void: bool = False

    @property
    def has_open_amounts(self) -> bool:
        return bool(self.seats)

    def without_amounts(self) -> "PreviousHand":
        """The hand with only its players, dealer and excuses."""
        holdings = self.holdings and self.holdings._replace(carry=ANY_AMOUNT, stacks=None)
        return self._replace(
            holdings=holdings, by_rules=None, seats=(), as_logged=None, left_as_logged=None
        )

    def requirements(
        self, carry: int | None, stacks: Mapping[str, int], following: Record
    ) -> Iterator[Requirement]:
        """What a hand with open amounts must have paid, for the next to begin with these."""
        assert self.by_rules
        if carry is not None:
            yield Requirement(None, carry, {CARRY_OUT: carry})
        stacks_before = self.by_rules.start.stacks
        for player, chips in stacks.items():
            if (
                stacks_before is None
                or player not in self.seats
                or player in following.perhaps_bought
            ):
                continue
            seat = self.seats.index(player)
            if (before := stacks_before[seat].exact) is not None:
                net = chips - following.bought.get(player, 0) - before
                yield Requirement(player, chips, {AmountName("net", seat): net})

    def look_back(
        self, requirements: Iterable[Requirement], search: AmountSearch
    ) -> tuple[Scenario, list[Requirement]]:
        """Search a hand with open amounts again, adding each requirement to those that it met.

        Returns the hand with all that it met, and those that it could not. Only the first wrong
        stack is returned, as one finding tells of the stacks. If the search runs out of steps,
        the requirement counts as met.
        """
        assert self.by_rules
        scenario, unmet = self.by_rules, []
        for requirement in requirements:
            if requirement.amounts.items() <= scenario.stated.items():
                continue
            narrower, is_met = scenario.stating(requirement.amounts), True
            with suppress(OutOfSteps):
                is_met = search.is_possible(*narrower)
            if is_met:
                scenario = narrower
                continue
            unmet.append(requirement)
            if requirement.player is not None:
                break
        return scenario, unmet

    def rules_out_carry(self, carry: int) -> bool:
        """Whether the hand is disputed, and neither its own result nor the rules leave this."""
        if self.as_logged is None:
            return False
        search = AmountSearch()
        try:
            return not (self._log_leaves(carry, search) or any(self._rules_leave(carry, search)))
        except OutOfSteps:
            return False

    def _log_leaves(self, carry: int, search: AmountSearch) -> bool:
        logged, stated = self.as_logged, self.stated or {}
        assert logged
        if CARRY_OUT in stated:
            return stated[CARRY_OUT] == carry
        if logged.stated == stated:
            return _leaves(logged, carry, search)
        if self.by_rules and self.by_rules.stated == stated:
            # Every amount is the rules' own, so only the rules can say what was left.
            return False
        # Some amount is wrong, but perhaps only because the app had the wrong start or pot.
        all_but_the_pot = {amount: n for amount, n in stated.items() if amount != POT}
        explanations = (
            logged,
            Scenario(_any_start(logged.start), logged.endings, stated),
            Scenario(logged.start, logged.endings, all_but_the_pot),
        )
        if any(_leaves(scenario, carry, search) for scenario in explanations):
            return True
        bounds = search.bounds(*logged)
        return bounds is not None and carry_as_logged(bounds, stated).has(carry)

    def _rules_leave(self, carry: int, search: AmountSearch) -> Iterator[bool]:
        """An answer for each way in which the rules may have settled the hand."""
        for scenario in self.corrected:
            yield _leaves(scenario, carry, search)
        ruled, logged = self.by_rules, self.as_logged
        if ruled is None or logged is None:
            return
        for guide, ending in product(_guides_to_the_pot(ruled, logged), ruled.endings):
            if guide.endings == [ending]:
                yield _leaves(guide, carry, search)
            elif shown := search.bounds(*guide):
                # A log that pays the wrong player still shows how large the pot was. So ask which
                # of those pots leave this carry by the rules, and then whether the log allows one
                # of them. Both are needed because bounds hide gaps: split between two players,
                # only the odd pots leave 1.
                start = ruled.start._replace(pots=shown.pot)
                if bounds := search.bounds(start, [ending], {CARRY_OUT: carry}):
                    with_that_pot = guide.start._replace(pots=bounds.pot)
                    yield search.is_possible(with_that_pot, guide.endings, guide.stated)


NEW_TABLE = PreviousHand(None, 0, False, holdings=Holdings(0, (), (), None))
"""Stands before a table's first hand: nothing is carried in, and nobody is excused."""
GAP = PreviousHand(None, 0, False)
"""Stands for a hand that is missing from the log."""


def remembered(result: ResultAudit, faultless: bool, unreadable_records_seen: int) -> PreviousHand:
    """What to keep of a checked hand. It is `faultless` if any findings on it are ignored."""
    record, start = result.record, result.start
    has_stacks = start.holdings.stacks is not None
    heading = record.hand_id, unreadable_records_seen, has_stacks, record.chip_value
    players, dealer = record.players, record.dealer
    if result.void:
        left = left_by_void(result, result.void)
        if any(finding.rule == "deal.rotation" for finding in start.findings):
            dealer = None
        hand = PreviousHand(*heading, players, dealer, left.as_logged, _assumed(result), void=True)
        return hand if faultless and not result.faults else _leaving(hand, left)
    if not (faultless and result.settled):
        return _disputed(PreviousHand(*heading), result, faultless and not result.faults)
    if result.faults:
        # A result that is wrong, though ignored, does not tell where the chips went.
        return PreviousHand(*heading, players, dealer)
    assumed = start.assumed and _assumed(result)
    if result.amounts is None:
        return PreviousHand(*heading, players, dealer, _exact_holdings(result), assumed)

    scenario, bounds = result.amounts.by_rules, result.bounds
    # The audit's bounds are for the likeliest ending alone, so they serve only if there is one.
    if bounds is None or len(scenario.endings) != 1:
        bounds = bounds_of(scenario, AmountSearch())
    holdings = bounds and bounded_holdings(record.seats, bounds, has_stacks)
    return PreviousHand(*heading, players, dealer, holdings, assumed, scenario, record.seats)


def _assumed(result: ResultAudit) -> str | None:
    """What was assumed of the hand's start, unless its amounts show the pot and so confirm it."""
    record, claims, payout = (
        result.record,
        result.record.claims,
        result.settled and result.settled.payout,
    )
    if result.faults or not payout:
        return result.start.assumed
    if "pot" in claims or ("antes" in claims and record.carry_in is not None):
        return None
    # A prize or a penalty shows the pot only if a larger pot would have made it larger.
    rules, pot = record.rules, payout.pot
    prize_shows = pot - claims.get("rake", 0) in claims.get("won", {}).values()
    prize_shows &= not record.void and stakes.winnings(rules, pot + 1, 1) > pot
    penalty_shows = pot in claims.get("penalties", {}).values()
    penalty_shows &= stakes.penalty(rules, pot + 1) == pot + 1
    return None if prize_shows or penalty_shows else result.start.assumed


def _leaving(hand: PreviousHand, left: Leavings) -> PreviousHand:
    return hand._replace(holdings=left.either_way, left_as_logged=left.as_logged)


def _exact_holdings(result: ResultAudit) -> Holdings:
    """What a hand left that needed no search, so that its start and its payout are known."""
    assert result.settled
    outcome, payout = result.settled
    assert payout
    names, stacks = result.record.seats, None
    if result.start.holdings.stacks is not None:
        before = cast("Mapping[str, int]", result.start.holdings.stacks)
        stacks = {name: before[name] + payout.net[seat] for seat, name in enumerate(names)}
    excused = [names[seat] for seat in stakes.excused_next(result.record.rules, outcome, payout)]
    return Holdings(payout.carry, excused, (), stacks)


def _disputed(hand: PreviousHand, result: ResultAudit, faultless: bool) -> PreviousHand:
    """Add the scenarios that limit the carry, if there is any telling what the hand left."""
    record, amounts, played = result.record, result.amounts, result.played
    stated = stated_amounts(record)
    if played is None:
        # The rules cannot settle a hand that is not known to its end. Only its result is left.
        if amounts is None or amounts.too_hard or not faultless:
            return hand
        return hand._replace(as_logged=amounts.as_logged, stated=stated)
    start, ruled = start_bounds(record, result.start.holdings), endings(record.rules, played)
    by_rules = Scenario(start, ruled, amounts.by_rules.stated if amounts else stated)
    as_logged = amounts.as_logged if amounts else Scenario(start, ruled, stated)
    corrected = tuple(_from_the_start_due(result, start, ruled))
    hand = hand._replace(by_rules=by_rules, as_logged=as_logged, stated=stated, corrected=corrected)
    guides = _guides_to_the_pot(by_rules, as_logged)
    if left := left_by_dispute(result, as_logged, Scenario(start, ruled, {}), guides, corrected):
        hand = _leaving(hand._replace(players=record.players, assumed=_assumed(result)), left)
    return hand


def _from_the_start_due(
    result: ResultAudit, stated_start: StartBounds, ruled: list[Ending]
) -> Iterator[Scenario]:
    """The hand with each misstated part of its start put right."""
    if (inherited := result.start.inherited) is None:
        return
    broken = {finding.rule for finding in result.start.findings}
    due, start = start_bounds(result.record, inherited), stated_start
    if "deal.rotation" in broken:
        start = start._replace(dealer_known=False)
    if "table.ante" in broken:
        start = start._replace(excused=due.excused, perhaps_excused=due.perhaps_excused)
    if "table.chips" in broken:
        start = start._replace(stacks=due.stacks)
    if "table.carry" in broken:
        yield Scenario(start._replace(carry=due.carry), ruled, {})
        return
    # The amounts may be those of the right start. If not, they still show what was carried in.
    yield Scenario(start, ruled, stated_amounts(result.record))
    if broken != {"deal.rotation"}:
        carry = result.bounds.carry_in if result.bounds else stated_start.carry
        yield Scenario(start._replace(carry=carry), ruled, {})


def _guides_to_the_pot(ruled: Scenario, logged: Scenario) -> list[Scenario]:
    """Both scenarios, unless one explains the same amounts as the other and more."""
    # A scenario that gave up the hand's start, to explain a wrong pot, is no guide to the true pot.
    if logged.start != ruled.start or logged.stated.keys() < ruled.stated.keys():
        return [ruled]
    return [logged] if ruled.stated.keys() < logged.stated.keys() else [ruled, logged]


def _any_start(start: StartBounds) -> StartBounds:
    """The same table with any dealer, carry, excuses and stacks."""
    players = start.players
    stacks = start.stacks and [ANY_AMOUNT] * players
    anyone = range(players)
    return start._replace(
        dealer_known=False, carry=ANY_AMOUNT, excused=(), perhaps_excused=anyone, stacks=stacks
    )


def _leaves(scenario: Scenario, carry: int, search: AmountSearch) -> bool:
    if scenario.stated.get(CARRY_OUT, carry) != carry:
        return False
    return search.is_possible(*scenario.stating({CARRY_OUT: carry}))
