"""The amounts that a result states: the pot, what each player made, and the carry."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bourre_rules._logs.checking.chips.bounds import AmountBounds
from bourre_rules._logs.checking.chips.payments import (
    CARRY_OUT,
    POT,
    AmountName,
    LoggedAmounts,
    StartBounds,
)
from bourre_rules._logs.checking.chips.search import AmountSearch, OutOfSteps
from bourre_rules._logs.checking.endings import Ending
from bourre_rules._logs.checking.intervals import NO_LIMIT, Interval, exactly, total
from bourre_rules._logs.checking.start import Holdings, as_interval
from bourre_rules._logs.record import Record

_PARTS = (("pot",), ("won", "penalties", "net"), ("carry_out",))


class Scenario(NamedTuple):
    """One account of a hand, with the stated amounts that it explains."""

    opening: StartBounds
    endings: Sequence[Ending]
    stated: LoggedAmounts

    def stating(self, amounts: LoggedAmounts) -> "Scenario":
        return self._replace(stated={**self.stated, **amounts})


class WrongAmount(NamedTuple):
    amount: AmountName
    said: int
    given: Scenario
    """What it fails to agree with."""


class Reconciliation(NamedTuple):
    wrong: list[WrongAmount]
    by_rules: Scenario
    as_logged: Scenario
    too_hard: bool = False


def start_bounds(record: Record, holdings: Holdings) -> StartBounds:
    names, stacks = record.seats, holdings.stacks
    return StartBounds(
        record.rules,
        len(names),
        record.dealer is not None,
        as_interval(holdings.carry).as_holding(),
        [names.index(name) for name in holdings.excused],
        [names.index(name) for name in holdings.perhaps_excused],
        None if stacks is None else [as_interval(stacks[name]).as_holding() for name in names],
    )


def stated_amounts(record: Record) -> dict[AmountName, int]:
    claims, seat_of = record.claims, record.seats.index
    stated = {POT: claims["pot"]} if "pot" in claims else {}
    for part, amounts in (
        ("won", claims.get("won", {})),
        ("penalties", claims.get("penalties", {})),
        ("net", claims.get("net", {})),
    ):
        stated |= {AmountName(part, seat_of(name)): n for name, n in amounts.items()}
    return stated | ({CARRY_OUT: claims["carry_out"]} if "carry_out" in claims else {})


def check_amounts(
    opening: StartBounds, ruled: Sequence[Ending], own: Sequence[Ending], stated: LoggedAmounts
) -> Reconciliation:
    """A part is wrong if it fits neither the endings by the rules nor the log's own."""
    by_rules, as_logged = Scenario(opening, ruled, {}), Scenario(opening, own, {})
    if not stated:
        return Reconciliation([], by_rules, as_logged)
    search, wrong = AmountSearch(for_verdict=True), []
    try:
        if search.is_possible(opening, own, stated):
            if ruled == own or search.is_possible(opening, ruled, stated):
                return Reconciliation([], by_rules.stating(stated), as_logged.stating(stated))
            return Reconciliation([], by_rules, as_logged.stating(stated))
    except OutOfSteps:
        return Reconciliation([], by_rules, as_logged, too_hard=True)

    try:
        for parts in _PARTS:
            part = {amount: n for amount, n in stated.items() if amount.part in parts}
            if not part:
                continue
            right = search.is_possible(*by_rules.stating(part))
            consistent = (
                right if as_logged == by_rules else search.is_possible(*as_logged.stating(part))
            )
            if CARRY_OUT in part and not (right or consistent):
                consistent = any(_balances(search, one, stated) for one in (as_logged, by_rules))
            if not (right or consistent):
                wrong.append(_first_wrong(search, by_rules if ruled else as_logged, part))
            if right:
                by_rules = by_rules.stating(part)
            if POT in part and not consistent:
                # The log's later amounts may follow from its wrong pot, whatever was carried.
                free = opening._replace(carry=Interval(-NO_LIMIT, NO_LIMIT))
                as_logged = Scenario(free, own, part)
            elif consistent and CARRY_OUT not in part:
                as_logged = as_logged.stating(part)
    except OutOfSteps:
        # Together the amounts are known to be wrong, even if there is no time to say which.
        if not wrong and ruled in ([], own):
            *earlier, (amount, said) = stated.items()
            wrong.append(WrongAmount(amount, said, Scenario(opening, own, dict(earlier))))
        return Reconciliation(wrong, by_rules, as_logged, too_hard=True)
    return Reconciliation(wrong, by_rules, as_logged)


def _first_wrong(search: AmountSearch, reading: Scenario, part: LoggedAmounts) -> WrongAmount:
    *earlier, last = part.items()
    for amount, said in earlier:
        if not search.is_possible(*reading.stating({amount: said})):
            return WrongAmount(amount, said, reading)
        reading = reading.stating({amount: said})
    return WrongAmount(*last, reading)


def _balances(search: AmountSearch, reading: Scenario, stated: LoggedAmounts) -> bool:
    """Whether the carry is what the log's own payments leave, where those are not the rules'."""
    if all(amount in reading.stated for amount in stated if amount.seat is not None):
        return False
    fit = search.bounds(*reading)
    return fit is not None and left_as_logged(fit, stated).has(stated[CARRY_OUT])


def nets_as_logged(fit: AmountBounds, stated: LoggedAmounts) -> list[Interval]:
    """Each seat's net: as stated, or else as its other amounts give it."""
    logged = partial(_as_logged, fit, stated)
    return [
        logged("won", seat).minus(logged("penalties", seat)).minus(ante)
        if AmountName("net", seat) not in stated
        and any(
            logged(part, seat) != fit.of(AmountName(part, seat)) for part in ("won", "penalties")
        )
        else logged("net", seat)
        for seat, ante in enumerate(fit.antes)
    ]


def left_as_logged(fit: AmountBounds, stated: LoggedAmounts) -> Interval:
    """What the log's own payments leave for the next hand."""
    nets, logged = nets_as_logged(fit, stated), partial(_as_logged, fit, stated)
    if nets == fit.net:
        return fit.carry_out
    taken_from_pot = total(
        nets[seat].plus(ante)
        if AmountName("net", seat) in stated
        else logged("won", seat).minus(logged("penalties", seat))
        for seat, ante in enumerate(fit.antes)
    )
    # Where the antes are unsure, either sum may be the closer one.
    return fit.carry_in.minus(total(nets)).within(fit.pot.minus(taken_from_pot))


def _as_logged(fit: AmountBounds, stated: LoggedAmounts, part: str, seat: int) -> Interval:
    amount = AmountName(part, seat)
    return exactly(stated[amount]) if amount in stated else fit.of(amount)


def bounds_of(reading: Scenario, search: AmountSearch) -> AmountBounds | None:
    """`None` if nothing fits, or if there is no time to find out."""
    with suppress(OutOfSteps):
        return search.bounds(*reading)
    return None
