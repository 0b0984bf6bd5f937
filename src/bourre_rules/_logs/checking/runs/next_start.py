"""Works out how a hand starts, and checks that against the previous hand at its table.

Four things pass from hand to hand, and each has a rule: the deal (`deal.rotation`), the carry
(`table.carry`), the excuses from the ante (`table.ante`) and the stacks (`table.chips`).
"""

from collections.abc import Iterator
from itertools import product

from bourre_rules._game import stakes
from bourre_rules._game.table import left_of
from bourre_rules._logs.checking.chips.bounds import AmountBounds
from bourre_rules._logs.checking.chips.search import AmountSearch
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.intervals import ANY_AMOUNT, Interval, exactly, total
from bourre_rules._logs.checking.result.amounts import bounds_of
from bourre_rules._logs.checking.result.words import in_words
from bourre_rules._logs.checking.runs.leavings import bounded_holdings
from bourre_rules._logs.checking.runs.previous_hand import NEW_TABLE, PreviousHand
from bourre_rules._logs.checking.start import Holdings, Start, as_interval, simplest
from bourre_rules._logs.money import as_money
from bourre_rules._logs.record import Record

_RULES_IN_ORDER = ("deal.rotation", "table.carry", "table.ante", "table.chips")
_CANNOT = "the last hand cannot have left that"
_AMOUNTS_COMBINED = 6
"""Of a player's `perhaps_bought`. Each more would triple the sums to try."""


def start_after(previous: PreviousHand, record: Record) -> Start:
    """The start that a hand states, with the rest filled in from the previous hand.

    What the hand states is used even if it is wrong. It gets a finding here, and the hand's result
    is then judged from that start, so that one bug is told once.
    """
    if previous.chip_value != record.chip_value and previous is not NEW_TABLE:
        # Amounts in another unit cannot be compared without a guess.
        previous = previous.without_amounts()
    clashes: list[Finding] = []
    if previous.has_open_amounts and (record.carry_in is not None or record.chips):
        previous, clashes = _narrowed_by_stated_start(previous, record)

    inherited = _inherited(previous, record)
    carry, excused, perhaps_excused, stacks = inherited
    if record.excused is not None:
        excused, perhaps_excused = record.excused, ()
    if stacks is not None and record.chips:
        stacks = {**stacks, **record.chips}
    holdings = Holdings(
        carry if record.carry_in is None else record.carry_in, excused, perhaps_excused, stacks
    )
    assumed = _assumed(previous, record)

    checks = [
        _rotation_finding(record, previous),
        _carry_finding(record, previous, carry),
        _ante_finding(record, previous, inherited),
        _chips_finding(record, previous) or _sitting_out_finding(record, holdings, assumed),
    ]
    findings = tuple(filter(None, checks))
    if clashes:
        # A rule gets one finding. The plain check's wins, as it says what the amount should be.
        by_rule = {finding.rule: finding for finding in (*clashes, *findings)}
        findings = tuple(by_rule[rule] for rule in _RULES_IN_ORDER if rule in by_rule)
    after_gap = previous is not NEW_TABLE and (
        not previous.players or bool(previous.left_as_logged)
    )
    if not findings:
        return Start(holdings, assumed, (), (), after_gap)
    missing = None if clashes else _missing_chips(record, previous, findings)
    return Start(holdings, assumed, findings, (), after_gap, inherited, missing)


def _missing_chips(
    record: Record, previous: PreviousHand, findings: tuple[Finding, ...]
) -> int | None:
    """By how much the wrong carry and stacks fall short of what the previous hand's log left."""
    own = previous._replace(holdings=previous.left_as_logged or previous.holdings)
    gaps = []
    if any(finding.rule == "table.carry" for finding in findings):
        left = as_interval(own.holdings.carry) if own.holdings else ANY_AMOUNT
        gaps.append(left.minus(exactly(record.carry_in or 0)))
    stated, as_logged = record.chips or {}, dict(_stacks_due(own, record))
    for player, due in _stacks_due(previous, record):
        if _is_wrong_stack(stated.get(player), due):
            is_known = player in stated and player not in record.perhaps_bought
            has = exactly(stated[player]) if is_known else ANY_AMOUNT
            gaps.append(as_logged[player].minus(has))
    return None if gaps and previous.assumed else total(gaps).exact


