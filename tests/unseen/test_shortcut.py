"""A spectator's log is mostly passed without a search, and never one that no deal fits."""

from collections import Counter

import pytest

import bourre_rules as br
from bourre_rules._game.cards import BITS, set_of
from bourre_rules._game.progress import Move
from bourre_rules._unseen import DealSearch, Evidence, find_deal, search
from tests.rigging import NAMES
from tests.unseen import planted_faults
from tests.unseen.hands import house_rules, seeded
from tests.unseen.oracle import deal_exists
from tests.unseen.short_logs import (
    ANNS_TRICKS,
    drawing,
    evidence,
    log,
)


@pytest.mark.parametrize(
    "moves",
    [
        drawing(5, 1) + ANNS_TRICKS,
        drawing(1, 5) + ANNS_TRICKS,
        drawing(1, 0) + "Ann 2H; Bo 9H",
        drawing(1, 1, "fold"),
    ],
)
@pytest.mark.parametrize("turn_up", ["9H", "H"])
def test_a_spectators_log_needs_no_search(moves, turn_up, monkeypatch):
    monkeypatch.delattr(DealSearch, "solve")
    assert DealSearch().answer(
        evidence(moves, 3 if "fold" in moves else 2, turn_up, max_discards=5)
    )


def test_the_turn_up_of_a_dealer_who_folds_first_comes_back_if_the_whole_muck_is_served():
    declared = "".join(f"{name} stay; " for name in NAMES[:7]) + "Hal fold; "
    known = evidence(declared + drawing(*[5] * 7), 8, "AS", declare_first=True, max_discards=5)
    shown = [set_of(br.DECK[at : at + 5]) for at in range(0, 35, 5)]
    assert DealSearch().answer(known) is True
    assert DealSearch().answer(known._replace(shown=[*shown, 0])) is False


def spectators_evidence(rng):
    """Any counts and any cards shown, with few possible turn-ups, which are often among them."""
    rules, players = house_rules(rng), rng.choice([2, 3, 6, 8, 8])
    deck = rng.sample(BITS, len(BITS))
    folds, draws, shown = [], [], [0] * players
    for seat in range(players):
        if rng.random() < 0.25:
            (folds if rules.declare_first else draws).append(Move(seat, "fold"))
        else:
            draws.append(Move(seat, "draw", count=rng.choice([None, 0, 0, 1, 4, 5, 5, 5])))
            shown[seat] = sum(deck[5 * seat : 5 * seat + rng.choice([2, 5, 5, 5])])
    draws = folds + draws
    if rng.random() < 0.1:
        draws, shown = draws[: rng.randrange(players)], [0] * players
    dealers = deck[5 * players - 5 : 5 * players]
    turn_ups = sum({rng.choice(rng.choice([deck, dealers])) for _ in range(rng.randint(1, 3))})
    return Evidence(rules, [0] * players, turn_ups, None, draws, {}, shown)


def test_the_shortcut_agrees_with_the_full_search():
    answers = Counter()
    for known in map(spectators_evidence, seeded(600)):
        possible = find_deal(known) is not None
        assert DealSearch().answer(known) is possible, known
        answers[possible, search._plainly_fits(known)] += 1
    assert min(answers[True, True], answers[False, False]) > answers.total() / 10


def test_the_full_search_catches_a_shortcut_that_forgets_the_dealers_draw():
    with (
        planted_faults.shortcut_forgets_the_draws(),
        pytest.raises(AssertionError, match="Evidence"),
    ):
        test_the_shortcut_agrees_with_the_full_search()


def test_the_shortcut_agrees_with_the_oracle_where_only_the_trump_suit_is_given():
    answers = set()
    for dealers_draw in (0, 1, 5):
        for dealers_last_card in ("6S", "9H"):
            moves = drawing(1, dealers_draw) + ANNS_TRICKS.replace("6S", dealers_last_card)
            known = evidence(moves, turn_up="H", max_discards=5)
            possible = deal_exists(log(moves, turn_up="H", max_discards=5))
            assert search._plainly_fits(known) is possible, moves
            answers.add(possible)
    assert answers == {True, False}


def test_the_oracle_catches_a_shortcut_that_forgets_the_dealers_draw():
    with (
        planted_faults.shortcut_forgets_the_draws(),
        pytest.raises(AssertionError, match="Bo draw"),
    ):
        test_the_shortcut_agrees_with_the_oracle_where_only_the_trump_suit_is_given()
