"""Logs in which a wrong card is taken back, from reading them to the ruling."""

import copy
import io
import json

import pytest
from click.testing import CliRunner

import bourre_rules as br
from bourre_rules._cli import main
from bourre_rules._logs.reporting.who_pays import who_pays
from bourre_rules._unseen import DealSearch
from tests.game.test_recall import REST, led, recall
from tests.rigging import blamed, judged, played, verdict
from tests.schemas import LOG

# Bo takes back 7H at move 5, and takes four tricks. Ann wins with one, and Cy is bourré.
HAND = played(recall(led(), "Bo", "7H"), REST)
RECALLABLE = {"misplays": "recallable"}
BO_PAID = {"Ann": -1, "Bo": 2, "Cy": -4}


def seen(result=None, **fields):
    log = br.to_log(br.view(HAND, None)) | fields
    return log if result is None else log | {"result": result}


def without_moves(result=None, **fields):
    return seen(result, **fields) | {"moves": []}


def with_recall(**changes):
    log = seen()
    log["moves"][4] |= changes
    return log


def cut(log, moves):
    return log | {"moves": log["moves"][:moves], "result": None}


def report_on(log):
    (report,) = br.validate(log)
    return report


def test_our_log_names_the_recall_and_replays():
    log = br.to_log(HAND)
    LOG.validate(log)
    assert log["moves"][4] == {"player": "Bo", "action": "recall", "card": "7H"}
    assert (log["result"]["recalled"], "misplayed" in log["result"]) == (["Bo"], False)
    assert br.replay(log) == HAND
    assert br.view(br.replay(seen(), fill_in=True), None) == br.view(HAND, None)
    for honest in (log, seen(), without_moves()):
        report = report_on(honest)
        assert (report.verdict, report.warnings) == ("valid", ())
        assert report.recap.net == br.settle(HAND).net


@pytest.mark.parametrize("level", [seen, without_moves])
@pytest.mark.parametrize(
    ("claims", "rule"),
    [
        ({"winner": "Bo", "net": BO_PAID}, "settle.winner"),
        ({"net": {"Bo": 2}}, "settle.net"),
        ({"bourred": ["Bo", "Cy"]}, "settle.bourre"),
        ({"net": {"Bo": -4}}, "settle.net"),
    ],
)
def test_a_recaller_is_neither_paid_nor_charged(level, claims, rule):
    report = report_on(level({"tricks": dict(HAND.tricks), "recalled": ["Bo"], **claims}))
    (finding,) = report.findings
    assert (finding.rule, finding.player) == (rule, "Bo")
    assert "Bo took back a wrong card" in " ".join(finding.evidence)
    assert (report.ruling.offenders, report.ruling.net) == ((), br.settle(HAND).net)


@pytest.mark.parametrize("misplays", ["penalised", "blocked"])
@pytest.mark.parametrize(("level", "move"), [(seen, 5), (without_moves, None)])
def test_a_recall_under_other_rules_is_one_finding_and_is_ruled_a_misplay(misplays, level, move):
    log = level(rules={"misplays": misplays})
    assert blamed(log) == [("play.misplay", move, "Bo")]
    ruling = report_on(log).ruling
    assert (ruling.offenders, ruling.bourred, ruling.winner) == (("Bo",), ("Bo", "Cy"), "Ann")


@pytest.mark.parametrize(
    ("changes", "rule"),
    [({"card": "2S"}, "play.misplay"), ({"player": "Cy", "card": "2H"}, "turn.order")],
)
def test_a_recall_that_the_engine_refuses_is_found(changes, rule):
    log = with_recall(**changes)
    assert blamed(log) == [(rule, 5, changes.get("player", "Bo"))]
    whole = br.to_log(HAND)
    whole["moves"][4] |= changes
    with pytest.raises(br.IllegalMove, match=rule):
        br.replay(whole)


def test_a_legal_card_marked_as_a_recall_costs_nothing_in_the_ruling():
    log = with_recall(card="2S")
    log["moves"].insert(4, copy.copy(log["moves"][4]))
    assert report_on(log).ruling.winner == "Bo"


def test_the_card_shown_was_held():
    # Cy plays 3S at move 7, and Bo cannot have a sixth card.
    assert verdict(cut(with_recall(card="3S"), 7))[-1] == ("play.held", 7)
    assert [rule for rule, _ in verdict(with_recall(card="9C"))] == ["play.held"]


def test_the_card_shown_was_wrong():
    """7H is wrong only for one who has a spade, and that spade must then be played."""
    log = cut(seen(), 6)
    log["moves"][5]["card"] = "8H"
    assert verdict(log) == [("play.follow-suit", 6)]
    del log["moves"][4]
    assert verdict(log) == "incomplete"


def test_a_card_recalled_many_times_is_searched_for_once(monkeypatch):
    log = cut(seen(), 5)
    log["moves"] += [log["moves"][4]] * 100 + [log["moves"][4] | {"card": "KS"}] * 2
    asked, fits = [], DealSearch.fits
    monkeypatch.setattr(DealSearch, "fits", lambda *args: asked.append(args) or fits(*args))
    assert verdict(log) == [("play.misplay", 106), ("play.misplay", 107)]
    assert len(asked) < 10


