"""Faults to plant in the search, to show that the tests against an oracle can fail."""

from bisect import bisect_left
from unittest.mock import patch

import pytest

from bourre_rules._unseen import deal, plays, search
from bourre_rules._unseen.places import Places


def caught_on_some_log():
    """Expect a failure that prints a log, and so not just a failed count of the answers."""
    return pytest.raises(AssertionError, match='"players"')


def the_muck_is_never_served():
    """This accuses honest logs in which a known discard comes back after a reshuffle."""
    after = Places.after

    def faulty(places, layout, draw, size):
        layout = after(places, layout, draw, size)
        hands = [place.within(places.free) if place.stock else place for place in layout.hands]
        return layout._replace(hands=tuple(hands))

    return patch.object(Places, "after", faulty)


def unseen_cards_have_no_duties():
    """This passes logs in which some play is wrong in every deal."""
    return patch.multiple(plays.JudgedPlay, forbidding=0, fits=lambda play, hand: True)


def no_branch_for_a_misplay_or_a_cinch():
    """This accuses a move that the first matching happens to get wrong."""
    return patch.object(plays.JudgedPlay, "ways_to_fit", lambda play, places: [])


def the_deal_forgets_its_reshuffles():
    deal_of = deal.deal_of
    return patch.object(deal, "deal_of", lambda *given: deal_of(*given)._replace(reshuffles=()))


def bisection_off_by_one():
    return patch.object(plays, "bisect_left", lambda *given, key: bisect_left(*given, key=key) + 1)


def shortcut_forgets_the_draws():
    """This lets a dealer who stood pat be without the turn-up."""
    fits = search._plainly_fits
    return patch.object(search, "_plainly_fits", lambda known: fits(known._replace(draws=())))
