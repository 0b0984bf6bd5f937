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
from bourre_rules._rpc_errors import too_large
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
        "format": "bourre-advice/1",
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


def test_describe_takes_every_kind_of_value_with_or_without_its_format():
    view, names = br.view(HAND, "Ann"), {"Ann": "You", "Bo": "Beau"}
    for text, value in [("10H", br.Card.parse("10H")), ("H", br.Suit("H"))]:
        assert call("describe", value=text) == br.describe(value)
    for value in (view, view.events[0], br.Fold(), *br.advise(view, seed=1, samples=2)):
        data, words = br.to_dict(value), br.describe(value, names=names)
        assert call("describe", value=data, names=names) == words
        del data["format"]
        assert call("describe", value=data, names=names) == words


def test_a_null_leaves_any_optional_parameter_at_its_default():
    view = br.to_dict(br.view(HAND, "Ann"))
    assert call("advise", view=view, seed=1, samples=None) == call("advise", view=view, seed=1)
    assert len(call("sample_hands", view=view, samples=None)) == 1
    assert call("shuffle", sead=None)["code"] == call("shuffle", seed=2.0**53)["code"] == -32602


def test_advice_on_a_pot_beyond_a_float_is_still_json():
    view = br.view(br.deal(br.new_table(NAMES[:3], carry=10**400), br.shuffle(1)), "Ann")
    text = handle(request("advise", view=br.to_dict(view), seed=1, samples=9))
    advice = json.loads(text, parse_constant=pytest.fail)["result"]
    assert max(abs(one["net"]) for one in advice) == 1e308
    assert [br.from_dict(one, br.Advice) for one in advice] == list(
        br.advise(view, seed=1, samples=9)
    )
    assert all(isinstance(call("describe", value=one), str) for one in advice)


def outcomes(text):
    replies = json.loads(handle(text))
    replies = replies if isinstance(replies, list) else [replies]
    return [(reply["id"], reply.get("error", {}).get("code")) for reply in replies]


def batch(*requests):
    return json.dumps([json.loads(one) | {"id": at} for at, one in enumerate(requests)])


def test_a_batch_of_too_many_requests_is_refused_to_each():
    assert outcomes(batch(*[request("shuffle")] * 1000)) == [(at, None) for at in range(1000)]
    assert outcomes(batch(*[request("shuffle")] * 1001)) == [(at, -32600) for at in range(1001)]
    assert outcomes(json.dumps([1] * 1001)) == [(None, -32600)]


def test_the_requests_that_go_over_a_messages_work_are_refused_and_the_others_answered():
    many = request("sample_hands", view=br.to_dict(br.view(HAND, "Ann")), samples=1000)
    codes = [code for _, code in outcomes(batch(*[many] * 150, request("shuffle")))]
    assert codes == [None] * 5 + [-32600] * 145 + [None]
    assert "50,000 records or rows" in call("validate", source=[{}] * 50_001)["message"]


@pytest.mark.parametrize(
    ("params", "code"),
    [
        (json.dumps({"id": 1, "seed": "a" * 1_000_000}), -32600),
        ('{"seed": 1, "seed": 2}', -32700),
        ("[" * 300 + "]" * 300, -32700),
    ],
    ids=["too large", "a key twice", "too deep"],
)
def test_a_request_that_is_not_read_still_gets_its_own_id(params, code):
    first, last = f'{{"id": 7, "params": {params}}}', f'{{"params": {params}, "id" : "a,}}"}}'
    assert outcomes(first) == [(7, code)]
    assert outcomes(last) == [("a,}", code)]
    assert outcomes(f'[{first}, {{"method": "shuffle"}}, {last}]') == [(7, code), ("a,}", code)]


awkward = st.text('id"\\{}[],: é', max_size=6) | st.just("id")


@settings(max_examples=settings().max_examples // 2)
@given(
    awkward | st.integers(),
    st.dictionaries(awkward, awkward | st.lists(st.dictionaries(awkward, awkward), max_size=2)),
    st.integers(1, 9),
)
def test_an_id_is_found_wherever_the_message_is_cut_into_pieces(number, others, size):
    text = json.dumps(others | {"id": number}, sort_keys=True)
    pieces = (text[at : at + size] for at in range(0, len(text), size))
    assert json.loads(too_large(pieces))["id"] == number


def test_a_header_is_told_that_messages_are_lines():
    assert "one line" in json.loads(handle("Content-Length: 52"))["error"]["message"]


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
        b'{"params": {"seed": "' + "é".encode() * 4_500_000 + b'"}, "id": 8}',
        request("shuffle", seed="?").encode().replace(b"?", b"\xe9"),
    ]
    lines = [b"\xef\xbb\xbf" + good + b"\r", b"", *(line for one in bad for line in (one, good))]
    command = [sys.executable, "-m", "bourre_rules", "serve"]
    done = subprocess.run(command, input=b"\n".join(lines), capture_output=True, check=True)
    replies = list(map(json.loads, done.stdout.splitlines()))
    assert ["result" in reply for reply in replies] == [True, *[False, True] * len(bad)]
    assert [reply["id"] for reply in replies[1::2]] == [None, None, None, 8, None]
    assert (replies[-1]["result"][0], done.stderr) == ("3C", b"")
