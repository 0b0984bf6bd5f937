"""A hand settled with its offenders bourré."""

import random

import pytest

import bourre_rules as br
from tests.logs.two_player_hand import PAT, PLAYS, RENEGE, RESULT
from tests.rigging import NAMES, record


def ruling(log, **options):
    (report,) = br.validate(log, **options)
    return report.ruling


def test_a_reneger_who_took_the_pot_is_bourre():
    assert ruling(record(PAT + RENEGE, result=RESULT)) == br.Ruling(
        offenders=("Bo",),
        winner="Ann",
        tied=(),
        bourred=("Bo",),
        pot=2,
        net={"Ann": 1, "Bo": -3},
        carry_out=2,
        logged_net={"Ann": -1, "Bo": 1},
        unpriced=None,
    )


@pytest.mark.parametrize("log", [record(PAT + PLAYS), record("Ann draw 1"), record(dealer="Zed")])
def test_only_an_invalid_hand_has_a_ruling(log):
    assert ruling(log) is None


def test_a_legal_card_marked_as_a_misplay_is_no_offence():
    punished = {"winner": "Ann", "bourred": ["Bo"], "net": {"Ann": 1, "Bo": -3}}
    given = ruling(record(PAT + PLAYS.replace("Bo QS", "Bo misplay QS"), result=punished))
    assert (given.offenders, given.bourred, given.winner) == ((), (), "Bo")
    assert (given.logged_net, given.net) == (punished["net"], RESULT["net"])


def test_a_true_misplay_that_the_result_forgives_is_bourre():
    given = ruling(record(PAT + RENEGE.replace("Bo 9H", "Bo misplay 9H"), result=RESULT))
    assert (given.offenders, given.bourred, given.net) == (("Bo",), ("Bo",), {"Ann": 1, "Bo": -3})


def test_a_lead_out_of_turn_is_an_offence():
    given = ruling(record(PAT + PLAYS.replace("Ann AS; Bo QS", "Bo QS; Ann AS"), result=RESULT))
    assert (given.offenders, given.winner, given.net) == (("Bo",), "Ann", {"Ann": 1, "Bo": -3})


def test_a_draw_out_of_turn_is_none():
    assert ruling(record("Bo draw 0; Ann draw 0; " + PLAYS)).offenders == ()


def test_a_fault_in_the_result_alone():
    given = ruling(record(PAT + PLAYS, result={"net": {"Ann": -1, "Bo": 5}}))
    assert (given.offenders, given.net, given.logged_net["Bo"]) == ((), RESULT["net"], 5)


def test_an_ignored_finding_makes_no_offender():
    log = record(PAT + RENEGE, result={"net": {"Ann": -1, "Bo": 5}})
    given = ruling(log, ignore=["play.follow-suit"])
    assert (given.offenders, given.net) == ((), RESULT["net"])


def test_an_ignored_finding_that_the_log_punished_stays_punished():
    log = record(PAT + RENEGE, result={"bourred": ["Bo"], "net": {"Ann": 5, "Bo": -3}})
    assert ruling(log, ignore=["play.follow-suit"]).net == {"Ann": 1, "Bo": -3}


def test_the_logs_amounts_fix_a_pot_that_it_does_not_state():
    log = record(PAT + RENEGE, table="t", hand_number=7, excused=[])
    given = ruling(log | {"result": {"net": {"Ann": -1, "Bo": 9}}})
    assert (given.pot, given.net) == (10, {"Ann": 9, "Bo": -11})


@pytest.mark.parametrize(
    ("log", "bourred", "why"),
    [
        (record(PAT + RENEGE, table="t", hand_number=7), ("Bo",), "does not fix the pot"),
        (record(PAT + "Ann AS; Bo 9H; Bo QS"), None, "does not say how the hand ended"),
        (record(PAT + "Ann AS; Bo AS"), None, "unclear"),
        (record(result={"tricks": {"Ann": 3, "Bo": 3}}), None, "unclear"),
    ],
)
def test_a_hand_that_cannot_be_priced_says_why(log, bourred, why):
    given = ruling(log)
    assert (given.bourred, given.pot, given.net, given.carry_out) == (bourred, None, None, None)
    assert why in given.unpriced


def test_the_ruling_is_what_the_engine_pays_had_the_misplays_been_marked():
    offences = 0
    for seed in range(150):
        rng = random.Random(seed)
        rules = rng.choice(list(br.PRESETS.values())).replace(ante=3)
        table = br.new_table(NAMES[: rng.randint(2, 6)], rules=rules, chips=rng.choice([None, 8]))
        hand = br.deal(table, br.shuffle(seed))
        while player := hand.turn:
            cards = br.view(hand, player).cards if hand.phase == "play" else ()
            wrong = [card for card in cards if card not in br.legal_cards(hand)]
            if wrong and rng.random() < 0.3:
                hand = br.misplay(hand, player, rng.choice(wrong))
            else:
                hand = br.apply(hand, player, rng.choice(br.legal_actions(hand)))
        log, due = br.to_log(hand), br.settle(hand)
        del log["result"]
        marked = [move for move in log["moves"] if move["action"] == "misplay"]
        for move in marked:
            move["action"] = "play"
        if marked:
            offences += 1
            given = ruling(log)
            assert set(given.offenders) == {move["player"] for move in marked}
            assert (given.winner, set(given.tied)) == (due.winner, set(due.tied))
            assert (set(given.bourred), given.pot) == (set(due.bourred), due.pot)
            assert given.net == due.net
    assert offences > 50
