"""Runs of hands: what each hand at a table owes to the one before it."""

from collections import OrderedDict
from collections.abc import Collection
from decimal import Decimal
from typing import NamedTuple

from bourre_rules._game import stakes
from bourre_rules._game.table import left_of
from bourre_rules._logs import limits
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.result import Settled, Start
from bourre_rules._logs.money import as_money
from bourre_rules._logs.record import Record


class _Last(NamedTuple):
    """A table's last hand. Of one that was not valid, only the first three fields are kept."""

    number: int | None
    nameless: int
    """How many records whose table cannot be read had come by then."""
    has_stacks: bool
    players: tuple[str, ...] = ()
    dealer: str | None = None
    carry: int | None = None
    excused: Collection[str] | None = None
    stacks: dict[str, int] | None = None
    chip_value: Decimal | None = None
    assumed: str | None = None
    """What its amounts still take for granted."""


class Runs:
    def __init__(self) -> None:
        self._tables: OrderedDict[str, _Last] = OrderedDict()
        self._nameless = 0
        self._forgot = False
        self._first_number = 1

    def start_of(self, record: Record) -> Start:
        last = None if record.table is None else self._tables.get(record.table)
        if last is None and self._opens_a_run(record):
            return _start(record, _OPENING, opening=True)
        if last is None or not last.players or not self._follows(record, last):
            return _start(record, _Last(None, 0, last is not None and last.has_stacks))
        return _start(record, _comparable(last, record))

    def _opens_a_run(self, record: Record) -> bool:
        if record.hand_number is not None:
            return record.hand_number <= (self._first_number if self._forgot else 1)
        return record.table is None or not (self._forgot or self._nameless)

    def _follows(self, record: Record, last: _Last) -> bool:
        if record.hand_number is None:
            return last.number is None and last.nameless == self._nameless
        return last.number == record.hand_number - 1

    def note(self, record: Record, start: Start, settled: Settled | None) -> None:
        """Remember a hand. `settled` is `None` unless it was valid."""
        if record.table is None:
            return None
        heading = record.hand_number, self._nameless, start.has_stacks
        if settled is None:
            return self._remember(record.table, _Last(*heading))
        names, ledger = record.seats, settled.ledger
        carry = stacks = excused = None
        if ledger:
            carry = ledger.carry
            if start.has_stacks:
                stacks = {name: start.stacks[name] + ledger.net[s] for s, name in enumerate(names)}
        # Without stacks every penalty is paid in full, whatever it came to.
        if ledger or not (start.has_stacks and settled.outcome.bourred):
            paid = ledger or stakes.Payout(0, [], [], [0] * len(names), 0)
            excused = [names[s] for s in stakes.excused_next(record.rules, settled.outcome, paid)]
        assumed = None if "pot" in record.claims else start.assumed  # a right pot bears it out
        last = _Last(
            *heading,
            record.players,
            record.dealer,
            carry,
            excused,
            stacks,
            record.chip_value,
            assumed,
        )
        return self._remember(record.table, last)

    def note_malformed(self, table: str | None, number: int | None) -> None:
        if table is None:
            self._nameless += 1
        else:
            last = self._tables.get(table)
            self._remember(
                table, _Last(number, self._nameless, last is not None and last.has_stacks)
            )

    def _remember(self, table: str, last: _Last) -> None:
        self._tables[table] = last
        self._tables.move_to_end(table)
        if last.number == 0:
            self._first_number = 0
        if len(self._tables) > limits.TABLES:
            self._tables.popitem(last=False)
            self._forgot = True


_OPENING = _Last(None, 0, False, carry=0, excused=())


def _comparable(last: _Last, record: Record) -> _Last:
    """The last hand, less whatever it would be a guess to hold this one to."""
    if last.chip_value != record.chip_value:
        last = last._replace(carry=None, stacks=None)
    if last.players != record.players:
        # "bo" may be Bo again, or a newcomer.
        gone = {name.casefold() for name in last.players if name not in record.players}
        if any(name.casefold() in gone for name in record.players):
            last = last._replace(excused=None)
    return last


