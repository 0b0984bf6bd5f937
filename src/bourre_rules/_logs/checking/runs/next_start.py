"""What a hand owes to the one before it: the deal, the carry, the excuses and the stacks.

How a hand starts: by its own word, or else by what the last hand left.

What a hand's amounts imply of its start, held against a last hand that left it open.
"""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.table import left_of
from bourre_rules._logs.checking.chips.bounds import AmountBounds
from bourre_rules._logs.checking.chips.payments import CARRY_OUT
from bourre_rules._logs.checking.chips.search import AmountSearch
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.intervals import ANY_AMOUNT, Interval, exactly
from bourre_rules._logs.checking.result.words import in_words
from bourre_rules._logs.checking.runs.previous_hand import Disputed, Unsolved
from bourre_rules._logs.checking.start import Holdings, Start, as_interval, simplest
from bourre_rules._logs.money import as_money
from bourre_rules._logs.record import Record


class PreviousHand(NamedTuple):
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


NEW_TABLE = PreviousHand(None, 0, False, holdings=Holdings(0, (), (), None))


def stacks_due(last: PreviousHand, record: Record) -> Iterator[tuple[str, Interval]]:
    """The stacks that the last hand and the chips bought since leave."""
    for name, chips in ((last.holdings and last.holdings.stacks) or {}).items():
        if name in record.players:
            yield name, as_interval(chips).plus(exactly(record.bought.get(name, 0)))


def rotation_finding(record: Record, last: PreviousHand) -> Finding | None:
    players = record.players
    if record.dealer is None or last.dealer is None or last.players[0] not in players:
        return None
    first = players.index(last.players[0])
    due = left_of(last.dealer, last.players)
    if players[first:] + players[:first] != last.players or record.dealer == due:
        return None
    message = f"{record.dealer} dealt, but the deal passes from {last.dealer} to {due}."
    return found(record, "deal.rotation", ("dealer",), message, player=record.dealer)


def carry_finding(record: Record, last: PreviousHand, left: int | Interval) -> Finding | None:
    said = record.carry_in
    if said is None or last is NEW_TABLE:
        return None
    if last.disputed and not last.disputed.may_have_left(said):
        return wrong_carry(record, "neither the last hand's own result nor the rules leave that")
    if said == left or as_interval(left).has(said):
        return None
    truth = f"the last hand left {in_words(as_interval(left), record.chip_value)}"
    return wrong_carry(record, truth, *filter(None, [last.assumed]))


def wrong_carry(record: Record, truth: str, *evidence: str) -> Finding:
    said = as_money(record.carry_in or 0, record.chip_value)
    message = f"The hand starts with {said} carried in, but {truth}."
    return found(record, "table.carry", ("carry_in",), message, *evidence)


def ante_finding(record: Record, last: PreviousHand, left: Holdings) -> Finding | None:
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


def chips_finding(record: Record, last: PreviousHand) -> Finding | None:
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


def start_after(last: PreviousHand, record: Record) -> Start:
    """Right or wrong, a hand's own statements win over what the last hand gives."""
    if last.chip_value != record.chip_value and last is not NEW_TABLE:
        # Amounts in another unit cannot be compared without a guess.
        kept = last.holdings and last.holdings._replace(carry=ANY_AMOUNT, stacks=None)
        last = last._replace(holdings=kept, unsolved=None, disputed=None)
    clashes: list[Finding] = []
    if last.unsolved and (record.carry_in is not None or record.chips):
        last = _look_back(last, last.unsolved, record, clashes)
    inherited = _inherited(last, record)
    carry, excused, perhaps_excused, stacks = inherited
    if record.excused is not None:
        excused, perhaps_excused = record.excused, ()
    if stacks is not None and record.chips:
        stacks = {**stacks, **record.chips}
    holdings = Holdings(
        carry if record.carry_in is None else record.carry_in, excused, perhaps_excused, stacks
    )
    assumed = _assumed(last, record)
    checks = [
        rotation_finding(record, last),
        carry_finding(record, last, carry),
        ante_finding(record, last, inherited),
        chips_finding(record, last) or sitting_out_finding(record, holdings, assumed),
    ]
    findings = tuple(filter(None, checks))
    if clashes:
        by_rule = {finding.rule: finding for finding in (*clashes, *findings)}
        findings = tuple(by_rule[rule] for rule in _ORDER if rule in by_rule)
    after_gap = last is not NEW_TABLE and not last.players
    return Start(holdings, assumed, findings, (), after_gap, inherited if findings else None)


