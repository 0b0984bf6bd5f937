"""A report as the plain values that `--output json` writes."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from attrs import fields

from bourre_rules._game.cards import DECK, Card
from bourre_rules._game.options import PRESETS, Rules, differences, plain_options
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.hand import HandAudit
from bourre_rules._logs.reporting.recap import Recap, move_fields, recap_of
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.ruling import Ruling

_SPELLED = {card._bit: str(card) for card in DECK}


def plain_heading(report: Report) -> dict[str, Any]:
    """Which hand a report is on, and where to find it."""
    return {
        "file": report.file,
        "index": report.index,
        "line": report.line,
        "table": report.table,
        "hand_number": report.hand_number,
        "hand_id": report.hand_id,
    }


def plain_report(report: Report) -> dict[str, Any]:
    checked, ruling = report._checked(), report.ruling
    return {
        **plain_heading(report),
        "verdict": report.verdict,
        "rules": plain_rules(report.rules, report.preset),
        "chip_value": f"{report.chip_value:f}",
        "unchecked": report.unchecked,
        "warnings": report.warnings,
        "findings": list(map(_plain_finding, report.findings)),
        "ignored": list(map(_plain_finding, report.ignored)),
        "ruling": _plain_fields(ruling) if ruling else None,
        "recap": _plain_recap(checked) if checked else None,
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
        "line": finding.line,
        "player": finding.player,
        "legal": list(map(Card.__str__, finding.legal)),
        "message": finding.message,
        "evidence": finding.evidence,
    }


def _plain_recap(checked: HandAudit) -> dict[str, Any]:
    # Every hand has a recap, so its moves go straight to JSON without becoming objects first.
    recap = recap_of(checked, with_moves=False)
    return _plain_fields(recap) | {
        "turn_up": str(recap.turn_up) if recap.turn_up else None,
        "moves": move_fields(checked, _SPELLED.__getitem__),
    }


def _plain_fields(value: Recap | Ruling) -> dict[str, Any]:
    plain = {field.name: getattr(value, field.name) for field in fields(type(value))}
    return {name: dict(one) if isinstance(one, Mapping) else one for name, one in plain.items()}
