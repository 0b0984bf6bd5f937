"""The counts at the end of a run, and its exit status."""

from collections import Counter

import click
from attrs import Factory, define

from bourre_rules._cli.text_report import is_whole_file
from bourre_rules._game.words import counted
from bourre_rules._logs.checking.hand import UNCHECKED
from bourre_rules._logs.report import Report
from bourre_rules._spec.clauses import CLAUSES

VERDICT_COLOURS = {"valid": "green", "invalid": "red", "incomplete": "yellow", "malformed": "red"}
_RULE_SETS_LISTED = 3
_RULE_SETS_COUNTED = 100


@define
class Summary:
    verdicts: Counter[str] = Factory(Counter)
    kinds: Counter[str] = Factory(Counter)
    """Findings by rule, with warnings and incomplete hands."""
    unchecked: Counter[str] = Factory(Counter)
    rules: Counter[str] = Factory(Counter)
    unreadable: int = 0

    def count(self, report: Report) -> None:
        if is_whole_file(report):
            self.unreadable += 1
            return
        self.verdicts[report.verdict] += 1
        for what in report.unchecked:
            self.unchecked[what] += 1

    def count_rules(self, rules: str, hands: int = 1) -> None:
        room = rules in self.rules or len(self.rules) < _RULE_SETS_COUNTED
        self.rules[rules if room else ""] += hands  # memory must not grow with the log

    def add(self, other: "Summary") -> None:
        self.verdicts += other.verdicts
        self.kinds += other.kinds
        self.unchecked += other.unchecked
        self.unreadable += other.unreadable
        for rules, hands in other.rules.items():
            self.count_rules(rules, hands)

    @property
    def status(self) -> int:
        if self.unreadable or self.verdicts["malformed"]:
            return 2
        return int(self.verdicts["valid"] < self.verdicts.total())

    def text(self, limit: int) -> str:
        lines = []
        broken = [(self.kinds[rule], rule) for rule in CLAUSES if self.kinds[rule]]
        if broken:
            lines.append(
                click.style("Findings by rule", bold=True)
                + " (bourre-rules explain RULE says more)"
            )
            for count, rule in sorted(broken, key=lambda pair: -pair[0]):
                lines.append(f"{count:>8,}  {rule:<17} {CLAUSES[rule].summary}")
        if hidden := sum(max(count - limit, 0) for count in self.kinds.values() if limit):
            lines.append(
                f"Only the first {limit} of each kind are shown; --limit 0 shows {hidden:,} more."
            )
        if self.unchecked:
            lines.append(click.style("Not checked", bold=True) + " (hands)")
            lines += [
                f"{self.unchecked[i]:>8,}  {what}"
                for i, what in UNCHECKED.items()
                if self.unchecked[i]
            ]
        if self.rules:
            lines.append(click.style("Rules used", bold=True) + " (hands)")
            named = [pair for pair in self.rules.most_common() if pair[0]][:_RULE_SETS_LISTED]
            lines += [f"{hands:>8,}  {rules}" for rules, hands in named]
            if others := self.rules.total() - sum(hands for _, hands in named):
                lines.append(f"{others:>8,}  other rules")
        parts = [
            click.style(f"{self.verdicts[verdict]:,} {verdict}", fg=colour, bold=True)
            for verdict, colour in VERDICT_COLOURS.items()
            if self.verdicts[verdict]
        ]
        last = f"{counted(self.verdicts.total(), 'hand')}{': ' * bool(parts)}{', '.join(parts)}"
        if self.kinds["warning"]:
            last += f"; {counted(self.kinds['warning'], 'warning')}"
        if self.unreadable:
            last += f"; {counted(self.unreadable, 'file')} could not be read"
        return "\n".join([*lines, *([""] if lines else []), last])
