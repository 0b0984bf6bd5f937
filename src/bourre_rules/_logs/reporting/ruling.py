"""The ruling on an invalid hand: how it should have been settled."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import frozen

from bourre_rules._game.frozen_map import FrozenMap
from bourre_rules._game.words import listed
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.hand import HandAudit

UNPRICED = {
    "unclear": "a fault leaves it unclear how the hand ended",
    "unfinished": "the log does not say how the hand ended",
    "amounts": "the log does not fix the pot, who anted or the stacks",
}
"""Why a ruling may have no amounts. To price a hand is to work out its nets by the rules."""
_OFFENCES = frozenset(
    {"play.follow-suit", "play.beat", "play.trump", "play.overtrump", "play.cinch", "turn.order"}
)


@frozen
class Ruling:
    """A hand settled by the rules with each offender bourré, beside what the log paid.

    The cards stand as they were played, and so does any rake. In a void hand nobody is bourré.
    Amounts are in chips.
    """

    offenders: tuple[str, ...]
    """Those who broke a duty of play or played a card out of turn, marked as a misplay or not."""
    winner: str | None
    """Who wins; ``None`` after a tie, if nobody can, or if ``bourred`` is ``None``."""
    tied: tuple[str, ...]
    """Those who share the most tricks, if several do."""
    bourred: tuple[str, ...] | None
    """Who is bourré; ``None`` if the hand could not be followed to its end."""
    pot: int | None
    """The carry with which the hand began, and the antes that were due, before any rake."""
    net: Mapping[str, int] | None
    """The net of each player dealt in."""
    carry_out: int | None
    """What stays in the pot for the next hand."""
    logged_net: Mapping[str, int]
    """The nets that the log states, or that its own result fixes. It may lack some players."""
    unpriced: str | None
    """Why ``pot``, ``net`` and ``carry_out`` are ``None``, in words, if they are.

    A void hand always has its ``net``, though it may lack the other two.
    """


def rule_on(audit: HandAudit, findings: Iterable[Finding]) -> Ruling:
    """Settle the hand with each offender bourré.

    `findings` leaves out those that the user ignores, which therefore make nobody an offender.
    """
    record = audit.record

    def named(seats: Iterable[int]) -> tuple[str, ...]:
        names = {record.seats[seat] for seat in seats}
        return tuple(player for player in record.players if player in names)

    def by_player(amounts: Sequence[int]) -> Mapping[str, int]:
        return FrozenMap({p: amounts[record.seats.index(p)] for p in record.players})

    played = audit.result.played
    marked = played.misplayed if played else audit.cards.misplayed
    offenders = _offenders(audit, findings).union(marked)
    # An ignored offence need not be punished, but a log that did punish it was right.
    punished = audit.result.settled.outcome.bourred if audit.result.settled else ()
    ignored_but_punished = _offenders(audit, audit.findings).intersection(punished)
    outcome, payout = audit.result.settled_with(offenders | ignored_but_punished) or (None, None)
    best = named(outcome.best) if outcome else ()
    logged = {p: net for p, net in audit.result.net_as_logged().items() if net is not None}
    # A void hand's nets are known even where its pot is not.
    nets = payout.net if payout else [0] * len(record.seats) if record.void else None
    return Ruling(
        offenders=named(offenders),
        winner=best[0] if len(best) == 1 else None,
        tied=best if len(best) > 1 else (),
        bourred=named(outcome.bourred) if outcome else None,
        pot=payout.pot if payout else None,
        net=by_player(nets) if nets else None,
        carry_out=payout.carry if payout else None,
        logged_net=FrozenMap(logged),
        unpriced=None if nets else UNPRICED[why_unpriced(audit)],
    )


def why_unpriced(audit: HandAudit) -> str:
    """The key in `UNPRICED` for a hand whose ruling has no amounts."""
    if audit.result.settled:
        return "amounts"
    cards, record = audit.cards, audit.record
    has_wrong_tricks = not record.moves and any(f.rule == "settle.tricks" for f in audit.findings)
    is_told = cards.finished or ("tricks" in record.claims and not record.moves)
    return (
        "unclear" if cards.bad_deal or cards.stop or has_wrong_tricks or is_told else "unfinished"
    )


def why_recallers_lose(audit: HandAudit | None, ruling: Ruling) -> Iterator[str]:
    """A sentence on those who are not bourré, and may have the most tricks, but cannot win."""
    if audit and not audit.record.void:
        played, bourred = audit.result.played, ruling.bourred or ruling.offenders
        names = [audit.record.seats[seat] for seat in sorted((played or audit.cards).recalled)]
        if names := [name for name in names if name not in bourred]:
            yield f"{listed(names)} took back a wrong card, and cannot win."


def _offenders(audit: HandAudit, findings: Iterable[Finding]) -> set[int]:
    record, offenders = audit.record, set()
    for finding in findings:
        # Only a card can be an offence: a draw or a fold out of turn makes nobody bourré.
        if finding.rule in _OFFENCES and finding.move and record.moves[finding.move - 1].card:
            offenders.add(record.moves[finding.move - 1].seat)
        elif finding.rule == "play.misplay":
            # A legal card is no offence, even if it is marked as one.
            offenders |= {s for s in audit.cards.blocked if record.seats[s] == finding.player}
    return offenders
