"""Each kind of fault in plain words, with its cost, for a reader who knows no rule id."""

from collections.abc import Iterator
from typing import NamedTuple

from bourre_rules._game.words import counted, listed
from bourre_rules._logs.reporting.ledger import FaultCost, Ledger
from bourre_rules._logs.reporting.report import Report

_LOSERS_NAMED = 5
FAULTS = {
    "deal.players": "A hand was dealt to the wrong players",
    "deal.cards": "The cards dealt cannot have come from one deck",
    "deal.trump": "Trumps were not the suit of the card turned up",
    "deal.rotation": "The wrong player dealt",
    "turn.phase": "A move came at the wrong stage of the hand",
    "turn.order": "A player acted out of turn",
    "draw.held": "A player threw away a card that they did not hold",
    "draw.limit": "A player drew more cards than allowed",
    "draw.dealer-ace": "A dealer who turned up an ace folded",
    "draw.must-stay": "A dealer who had to stay folded",
    "draw.cards": "A player was given the wrong cards in the draw",
    "play.held": "A player played a card that they did not hold",
    "play.follow-suit": "A player could follow suit, and did not",
    "play.beat": "A player could play higher, and did not",
    "play.trump": "A player could trump, and did not",
    "play.overtrump": "A player could beat a trump, and did not",
    "play.cinch": "A player who was sure to win held back a top trump",
    "play.misplay": "A card was wrongly marked as a misplay or a recall",
    "settle.tricks": "The tricks were counted wrongly",
    "settle.winner": "The wrong winner was named",
    "settle.bourre": "A bourré was missed, or wrongly charged",
    "settle.pot": "The pot was the wrong size",
    "settle.net": "A player was paid or charged the wrong amount",
    "settle.carry": "The wrong amount was left for the next hand",
    "table.carry": "The pot changed between one hand and the next",
    "table.ante": "An ante was wrongly charged, or not paid",
    "table.chips": "A player's chips did not add up",
    "log.syntax": "The log is damaged",
    "log.field": "The log leaves something out, or garbles it",
    "log.card": "The log has a card that cannot be read",
    "log.player": "The log does not make clear who played",
    "log.rules": "The log has house rules that cannot be read",
    "log.format": "The log is in an unknown format",
    "log.limit": "A hand is too large to read",
}


class FaultSummary(NamedTuple):
    title: str
    hands: str
    cost: str
    sentences: list[str]
    example: Report


def fault_summaries(ledger: Ledger) -> Iterator[FaultSummary]:
    """The costliest kind first, and then the commonest."""
    kinds = sorted(ledger.costs.items(), key=lambda one: (one[1].total, one[1].hands), reverse=True)
    for rule, cost in kinds:
        hands, sentences = counted(cost.hands, "hand"), list(_sentences(cost))
        yield FaultSummary(FAULTS[rule], hands, _cost_text(cost), sentences, cost.example)


def _cost_text(cost: FaultCost) -> str:
    if cost.total:
        return f"cost {'at least ' * bool(cost.unpriced)}{cost.total:f}"
    if cost.unpriced:
        return "cost unknown"
    return "no further cost" if cost.counted_elsewhere else "nothing to repay"


def _sentences(cost: FaultCost) -> Iterator[str]:
    losses = sorted(cost.lost.items(), key=lambda loss: loss[1], reverse=True)
    losers = [f"{player or 'the pot'} ({amount:f})" for player, amount in losses[:_LOSERS_NAMED]]
    if more := len(losses) - len(losers):
        losers.append(f"{more:,} more")
    if losers:
        yield f"Who lost: {listed(losers)}."
    if cost.appeared:
        yield f"{cost.appeared:f} appeared from nowhere."
    if cost.counted_elsewhere:
        yield f"The cost of {counted(cost.counted_elsewhere, 'hand')} is under another fault."
    if cost.unpriced and cost.unpriced < cost.hands:
        yield f"The log does not fix the cost of {counted(cost.unpriced, 'hand')}."
