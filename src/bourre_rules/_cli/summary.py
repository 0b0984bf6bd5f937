"""The counts at the end of a run, and its exit status."""

from collections import Counter
from collections.abc import Iterable
from typing import NoReturn

import click
from attrs import Factory, define

from bourre_rules._cli.log_files import search
from bourre_rules._game.words import counted
from bourre_rules._logs.reporting.ledger import Ledger
from bourre_rules._logs.reporting.tally import Tally
from bourre_rules._spec.clauses import CLAUSES

VERDICT_COLOURS = {"valid": "green", "invalid": "red", "incomplete": "yellow", "malformed": "red"}


@define
class Summary(Tally):
    passed_over: list[str] = Factory(list)
    """A warning for each file that a folder passed over."""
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

    def add(self, other: "Summary") -> None:
        self.merge(other)
        self.ledger.merge(other.ledger)

    def status(self, strict: bool) -> int:
        if self.unreadable or self.verdicts["malformed"]:
            return 2
        has_fault = self.verdicts["valid"] < self.verdicts.total()
        return int(has_fault or (strict and bool(self.doubts())))

    def exit(self, strict: bool) -> NoReturn:
        status = self.status(strict)
        if status and not self.status(strict=False):
            # Every verdict is "valid", so nothing else would say why the run failed.
            click.echo(f"--strict fails this run: {'; '.join(self.doubts())}.", err=True)
        click.get_current_context().exit(status)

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

    def last_line(self) -> str:
        parts = [
            click.style(f"{self.verdicts[verdict]:,} {verdict}", fg=colour, bold=True)
            for verdict, colour in VERDICT_COLOURS.items()
            if self.verdicts[verdict]
        ]
        last = f"{counted(self.verdicts.total(), 'hand')}{': ' * bool(parts)}{', '.join(parts)}"
        for doubt in self.doubts():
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
