"""Takes the house's rake off a payout. A rake is a fact of a log, so the game knows of none."""

from bourre_rules._game import stakes
from bourre_rules._game.options import Rules
from bourre_rules._game.stakes import Outcome, Payout


def after_rake(rules: Rules, outcome: Outcome, payout: Payout, rake: int) -> Payout:
    """The penalties stay as they are, since they go by the pot before the rake."""
    if not rake:
        return payout
    net, sharers = list(payout.net), len(outcome.best)
    for seat in outcome.best:
        whole = stakes.winnings(rules, payout.pot, sharers)
        net[seat] -= whole - prize_after_rake(rules, payout.pot, sharers, rake)
    return payout._replace(net=net, carry=payout.carry + sum(payout.net) - sum(net) - rake)


def prize_after_rake(rules: Rules, pot: int, sharers: int, rake: int) -> int:
    """A winner's prize bears the rake, as far as it goes. Tied players share the raked pot."""
    if sharers == 1:
        return max(stakes.winnings(rules, pot, 1) - rake, 0)
    return stakes.winnings(rules, pot - rake, sharers)
