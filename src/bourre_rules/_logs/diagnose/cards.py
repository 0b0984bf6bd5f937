"""The trial of the options of the deal, the draw and the play, by the validator's own check."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from bourre_rules._game.draw import fold_fault
from bourre_rules._game.duties import blocks_misplays, playable
from bourre_rules._game.options import OPTIONS, Rules
from bourre_rules._logs.checking.cards.check import check_cards
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.trial import Clock, Score, Trial

_OF_CARDS = [name for name, option in OPTIONS.items() if option.kind == "cards"]
LIMITS = [name for name in _OF_CARDS if OPTIONS[name].clause == "draw.limit"]
DUTIES = [o for o in _OF_CARDS if OPTIONS[o].clause[:4] in ("draw", "play") and o not in LIMITS]
_STOP = 20
"""A fault that stops the checking costs more than the findings that it is likely to hide."""


def trial_of_cards(hands: Sequence[Logged], clock: Clock) -> Trial:
    return Trial(
        lambda rules: (score_cards(it, rules) for it in hands), _OF_CARDS, len(hands), clock
    )


def score_cards(hand: Logged, rules: Rules) -> Score:
    cards = check_cards(evolve(hand.record, rules=rules))
    cost = len(cards.findings) + _STOP * bool(cards.stop or cards.bad_deal)
    return Score(hand, cards, cost, [finding.rule for finding in cards.findings])


def strictest(trial: Trial, rules: Rules, duty: str) -> tuple[object, int]:
    """The fitting value that bound the players most often, and how often."""
    values = trial.fitting(rules, duty)
    kept = {value: chances(trial, rules, duty, value, values) for value in values}
    value = max(kept, key=lambda value: (kept[value], value == getattr(rules, duty)))
    return value, kept[value]


def chances(trial: Trial, rules: Rules, duty: str, value: object, others: list[object]) -> int:
    """At how many moves one value of a duty forbade something that one of the others allows."""
    variants = [rules.replace(**{duty: it}) for it in dict.fromkeys([value, *others])]
    return sum(
        any(allowed & ~strict for allowed in looser)
        for score in trial.each(rules)
        for strict, *looser in zip(*(_allowed(score, it, duty) for it in variants), strict=True)
    )


def _allowed(score: Score, rules: Rules, duty: str) -> Iterator[int]:
    """Whether the dealer could fold, or else the cards open to each play of a finished hand."""
    record, cards, last = score.hand.record, score.cards, len(score.hand.record.seats) - 1
    if OPTIONS[duty].clause.startswith("draw."):
        stayed = {move.seat for move in record.moves if move.action != "fold"}
        stayed |= set(map(record.seats.index, record.claims.get("tricks", ())))
        if cards.finished or "tricks" in record.claims:
            yield int(not fold_fault(rules, last, last + 1, cards.turn_up, list(stayed - {last})))
    elif cards.finished and cards.followed and cards.evidence:
        any_card = OPTIONS[duty].clause == "play.misplay" and not blocks_misplays(rules)
        for move, before in zip(cards.followed.moves, cards.followed.before, strict=True):
            if move.action == "play":
                held = cards.evidence.shown[move.seat] & before.live
                yield held if any_card else playable(rules, before, held)
