"""The cases are right, by the engine and by the specification, and they leave nothing out."""

import io
import json
from pathlib import Path

import pytest
from attrs import asdict

import bourre_rules as br
from bourre_rules._conformance.suite import exported, lines_of, log_cases
from bourre_rules._game.options import LATER_OPTIONS, OPTIONS
from bourre_rules._spec import deal, machine, play, settle, turns
from bourre_rules._spec.clauses import CLAUSES
from tests.conformance.referee import (
    Referee,
    action_of,
    cards,
    options_of,
    plain_settlement,
    table_of,
)
from tests.unseen.oracle import deal_exists

LOGS = log_cases()
OF_UNSEEN_CARDS = [case for case in LOGS if "/unseen-" in case["id"]]
OF_THE_GAME = [
    case for case in LOGS if not case["rule"].startswith("log.") and case not in OF_UNSEEN_CARDS
]
EARLIER_FAULTS = {
    "play.follow-suit/after-a-wrong-lead": ["turn.order"],
    "settle.net/after-a-wrong-hand": ["settle.net"],
    "settle.pot/and-the-wrong-winner": ["settle.winner"],
}
"""The cases of going on after a fault, and the fault that each goes on from."""
POSITIONS, SETTLEMENTS, SHUFFLES = (
    json.loads(exported()[f"{name}.json"]) for name in ("positions", "settlements", "shuffles")
)
# Limits are each reader's own, and an unreadable file cannot share a stream with other cases.
RULES = [rule for rule in CLAUSES if rule not in ("log.limit", "log.unreadable")]


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=[case["id"] for case in cases])


def verdict(case):
    return case["expect"][-1]["verdict"]


def validated(case, **changes):
    reports = br.validate(io.StringIO("\n".join(lines_of(case))), overrides=changes)
    return [
        {"verdict": r.verdict, "findings": [{"rule": f.rule, "move": f.move} for f in r.findings]}
        for r in reports
    ]


def values_of(option):
    """Each value of a switch or a choice; of any other option, the standard one."""
    return OPTIONS[option].choices if option != "max_discards" else [OPTIONS[option].default]


@each(LOGS)
def test_the_validator_agrees(case):
    assert validated(case) == case["expect"]


@each(OF_THE_GAME)
def test_the_specification_agrees(case):
    expected = case["expect"]
    if verdict(case) == "malformed":  # a log cannot get as far as breaking this rule
        expected = [{"verdict": "invalid", "findings": [{"rule": "deal.players", "move": None}]}]
    assert Referee(case["hands"]).reports == expected


@each(OF_UNSEEN_CARDS)
def test_a_deal_fits_the_moves_up_to_the_one_at_fault_and_no_further(case):
    (hand,), (report,) = case["hands"], case["expect"]
    hand = hand | {"rules": asdict(options_of(hand))}
    sound = report["findings"][0]["move"] - 1 if report["findings"] else len(hand["moves"])
    assert deal_exists(hand | {"moves": hand["moves"][:sound]})
    assert deal_exists(hand | {"moves": hand["moves"][: sound + 1]}) == (verdict(case) != "invalid")


@each(LOGS)
def test_a_case_has_at_most_one_fault_and_it_is_against_its_rule(case):
    cited = [finding["rule"] for report in case["expect"] for finding in report["findings"]]
    rule = "log.player" if case["rule"] == "deal.players" else case["rule"]
    earlier = EARLIER_FAULTS.get(case["id"], [])
    assert cited == earlier + [rule] * (verdict(case) in ("invalid", "malformed"))
    assert case["id"].startswith(f"{case['rule']}/")


def test_ids_are_distinct():
    ids = [case["id"] for case in LOGS + POSITIONS + SETTLEMENTS]
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize("rule", RULES)
def test_every_rule_accepts_a_case_and_rejects_one(rule):
    verdicts = {verdict(case) for case in LOGS if case["rule"] == rule}
    assert "valid" in verdicts
    assert verdicts & {"invalid", "malformed"}


