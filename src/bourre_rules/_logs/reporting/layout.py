"""A hand and a ledger arranged as rows, tables and lists of plain text.

The terminal, the HTML report and the browser page all draw from these, so they show the same.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from bourre_rules._game.words import counted
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reporting.ledger import REASONS, Account, Ledger, UnpricedHands
from bourre_rules._logs.reporting.recap import LoggedMove, Recap
from bourre_rules._logs.reporting.report import Report, record_of
from bourre_rules._logs.reporting.ruling import Ruling
from bourre_rules._logs.reporting.wording import (
    at_table,
    hand_title,
    missing_text,
    place_name,
    rake_text,
    repayment_text,
    signed,
)

_ACCOUNT_TITLES = (
    "player",
    "difference",
    "as logged",
    "by the rules",
    "hands",
    "priced",
    "named in",
)


class Round(NamedTuple):
    """The moves of one stage: declaring, the draw, a trick, or all after checking stopped."""

    label: str
    moves: list[LoggedMove]
    winner: str | None

    def is_taken_by(self, move: LoggedMove) -> bool:
        return move.stands and move.player == self.winner


class GridRow(NamedTuple):
    """A row of a grid that has a column for each player."""

    label: str
    cells: dict[str, str]
    """The text under each player. A player with an empty cell is left out."""
    comment: str = ""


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
    if move.action == "recall":
        return f"({move.card} taken back)"
    if move.action == "draw":
        return "draws" if move.count is None else f"draws {move.count}"
    return str(move.card or f"{move.action}s")


def is_set_aside(move: LoggedMove) -> bool:
    """Whether a card was played in a trick but is no part of it, as when out of turn."""
    return move.trick is not None and not move.stands


def move_note(move: LoggedMove, among: Round, is_at_fault: bool) -> str:
    """What is written under a move's card."""
    notes = {
        "fault": is_at_fault,
        "misplay": move.action == "misplay",
        "taken back": move.action == "recall",
        "set aside": is_set_aside(move) and move.action != "recall",
        "takes it": among.is_taken_by(move),
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def result_rows(report: Report, recap: Recap, ruling: Ruling | None) -> list[GridRow]:
    """The tricks and the nets. If the logged nets differ from the rules', both are given."""

    def amounts(label: str, net: Mapping[str, int], comment: str = "") -> GridRow:
        cells = {p: "+" * (n > 0) + as_money(n, report.chip_value) for p, n in net.items()}
        return GridRow(label, cells, comment)

    # The recap follows the log in leaving an offence unpunished, so prefer the ruling.
    result, rows = ruling or recap, []
    if recap.tricks:
        bourred = f"bourré: {', '.join(result.bourred)}" if result.bourred else ""
        rows.append(GridRow("tricks", {p: str(n) for p, n in recap.tricks.items()}, bourred))
    record = record_of(report)
    assert record
    if typed := record.entry.typed:
        # It logs no nets to compare, and those by the rules may rest on a guess.
        is_known = typed.knows_pot and typed.knows_ante
        return [*rows, amounts("net", result.net)] if result.net and is_known else rows
    logged = ruling.logged_net if ruling else record.claims.get("net", {})
    differs = not logged.items() <= (result.net or {}).items()
    if logged and (ruling or differs):
        rows.append(amounts("as logged", logged))
    if result.net is not None and result.pot is not None:
        pot = f"the pot was {as_money(result.pot, report.chip_value)}"
        rows.append(amounts("by the rules" if ruling else "net", result.net, pot))
        if ruling and differs:
            rows.append(amounts("difference", {p: result.net[p] - n for p, n in logged.items()}))
    return rows


def result_table(recap: Recap, rows: list[GridRow]) -> TextTable:
    """The grid of `result_rows`, transposed so that each player has a row."""
    return TextTable(
        ["player", *(row.label for row in rows)],
        [[player, *(row.cells.get(player, "") for row in rows)] for player in recap.players],
        "; ".join(row.comment for row in rows if row.comment),
    )


class TitledList(NamedTuple):
    title: str
    items: list[str]


def repayment_lists(ledger: Ledger) -> Iterator[TitledList]:
    for name, repayments in groupby(ledger.repayments(), lambda repayment: repayment.table):
        title = f"Who pays whom{at_table(name)}"
        yield TitledList(title, list(map(repayment_text, repayments)))


def unpaid_lists(ledger: Ledger) -> Iterator[TitledList]:
    """The chips that left the game and that no repayment covers: the missing, and the rake."""
    missing = sorted(ledger.missing().items(), key=lambda one: one[1].copy_abs(), reverse=True)
    if missing:
        yield TitledList("Missing between hands", [missing_text(*one) for one in missing])
    if ledger.rake.total:
        yield TitledList("Rake", [rake_text(ledger.rake)])


def account_table(
    ledger: Ledger, titles: Sequence[str] = _ACCOUNT_TITLES, *, largest_first: bool = True
) -> TextTable:
    """A row for each player, with the columns in the order of `titles`."""
    accounts = list(ledger.accounts.items())
    if largest_first:
        accounts.sort(key=lambda one: one[1].difference.copy_abs(), reverse=True)
    rows = [_account_cells(player, account) for player, account in accounts]
    return TextTable(list(titles), [[cells[title] for title in titles] for cells in rows])


def _account_cells(player: str, account: Account) -> dict[str, str]:
    def money(amount: Decimal) -> str:
        return signed(amount) if account.priced else "?"

    return {
        "player": player,
        "difference": money(account.difference),
        "as logged": money(account.logged),
        "by the rules": money(account.by_rules),
        "hands": f"{account.hands:,}",
        "priced": f"{account.priced:,}",
        "named in": ", ".join(f"{count:,} {rule}" for rule, count in account.faults.most_common()),
    }


def unpriced_lists(ledger: Ledger) -> Iterator[TitledList]:
    def cite(report: Report) -> str:
        return f"{place_name(report.file, report.line)}: {hand_title(report)}"

    for reason, unpriced in ledger.unpriced.items():
        title = f"Not priced, {counted(unpriced.hands, 'hand')}: {REASONS[reason]}."
        yield TitledList(title, unpriced_examples(unpriced, cite))


def unpriced_examples(unpriced: UnpricedHands, cite: Callable[[Report], str]) -> list[str]:
    """The first few hands, each named by `cite`, and then how many more there are."""
    cited = [cite(report) for report in unpriced.examples]
    more = unpriced.hands - len(cited)
    return [*cited, f"and {more:,} more"] if more else cited
