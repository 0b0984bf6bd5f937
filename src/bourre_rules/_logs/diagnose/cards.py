"""The options of the deal, the draw and the play: how they are scored, and what a log can show.

Rules are scored by the validator's own check of the cards. A log can refute a rule that is too
strict, but never one that is too loose. So for a duty, this module counts how often the players
kept to a stricter rule, and for a limit on discards it finds the lowest that fits.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve

from bourre_rules._game.draw import discard_limit, fold_fault
from bourre_rules._game.duties import blocks_misplays, playable
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import OPTIONS, Rules
from bourre_rules._logs.checking.cards.check import check_cards
from bourre_rules._logs.diagnose.sample import SampledHand
from bourre_rules._logs.diagnose.trial import HandScore, TimeBudget, Trial

_CARD_OPTIONS = [name for name, option in OPTIONS.items() if option.kind == "cards"]
DISCARD_LIMITS = [name for name in _CARD_OPTIONS if OPTIONS[name].clause == "draw.limit"]
DUTIES = [
    name
    for name in _CARD_OPTIONS
    if OPTIONS[name].clause.startswith(("draw", "play")) and name not in DISCARD_LIMITS
]
"""The options that say who must stay, and which card must be played."""
_COST_OF_A_STOP = 20
"""A fault that stops the checking costs more than the findings that it is likely to hide."""
_TELLING_DRAWS = 5
"""A table's keeping to a limit means something only if it was due this many draws over it."""


def trial_of_cards(hands: Sequence[SampledHand], budget: TimeBudget) -> Trial:
    return Trial(
        lambda rules: (score_cards(it, rules) for it in hands), _CARD_OPTIONS, len(hands), budget
    )


def score_cards(hand: SampledHand, rules: Rules) -> HandScore:
    cards = check_cards(evolve(hand.record, rules=rules))
    cost = len(cards.findings) + _COST_OF_A_STOP * bool(cards.stop or cards.bad_deal)
    return HandScore(hand, cards, cost, [finding.rule for finding in cards.findings])


def strictest(trial: Trial, rules: Rules, duty: str) -> tuple[Any, int]:
    """Of a duty's values that fit, the one that bound the players most often, and how often."""
    values = trial.fitting(rules, duty)
    kept = {value: chances(trial, rules, duty, value, values) for value in values}
    value = max(kept, key=lambda value: (kept[value], value == getattr(rules, duty)))
    return value, kept[value]


def chances(trial: Trial, rules: Rules, duty: str, value: Any, others: list[Any]) -> int:
    """At how many moves one value of a duty forbade something that one of the others allows."""
    variants = [rules.replace(**{duty: it}) for it in dict.fromkeys([value, *others])]
    return sum(
        any(allowed & ~strict for allowed in looser)
        for score in trial.each(rules)
        for strict, *looser in zip(*(_allowed(score, it, duty) for it in variants), strict=True)
    )


def _allowed(score: HandScore, rules: Rules, duty: str) -> Iterator[int]:
    """What the rules allowed at each move that the duty governs, as a set of bits.

    For a duty to stay, that is whether the dealer could fold. For a duty of play, it is the cards
    that were open to each play of a finished hand.
    """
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


def with_one_limit(rules: Rules, limit: int = HAND_SIZE) -> Rules:
    return rules.replace(max_discards=limit, max_discards_by_players=None)


def least_limits(cards: Trial, rules: Rules) -> dict[int, int]:
    """For each number of players, the lowest limit on discards that fits.

    A higher limit never fits worse, so it is simply raised until each hand is explained.
    """
    limited, least = [with_one_limit(rules, n) for n in range(HAND_SIZE)], Counter[int]()
    for score in cards.each(with_one_limit(rules)):
        for limit in range(least[players := len(score.hand.record.seats)], HAND_SIZE):
            if score_cards(score.hand, limited[limit]).cost <= score.cost:
                break
            least[players] += 1
    return dict(sorted(least.items()))


def with_needed_limits(cards: Trial, least: dict[int, int], rules: Rules, preset: Rules) -> Rules:
    """The rules with the preset's limits, raised as far as the hands need."""
    rules = rules.replace(**{option: getattr(preset, option) for option in DISCARD_LIMITS})
    if not (over := {n: limit for n, limit in least.items() if limit > discard_limit(rules, n)}):
        return rules
    limits = {**(rules.max_discards_by_players or {}), **over}
    by_players = rules.replace(max_discards_by_players=limits)
    if rules.max_discards_by_players and set(limits.values()) != {rules.max_discards}:
        return by_players
    # One limit for all is the plainer change, unless other sizes of table kept to the old one.
    # If 30 hands of five players had 6 draws over it, 30 hands of seven were due about 6 as well.
    records = (score.hand.record for score in cards.each(rules))
    raised = Counter(len(record.seats) in over for record in records if record.moves)
    draws_over = cards.cost(rules) - cards.cost(by_players)
    telling = draws_over * raised[False] >= _TELLING_DRAWS * raised[True]
    plain = with_one_limit(rules, max(limits.values()))
    return by_players if telling and not rules.max_discards_by_players else plain
