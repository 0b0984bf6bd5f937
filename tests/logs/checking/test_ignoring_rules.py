"""The `ignore` argument, and the rule ids that it takes."""

import pytest

import bourre_rules as br
from bourre_rules._logs.rule_ids import RULE_IDS
from bourre_rules._spec.clauses import CLAUSES
from tests.logs.three_player_hand import hand
from tests.rigging import judged


def test_ignored_findings_are_kept_apart():
    (report,) = br.validate(hand(winner="Bo", pot=9), ignore=["settle.pot"])
    assert [finding.rule for finding in (*report.findings, *report.ignored)] == [
        "settle.winner",
        "settle.pot",
    ]
    assert judged(hand(pot=9), ignore=["settle.pot"]) == ["valid"]


@pytest.mark.parametrize(
    "options", [{"ignore": ["settle.pots"]}, {"ignore": ["log.field"]}, {"hand_ids": "random"}]
)
def test_a_bad_option_raises_at_once(options):
    with pytest.raises(ValueError, match=r"settle.pot|log.field|opaque"):
        br.validate([], **options)


def test_every_rule_of_the_game_can_be_ignored():
    assert set(RULE_IDS) == {rule for rule in CLAUSES if not rule.startswith("log.")}
