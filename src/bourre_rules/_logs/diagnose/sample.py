"""The first hands of some logs, kept in memory to be judged many times over."""

import pickle
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from attrs import evolve

from bourre_rules._game.options import PRESETS, STANDARD, Rules
from bourre_rules._logs.diagnose.search import changed
from bourre_rules._logs.reading.hand_record import read_record
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import Entry, Malformed, Record
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.validate import reports

_BYTES_A_HAND, _BYTES_A_MOVE = 6_000, 100
"""Room for any real hand. Outsize records use up the sample sooner, which bounds the time too."""

Log = tuple[str | None, Iterable[Entry]]


class Logged(NamedTuple):
    log: int
    """Which log it is from. A run of hands does not reach from one to the next."""
    file: str | None
    record: Record
    ante: int | None
    """The ante that the hand states."""

    @property
    def place(self) -> str:
        return f"{'<stdin>' if self.file == '-' else self.file}:{self.record.entry.line}"

    def played_by(self, rules: Rules, own_ante: bool) -> Rules:
        return _at_ante(rules, self.ante) if own_ante and self.ante is not None else rules


@lru_cache(maxsize=256)
def _at_ante(rules: Rules, ante: int) -> Rules:
    return changed(rules, {"ante": ante}) or STANDARD.replace(ante=ante)


class Skipped(NamedTuple):
    log: int
    report: Report


class Sample:
    def __init__(self, logs: Iterable[Log], chip_value: Decimal, size: int) -> None:
        self.items: list[Logged | Skipped] = []
        self.whole = True
        self.claimed: dict[str, set[Rules]] = {preset: set() for preset in PRESETS}
        """The rules that the hands would be judged by, with each preset as the default."""
        self._houses = {
            name: RuleChooser(rules, None, chip_value) for name, rules in PRESETS.items()
        }
        self._logs: list[tuple[str | None, list[bytes]]] = []
        room = _BYTES_A_HAND * size
        for file, entries in logs:
            self._logs.append((file, []))
            for entry in entries:
                if len(self.items) >= size or room <= 0:
                    self.whole = False
                    return
                room -= self._keep(file, entry)

    def _keep(self, file: str | None, entry: Entry) -> int:
        """Add an entry, and say how much room it takes."""
        log, house = len(self._logs) - 1, self._houses["standard"]
        packed = pickle.dumps(entry)  # far smaller than the parsed JSON
        self._logs[log][1].append(packed)
        try:
            record = read_record(entry, house)
        except Malformed:
            self.items.append(Skipped(log, next(reports([entry], house, file))))
            return len(packed)
        stated: Any = entry.value
        rules = stated.get("rules")
        for preset, other in self._houses.items():
            self.claimed[preset].add(other.of(rules, record.chip_value)[0])
        ante = record.rules.ante if isinstance(rules, dict) and "ante" in rules else None
        slim = evolve(record, entry=Entry(None, entry.line), warnings=[])
        self.items.append(Logged(log, file, slim, ante))
        return max(len(packed), _BYTES_A_MOVE * len(record.moves))

    @property
    def hands(self) -> list[Logged]:
        return [item for item in self.items if isinstance(item, Logged)]

    def validate(self, house: RuleChooser) -> Iterator[Report]:
        for file, packed in self._logs:
            yield from reports(map(pickle.loads, packed), house, file)
