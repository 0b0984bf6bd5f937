"""Whether a review is fair to one who follows the hints: `python -m tests.benchmarks.review`.

The hint comes from one seed and the review from another. The positions are those of hands among
`quick` players, at each size of table in turn.
"""

import argparse
import random
from collections import Counter

import bourre_rules as br
from tests.rigging import NAMES


def scolds(view, action, seed):
    """As the manual's review does."""
    (mine,) = (a for a in br.advise(view, actions=[action], seed=seed) if a.action == action)
    return mine.loss > 4 * mine.loss_error


def positions(number):
    """The opening of a hand, and one later position in which there is a choice."""
    hand = br.deal(br.new_table(NAMES[: 2 + number % 7]), br.shuffle(number))
    views = []
    while hand.turn:
        views.append(view := br.view(hand, hand.turn))
        hand = br.apply(hand, hand.turn, br.bots.quick(view))
    later = [view for view in views[1:] if len(br.legal_actions(view)) > 1]
    return {"openings": views[0], "later positions": random.Random(number).choice(later)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=250)
    deals, counts = parser.parse_args().deals, {}
    for number in range(deals):
        for kind, view in positions(number).items():
            hint, other = (br.advise(view, seed=f"{n} {number}")[0].action for n in (1, 2))
            any_action = random.Random(number).choice(br.legal_actions(view))
            counts.setdefault(kind, Counter()).update(
                {
                    "the best action changes with the seed": int(hint != other),
                    "the review scolds the hint": int(scolds(view, hint, f"2 {number}")),
                    "the review scolds a random action": int(scolds(view, any_action, number)),
                }
            )
    for kind, found in counts.items():
        for what, count in found.items():
            print(f"In {count} of {deals} {kind}, {what}")


if __name__ == "__main__":
    main()
