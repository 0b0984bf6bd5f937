"""Fits the weights in `_advice/staying.py`: `python -m tests.benchmarks.fit_staying`.

It starts from weights of zero, with which everyone stays. In each round the bots play with the
weights so far, and new ones are fitted to what came of staying. The deals are seeded, so it prints
the same table every time, and it fails if that is not the library's.
"""

import sys
from collections import defaultdict

import numpy as np

import bourre_rules as br
from bourre_rules._advice import staying
from tests.benchmarks.staying import SIZES, choices
from tests.rigging import NAMES

ROUNDS = [500, 500, 1_000, 3_000]
"""The deals in each round, for each house and size of table."""
HOUSES = [
    *[br.STANDARD] * 4,
    br.PAGAT,
    br.WIKIPEDIA,
    br.Rules(max_discards=2),
    br.Rules(max_discards=0),
]


def observed(round_number, deals):
    for house, rules in enumerate(HOUSES):
        for players in SIZES:
            # A small table makes few choices in a deal, so it gets more deals.
            seeds = [f"fit {round_number} {house} {n}" for n in range(deals * 4 // players)]
            for deal in choices(br.new_table(NAMES[:players], rules=rules), seeds):
                for player, prospect, _, result, _ in deal:
                    won = player == result.winner
                    yield prospect, (won, player in result.tied, player in result.bourred)


def logistic_fit(features, happened):
    """By Newton's method. A slight pull towards zero settles a feature that never varies."""
    weights = np.zeros(features.shape[1])
    for _ in range(12):
        chance = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * (chance * (1 - chance))) @ features + np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (happened - chance) - weights)
    return weights


def fitted(observations):
    prospects, outcomes = zip(*observations, strict=True)
    features = np.array([list(prospect.features().values()) for prospect in prospects])
    won, tied, bourred = np.array(outcomes).T
    at_risk = np.array([not prospect.has_a_sure_trick() for prospect in prospects])
    columns = [logistic_fit(features, won), logistic_fit(features, tied)]
    columns.append(logistic_fit(features[at_risk], bourred[at_risk]))
    rows = np.round(columns, 2).T.tolist()
    return dict(zip(prospects[0].features(), map(tuple, rows), strict=True))


def main():
    shipped = staying.WEIGHTS
    staying.WEIGHTS = defaultdict(lambda: (0, 0, 0))
    for round_number, deals in enumerate(ROUNDS):
        staying.chances.cache_clear()
        staying.WEIGHTS = fitted(observed(round_number, deals))
    for name, row in staying.WEIGHTS.items():
        label = f'"{name}":'
        print(f"    {label:17}({', '.join(f'{weight:z6.2f}' for weight in row)}),")
    if shipped != staying.WEIGHTS:
        sys.exit("These are not the weights in _advice/staying.py.")


if __name__ == "__main__":
    main()
