import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bourre_rules as br
from bourre_rules import strategies
from tests.release.stored import values
from tests.release.texts import GOLDEN, load
from tests.schemas import STATE

VALUES = values()


@settings(max_examples=settings().max_examples // 4)
@given(strategies.hands())
def test_everything_comes_back_and_fits_the_schema(hand):
    player = hand.turn or hand.dealer
    stored = [hand.rules, hand.table, hand, br.view(hand, player), br.view(hand, None)]
    stored += [br.why_illegal(hand, player, br.Draw(["2C", "2C"])), br.Draw(["2C", "2C"])]
    stored += [*br.events(hand, player)[-3:], *([] if hand.turn else [br.settle(hand)])]
    for value in stored:
        text = br.to_json(value)
        assert br.from_json(text, type(value)) == value
        STATE.validate(json.loads(text))


def test_the_schema_can_refuse():
    assert not STATE.is_valid(json.loads(GOLDEN["table"]) | {"carry": -1})
    assert not STATE.is_valid(json.loads(GOLDEN["view"]) | {"deck": []})


def test_a_client_may_write_an_action_by_hand():
    text = '{"format": "bourre-action/1", "action": "draw", "cards": ["th", "2♣"]}'
    assert br.from_json(text, br.Action) == br.Draw(["2C", "10H"])


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        (GOLDEN["view"], br.Hand, "expected bourre-hand, but this is 'bourre-view/1'"),
        (GOLDEN["action-fold"], br.Play, "expected Play, but this is Fold"),
        (GOLDEN["hand"].replace("hand/1", "hand/2"), br.Hand, "a version that this release cannot"),
        (GOLDEN["hand"][:-9], br.Hand, "not JSON"),
        ("[" * 100_000, br.Hand, "not JSON"),
        ("[]", br.Hand, "must be an object"),
        (GOLDEN["action-play"][:-1] + ', "card": "KS"}', br.Action, "a key comes twice"),
        (GOLDEN["action-play"][:-1] + ', "player": "Bo"}', br.Action, "unknown key 'player'"),
    ],
    ids=range(8),
)
def test_the_wrong_text_is_refused(text, kind, cause):
    with pytest.raises(ValueError, match=cause):
        br.from_json(text, kind)


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("hand", lambda d: d["deck"].pop(), r"deal\.cards"),
        ("hand", lambda d: d["moves"].pop(1), r"hand\.moves\[1\]: turn\.order"),
        ("hand", lambda d: d["reshuffles"][0].pop(), "needs a reshuffle"),
        ("hand", lambda d: d["reshuffles"].append([]), r"hand\.reshuffles"),
        ("table", lambda d: d["chips"].update(Bo=-1), r"table\.chips\.Bo: must be 0 or more"),
        ("table", lambda d: d["chips"].pop("Bo"), "must name every player"),
        ("table", lambda d: d.update(carry=True), "must be a whole number"),
        ("table", lambda d: d.update(dealer="Bo"), r"table\.dealer: does not agree"),
        ("table", lambda d: d["excused"].append("Cy"), "a player who sits out"),
        ("rules", lambda d: d.update(ante=9), "penalty_cap"),
        ("view", lambda d: d.update(pot=1), r"view\.pot: does not agree"),
        ("view", lambda d: d.update(player="Eve"), "its own draw's cards"),
        ("view", lambda d: d["events"].pop(2), r"turn\.order"),
        ("view-spectator", lambda d: d["events"].pop(), "an event is missing"),
        (
            "view-spectator",
            lambda d: d["events"][-3].update(card=d["events"][-4]["card"]),
            "view.events",
        ),
        ("settlement", lambda d: d["tricks"].update(Ann=9), "tricks do not add up"),
        ("settlement", lambda d: d["net"].update(Ann=999), "do not add up"),
        ("settlement", lambda d: d.update(pot=10**6), "do not add up"),
        ("settlement", lambda d: d["shortfall"].update(Ann=50), "do not add up"),
        ("settlement", lambda d: d["table"].update(excused=[]), "excuses do not follow"),
        ("event-drew", lambda d: d.update(count=6), "no more than five"),
    ],
)
def test_an_impossible_snapshot_is_refused_with_the_cause(name, damage, cause):
    stored = json.loads(GOLDEN[name])
    damage(stored)
    with pytest.raises(ValueError, match=cause):
        br.from_json(json.dumps(stored), type(VALUES[name]))


@settings(max_examples=settings().max_examples * 3)
@given(st.sampled_from(sorted(GOLDEN)), st.randoms(use_true_random=True))
def test_any_damage_is_refused_or_gives_a_value_that_writes_the_same(name, rng):
    stored = holder = br.to_dict(load(GOLDEN[name]))
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or not holder[key] or rng.random() < 0.2:
            break
        holder = holder[key]
    holder[key] = rng.choice(
        [None, True, -1, 0, 3, 1.5, "", "AS", "Bo", "Zed", [], {}, [[]], ["AS"]]
    )
    try:
        value = br.from_json(json.dumps(stored), type(VALUES[name]))
    except ValueError:
        return
    if isinstance(value, br.Draw):  # a client may list its discards in any order
        stored["cards"].sort(key=br.Card.parse)
    no_limits = '"max_discards_by_players": '  # an empty map of them is written as null
    meant = json.loads(json.dumps(stored).replace(no_limits + "{}", no_limits + "null"))
    assert json.loads(br.to_json(value)) == meant
