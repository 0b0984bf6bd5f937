"""The counts at the end of a run, and its exit status."""

from collections import Counter
from typing import NoReturn

import click
from attrs import Factory, define

from bourre_rules._cli.text_report import is_whole_file
from bourre_rules._game.words import counted, listed
from bourre_rules._logs.checking.hand import UNCHECKED
from bourre_rules._logs.reporting.report import Report, stated_but_unchecked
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
    ignored: Counter[str] = Factory(Counter)
    """Ignored findings by rule."""
    partly_checked: Counter[str] = Factory(Counter)
    """Hands, by what they state that went unchecked: "chips", "moves" or "chips and moves"."""
    warnings: int = 0
    unreadable: int = 0

    def count(self, report: Report) -> None:
        if is_whole_file(report):
            self.unreadable += 1
            return
        self.verdicts[report.verdict] += 1
        for what in report.unchecked:
            self.unchecked[what] += 1
        for finding in report.ignored:
            self.ignored[finding.rule] += 1
        if stated := stated_but_unchecked(report):
            self.partly_checked[listed(stated)] += 1
        self.warnings += len(report.warnings)

    def count_rules(self, rules: str, hands: int = 1) -> None:
        room = rules in self.rules or len(self.rules) < _RULE_SETS_COUNTED
        self.rules[rules if room else ""] += hands  # memory must not grow with the log

    def add(self, other: "Summary") -> None:
        self.verdicts += other.verdicts
        self.kinds += other.kinds
        self.unchecked += other.unchecked
        self.ignored += other.ignored
        self.partly_checked += other.partly_checked
        self.warnings += other.warnings
        self.unreadable += other.unreadable
        for rules, hands in other.rules.items():
            self.count_rules(rules, hands)

    def exit(self, strict: bool) -> NoReturn:
        status = int(self.verdicts["valid"] < self.verdicts.total())
        if self.unreadable or self.verdicts["malformed"]:
            status = 2
        elif strict and not status and (doubts := self._doubts()):
            # Every verdict is "valid", so nothing else would say why the run failed.
            click.echo(f"--strict fails this run: {'; '.join(doubts)}.", err=True)
            status = 1
        click.get_current_context().exit(status)

    def _doubts(self) -> list[str]:
        doubts = [
            f"the stated {what} of {counted(hands, 'hand')} are not fully checked"
            for what, hands in sorted(self.partly_checked.items())
        ]
        return doubts + ([counted(self.warnings, "warning")] if self.warnings else [])

    def text(self, limit: int) -> str:
        lines = by_rule("Findings by rule", "bourre-rules explain RULE says more", self.kinds)
        if hidden := sum(max(count - limit, 0) for count in self.kinds.values() if limit):
            lines.append(
                f"Only the first {limit} of each kind are shown; --limit 0 shows {hidden:,} more."
            )
        lines += by_rule("Ignored", "findings", self.ignored)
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
        return "\n".join([*lines, *([""] if lines else []), self.last_line()])

    def last_line(self) -> str:
        parts = [
            click.style(f"{self.verdicts[verdict]:,} {verdict}", fg=colour, bold=True)
            for verdict, colour in VERDICT_COLOURS.items()
            if self.verdicts[verdict]
        ]
        last = f"{counted(self.verdicts.total(), 'hand')}{': ' * bool(parts)}{', '.join(parts)}"
        for doubt in self._doubts():
            last += f"; {click.style(doubt, fg='yellow', bold=True)}"
        if self.ignored:
            last += f"; {counted(self.ignored.total(), 'finding')} ignored"
        if self.unreadable:
            last += f"; {counted(self.unreadable, 'file')} could not be read"
        return last


def by_rule(title: str, remark: str, counts: Counter[str]) -> list[str]:
    """A titled list of the rules counted, commonest first; no lines if there is none."""
    rules = sorted((rule for rule in CLAUSES if counts[rule]), key=lambda rule: -counts[rule])
    lines = [f"{counts[rule]:>8,}  {rule:<17} {CLAUSES[rule].summary}" for rule in rules]
    return [f"{click.style(title, bold=True)} ({remark})", *lines] if lines else []
