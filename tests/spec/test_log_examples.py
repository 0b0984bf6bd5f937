"""The validator does with the examples of the `log.` clauses what the clauses say."""

import json

import pytest

import bourre_rules as br
from bourre_rules._spec.clauses import CLAUSES
from tests.spec.scenes import NAMES


def full_record():
    hand = br.deal(br.new_table(NAMES[:8]), br.shuffle(0))
    while hand.turn:
        hand = br.apply(hand, hand.turn, br.legal_actions(hand)[-1])
    return json.dumps(br.to_log(hand))


def examples(rule):
    if rule == "log.limit":
        return full_record(), '{"players": ' + "[" * 10**6 + "]" * 10**6 + "}"
    if rule == "log.unreadable":
        return full_record(), ""
    return CLAUSES[rule].allowed.strip("`"), CLAUSES[rule].refused.strip("`")


@pytest.mark.parametrize("rule", [rule for rule in CLAUSES if rule.startswith("log.")])
def test_one_example_is_read_and_the_other_is_refused_by_that_id(rule, tmp_path):
    path = tmp_path / "hand.json"
    for text, wanted in zip(examples(rule), ([], [rule]), strict=True):
        path.write_text(text, encoding="utf-8")
        assert [found.rule for report in br.validate(path) for found in report.findings] == wanted
