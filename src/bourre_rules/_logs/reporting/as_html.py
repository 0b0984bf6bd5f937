"""`--output html`: one page that needs no script and no network.

A notebook shows a single hand of it.
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from hashlib import blake2b
from importlib.resources import files
from shutil import copyfileobj
from tempfile import TemporaryFile

from bourre_rules._game.words import counted
from bourre_rules._logs.reporting.faults import FaultSummary, fault_summaries
from bourre_rules._logs.reporting.layout import (
    Round,
    account_table,
    is_set_aside,
    move_note,
    move_text,
    result_rows,
    result_table,
    rounds,
    unpaid_lists,
    unpriced_lists,
)
from bourre_rules._logs.reporting.ledger import Ledger
from bourre_rules._logs.reporting.output import Output, Piece, TopicLimit, rule_counts
from bourre_rules._logs.reporting.recap import LoggedMove, Recap
from bourre_rules._logs.reporting.report import Report, is_unreadable_file, typed_of
from bourre_rules._logs.reporting.tally import Tally
from bourre_rules._logs.reporting.who_pays import who_pays
from bourre_rules._logs.reporting.wording import (
    Remark,
    at_table,
    deal_text,
    hand_title,
    nothing_owed,
    place_name,
    remarks,
    repayment_text,
    ruling_paragraphs,
    typed_hand_paragraphs,
)
from bourre_rules._pictures import STYLE, Mark, felt, row, slot
from bourre_rules._safe_text import safe_markup

_FILES_NAMED = 5
_HEAD = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Bourré log report</title>
<style>{style}</style></head>
<body><main><h1>Bourré log report</h1>
"""
_NETTED = "At each table, what a player owes is set against what they are owed."
_STATUS = ("The logs pass.", "The logs do not pass.", "Some of the logs could not be checked.")


class HtmlOutput(Output):
    has_ledger = True

    @staticmethod
    def pieces(report: Report, limit: TopicLimit, strict: bool) -> Iterator[Piece]:
        topics = {remark.topic for remark in remarks(report) if remark.kind != "ignored"}
        if is_unreadable_file(report):
            yield Piece(hand_html(report))
        elif (topics or typed_of(report)) and limit.admits(topics):
            yield Piece(f'<div id="{_anchor(report)}">{hand_html(report)}</div>', topics)

    def begin(self) -> None:
        # The summary comes first on the page, so the hands wait on disk.
        self._hands = self.cleanup.enter_context(TemporaryFile())  # noqa: SIM115
        self._shown = 0
        self._files: list[str] = []
        self._warnings: list[str] = []

    def write(self, piece: Piece) -> None:
        self._shown += bool(piece.topics)
        self._hands.write(piece.text.encode())

    def warn_of_file(self, name: str, message: str) -> None:
        self._warnings.append(_element("p", f"warning: {name}: {message}", "remark warning"))

    def end_file(self, name: str) -> None:
        self._files.append(place_name(name))

    def end(self, tally: Tally, ledger: Ledger) -> None:
        has_hands = self._hands.tell() > 0
        self._hands.seek(0)
        style = files(__package__).joinpath("page.css").read_text("utf-8") + STYLE
        self.write_utf8(_HEAD.format(style=style))
        self.write_utf8("".join(map(_payment, typed_hand_paragraphs(ledger))))
        self.write_utf8("\n".join(self._summary(tally)))
        self.write_utf8(_section("What went wrong", map(_fault, fault_summaries(ledger))))
        self.write_utf8(_section("Who pays", _repayments(ledger)))
        self.write_utf8(_section("What was not checked", [*self._warnings, *_not_checked(tally)]))
        if has_hands:
            self.write_utf8(_element("h2", "Hands"))
        if hidden := tally.remarked_on - self._shown:
            cut = f"Only the first {counted(self.limit, 'hand')} of each kind are shown"
            self.write_utf8(
                _element("p", f"{cut}; --limit 0 shows {hidden:,} more.", "remark warning")
            )
        copyfileobj(self._hands, self.stream.buffer)
        self.write_utf8(_section("Players", [_accounts(ledger)]))
        self.write_utf8(_section("Rules", _rules(tally)))
        self.write_utf8("</main></body></html>\n")

    def _summary(self, tally: Tally) -> Iterator[str]:
        named, status = self._files[:_FILES_NAMED], tally.exit_status(self.strict)
        more = len(self._files) - len(named)
        yield _element("p", ", ".join(named) + f" and {more:,} more" * bool(more), "aside")
        said = _STATUS[status]
        if status and not tally.exit_status(strict=False):
            said = "Every hand is valid, but --strict fails this run."
        yield _element("p", said, f"status {'invalid' if status else 'valid'}")
        yield _element("p", tally.last_line())


def _section(title: str, parts: Iterable[str]) -> str:
    """A heading and its parts, or nothing if they are all empty."""
    body = "\n".join(filter(None, parts))
    return body and f"{_element('h2', title)}{body}\n"