_ORDER = ("deal.rotation", "table.carry", "table.ante", "table.chips")


def _inherited(last: PreviousHand, record: Record) -> Holdings:
    players = record.players
    carry, excused, perhaps, left = last.holdings or Holdings(ANY_AMOUNT, (), players, None)
    if last.players != players:
        excused = [name for name in excused if name in players]
        # The last hand says nothing of a newcomer, whose excuse is therefore taken on trust.
        excused += [name for name in record.excused or () if name not in last.players]
        perhaps = [name for name in perhaps if name in players]
        # "bo" may be Bo again, or a newcomer.
        gone = {name.casefold() for name in last.players if name not in players}
        if gone and any(name.casefold() in gone for name in players):
            excused, perhaps = (), players
    if not last.has_stacks and record.chips is None:
        return Holdings(carry, excused, perhaps, None)
    if left is None or record.bought or last.players != players:
        left = dict.fromkeys(players, ANY_AMOUNT) | {
            name: simplest(chips.as_holding()) for name, chips in stacks_due(last, record)
        }
    return Holdings(carry, excused, perhaps, left)


def _look_back(
    last: PreviousHand, hand: Unsolved, record: Record, clashes: list[Finding]
) -> PreviousHand:
    """Solve the last hand again, with the carry and the stacks that this one says it left."""
    search, worth, before = AmountSearch(), record.chip_value, hand
    if record.carry_in is not None and CARRY_OUT not in hand.reading.stated:
        if narrowed := hand.leaving({CARRY_OUT: record.carry_in}, search):
            hand = narrowed
        else:
            clashes.append(wrong_carry(record, "the last hand cannot have left that"))
    for player, chips in (record.chips or {}).items():
        if player not in hand.seats:
            continue
        net = hand.net_for(player, chips - record.bought.get(player, 0))
        if not net or net.keys() <= hand.reading.stated.keys():
            continue
        if not (narrowed := hand.leaving(net, search)):
            message = (
                f"{player} has {as_money(chips, worth)}, but the last hand cannot have left that"
                " along with the other stacks and the carry."
            )
            clashes.append(found(record, "table.chips", ("chips", player), message, player=player))
            break
        hand = narrowed
    if hand is before:
        return last
    return last._replace(holdings=hand.holdings(search) or last.holdings)


def _assumed(last: PreviousHand, record: Record) -> str | None:
    if last is NEW_TABLE and (record.carry_in is None or record.excused is None):
        guesses = ["no chips were carried in"] if record.carry_in is None else []
        guesses += ["nobody was excused"] if record.excused is None else []
        return f"This assumes that at first {' and '.join(guesses)}, as the log does not say."
    return (
        last.assumed if record.carry_in is None or (last.has_stacks and not record.chips) else None
    )


def implied_finding(record: Record, solved: AmountBounds, last: Unsolved) -> Finding | None:
    """An open amount is passed on as its least and its most, but not all between can be."""
    search, worth = AmountSearch(), record.chip_value
    cannot = "but the last hand cannot have left that."
    if (carry := solved.carry_in.exact) is not None:
        if not (narrowed := last.leaving({CARRY_OUT: carry}, search)):
            message = f"The hand's amounts need {as_money(carry, worth)} carried in, {cannot}"
            return found(record, "table.carry", ("result",), message)
        last = narrowed
    for seat, player in enumerate(record.seats):
        stack = solved.stacks_next[seat].minus(solved.net[seat]).exact
        if stack is None or player not in last.seats:
            continue
        net = last.net_for(player, stack - record.bought.get(player, 0))
        if not (narrowed := last.leaving(net, search)):
            message = (
                f"The hand's amounts need {player} to have had {as_money(stack, worth)}, {cannot}"
            )
            return found(record, "table.chips", ("result",), message, player=player)
        last = narrowed
    return None
