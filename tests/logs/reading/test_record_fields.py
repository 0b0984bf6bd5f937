"""The fields of a record: spellings, rules, money, and what is malformed."""

from decimal import Decimal

import pytest

import bourre_rules as br
from tests.rigging import judged, lines, record, verdict

WALKOVER = record("Ann draw 1; Bo fold")


def report_on(log, **options):
    (report,) = br.validate(log, **options)
    return report


def move(**fields):
    return {"moves": [{"player": "Ann", "action": "draw"} | fields]}


@pytest.mark.parametrize(
    ("damage", "rule", "words"),
    [
        ({"players": None, "palyers": []}, "log.field", 'Did you mean "players"?'),
        ({"players": "Ann Bo"}, "log.field", "must be a list"),
        ({"players": ["Bo"]}, "log.player", "two to eight"),
        ({"players": ["Ann", "Bo", " Bo"]}, "log.player", "Two players"),
        ({"players": ["Ann", "Bo", True]}, "log.player", "must be a name"),
        ({"players": ["ann", "ANN", "Bo"]}, "log.player", "more than one player"),
        ({"dealer": "Cy"}, "log.player", "not one of the players"),
        ({"dealer": None}, "log.field", 'needs "dealer"'),
        ({"turn_up": None}, "log.field", 'needs "turn_up"'),
        ({"turn_up": "1H"}, "log.card", '"1H"'),
        ({"turn_up": {"rank": 1, "suit": "hearts"}}, "log.card", '(1, "hearts")'),
        ({"trump": "stars"}, "log.card", "must be a suit"),
        ({"format": "bourre-log/2"}, "log.format", '"bourre-log/2"'),
        ({"carry_in": -1}, "log.field", "0 or more"),
        ({"carry_in": 2.5}, "log.field", "whole number"),
        ({"carry_in": True}, "log.field", "must be a number"),
        ({"carry_in": "two"}, "log.field", "must be a number"),
        ({"carry_in": float("nan")}, "log.field", "must be a number"),
        ({"carry_in": 0.3, "chip_value": 0.25}, "log.field", "multiple of 0.25"),
        ({"chip_value": 0}, "log.field", "above zero"),
        ({"rules": "texas"}, "log.rules", "no preset"),
        ({"rules": {"max_discard": 5}}, "log.rules", 'Did you mean "max_discards"?'),
        ({"rules": {"ante": True}}, "log.rules", "whole number"),
        ({"rules": {"must_beat": 1}}, "log.rules", "must_beat cannot be 1"),
        ({"rules": {"max_discards_by_players": {"nine": 3}}}, "log.rules", "whole number"),
        (move(action="bid"), "log.field", '"action" of move 1'),
        (move(action="play"), "log.card", '"card" of move 1'),
        (move(count=True), "log.field", '"count" of move 1'),
        ({"result": {"net": {"Ann": 1, "ann": 1}}}, "log.syntax", "names Ann twice"),
    ],
)
def test_a_malformed_hand_says_where_and_why(damage, rule, words):
    (finding,) = report_on(WALKOVER | damage).findings
    assert finding.rule == rule
    assert words in finding.message


def test_spellings():
    log = {
        "players": [" E\u0301mile", 7],
        "dealer": "7",
        "turn_up": {"rank": 9, "suit": "♥", "id": 3},
        "dealt": {"ÉMILE": "ace of spades, K♠ d2 3-D 4_of_clubs"},
        "moves": [
            {"player": "Émile", "action": "Discard", "discards": [{"rank": "ace", "suit": "S"}]},
            {"player": 7.0, "action": " PASS"},
        ],
        "result": {"winner": "émile", "pot": 2.0},
    }
    assert verdict(log) == "valid"


def test_own_keys_are_ignored_and_unknown_ones_warn():
    own = {"x-id": 1, "rules": {"x-v": 2}, "result": {"x-ok": 1, "net": {"x-sum": 0, "Bo": -1}}}
    assert report_on(WALKOVER | own).warnings == ()
    report = report_on(WALKOVER | {"resutl": {}, "result": {"poot": 1}})
    assert report.verdict == "valid"
    assert [warning.split()[-1] for warning in report.warnings] == ['"result"?', '"pot"?']


def test_a_player_may_be_called_like_an_own_key():
    log = {"players": ["x-man", "Bo"], "result": {"tricks": {"x-man": 3, "Bo": 2}, "winner": "Bo"}}
    assert verdict(log) == [("settle.winner", None)]


def test_which_rules_apply():
    options = {"default_rules": br.WIKIPEDIA, "overrides": {"ante": 3}}
    for stated, rules in [
        (None, br.WIKIPEDIA.replace(ante=3)),
        ({"ante": 2, "tie": "split"}, br.WIKIPEDIA.replace(ante=3, tie="split")),
        ({"preset": "pagat", "cinch": "none"}, br.PAGAT.replace(ante=3, cinch="none")),
    ]:
        assert report_on(WALKOVER | {"rules": stated}, **options).rules == rules


def test_true_is_not_remembered_as_one():
    assert judged([WALKOVER | {"rules": {"ante": ante}} for ante in (1, True)])[1] != "valid"


@pytest.mark.parametrize(
    "options", [{"overrides": {"anti": 1}}, {"overrides": {"ante": "x"}}, {"chip_value": -1}]
)
def test_a_bad_argument_raises_at_once(options):
    with pytest.raises(ValueError, match=r"ant|chip"):
        br.validate([], **options)


def test_money_is_exact():
    money = {"carry_in": 0.1, "rules": {"ante": 0.3}, "result": {"pot": 0.7, "net": {"Ann": 0.4}}}
    assert verdict(lines(WALKOVER | money | {"chip_value": 0.1})) == "valid"
    assert verdict(WALKOVER | money, chip_value=Decimal("0.05")) == "valid"
    report = report_on(WALKOVER | {"chip_value": 0.25, "result": {"pot": 2}})
    assert report.findings[0].message == "The log gives the pot as 2.00; by the rules it is 0.50."


def test_null_is_absent_except_for_an_option_that_may_be_none():
    rules = {"preset": "wikipedia", "ante": None, "max_discards_by_players": None}
    report = report_on({"players": ["Ann", "Bo"], "rules": rules, "result": {"net": {"Bo": None}}})
    assert (report.findings, report.rules) == (
        (),
        br.WIKIPEDIA.replace(max_discards_by_players=None),
    )


def test_no_records_give_no_reports():
    assert judged([]) == []


def test_a_misplay_that_the_moves_do_not_show_warns():
    report = report_on(WALKOVER | {"result": {"misplayed": ["Bo"]}})
    assert (report.verdict, len(report.warnings)) == ("valid", 1)


def test_validation_is_lazy():
    def endless():
        while True:
            yield WALKOVER

    assert next(br.validate(endless())).verdict == "valid"