@pytest.mark.parametrize(("misplays", "expected"), [("recallable", 0), ("penalised", 1)])
def test_anyone_may_have_recalled_in_the_part_that_is_missing(misplays, expected):
    result = {"trick_winners": ["Bo"] * 3, "winner": "Ann", "bourred": []}
    assert len(report_on(without_moves(result, rules={"misplays": misplays})).findings) == expected


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"tricks": {"Ann": 1, "Bo": 4}, "winner": "Ann"}, [("settle.winner", None)]),
        ({"tricks": {"Ann": 1, "Bo": 4}, "recalled": ["Cy"]}, [("settle.bourre", None)]),
        ({"tricks": {"Bo": 0}, "recalled": ["Bo"]}, [("settle.bourre", None)]),
        ({"recalled": ["Bo"], "winner": "Bo"}, [("settle.winner", None)]),
        ({"trick_winners": ["Bo"] * 5, "recalled": ["Bo"], "winner": None}, "incomplete"),
        (
            {"trick_winners": ["Bo"] * 5, "recalled": ["Bo"], "winner": "Bo"},
            [("settle.winner", None)],
        ),
    ],
)
def test_a_result_alone(result, expected):
    assert verdict(without_moves(result)) == expected


def test_naming_a_player_whose_moves_show_no_recall_is_a_warning():
    report = report_on(seen({"recalled": ["Ann", "Bo"]}))
    assert report.warnings == ('"recalled" names Ann, but the moves show no such recall.',)


@pytest.mark.parametrize(("word", "actions"), [("recall", {}), ("UNDO", {"undo": "recall"})])
def test_event_rows_and_a_maps_word_for_it(word, actions):
    rows = ["hand,player,action,cards,amount", *(f"1,{name},seat,," for name in HAND.players)]
    rows.append("1,Cy,deal,2H,")
    for move in seen()["moves"]:
        action = move["action"].replace("recall", word)
        rows.append(f"1,{move['player']},{action},{move.get('card', '')},{move.get('count', '')}")
    export_map = {"actions": actions, "rules": RECALLABLE}
    for winner, expected in (("Ann", "valid"), ("Bo", [("settle.winner", None)])):
        assert judged("\n".join([*rows, f"1,{winner},win,,\n"]), map=export_map) == [expected]


TYPED = """Cy dealt, hearts trump
1. Ann AS, Bo 2S, Cy 3S
2. Ann 2D, Bo AD, Cy 6D
3. Bo KD, Cy 7D, Ann 3D
4. Bo QD, Cy 8D, Ann 4D
5. Bo 7H, Cy 2H, Ann 5D
"""


def typed(text):
    (report,) = br.validate(io.StringIO(text), overrides=RECALLABLE)
    return report


@pytest.mark.parametrize(
    "line", ["Bo took back 7H in trick 1", "bo recalled the seven of hearts in trick 1."]
)
def test_a_typed_hand_says_who_pays_after_a_recall(line):
    report = typed(TYPED + line)
    assert (report.verdict, report.warnings) == ("valid", ())
    assert [(it.action, str(it.card)) for it in report.recap.moves[1:3]] == [
        ("recall", "7H"),
        ("play", "2S"),
    ]
    assert who_pays(report)[0].startswith(
        "Bo took back a wrong card, and cannot win. Cy is bourré for taking no trick, and matches"
        " the pot. Ann takes the pot."
    )


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (TYPED + "Bo showed 7H first and took it back.", "Bo took back 7H in trick 1"),
        (TYPED + "Di took back 7H in trick 1", "not one of the players"),
        (TYPED[: TYPED.index("3.")] + "Bo took back 7H in trick 4", "Bo played to trick 4"),
    ],
)
def test_a_typed_recall_is_never_passed_over(text, advice):
    report = typed(text)
    assert report.verdict == "malformed"
    assert advice in report.findings[0].message


def test_a_typed_recall_is_read_under_a_maps_rules_whatever_the_stakes():
    text = io.StringIO(f"ante: 0.25\n{TYPED}Bo took back 7H in trick 1")
    (report,) = br.validate(text, map={"rules": RECALLABLE}, overrides={"penalty_cap": 1})
    assert (report.verdict, report.recap.moves[1].action) == ("valid", "recall")


def test_the_commands_tell_of_it():
    def printed(*arguments):
        log = io.BytesIO(json.dumps(seen({"winner": "Bo", "net": BO_PAID})).encode())
        return " ".join(CliRunner().invoke(main, [*arguments, "-"], input=log).output.split())

    shown = printed("show")
    assert "(7H taken back) 2S" in shown
    assert "Bo took back a wrong card, and cannot win. Cy is bourré. Ann wins." in shown
    assert "Bo pays Ann 3" in printed("ledger")
    assert "taken back" in printed("validate", "--output", "html")
    assert '"action": "recall"' in printed("convert")
