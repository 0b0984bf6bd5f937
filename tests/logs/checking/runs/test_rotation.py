"""`deal.rotation`: the deal passes to the left."""

import pytest

from tests.logs.checking.runs.hands import FIRST, hand, last_of
from tests.rigging import judged


def test_a_wrong_dealer_is_told_who_should_have_dealt():
    (finding,) = last_of(FIRST, hand(2, "Bo")).findings
    assert (finding.rule, finding.player) == ("deal.rotation", "Bo")
    assert finding.message == "Bo dealt, but the deal passes from Cy to Ann."


@pytest.mark.parametrize(
    ("second", "rules"),
    [
        (hand(2, "Bo", players=["Ann", "Bo", "Dee"], excused=["Bo", "Dee"]), []),
        (hand(2, "Bo"), ["deal.rotation"]),
    ],
)
def test_the_deal_must_pass_unless_the_players_change(second, rules):
    other_table = hand(7, "Bo", table="u")
    expected = [(rule, None) for rule in rules] or "valid"
    assert judged([FIRST, other_table, second]) == ["valid", "valid", expected]
