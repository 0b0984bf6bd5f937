"""A hand and a ledger as pieces of HTML."""

from collections.abc import Container, Iterable, Iterator, Sequence

from bourre_rules._logs.reporting.layout import (
    Round,
    account_table,
    is_set_aside,
    move_note,
    move_text,
    payment_lists,
    result_lines,
    result_table,
    rounds,
    unpriced_lists,
)
from bourre_rules._logs.reporting.ledger import Ledger
from bourre_rules._logs.reporting.recap import LoggedMove, Recap
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.wording import (
    Remark,
    deal_text,
    hand_title,
    is_whole_file,
    nothing_owed,
    place_name,
    remarks,
    ruling_paragraphs,
)
from bourre_rules._pictures import STYLE, Mark, felt, row, slot
from bourre_rules._safe_text import safe_markup

_NOTEBOOK_STYLE = """
.bourre-report .aside{opacity:.75;font-size:.875em}
.bourre-report .verdict{padding:.1em .6em;border:1px solid;border-radius:1em;font-size:.7em}
.bourre-report .remark{padding-left:.7em;border-left:3px solid}
.bourre-report .remark b{display:block}
.bourre-report :is(th,td){padding:.2em .6em}
.bourre-report .number{text-align:right}
"""


def element(tag: str, text: str, style: str = "") -> str:
    """An element that holds plain text."""
    classes = f' class="{style}"' if style else ""
    return f"<{tag}{classes}>{safe_markup(text)}</{tag}>"


def table(titles: Sequence[str], rows: Iterable[Sequence[str]], numbers: Container[int]) -> str:
    """A table of plain text. The columns in `numbers` end in line."""

    def line(tag: str, cells: Sequence[str]) -> str:
        made = (element(tag, cell, "number" * (at in numbers)) for at, cell in enumerate(cells))
        return f"<tr>{''.join(made)}</tr>\n"

    head, body = line("th", titles), "".join(line("td", cells) for cells in rows)
    return f'<div class="wide"><table><thead>{head}</thead><tbody>{body}</tbody></table></div>'


def notebook_html(report: Report) -> str:
    """A report that brings its own style, and takes its colours from the notebook."""
    hand = hand_html(report, draw_valid=True)
    return f'<style>{STYLE}{_NOTEBOOK_STYLE}</style><div class="bourre-report">{hand}</div>'


def hand_html(report: Report, *, draw_valid: bool = False) -> str:
    """What was found in a hand, with its cards and its ruling if it is invalid or incomplete."""
    title = "The file cannot be read" if is_whole_file(report) else hand_title(report)
    parts = [
        f"<h3>{element('bdi', title[0].upper() + title[1:])} "
        f"{element('span', report.verdict, f'verdict {report.verdict}')}</h3>",
        element("p", place_name(report.file, report.line), "aside"),
        *map(_remark, remarks(report)),
    ]
    if (draw_valid or report.verdict != "valid") and (recap := report.recap):
        parts += [element("p", deal_text(report, recap), "aside"), hand_picture(report, recap)]
        parts += _result(report, recap)
    return f"<article>{''.join(parts)}</article>\n"


def hand_picture(report: Report, recap: Recap) -> str:
    """Every move with its number, round by round, and what could have been played instead."""
    at_fault = {finding.move for finding in report.findings}
    rows = [row("turned up", [slot(recap.turn_up, above="deal")])] if recap.turn_up else []
    for one in rounds(report, recap):
        rows.append(row(one.label, (_move(m, one, m.number in at_fault) for m in one.moves)))
    rows += [
        row(f"legal at move {one.move}", (slot(card, above="instead") for card in one.legal))
        for one in report.findings
        if one.legal
    ]
    return felt(rows) if rows else ""


def _move(move: LoggedMove, among: Round, is_at_fault: bool) -> str:
    mark: Mark = "marked" if among.is_taken_by(move) else "plain"
    mark = "barred" if is_set_aside(move) else mark
    return slot(
        move.card or move_text(move),
        above=f"move {move.number}",
        name=move.player,
        note=move_note(move, among, is_at_fault),
        mark="fault" if is_at_fault else mark,
    )


def _remark(remark: Remark) -> str:
    label = element("b", ", ".join([remark.label, *remark.places]))
    return f'<p class="remark {remark.kind}">{label} {safe_markup(remark.with_evidence)}</p>'


def _result(report: Report, recap: Recap) -> Iterator[str]:
    ruling = report.ruling
    if ruling:
        yield element("h4", "Ruling")
        yield from (element("p", text) for text in ruling_paragraphs(report, ruling))
    if lines := result_lines(report, recap, ruling):
        result = result_table(recap, lines)
        yield table(result.titles, result.rows, range(1, len(lines) + 1))
        yield element("p", result.caption, "aside")


def ledger_html(ledger: Ledger) -> str:
    parts = [element("h3", one.title) + _list(one.items) for one in payment_lists(ledger)]
    parts = parts or [element("p", text) for text in nothing_owed(ledger)]
    if ledger.accounts:
        accounts = account_table(ledger)
        parts.append(table(accounts.titles, accounts.rows, range(1, 6)))
    parts += [element("p", one.title) + _list(one.items) for one in unpriced_lists(ledger)]
    return "".join(parts)


def _list(items: Iterable[str]) -> str:
    return f"<ul>{''.join(element('li', item) for item in items)}</ul>"
