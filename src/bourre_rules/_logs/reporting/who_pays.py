"""Who pays what for a typed hand, in the sentences that every form of report puts first.

A typed hand logs no payments, so there is nothing to put right, and its whole settlement is told.
An amount that rests on a guess is given in words, such as "matches the pot".
"""

from collections.abc import Iterator, Sequence

from bourre_rules._game import stakes
from bourre_rules._game.cards import SUIT_OF, card_of
from bourre_rules._game.tricks import winning_card
from bourre_rules._game.words import listed
from bourre_rules._logs.checking.hand import HandAudit
from bourre_rules._logs.checking.result.check import known_payout
from bourre_rules._logs.money import as_money
from bourre_rules._logs.record import Record
from bourre_rules._logs.reporting.report import Report, audit_of, typed_of
from bourre_rules._logs.reporting.ruling import Ruling, rule_on, why_recallers_lose, why_unpriced


def who_pays(report: Report) -> list[str]:
    """A paragraph on the money, and perhaps one on what was in dispute; none unless it is typed."""
    typed = typed_of(report)
    audit = audit_of(report) if typed else None
    if not (typed and audit):
        return []
    record, ruling = audit.record, rule_on(audit, report.findings)
    likely_pot = _pot(audit) if ruling.pot is None else ruling.pot
    pot = likely_pot if typed.knows_pot else None
    money = [*why_recallers_lose(audit, ruling), *_penalties(record, ruling, pot)]
    if ruling.bourred is not None:
        money.append(_winnings(record, ruling, pot))
    elif why_unpriced(audit) == "unfinished":
        money.append("The notes stop before the hand ends, so the winner is not known.")
    else:
        money.append("A fault leaves it unclear how the hand ended, so the winner is not known.")
    # A later hand of a file may well hold a carry from the one before, so it gets no figure.
    if likely_pot and typed.knows_ante and not typed.knows_pot and report.index == 1:
        assumed = f"if it held only the antes of {len(record.players)} players"
        money.append(f"The pot was {as_money(likely_pot, record.chip_value)}, {assumed}.")
    disputed = [*_tricks_taken_wrongly(report, audit), *_wrong_claims(record, ruling)]
    return [" ".join(sentences) for sentences in (money, disputed) if sentences]


def _pot(audit: HandAudit) -> int | None:
    """The pot is complete before the first card, so a hand need not be finished to have one."""
    if not (progress := audit.cards.progress):
        return None
    undecided = stakes.Outcome([], [])
    payout = known_payout(audit.record, audit.start.holdings, progress.stayed, undecided)
    return payout.pot if payout else None


def _penalties(record: Record, ruling: Ruling, pot: int | None) -> Iterator[str]:
    bourred = ruling.offenders if ruling.bourred is None else ruling.bourred
    if not bourred:
        yield "Nobody is bourré so far." if ruling.bourred is None else "Nobody is bourré."
    for reason, players in (
        ("a wrong play", [player for player in bourred if player in ruling.offenders]),
        ("taking no trick", [player for player in bourred if player not in ruling.offenders]),
    ):
        if players:
            are, each = ("are", "each ") if players[1:] else ("is", "")
            pays = _penalty(record, ruling, pot)
            yield f"{listed(players)} {are} bourré for {reason}, and {each}{pays}."


def _penalty(record: Record, ruling: Ruling, pot: int | None) -> str:
    rules, payee = record.rules, None
    if rules.penalty_to == "winner" and ruling.bourred is None:
        payee = "the winner, or into the next pot if there is none"
    elif rules.penalty_to == "winner":
        payee = ruling.winner
    if pot is None and rules.fixed_penalty is None:
        matches = f"matches the pot{_up_to(record, rules.penalty_cap)}"
        return f"{matches}, paying it to {payee}" if payee else matches
    if not (chips := stakes.penalty(rules, pot or 0)):
        return "pays nothing"
    where = f"to {payee}" if payee else "into the next pot"
    return f"pays {as_money(chips, record.chip_value)} {where}"


def _winnings(record: Record, ruling: Ruling, pot: int | None) -> str:
    rules, worth = record.rules, record.chip_value
    the_pot = "the pot" if pot is None else f"the pot of {as_money(pot, worth)}"
    best: Sequence[str] = [ruling.winner] if ruling.winner else ruling.tied
    if not best or (ruling.tied and rules.tie == "carry"):
        why = f"{listed(best)} tie" if best else "Nobody wins"
        return f"{why}, so {the_pot} stays for the next hand."
    if pot is None:
        take = "tie, and split" if ruling.tied else "takes"
        return f"{listed(best)} {take} the pot{_up_to(record, rules.win_cap)}."
    share = stakes.winnings(rules, pot, len(best))
    left = pot - share * len(best)
    takes = f"{listed(best)} {'tie, and each takes' if ruling.tied else 'takes'}"
    part = f"{as_money(share, worth)} from " if share < pot else ""
    rest = f", which leaves {as_money(left, worth)} for the next hand" if left else ""
    return f"{takes} {part}{the_pot}{rest}."


def _up_to(record: Record, cap: int | None) -> str:
    return "" if cap is None else f", up to {as_money(cap, record.chip_value)}"


def _tricks_taken_wrongly(report: Report, audit: HandAudit) -> Iterator[str]:
    """Each trick that a wrong card took, unless a legal card would have taken it as well."""
    if not (followed := audit.cards.followed):
        return
    names, progress = audit.record.seats, followed.progress
    faults = {one.move: one for one in report.findings if one.legal}
    plays = [
        (move, faults.get(number), len(before.winners))
        for move, number, before in zip(
            followed.moves, followed.numbers, followed.before, strict=False
        )
        if move.card and move.stands
    ]
    for trick, (winner, lead) in enumerate(zip(progress.winners, progress.leads, strict=True)):
        cards = {move.seat: (move.card, fault) for move, fault, at in plays if at == trick}
        wrong_card, fault = cards[winner]
        if not fault or winner == lead.seat:
            continue
        fair = {card: seat for seat, (card, bad) in cards.items() if seat == lead.seat or not bad}
        led = SUIT_OF[lead.card.bit_length()]
        takers = {
            fair.get(winning_card(sum(fair) | legal._bit, led, progress.trumps), winner)
            for legal in fault.legal
        }
        if winner not in takers:
            wrong = f"{names[winner]}'s wrong card, {card_of(wrong_card)},"
            yield f"{wrong} took trick {trick + 1} from {names[takers.pop()]}."


def _wrong_claims(record: Record, ruling: Ruling) -> Iterator[str]:
    if ruling.bourred is None:
        return
    if (winner := record.claims.get("winner", ruling.winner)) != ruling.winner:
        yield f"The notes say that {winner or 'nobody'} won, but by the rules that is not so."
    for player in record.players:
        if player in record.claims.get("bourred", ()) and player not in ruling.bourred:
            yield f"The notes say that {player} is bourré, but by the rules that is not so."
