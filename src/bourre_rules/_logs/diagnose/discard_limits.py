"""The limits on discards. A higher one never fits worse, so they need no search."""

from collections import Counter

from bourre_rules._game.draw import discard_limit
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import Rules
from bourre_rules._logs.diagnose.cards import LIMITS, score_cards
from bourre_rules._logs.diagnose.trial import Trial

_TELLING = 5
"""How many draws over a limit must have failed to come, for their absence to mean something."""


def with_one_limit(rules: Rules, limit: int = HAND_SIZE) -> Rules:
    return rules.replace(max_discards=limit, max_discards_by_players=None)


def least_limits(cards: Trial, rules: Rules) -> dict[int, int]:
    """For each number of players, the lowest limit that fits."""
    limited, least = [with_one_limit(rules, n) for n in range(HAND_SIZE)], Counter[int]()
    for score in cards.each(with_one_limit(rules)):
        for limit in range(least[players := len(score.hand.record.seats)], HAND_SIZE):
            if score_cards(score.hand, limited[limit]).cost <= score.cost:
                break
            least[players] += 1
    return dict(sorted(least.items()))


def fitted(cards: Trial, least: dict[int, int], rules: Rules, preset: Rules) -> Rules:
    """The rules with the preset's limits, raised as far as the hands need."""
    rules = rules.replace(**{option: getattr(preset, option) for option in LIMITS})
    if not (over := {n: limit for n, limit in least.items() if limit > discard_limit(rules, n)}):
        return rules
    limits = {**(rules.max_discards_by_players or {}), **over}
    by_players = rules.replace(max_discards_by_players=limits)
    if rules.max_discards_by_players and set(limits.values()) != {rules.max_discards}:
        return by_players
    # One limit for all is the plainer change, unless other sizes of table kept to the old one.
    records = (score.hand.record for score in cards.each(rules))
    raised = Counter(len(record.seats) in over for record in records if record.moves)
    draws_over = cards.cost(rules) - cards.cost(by_players)
    telling = draws_over * raised[False] >= _TELLING * raised[True]
    plain = with_one_limit(rules, max(limits.values()))
    return by_players if telling and not rules.max_discards_by_players else plain
