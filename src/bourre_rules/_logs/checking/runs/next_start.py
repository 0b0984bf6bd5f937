"""How a hand starts: by its own word, or else by what the last hand left."""

from bourre_rules._logs.checking.chips.payments import CARRY_OUT
from bourre_rules._logs.checking.chips.search import Search
from bourre_rules._logs.checking.chips.spans import ANY_AMOUNT
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.runs.handover import Unsolved
from bourre_rules._logs.checking.runs.owed import (
    OPENING,
    Last,
    ante_finding,
    carry_finding,
    chips_finding,
    rotation_finding,
    sitting_out_finding,
    stacks_due,
    wrong_carry,
)
from bourre_rules._logs.checking.start import Holdings, Start, simplest
from bourre_rules._logs.money import as_money
from bourre_rules._logs.record import Record


def start_after(last: Last, record: Record) -> Start:
    """Right or wrong, a hand's own statements win over what the last hand gives."""
    if last.chip_value != record.chip_value and last is not OPENING:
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
    after_gap = last is not OPENING and not last.players
    return Start(holdings, assumed, findings, (), after_gap, inherited if findings else None)


_ORDER = ("deal.rotation", "table.carry", "table.ante", "table.chips")


def _inherited(last: Last, record: Record) -> Holdings:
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


def _look_back(last: Last, hand: Unsolved, record: Record, clashes: list[Finding]) -> Last:
    """Solve the last hand again, with the carry and the stacks that this one says it left."""
    search, worth, before = Search(), record.chip_value, hand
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


def _assumed(last: Last, record: Record) -> str | None:
    if last is OPENING and (record.carry_in is None or record.excused is None):
        guesses = ["no chips were carried in"] if record.carry_in is None else []
        guesses += ["nobody was excused"] if record.excused is None else []
        return f"This assumes that at first {' and '.join(guesses)}, as the log does not say."
    return (
        last.assumed if record.carry_in is None or (last.has_stacks and not record.chips) else None
    )