def implied_start_finding(
    record: Record, bounds: AmountBounds, previous: PreviousHand
) -> Finding | None:
    """Check the start that a hand's amounts imply against a previous hand with open amounts.

    An open amount is passed on as an interval, but not every value in it is possible. Two bourrés
    each pay the pot, so they leave an even carry. The interval does not say so, and only this check
    objects when the next hand's pot needs a carry of 7.
    """
    stacks = {
        player: stack
        for seat, player in enumerate(record.seats)
        if (stack := bounds.stacks_next[seat].minus(bounds.net[seat]).exact) is not None
    }
    requirements = previous.requirements(bounds.carry_in.exact, stacks, record)
    _, unmet = previous.look_back(requirements, AmountSearch())
    if not unmet:
        return None
    player, chips = unmet[0].player, as_money(unmet[0].chips, record.chip_value)
    if player is None:
        rule, need = "table.carry", f"{chips} carried in"
    else:
        rule, need = "table.chips", f"{player} to have had {chips}"
    message = f"The hand's amounts need {need}, but {_CANNOT}."
    return found(record, rule, ("result",), message, player=player)


def _narrowed_by_stated_start(
    previous: PreviousHand, record: Record
) -> tuple[PreviousHand, list[Finding]]:
    """Narrow a previous hand's open amounts by the carry and the stacks that this hand states.

    One stated stack may fix the previous pot, and so the carry and all the other stacks.
    """
    assert previous.by_rules
    search, already_stated = AmountSearch(), previous.by_rules.stated.keys()
    # An amount that the previous hand states is already in its holdings, and is compared there.
    requirements = [
        requirement
        for requirement in previous.requirements(record.carry_in, record.chips or {}, record)
        if already_stated.isdisjoint(requirement.amounts)
    ]
    scenario, unmet = previous.look_back(requirements, search)
    if scenario is not previous.by_rules and (bounds := bounds_of(scenario, search)):
        holdings = bounded_holdings(previous.seats, bounds, previous.has_stacks)
        previous = previous._replace(holdings=holdings)

    clashes = []
    for player, chips, _ in unmet:
        if player is None:
            clashes.append(_wrong_carry(record, _CANNOT))
        else:
            message = (
                f"{player} has {as_money(chips, record.chip_value)}, but {_CANNOT}"
                " along with the other stacks and the carry."
            )
            clashes.append(found(record, "table.chips", ("chips", player), message, player=player))
    return previous, clashes


def _inherited(previous: PreviousHand, record: Record) -> Holdings:
    """What the previous hand left for this hand's players, with any chips bought since."""
    players = record.players
    carry, excused, perhaps, left = previous.holdings or Holdings(ANY_AMOUNT, (), players, None)
    if previous.players != players:
        excused = [name for name in excused if name in players]
        # The last hand says nothing of a newcomer, whose excuse is therefore taken on trust.
        excused += [name for name in record.excused or () if name not in previous.players]
        perhaps = [name for name in perhaps if name in players]
        # If Bo has gone and "bo" has come, they may be one player or two, so no excuse is sure.
        gone = {name.casefold() for name in previous.players if name not in players}
        if gone and any(name.casefold() in gone for name in players):
            excused, perhaps = (), players
    if not previous.has_stacks and record.chips is None:
        return Holdings(carry, excused, perhaps, None)
    if left is None or record.bought or record.perhaps_bought or previous.players != players:
        left = dict.fromkeys(players, ANY_AMOUNT) | {
            name: simplest(chips.as_holding()) for name, chips in _stacks_due(previous, record)
        }
    return Holdings(carry, excused, perhaps, left)


def _stacks_due(previous: PreviousHand, record: Record) -> Iterator[tuple[str, Interval]]:
    """Each stack that the previous hand left, plus the chips bought since."""
    for name, chips in ((previous.holdings and previous.holdings.stacks) or {}).items():
        if name in record.players:
            due = as_interval(chips).plus(exactly(record.bought.get(name, 0)))
            if amounts := record.perhaps_bought.get(name):
                due = _allowing_for(amounts, due, (record.chips or {}).get(name))
            yield name, due


def _allowing_for(amounts: list[int], due: Interval, stated: int | None) -> Interval:
    """The stack that is due, if each of these amounts may have been added, taken off or neither."""
    if stated is None or due.exact is None or len(amounts) > _AMOUNTS_COMBINED:
        return due.plus(Interval(-sum(amounts), sum(amounts)))
    changes = map(sum, product(*((0, amount, -amount) for amount in amounts)))
    return exactly(stated) if stated - due.exact in changes else due


