"""The result that a log claims, against the result by the rules."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.stakes import Outcome, Payout
from bourre_rules._game.words import counted, listed
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.money import as_money
from bourre_rules._logs.record import Record

_PARTS = ("tricks", "winner", "bourred", "pot", "net", "carry_out")


class Start(NamedTuple):
    """How a hand began, by its own word or the last hand's. `None` is unknown."""

    carry: int | None
    excused: Collection[str] | None
    has_stacks: bool
    stacks: dict[str, int]
    """Those that are known."""
    assumed: str | None
    """What was taken for granted, in words."""
    findings: list[Finding]
    after_gap: bool


class Settled(NamedTuple):
    outcome: Outcome
    ledger: Payout | None
    """`None` if the amounts depend on something unknown."""
    finding: Finding | None


def check_result(
    record: Record,
    start: Start,
    stayed: Sequence[int],
    tricks: list[int],
    misplayed: set[int],
    in_doubt: Collection[int],
) -> Settled:
    """Settle the hand. Each seat `in_doubt` may be counted as having misplayed, or not."""
    best: tuple[int, Outcome, Payout | None] | None = None
    for offenders in _subsets(in_doubt) if in_doubt else [()]:
        outcome = stakes.outcome(stayed, tricks, misplayed.union(offenders))
        ledger = _ledger(record, start, stayed, outcome)
        right = _parts_right(record, stayed, tricks, outcome, ledger)
        if right == len(_PARTS):
            return Settled(outcome, ledger, None)
        if best is None or right > best[0]:
            best = right, outcome, ledger
    assert best
    right, outcome, ledger = best
    if right < _PARTS.index("pot"):
        return Settled(
            outcome, ledger, _outcome_finding(record, _PARTS[right], stayed, tricks, outcome)
        )
    assert ledger
    return Settled(outcome, ledger, _amount_finding(record, _PARTS[right], start, outcome, ledger))


def _subsets(seats: Collection[int]) -> Iterator[tuple[int, ...]]:
    for size in range(len(seats) + 1):
        yield from combinations(sorted(seats), size)


def is_known(record: Record, start: Start) -> bool:
    """Whether enough is known of how a hand began to reckon its chips."""
    if start.has_stacks and len(start.stacks) < len(record.seats):
        return False
    return start.carry is not None and (start.excused is not None or not record.rules.ante)


def _ledger(record: Record, start: Start, stayed: Sequence[int], outcome: Outcome) -> Payout | None:
    rules, names = record.rules, record.seats
    if not is_known(record, start) or (rules.ante and rules.dealer_antes and not record.dealer):
        return None
    excused = [names.index(name) for name in start.excused or ()]
    stacks = [start.stacks[name] for name in names] if start.has_stacks else None
    antes = stakes.antes(rules, len(names), excused, stayed)
    return stakes.settle_chips(rules, start.carry or 0, stacks, antes, outcome)


def _parts_right(
    record: Record,
    stayed: Sequence[int],
    tricks: list[int],
    outcome: Outcome,
    ledger: Payout | None,
) -> int:
    """How many parts of the claimed result come before the first wrong one."""
    claims, names = record.claims, record.seats
    if "tricks" in claims and _wrong_tricks(record, stayed, tricks):
        return 0
    if "winner" in claims and claims["winner"] != _winner(record, outcome):
        return 1
    if "bourred" in claims and claims["bourred"] != {names[seat] for seat in outcome.bourred}:
        return 2
    if ledger is None:
        return len(_PARTS)
    if claims.get("pot", ledger.pot) != ledger.pot:
        return 3
    for name, amount in claims.get("net", {}).items():
        if amount != ledger.net[names.index(name)]:
            return 4
    return 5 if claims.get("carry_out", ledger.carry) != ledger.carry else len(_PARTS)


