import json

import pytest

from tests.cli.running import call
from tests.logs.two_player_hand import PAT, PLAYS, RENEGE, RESULT
from tests.rigging import lines, record

HONEST, RENEGED = record(PAT + PLAYS, result=RESULT), record(PAT + RENEGE, result=RESULT)


def ledger(*records, options=""):
    result = call("ledger", "--output", "json", *options.split(), "-", input=lines(*records))
    return json.loads(result.stdout)


def payments(*records, options=""):
    return [tuple(one.values()) for one in ledger(*records, options=options)["payments"]]


def paid(ann, bo, **fields):
    """An honest hand, whose nets should be -1 and +1 chips."""
    return record(PAT + PLAYS, result={"net": {"Ann": ann, "Bo": bo}}, **fields)


def test_the_text():
    result = call("ledger", "-", input=lines(HONEST, RENEGED, record("Ann draw 1")))
    assert result.exit_code == 1
    assert result.stdout.startswith(
        """\
  player  hands  priced  as logged  by the rules  difference  named in
  Ann         3       2         -2             0          +2
  Bo          3       2         +2            -2          -4  1 play.follow-suit

Who pays whom
  Bo pays Ann 2
  Bo pays the pot 2

Not priced (hands)
       1  the log does not say how the hand ended
            <stdin>:3: hand 3 of the file
"""
    )


def test_the_json():
    assert ledger(HONEST, RENEGED)["players"][1] == {
        "player": "Bo",
        "hands": 2,
        "priced": 2,
        "faults": {"play.follow-suit": 1},
        "net_as_logged": "2",
        "net_by_rules": "-2",
        "difference": "-4",
    }
    assert ledger(RENEGED)["payments"] == [
        {"table": None, "payer": "Bo", "payee": "Ann", "amount": "2"},
        {"table": None, "payer": "Bo", "payee": None, "amount": "2"},
    ]


def test_an_honest_log_owes_nothing():
    result = call("ledger", "-", input=lines(HONEST, record(PAT + PLAYS)))
    assert (result.exit_code, "Nobody owes anything.\n" in result.stdout) == (0, True)
    assert ledger(HONEST, record(PAT + PLAYS))["players"][1]["net_as_logged"] == "2"


def test_the_pot_pays_a_winner_who_was_paid_short():
    assert payments(paid(-1, 0)) == [(None, None, "Bo", "1")]


def test_errors_cancel_within_a_table_but_not_between_tables():
    assert payments(paid(-1, 0), paid(-1, 2)) == []
    apart = paid(-1, 0, table="a"), paid(-1, 2, table="b")
    assert payments(*apart) == [("a", None, "Bo", "1"), ("b", "Bo", None, "1")]
    assert payments(*apart, options="--table b") == [("b", "Bo", None, "1")]
    assert call("ledger", "--table", "c", "-", input=lines(*apart)).exit_code == 2


def test_stakes_add_up_exactly_in_money():
    small, huge = paid(-0.1, 0.3, chip_value=0.1), paid(-1, 10**40 + 1)
    assert payments(small, huge) == [(None, "Bo", None, f"{10**40}.2")]


def test_a_correction_does_not_flow_into_the_next_hand():
    first = RENEGED | {"table": "t", "hand_number": 1}
    second = {"players": ["Ann", "Bo"], "table": "t", "hand_number": 2, "carry_in": 0}
    second |= {"excused": [], "result": RESULT}
    assert payments(first, second) == payments(first) != []
    assert ledger(first, second)["players"][0]["priced"] == 2


def test_an_ignored_rule_costs_nobody():
    assert payments(RENEGED, options="--ignore play.follow-suit") == []
    assert payments(paid(-1, 5), options="--ignore settle.net") == []


@pytest.mark.parametrize(
    ("log", "reason", "priced"),
    [
        (record(dealer="Zed"), "malformed", 1),
        (record("Ann draw 1"), "unfinished", 1),
        (record(PAT + "Ann AS; Bo AS"), "unclear", 1),
        (record(PAT + RENEGE, table="u", hand_number=7), "amounts", 1),
        (record(PAT + RENEGE), "unstated", 1),
        (record("Ann fold; Bo draw 0", table="t", dealer="Bo", excused=["Ann"]), "start", 2),
    ],
)
def test_what_cannot_be_priced_is_told(log, reason, priced):
    told = ledger(HONEST | {"table": "t"}, log)
    (unpriced,) = told["unpriced"]
    assert (unpriced["reason"], unpriced["examples"][0]["line"]) == (reason, 2)
    assert told["players"][0]["priced"] == priced


def test_only_the_first_unpriced_hands_are_kept():
    (unpriced,) = ledger(*[record("Ann draw 1")] * 30)["unpriced"]
    assert (unpriced["hands"], len(unpriced["examples"])) == (30, 5)


def test_a_file_that_cannot_be_read_costs_no_other(tmp_path):
    result = call("ledger", tmp_path / "gone", "-", input=lines(RENEGED))
    assert (result.exit_code, "no such file" in result.stderr) == (2, True)
    assert "Bo pays Ann 2" in result.stdout


@pytest.mark.parametrize("command", ["ledger", "show"])
def test_names_cannot_steer_the_terminal(command):
    log = lines(RENEGED | {"table": "Bo"}).replace("Bo", "B\\u202eo")
    text = call(command, "-", input=log).stdout
    assert ("\u202e" in text, "B\\u202eo pays Ann 2" in text) == (False, True)
