"""How much better than chance the computer players are: `python tests/benchmarks/bots.py`.

One seat plays each deal several ways, against players who pick uniformly from the legal actions.
Every hand is at a fresh table with an ante of 1, since a carried pot grows without bound among
random players and a few huge hands would decide the mean.
"""

import argparse
import random
from collections.abc import Callable
from statistics import fmean, stdev

import bourre_rules as br
from bourre_rules import _bots as bots

Player = Callable[[br.Hand, random.Random], br.Action]


def at_random(hand: br.Hand, chance: random.Random) -> br.Action:
    return chance.choice(br.legal_actions(hand))


def computer(hand: br.Hand, chance: random.Random) -> br.Action:
    return bots.choose(br.view(hand, hand.turn))


def random_cards(hand: br.Hand, chance: random.Random) -> br.Action:
    """Folds and draws as the computer does, which sets the play of the cards apart."""
    return (at_random if hand.phase is br.Phase.PLAY else computer)(hand, chance)


def nets(player: Player, players: int, hands: int) -> list[int]:
    """What the seat wins in each hand. The deals depend on nothing but their number."""
    names, won = [f"seat {seat}" for seat in range(players)], []
    for number in range(hands):
        hand = br.deal(br.new_table(names, dealer=names[number % players]), br.shuffle(number))
        chances = {name: random.Random(f"{number} {name}") for name in names}
        while turn := hand.turn:
            mover = player if turn == names[0] else at_random
            hand = br.apply(hand, turn, mover(hand, chances[turn]))
        won.append(br.settle(hand).net[names[0]])
    return won


def lead(ours: list[int], theirs: list[int]) -> tuple[float, float]:
    """The mean difference over the same deals, and the half-width of its 95% interval."""
    gaps = [a - b for a, b in zip(ours, theirs, strict=True)]
    return fmean(gaps), 1.96 * stdev(gaps) / len(gaps) ** 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10_000)
    hands = parser.parse_args().hands
    if hands < 2:
        parser.error("--hands must be 2 or more")
    print(f"Antes a hand over {hands:,} deals, with 95% intervals")
    print("players  computer  random  lead            lead from card play alone")
    for players in (2, 5, 8):
        ours, theirs, mixed = (nets(p, players, hands) for p in (computer, at_random, random_cards))
        leads = ["{:+.2f} +/- {:.2f}".format(*lead(ours, other)) for other in (theirs, mixed)]
        print(f"{players:7}  {fmean(ours):+8.2f}  {fmean(theirs):+6.2f}  {'  '.join(leads)}")


if __name__ == "__main__":
    main()
