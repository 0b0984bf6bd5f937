"""The text form of a report, for a terminal: findings, a whole hand, the summary and the ledger.

The other forms are in `_logs/reporting`. This one is here because click gives it its colours.
"""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator

import click

from bourre_rules._cli.terminal import aligned, safe, width
from bourre_rules._game.cards import SUIT_CARDS, suit_name
from bourre_rules._game.words import listed
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.reporting.layout import (
    GridRow,
    TitledList,
    account_table,
    move_text,
    repayment_lists,
    result_rows,
    rounds,
    unpaid_lists,
    unpriced_examples,
)
from bourre_rules._logs.reporting.ledger import REASONS, Ledger
from bourre_rules._logs.reporting.output import Output, Piece, TopicLimit, rule_counts
from bourre_rules._logs.reporting.recap import Recap
from bourre_rules._logs.reporting.report import Report, is_unreadable_file, typed_of
from bourre_rules._logs.reporting.tally import Tally
from bourre_rules._logs.reporting.who_pays import who_pays
from bourre_rules._logs.reporting.wording import (
    Remark,
    deal_text,
    hand_title,
    nothing_owed,
    place_name,
    remarks,
    rules_text,
    ruling_paragraphs,
    typed_hand_paragraphs,
)
from bourre_rules._spec.clauses import CLAUSES

_WIDTH = 100
_LONGEST_NAME = 24
_COLOURS = {
    "valid": "green",
    "invalid": "red",
    "incomplete": "yellow",
    "malformed": "red",
    "doubt": "yellow",
}
_ACCOUNT_TITLES = (
    "player",
    "hands",
    "priced",
    "as logged",
    "by the rules",
    "difference",
    "named in",
)


class TextOutput(Output):
    @staticmethod
    def pieces(report: Report, limit: TopicLimit, strict: bool) -> Iterator[Piece]:
        if (typed := typed_of(report)) and (recap := report.recap):
            # Prose may have been misread, so its writer must see what the verdict rests on.
            as_read = _hand_lines(report, recap) if typed.is_prose else []
            yield Piece("\n".join([*_heading_lines(report), *as_read, ""]))
        for remark in () if is_unreadable_file(report) else remarks(report):
            # The summary's counts are enough for these two kinds.
            if remark.kind not in ("ignored", "unchecked") and limit.admits([remark.topic]):
                yield Piece(_remark_text(report, remark), [remark.topic])

    def write(self, piece: Piece) -> None:
        click.echo(piece.text)

    def end(self, tally: Tally, ledger: Ledger) -> None:
        click.echo(_summary_text(tally, self.limit))


def _remark_text(report: Report, remark: Remark) -> str:
    if remark.finding and remark.kind != "ignored":
        return finding_text(report, remark.finding)
    return _note(report, remark.label, remark.message)


def finding_text(report: Report, finding: Finding) -> str:
    """A finding in the manner of a compiler's error."""
    unreadable = report.verdict == "malformed"
    title = click.style(
        f"{'malformed' if unreadable else 'error'}[{finding.rule}]", fg="red", bold=True
    )
    where = [_hand_name(report)] if not is_unreadable_file(report) else []
    where += [f"move {finding.move}"] if finding.move else []
    where += [safe(finding.player)] if finding.player else []
    lines = [f"{place(report, finding.line)}: {title} {', '.join(where)}".rstrip()]
    message, *to_copy = Remark("malformed" if unreadable else "error", finding.message).lines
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


def _hand_name(report: Report) -> str:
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


def _note(report: Report, kind: str, *texts: str) -> str:
    title = click.style(kind, fg="yellow", bold=True)
    heading = f"{place(report, report.line)}: {title} {_hand_name(report)}"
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


def hand_text(report: Report) -> str:
    """A hand trick by trick, with a column for each player, as `show` prints it."""
    notes = [_remark_text(report, remark) for remark in remarks(report)]
    if (recap := report.recap) is None:
        return "\n".join(notes)
    if paragraphs := ruling_paragraphs(report):
        notes.append(_note(report, "ruling", *paragraphs))
    return "\n".join([*_heading_lines(report), *_hand_lines(report, recap), "", *notes])


def _heading_lines(report: Report) -> list[str]:
    """Which hand it is and its verdict, with who pays if it was typed."""
    pays = [click.style(_wrapped("  ", text), bold=True) for text in who_pays(report)]
    return [f"{_cite(report)}: {_paint(report.verdict, report.verdict)}", *pays]


def _hand_lines(report: Report, recap: Recap) -> list[str]:
    rows = _move_rows(report, recap) + result_rows(report, recap, report.ruling)
    gap = [""] if typed_of(report) else []
    return [*gap, f"  {safe(deal_text(report, recap))}", "", *_grid(recap.players, rows)]


