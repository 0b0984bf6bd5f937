"""Missing chips, the rake, rows that were not checked, and what each kind of fault cost."""

import json
import re
from decimal import Decimal

from bourre_rules._logs.record import Entry, UncheckedRows
from bourre_rules._logs.reporting.faults import FAULTS
from bourre_rules._logs.reporting.tally import Tally
from bourre_rules._logs.rule_ids import RULE_IDS
from bourre_rules._spec.clauses import CLAUSES
from tests.cli.running import call
from tests.logs.two_player_hand import PAT, RENEGE, RESULT
from tests.rigging import lines, record


def hand(number, ann, bo, net, **fields):
    """A hand of two at table t, with their tricks and their nets."""
    result = {"tricks": {"Ann": ann, "Bo": bo}, "net": dict(zip(["Ann", "Bo"], net, strict=True))}
    stated = {"table": "t", "hand_number": number, "players": ["Ann", "Bo"], "excused": []}
    return stated | {"carry_in": 0, "result": result | fields.pop("result", {})} | fields


LEAVES_TWO = hand(1, 5, 0, [1, -3])


def ledger(*hands):
    return json.loads(call("ledger", "--output", "json", "-", input=lines(*hands)).stdout)


def page(*hands):
    return call("validate", "--output", "html", "-", input=lines(*hands)).stdout


def faults(*hands):
    found = re.findall('<div class="fault"><h3>(.*?)</h3><p>(.*?) <a', page(*hands))
    return [(title, re.sub("</?b>", "", text)) for title, text in found]


def test_a_lost_pot_is_missing_and_in_no_payment():
    log = LEAVES_TWO, hand(2, 3, 2, [1, -1], excused=["Bo"], result={"net": {"Ann": 0, "Bo": 0}})
    told = ledger(*log)
    assert told["missing"] == [{"table": "t", "amount": "2"}]
    assert told["payments"] == told["unpriced"] == []
    assert "2 vanished at table t" in call("ledger", "-", input=lines(*log)).stdout
    assert faults(*log) == [(FAULTS["table.carry"], "1 hand, cost 2. Who lost: the pot (2).")]


def test_a_carry_that_is_only_misstated_is_not_both_paid_and_missing():
    told = ledger(LEAVES_TWO, hand(2, 3, 2, [2, 0], excused=["Bo"]))
    assert [payment["amount"] for payment in told["payments"]] == ["2"]
    assert told["missing"] == []
    assert [one["reason"] for one in told["unpriced"]] == ["start"]


def test_stacks_that_change_between_hands():
    first = hand(1, 3, 2, [1, -1], chips={"Ann": 10, "Bo": 10})
    log = first, hand(2, 3, 2, [1, -1], chips={"Ann": 8, "Bo": 14})
    assert ledger(*log)["missing"] == [{"table": "t", "amount": "-2"}]
    assert faults(*log)[0][1] == "1 hand, cost 3. Who lost: Ann (3). 5 appeared from nowhere."


def test_the_rake_has_a_total_and_a_largest_share():
    raked = [
        hand(number, 3, 2, [10 - rake, -10], rules={"ante": 10}, result={"rake": rake})
        for number, rake in enumerate([1, 3, 0], 1)
    ]
    assert (ledger(*raked)["rake"], ledger(*raked)["payments"]) == ("4", [])
    said = "The house kept 4. Its largest share of a pot was 15.0%."
    assert said in call("ledger", "-", input=lines(*raked)).stdout
    assert said in page(*raked)


def test_a_hand_with_several_faults_costs_once():
    reneged = record(PAT + RENEGE, result=RESULT | {"net": {"Ann": -1, "Bo": 2}})
    assert faults(reneged) == [
        (FAULTS["play.follow-suit"], "1 hand, cost 5. Who lost: the pot (3) and Ann (2)."),
        (
            FAULTS["settle.net"],
            "1 hand, no further cost. The cost of 1 hand is under another fault.",
        ),
    ]
    assert sum(int(one["amount"]) for one in ledger(reneged)["payments"]) == 5


def test_the_page_leads_from_faults_to_the_largest_payment_and_to_examples():
    html = page(hand(1, 3, 2, [0, 0]), hand(1, 3, 2, [-4, 4], table="u"), record(dealer="Zed"))
    order = ["What went wrong", "Ann 5 at table u", "Ann 1 at table t", "<article>", ">Players<"]
    assert sorted(order, key=html.index) == order
    links = re.findall('href="#(.*?)"', html)
    assert len(links) == 2
    assert all(html.count(f'id="{link}"') == 1 for link in links)


def test_every_fault_of_a_hand_has_plain_words():
    malformed = {rule for rule in CLAUSES if rule.startswith("log.")} - {"log.unreadable"}
    assert FAULTS.keys() == {*RULE_IDS, *malformed}


def test_unchecked_rows_add_up_over_files_and_are_no_warning():
    def tally_of(*rows):
        tally = Tally()
        list(tally.counting_unchecked_rows([Entry(None, passed_over=rows)]))
        return tally

    tally = tally_of(UncheckedRows("tip", 2, Decimal("1.50")), UncheckedRows("fee", 1, None))
    tally.merge(tally_of(UncheckedRows("tip", 1, Decimal(2)), UncheckedRows("fee", 1, Decimal(1))))
    assert tally.rows_not_checked() == {
        '"tip", whose amounts come to 3.50': 3,
        '"fee", whose amounts cannot all be read': 2,
    }
    assert tally.exit_status(strict=True) == 0
    tally.merge(Tally(files_overlap=True))
    assert all("counting again" in what for what in tally.rows_not_checked())
