"""A ruling, and a payment, in words."""

from bourre_rules._game.words import listed
from bourre_rules._logs.money import as_money
from bourre_rules._logs.reporting.ledger import REASONS, Ledger, Payment
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.ruling import Ruling


def ruling_paragraphs(report: Report, ruling: Ruling) -> list[str]:
    outcome = _outcome(ruling)
    if ruling.carry_out:
        outcome.append(f"The next pot gets {as_money(ruling.carry_out, report.chip_value)}.")
    return [text for text in (" ".join(outcome), *_chips(report, ruling)) if text]


def payment_text(payment: Payment) -> str:
    return f"{payment.payer or 'The pot'} pays {payment.payee or 'the pot'} {payment.amount:f}"


def nothing_owed(ledger: Ledger) -> list[str]:
    """What to say of a ledger without payments: nothing, if no hand was priced."""
    if not any(account.priced for account in ledger.accounts.values()):
        return []
    return [f"Nobody owes anything{' for what could be priced' * bool(ledger.unpriced)}."]


def _outcome(ruling: Ruling) -> list[str]:
    def are(players: tuple[str, ...]) -> str:
        return f"{listed(players)} {'is' if len(players) == 1 else 'are'}"

    if ruling.bourred is None:
        return [f"{are(ruling.offenders)} bourré for a wrong play."] if ruling.offenders else []
    offenders = tuple(player for player in ruling.bourred if player in ruling.offenders)
    others = tuple(player for player in ruling.bourred if player not in offenders)
    said = [f"{are(offenders)} bourré for a wrong play."] if offenders else []
    said += [f"{are(others)} bourré{' too' * bool(offenders)}."] if others else []
    if ruling.tied:
        return [*said, f"{listed(ruling.tied)} tie."]
    return [*said, f"{ruling.winner or 'Nobody'} wins."]


def _chips(report: Report, ruling: Ruling) -> list[str]:
    if ruling.unpriced:
        return [f"It cannot be priced: {ruling.unpriced}."]
    ledger = Ledger()
    ledger.add(report)
    said = [f"{payment_text(payment)}." for payment in ledger.payments()]
    if said:
        said = [f"To put the logged nets right: {' '.join(said)}"]
    said += [f"Not priced: {REASONS[reason]}." for reason in ledger.unpriced]
    return said or ["The nets as logged are the same, so nobody owes anything."]
