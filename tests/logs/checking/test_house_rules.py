"""Findings under the house rules on staying, misplays, leads, honours, winning and penalties."""

import io

import pytest

import bourre_rules as br
from tests.logs.checking.test_results import BO_PAID, LATE, NET, PLAYS, TRICKS, hand, rules_broken
from tests.rigging import blamed, record

BOS_HAND = {"Bo": "7C 2D 3D 4D 9H"}
TWO_TRICKS = {"Ann": 2, "Bo": 1, "Cy": 1, "Di": 1}
BLOCKED, ROTATES = {"misplays": "blocked"}, {"next_lead": "rotates"}
TO_WINNER = {"rules": {"penalty_to": "winner"}}


def report(log, **options):
    return next(br.validate(log, **options))


@pytest.mark.parametrize(
    ("log", "move", "bound_by"),
    [
        (record("Ann draw 0; Bo fold"), 2, ["dealer"]),
        (record("Ann fold; Bo fold", turn_up=None, trump="H"), 2, ["dealer", "last"]),
        (record("Ann AS; Bo 2S; Ann KS", 3), None, ["dealer"]),
        (record("Ann AS; Bo 2S", 3), None, []),
        (record("Ann fold", result={"winner": "Bo"}), None, []),
        (record(result={"tricks": {"Ann": 0}}, turn_up=None), None, ["dealer"]),
        (record(result={"tricks": {}}), None, ["dealer", "last"]),
        (record(result={"tricks": {}}, dealer=None), None, ["dealer", "last"]),
        (record(result={"tricks": {"Ann": 0}}, dealer=None), None, []),
        # Bo holds the card turned up, and so dealt.
        (record(result={"tricks": {"Ann": 0}}, dealer=None, dealt=BOS_HAND), None, ["dealer"]),
    ],
)
@pytest.mark.parametrize("must_stay", ["nobody", "dealer", "last"])
def test_a_dealers_fold_is_found_however_the_log_tells_it(log, move, bound_by, must_stay):
    found = blamed(log | {"rules": {"must_stay": must_stay}})
    assert found == [("draw.must-stay", move, log["dealer"])] * (must_stay in bound_by)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"turn_up": "AH"}, "Bo turned up AH and did not stay. A dealer who turns up an ace must"),
        ({"turn_up": None, "trump": "H"}, "Bo did not stay. The dealer must play the hand."),
    ],
)
def test_the_ace_is_blamed_first_but_only_if_it_was_turned_up(fields, message):
    rules = {"must_stay": "dealer", "dealer_plays_ace": True}
    (finding,) = report(record("Ann draw 0; Bo fold", rules=rules, **fields)).findings
    assert finding.message.startswith(message)


@pytest.mark.parametrize(
    ("log", "rules", "expected"),
    [
        (hand("", net={"Cy": -1}, bourred=[], winner="Ann"), {"stay_ante": 1}, ["net"]),
        (hand("", trick_winners=["Ann"] * 3 + ["Bo"] * 2, bourred=[]), {}, ["bourre"]),
        (record("Ann fold", result={"winner": None}), {}, ["winner"]),
        # Ann anted for all, so dealt, and yet folded.
        (
            hand("", tricks={"Bo": 3, "Cy": 2}, net={"Ann": -3}) | {"dealer": None},
            {"dealer_antes": True},
            ["net"],
        ),
    ],
)
def test_a_dealer_who_must_stay_did(log, rules, expected):
    assert not report(log | {"rules": rules}).findings
    assert rules_broken(log | {"rules": rules | {"must_stay": "dealer"}}) == expected


def test_a_blocked_misplay_is_a_finding_in_turn_or_out_and_checking_goes_on():
    moves = "Bo misplay 2S; Ann AS; Bo misplay 3D; Ann KS; Bo 4D; Ann QS; Bo 2S"
    assert blamed(record(moves, rules=BLOCKED)) == [
        ("play.misplay", 1, "Bo"),
        ("play.misplay", 3, "Bo"),
        ("play.follow-suit", 5, "Bo"),
    ]


@pytest.mark.parametrize(
    ("log", "offenders"),
    [
        (hand("Ann AS; Bo 2S; Ann misplay KS;" + PLAYS.split(";", 2)[2]), ("Ann",)),
        (hand("", tricks=TRICKS, misplayed=["Ann"]), ("Ann",)),
        (hand(PLAYS.replace("Ann AS", "Ann misplay AS")), ()),  # a legal card
    ],
)
@pytest.mark.parametrize("net", [NET, BO_PAID | {"Ann": -4}])
def test_a_blocked_misplay_is_told_once_and_ruled_on_as_any_wrong_card(log, offenders, net):
    judged = report(log | {"rules": BLOCKED, "result": log["result"] | {"net": net}})
    assert [(it.rule, it.player) for it in judged.findings] == [("play.misplay", "Ann")]
    assert judged.ruling.offenders == offenders
    assert judged.ruling.winner == ("Bo" if offenders else "Ann")


