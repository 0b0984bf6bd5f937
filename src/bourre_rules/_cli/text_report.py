"""Findings for people to read, in the manner of a compiler."""

import textwrap

import click

from bourre_rules._cli.terminal import safe, width
from bourre_rules._game.cards import SUIT_CARDS, suit_name
from bourre_rules._game.words import listed
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.reporting.recap import Recap
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.wording import (
    Remark,
    hand_title,
    is_whole_file,
    place_name,
    rules_text,
)
from bourre_rules._spec.clauses import CLAUSES

_WIDTH = 100


def remark_text(report: Report, remark: Remark) -> str:
    if remark.finding and remark.kind != "ignored":
        return finding_text(report, remark.finding)
    return note(report, remark.label, remark.message)


def finding_text(report: Report, finding: Finding) -> str:
    unreadable = report.verdict == "malformed"
    title = click.style(
        f"{'malformed' if unreadable else 'error'}[{finding.rule}]", fg="red", bold=True
    )
    where = [hand_name(report)] if not is_whole_file(report) else []
    where += [f"move {finding.move}"] if finding.move else []
    where += [safe(finding.player)] if finding.player else []
    lines = [f"{place(report, finding.line)}: {title} {', '.join(where)}".rstrip()]
    # The message on a whole file may end in a map or a hand to copy, which must keep its lines.
    message, *to_copy = finding.message.split("\n") if is_whole_file(report) else [finding.message]
    lines.append(click.style(_wrapped("  ", message), bold=True))
    lines += [f"  {safe(line)}".rstrip() for line in to_copy]
    if recap := report.recap:
        lines += _trick(recap, finding)
        lines.append(_labelled("rule", CLAUSES[finding.rule].summary))
    lines += [_labelled("evidence", " ".join(finding.evidence))] if finding.evidence else []
    lines += [_labelled("legal", listed(finding.legal, "or"))] if finding.legal else []
    lines += [] if unreadable else [_labelled("rules", rules_text(report))]
    return "\n".join(lines) + "\n"


def place(report: Report, line: int | None) -> str:
    return click.style(safe(place_name(report.file, line)), bold=True)


def hand_name(report: Report) -> str:
    return safe(hand_title(report))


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
