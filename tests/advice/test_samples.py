"""Samples fit the view, and are spread evenly over the hands that do."""

import random
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import combinations, islice, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bourre_rules as br
from bourre_rules import strategies
from bourre_rules._unseen.sampler import Slots
from tests.rigging import NAMES, finish, played, record, verdict


def samples(view, count, seed=1):
    return list(islice(br.sample_hands(view, seed=seed), count))


@given(strategies.hands(misplays=True), st.integers(0, 8), st.integers(0, 99))
def test_a_sample_gives_the_view_and_can_be_stored_and_played_on(hand, viewer, seed):
    player = [None, *hand.table.players][viewer % (len(hand.table.players) + 1)]
    view = br.view(hand, player)
    for sample in samples(view, 3, seed):
        assert br.view(sample, player) == view
        # Loading makes every move again, so it shows that each was legal with these cards.
        assert br.from_json(br.to_json(sample), br.Hand) == sample
    assert verdict(br.to_log(finish(sample, random.Random(seed)))) == "valid"


def test_a_seed_repeats_and_only_the_view_counts():
    table = br.new_table(NAMES[:4])
    one, other = (
        br.view(br.deal(table, br.arrange(table, hands=ANN, turn_up="2H", seed=seed)), "Ann")
        for seed in (1, 2)
    )
    assert samples(one, 5, "x") == samples(other, 5, "x") != samples(one, 5, "y")
    assert samples(one, 1, None) != samples(one, 1, None)


def test_a_whole_hand_is_refused_at_once():
    with pytest.raises(TypeError, match="needs a View"):
        br.sample_hands(br.deal(br.new_table(NAMES), br.shuffle(1)))


@pytest.mark.parametrize("player", ["Ann", "Bo", None])
def test_what_a_replayed_log_hid_stays_hidden(player):
    log = record("Ann draw 0", turn_up=None, trump="H", dealt=ANN_LISTED)
    view = br.view(br.replay(log), player)
    found = samples(view, 30)
    assert {br.view(sample, player) for sample in found} == {view}
    assert len({br.to_dict(sample)["deck"][9] for sample in found}) > 5


ANN = {"Ann": "AS KS 2D 3D 4C"}
ANN_LISTED = {"Ann": ANN["Ann"].split()}


def is_even(counts, cases):
    """A chi-squared test, which an even spread fails about once in a thousand times."""
    expected, freedom = counts.total() / len(cases), len(cases) - 1
    chi_squared = sum((counts[case] - expected) ** 2 / expected for case in cases)
    return counts.keys() <= cases and chi_squared < freedom + 3.4 * (2 * freedom) ** 0.5


def game(hands, plays, **options):
    """All stand pat. A card with a star is a misplay, and one with two is recalled."""
    table = br.new_table(list(hands), rules=br.Rules(**options))
    hand = played(br.deal(table, br.arrange(table, hands=hands, turn_up="2H", seed=0)))
    for card in plays.split():
        move = partial(br.misplay, recalled="**" in card) if "*" in card else br.play
        hand = move(hand, hand.turn, card.rstrip("*"))
    return hand


SMALL_CASES = {
    "two rivals with one card each": (
        {"Ann": "AS KS 2D 3D 4C", "Bo": "3S 5C 6C 7C 8C", "Cy": "4S 2H 9D JD 5D"},
        "AS 3S 4S KS 5C 2H 9D 2D 6C JD 3D 7C",
        {},
    ),
    "a plain lead, so no cinch": (
        {"Ann": "AS KS 2D 3D 4C", "Bo": "2H 5D 6D 7C 8C"},
        "AS 2H 5D 2D 6D 3D",
        {"cinch": "honours"},
    ),
    "a misplay, so a card that forbids it": (
        {"Ann": "AS KS QS 3D 4C", "Bo": "3S 9C 2H 5S 6D"},
        "AS 3S KS 9C* QS 5S",
        {},
    ),
    "a recall, so that card and one that forbids it": (
        {"Ann": "AS KS QS 3D 4C", "Bo": "3S 9C 2H 5S 6S"},
        "AS 3S KS 5S QS 9C**",
        {"misplays": "recallable"},
    ),
    "a cinch that was kept, so top trumps are not ruled out": (
        {"Ann": "AS 3H 4H 3D 4C", "Bo": "2H AH 5H 7D 8C"},
        "AS 2H AH 3H 7D 3D",
        {"cinch": "sure_tricks"},
    ),
}


def enumerated(hands, plays, options):
    """Each way to give the rivals their last cards under which the engine takes every move."""
    now = game(hands, plays, **options)
    rivals = list(hands)[1:]
    gone = {p: set(hands[p].split()) - set(map(str, now.cards(p))) for p in rivals}
    seen = set(hands["Ann"].split()).union(*gone.values())
    ways = permutations if len(rivals) > 1 else combinations
    fitting = set()
    for cards in ways(sorted(set(map(str, br.DECK)) - seen), sum(map(len, map(now.cards, rivals)))):
        share = len(cards) // len(rivals)
        last = [cards[at * share :][:share] for at in range(len(rivals))]
        others = {p: [*gone[p], *own] for p, own in zip(rivals, last, strict=True)}
        with suppress(br.IllegalMove, ValueError):  # the latter if the dealer lacks the turn-up
            fitting.add(tuple(map(game(hands | others, plays, **options).cards, rivals)))
    return fitting


@pytest.mark.parametrize("case", SMALL_CASES)
def test_the_spread_is_even_over_an_enumeration(case, monkeypatch):
    hands, plays, options = SMALL_CASES[case]
    fitting, view = enumerated(hands, plays, options), br.view(game(hands, plays, **options), "Ann")

    def counts(step):
        found = samples(view, 4 * step * len(fitting))[::step]
        return Counter(tuple(map(sample.cards, list(hands)[1:])) for sample in found)

    assert is_even(counts(1), fitting)
    if len(fitting) < 200:  # and by stirring alone, as when no fresh deal fits
        monkeypatch.setattr(Slots, "deal_afresh", lambda _: None)
        assert is_even(counts(3), fitting)


def share(view, holds, count=1500):
    return sum(map(holds, samples(view, count))) / count


@pytest.mark.parametrize("drawn", [1, 4])
def test_the_turn_up_is_kept_as_often_as_the_dealers_other_cards(drawn):
    hand = br.deal(br.new_table(NAMES[:4]), br.shuffle(3))
    hand = br.fold(br.fold(br.draw(hand, "Ann"), "Bo"), "Cy")
    view = br.view(br.draw(hand, "Dee", hand.cards("Dee")[:drawn]), "Ann")
    kept = share(view, lambda sample: view.turn_up in sample.cards("Dee"))
    assert kept == pytest.approx(1 - drawn / 5, abs=0.035)


def test_own_discards_come_back_as_often_as_a_reshuffle_would_bring_them():
    hand = br.deal(br.new_table(NAMES), br.shuffle(3))
    mine = set(hand.cards("Ann")[:4])
    for player in NAMES[:4]:  # the stock of twelve runs out, and Dee gets four of twelve discards
        hand = br.draw(hand, player, hand.cards(player)[:4])
    back = share(br.view(hand, "Ann"), lambda sample: len(mine & set(sample.cards("Dee"))))
    assert back == pytest.approx(4 * 4 / 12, abs=0.07)