def _assumed(previous: PreviousHand, record: Record) -> str | None:
    """The guess that the hand's start rests on, as a sentence for a finding's evidence."""
    if previous is NEW_TABLE and (record.carry_in is None or record.excused is None):
        guesses = ["no chips were carried in"] if record.carry_in is None else []
        guesses += ["nobody was excused"] if record.excused is None else []
        return f"This assumes that at first {' and '.join(guesses)}, as the log does not say."
    inherits_amounts = record.carry_in is None or (previous.has_stacks and not record.chips)
    return previous.assumed if inherits_amounts else None


def _rotation_finding(record: Record, previous: PreviousHand) -> Finding | None:
    """The deal passes to the left. It is checked only if the same players sit in the same order."""
    players = record.players
    if record.dealer is None or previous.dealer is None or previous.players[0] not in players:
        return None
    first = players.index(previous.players[0])
    due = left_of(previous.dealer, previous.players)
    if players[first:] + players[:first] != previous.players or record.dealer == due:
        return None
    if previous.void and record.dealer == previous.dealer:
        return None
    stays = f"stays with {previous.dealer} or " * previous.void
    message = f"{record.dealer} dealt, but the deal {stays}passes from {previous.dealer} to {due}."
    return found(record, "deal.rotation", ("dealer",), message, player=record.dealer)


def _carry_finding(record: Record, previous: PreviousHand, left: int | Interval) -> Finding | None:
    said = record.carry_in
    if said is None or previous is NEW_TABLE:
        return None
    if previous.rules_out_carry(said):
        return _wrong_carry(record, "neither the last hand's own result nor the rules leave that")
    if said == left or previous.as_logged or as_interval(left).has(said):
        return None
    truth = f"the last hand left {in_words(as_interval(left), record.chip_value)}"
    return _wrong_carry(record, truth, *filter(None, [previous.assumed]))


def _wrong_carry(record: Record, truth: str, *evidence: str) -> Finding:
    said = as_money(record.carry_in or 0, record.chip_value)
    message = f"The hand starts with {said} carried in, but {truth}."
    return found(record, "table.carry", ("carry_in",), message, *evidence)


def _ante_finding(record: Record, previous: PreviousHand, left: Holdings) -> Finding | None:
    """After a disputed hand, a list of excuses is taken on trust, as the table's own ruling."""
    if record.excused is None or previous.as_logged:
        return None
    wrong = record.excused.symmetric_difference(left.excused).difference(left.perhaps_excused)
    for player in record.players:
        if player in wrong and player in previous.players:
            message = (
                f"{player} is excused the ante, but nothing in the last hand earns that."
                if player in record.excused
                else f"{player} is made to ante, but the last hand excuses {player}."
            )
            return found(record, "table.ante", ("excused", player), message, player=player)
    return None


def _chips_finding(record: Record, previous: PreviousHand) -> Finding | None:
    stated, chip_value = record.chips or {}, record.chip_value
    if not record.bought and previous.holdings and stated == previous.holdings.stacks:
        return None
    for player, due in _stacks_due(previous, record):
        if _is_wrong_stack(stated.get(player), due):
            has = (
                f"has {as_money(stated[player], chip_value)}"
                if player in stated
                else "is overdrawn"
            )
            doubt = ""
            if amounts := record.perhaps_bought.get(player):
                size = as_money(sum(amounts), chip_value)
                doubt = f", and the {size} in {player}'s ignored rows cannot explain the difference"
            message = (
                f"{player} {has}, but the last hand and the chips bought since"
                f" leave {in_words(due, chip_value)}{doubt}."
            )
            evidence = filter(None, [previous.assumed])
            return found(
                record, "table.chips", ("chips", player), message, *evidence, player=player
            )
    return None


def _is_wrong_stack(stated: int | None, due: Interval) -> bool:
    """A stack that is not stated is wrong only if more was cashed out than it can have held."""
    return due.most < 0 if stated is None else not due.has(stated)


def _sitting_out_finding(record: Record, holdings: Holdings, assumed: str | None) -> Finding | None:
    for player, chips in (holdings.stacks or {}).items():
        excused = player in holdings.excused or player in holdings.perhaps_excused
        if isinstance(chips, int) and stakes.must_sit_out(record.rules, chips, excused):
            message = f"{player} was dealt in with no chips and no excuse, and should sit out."
            evidence = [assumed] if assumed and record.excused is None else []
            return found(
                record, "table.chips", ("chips", player), message, *evidence, player=player
            )
    return None
