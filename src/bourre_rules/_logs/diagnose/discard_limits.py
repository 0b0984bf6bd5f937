"""The limits on discards. A higher one never fits worse, so they need no search."""

from collections import Counter, defaultdict

from bourre_rules._game.draw import discard_limit
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import Rules
from bourre_rules._logs.diagnose.cards import LIMITS, Cards

_TELLING = 5
"""How many draws over a limit must have failed to come, for their absence to mean something."""


def with_one_limit(rules: Rules, limit: int = HAND_SIZE) -> Rules:
    return rules.replace(max_discards=limit, max_discards_by_players=None)


def least_limits(cards: Cards, rules: Rules) -> dict[int, int]:
    """For each number of players, the lowest limit that fits."""
    limited = [with_one_limit(rules, limit) for limit in range(HAND_SIZE + 1)]
    least = defaultdict[int, int](int)
    for hand, unlimited, *_ in cards.each(limited[-1]):
        players = len(hand.record.seats)
        while cards.score(hand, limited[least[players]]).cost > unlimited:
            least[players] += 1
    return dict(sorted(least.items()))


def with_fitting_limits(cards: Cards, rules: Rules, preset: Rules) -> Rules:
    """The rules with the preset's limits, raised as far as the hands need."""
    least = least_limits(cards, rules)
    rules = rules.replace(**{option: getattr(preset, option) for option in LIMITS})
    over = {n: limit for n, limit in least.items() if limit > discard_limit(rules, n)}
    if not over:
        return rules
    limits = {**(rules.max_discards_by_players or {}), **over}
    by_players = rules.replace(max_discards_by_players=limits)
    if rules.max_discards_by_players:
        alike = all(limit == rules.max_discards for limit in limits.values())
        return with_one_limit(rules, rules.max_discards) if alike else by_players
    # One limit for all is the plainer change, unless other sizes of table kept to the old one.
    raised = Counter(len(hand.record.seats) in over for hand in cards.hands if hand.record.moves)
    draws_over = cards.cost(rules) - cards.cost(by_players)
    telling = draws_over * raised[False] >= _TELLING * raised[True]
    return by_players if telling else with_one_limit(rules, max(over.values()))
