"""How well the computer players play: `python -m tests.benchmarks.bots`.

One seat plays each deal twice, once in each of two ways, against the same rivals. That seat moves
one place round the table with each deal. Every hand is at a fresh table with an ante of 1, since a
carried pot grows without bound and a few huge hands would decide the mean.
"""

import argparse
import random
import time
from statistics import fmean, median, stdev

import bourre_rules as br
from bourre_rules import bots
from tests.rigging import NAMES


def at_random(view, chance):
    return chance.choice(br.legal_actions(view))


def quick(view, chance):
    return bots.quick(view)


def strong(view, chance):
    return bots.strong(view, seed=chance.getrandbits(32))


def random_cards(view, chance):
    """Folds and draws as `quick` does, which sets the play of the cards apart."""
    return (at_random if view.phase is br.Phase.PLAY else quick)(view, chance)


def casual(view, chance):
    """Stays with any trump, keeps court cards too, and always plays the highest card it may."""
    if view.phase is br.Phase.PLAY:
        return br.Play(max(br.legal_cards(view), key=lambda card: card.rank))
    plain = sorted((card for card in view.cards if card.suit != view.trump), key=lambda c: c.rank)
    if len(plain) == len(view.cards) and len(view.folded) < len(view.players) - 1:
        return br.Fold()
    return br.Draw([card for card in plain if card.rank < 11][: view.discard_limit])


def nets(player, rival, players, deals):
    """What the seat wins in each hand. A deal depends on nothing but its number."""
    names, won = NAMES[:players], []
    for number in deals:
        hand = br.deal(br.new_table(names, dealer=names[number % players]), br.shuffle(number))
        chances = {name: random.Random(f"{number} {name}") for name in names}
        while turn := hand.turn:
            mover = player if turn == names[0] else rival
            hand = br.apply(hand, turn, mover(br.view(hand, turn), chances[turn]))
        won.append(br.settle(hand).net[names[0]])
    return won


def lead(player, over, rival, players, deals):
    """The mean difference over the same deals, and the half-width of its 95% interval."""
    ours, theirs = (nets(one, rival, players, deals) for one in (player, over))
    gaps = [a - b for a, b in zip(ours, theirs, strict=True)]
    return fmean(gaps), 1.96 * stdev(gaps) / len(gaps) ** 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1_500)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 5, 7])
    asked = parser.parse_args()
    deals = range(asked.first, asked.first + asked.deals)
    print(f"Antes a hand over {len(deals):,} deals, with 95% intervals")
    for players in asked.players:
        seconds = []

        def timed(view, chance, seconds=seconds):
            began = time.process_time()
            action = strong(view, chance)
            seconds.append(time.process_time() - began)
            return action

        for title, *who in [
            ("quick over random, among random players", quick, at_random, at_random),
            ("strong over quick, among quick players", timed, quick, quick),
            ("strong over quick, among casual players", timed, quick, casual),
        ]:
            gap, margin = lead(*who, players, deals)
            print(f"{players} players, {title}: {gap:+.3f} +/- {margin:.3f}", flush=True)
        thought = median(taken for taken in seconds if taken > 0.001)
        print(f"    strong: {thought:.2f} s a decision with a choice, {max(seconds):.2f} s at most")


if __name__ == "__main__":
    main()