def _move_rows(report: Report, recap: Recap) -> list[GridRow]:
    faults = {finding.move: finding.rule for finding in report.findings if finding.move}
    lines = []
    for label, moves, winner in rounds(report, recap):
        lead = next((move for move in moves if move.stands), None)
        cells: dict[str, str] = {}
        for move in moves:
            text = (
                ">" * (move is lead)
                + move_text(move)
                + "*" * (move.stands and move.player == winner)
            )
            text = click.style(f"{text}!", fg="red", bold=True) if move.number in faults else text
            cells[move.player] = f"{cells.get(move.player, '')} {text}".strip()
        said = [f"{winner} takes it"] if winner else []
        said += [f"move {m.number} breaks {faults[m.number]}" for m in moves if m.number in faults]
        lines.append(GridRow(label, cells, "; ".join(said)))
    return lines


def _grid(players: tuple[str, ...], lines: list[GridRow]) -> list[str]:
    rows = [["", *(click.style(name, bold=True) for name in _headings(players)), ""]]
    rows += [
        [label, *(cells.get(p, "") for p in players), safe(comment)]
        for label, cells, comment in lines
    ]
    return aligned(rows)


def _headings(players: tuple[str, ...]) -> list[str]:
    """Long names lose their middles, unless two would then look alike."""
    names, half = [safe(name) for name in players], _LONGEST_NAME // 2
    short = [f"{n[: half - 1]}~{n[-half:]}" if len(n) > _LONGEST_NAME else n for n in names]
    return short if len(set(short)) == len(names) else names


def _summary_text(tally: Tally, limit: int) -> str:
    lines = _by_rule("Findings by rule", "bourre-rules explain RULE says more", tally.faults)
    counts = [*tally.faults.values(), tally.verdicts["incomplete"], tally.hand_warnings]
    if hidden := sum(max(count - limit, 0) for count in counts if limit):
        lines.append(
            f"Only the first {limit} of each kind are shown; --limit 0 shows {hidden:,} more."
        )
    lines += _by_rule("Ignored", "findings", tally.ignored)
    lines += _counts("Not checked", "hands", tally.not_checked())
    lines += _counts("Not checked", "rows", tally.rows_not_checked())
    lines += _counts("Rules used", "hands", tally.rules_used())
    return "\n".join([*lines, *([""] if lines else []), tally.last_line(_paint)])


def _counts(title: str, unit: str, counts: dict[str, int]) -> list[str]:
    lines = [f"{count:>8,}  {safe(what)}" for what, count in counts.items()]
    return [f"{click.style(title, bold=True)} ({unit})", *lines] if lines else []


def _by_rule(title: str, aside: str, counts: Counter[str]) -> list[str]:
    """A titled list of the rules counted, or no lines if there is none."""
    lines = [f"{count:>8}  {rule:<17} {summary}" for count, rule, summary in rule_counts(counts)]
    return [f"{click.style(title, bold=True)} ({aside})", *lines] if lines else []


def _paint(text: str, kind: str) -> str:
    return click.style(text, fg=_COLOURS[kind], bold=True)


def ledger_text(ledger: Ledger, tally: Tally) -> str:
    sections = [
        *([_wrapped("", text)] for text in typed_hand_paragraphs(ledger)),
        _account_lines(ledger),
        _list_lines(repayment_lists(ledger)) or nothing_owed(ledger),
        _list_lines(unpaid_lists(ledger)),
        _unpriced_lines(ledger),
        _counts("Not checked", "rows", tally.rows_not_checked()),
        _by_rule("Findings by rule", "bourre-rules show --faulty has each ruling", ledger.faults),
        _by_rule("Ignored", "findings", tally.ignored),
        [tally.last_line(_paint)],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _account_lines(ledger: Ledger) -> list[str]:
    accounts = account_table(ledger, _ACCOUNT_TITLES, largest_first=False)
    titles = [click.style(title, bold=True) for title in accounts.titles]
    rows = [[safe(cell) for cell in row] for row in accounts.rows]
    return aligned([titles, *rows], to_the_right=range(1, 6)) if rows else []


def _list_lines(lists: Iterable[TitledList]) -> list[str]:
    lines = []
    for title, items in lists:
        lines.append(click.style(safe(title), bold=True))
        lines += [f"  {safe(item)}" for item in items]
    return lines


def _unpriced_lines(ledger: Ledger) -> list[str]:
    lines = [click.style("Not priced", bold=True) + " (hands)"] if ledger.unpriced else []
    for reason, unpriced in ledger.unpriced.items():
        lines.append(f"{unpriced.hands:>8,}  {REASONS[reason]}")
        lines += [" " * 12 + example for example in unpriced_examples(unpriced, _cite)]
    return lines


def _cite(report: Report) -> str:
    return f"{place(report, report.line)}: {_hand_name(report)}"
