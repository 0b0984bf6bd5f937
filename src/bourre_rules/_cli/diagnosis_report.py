"""A diagnosis, for people and as JSON."""

import shlex
import textwrap
from collections import defaultdict
from typing import Any

import click

from bourre_rules._cli.as_text import finding_text
from bourre_rules._cli.terminal import safe
from bourre_rules._game.words import counted
from bourre_rules._logs.diagnose.advice import Support
from bourre_rules._logs.diagnose.diagnosis import Diagnosis, notes
from bourre_rules._logs.reporting.as_json import plain_report, plain_rules
from bourre_rules._spec.clauses import CLAUSES

_WIDTH = 100


def plain(found: Diagnosis, map_file: str | None = None) -> dict[str, Any]:
    return {
        "hands": len(found.sample.hands),
        "sampled": not found.sample.whole or len(found.reports) < found.sample.size,
        "rules": plain_rules(found.rules, found.preset),
        "chip_value": f"{found.sample.worth:f}",
        "changes": {
            option: {"explains": support.findings, "doubtful": support.doubtful}
            for option, support in found.changes.items()
        },
        "arguments": _arguments(found, map_file),
        "decided": _with(found, "decided"),
        "narrowed": {option: found.evidence[option].words for option in _with(found, "narrowed")},
        "no_evidence": _with(found, "none"),
        "unexplained": list(map(plain_report, found.unexplained)),
        "notes": list(notes(found)),
    }


def text(found: Diagnosis, map_file: str | None = None) -> str:
    changes = f"with {counted(len(found.changes), 'change')}" if found.changes else "unchanged"
    hands = counted(len(found.sample.hands), "hand")
    heading = f"Nearest preset for {hands}: {found.preset}, {changes}"
    rows = {_setting(found, option): _support(it) for option, it in found.changes.items()}
    narrowed = {option: safe(found.evidence[option].words) for option in _with(found, "narrowed")}
    decided = [_setting(found, option) for option in _with(found, "decided")]
    arguments = shlex.join(_arguments(found, map_file))
    sections = [
        _section(heading, _columns(rows)),
        _section("To validate by these rules", ["  " + safe(arguments)]),
        *([_section("Decided by the log", _wrapped(", ".join(decided)))] if decided else []),
        *([_section("Only narrowed", _columns(narrowed))] if narrowed else []),
    ]
    if silent := _with(found, "none"):
        sections.append(_section("No evidence", _wrapped(", ".join(silent))))
    sections += _unexplained(found)
    sections += ["\n".join(_wrapped(note, "")) for note in notes(found)]
    return "\n\n".join(sections)


def _arguments(found: Diagnosis, map_file: str | None) -> list[str]:
    arguments = ["--default-rules", found.preset, *(["--map", map_file] if map_file else [])]
    for option in found.settings:
        arguments += ["--set", _setting(found, option)]
    given = found.sample.given_chip_value
    return arguments if given == 1 else [*arguments, "--chip-value", f"{given:f}"]


def _setting(found: Diagnosis, option: str) -> str:
    return found.sample.spelled({option: getattr(found.rules, option)})


def _with(found: Diagnosis, strength: str) -> list[str]:
    return [option for option, said in found.evidence.items() if said.strength == strength]


def _support(support: Support) -> str:
    words = f"explains {counted(support.findings, 'finding')}"
    if support.chances:
        words += f" in {counted(support.chances, 'chance')}"
    if support.left:
        words += f" but leaves {support.left:,} of the kind, so this may be a bug"
    elif support.doubtful:
        words += f"; so few may be a bug and not a rule: see {support.first_place}"
    return safe(words)


def _unexplained(found: Diagnosis) -> list[str]:
    by_rule = defaultdict(list)
    for report in found.unexplained:
        for finding in report.findings:
            by_rule[finding.rule].append((report, finding))
    if not by_rule:
        return [_section("No finding is left unexplained.", [])]
    ranked = sorted(by_rule.items(), key=lambda item: -len(item[1]))
    total = counted(sum(map(len, by_rule.values())), "finding")
    counts = [f"{len(all):>8,}  {rule:<17} {CLAUSES[rule].summary}" for rule, all in ranked]
    heading = f"No house rule explains {total}; the first of each kind follows"
    return [_section(heading, counts), *(finding_text(*all[0]).rstrip() for _, all in ranked)]


def _section(heading: str, lines: list[str]) -> str:
    return "\n".join([click.style(heading, bold=True), *lines])


def _columns(rows: dict[str, str]) -> list[str]:
    width = max(map(len, rows), default=0)
    return [line for key, words in rows.items() for line in _wrapped(words, f"  {key:<{width}}  ")]


def _wrapped(words: str, lead: str = "  ") -> list[str]:
    return textwrap.wrap(
        words,
        max(_WIDTH, len(lead) + 40),
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_on_hyphens=False,
        break_long_words=False,
    )
