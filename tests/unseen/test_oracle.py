"""The validator accuses a log if and only if no deal fits it."""

import json
from collections import Counter

from bourre_rules._spec.play import legal, permitted
from tests.unseen import planted_faults
from tests.unseen.formulas import Cards, TooHard
from tests.unseen.found_deals import replayed_deal
from tests.unseen.hands import drawn_log, honest_hand, honest_log, seeded, small_position, whole_log
from tests.unseen.oracle import UnknownDeal, deal_exists
from tests.unseen.replaying import some_draw_fits, start, step
from tests.unseen.stated import cards, readings
from tests.unseen.tampering import LIES_THAT_HIDE_NOTHING, accused, invented, tampered


def compare(logs):
    """Hold the validator to the oracle on each log, and see that neither answer is rare."""
    answers = Counter()
    for log in logs:
        try:
            possible = deal_exists(log)
        except TooHard:
            answers["too hard"] += 1
        else:
            assert accused(log) != possible, json.dumps(log)
            answers["possible" if possible else "impossible"] += 1
    print(dict(answers))
    assert min(answers["possible"], answers["impossible"]) > answers.total() / 5
    assert answers["too hard"] < answers.total() / 10


def test_the_oracles_duties_are_those_of_the_specification():
    broken = Counter()
    for rng in seeded(80):
        log = whole_log(honest_hand(rng, rng.choice([2, 3, 4, 5])))
        hand, unknown = start(log, cards(log["deck"])), UnknownDeal(log)
        for move in next(readings(log)):
            if move.card:
                unknown.hand, held = hand, hand.held[move.player]
                unknown.held[move.player] = Cards.of(held)
                assert unknown.legal(move.player).formulas == dict.fromkeys(
                    legal(hand, move.player), True
                )
                broken.update(
                    rule for rule, left in permitted(hand, move.player).items() if left < held
                )
            hand = step(hand, move, move.discards or (), reshuffle=None)
    assert len(broken) == 5


def test_brute_force_the_oracle_and_the_validator_agree_on_small_positions():
    answers = Counter()
    for rng in seeded(40):
        honest = small_position(rng)
        for log in (honest, tampered(honest, rng, LIES_THAT_HIDE_NOTHING)):
            possible = some_draw_fits(log)
            assert deal_exists(log) == possible != accused(log), json.dumps(log)
            answers[possible] += 1
    assert min(answers[True], answers[False]) > answers.total() / 5


def test_a_tampered_log_is_accused_just_when_no_deal_fits():
    compare(tampered(honest_log(rng), rng) for rng in seeded(60))


def test_made_up_plays_are_accused_just_when_no_deal_fits_and_the_deal_found_replays():
    """One test for both, because making up the plays is the slow part."""
    longest, either_side_of_the_line, for_oracle = [], [], len(list(seeded(20)))
    for seed, rng in enumerate(seeded(35)):
        tried = list(invented(drawn_log(rng), rng))
        passed = [log for log, refused in tried if not refused][-1:]
        longest += passed
        if seed < for_oracle:
            either_side_of_the_line += passed + [log for log, refused in tried if refused][:2]
    compare(either_side_of_the_line)
    assert longest
    for log in longest:
        replayed_deal(log)


def test_brute_force_catches_a_planted_fault():
    with planted_faults.the_muck_is_never_served(), planted_faults.caught_on_some_log():
        test_brute_force_the_oracle_and_the_validator_agree_on_small_positions()


def test_tampered_logs_catch_a_planted_fault():
    with planted_faults.no_branch_for_a_misplay_or_a_cinch(), planted_faults.caught_on_some_log():
        test_a_tampered_log_is_accused_just_when_no_deal_fits()


def test_made_up_plays_catch_a_planted_fault():
    with planted_faults.unseen_cards_have_no_duties(), planted_faults.caught_on_some_log():
        test_made_up_plays_are_accused_just_when_no_deal_fits_and_the_deal_found_replays()