def _wrong_tricks(record: Record, stayed: Sequence[int], tricks: list[int]) -> list[str]:
    seat_of, claimed = record.seats.index, record.claims["tricks"]
    wrong = [name for name, count in claimed.items() if count != tricks[seat_of(name)]]
    if wrong and len(stayed) == 1:  # some count a walkover as all five tricks
        return [name for name in wrong if (seat_of(name), claimed[name]) != (stayed[0], HAND_SIZE)]
    return wrong


def _winner(record: Record, outcome: Outcome) -> str | None:
    return record.seats[outcome.best[0]] if len(outcome.best) == 1 else None


def _outcome_finding(
    record: Record, part: str, stayed: Sequence[int], tricks: list[int], outcome: Outcome
) -> Finding:
    names, claims = record.seats, record.claims
    fell = ", ".join(f"{names[seat]} {tricks[seat]}" for seat in sorted(stayed))
    evidence = [f"Tricks taken: {fell}." if len(stayed) > 1 else "No trick was played."]
    if offenders := [names[seat] for seat in outcome.bourred if tricks[seat]]:
        evidence.append(f"{listed(offenders)} misplayed.")
    if part == "tricks":
        player = _wrong_tricks(record, stayed, tricks)[0]
        said, took = counted(claims["tricks"][player], "trick"), tricks[names.index(player)]
        message = f"The log gives {player} {said}, but {player} took {took}."
        return found(
            record, "settle.tricks", ("result", part, player), message, *evidence, player=player
        )
    if part == "winner":
        best = listed(names[seat] for seat in sorted(outcome.best))
        truth = f"{best} tied, so nobody won" if len(outcome.best) > 1 else f"{best} won"
        message = f"The log says that {claims['winner'] or 'nobody'} won, but {truth}."
        return found(
            record, "settle.winner", ("result", part), message, *evidence, player=claims["winner"]
        )
    bourred = {names[seat] for seat in outcome.bourred}
    player = next(name for name in record.players if name in bourred ^ claims["bourred"])
    message = (
        f"{player} is bourré, but the log does not say so."
        if player in bourred
        else f"The log makes {player} bourré, but {player} is not."
    )
    return found(
        record, "settle.bourre", ("result", part, player), message, *evidence, player=player
    )


def _amount_finding(
    record: Record, part: str, start: Start, outcome: Outcome, ledger: Payout
) -> Finding:
    def money(chips: int) -> str:
        return as_money(chips, record.chip_value)

    names, claims, rules, carry = record.seats, record.claims, record.rules, start.carry or 0
    evidence = [f"The pot is {money(carry)} carried in and {money(ledger.pot - carry)} in antes."]
    if part != "pot":
        if outcome.best and (won := stakes.winnings(rules, ledger.pot, len(outcome.best))):
            takers = listed(names[seat] for seat in outcome.best)
            evidence.append(
                f"It pays {money(won)} to {'each of ' * (len(outcome.best) > 1)}{takers}."
            )
        if outcome.bourred:
            payers = listed(names[seat] for seat in outcome.bourred)
            evidence.append(
                f"The penalty, owed by {payers}, is {money(stakes.penalty(rules, ledger.pot))}."
            )
    if short := [name for name, amount in zip(names, ledger.shortfall, strict=True) if amount]:
        evidence.append(f"{listed(short)} could not pay in full.")
    if start.assumed:
        evidence.append(start.assumed)

    player = None
    if part == "net":
        net = dict(zip(names, ledger.net, strict=True))
        player = next(name for name, amount in claims["net"].items() if amount != net[name])
        rule, what, said, due = "settle.net", f"{player}'s net", claims["net"][player], net[player]
    elif part == "pot":
        rule, what, said, due = "settle.pot", "the pot", claims["pot"], ledger.pot
    else:
        rule, what, said, due = "settle.carry", "the carry", claims["carry_out"], ledger.carry
    message = f"The log gives {what} as {money(said)}; by the rules it is {money(due)}."
    where = ("result", part, player) if player else ("result", part)
    return found(record, rule, where, message, *evidence, player=player)
