"""Whether a one-line rule for staying beats `quick`: `python -m tests.benchmarks.staying`.

Each seat of each deal is played out as if it stayed, among `quick` players. A fold costs the same
whatever follows, so that one playout scores `quick` and every rule on the same luck.
"""

import argparse
import json
from statistics import fmean, stdev
from typing import NamedTuple

import bourre_rules as br
from bourre_rules._advice.playout import Style, play_out
from bourre_rules._advice.rule_of_thumb import card_to_play, discards
from bourre_rules._advice.staying import Prospect, prospect_of, stays_at
from bourre_rules._game.cards import cards_in
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.settle import settlement
from tests.rigging import NAMES

SIZES = range(2, 9)
TOP_TRUMPS = {"the ace": 14, "the ace or king": 13, "a queen or better": 12, "an honour": 10}


class Choice(NamedTuple):
    """A player's choice whether to stay, and how the hand is settled if they do."""

    player: str
    prospect: Prospect
    stays: bool
    result: br.Settlement
    gain: int
    """The chips by which staying beats folding."""


def choices(table, deals):
    """For each deal, the choice of each player who may fold and has a rival left."""
    stays, names = stays_at(table), table._seats
    if_folded = settlement(table, (), [0] * len(names), ()).net

    def settled(hand, stays):
        end = play_out(
            table.rules, hand._progress, hand._piles, Style(stays, discards, card_to_play)
        )
        return settlement(table, end.stayed, list(map(end.winners.count, range(len(names)))), ())

    def of_deal(hand):
        asked = []
        as_played = settled(hand, lambda *turn: asked.append(turn) or stays(*turn))
        for held, progress in asked:
            seat, prospect = progress.turn, prospect_of(held, progress, hand.discard_limit)
            bound = fold_fault(table.rules, seat, len(names), hand.turn_up, progress.stayed)
            if bound or not prospect.stayed + prospect.to_speak:
                continue
            player, result = names[seat], as_played
            if not (stayed := player in result.tricks):
                result = settled(
                    hand, lambda held, now, me=seat: now.turn == me or stays(held, now)
                )
            yield Choice(player, prospect, stayed, result, result.net[player] - if_folded[player])

    return (list(of_deal(br.deal(table, br.shuffle(deal)))) for deal in deals)


def one_line_rules(prospect):
    """Whether each rule stays. All of them take a pot that everyone else has folded."""
    ranks = [card.rank for card in cards_in(prospect.trumps)]
    stays = {"always": True}
    for count in range(1, 6):
        enough, name = len(ranks) >= count, f"{count}+ trumps"
        stays[name] = enough
        stays[f"{count}+ trumps and plain aces"] = len(ranks) + prospect.plain_aces >= count
        for top, rank in TOP_TRUMPS.items():
            stays[f"{name} or {top}"] = enough or max(ranks, default=0) >= rank
            stays[f"{name} with {top}"] = enough and max(ranks) >= rank
    for points in range(10, 36, 5):
        stays[f"trumps that add up to {points}"] = sum(ranks) >= points
    return stays


def best_rule(table, deals):
    """The best rule, its lead over `quick` in chips a hand, and half its 95% interval."""
    leads = {}
    for number, deal in enumerate(choices(table, deals)):
        for choice in deal:
            for rule, stays in one_line_rules(choice.prospect).items():
                if rule not in leads:
                    leads[rule] = [0] * len(deals)
                leads[rule][number] += (stays - choice.stays) * choice.gain / len(table.players)
    rule = max(leads, key=lambda rule: sum(leads[rule]))
    return rule, fmean(leads[rule]), 1.96 * stdev(leads[rule]) / len(deals) ** 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--players", type=int, nargs="+", default=SIZES)
    parser.add_argument("--carry", type=int, nargs="+", default=[0, 20])
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules, as JSON")
    asked = parser.parse_args()
    print(f"The best rule's lead over quick, in chips a hand over {asked.deals:,} deals")
    for players in asked.players:
        for carry in asked.carry:
            table = br.new_table(NAMES[:players], rules=br.Rules(**asked.rules), carry=carry)
            rule, gap, margin = best_rule(table, range(asked.deals))
            print(
                f"{players} players, carry {carry}: {gap:+.3f} +/- {margin:.3f}, {rule}", flush=True
            )


if __name__ == "__main__":
    main()
