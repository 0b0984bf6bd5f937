"""Who wins, who is bourré, and what everyone pays. Plain functions on ints.

A list of amounts has one for each seat. `stacks` is `None` where players keep a running tally.
"""

from collections.abc import Collection, Sequence
from operator import neg, sub
from typing import NamedTuple

from bourre_rules._game.deal import Seat
from bourre_rules._game.options import Rules


class Outcome(NamedTuple):
    best: list[Seat]
    """The winner alone, or the players who tied, or nobody."""
    bourred: list[Seat]


class Payout(NamedTuple):
    pot: int
    paid: list[int]
    """The antes and the penalty, as far as the stack went."""
    net: list[int]
    shortfall: list[int]
    """What was owed beyond the stack, and forgiven."""
    carry: int


def outcome(
    rules: Rules,
    stayed: Sequence[Seat],
    tricks: Sequence[int],
    misplayed: Collection[Seat],
    recalled: Collection[Seat] = (),
) -> Outcome:
    if len(stayed) == 1:
        return Outcome(list(stayed), [])
    best, bourred, most = [], [], 1
    for seat in stayed:
        if not tricks[seat] or seat in misplayed:
            bourred.append(seat)
        elif seat in recalled:
            continue
        elif tricks[seat] > most:
            best, most = [seat], tricks[seat]
        elif tricks[seat] == most:
            best.append(seat)
    falls_short = len(best) == 1 and most < rules.tricks_to_win
    return Outcome([] if falls_short else best, bourred)


def must_sit_out(rules: Rules, stack: int, excused: bool) -> bool:
    return rules.ante > 0 and stack == 0 and not excused


def antes(
    rules: Rules, players: int, excused: Collection[Seat], stayed: Collection[Seat]
) -> list[int]:
    """What each seat owes to the pot: its ante and its stay ante."""
    owed = [0 if seat in excused else rules.ante for seat in range(players)]
    if rules.dealer_antes:
        owed = [0] * (players - 1) + [sum(owed)]
    for seat in stayed:
        owed[seat] += rules.stay_ante
    return owed


def payments(owed: Sequence[int], stacks: Sequence[int] | None) -> list[int]:
    """What each seat pays of what it owes: the whole stack at most."""
    return list(owed if stacks is None else map(min, owed, stacks))


def penalty(rules: Rules, pot: int) -> int:
    amount = pot if rules.fixed_penalty is None else rules.fixed_penalty
    return amount if rules.penalty_cap is None else min(amount, rules.penalty_cap)


def winnings(rules: Rules, pot: int, sharers: int) -> int:
    """What each of the players with the most tricks takes."""
    if sharers > 1 and rules.tie == "carry":
        return 0
    return (pot if rules.win_cap is None else min(pot, rules.win_cap)) // sharers


def settle_chips(
    rules: Rules, carry: int, stacks: Sequence[int] | None, antes: Sequence[int], result: Outcome
) -> Payout:
    staked = sum(payments(antes, stacks))
    pot = carry + staked
    fine, owed = penalty(rules, pot), list(antes)
    for seat in result.bourred:
        owed[seat] += fine
    paid = payments(owed, stacks)
    net = list(map(neg, paid))
    for seat in result.best:
        net[seat] += winnings(rules, pot, len(result.best))
    if rules.penalty_to == "winner" and len(result.best) == 1:
        net[result.best[0]] += sum(paid) - staked
    return Payout(pot, paid, net, list(map(sub, owed, paid)), carry - sum(net))


def excused_next(rules: Rules, result: Outcome, payout: Payout) -> list[Seat]:
    """Who owes no ante in the next hand."""
    excused = []
    if rules.excuse_bourred:
        # Only a penalty paid in full earns the excuse. It is paid after the antes, so a player
        # with any shortfall did not pay it in full, unless there was nothing to pay.
        free = penalty(rules, payout.pot) == 0
        excused += [seat for seat in result.bourred if free or not payout.shortfall[seat]]
    if rules.excuse_tied and rules.tie == "carry" and len(result.best) > 1:
        excused += result.best
    return excused
