"""The validator's main loop, which takes a log to one report for each hand.

`reading` splits the source into entries and reads each as a `Record`. `checking` finds how that
hand started and audits it. The audit becomes a `Report`, and the hand is remembered for the next
at its table. Hands are taken one at a time, so a log need not fit in memory.
"""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import get_args

from bourre_rules._game.options import STANDARD, Rules, nearest_preset
from bourre_rules._game.table import check_rules
from bourre_rules._logs import money
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.hand import check_hand
from bourre_rules._logs.checking.runs.order import Runs
from bourre_rules._logs.reading.export_map import MapSource, read_map
from bourre_rules._logs.reading.hand_record import id_of, read_record, table_of
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.sources import Source, entries
from bourre_rules._logs.record import Entry, HandIds, Malformed
from bourre_rules._logs.reporting.report import AuditOnDemand, Report, Verdict
from bourre_rules._logs.rule_ids import rules_to_ignore


def validate(
    source: Source,
    *,
    default_rules: Rules = STANDARD,
    overrides: Mapping[str, object] | None = None,
    chip_value: int | float | Decimal = 1,
    hand_ids: HandIds | None = None,
    ignore: Iterable[str] = (),
    map: MapSource | None = None,
) -> Iterator[Report]:
    """Check a log, and lazily yield one report a hand.

    ``source`` is a path, an open file, one hand record, or an iterable of records or event rows.
    ``default_rules`` and ``chip_value`` apply where the log states none. ``overrides`` are
    options that win over the log's, written as a log would write them.

    ``map`` says how an app's own table of events becomes event rows. It is the path of a TOML
    file, or a mapping with the same keys.

    Hand ids are ``"consecutive"`` unless ``hand_ids`` or the map says otherwise.
    With ``hand_ids="opaque"`` a table's hands follow one another in the order given, whatever
    their ids. Findings on the rule ids in ``ignore`` go to :attr:`Report.ignored`, and play no
    part in the verdict.

    Bad content gives a ``malformed`` report, never an exception, and so does a file without a
    hand. A bad argument raises at once, and a path that cannot be opened raises ``OSError``.
    """
    check_rules(default_rules)
    if isinstance(source, (bytes, bytearray)):
        raise TypeError("source cannot be bytes; wrap a file's content in io.BytesIO")
    try:
        worth = money.chip_value(chip_value)
    except ValueError as error:
        raise ValueError(f"chip_value {error}") from None
    name = source if isinstance(source, (str, os.PathLike)) else getattr(source, "name", None)
    file = os.fspath(name) if isinstance(name, (str, os.PathLike)) else None
    house = RuleChooser(default_rules, overrides, worth)
    export_map = read_map(map, worth)
    hand_ids = export_map.hand_ids if hand_ids is None else hand_ids
    return reports(
        entries(source, export_map, house),
        house,
        file,
        hand_ids=hand_ids,
        ignore=ignore,
    )


def reports(
    found: Iterable[Entry],
    house: RuleChooser,
    file: str | None = None,
    *,
    hand_ids: HandIds = "consecutive",
    ignore: Iterable[str] = (),
) -> Iterator[Report]:
    """As `validate`, from a log's entries. It is no generator, so a bad argument raises at once."""
    if hand_ids not in get_args(HandIds):
        raise ValueError(f'hand_ids must be "consecutive" or "opaque", not {hand_ids!r}')
    return _reports(found, house, file, Runs(hand_ids), rules_to_ignore(ignore))


def _reports(
    found: Iterable[Entry],
    house: RuleChooser,
    file: str | None,
    runs: Runs,
    ignore: Collection[str],
) -> Iterator[Report]:
    for index, entry in enumerate(found, 1):
        try:
            record = read_record(entry, house)
            audit = check_hand(record, runs.start_of(record))
            # Only now is it known what start the hand's amounts imply, and that may be impossible.
            if not audit.findings and (start := runs.start_in_hindsight(audit.result)):
                audit = check_hand(record, start)
            findings = tuple(audit.findings)
            ignored = tuple(one for one in findings if one.rule in ignore) if ignore else ()
            if ignored:
                findings = tuple(one for one in findings if one.rule not in ignore)
            if findings and entry.doubt:
                # An unreadable row may belong to this hand, so blame that and not a player.
                raise entry.doubt
        except Malformed as error:
            report = _malformed(entry, error, house, file, index)
            runs.note_malformed(report.table, report.hand_number)
            yield report
            continue
        verdict: Verdict = (
            "invalid" if findings else "valid" if audit.result.settled else "incomplete"
        )
        runs.note(audit.result, faultless=not findings)
        yield Report(
            verdict,
            findings,
            tuple(audit.unchecked),
            tuple(audit.warnings),
            record.rules,
            record.chip_value,
            file,
            index,
            entry.line,
            record.table,
            record.hand_number,
            record.preset,
            AuditOnDemand(record, audit.start, audit),
            ignored,
            None if record.hand_id is None else str(record.hand_id),
        )


def _malformed(
    entry: Entry, error: Malformed, house: RuleChooser, file: str | None, index: int
) -> Report:
    """A report with as much of the hand's heading as can be read."""
    stated = entry.value if isinstance(entry.value, Mapping) else {}
    table = number = hand_id = None
    rules, preset = house.default, nearest_preset(house.default)
    with suppress(Malformed):
        table = table_of(stated)
        number = hand_id if isinstance(hand_id := id_of(stated), int) else None
    for source in (None, stated.get("rules")):
        with suppress(Malformed):
            rules, preset = house.of(source, house.chip_value)
    move = error.where[1] if error.where[:1] == ("moves",) and error.where[1:] else None
    line = error.line or entry.line_of(error.where)
    finding = Finding(error.rule, error.message, move if isinstance(move, int) else None, line)
    return Report(
        "malformed",
        (finding,),
        (),
        entry.warnings,
        rules,
        house.chip_value,
        file,
        index,
        entry.line,
        table,
        number,
        preset,
        None,
        hand_id=None if hand_id is None else str(hand_id),
    )
