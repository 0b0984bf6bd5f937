"""`--output json`: reports and ledgers as plain values. JSON-RPC gives the same reports."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from attrs import fields

from bourre_rules._game.cards import DECK, Card
from bourre_rules._game.options import PRESETS, Rules, differences, plain_options
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.hand import HandAudit
from bourre_rules._logs.reporting.ledger import REASONS, Ledger
from bourre_rules._logs.reporting.output import Output, Piece, TopicLimit
from bourre_rules._logs.reporting.recap import Recap, move_fields, recap_of
from bourre_rules._logs.reporting.report import Report, audit_of, is_unreadable_file
from bourre_rules._logs.reporting.ruling import Ruling
from bourre_rules._logs.reporting.tally import Tally
from bourre_rules._logs.reporting.who_pays import who_pays

_SPELLED = {card._bit: str(card) for card in DECK}
_encode = json.JSONEncoder(check_circular=False).encode


class JsonOutput(Output):
    @staticmethod
    def pieces(report: Report, limit: TopicLimit, strict: bool) -> Iterator[Piece]:
        if not is_unreadable_file(report):
            yield Piece(_encode(plain_report(report)) + "\n")

    def write(self, piece: Piece) -> None:
        self.stream.write(piece.text)


def _plain_heading(report: Report) -> dict[str, Any]:
    """Which hand a report is on, and where to find it."""
    return {
        "file": report.file,
        "index": report.index,
        "sheet": report.sheet,
        "line": report.line,
        "table": report.table,
        "hand_number": report.hand_number,
        "hand_id": report.hand_id,
    }


def _plain_who_pays(report: Report) -> dict[str, str]:
    paragraphs = who_pays(report)
    return {"who_pays": " ".join(paragraphs)} if paragraphs else {}


def plain_report(report: Report) -> dict[str, Any]:
    audit, ruling = audit_of(report), report.ruling
    return {
        **_plain_heading(report),
        **_plain_who_pays(report),
        "verdict": report.verdict,
        "rules": plain_rules(report.rules, report.preset),
        "chip_value": f"{report.chip_value:f}",
        "unchecked": report.unchecked,
        "warnings": report.warnings,
        "findings": list(map(_plain_finding, report.findings)),
        "ignored": list(map(_plain_finding, report.ignored)),
        "ruling": _plain_fields(ruling) if ruling else None,
        "recap": _plain_recap(audit) if audit else None,
    }


@lru_cache(maxsize=64)
def plain_rules(rules: Rules, preset: str) -> dict[str, Any]:
    """A preset, and the options that depart from it."""
    options = plain_options(rules)
    return {"preset": preset} | {
        name: options[name] for name in differences(rules, PRESETS[preset])
    }


def _plain_finding(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "move": finding.move,
        "sheet": finding.sheet,
        "line": finding.line,
        "player": finding.player,
        "legal": list(map(Card.__str__, finding.legal)),
        "message": finding.message,
        "evidence": finding.evidence,
    }


def _plain_recap(audit: HandAudit) -> dict[str, Any]:
    # This runs for every hand, so to save time the moves never become `LoggedMove` objects.
    recap = recap_of(audit, with_moves=False)
    return _plain_fields(recap) | {
        "turn_up": str(recap.turn_up) if recap.turn_up else None,
        "moves": move_fields(audit, _SPELLED.__getitem__),
    }


def _plain_fields(value: Recap | Ruling) -> dict[str, Any]:
    plain = {field.name: getattr(value, field.name) for field in fields(type(value))}
    return {name: dict(one) if isinstance(one, Mapping) else one for name, one in plain.items()}


def plain_ledger(ledger: Ledger, tally: Tally) -> dict[str, Any]:
    """Amounts are decimals in strings, as a JSON number is often read as a binary fraction."""

    def counts(counter: Counter[str]) -> dict[str, int]:
        return dict(counter.most_common())

    typed = [_plain_heading(report) | _plain_who_pays(report) for report in ledger.typed_hands]
    return {
        **({"typed_hands": typed} if typed else {}),
        "hands": tally.verdicts.total(),
        "verdicts": counts(tally.verdicts),
        "faults": counts(ledger.faults),
        "ignored": counts(tally.ignored),
        "warnings": tally.warnings,
        "unreadable_files": tally.unreadable,
        "players": [
            {
                "player": player,
                "hands": account.hands,
                "priced": account.priced,
                "faults": counts(account.faults),
                "net_as_logged": f"{account.logged:f}",
                "net_by_rules": f"{account.by_rules:f}",
                "difference": f"{account.difference:f}",
            }
            for player, account in ledger.accounts.items()
        ],
        "payments": [
            {"table": table, "payer": payer, "payee": payee, "amount": f"{amount:f}"}
            for table, payer, payee, amount in ledger.repayments()
        ],
        "missing": [
            {"table": table, "amount": f"{amount:f}"} for table, amount in ledger.missing().items()
        ],
        "rake": f"{ledger.rake.total:f}",
        "unchecked_rows": [
            {"action": action, "rows": rows, "total": None if total is None else f"{total:f}"}
            for action, (_, rows, total) in tally.unchecked_rows.items()
        ],
        "unpriced": [
            {
                "reason": reason,
                "message": REASONS[reason],
                "hands": unpriced.hands,
                "examples": list(map(_plain_heading, unpriced.examples)),
            }
            for reason, unpriced in ledger.unpriced.items()
        ],
    }
