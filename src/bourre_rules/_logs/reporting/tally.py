"""The counts over many hands, and the last line and exit status that follow from them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import get_args

from attrs import Factory, define

from bourre_rules._game.words import counted, listed
from bourre_rules._logs.checking.hand import UNCHECKED
from bourre_rules._logs.record import Entry, UncheckedRows
from bourre_rules._logs.reporting.ledger import EXACT
from bourre_rules._logs.reporting.report import (
    Report,
    Verdict,
    is_unreadable_file,
    stated_but_unchecked,
)
from bourre_rules._logs.reporting.wording import rules_text

_RULE_SETS_LISTED = 3
_RULE_SETS_COUNTED = 100
_ACTIONS_COUNTED = 100


@define
class Tally:
    """Counts whose memory does not grow with the log."""

    verdicts: Counter[str] = Factory(Counter)
    faults: Counter[str] = Factory(Counter)
    """Findings by rule."""
    unchecked: Counter[str] = Factory(Counter)
    """Hands, by each key of `UNCHECKED` that applies to them."""
    rules: Counter[str] = Factory(Counter)
    """Hands, by the rules that judged them. Once there are too many sets, "" has the rest."""
    ignored: Counter[str] = Factory(Counter)
    """Ignored findings by rule."""
    partly_checked: Counter[str] = Factory(Counter)
    """Hands, by what they state that went unchecked: "chips", "moves" or "chips and moves"."""
    remarked_on: int = 0
    """Hands that are not valid, have a warning or are only partly checked."""
    hand_warnings: int = 0
    passed_over: int = 0
    """Files that were not read as logs, or whose hands count in another. Each is a warning too."""
    unchecked_rows: dict[str | None, UncheckedRows] = Factory(dict)
    """By action. Once there are too many actions, `None` has the rest."""
    files_overlap: bool = False
    """Whether files share some hands, and so perhaps some of `unchecked_rows`."""
    unreadable: int = 0
    """Files that could not be read to their end. Their reports are not counted as hands."""

    @property
    def warnings(self) -> int:
        return self.hand_warnings + self.passed_over

    def count(self, report: Report) -> None:
        if is_unreadable_file(report):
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
        self.hand_warnings += len(report.warnings)
        self.remarked_on += bool(report.verdict != "valid" or report.warnings or stated)

    def _count_rules(self, rules: str, hands: int = 1) -> None:
        room = rules in self.rules or len(self.rules) < _RULE_SETS_COUNTED
        self.rules[rules if room else ""] += hands

    def counting_unchecked_rows(self, found: Iterable[Entry]) -> Iterator[Entry]:
        """Pass the entries on. Such rows may belong to no hand, so no report could bring them."""
        for entry in found:
            for rows in entry.passed_over:
                self._count_rows(rows.action, rows)
            yield entry

    def _count_rows(self, action: str | None, more: UncheckedRows) -> None:
        if action not in self.unchecked_rows and len(self.unchecked_rows) >= _ACTIONS_COUNTED:
            action = None
        if so_far := self.unchecked_rows.get(action):
            total = None
            if so_far.total is not None and more.total is not None:
                total = EXACT.add(so_far.total, more.total)
            more = more._replace(rows=so_far.rows + more.rows, total=total)
        self.unchecked_rows[action] = more

    def merge(self, other: "Tally") -> None:
        self.verdicts += other.verdicts
        self.faults += other.faults
        self.remarked_on += other.remarked_on
        self.unchecked += other.unchecked
        self.ignored += other.ignored
        self.partly_checked += other.partly_checked
        self.hand_warnings += other.hand_warnings
        self.passed_over += other.passed_over
        self.unreadable += other.unreadable
        self.files_overlap |= other.files_overlap
        for rules, hands in other.rules.items():
            self._count_rules(rules, hands)
        for action, rows in other.unchecked_rows.items():
            self._count_rows(action, rows)

    def doubts(self) -> list[str]:
        """What `--strict` would fail although it breaks no rule, in words."""
        doubts = [
            f"the stated {what} of {counted(hands, 'hand')} are not fully checked"
            for what, hands in sorted(self.partly_checked.items())
        ]
        return doubts + ([counted(self.warnings, "warning")] if self.warnings else [])

    def not_checked(self) -> dict[str, int]:
        """Hands, by what could not be checked in them, in words."""
        return {what: self.unchecked[i] for i, what in UNCHECKED.items() if self.unchecked[i]}

    def rows_not_checked(self) -> dict[str, int]:
        """Rows whose amounts no check reads, by their action and total in words."""
        counts, again = {}, ", counting again any that files share" * self.files_overlap
        for action, (_, rows, total) in self.unchecked_rows.items():
            what = "other actions" if action is None else f'"{action}"'
            amounts = "cannot all be read" if total is None else f"come to {total:f}"
            counts[f"{what}, whose amounts {amounts}{again}"] = rows
        return counts

    def rules_used(self) -> dict[str, int]:
        """Hands, by the commonest sets of rules, with the rest under "other rules"."""
        named = dict([pair for pair in self.rules.most_common() if pair[0]][:_RULE_SETS_LISTED])
        others = self.rules.total() - sum(named.values())
        return named | ({"other rules": others} if others else {})

    def exit_status(self, strict: bool) -> int:
        if self.unreadable or self.verdicts["malformed"]:
            return 2
        has_fault = self.verdicts["valid"] < self.verdicts.total()
        return int(has_fault or (strict and bool(self.doubts())))

    def verdict_counts(self) -> dict[str, str]:
        """Words such as "3 valid", for each verdict that some hand has."""
        found = [verdict for verdict in get_args(Verdict) if self.verdicts[verdict]]
        return {verdict: f"{self.verdicts[verdict]:,} {verdict}" for verdict in found}

    def last_line(self, paint: Callable[[str, str], str] = lambda text, kind: text) -> str:
        """The counts in one line. `paint` may colour a part, given its verdict or "doubt"."""
        verdicts = [paint(text, verdict) for verdict, text in self.verdict_counts().items()]
        hands = counted(self.verdicts.total(), "hand")
        parts = [f"{hands}: {', '.join(verdicts)}" if verdicts else hands]
        parts += [paint(doubt, "doubt") for doubt in self.doubts()]
        if self.ignored:
            parts.append(f"{counted(self.ignored.total(), 'finding')} ignored")
        if self.unreadable:
            parts.append(f"{counted(self.unreadable, 'file')} could not be read")
        return "; ".join(parts)
