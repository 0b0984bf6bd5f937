"""The sentences about a hand, its ruling and a ledger that every form of report shares.

They are plain text, which may hold anything that a log does. Each form escapes them in its own way.
"""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from bourre_rules._game.cards import SUIT_CARDS, suit_name
from bourre_rules._game.options import PRESETS, Rules, differences
from bourre_rules._game.words import counted, listed
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reading.house_rules import spelled
from bourre_rules._logs.record import sheet_of
from bourre_rules._logs.reporting.ledger import REASONS, Ledger, Rake, Repayment
from bourre_rules._logs.reporting.recap import Recap
from bourre_rules._logs.reporting.report import (
    Report,
    audit_of,
    record_of,
    stated_but_unchecked,
    typed_of,
)
from bourre_rules._logs.reporting.ruling import Ruling, why_recallers_lose
from bourre_rules._logs.reporting.who_pays import who_pays


class Remark(NamedTuple):
    """One thing to tell about a hand: a finding, a warning, or why checking fell short."""

    kind: Literal["error", "malformed", "incomplete", "warning", "unchecked", "ignored"]
    message: str
    finding: Finding | None = None

    @property
    def label(self) -> str:
        return f"{self.kind}[{self.finding.rule}]" if self.finding else self.kind

    @property
    def places(self) -> list[str]:
        """The move, sheet and line that it cites, as far as they are known."""
        if not (finding := self.finding):
            return []
        cited = {"move": finding.move, "sheet": finding.sheet, "line": finding.line}
        return [f"{what} {which}" for what, which in cited.items() if which]

    @property
    def lines(self) -> list[str]:
        """The message. A refusal may end in a map or a hand to copy, which must keep its lines."""
        return self.message.split("\n") if self.kind == "malformed" else [self.message]

    @property
    def lines_with_evidence(self) -> list[str]:
        first, *to_copy = self.lines
        return [" ".join([first, *(self.finding.evidence if self.finding else ())]), *to_copy]

    @property
    def topic(self) -> str:
        """What `--limit` counts it under: the rule broken, or else its kind."""
        return self.finding.rule if self.finding and self.kind != "ignored" else self.kind


def remarks(report: Report) -> list[Remark]:
    """All that there is to tell about a hand, with its findings first."""
    said = [
        Remark("malformed" if report.verdict == "malformed" else "error", one.message, one)
        for one in report.findings
    ]
    if report.verdict == "incomplete":
        said.append(Remark("incomplete", _why_incomplete(report)))
    said += [Remark("warning", warning) for warning in report.warnings]
    said += [Remark("ignored", one.message, one) for one in report.ignored]
    if stated := stated_but_unchecked(report):
        said.append(Remark("unchecked", f"The stated {listed(stated)} are not fully checked."))
    return said


def _why_incomplete(report: Report) -> str:
    record = record_of(report)
    if record and record.moves:
        return f"The moves stop after move {len(record.moves)}, before the hand is over."
    return "It has neither moves nor a count of tricks."


def place_name(file: str | None, line: int | None = None) -> str:
    name = "<stdin>" if file == "-" else file or ""
    if sheet := sheet_of(line):
        name += f"[{sheet}]"
    return name if line is None else f"{name}:{line}"


def hand_title(report: Report) -> str:
    name = f"{report.index} of the file" if report.hand_id is None else report.hand_id
    return f"hand {name}" if report.table in (None, "-") else f"table {report.table}, hand {name}"


def deal_text(report: Report, recap: Recap) -> str:
    facts = [f"{recap.dealer} dealt"] if recap.dealer else []
    facts += [f"{recap.turn_up} turned up"] if recap.turn_up else []
    facts += [f"{suit_name(SUIT_CARDS[recap.trump])} are trumps"] if recap.trump else []
    return ", ".join([*facts, f"rules {rules_text(report)}"])


def rules_text(report: Report) -> str:
    """The rules as a preset and its changes, spelled as `--set` takes them."""
    return _rules_text(report.rules, report.preset, report.chip_value)


