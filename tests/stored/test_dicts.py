import json
from functools import reduce

import pytest

import bourre_rules as br
from tests.release.stored import values
from tests.schemas import STATE

VALUES = values()
VALUES["advice"] = br.advise(VALUES["view"], seed=1, samples=2)[-1]
CYCLE = []
CYCLE += [CYCLE, CYCLE]
DEEP = reduce(lambda inner, _: {"a": inner, "b": inner}, range(2000), {})
DEEP_KEY = reduce(lambda inner, _: (inner,), range(2000), ())


def places(data):
    """Each dict or list, with each of its keys."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@pytest.mark.parametrize("name", VALUES)
def test_a_dict_is_the_parsed_text_and_comes_back_with_or_without_its_format(name):
    value = VALUES[name]
    data = br.to_dict(value)
    assert repr(data) == repr(json.loads(br.to_json(value)))
    assert br.from_dict(data, type(value)) == value
    del data["format"]
    assert br.from_dict(data, type(value)) == value
    with pytest.raises(ValueError, match="'format' is missing"):
        br.from_json(json.dumps(data), type(value))


def test_a_format_that_is_given_must_be_right():
    with pytest.raises(ValueError, match="expected bourre-action"):
        br.from_dict({"format": "bourre-event/1", "action": "fold"}, br.Action)


@pytest.mark.parametrize("name", ["table", "action-draw", "event-drew", "refusal", "advice"])
def test_what_json_cannot_hold_is_refused_wherever_it_stands(name):
    kind, data = type(VALUES[name]), br.to_dict(VALUES[name])
    for holder, key in places(data):
        good = holder[key]
        as_tuple = tuple(good) if isinstance(good, list) else (good,)
        for bad in (CYCLE, DEEP, as_tuple, {8: 3}, {DEEP_KEY: 1}, b"AS", float("nan"), object()):
            holder[key] = bad
            with pytest.raises(ValueError, match=f"^{name.split('-')[0]}"):
                br.from_dict(data, kind)
        holder[key] = good
    with pytest.raises(ValueError, match="a key that is not a string"):
        br.from_dict(data | {DEEP_KEY: 1}, kind)


@pytest.mark.parametrize(
    ("change", "allowed"),
    [
        ({"net": -3, "wins": 1, "loss": 123456789012345670000}, True),
        ({"action": {"action": "fold"}}, True),
        ({"action": {"action": "fold", "card": "AS"}}, False),
        ({"action": {"format": "bourre-event/1", "action": "fold"}}, False),
        ({"wins": 1.5}, False),
        ({"error": -1}, False),
        ({"net": True}, False),
        ({"net": None}, False),
        ({"gain": 1}, False),
    ],
    ids=str,
)
def test_advice_is_read_as_its_schema_says(change, allowed):
    data = br.to_dict(VALUES["advice"]) | change
    assert STATE.is_valid(data) == allowed
    if allowed:
        assert br.from_json(json.dumps(data), br.Advice).net == data["net"]
    else:
        with pytest.raises(ValueError, match=r"^advice"):
            br.from_dict(data, br.Advice)


def test_a_view_tells_a_client_what_it_would_need_the_rules_for():
    hand = br.deal(br.new_table(["Ann", "Bo", "Cy"]), br.shuffle(1))
    while True:
        view = br.view(hand, hand.turn)
        data = br.to_dict(view)
        for key in ("can_fold", "discard_limit", "prize", "penalty"):
            assert data[key] == getattr(view, key)
        assert data["winning"] == (view.winning and str(view.winning))
        assert data["last_trick"] == [{"player": p, "card": str(c)} for p, c in view.last_trick]
        if hand.turn is None:
            break
        hand = br.apply(hand, hand.turn, br.legal_actions(hand)[-1])
    assert len(data["last_trick"]) == 3
    with pytest.raises(ValueError, match=r"view\.prize: does not agree"):
        br.from_dict(data | {"prize": 99}, br.View)
    with pytest.raises(ValueError, match="unknown key 'prize'"):
        br.from_dict({"action": "fold", "prize": 1}, br.Action)
