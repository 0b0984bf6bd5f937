"""The first hands of some logs, kept in memory to be judged many times over."""

import pickle
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any, NamedTuple, cast

from bourre_rules._game.options import AMOUNTS, PRESETS, Rules
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reading.hand_record import read_record
from bourre_rules._logs.reading.house_rules import RuleChooser, spelled
from bourre_rules._logs.record import Entry, HandIds, Malformed, Record
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.wording import place_name
from bourre_rules._logs.validate import reports

Log = tuple[str | None, Iterable[Entry]]
_BYTES_A_HAND = 6_000
"""The memory for a hand. Any real one fits, but outsize records end a sample early."""


class SampledHand(NamedTuple):
    """A hand of the sample that could be read."""

    at: int
    """Its place in the sample, malformed hands included."""
    log: int
    """Which of the logs it came from."""
    place: str
    """Its file and line, for a message."""
    record: Record
    stated_rules: object


class Sample:
    """Up to `size` records. `whole` says whether the logs had no more than that."""

    def __init__(self, logs: Iterable[Log], chip: Decimal, size: int, ids: HandIds) -> None:
        self.given_chip_value, self.hand_ids, self.size, self.whole = chip, ids, 0, True
        self.hands: list[SampledHand] = []
        self.malformed: list[Report] = []
        self._logs: list[tuple[str | None, list[Entry]]] = []
        house, room = RuleChooser(chip_value=chip), _BYTES_A_HAND * size
        for log, (file, entries) in enumerate(logs):
            self._logs.append((file, []))
            for entry in entries:
                if self.size >= size or room <= 0:
                    self.whole = False
                    return
                place = place_name(file, entry.line)
                try:
                    record, stated = read_record(entry, house), cast(Any, entry.value).get("rules")
                    self.hands.append(SampledHand(self.size, log, place, record, stated))
                except Malformed:
                    self.malformed += reports([entry], house, file)
                self._logs[log][1].append(entry)
                self.size, room = self.size + 1, room - len(pickle.dumps(entry))

    @property
    def worth(self) -> Decimal:
        """The value of one chip, by the first hand."""
        return self.hands[0].record.chip_value

    @property
    def antes(self) -> set[int]:
        """The stakes that the hands are played for, if the log is believed."""
        return {hand.record.rules.ante for hand in self.hands}

    def spelled(self, options: Mapping[str, Any]) -> str:
        """The options as a user would write them after `--set`."""
        return " with ".join(f"{o}={spelled(o, it, self.worth)}" for o, it in options.items())

    def claimed(self, preset: str) -> set[Rules]:
        """The rules that the hands are judged by, with this preset as the default."""
        house = RuleChooser(PRESETS[preset])
        return {house.of(hand.stated_rules, hand.record.chip_value)[0] for hand in self.hands}

    def validate(self, preset: str, settings: dict[str, Any]) -> Iterator[Report]:
        """The validator's own reports on the sample, with these settings on top of the preset."""
        amounts = {o: n for o, n in settings.items() if o in AMOUNTS and n}
        in_money = settings | {o: Decimal(as_money(n, self.worth)) for o, n in amounts.items()}
        house = RuleChooser(PRESETS[preset], in_money, self.given_chip_value)
        for file, entries in self._logs:
            yield from reports(entries, house, file, hand_ids=self.hand_ids)
