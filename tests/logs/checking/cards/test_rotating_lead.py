"""`turn.order` and `play.cinch` under the house rule that rotates the lead."""

import io

import pytest

import bourre_rules as br
from tests.logs.three_player_hand import report_of
from tests.rigging import blamed, record

ROTATES = {"next_lead": "rotates"}


@pytest.mark.parametrize("given", [[], ["Ann"], ["Bo"]])
def test_no_trick_earns_the_lead_where_it_rotates(given):
    def wrong_leads(moves):
        found = blamed(record(moves, rules=ROTATES, result={"trick_winners": given}))
        return [move for rule, move, _ in found if rule == "turn.order"]

    for first in ("Ann AS; Bo 2S; ", "Ann 2S; Bo AS; "):
        assert wrong_leads(first + "Bo 3D; Ann 4D") == []
        assert wrong_leads(first + "Ann 4D; Bo 3D") == [3]


def test_a_rotating_lead_forces_only_the_ace_of_a_cinch():
    moves = "Ann AH; Bo 2H; Bo 2S; Ann 3S; Ann 4D; Bo 2D; Bo 3H; Ann KH; Ann QH"
    assert blamed(record(moves, rules=ROTATES)) == []
    late = record("Ann 4D; Bo 2D; Bo 2H; Ann AH; Ann KH; Bo 3H; Bo 4H; Ann QH", rules=ROTATES)
    (finding,) = report_of(late).findings
    assert (finding.rule, finding.move, "already" in finding.message) == ("play.cinch", 1, False)


def typed(text, **overrides):
    return report_of(io.StringIO("trump: clubs\n" + text), overrides=overrides)


@pytest.mark.parametrize(
    "text", ["Trick,Ann,Bo,Cy\n1,AH,7H,2H\n2,9S,4S,8S", "players: Ann, Bo, Cy\nAh 7h 2h\n4s 8s 9s"]
)
def test_a_typed_hand_is_ordered_by_the_rules_in_force(text):
    by_default = report_of(io.StringIO("trump: clubs\n" + text), default_rules=br.Rules(**ROTATES))
    for judged in (typed(text, **ROTATES), by_default):
        second = [f"{move.player} {move.card}" for move in judged.recap.moves[3:]]
        assert (second, judged.findings) == (["Bo 4S", "Cy 8S", "Ann 9S"], ())
