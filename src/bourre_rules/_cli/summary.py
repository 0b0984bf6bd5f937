"""The counts at the end of a run, and its exit status."""

from collections import Counter
from collections.abc import Iterable
from typing import NoReturn

import click
from attrs import Factory, define

from bourre_rules._cli.log_files import search
from bourre_rules._game.words import counted, listed
from bourre_rules._logs.checking.hand import UNCHECKED
from bourre_rules._logs.reporting.ledger import Ledger
from bourre_rules._logs.reporting.report import Report, stated_but_unchecked
from bourre_rules._logs.reporting.wording import is_whole_file, rules_text
from bourre_rules._spec.clauses import CLAUSES

VERDICT_COLOURS = {"valid": "green", "invalid": "red", "incomplete": "yellow", "malformed": "red"}
_RULE_SETS_LISTED = 3
_RULE_SETS_COUNTED = 100


@define
class Summary:
    verdicts: Counter[str] = Factory(Counter)
    faults: Counter[str] = Factory(Counter)
    """Findings by rule."""
    unchecked: Counter[str] = Factory(Counter)
    rules: Counter[str] = Factory(Counter)
    ignored: Counter[str] = Factory(Counter)
    """Ignored findings by rule."""
    partly_checked: Counter[str] = Factory(Counter)
    """Hands, by what they state that went unchecked: "chips", "moves" or "chips and moves"."""
    remarked_on: int = 0
    """Hands that are not valid, have a warning or are only partly checked."""
    warnings: int = 0
    """Those on hands, and one for each file passed over."""
    passed_over: list[str] = Factory(list)
    """A warning for each file that a folder passed over."""
    unreadable: int = 0
    ledger: Ledger = Factory(Ledger)
    """Empty unless the caller fills it, as pricing every hand takes time."""

    def find_logs(self, names: Iterable[str]) -> list[str]:
        """The logs that the names stand for. What a folder passes over is told, and counted."""
        found = search(names)
        for warning in found.passed_over:
            click.echo(warning, err=True)
        self.passed_over += found.passed_over
        self.warnings += len(found.passed_over)
        return found.logs

    def count(self, report: Report) -> None:
        if is_whole_file(report):
            self.unreadable += 1
            return
        self.verdicts[report.verdict] += 1
        for finding in report.findings:
            self.faults[finding.rule] += 1
        if report.verdict != "malformed":
            self._count_rules(rules_text(report))
        for what in report.unchecked:
            self.unchecked[what] += 1
        for finding in report.ignored:
            self.ignored[finding.rule] += 1
        if stated := stated_but_unchecked(report):
            self.partly_checked[listed(stated)] += 1
        self.warnings += len(report.warnings)
        self.remarked_on += bool(report.verdict != "valid" or report.warnings or stated)

    def _count_rules(self, rules: str, hands: int = 1) -> None:
        room = rules in self.rules or len(self.rules) < _RULE_SETS_COUNTED
        self.rules[rules if room else ""] += hands  # memory must not grow with the log

    def add(self, other: "Summary") -> None:
        self.verdicts += other.verdicts
        self.faults += other.faults
        self.remarked_on += other.remarked_on
        self.ledger.merge(other.ledger)
        self.unchecked += other.unchecked
        self.ignored += other.ignored
        self.partly_checked += other.partly_checked
        self.warnings += other.warnings
        self.unreadable += other.unreadable
        for rules, hands in other.rules.items():
            self._count_rules(rules, hands)

    def status(self, strict: bool) -> int:
        if self.unreadable or self.verdicts["malformed"]:
            return 2
        has_fault = self.verdicts["valid"] < self.verdicts.total()
        return int(has_fault or (strict and bool(self._doubts())))

    def exit(self, strict: bool) -> NoReturn:
        status = self.status(strict)
        if status and not self.status(strict=False):
            # Every verdict is "valid", so nothing else would say why the run failed.
            click.echo(f"--strict fails this run: {'; '.join(self._doubts())}.", err=True)
        click.get_current_context().exit(status)

    def _doubts(self) -> list[str]:
        doubts = [
            f"the stated {what} of {counted(hands, 'hand')} are not fully checked"
            for what, hands in sorted(self.partly_checked.items())
        ]
        return doubts + ([counted(self.warnings, "warning")] if self.warnings else [])

    def text(self, limit: int) -> str:
        lines = by_rule("Findings by rule", "bourre-rules explain RULE says more", self.faults)
        of_hands = self.warnings - len(self.passed_over)
        counts = [*self.faults.values(), self.verdicts["incomplete"], of_hands]
        if hidden := sum(max(count - limit, 0) for count in counts if limit):
            lines.append(
                f"Only the first {limit} of each kind are shown; --limit 0 shows {hidden:,} more."
            )
        lines += by_rule("Ignored", "findings", self.ignored)
        for title, counted_hands in (
            ("Not checked", self.not_checked()),
            ("Rules used", self.used()),
        ):
            lines += [click.style(title, bold=True) + " (hands)"] if counted_hands else []
            lines += [f"{hands:>8,}  {what}" for what, hands in counted_hands.items()]
        return "\n".join([*lines, *([""] if lines else []), self.last_line()])

    def not_checked(self) -> dict[str, int]:
        """Hands, by what could not be checked in them, in words."""
        return {what: self.unchecked[i] for i, what in UNCHECKED.items() if self.unchecked[i]}

    def used(self) -> dict[str, int]:
        """Hands, by the commonest sets of rules."""
        named = dict([pair for pair in self.rules.most_common() if pair[0]][:_RULE_SETS_LISTED])
        others = self.rules.total() - sum(named.values())
        return named | ({"other rules": others} if others else {})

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


def commonest_rules(counts: Counter[str]) -> list[str]:
    return sorted((rule for rule in CLAUSES if counts[rule]), key=lambda rule: -counts[rule])


def by_rule(title: str, remark: str, counts: Counter[str]) -> list[str]:
    """A titled list of the rules counted, commonest first; no lines if there is none."""
    rules = commonest_rules(counts)
    lines = [f"{counts[rule]:>8,}  {rule:<17} {CLAUSES[rule].summary}" for rule in rules]
    return [f"{click.style(title, bold=True)} ({remark})", *lines] if lines else []
