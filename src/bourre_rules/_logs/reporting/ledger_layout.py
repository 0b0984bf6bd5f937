"""A ledger in lists and a table, as the HTML report and the browser page both lay it out."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bourre_rules._game.words import counted
from bourre_rules._logs.reporting.layout import TextTable
from bourre_rules._logs.reporting.ledger import REASONS, Ledger
from bourre_rules._logs.reporting.ruling_words import payment_text
from bourre_rules._logs.reporting.wording import hand_title, place_name, signed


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