@each([case for case in OF_THE_GAME if verdict(case) == "valid"])
def test_an_accepting_case_exercises_its_rule(case):
    """The rule ruled something out in it, or would reject it if one option were changed."""
    if case["rule"] not in Referee(case["hands"]).exercised:
        changed = [{option: v} for option in OPTIONS for v in values_of(option)]
        reports = (Referee(case["hands"], **change).reports[-1] for change in changed)
        assert case["rule"] in (finding["rule"] for r in reports for finding in r["findings"])


def decides(case, change):
    changed = validated(case, **change)[-1]["verdict"]
    return verdict(case) != changed == Referee(case["hands"], **change).reports[-1]["verdict"]


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_decides_a_case(option):
    """A program that is stuck at any one value gets some verdict wrong."""
    cases = [case for case in OF_THE_GAME if verdict(case) != "malformed"]
    for value in values_of(option):
        others = [case for case in cases if getattr(options_of(case["hands"][0]), option) != value]
        assert any(decides(case, {option: value}) for case in others), value


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("cinch", "highest_honour"),
        *((option, value) for option in LATER_OPTIONS for value in values_of(option)[1:]),
    ],
)
def test_every_later_value_has_a_case_that_the_default_gets_wrong(option, value):
    sound = [case for case in OF_THE_GAME if verdict(case) != "malformed"]
    cases = [case for case in sound if getattr(options_of(case["hands"][0]), option) == value]
    assert any(decides(case, {option: OPTIONS[option].default}) for case in cases)


def test_a_case_names_a_later_option_only_when_it_uses_it():
    hands = [hand for case in OF_THE_GAME + OF_UNSEEN_CARDS for hand in case["hands"]]
    hands += [case["hand"] for case in POSITIONS + SETTLEMENTS]
    stated = [hand["rules"] for hand in hands if isinstance(hand["rules"], dict)]
    for option in LATER_OPTIONS:
        values = {rules[option] for rules in stated if option in rules}
        assert values == set(values_of(option)[1:])


def specified(record):
    hand = deal.deal(table_of(record), cards(record["deck"]))
    for move in record["moves"]:
        hand = machine.step(hand, move["player"], action_of(move))
    return hand


@each(POSITIONS)
def test_a_position_has_its_legal_cards(case):
    hand, model = br.replay(case["hand"]), specified(case["hand"])
    assert case["expect"] == {"turn": hand.turn, "legal": list(map(str, br.legal_cards(hand)))}
    legal = sorted(play.legal(model, turns.turn(model)))
    assert case["expect"] == {"turn": turns.turn(model), "legal": list(map(str, legal))}


@each(SETTLEMENTS)
def test_a_hand_has_its_settlement(case):
    model = settle.settle(specified(case["hand"]))
    dealer = deal.dealt_in(model.table)[-1]
    assert case["expect"] == plain_settlement(model) | {"next_dealer": dealer}
    ours = br.settle(br.replay(case["hand"]))
    assert case["expect"] == {
        "tricks": dict(ours.tricks),
        "winner": ours.winner,
        "tied": list(ours.tied),
        "bourred": list(ours.bourred),
        "pot": ours.pot,
        "net": dict(ours.net),
        "shortfall": dict(ours.shortfall),
        "carry_out": ours.table.carry,
        "next_excused": list(ours.table.excused),
        "next_dealer": ours.table.dealer,
    }


@pytest.mark.parametrize("vector", SHUFFLES)
def test_the_shuffles_are_those_of_the_manual(vector):
    page = (Path(__file__).parents[2] / "docs/spec/shuffle.md").read_text(encoding="utf-8")
    assert " ".join(vector["expect"]) in " ".join(page.split())
    if "seed" in vector:
        assert list(map(str, br.shuffle(vector["seed"]))) == vector["expect"]
