"""A hand in rows, as `show`, the HTML report and the browser page lay it out.

A ledger in lists and a table, as the HTML report and the browser page both lay it out.
"""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from bourre_rules._game.words import counted
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reporting.ledger import REASONS, Ledger
from bourre_rules._logs.reporting.recap import LoggedMove, Recap
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.ruling import Ruling
from bourre_rules._logs.reporting.wording import hand_title, payment_text, place_name, signed


class Round(NamedTuple):
    """The moves of the declaring, the draw or a trick, or those after checking stopped."""

    label: str
    moves: list[LoggedMove]
    winner: str | None

    def is_taken_by(self, move: LoggedMove) -> bool:
        return move.stands and move.player == self.winner


class Line(NamedTuple):
    label: str
    cells: dict[str, str]
    """By player, for those who have one."""
    remark: str = ""


class TextTable(NamedTuple):
    titles: list[str]
    rows: list[list[str]]
    caption: str = ""


def rounds(report: Report, recap: Recap) -> list[Round]:
    by_label: dict[str, Round] = {}
    label = "declare" if report.rules.declare_first else "draw"
    for move in recap.moves:
        winner = None
        if move.trick:
            label = f"trick {move.trick}"
            winner = recap.winners[move.trick - 1] if move.trick <= len(recap.winners) else None
        elif move.card or label not in ("declare", "draw"):
            label = "then"
        elif move.action == "draw":
            label = "draw"
        by_label.setdefault(label, Round(label, [], winner)).moves.append(move)
    return list(by_label.values())


def move_text(move: LoggedMove) -> str:
    if move.action == "misplay":
        return f"{move.card} misplay" if move.stands else f"({move.card} misplay)"
    if move.action == "draw":
        return "draws" if move.count is None else f"draws {move.count}"
    return str(move.card or f"{move.action}s")


def is_set_aside(move: LoggedMove) -> bool:
    return move.trick is not None and not move.stands


def move_note(move: LoggedMove, among: Round, is_at_fault: bool) -> str:
    """What is written under a move's card."""
    notes = {
        "fault": is_at_fault,
        "misplay": move.action == "misplay",
        "set aside": is_set_aside(move),
        "takes it": among.is_taken_by(move),
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def result_lines(report: Report, recap: Recap, ruling: Ruling | None) -> list[Line]:
    def amounts(label: str, net: Mapping[str, int], remark: str = "") -> Line:
        cells = {p: "+" * (n > 0) + as_money(n, report.chip_value) for p, n in net.items()}
        return Line(label, cells, remark)

    # The recap lets an offence go unpunished if the log does, so a ruling takes its place.
    result, lines = ruling or recap, []
    if recap.tricks:
        bourred = f"bourré: {', '.join(result.bourred)}" if result.bourred else ""
        lines.append(Line("tricks", {p: str(n) for p, n in recap.tricks.items()}, bourred))
    assert report._hand
    logged = ruling.logged_net if ruling else report._hand.record.claims.get("net", {})
    differs = not logged.items() <= (result.net or {}).items()
    if logged and (ruling or differs):
        lines.append(amounts("as logged", logged))
    if result.net is not None and result.pot is not None:
        pot = f"the pot was {as_money(result.pot, report.chip_value)}"
        lines.append(amounts("by the rules" if ruling else "net", result.net, pot))
        if ruling and differs:
            lines.append(amounts("difference", {p: result.net[p] - n for p, n in logged.items()}))
    return lines


def result_table(recap: Recap, lines: list[Line]) -> TextTable:
    """The lines of `result_lines` turned to give each player a row."""
    return TextTable(
        ["player", *(line.label for line in lines)],
        [[player, *(line.cells.get(player, "") for line in lines)] for player in recap.players],
        "; ".join(line.remark for line in lines if line.remark),
    )


class TitledList(NamedTuple):
    title: str
    items: list[str]


def payment_lists(ledger: Ledger) -> Iterator[TitledList]:
    for name, payments in groupby(ledger.payments(), lambda payment: payment.table):
        title = "Who pays whom" + ("" if name is None else f" at table {name}")
        yield TitledList(title, list(map(payment_text, payments)))


def account_table(ledger: Ledger) -> TextTable:
    titles = ["player", "difference", "as logged", "by the rules", "hands", "priced", "named in"]
    rows = [
        [
            player,
            *(
                signed(amount) if account.priced else "?"
                for amount in (account.difference, account.logged, account.by_rules)
            ),
            f"{account.hands:,}",
            f"{account.priced:,}",
            ", ".join(f"{count:,} {rule}" for rule, count in account.faults.most_common()),
        ]
        for player, account in ledger.accounts.items()
    ]
    return TextTable(titles, rows)


def unpriced_lists(ledger: Ledger) -> Iterator[TitledList]:
    for reason, unpriced in ledger.unpriced.items():
        title = f"Not priced, {counted(unpriced.hands, 'hand')}: {REASONS[reason]}."
        named = [
            f"{place_name(one.file, one.line)}: {hand_title(one)}" for one in unpriced.examples
        ]
        more = unpriced.hands - len(named)
        yield TitledList(title, named + [f"and {more:,} more"] * bool(more))
