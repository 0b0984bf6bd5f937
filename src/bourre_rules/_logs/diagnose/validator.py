"""The validator's own reports, by the arguments that a diagnosis would give."""

from collections.abc import Iterator
from decimal import Decimal

from bourre_rules._game.options import AMOUNTS, OPTIONS, PRESETS, Rules, differences
from bourre_rules._logs.diagnose.sample import Sample
from bourre_rules._logs.diagnose.work import Bounded, work_of
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reporting.report import Report


class Validator(Bounded[Report]):
    def __init__(self, sample: Sample, preset: str, own_antes: bool) -> None:
        super().__init__(len(sample))
        self._sample, self._preset, self._own_antes = sample, preset, own_antes

    def settings(self, rules: Rules) -> tuple[str, ...]:
        """The options to `--set`, as only that beats the rules that a log claims."""
        bases = PRESETS[self._preset], *self._sample.claimed[self._preset]
        wrong = {option for base in bases for option in differences(rules, base)}
        return tuple(o for o in OPTIONS if o in wrong and not (self._own_antes and o == "ante"))

    def _judge_each(self, rules: Rules) -> Iterator[Report]:
        overrides = {option: getattr(rules, option) for option in self.settings(rules)}
        for option in AMOUNTS:
            if chips := overrides.get(option):
                overrides[option] = Decimal(as_money(chips, self._sample.worth))
        house = RuleChooser(PRESETS[self._preset], overrides, self._sample.given_chip_value)
        for report in self._sample.validate(house):
            self.spend(work_of(report.findings, report.unchecked))
            yield report
