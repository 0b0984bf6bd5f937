"""A result whose moves are missing or stop early: who stayed, and how the tricks can fall."""

from itertools import permutations

import pytest

import bourre_rules as br
from bourre_rules._logs.checking.endings import NOBODY, KnownPlay, endings
from tests.logs.checking.test_result_examples import ALL_FIVE, ALL_STAY, STAY_ANTE, STOPPED
from tests.logs.checking.test_result_prices import BAD_DEAL, RENEGE
from tests.logs.checking.test_results import LATE, TRICKS, hand, rules_broken
from tests.rigging import record

BLOCKED = {"rules": {"misplays": "blocked"}}
DEALER_STAYS = {"rules": {"stay_ante": 1, "must_stay": "dealer"}}
LAST_STAYS = {"rules": {"stay_ante": 1, "must_stay": "last"}}
ACE = {"rules": {"stay_ante": 1, "dealer_plays_ace": True}, "turn_up": "AH"}
NO_TRICKS = {"Ann": 0, "Bo": 0, "Cy": 0}
ALL_FOLDED = {"winner": None, "bourred": [], "pot": 3}
ANN_ALONE = {"winner": "Ann", "bourred": [], "pot": 4}
"""At a stay ante of 1, the pot tells how many stayed."""
ANN_MISPLAYED = {"misplayed": ["Ann"], "winner": None}


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand("", **ALL_FOLDED) | STAY_ANTE, "incomplete"),
        (hand("Ann draw 0", **ALL_FOLDED) | STAY_ANTE, ["pot"]),
        (hand("", trick_winners=["Ann"], **ALL_FOLDED) | STAY_ANTE, ["pot"]),
        (hand("", misplayed=["Ann"], bourred=[]), ["bourre"]),
        (hand("", misplayed=["Ann"], winner="Ann"), ["winner"]),
        (hand("", **ALL_FIVE, net={"Ann": 3, "Bo": -7}) | STAY_ANTE, "incomplete"),
        # Whoever plays a card has an opponent.
        (hand("Ann draw 0", **ANN_ALONE) | STAY_ANTE, "incomplete"),
        (hand("Ann AS", **ANN_ALONE) | STAY_ANTE, ["pot"]),
        (hand("Ann AS", **ALL_FIVE, bourred=[]), ["bourre"]),
        (hand("Ann AS", winner="Ann", bourred=["Cy"], pot=5) | STAY_ANTE, "incomplete"),
        (hand("Ann AS", **ALL_FIVE, winner="Ann", bourred=["Bo", "Cy"]), "incomplete"),
        (hand("", **ALL_FIVE, **ANN_MISPLAYED, bourred=["Ann", "Bo", "Cy"]), "incomplete"),
        (hand("", **ALL_FIVE, **ANN_MISPLAYED, pot=5) | STAY_ANTE, "incomplete"),
        (hand("", trick_winners=["Ann"], **ANN_MISPLAYED, bourred=["Ann", "Cy"]), "incomplete"),
        # Whoever has not played by the second trick did not stay.
        (hand("Ann AS; Bo 2S", bourred=["Cy"]), "incomplete"),
        (hand("Ann AS; Bo 2S; Ann KS", bourred=["Cy"]), ["bourre"]),
        (hand("Ann AS; Bo 2S; Ann KS", bourred=["Bo"]), "incomplete"),
        (hand("Ann AS; Bo 2S; Ann KS", tricks={"Ann": 2, "Bo": 2}), ["tricks"]),
        # A dealer who had to stay did, unless the log says otherwise.
        (hand("", **ANN_ALONE) | DEALER_STAYS, ["pot"]),
        (hand("", **ANN_ALONE) | DEALER_STAYS | BAD_DEAL, ["deal.cards", "pot"]),
        (hand("", **ANN_ALONE) | ACE, ["pot"]),
        (hand("", **ANN_ALONE) | LAST_STAYS, "incomplete"),
        (hand("Cy fold", **ANN_ALONE) | DEALER_STAYS, ["turn.order"]),
        (hand("", **ALL_FOLDED) | LAST_STAYS, ["pot"]),
        (hand("", **ALL_FOLDED) | ACE | {"dealer": None}, ["pot"]),
    ],
)
def test_who_stayed(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        # Everyone's counts add up to five, or to none after a walkover.
        (hand("Ann draw 0", tricks={"Ann": 2, "Bo": 1, "Cy": 1}), ["tricks"]),
        (hand("Ann draw 0", tricks=NO_TRICKS | {"Ann": 3}), ["tricks"]),
        (hand("Ann draw 0; Bo draw 0", tricks=NO_TRICKS), ["tricks"]),
        (hand("Ann AS", tricks=NO_TRICKS), ["tricks"]),
        (hand("Ann draw 0", tricks=NO_TRICKS) | DEALER_STAYS, ["tricks"]),
        (hand("Ann draw 0", tricks={"Bo": 0}, trick_winners=["Bo"]), ["tricks"]),
        # Those without a count share what the counts leave.
        (hand("Ann draw 0", tricks={"Ann": 3}, trick_winners=["Bo", "Cy"]), "incomplete"),
        (hand("Ann draw 0", tricks={"Ann": 3}, trick_winners=["Bo", "Bo", "Cy"]), ["tricks"]),
        (hand("Ann draw 0", tricks={"Ann": 5}, trick_winners=["Cy"]), ["tricks"]),
        (hand(ALL_STAY, tricks={"Ann": 0}, bourred=[]), ["bourre"]),
        # Counts that cannot be are one fault, and do not limit the winner.
        (hand(ALL_STAY, tricks={"Ann": 2, "Bo": 1, "Cy": 0}, winner="Cy"), ["tricks"]),
        (hand(ALL_STAY, tricks={"Ann": 4, "Bo": 2}, winner="Cy"), ["tricks"]),
        # Five tricks that are all counted do limit it, whatever the list of winners says.
        (hand(ALL_STAY, tricks=TRICKS, trick_winners=["Cy"], winner="Cy"), ["tricks", "winner"]),
    ],
)
def test_how_the_tricks_can_fall(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand("", trick_winners=["Bo"], bourred=["Bo"]), "incomplete"),
        (hand("", trick_winners=["Bo"], bourred=["Bo"]) | BLOCKED, ["bourre"]),
        (hand("", trick_winners=["Ann"] * 3, winner="Bo") | BLOCKED, ["winner"]),
        # A log that has broken the rules may hold a misplay that they block.
        (hand(STOPPED, trick_winners=["Ann"], bourred=["Ann"]) | BLOCKED, ["play.held"]),
        # Bo reneged before checking stopped, and may have paid for it.
        (
            hand(RENEGE.replace("Ann 5C", "Ann AS"), tricks=TRICKS, net={"Bo": -4}),
            ["play.follow-suit", "play.held"],
        ),
    ],
)
def test_who_may_have_misplayed(log, expected):
    assert rules_broken(log) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (hand("") | LATE, "incomplete"),
        (hand("", winner="Ann", pot=2) | {"excused": ["Bo"]}, "incomplete"),
        (hand("", carry_out=6), "incomplete"),
        (hand("", carry_out=7), ["carry"]),
        (hand("", winner=None, carry_out=1) | {"rules": {"tie": "split"}}, "incomplete"),
    ],
)
def test_the_amounts_that_some_ending_gives(log, expected):
    assert rules_broken(log) == expected


def test_the_search_is_spared_any_ending_that_another_leaves_open():
    anyone = frozenset(range(4))
    found = endings(br.STANDARD, KnownPlay((), None, NOBODY, anyone, anyone))
    assert found
    for wide, narrow in permutations(found, 2):
        if (wide.best, wide.stayed - wide.bourred) == (narrow.best, narrow.stayed - narrow.bourred):
            most = narrow.bourred | narrow.perhaps_bourred
            assert not (wide.allows_bourred(narrow.bourred) and wide.allows_bourred(most))


def test_a_card_shown_out_of_turn_does_not_begin_the_second_trick():
    (report,) = br.validate(record("Ann AS; Ann misplay KS", 3, result={"winner": "Cy"}))
    assert report.verdict == "incomplete"


@pytest.mark.parametrize(("winner", "expected"), [("Bo", "incomplete"), ("Cy", ["winner"])])
def test_whoever_is_listed_for_a_trick_but_counted_for_none_stayed_alone(winner, expected):
    result = {"tricks": {"Bo": 0}, "trick_winners": ["Bo"], "winner": winner}
    assert rules_broken(record("Ann fold", 4, result=result)) == expected
