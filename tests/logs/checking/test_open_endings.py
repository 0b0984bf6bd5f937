"""A result without its tricks, against every way in which the specification can end the hand."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

import bourre_rules as br
from bourre_rules._spec import settle
from bourre_rules._spec.options import Rules
from tests.logs.checking.chips import by_the_spec as spec
from tests.unseen.hands import seeded


def subsets(items):
    return [frozenset(some) for size in range(len(items) + 1) for some in combinations(items, size)]


def every_ending(options, players, dealer, first_tricks):
    """Each winner, with those who are then bourré."""
    for stayed in subsets(players):
        dealers = [dealer] if dealer else players
        if not any(spec.may_stay_so(options, it, stayed) for it in dealers):
            continue
        if not stayed.issuperset(first_tricks):
            continue
        if len(stayed) < 2:
            yield min(stayed, default=None), frozenset()
            continue
        for more in combinations_with_replacement(sorted(stayed), 5 - len(first_tricks)):
            tricks = {player: [*first_tricks, *more].count(player) for player in stayed}
            for misplayed in subsets(stayed if options["misplays"] == "penalised" else ()):
                best = settle.best(Rules(**options), tricks, misplayed)
                yield min(best) if len(best) == 1 else None, settle.bourre(tricks, misplayed)


def test_a_winner_and_bourres_are_accused_just_when_no_tricks_give_them():
    answers = Counter()
    for rng in seeded(30):
        options, players = spec.any_options(rng), spec.NAMES[: rng.randint(2, 4)]
        dealer, first_tricks = (
            rng.choice([None, *players]),
            rng.choices(players, k=rng.randint(0, 4)),
        )
        possible = set(every_ending(options, players, dealer, first_tricks))
        for winner in (None, *players):
            for bourred in rng.sample(subsets(players), 4):
                result = {
                    "trick_winners": first_tricks,
                    "winner": winner,
                    "bourred": sorted(bourred),
                }
                log = {"rules": options, "players": players, "dealer": dealer, "result": result}
                fits = (winner, bourred) in possible
                assert next(br.validate(log)).verdict == ("incomplete" if fits else "invalid"), log
                answers[fits] += 1
    assert min(answers[True], answers[False]) > answers.total() / 10