def _payment(text: str) -> str:
    return _element("p", text, "pays")


def _anchor(report: Report) -> str:
    """A name for the hand that needs no escaping, and that a worker can give by itself."""
    return f"hand-{blake2b(ascii(report.file).encode(), digest_size=6).hexdigest()}-{report.index}"


def _fault(fault: FaultSummary) -> str:
    figures = _element("b", f"{fault.hands}, {fault.cost}.")
    example = f'<a href="#{_anchor(fault.example)}">See an example</a>'
    text = " ".join([figures, *map(safe_markup, fault.sentences), example])
    return f'<div class="fault">{_element("h3", fault.title)}<p>{text}</p></div>'


def _repayments(ledger: Ledger) -> Iterator[str]:
    repayments = sorted(ledger.repayments(), key=lambda one: one.amount, reverse=True)
    if repayments:
        yield _element("p", _NETTED, "aside")
        yield _list(repayment_text(one) + at_table(one.table) for one in repayments)
    else:
        yield from (_element("p", text) for text in nothing_owed(ledger))
    yield from (_element("h3", one.title) + _list(one.items) for one in unpaid_lists(ledger))
    if ledger.unpriced:
        yield _element("h3", "Left out of these sums")
    yield from (_element("p", one.title) + _list(one.items) for one in unpriced_lists(ledger))


def _not_checked(tally: Tally) -> Iterator[str]:
    yield _counts(("hands", "not checked"), tally.not_checked())
    yield _counts(("rows", "not checked"), tally.rows_not_checked())
    yield _by_rule("ignored", tally.ignored)


def _accounts(ledger: Ledger) -> str:
    accounts = account_table(ledger)
    return _table(accounts.titles, accounts.rows, range(1, 6)) if accounts.rows else ""


def _rules(tally: Tally) -> Iterator[str]:
    yield _by_rule("findings", tally.faults)
    yield _counts(("hands", "rules used"), tally.rules_used())


def _counts(titles: Sequence[str], counts: dict[str, int]) -> str:
    rows = [(f"{count:,}", what) for what, count in counts.items()]
    return _table(titles, rows, [0]) if rows else ""


def _by_rule(title: str, counts: Counter[str]) -> str:
    rows = rule_counts(counts)
    return _table((title, "rule", "what it says"), rows, [0]) if rows else ""


def _element(tag: str, text: str, style: str = "") -> str:
    """An element that holds plain text."""
    classes = f' class="{style}"' if style else ""
    return f"<{tag}{classes}>{safe_markup(text)}</{tag}>"


def _table(titles: Sequence[str], rows: Iterable[Sequence[str]], numbers: Container[int]) -> str:
    """A table of plain text. The columns in `numbers` are aligned to the right."""

    def line(tag: str, cells: Sequence[str]) -> str:
        made = (_element(tag, cell, "number" * (at in numbers)) for at, cell in enumerate(cells))
        return f"<tr>{''.join(made)}</tr>\n"

    head, body = line("th", titles), "".join(line("td", cells) for cells in rows)
    return f'<div class="wide"><table><thead>{head}</thead><tbody>{body}</tbody></table></div>'


def hand_html(report: Report, *, draw_valid: bool = False) -> str:
    """A hand's remarks, cards and ruling. A valid hand's cards need `draw_valid`, unless typed."""
    title = "The file cannot be read" if is_unreadable_file(report) else hand_title(report)
    parts = [
        f"<h3>{_element('bdi', title[0].upper() + title[1:])} "
        f"{_element('span', report.verdict, f'verdict {report.verdict}')}</h3>",
        _element("p", place_name(report.file, report.line), "aside"),
        *map(_payment, who_pays(report)),
        *map(_remark, remarks(report)),
    ]
    if (draw_valid or typed_of(report) or report.verdict != "valid") and (recap := report.recap):
        parts += [_element("p", deal_text(report, recap), "aside"), _hand_picture(report, recap)]
        parts += _result(report, recap)
    return f"<article>{''.join(parts)}</article>\n"


def _hand_picture(report: Report, recap: Recap) -> str:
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
    label = _element("b", ", ".join([remark.label, *remark.places]))
    text = "<br>".join(map(safe_markup, remark.lines_with_evidence))
    return f'<p class="remark {remark.kind}">{label} {text}</p>'


def _result(report: Report, recap: Recap) -> Iterator[str]:
    if paragraphs := ruling_paragraphs(report):
        yield _element("h4", "Ruling")
        yield from (_element("p", text) for text in paragraphs)
    if lines := result_rows(report, recap, report.ruling):
        result = result_table(recap, lines)
        yield _table(result.titles, result.rows, range(1, len(lines) + 1))
        yield _element("p", result.caption, "aside")


def _list(items: Iterable[str]) -> str:
    return f"<ul>{''.join(_element('li', item) for item in items)}</ul>"
