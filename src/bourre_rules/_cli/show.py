"""`bourre-rules show`."""

from collections.abc import Callable, Mapping

import click

from bourre_rules._cli.log_files import file_entries, log_files
from bourre_rules._cli.rule_options import OPTIONS_HELP, house_rules
from bourre_rules._cli.summary import VERDICT_COLOURS, Summary
from bourre_rules._cli.terminal import padded, safe, width
from bourre_rules._cli.text_report import blocks, hand_name, is_whole_file, place, rules_text
from bourre_rules._game.cards import SUIT_CARDS, suit_name
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.recap import LoggedMove, Recap
from bourre_rules._logs.report import Report
from bourre_rules._logs.validate import reports

Line = tuple[str, dict[str, str], str]
"""A row of the layout: its label, a cell for some of the players, and a remark."""
_LONGEST_NAME = 16


@click.command(epilog=OPTIONS_HELP)
@house_rules
@click.option(
    "--hand", metavar="N", type=int, help="Only the hand that the log numbers N, or else its Nth."
)
@click.option("--table", metavar="NAME", help="Only the hands of this table.")
@click.option("--faulty", is_flag=True, help="Only the hands that are not valid.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def show(
    house: RuleChooser, hand: int | None, table: str | None, faulty: bool, files: tuple[str, ...]
) -> None:
    """Lay hands out trick by trick, a column a player.

    > marks the lead, * the card that took the trick, and ! a move at fault. The exit status is
    that of validate, for the hands shown.
    """
    summary, any_matched = Summary(), False
    for name in log_files(files):
        for report in reports(file_entries(name), house, name):
            number = report.index if report.hand_number is None else report.hand_number
            if is_whole_file(report) or (hand in (None, number) and table in (None, report.table)):
                any_matched = True
                if not (faulty and report.verdict == "valid"):
                    summary.count(report)
                    click.echo(layout(report), err=is_whole_file(report))
    if not any_matched:
        raise click.UsageError("No hand has that number and table.")
    click.get_current_context().exit(summary.status)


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
    table = _grid(recap.players, _move_lines(report, recap) + _result_lines(report, recap))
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


def _result_lines(report: Report, recap: Recap) -> list[Line]:
    def money(chips: int, sign: str = "") -> str:
        return sign * (chips > 0) + as_money(chips, report.chip_value)

    def line(
        label: str, values: Mapping[str, int], text: Callable[[int], str], remark: str = ""
    ) -> Line:
        return label, {player: text(value) for player, value in values.items()}, remark

    assert report._hand
    claims, lines = report._hand[0].claims, []
    if recap.tricks:
        bourred = f"bourré: {', '.join(map(safe, recap.bourred))}" if recap.bourred else ""
        lines.append(line("tricks", recap.tricks, str, bourred))
    if recap.net is not None and recap.pot is not None:
        lines.append(
            line("net", recap.net, lambda n: money(n, "+"), f"the pot was {money(recap.pot)}")
        )
    if "net" in claims and not claims["net"].items() <= (recap.net or {}).items():
        lines.append(line("log's net", claims["net"], lambda n: money(n, "+")))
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
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return [("  " + "  ".join(map(padded, row, widths))).rstrip() for row in rows]
