"""JSON-RPC as Godot and Lua write it."""

import json
from functools import partial

import pytest

import bourre_rules as br
from bourre_rules.rpc import handle
from tests.release.calls import calls, reply, result
from tests.release.texts import LOGS, STATES
from tests.rigging import NAMES, with_tricks


def godot(value):
    """Every number is a float, and keys are sorted."""
    return json.loads(json.dumps(value, sort_keys=True), parse_int=float)


def lua(value, empty):
    """A table keeps no null and no order, and an empty one is always a list or always an object."""
    if isinstance(value, dict):
        kept = [key for key in reversed(value) if value[key] is not None]
        return {key: lua(value[key], empty) for key in kept} or empty()
    if isinstance(value, list):
        return [lua(item, empty) for item in value] or empty()
    return int(value) if isinstance(value, float) and value.is_integer() else value


ENCODERS = {"godot": godot, "lua []": partial(lua, empty=list), "lua {}": partial(lua, empty=dict)}
pytestmark = pytest.mark.parametrize("encode", ENCODERS.values(), ids=ENCODERS)
FRESH = br.deal(br.new_table(NAMES[:3]), br.shuffle(1))


def assert_the_same(encode, method, **params):
    # As text, so that 1.0 is not 1 and the order of the players counts.
    assert json.dumps(result(method, **dict(encode(params)))) == json.dumps(
        result(method, **params)
    )


def test_every_call_has_the_same_result(encode):
    for method, params in calls():
        if params != {"seed": None}:
            assert_the_same(encode, method, **params)


def test_every_released_value_is_read_the_same(encode):
    uses = {"rules": ("new_table", "rules"), "table": ("split_pot", "table")}
    uses["hand"] = uses["view"] = ("to_log", "hand")
    for state in STATES.values():
        kind = state["json"]["format"].removeprefix("bourre-").removesuffix("/1")
        method, name = uses.get(kind, ("describe", "value"))
        params = {name: state["json"]} | ({"players": NAMES} if kind == "rules" else {})
        assert_the_same(encode, method, **params)


def test_every_released_log_is_judged_the_same(encode):
    def judged(source):
        # Of two players dealt the same card, a finding names whoever is listed second.
        reports = result("validate", source=source)
        return [it | {"findings": [one["rule"] for one in it["findings"]]} for it in reports]

    for name, log in LOGS.items():
        if "lines" in log:
            assert judged(encode(log["lines"])) == judged(log["lines"]), name


@pytest.mark.parametrize(
    ("method", "params"),
    [
        ("draw", {"hand": br.to_dict(FRESH), "player": "Ann", "cards": []}),
        ("new_table", {"players": NAMES, "rules": {}, "excused": []}),
        ("arrange", {"table": br.to_dict(FRESH.table), "hands": {}, "stock": [], "seed": 1}),
        ("arrange", {"table": br.to_dict(FRESH.table), "hands": {"Bo": []}, "seed": 1}),
        ("describe", {"value": br.to_dict(br.Draw()), "names": {}}),
        ("advise", {"view": br.to_dict(br.view(FRESH, "Ann")), "actions": [], "seed": 1}),
        ("validate", {"source": br.to_log(FRESH), "overrides": {}, "ignore": [], "map": {}}),
        ("validate", {"source": br.to_log(FRESH) | {"result": {}, "dealt": {}, "rules": {}}}),
        ("validate", {"source": br.to_log(FRESH), "map": {"actions": {}, "rules": {}}}),
    ],
)
def test_an_empty_list_or_object_is_taken_for_what_belongs_there(encode, method, params):
    assert_the_same(encode, method, **params)


def test_a_row_may_hold_an_empty_list_at_any_depth(encode):
    rows = [
        *({"game": 1, "who": name, "did": "seat", "data": {}} for name in ("Ann", "Bo")),
        {"game": 1, "who": "Bo", "did": "deal", "data": {"cards": ["2S"]}},
        {"game": 1, "who": "Ann", "did": "draw", "data": {"cards": []}},
        {"game": 1, "who": "Bo", "did": "fold", "data": {}},
    ]
    columns = {"hand": "game", "player": "who", "action": "did", "cards": "data.cards"}
    params = {"source": rows, "map": {"columns": columns}}
    (report,) = result("validate", **encode(params))
    assert (report["verdict"], report["recap"]["moves"][0]["count"]) == ("valid", 0)


def test_a_lost_null_does_not_bring_back_the_presets_limits(encode):
    rules = br.WIKIPEDIA.replace(max_discards_by_players=None)
    record = br.to_log(br.deal(br.new_table(NAMES, rules=rules), br.shuffle(1)))
    assert record["rules"]["preset"] == "wikipedia"
    assert result("replay", record=encode(record))["table"]["rules"] | {
        "format": "bourre-rules/1"
    } == br.to_dict(rules)

    def limits(**options):
        table = result("new_table", players=NAMES, rules=encode({"preset": "wikipedia", **options}))
        return table["rules"]["max_discards_by_players"]

    assert (limits(ante=2), limits(max_discards_by_players={})) == ({"7": 3, "8": 3}, None)


def test_a_players_view_cannot_become_a_spectators(encode):
    view = encode(br.to_dict(br.view(FRESH, "Ann")))
    del view["player"]
    assert "dealt in sees cards" in reply("to_log", {"hand": view})["error"]["message"]
    missing = reply("fold", encode({"hand": br.to_dict(FRESH)}))["error"]
    assert (missing["code"], "'player'" in missing["message"]) == (-32602, True)


def test_players_may_be_named_like_keys(encode):
    table = br.new_table(["rules", "moves", "name"], chips=9)
    hand = with_tricks(table, rules=3, moves=2, name=0)
    assert_the_same(encode, "validate", source=br.to_log(hand))
    assert_the_same(encode, "settle", hand=br.to_dict(br.view(hand, None)))


def test_a_call_may_have_no_parameters(encode):
    request = encode({"jsonrpc": "2.0", "id": 7, "method": "shuffle", "params": {"seed": None}})
    answer = json.loads(handle(json.dumps(request)))
    assert (answer["id"], len(answer["result"])) == (7, 52)
