"""`bourre-rules show`."""

from collections.abc import Mapping

import click

from bourre_rules._cli.judging import Judge, judging
from bourre_rules._cli.log_files import log_files
from bourre_rules._cli.rule_options import OPTIONS_HELP
from bourre_rules._cli.ruling_text import ruling_text
from bourre_rules._cli.summary import VERDICT_COLOURS, Summary
from bourre_rules._cli.terminal import aligned, safe
from bourre_rules._cli.text_report import (
    blocks,
    hand_id,
    hand_name,
    is_whole_file,
    note,
    place,
    rules_text,
)
from bourre_rules._game.cards import SUIT_CARDS, suit_name
from bourre_rules._game.words import listed
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reporting.recap import LoggedMove, Recap
from bourre_rules._logs.reporting.report import Report, stated_but_unchecked
from bourre_rules._logs.reporting.ruling import Ruling

Line = tuple[str, dict[str, str], str]
"""A row of the layout: its label, a cell for some of the players, and a remark."""
_LONGEST_NAME = 16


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
    for name in log_files(files):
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
    if wanted is None or wanted == hand_id(report):
        return True
    try:
        return int(wanted) == (report.index if report.hand_number is None else report.hand_number)
    except ValueError:
        return False


def layout(report: Report) -> str:
    notes = [wording() for _, wording in blocks(report)]
    if (recap := report.recap) is None:
        return "\n".join(notes)
    verdict = click.style(report.verdict, fg=VERDICT_COLOURS[report.verdict], bold=True)
    facts = [f"{safe(recap.dealer)} dealt"] if recap.dealer else []
    facts += [f"{recap.turn_up} turned up"] if recap.turn_up else []
    facts += [f"{suit_name(SUIT_CARDS[recap.trump])} are trumps"] if recap.trump else []
    heading = [
        f"{place(report, report.line)}: {hand_name(report)}: {verdict}",
        f"  {', '.join([*facts, f'rules {rules_text(report)}'])}",
    ]
    ruling = report.ruling
    table = _grid(recap.players, _move_lines(report, recap) + _result_lines(report, recap, ruling))
    notes += [
        note(report, f"ignored[{finding.rule}]", finding.message) for finding in report.ignored
    ]
    if stated := stated_but_unchecked(report):
        notes.append(
            note(report, "unchecked", f"The stated {listed(stated)} are not fully checked.")
        )
    notes += [ruling_text(report, ruling)] if ruling else []
    return "\n".join([*heading, "", *table, "", *notes])


def _move_lines(report: Report, recap: Recap) -> list[Line]:
    faults = {finding.move: finding.rule for finding in report.findings if finding.move}
    rows: dict[str, list[LoggedMove]] = {}
    label = "declare" if report.rules.declare_first else "draw"
    for move in recap.moves:
        if move.trick:
            label = f"trick {move.trick}"
        elif move.card or label not in ("declare", "draw"):
            label = "then"
        elif move.action == "draw":
            label = "draw"
        rows.setdefault(label, []).append(move)
    lines = []
    for label, moves in rows.items():
        trick = moves[0].trick
        winner = recap.winners[trick - 1] if trick and trick <= len(recap.winners) else None
        lead = next((move for move in moves if move.stands), None)
        cells: dict[str, str] = {}
        for move in moves:
            text = (
                ">" * (move is lead)
                + _move_text(move)
                + "*" * (move.stands and move.player == winner)
            )
            text = click.style(f"{text}!", fg="red", bold=True) if move.number in faults else text
            cells[move.player] = f"{cells.get(move.player, '')} {text}".strip()
        remarks = [f"{safe(winner)} takes it"] if winner else []
        remarks += [
            f"move {m.number} breaks {faults[m.number]}" for m in moves if m.number in faults
        ]
        lines.append((label, cells, "; ".join(remarks)))
    return lines


def _move_text(move: LoggedMove) -> str:
    if move.action == "misplay":
        return f"{move.card} misplay" if move.stands else f"({move.card} misplay)"
    if move.action == "draw":
        return "draws" if move.count is None else f"draws {move.count}"
    return str(move.card or f"{move.action}s")


def _result_lines(report: Report, recap: Recap, ruling: Ruling | None) -> list[Line]:
    def amounts(label: str, net: Mapping[str, int], remark: str = "") -> Line:
        cells = {p: "+" * (n > 0) + as_money(n, report.chip_value) for p, n in net.items()}
        return label, cells, remark

    # The recap lets an offence go unpunished if the log does, so a ruling takes its place.
    result, lines = ruling or recap, []
    if recap.tricks:
        bourred = f"bourré: {', '.join(map(safe, result.bourred))}" if result.bourred else ""
        lines.append(("tricks", {p: str(n) for p, n in recap.tricks.items()}, bourred))
    assert report._hand
    logged = ruling.logged_net if ruling else report._hand[0].claims.get("net", {})
    differs = not logged.items() <= (result.net or {}).items()
    if logged and (ruling or differs):
        lines.append(amounts("as logged", logged))
    if result.net is not None and result.pot is not None:
        pot = f"the pot was {as_money(result.pot, report.chip_value)}"
        lines.append(amounts("by the rules" if ruling else "net", result.net, pot))
        if ruling and differs:
            lines.append(amounts("difference", {p: result.net[p] - n for p, n in logged.items()}))
    return lines


def _grid(players: tuple[str, ...], lines: list[Line]) -> list[str]:
    names = [safe(name) for name in players]
    names = [
        name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "~" for name in names
    ]
    rows = [["", *(click.style(name, bold=True) for name in names), ""]]
    rows += [
        [label, *(cells.get(p, "") for p in players), remark] for label, cells, remark in lines
    ]
    return aligned(rows)
