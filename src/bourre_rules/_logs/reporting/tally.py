"""The counts over many hands, as the command and the browser page both give them."""

from collections import Counter

from attrs import Factory, define

from bourre_rules._game.words import counted, listed
from bourre_rules._logs.checking.hand import UNCHECKED
from bourre_rules._logs.reporting.report import Report, stated_but_unchecked
from bourre_rules._logs.reporting.wording import is_whole_file, rules_text

_RULE_SETS_LISTED = 3
_RULE_SETS_COUNTED = 100


@define
class Tally:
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
    unreadable: int = 0
    """Files that could not be read to their end. Such a report is no hand."""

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

    def merge(self, other: "Tally") -> None:
        self.verdicts += other.verdicts
        self.faults += other.faults
        self.remarked_on += other.remarked_on
        self.unchecked += other.unchecked
        self.ignored += other.ignored
        self.partly_checked += other.partly_checked
        self.warnings += other.warnings
        self.unreadable += other.unreadable
        for rules, hands in other.rules.items():
            self._count_rules(rules, hands)

    def doubts(self) -> list[str]:
        doubts = [
            f"the stated {what} of {counted(hands, 'hand')} are not fully checked"
            for what, hands in sorted(self.partly_checked.items())
        ]
        return doubts + ([counted(self.warnings, "warning")] if self.warnings else [])

    def not_checked(self) -> dict[str, int]:
        """Hands, by what could not be checked in them, in words."""
        return {what: self.unchecked[i] for i, what in UNCHECKED.items() if self.unchecked[i]}

    def used(self) -> dict[str, int]:
        """Hands, by the commonest sets of rules."""
        named = dict([pair for pair in self.rules.most_common() if pair[0]][:_RULE_SETS_LISTED])
        others = self.rules.total() - sum(named.values())
        return named | ({"other rules": others} if others else {})