def _start(record: Record, last: _Last, opening: bool = False) -> Start:
    """Right or wrong, a hand's own statements win over what the last hand gives."""
    carry = last.carry if record.carry_in is None else record.carry_in
    excused: Collection[str] | None = record.excused
    if excused is None and last.excused is not None:
        excused = [name for name in last.excused if name in record.players]
    due = {}
    if last.stacks:
        due = {
            p: n + record.bought.get(p, 0) for p, n in last.stacks.items() if p in record.players
        }
    has_stacks = last.has_stacks or record.chips is not None
    stacks = (
        {name: max(n, 0) for name, n in due.items()} | (record.chips or {}) if has_stacks else {}
    )

    assumed = (
        last.assumed if record.carry_in is None or (last.stacks and not record.chips) else None
    )
    if opening and (record.carry_in is None or record.excused is None):
        guesses = ["no chips were carried in"] if record.carry_in is None else []
        guesses += ["nobody was excused"] if record.excused is None else []
        assumed = f"This assumes that at first {' and '.join(guesses)}, as the log does not say."
    checks: list[Finding | None] = []
    if last.players:
        checks = [_rotation(record, last), _carry(record, last), _ante(record, last)]
    if has_stacks:
        checks.append(
            _chips(record, due, last.assumed) or _sitting_out(record, stacks, excused, assumed)
        )
    findings = [finding for finding in checks if finding] if checks else []
    return Start(
        carry, excused, has_stacks, stacks, assumed, findings, not opening and not last.players
    )


def _rotation(record: Record, last: _Last) -> Finding | None:
    players = record.players
    if record.dealer is None or last.dealer is None or last.players[0] not in players:
        return None
    first = players.index(last.players[0])
    due = left_of(last.dealer, last.players)
    if players[first:] + players[:first] != last.players or record.dealer == due:
        return None
    message = f"{record.dealer} dealt, but the deal passes from {last.dealer} to {due}."
    return found(record, "deal.rotation", ("dealer",), message, player=record.dealer)


def _carry(record: Record, last: _Last) -> Finding | None:
    if record.carry_in is None or last.carry is None or record.carry_in == last.carry:
        return None
    said, due = (as_money(chips, record.chip_value) for chips in (record.carry_in, last.carry))
    message = f"The hand starts with {said} carried in, but the last hand left {due}."
    return found(record, "table.carry", ("carry_in",), message, *filter(None, [last.assumed]))


def _ante(record: Record, last: _Last) -> Finding | None:
    if record.excused is None or last.excused is None:
        return None
    for player in record.excused.symmetric_difference(last.excused) and record.players:
        if player in last.players and (player in record.excused) != (player in last.excused):
            message = (
                f"{player} is excused the ante, but nothing in the last hand earns that."
                if player in record.excused
                else f"{player} is made to ante, but the last hand excuses {player}."
            )
            return found(record, "table.ante", ("excused", player), message, player=player)
    return None


def _chips(record: Record, due: dict[str, int], assumed: str | None) -> Finding | None:
    stated = record.chips or {}
    for player, chips in due.items():
        if stated.get(player, max(chips, 0)) != chips:
            has = (
                f"has {as_money(stated[player], record.chip_value)}"
                if player in stated
                else "is overdrawn"
            )
            message = (
                f"{player} {has}, but the last hand and the chips bought since"
                f" leave {as_money(chips, record.chip_value)}."
            )
            evidence = [assumed] if assumed else []
            return found(
                record, "table.chips", ("chips", player), message, *evidence, player=player
            )
    return None


def _sitting_out(
    record: Record, stacks: dict[str, int], excused: Collection[str] | None, assumed: str | None
) -> Finding | None:
    for player, chips in stacks.items():
        if excused is not None and stakes.must_sit_out(record.rules, chips, player in excused):
            message = f"{player} was dealt in with no chips and no excuse, and should sit out."
            evidence = [assumed] if assumed and record.excused is None else []
            return found(
                record, "table.chips", ("chips", player), message, *evidence, player=player
            )
    return None
