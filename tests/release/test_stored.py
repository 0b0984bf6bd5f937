"""Whatever users stored opens whole, and means what it meant."""

import json

import pytest

import bourre_rules as br
from tests.release.command import records, reports
from tests.release.stored import values
from tests.release.texts import (
    FILES,
    GOLDEN,
    LOGS,
    STATES,
    TYPED,
    judgements,
    load,
    lost,
    meaning,
    plain,
    read,
)
from tests.schemas import LOG, STATE

VALUES = values()
SHUFFLES = read("shuffles-1.jsonl")


@pytest.mark.parametrize("name", GOLDEN)
def test_golden_files_still_load(name):
    value, stored = VALUES[name], json.loads(GOLDEN[name])
    if name == "hand-replayed":
        # Which cards a replay invents is not promised, so the two agree only on what was logged.
        assert br.to_log(load(GOLDEN[name])) == br.to_log(value)
        value = load(GOLDEN[name])
    assert br.from_json(GOLDEN[name], type(value)) == load(GOLDEN[name]) == value
    assert lost(stored, json.loads(br.to_json(value))) == []
    STATE.validate(stored)


def test_every_released_action_and_event_has_a_golden_file():
    kinds = {type(value) for value in map(load, GOLDEN.values())}
    assert sum(issubclass(kind, br.Action | br.Event) for kind in kinds) == 14


@pytest.mark.parametrize("name", STATES)
def test_a_stored_value_opens_whole_and_means_the_same(name):
    state = STATES[name]
    value = load(json.dumps(state["json"]))
    written = br.to_json(value)
    assert lost(state["json"], json.loads(written)) == []
    assert br.from_json(written, type(value)) == value
    assert lost(state["meaning"], meaning(value)) == []
    STATE.validate(state["json"])


@pytest.mark.parametrize("name", LOGS)
def test_a_log_keeps_its_verdicts_and_findings(name):
    for old, new in zip(LOGS[name]["reports"], judgements(LOGS[name]), strict=True):
        new["findings"] = [finding for finding in new["findings"] if finding in old["findings"]]
        assert lost(old, new) == []


# A pot in cents made the unstated ante one cent, where it is one chip. The pot itself is the same.
CORRECTED_CARRY = {
    "typed: pot 1,200.50": 1197.5,
    "typed: pot 1.200,50": 1197.5,
    "typed: pot: 7.5": 4.5,
    "typed: a grid in a workbook": 4.5,
}


@pytest.mark.parametrize("name", FILES | TYPED)
def test_a_file_keeps_its_records_and_reports(name):
    file = FILES.get(name) or TYPED[name]
    if name in CORRECTED_CARRY:
        corrected = {"rules": {"preset": "standard", "ante": 1}, "carry_in": CORRECTED_CARRY[name]}
        file = file | {"records": [record | corrected for record in file["records"]]}
    # A key more in a record would be a statement that the file was not taken to make.
    assert records(file) == file["records"]
    for old, new in zip(file["reports"], reports(file), strict=True):
        new["findings"] = [finding for finding in new["findings"] if finding in old["findings"]]
        assert lost(old, new) == []


@pytest.mark.parametrize("name", [name for name in LOGS if name in STATES])
def test_the_log_of_a_stored_value_is_written_as_it_was(name):
    (record,) = LOGS[name]["lines"]
    value = load(json.dumps(STATES[name]["json"]))
    assert lost(record, br.to_log(value)) == []
    if isinstance(value, br.Hand):
        assert lost(record, br.to_log(br.replay(record))) == []
    LOG.validate(record)


@pytest.mark.parametrize("name", SHUFFLES)
def test_a_seed_gives_the_same_deck_and_reshuffles(name):
    vector = SHUFFLES[name]
    deck = br.shuffle(vector["seed"])
    assert plain(deck) == vector["deck"].split()
    if "draws" in vector:
        table = br.new_table(vector["players"], rules=br.Rules(max_discards=5))
        hand = br.deal(table, deck)
        for player, discards, held in vector["draws"]:
            hand = br.draw(hand, player, discards.split()) if held else br.fold(hand, player)
            assert plain(hand.cards(player)) == held.split()
        stocks = json.loads(br.to_json(hand))["reshuffles"]
        assert stocks == [stock.split() for stock in vector["reshuffles"]]


@pytest.mark.parametrize(
    ("change", "places"),
    [
        (lambda d: d.update(new=1), []),
        (lambda d: d["table"]["rules"].update(new=1), []),
        (lambda d: d["moves"][0].update(new=1), []),
        (lambda d: d.pop("filled_in"), [".filled_in"]),
        (lambda d: d["moves"][0].pop("player"), [".moves[0].player"]),
        (lambda d: d["moves"].pop(), [".moves"]),
        (lambda d: d["table"]["rules"].update(ante=3), [".table.rules.ante"]),
        (lambda d: d["table"].update(has_stacks=1), [".table.has_stacks"]),
        (lambda d: d["table"]["chips"].update(Zed=1), [".table.chips.Zed"]),
    ],
)
def test_a_loss_is_noticed_and_an_addition_is_not(change, places):
    changed = json.loads(GOLDEN["hand"])
    change(changed)
    assert lost(json.loads(GOLDEN["hand"]), changed) == places