def test_where_misplays_are_blocked_the_missing_moves_hide_none():
    cut = hand(PLAYS.rsplit(";", 6)[0], winner="Bo")
    assert rules_broken(cut) == "incomplete"
    assert rules_broken(cut | {"rules": BLOCKED}) == ["winner"]
    assert rules_broken(hand("Ann AS", misplayed=["Bo"]) | {"rules": BLOCKED}) == ["play.misplay"]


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
    (finding,) = report(late).findings
    assert (finding.rule, finding.move, "already" in finding.message) == ("play.cinch", 1, False)


def test_an_honour_that_must_have_been_kept_is_named():
    dealt = {"Ann": "AH KH QH 2C 3C"}
    log = record("Ann draw 1; Bo draw 0; Ann QH", dealt=dealt, rules={"cinch": "highest_honour"})
    (finding,) = report(log).findings
    assert finding.message.startswith("Ann led QH, but must have held KH or AH.")
    assert finding.evidence == ("Ann was dealt KH and AH, and drew no more than 1 card.",)


def test_a_winner_with_too_few_tricks_is_told_why():
    log = record(players=4, rules={"tricks_to_win": 3}, result={"winner": "Ann"})
    assert report(log).verdict == "incomplete"
    log["result"]["tricks"] = dict(zip(log["players"], TWO_TRICKS.values(), strict=True))
    (finding,) = report(log).findings
    assert finding.message.endswith("nobody won: Ann took 2 tricks, and it takes 3 to win.")


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"net": {"Ann": 19, "Bo": -1, "Cy": -11}, "carry_out": 0}, "valid"),
        ({"net": {"Ann": 9, "Bo": -1, "Cy": -11}}, ["net"]),
        ({"pot": 10, "won": {"Ann": 20}}, "valid"),
        ({"pot": 10, "won": {"Ann": 10}}, ["net"]),
        ({"carry_out": 3}, ["carry"]),
        ({"won": {"Ann": 2 * 10**900}}, "valid"),
        ({"won": {"Ann": 2 * 10**900 + 1}}, ["net"]),
    ],
)
def test_the_winner_collects_the_penalties(result, expected):
    assert rules_broken(hand(**result) | LATE | TO_WINNER) == expected


def test_a_short_winners_ante_must_suit_both_the_pot_and_the_net():
    """Ann put in 2 of the 8, so nets 6 and Cy's penalty of 8."""
    start = {"rules": {"penalty_to": "winner", "ante": 3}, "carry_in": 0, "excused": []}
    start["chips"] = {"Bo": 50, "Cy": 50}
    verdicts = [rules_broken(hand(pot=8, net={"Ann": net}) | start) for net in (13, 14, 15)]
    assert verdicts == [["net"], "valid", ["net"]]


def test_collected_penalties_are_explained_ruled_on_and_not_carried():
    judged = report(hand(net=NET) | TO_WINNER)
    assert judged.findings[0].evidence[1:4] == (
        "It pays 3 to Ann.",
        "The penalty, owed by Cy, is 3.",
        "Penalties go to the winner, so Ann takes 6 in all.",
    )
    assert (judged.ruling.net, judged.ruling.carry_out) == (NET | {"Ann": 5}, 0)
    second = {"table": "t", "hand_number": 8, "players": list(NET), "carry_in": 3}
    assert rules_broken([hand() | LATE | TO_WINNER, second]) == ["table.carry"]


def typed(text, **overrides):
    return report(io.StringIO("trump: clubs\n" + text), overrides=overrides)


@pytest.mark.parametrize(
    "text", ["Trick,Ann,Bo,Cy\n1,AH,7H,2H\n2,9S,4S,8S", "players: Ann, Bo, Cy\nAh 7h 2h\n4s 8s 9s"]
)
def test_a_typed_hand_is_ordered_by_the_rules_in_force(text):
    by_default = report(io.StringIO("trump: clubs\n" + text), default_rules=br.Rules(**ROTATES))
    for judged in (typed(text, **ROTATES), by_default):
        second = [f"{move.player} {move.card}" for move in judged.recap.moves[3:]]
        assert (second, judged.findings) == (["Bo 4S", "Cy 8S", "Ann 9S"], ())


@pytest.mark.parametrize(
    ("facts", "rule"),
    [
        ("players: Ann, Bo, Cy\nCy passed", "log.field"),
        ("Cy dealt", "log.field"),
        ("Cy dealt\nCy passed", "draw.must-stay"),
    ],
)
def test_a_typed_hand_accuses_no_dealer_on_a_guess(facts, rule):
    (finding,) = typed(f"{facts}\n1. Ann AH, Bo 7H", must_stay="dealer").findings
    assert finding.rule == rule
