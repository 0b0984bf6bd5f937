"""`bourre-rules show`."""

import click

from bourre_rules._cli.judging import Judge, judging
from bourre_rules._cli.rule_options import OPTIONS_HELP
from bourre_rules._cli.summary import VERDICT_COLOURS, Summary
from bourre_rules._cli.terminal import aligned, safe
from bourre_rules._cli.text_report import hand_name, note, place, remark_text
from bourre_rules._logs.reporting.layout import Line, move_text, result_lines, rounds
from bourre_rules._logs.reporting.recap import Recap
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.wording import (
    deal_text,
    is_whole_file,
    remarks,
    ruling_paragraphs,
)

_LONGEST_NAME = 24


@click.command(epilog=OPTIONS_HELP)
@judging
@click.option(
    "--hand",
    metavar="ID",
    help="Only the hand with this number or id, or else this place in the file.",
)
@click.option("--table", metavar="NAME", help="Only the hands of this table.")
@click.option("--faulty", is_flag=True, help="Only the hands that are not valid.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def show(
    judge: Judge, hand: str | None, table: str | None, faulty: bool, files: tuple[str, ...]
) -> None:
    """Lay hands out trick by trick, a column a player.

    > marks the lead, * the card that took the trick, and ! a move at fault. An invalid hand ends
    with a ruling on who pays. The exit status is that of validate, for the hands shown.
    """
    summary, any_matched = Summary(), False
    for name in summary.find_logs(files):
        for report in judge.reports(name):
            if is_whole_file(report) or (_is_hand(report, hand) and table in (None, report.table)):
                any_matched = True
                if not (faulty and report.verdict == "valid"):
                    summary.count(report)
                    click.echo(layout(report), err=is_whole_file(report))
    if not any_matched:
        raise click.UsageError("No hand has that number and table.")
    summary.exit(judge.strict)


def _is_hand(report: Report, wanted: str | None) -> bool:
    if wanted is None or wanted == report.hand_id:
        return True
    try:
        return int(wanted) == (report.index if report.hand_number is None else report.hand_number)
    except ValueError:
        return False


def layout(report: Report) -> str:
    notes = [remark_text(report, remark) for remark in remarks(report)]
    if (recap := report.recap) is None:
        return "\n".join(notes)
    verdict = click.style(report.verdict, fg=VERDICT_COLOURS[report.verdict], bold=True)
    heading = [
        f"{place(report, report.line)}: {hand_name(report)}: {verdict}",
        f"  {safe(deal_text(report, recap))}",
    ]
    ruling = report.ruling
    table = _grid(recap.players, _move_lines(report, recap) + result_lines(report, recap, ruling))
    notes += [note(report, "ruling", *ruling_paragraphs(report, ruling))] if ruling else []
    return "\n".join([*heading, "", *table, "", *notes])


def _move_lines(report: Report, recap: Recap) -> list[Line]:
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
        lines.append(Line(label, cells, "; ".join(said)))
    return lines


def _grid(players: tuple[str, ...], lines: list[Line]) -> list[str]:
    rows = [["", *(click.style(name, bold=True) for name in _headings(players)), ""]]
    rows += [
        [label, *(cells.get(p, "") for p in players), safe(remark)]
        for label, cells, remark in lines
    ]
    return aligned(rows)


def _headings(players: tuple[str, ...]) -> list[str]:
    """Long names lose their middles, unless two would then look alike."""
    names, half = [safe(name) for name in players], _LONGEST_NAME // 2
    short = [f"{n[: half - 1]}~{n[-half:]}" if len(n) > _LONGEST_NAME else n for n in names]
    return short if len(set(short)) == len(names) else names
