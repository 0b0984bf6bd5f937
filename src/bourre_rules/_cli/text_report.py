"""Findings for people to read, in the manner of a compiler."""

import textwrap
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache, partial

import click

from bourre_rules._cli.terminal import safe, width
from bourre_rules._game.cards import SUIT_CARDS, suit_name
from bourre_rules._game.options import PRESETS, Rules, differences
from bourre_rules._game.words import listed
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.reading.house_rules import spelled
from bourre_rules._logs.reporting.recap import Recap
from bourre_rules._logs.reporting.report import Report
from bourre_rules._spec.clauses import CLAUSES

_WIDTH = 100
Wording = Callable[[], str]


def blocks(report: Report) -> list[tuple[str, Wording]]:
    """What there is to say of a hand: for each thing its kind, and a way to put it in words."""
    said: list[tuple[str, Wording]] = [
        (finding.rule, partial(finding_text, report, finding)) for finding in report.findings
    ]
    if report.verdict == "incomplete":
        said.append(("incomplete", partial(_incomplete_text, report)))
    return said + [("warning", partial(note, report, "warning", text)) for text in report.warnings]


def finding_text(report: Report, finding: Finding) -> str:
    unreadable = report.verdict == "malformed"
    title = click.style(
        f"{'malformed' if unreadable else 'error'}[{finding.rule}]", fg="red", bold=True
    )
    where = [hand_name(report)] if not is_whole_file(report) else []
    where += [f"move {finding.move}"] if finding.move else []
    where += [safe(finding.player)] if finding.player else []
    lines = [f"{place(report, finding.line)}: {title} {', '.join(where)}".rstrip()]
    lines.append(click.style(_wrapped("  ", finding.message), bold=True))
    if recap := report.recap:
        lines += _trick(recap, finding)
        lines.append(_labelled("rule", CLAUSES[finding.rule].summary))
    lines += [_labelled("evidence", " ".join(finding.evidence))] if finding.evidence else []
    lines += [_labelled("legal", listed(finding.legal, "or"))] if finding.legal else []
    lines += [] if unreadable else [_labelled("rules", rules_text(report))]
    return "\n".join(lines) + "\n"


def is_whole_file(report: Report) -> bool:
    """Whether a report is on a file that cannot be read, and not on a hand."""
    return report.verdict == "malformed" and report.findings[0].rule == "log.unreadable"


def place(report: Report, line: int | None) -> str:
    file = "<stdin>" if report.file == "-" else safe(report.file or "")
    return click.style(file if line is None else f"{file}:{line}", bold=True)


def hand_id(report: Report) -> str | None:
    """What the log calls the hand, be it a number or text."""
    stated = report._hand[0].hand_id if report._hand else report.hand_number
    return None if stated is None else str(stated)


def hand_name(report: Report) -> str:
    name = hand_id(report)
    hand = f"hand {report.index} of the file" if name is None else f"hand {safe(name)}"
    return hand if report.table in (None, "-") else f"table {safe(report.table or '')}, {hand}"


def rules_text(report: Report) -> str:
    """The rules as a preset and its changes, spelled as `--set` takes them."""
    return _rules_text(report.rules, report.preset, report.chip_value)


@lru_cache(maxsize=64)
def _rules_text(rules: Rules, preset: str, worth: Decimal) -> str:
    changes = differences(rules, PRESETS[preset]).items()
    return " ".join([preset, *(f"{name}={spelled(name, value, worth)}" for name, value in changes)])


def _trick(recap: Recap, finding: Finding) -> list[str]:
    """The trick as it stood, with the card at fault underlined."""
    move = recap.moves[finding.move - 1] if finding.move else None
    if move is None or move.trick is None or move.card is None or recap.trump is None:
        return []
    earlier = [m for m in recap.moves[: move.number - 1] if m.trick == move.trick and m.stands]
    lead = _label(f"trick {move.trick}") + "".join(f"{safe(m.player)} {m.card}, " for m in earlier)
    lead += f"{safe(move.player)} "
    card = click.style(str(move.card), fg="red", bold=True)
    marks = click.style("^" * len(str(move.card)), fg="red", bold=True)
    trumps = f"  ({suit_name(SUIT_CARDS[recap.trump])} are trumps)"
    return [lead + card + trumps, " " * width(lead) + marks]


def _incomplete_text(report: Report) -> str:
    recap = report.recap
    assert recap
    cause = f"The moves stop after move {len(recap.moves)}, before the hand is over."
    cause = cause if recap.moves else "It has neither moves nor a count of tricks."
    return note(report, "incomplete", cause)


def note(report: Report, kind: str, *texts: str) -> str:
    title = click.style(kind, fg="yellow", bold=True)
    heading = f"{place(report, report.line)}: {title} {hand_name(report)}"
    return "\n".join([heading, *(_wrapped("  ", text) for text in texts if text), ""])


def _label(label: str) -> str:
    return click.style(f"  {label:>9} | ", fg="blue")


def _labelled(label: str, text: str) -> str:
    lines = textwrap.wrap(safe(text), _WIDTH - 14, break_on_hyphens=False)
    return "\n".join(_label("" if at else label) + line for at, line in enumerate(lines))


def _wrapped(indent: str, text: str) -> str:
    return textwrap.fill(
        safe(text), _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
