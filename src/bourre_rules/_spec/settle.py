"""From a finished hand to the next table."""

from collections.abc import Mapping

from attrs import evolve, frozen

from .chips import pay, pot
from .options import Rules
from .state import NOBODY, Hand, Player, Players, Table, left_of, require
from .tricks import taken
from .turns import phase


@frozen(kw_only=True)
class Settlement:
    tricks: Mapping[Player, int]
    winner: Player | None
    tied: Players
    bourred: Players
    pot: int
    paid: Mapping[Player, int]
    net: Mapping[Player, int]
    short: Mapping[Player, int]
    table: Table


def count_tricks(hand: Hand) -> dict[Player, int]:
    return {p: taken(hand, p) for p in hand.stayed}


def best(
    options: Rules, tricks: Mapping[Player, int], misplayed: Players, recalled: Players
) -> Players:
    """One player is the winner. Several are tied."""
    if len(tricks) == 1:
        return frozenset(tricks)
    clean = {p: n for p, n in tricks.items() if n > 0 and p not in misplayed | recalled}
    most = frozenset(p for p in clean if clean[p] == max(clean.values()))
    too_few = len(most) == 1 and max(clean.values()) < options.tricks_to_win
    return NOBODY if too_few else most


def bourre(tricks: Mapping[Player, int], misplayed: Players) -> Players:
    return misplayed | {p for p in tricks if tricks[p] == 0 and len(tricks) > 1}


def capped(amount: int, cap: int | None) -> int:
    return amount if cap is None else min(amount, cap)


def share(options: Rules, pot: int, sharers: int) -> int:
    """What each of the best players takes."""
    if sharers == 1 or (sharers > 1 and options.tie == "split"):
        return capped(pot, options.win_cap) // sharers
    return 0


def penalty(options: Rules, pot: int) -> int:
    owed = pot if options.fixed_penalty is None else options.fixed_penalty
    return capped(owed, options.penalty_cap)


def excused(options: Rules, paid_in_full: Players, tied: Players) -> Players:
    by_penalty = paid_in_full if options.excuse_bourred else NOBODY
    by_tie = tied if options.excuse_tied and options.tie == "carry" else NOBODY
    return by_penalty | by_tie


def settle(hand: Hand) -> Settlement:
    require("turn.phase", phase(hand) == "over")
    return pay_out(hand, count_tricks(hand))


def pay_out(hand: Hand, tricks: Mapping[Player, int]) -> Settlement:
    table, options = hand.table, hand.options
    leaders = best(options, tricks, hand.misplayed, hand.recalled)
    bourred = bourre(tricks, hand.misplayed)
    winner = min(leaders) if len(leaders) == 1 else None
    tied = leaders if len(leaders) > 1 else NOBODY
    won = dict.fromkeys(leaders, share(options, pot(hand), len(leaders)))

    after = hand
    for player in bourred:
        after = pay(after, player, penalty(options, pot(hand)))
    paid_in_full = frozenset(p for p in bourred if after.short[p] == hand.short[p])
    if winner is not None and options.penalty_to == "winner":
        won[winner] += pot(after) - pot(hand)
    net = {p: won.get(p, 0) - after.paid[p] for p in hand.players}

    return Settlement(
        tricks=tricks,
        winner=winner,
        tied=tied,
        bourred=bourred,
        pot=pot(hand),
        paid=after.paid,
        net=net,
        short=after.short,
        table=evolve(
            table,
            button=left_of(table.seats, hand.dealer),
            chips={p: table.chips[p] + net.get(p, 0) for p in table.seats},
            carry=pot(after) - sum(won.values()),
            excused=excused(options, paid_in_full, tied),
        ),
    )
