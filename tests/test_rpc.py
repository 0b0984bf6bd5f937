"""JSON-RPC, through `handle` and through the command."""

import inspect
import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bourre_rules as br
from bourre_rules import _rpc_methods
from bourre_rules.rpc import handle
from tests.rigging import EXAMPLES, NAMES, played

HAND = played(br.deal(br.new_table(NAMES[:3]), br.shuffle(1)))


def request(method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": 7, "method": method, "params": params})


def call(method, **params):
    reply = json.loads(handle(request(method, **params)))
    assert (reply["jsonrpc"], reply["id"]) == ("2.0", 7)
    return reply["result"] if "result" in reply else reply["error"]


def test_a_hand_is_played_as_in_python():
    table = call("new_table", players=NAMES[:3], rules={"preset": "pagat", "ante": 2}, chips=50)
    hand = call("deal", table=table, deck=call("shuffle", seed=3))
    ours = br.deal(br.new_table(NAMES[:3], rules=br.PAGAT.replace(ante=2), chips=50), br.shuffle(3))
    while turn := call("view", hand=hand, player=None)["turn"]:
        action = call("legal_actions", hand=call("view", hand=hand, player=turn))[-1]
        hand = call("apply", hand=hand, player=turn, action=action)
        ours = br.apply(ours, turn, br.legal_actions(ours)[-1])
    assert hand == br.to_dict(ours)
    result = call("settle", hand=hand)
    assert call("describe", value=result) == br.describe(br.settle(ours))
    (report,) = call("validate", source=[call("to_log", hand=hand)], default_rules="pagat")
    assert (report["verdict"], report["file"]) == ("valid", None)


def test_positions_and_advice_are_as_in_python():
    table = br.new_table(NAMES[:2])
    deck = call("arrange", table=br.to_dict(table), hands={"Ann": "AS KS"}, turn_up="2S", seed=1)
    view = br.view(br.deal(table, deck), "Ann")
    asked = {"view": br.to_dict(view), "seed": 1}
    best = br.advise(view, seed=1, samples=9)[0]
    assert call("advise", **asked, samples=9)[0] == {
        "action": br.to_dict(best.action),
        **{key: getattr(best, key) for key in ("net", "error", "wins", "bourre")},
        "loss": 0,
        "loss_error": 0,
    }
    assert call("sample_hands", **asked) == [br.to_dict(next(br.sample_hands(view, seed=1)))]
    assert call("bots.quick", view=asked["view"]) == br.to_dict(br.bots.quick(view))
    assert "from 1 to 1000" in call("advise", **asked, samples=10**9)["message"]


def test_an_illegal_move_is_error_1_with_its_refusal():
    error = call("play", hand=br.to_dict(HAND), player="Bo", card="AS")
    refusal = br.why_illegal(HAND, "Bo", br.Play("AS"))
    assert (error["code"], br.from_dict(error["data"], br.Refusal)) == (1, refusal)
    assert call("describe", value=error["data"], language="fr") == br.describe(
        refusal, language="fr"
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{", -32700),
        ("[" * 3000, -32700),
        ('{"id": 1, "id": 2}', -32700),
        ("1" * 5000, -32700),
        ('"' + "a" * 1_000_000 + '"', -32600),
        ("[]", -32600),
        ('{"id": 1, "method": "shuffle"}', -32600),
        ('{"jsonrpc": "2.0", "id": NaN, "method": "shuffle"}', -32600),
        (request("from_json"), -32601),
        (request("__import__"), -32601),
        (request("deal"), -32602),
        (request("shuffle", sead=1), -32602),
        (request("shuffle").replace("{}", "[1]"), -32602),
        (request("new_table", players={"Ann": 1, "Bo": 2}), -32602),
        (request("new_table", players=NAMES, rules="pagatt"), -32602),
        (request("fold", hand=br.to_dict(br.view(HAND, "Ann")), player="Ann"), -32602),
        (request("validate", source=str(EXAMPLES / "friday.jsonl")), -32602),
        (request("validate", source=[], map=str(EXAMPLES / "friday.jsonl")), -32602),
    ],
    ids=range(18),
)
def test_a_bad_message_gets_its_code(text, code):
    assert json.loads(handle(text))["error"]["code"] == code


def test_notifications_and_batches():
    quiet = {"jsonrpc": "2.0", "method": "shuffle"}
    assert handle(json.dumps(quiet)) == handle(json.dumps([quiet])) == ""
    replies = json.loads(handle(json.dumps([quiet, quiet | {"id": "a"}, 3])))
    assert [(reply["id"], "result" in reply) for reply in replies] == [("a", True), (None, False)]


def test_every_parameter_of_every_method_has_its_types():
    functions = _rpc_methods.METHODS.values()
    names = {name for function in functions for name in inspect.signature(function).parameters}
    assert names == set(_rpc_methods._JSON_TYPES)


GOOD = [br.to_dict(value) for value in (HAND, HAND.table, br.view(HAND, "Ann"), br.Play("AS"))]
leaves = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["Ann", "AS", ""])
)
anything = st.recursive(
    leaves | st.sampled_from(GOOD),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("players"), inner),
    max_leaves=4,
)


@pytest.mark.parametrize("method", _rpc_methods.METHODS)
@settings(max_examples=settings().max_examples // 5)
@given(data=st.data())
def test_no_parameters_cause_an_internal_error(method, data):
    usual = {"hand": GOOD[0], "table": GOOD[1], "player": "Ann", "action": GOOD[3], "card": "AS"}
    params = {}
    for name, parameter in inspect.signature(_rpc_methods.METHODS[method]).parameters.items():
        if parameter.default is parameter.empty or data.draw(st.booleans()):
            params[name] = data.draw(st.just(usual[name]) | anything if name in usual else anything)
    assert json.loads(handle(request(method, **params))).get("error", {}).get("code") != -32603


def test_the_command_answers_the_message_after_each_bad_one():
    good = request("cut", deck=list(map(str, br.DECK)), n=1).encode()
    bad = [
        b"{",
        b"a" * 9_000_000,
        b"[" * 9000,
        request("shuffle", seed="?").encode().replace(b"?", b"\xe9"),
    ]
    lines = [b"\xef\xbb\xbf" + good + b"\r", b"", *(line for one in bad for line in (one, good))]
    command = [sys.executable, "-m", "bourre_rules", "serve"]
    done = subprocess.run(command, input=b"\n".join(lines), capture_output=True, check=True)
    replies = list(map(json.loads, done.stdout.splitlines()))
    assert ["result" in reply for reply in replies] == [True, *[False, True] * len(bad)]
    assert (replies[-1]["result"][0], done.stderr) == ("3C", b"")