@lru_cache(maxsize=64)
def _rules_text(rules: Rules, preset: str, worth: Decimal) -> str:
    changes = differences(rules, PRESETS[preset]).items()
    return " ".join([preset, *(f"{name}={spelled(name, value, worth)}" for name, value in changes)])


def signed(amount: Decimal) -> str:
    return f"{amount:+f}" if amount else "0"


def ruling_paragraphs(report: Report) -> list[str]:
    """Who is bourré and who wins, and then who pays whom to put an invalid hand right.

    A typed hand has nothing to put right, and gets `who_pays` instead.
    """
    if typed_of(report) or not (ruling := report.ruling):
        return []
    outcome = [*why_recallers_lose(audit_of(report), ruling), *_outcome_sentences(ruling)]
    if ruling.carry_out:
        outcome.append(f"The next pot gets {as_money(ruling.carry_out, report.chip_value)}.")
    return [text for text in (" ".join(outcome), *_repayment_sentences(report, ruling)) if text]


def typed_hand_paragraphs(ledger: Ledger) -> Iterator[str]:
    """Who pays for each of a ledger's typed hands, which are named if there are other hands."""
    is_alone = len(ledger.typed_hands) == 1 and not (ledger.accounts or ledger.unpriced)
    for report in ledger.typed_hands:
        name = "" if is_alone else f"{place_name(report.file)}, {hand_title(report)}: "
        yield name + " ".join(who_pays(report))


def repayment_text(repayment: Repayment) -> str:
    return (
        f"{repayment.payer or 'The pot'} pays {repayment.payee or 'the pot'} {repayment.amount:f}"
    )


def at_table(table: str | None) -> str:
    return "" if table is None else f" at table {table}"


def missing_text(table: str | None, amount: Decimal) -> str:
    return f"{amount.copy_abs():f} {'vanished' if amount > 0 else 'appeared'}{at_table(table)}"


def rake_text(rake: Rake) -> str:
    said = [f"The house kept {rake.total:f}."]
    if rake.largest_share:
        tenths = round(rake.largest_share * 1000)
        said.append(f"Its largest share of a pot was {tenths // 10}.{tenths % 10}%.")
    if rake.unknown_pots:
        said.append(f"The log does not fix the size of {counted(rake.unknown_pots, 'raked pot')}.")
    return " ".join(said)


def nothing_owed(ledger: Ledger) -> list[str]:
    """The sentence for a ledger without repayments. There is none if no hand was priced."""
    if not any(account.priced for account in ledger.accounts.values()):
        return []
    priced = " for what could be priced" * bool(ledger.unpriced)
    logged = " in the logged hands" * bool(ledger.typed_hands)
    missing = ", but see what is missing" * bool(ledger.missing())
    return [f"Nobody owes anything{priced}{logged}{missing}."]


def _outcome_sentences(ruling: Ruling) -> list[str]:
    def are(players: tuple[str, ...]) -> str:
        return f"{listed(players)} {'is' if len(players) == 1 else 'are'}"

    if ruling.bourred is None:
        return [f"{are(ruling.offenders)} bourré for a wrong play."] if ruling.offenders else []
    offenders = tuple(player for player in ruling.bourred if player in ruling.offenders)
    others = tuple(player for player in ruling.bourred if player not in offenders)
    said = [f"{are(offenders)} bourré for a wrong play."] if offenders else []
    said += [f"{are(others)} bourré{' too' * bool(offenders)}."] if others else []
    if ruling.tied:
        return [*said, f"{listed(ruling.tied)} tie."]
    return [*said, f"{ruling.winner or 'Nobody'} wins."]


def _repayment_sentences(report: Report, ruling: Ruling) -> list[str]:
    if ruling.unpriced:
        return [f"It cannot be priced: {ruling.unpriced}."]
    ledger = Ledger()
    ledger.add(report)
    said = [f"{repayment_text(repayment)}." for repayment in ledger.repayments()]
    if said:
        said = [f"To put the logged nets right: {' '.join(said)}"]
    said += [f"Not priced: {REASONS[reason]}." for reason in ledger.unpriced]
    said = said or ["The nets as logged are the same, so nobody owes anything."]
    missing = ledger.missing().values()
    return said + [f"Before this hand, {missing_text(None, amount)}." for amount in missing]
