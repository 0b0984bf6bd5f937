"""Misplays that a result names, where the rules block them."""

import io
import json

import pytest

import bourre_rules as br
from tests.logs.two_player_hand import PAT, PLAYS
from tests.rigging import blamed, record

BLOCKED = {"misplays": "blocked"}


@pytest.mark.parametrize(
    ("log", "rules"),
    [
        (record(PAT + PLAYS), []),
        (record(PAT + "Ann AS; Bo AS"), ["play.held"]),
        (record(dealt={"Ann": "AS KS"}), ["deal.cards"]),
    ],
)
def test_a_result_tells_of_a_blocked_misplay_only_where_the_moves_run_out(log, rules):
    found = blamed(log | {"rules": BLOCKED, "result": {"misplayed": ["Ann"]}})
    assert [rule for rule, _, _ in found] == rules


def test_a_result_may_make_the_player_of_a_blocked_misplay_bourre():
    result = {"misplayed": ["Ann"], "bourred": ["Ann"]}
    log = record(PAT + "Ann AS; Bo QS", rules=BLOCKED, result=result)
    assert blamed(log) == [("play.misplay", None, "Ann")]


def test_a_misplay_that_only_the_result_names_cites_the_result():
    text = json.dumps(record(rules=BLOCKED, result={"misplayed": ["Ann"]}), indent=1)
    (finding,) = next(br.validate(io.StringIO(text))).findings
    assert finding.message.startswith("Ann is said to have misplayed.")
    assert '"result"' in text.splitlines()[finding.line - 1]
