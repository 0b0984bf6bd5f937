"""`bourre-rules ledger`."""

import json
from collections import Counter
from itertools import groupby
from typing import Any

import click

from bourre_rules._cli.judging import Judge, judging
from bourre_rules._cli.log_files import progress
from bourre_rules._cli.rule_options import OPTIONS_HELP
from bourre_rules._cli.summary import Summary, by_rule
from bourre_rules._cli.terminal import aligned, safe
from bourre_rules._cli.text_report import finding_text, hand_name, place
from bourre_rules._logs.reporting.as_json import plain_heading
from bourre_rules._logs.reporting.ledger import REASONS, Ledger
from bourre_rules._logs.reporting.wording import is_whole_file, nothing_owed, payment_text, signed


@click.command(epilog=OPTIONS_HELP)
@judging
@click.option("--table", metavar="NAME", help="Only the hands of this table.")
@click.option(
    "--output",
    type=click.Choice(["text", "json"]),
    default="text",
    help="Text for people, or one JSON object.",
)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def ledger(judge: Judge, table: str | None, output: str, files: tuple[str, ...]) -> None:
    """Say who pays whom to put a log right.

    For each player it gives the net as logged, the net by the rules with each offender bourré,
    and the difference. Each hand is priced by itself, from the carry with which it began. FILE and
    the exit status are as for validate.
    """
    totals, summary = Ledger(), Summary()
    names = summary.find_logs(files)
    with progress(names) as bar:
        for name in names:
            for report in judge.reports(name, bar.advance):
                if is_whole_file(report):
                    summary.count(report)
                    bar.clear()
                    click.echo(finding_text(report, report.findings[0]), err=True)
                # A hand too damaged to name its table may be this table's.
                elif table in (None, report.table) or (
                    report.verdict == "malformed" and report.table is None
                ):
                    summary.count(report)
                    totals.add(report)
    if not summary.verdicts and not summary.unreadable:
        raise click.UsageError("No hand has that table.")
    click.echo(json.dumps(_plain(totals, summary)) if output == "json" else _text(totals, summary))
    summary.exit(judge.strict)


def _text(totals: Ledger, summary: Summary) -> str:
    sections = [
        _account_lines(totals),
        _payment_lines(totals),
        _unpriced_lines(totals),
        by_rule("Findings by rule", "bourre-rules show --faulty has each ruling", totals.faults),
        by_rule("Ignored", "findings", summary.ignored),
        [summary.last_line()],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _account_lines(totals: Ledger) -> list[str]:
    titles = ("player", "hands", "priced", "as logged", "by the rules", "difference", "named in")
    rows = [[click.style(title, bold=True) for title in titles]]
    for player, account in totals.accounts.items():
        amounts = (account.logged, account.by_rules, account.difference)
        rows.append(
            [
                safe(player),
                f"{account.hands:,}",
                f"{account.priced:,}",
                *(signed(amount) if account.priced else "?" for amount in amounts),
                ", ".join(f"{count:,} {rule}" for rule, count in account.faults.most_common()),
            ]
        )
    return aligned(rows, to_the_right=range(1, 6)) if totals.accounts else []


def _payment_lines(totals: Ledger) -> list[str]:
    lines = []
    for table, payments in groupby(totals.payments(), lambda payment: payment.table):
        where = "" if table is None else f" at table {safe(table)}"
        lines.append(click.style(f"Who pays whom{where}", bold=True))
        lines += [f"  {safe(payment_text(payment))}" for payment in payments]
    return lines or nothing_owed(totals)


def _unpriced_lines(totals: Ledger) -> list[str]:
    lines = [click.style("Not priced", bold=True) + " (hands)"] if totals.unpriced else []
    for reason, unpriced in totals.unpriced.items():
        lines.append(f"{unpriced.hands:>8,}  {REASONS[reason]}")
        named = [f"{place(one, one.line)}: {hand_name(one)}" for one in unpriced.examples]
        if more := unpriced.hands - len(named):
            named.append(f"and {more:,} more")
        lines += [" " * 12 + name for name in named]
    return lines


def _plain(totals: Ledger, summary: Summary) -> dict[str, Any]:
    """Amounts are decimals in strings, as a JSON number is often read as a binary fraction."""

    def counts(counter: Counter[str]) -> dict[str, int]:
        return dict(counter.most_common())

    return {
        "hands": summary.verdicts.total(),
        "verdicts": counts(summary.verdicts),
        "faults": counts(totals.faults),
        "ignored": counts(summary.ignored),
        "warnings": summary.warnings,
        "unreadable_files": summary.unreadable,
        "players": [
            {
                "player": player,
                "hands": account.hands,
                "priced": account.priced,
                "faults": counts(account.faults),
                "net_as_logged": f"{account.logged:f}",
                "net_by_rules": f"{account.by_rules:f}",
                "difference": f"{account.difference:f}",
            }
            for player, account in totals.accounts.items()
        ],
        "payments": [
            {"table": table, "payer": payer, "payee": payee, "amount": f"{amount:f}"}
            for table, payer, payee, amount in totals.payments()
        ],
        "unpriced": [
            {
                "reason": reason,
                "message": REASONS[reason],
                "hands": unpriced.hands,
                "examples": list(map(plain_heading, unpriced.examples)),
            }
            for reason, unpriced in totals.unpriced.items()
        ],
    }
