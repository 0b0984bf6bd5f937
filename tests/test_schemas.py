"""The schemas and the code take the same documents, and refuse the same."""

import json
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest

import bourre_rules as br
from tests.release.texts import GOLDEN, load
from tests.schemas import LOG, STATE

OPTIONS = [
    ({"win_cap": 0}, False),
    ({"fixed_penalty": 0}, False),
    ({"penalty_cap": 0}, False),
    ({"ante": -1}, False),
    ({"ante": True}, False),
    ({"max_discards": 2.5}, False),
    ({"max_discards_by_players": {"9": 3}}, False),
    ({"ante": 0, "win_cap": 0}, False),
    ({"ante": 0, "win_cap": 1}, True),
    ({"ante": 1.0}, True),
    ({"win_cap": None}, True),
    ({"max_discards": 3.0}, True),
    ({"max_discards_by_players": {}}, True),
    ({"max_discards_by_players": {"8": 3.0}}, True),
]
OWN_VALUE = {"any": ["thing"]}


def objects(value, path=()):
    """Each object in a document, with the path to it."""
    if isinstance(value, dict):
        yield path, value
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from objects(value[key], (*path, key))


def places(*documents):
    """A document and a path for each sort of object. Validating is slow, so the shortest wins."""
    found = {}
    for document in sorted(documents, key=lambda document: len(str(document))):
        for path, part in objects(document):
            holder = next((key for key in reversed(path) if isinstance(key, str)), None)
            sort = holder, part.get("format"), part.get("action"), part.get("event")
            found.setdefault(sort, (document, path))
    return list(found.values())


def with_key(document, path, key, value):
    copy = deepcopy(document)
    reduce(getitem, path, copy)[key] = value
    return copy


def loads(document):
    try:
        load(json.dumps(document))
    except ValueError:
        return False
    return True


def judged(record):
    [report] = br.validate([record])
    return report.verdict, list(report.warnings)


def full_record():
    rules = br.STANDARD.replace(max_discards_by_players={8: 3})
    hand = br.deal(br.new_table(["Ann", "Bo", "Cy"], rules=rules, chips=20), br.shuffle(1))
    dealt = {player: list(map(str, br.view(hand, player).cards)) for player in hand.players}
    while hand.turn:
        hand = br.apply(hand, hand.turn, br.legal_actions(hand)[-1])
    return br.to_log(hand) | {"dealt": dealt, "bought": {"Ann": 0}}


@pytest.mark.parametrize(("options", "allowed"), OPTIONS, ids=str)
def test_stored_options(options, allowed):
    rules = json.loads(br.to_json(br.STANDARD)) | options
    assert (STATE.is_valid(rules), loads(rules)) == (allowed, allowed)


@pytest.mark.parametrize(("options", "allowed"), OPTIONS, ids=str)
def test_logged_options(options, allowed):
    record = {"players": ["Ann", "Bo"], "rules": options}
    assert (LOG.is_valid(record), judged(record)[0] != "malformed") == (allowed, allowed)


def test_a_log_takes_an_x_key_in_every_object():
    for record, path in places(full_record()):
        marked = with_key(record, path, "x-note", OWN_VALUE)
        assert (LOG.is_valid(marked), judged(marked)) == (True, ("valid", [])), path
        stray = with_key(record, path, "note", OWN_VALUE)
        assert not LOG.is_valid(stray), path
        assert judged(stray) != ("valid", []), path


def test_an_x_action_is_no_move():
    record = {"players": ["Ann", "Bo"], "moves": [{"action": "x-chat", "text": "Allons"}]}
    assert (LOG.is_valid(record), judged(record)) == (True, ("incomplete", []))
    record["moves"].append({"player": "Ann", "action": "fold"})  # a move needs a dealer
    assert (LOG.is_valid(record), judged(record)[0]) == (False, "malformed")


def test_a_log_takes_any_whole_number_with_a_point():
    record = json.loads(json.dumps(full_record()), parse_int=float)
    assert (LOG.is_valid(record), judged(record)) == (True, ("valid", []))


def test_a_stored_form_takes_no_x_key():
    for document, path in places(*map(json.loads, GOLDEN.values())):
        marked = with_key(document, path, "x-note", OWN_VALUE)
        assert (STATE.is_valid(marked), loads(marked)) == (False, False), path


@pytest.mark.parametrize("name", GOLDEN)
def test_a_stored_form_takes_any_whole_number_with_a_point(name):
    text = br.to_json(load(GOLDEN[name]))
    document = json.loads(text, parse_int=float)
    STATE.validate(document)
    assert br.to_json(load(json.dumps(document))) == text


@pytest.mark.parametrize("carry", [0.5, 2.0**53, float("inf"), float("nan")])
def test_a_float_that_may_not_be_the_number_meant_is_refused(carry):
    with pytest.raises(ValueError, match=r"table\.carry: must be a whole number"):
        load(json.dumps(json.loads(GOLDEN["table"]) | {"carry": carry}))


@pytest.mark.parametrize(
    ("name", "path", "kind", "allowed"),
    [
        ("table", ["rules"], "rules", True),
        ("table", ["rules"], "table", False),
        ("hand", ["table"], "table", True),
        ("hand", ["moves", 0], "action", False),
        ("view", ["events", 0], "event", True),
        ("refusal", ["legal", 0], "action", True),
        ("event-handover", ["result"], "settlement", True),
    ],
)
def test_a_value_inside_another_may_keep_its_own_format(name, path, kind, allowed):
    marked = with_key(json.loads(GOLDEN[name]), path, "format", f"bourre-{kind}/1")
    assert (STATE.is_valid(marked), loads(marked)) == (allowed, allowed)


def test_a_document_needs_its_format():
    assert STATE.is_valid({"format": "bourre-action/1", "action": "fold"})
    assert not STATE.is_valid({"format": "bourre-event/1", "action": "fold"})
    assert not STATE.is_valid({"action": "fold"})


def test_only_a_refusal_has_facts():
    for name, allowed in [("refusal", True), ("table", False)]:
        document = json.loads(GOLDEN[name]) | {"facts": {}}
        assert (STATE.is_valid(document), loads(document)) == (allowed, allowed)
