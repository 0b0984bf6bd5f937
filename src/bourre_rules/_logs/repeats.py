"""Finds the hands that several logs share, so that each counts once.

Two hands are the same if they have the same table, id and content. A hand without an id may look
just like another, so it is known only by its place in its log, and by all that the log holds.

Every log is read once for its fingerprints before any is checked. Each is then checked whole, as
a repeated hand still tells how the next one began, and only the reports on repeats are left out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from attrs import asdict

from bourre_rules._game.words import counted, listed
from bourre_rules._logs.reading.hand_record import KEYS, id_of, read_record, table_of
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import Entry, Malformed, Record
from bourre_rules._logs.reporting.report import Report

_FILES_NAMED = 3
# Chips are bought before a hand, so a download that begins with that hand may lack them.
_NOT_CONTENT = ("entry", "warnings", "preset", "bought", "perhaps_bought")
_rules_repr = lru_cache(maxsize=64)(repr)


class Fingerprint(NamedTuple):
    """What is kept of an entry to know it again."""

    digest: bytes
    has_id: bool
    is_readable: bool
    hands_before: int
    """How many hands of its table lead up to it in its log, without a gap."""


class Repeats(NamedTuple):
    """The hands of one log that count in another."""

    indexes: frozenset[int] = frozenset()
    """Their places in the log, as in `Report.index`."""
    is_whole_log: bool = False
    warning: str | None = None

    def left_out_of(self, reports: Iterator[Report]) -> Iterator[Report]:
        if not self.indexes:
            return reports
        return (report for report in reports if report.index not in self.indexes)


def fingerprints(found: Iterable[Entry], house: RuleChooser) -> Iterator[Fingerprint]:
    last_hands: dict[str | None, tuple[int | str | None, int]] = {}
    for entry in found:
        stated = entry.value if isinstance(entry.value, Mapping) else {}
        table = hand_id = None
        with suppress(Malformed):
            table, hand_id = table_of(stated), id_of(stated)
        try:
            content, is_readable = _content(read_record(entry, house), stated), True
        except Malformed as error:
            content, is_readable = (table, hand_id, error.message), False
        last_id, hands_before = last_hands.get(table, (None, 0))
        if isinstance(hand_id, int) and last_id != hand_id - 1:
            hands_before = 0
        last_hands[table] = hand_id, hands_before + 1
        yield Fingerprint(_digest(content), hand_id is not None, is_readable, hands_before)


def _content(record: Record, stated: Mapping[str, object]) -> object:
    """The hand as it was read, which is the same in any form of file."""
    fields = asdict(record, recurse=False, filter=lambda field, _: field.name not in _NOT_CONTENT)
    fields["rules"] = _rules_repr(record.rules)
    fields["moves"] = [(move.seat, move.action, move.card, move.count) for move in record.moves]
    # An app's own keys, such as a time stamp, may be all that tells two hands apart.
    return _in_order(fields), sorted((key, repr(stated[key])) for key in stated.keys() - KEYS)


def _in_order(value: object) -> object:
    """The value in a form whose `repr` is the same however the log arranged it."""
    if isinstance(value, dict):
        return [(key, _in_order(value[key])) for key in sorted(value)]
    if isinstance(value, Decimal):
        return value.as_integer_ratio()
    return sorted(value) if isinstance(value, frozenset) else value


def _digest(content: object) -> bytes:
    return blake2b(repr(content).encode(), digest_size=16).digest()


def find_repeats(names: Sequence[str], logs: Iterable[Sequence[Fingerprint]]) -> list[Repeats]:
    """The repeats of each log, given its name and its fingerprints.

    A hand counts in the log where most hands lead up to it, or else in the first. At the start of
    a download it could not be checked against the hand before.
    """
    best: dict[bytes, tuple[int, int, int]] = {}
    left_out: dict[int, list[tuple[int, bytes]]] = defaultdict(list)
    sizes = []
    for at, log in enumerate(logs):
        sizes.append(len(log))
        for index, (key, hands_before) in enumerate(_keys(log), 1):
            copy = (-hands_before, at, index)
            if (other := best.setdefault(key, copy)) is not copy:
                best[key], (_, worse_at, worse_index) = sorted([copy, other])
                left_out[worse_at].append((worse_index, key))
    found = [Repeats()] * len(sizes)
    for at, hands in left_out.items():
        counted_in = [names[other] for other in sorted({best[key][1] for _, key in hands})]
        is_whole_log = len(hands) == sizes[at]
        warning = _warning(len(hands), is_whole_log, counted_in)
        found[at] = Repeats(frozenset(index for index, _ in hands), is_whole_log, warning)
    return found


def _keys(log: Sequence[Fingerprint]) -> Iterator[tuple[bytes, int]]:
    """A key for each entry, which no other in the log has, and its `hands_before`."""
    # Logs in which nothing can be read may differ in any way.
    if not any(one.is_readable for one in log):
        return
    whole_log = blake2b(b"".join(one.digest for one in log), digest_size=16).digest()
    seen = Counter[bytes]()
    for digest, has_id, _, hands_before in log:
        # A hand that is twice in one log may have been settled twice, so both count.
        seen[digest] += 1
        yield _digest((digest, seen[digest], None if has_id else whole_log)), hands_before


def _warning(hands: int, is_whole_log: bool, counted_in: list[str]) -> str:
    if len(counted_in) > _FILES_NAMED + 1:
        counted_in = [*counted_in[:_FILES_NAMED], f"{len(counted_in) - _FILES_NAMED:,} more files"]
    if is_whole_log:
        return f"All that it holds is also in {listed(counted_in)}, and counts only there."
    return f"It shares {counted(hands, 'hand')} with {listed(counted_in)}, counted only there."
