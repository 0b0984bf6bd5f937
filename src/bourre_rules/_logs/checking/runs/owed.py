"""What a hand owes to the one before it: the deal, the carry, the excuses and the stacks."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.table import left_of
from bourre_rules._logs.checking.chips.spans import Span, exactly
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.result.words import in_words
from bourre_rules._logs.checking.runs.disputed import Disputed
from bourre_rules._logs.checking.runs.handover import Unsolved
from bourre_rules._logs.checking.start import Holdings, as_span
from bourre_rules._logs.money import as_money
from bourre_rules._logs.record import Record


class Last(NamedTuple):
    """A table's last hand."""

    hand_id: int | str | None
    nameless: int
    """How many records whose table cannot be read had come by then."""
    has_stacks: bool
    chip_value: Decimal | None = None
    players: tuple[str, ...] = ()
    """Empty unless the hand was valid."""
    dealer: str | None = None
    holdings: Holdings | None = None
    assumed: str | None = None
    """What its amounts still take for granted."""
    unsolved: Unsolved | None = None
    disputed: Disputed | None = None


OPENING = Last(None, 0, False, holdings=Holdings(0, (), (), None))


def stacks_due(last: Last, record: Record) -> Iterator[tuple[str, Span]]:
    """The stacks that the last hand and the chips bought since leave."""
    for name, chips in ((last.holdings and last.holdings.stacks) or {}).items():
        if name in record.players:
            yield name, as_span(chips).plus(exactly(record.bought.get(name, 0)))


def rotation_finding(record: Record, last: Last) -> Finding | None:
    players = record.players
    if record.dealer is None or last.dealer is None or last.players[0] not in players:
        return None
    first = players.index(last.players[0])
    due = left_of(last.dealer, last.players)
    if players[first:] + players[:first] != last.players or record.dealer == due:
        return None
    message = f"{record.dealer} dealt, but the deal passes from {last.dealer} to {due}."
    return found(record, "deal.rotation", ("dealer",), message, player=record.dealer)


def carry_finding(record: Record, last: Last, left: int | Span) -> Finding | None:
    said = record.carry_in
    if said is None or last is OPENING:
        return None
    if last.disputed and not last.disputed.may_have_left(said):
        return wrong_carry(record, "neither the last hand's own result nor the rules leave that")
    if said == left or as_span(left).has(said):
        return None
    truth = f"the last hand left {in_words(as_span(left), record.chip_value)}"
    return wrong_carry(record, truth, *filter(None, [last.assumed]))


def wrong_carry(record: Record, truth: str, *evidence: str) -> Finding:
    said = as_money(record.carry_in or 0, record.chip_value)
    message = f"The hand starts with {said} carried in, but {truth}."
    return found(record, "table.carry", ("carry_in",), message, *evidence)


def ante_finding(record: Record, last: Last, left: Holdings) -> Finding | None:
    if record.excused is None:
        return None
    wrong = record.excused.symmetric_difference(left.excused).difference(left.perhaps_excused)
    for player in record.players:
        if player in wrong and player in last.players:
            message = (
                f"{player} is excused the ante, but nothing in the last hand earns that."
                if player in record.excused
                else f"{player} is made to ante, but the last hand excuses {player}."
            )
            return found(record, "table.ante", ("excused", player), message, player=player)
    return None


def chips_finding(record: Record, last: Last) -> Finding | None:
    stated, worth = record.chips or {}, record.chip_value
    if not record.bought and last.holdings and stated == last.holdings.stacks:
        return None
    for player, due in stacks_due(last, record):
        if not due.has(stated[player]) if player in stated else due.most < 0:
            has = f"has {as_money(stated[player], worth)}" if player in stated else "is overdrawn"
            message = (
                f"{player} {has}, but the last hand and the chips bought since"
                f" leave {in_words(due, worth)}."
            )
            evidence = filter(None, [last.assumed])
            return found(
                record, "table.chips", ("chips", player), message, *evidence, player=player
            )
    return None


def sitting_out_finding(record: Record, holdings: Holdings, assumed: str | None) -> Finding | None:
    for player, chips in (holdings.stacks or {}).items():
        excused = player in holdings.excused or player in holdings.perhaps_excused
        if isinstance(chips, int) and stakes.must_sit_out(record.rules, chips, excused):
            message = f"{player} was dealt in with no chips and no excuse, and should sit out."
            evidence = [assumed] if assumed and record.excused is None else []
            return found(
                record, "table.chips", ("chips", player), message, *evidence, player=player
            )
    return None
