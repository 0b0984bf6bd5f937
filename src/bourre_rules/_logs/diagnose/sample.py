"""The first hands of some logs, kept in memory to be judged many times over."""

import pickle
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from attrs import evolve

from bourre_rules._game.options import PRESETS, Rules
from bourre_rules._logs.checking.runs.order import HandIds
from bourre_rules._logs.reading.hand_record import read_record
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import Entry, Malformed, Record
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.validate import reports

_BYTES_A_HAND, _BYTES_A_MOVE = 6_000, 100
"""Room for any real hand. Outsize records use up the sample sooner, which bounds the time too."""


class Logged(NamedTuple):
    at: int
    """Its place in the sample, malformed hands included."""
    log: int
    """Which log it is from. A run of hands does not reach from one to the next."""
    place: str
    record: Record
    ante: int | None
    """The ante that the hand states."""


class Sample:
    def __init__(
        self,
        logs: Iterable[tuple[str | None, Iterable[Entry]]],
        chip_value: Decimal,
        size: int,
        hand_ids: HandIds = "consecutive",
    ) -> None:
        self.given_chip_value, self.hand_ids, self.whole = chip_value, hand_ids, True
        self.hands: list[Logged] = []
        self.malformed: list[Report] = []
        self.claimed: dict[str, set[Rules]] = {preset: set() for preset in PRESETS}
        """The rules that the hands would be judged by, with each preset as the default."""
        self._houses = {name: RuleChooser(it, None, chip_value) for name, it in PRESETS.items()}
        self._logs: list[tuple[str | None, list[bytes]]] = []
        room = _BYTES_A_HAND * size
        for file, entries in logs:
            self._logs.append((file, []))
            for entry in entries:
                if len(self) >= size or room <= 0:
                    self.whole = False
                    return
                room -= self._keep(file, entry)

    def __len__(self) -> int:
        return len(self.hands) + len(self.malformed)

    @property
    def worth(self) -> Decimal:
        """The value of a chip in the first hand."""
        return self.hands[0].record.chip_value

    def _keep(self, file: str | None, entry: Entry) -> int:
        """Add an entry, and say how much room it takes."""
        log, house = len(self._logs) - 1, self._houses["standard"]
        packed = pickle.dumps(entry)  # far smaller than the parsed JSON
        self._logs[log][1].append(packed)
        try:
            record = read_record(entry, house)
        except Malformed:
            self.malformed.append(next(reports([entry], house, file)))
            return len(packed)
        stated: Any = entry.value
        rules = stated.get("rules")
        for preset, other in self._houses.items():
            self.claimed[preset].add(other.of(rules, record.chip_value)[0])
        ante = record.rules.ante if isinstance(rules, dict) and "ante" in rules else None
        slim = evolve(record, entry=Entry(None, entry.line), warnings=[])
        place = f"{'<stdin>' if file == '-' else file}:{entry.line}"
        self.hands.append(Logged(len(self), log, place, slim, ante))
        return max(len(packed), _BYTES_A_MOVE * len(record.moves))

    def validate(self, house: RuleChooser) -> Iterator[Report]:
        for file, packed in self._logs:
            yield from reports(map(pickle.loads, packed), house, file, hand_ids=self.hand_ids)
