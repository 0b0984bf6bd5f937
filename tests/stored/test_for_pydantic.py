import asyncio
import json
import runpy
import subprocess
import sys
from typing import Annotated, Any

import httpx
import pydantic
import pytest
from fastapi import Body, FastAPI
from jsonschema import Draft202012Validator
from pydantic import TypeAdapter

import bourre_rules as br
from tests.release.stored import values
from tests.rigging import EXAMPLES

EVERY = values()
EVERY["advice"] = br.advise(EVERY["view"], seed=1, samples=2)[-1]
HAND = EVERY["hand"]
VALUES = {name: value for name, value in EVERY.items() if not isinstance(value, br.Hand)}
BASES = {"action": (br.Action, br.AnyAction), "event": (br.Event, br.AnyEvent)}


def kinds_of(name):
    return (type(VALUES[name]), *BASES.get(name.split("-")[0], ()))


def echo_app(kind):
    app = FastAPI()

    @app.post("/")
    async def echo(value: Annotated[kind, Body()]) -> kind:
        assert isinstance(value, kind)
        return value

    return app


def post(app, text, path="/"):
    async def call():
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://app") as client:
            return await client.post(
                path, content=text, headers={"content-type": "application/json"}
            )

    return asyncio.run(call())


@pytest.mark.parametrize("name", VALUES)
def test_a_field_reads_and_writes_the_stored_form(name):
    value, data = VALUES[name], br.to_dict(VALUES[name])
    for kind in kinds_of(name):
        model = pydantic.create_model("Message", one=(kind, ...), many=(list[kind | None], ...))
        message = model(one=value, many=[data, None])
        assert message.many == [value, None]
        assert message.model_dump() == {"one": data, "many": [data, None]}
        assert model.model_validate_json(message.model_dump_json()) == message


@pytest.mark.parametrize("mode", ["validation", "serialization"])
@pytest.mark.parametrize("name", VALUES)
def test_a_schema_takes_the_values_of_its_class_and_no_others(name, mode):
    for kind in kinds_of(name):
        schema = Draft202012Validator(TypeAdapter(kind).json_schema(mode=mode))
        for value in VALUES.values():
            assert schema.is_valid(br.to_dict(value)) == isinstance(value, kind)


@pytest.mark.parametrize("name", VALUES)
def test_a_body_and_a_response_fit_the_openapi_document(name):
    data = br.to_dict(VALUES[name])
    for kind in kinds_of(name):
        app = echo_app(kind)
        assert post(app, json.dumps(data)).json() == data
        document = app.openapi()
        call = document["paths"]["/"]["post"]
        for part in (call["requestBody"], call["responses"]["200"]):
            schema = part["content"]["application/json"]["schema"]
            validator = Draft202012Validator(schema | {"components": document["components"]})
            assert validator.is_valid(data)
            assert not validator.is_valid(data | {"deck": []})


def test_openapi_names_each_type_once():
    names = set(echo_app(br.View).openapi()["components"]["schemas"])
    assert {"View", "Table", "Rules", "Event", "TrickTaken", "Settlement", "Card"} <= names
    assert not [name for name in names if not name.isalnum() or name == "Hand"]


def test_a_model_of_the_same_name_keeps_its_own_schema():
    own = pydantic.create_model("Table", legs=(int, ...))
    model = pydantic.create_model("Room", own=(own, ...), ours=(br.Table, ...))
    data = {"own": {"legs": 4}, "ours": br.to_dict(VALUES["table"])}
    Draft202012Validator(model.model_json_schema()).validate(data)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"action": "play", "card": "ZZ"}', "action.card: is not a card"),
        ('{"action": "play", "card": NaN}', "action.card: must be a string"),
        ('{"action": "play", "card": "\\ud800"}', "action.card: is not a card"),
        ('{"action": "fold", "\\ud800": 1}', "unknown key"),
        ('{"action": "draw", "cards": ' + "[" * 600 + "]" * 600 + "}", "must be a string"),
        ("[1]", "must be an object"),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("kind", BASES["action"])
def test_a_bad_body_is_a_422_with_the_cause(kind, text, cause):
    response = post(echo_app(kind), text)
    assert response.status_code == 422
    assert cause in response.json()["detail"][0]["msg"]


@pytest.mark.parametrize(
    "name", ["rules", "table", "view", "refusal", "settlement", "event-drew", "advice"]
)
def test_no_damaged_key_is_a_500(name):
    app, data = echo_app(type(VALUES[name])), br.to_dict(VALUES[name])
    for key in data:
        for bad in (float("nan"), "\ud800", ["\ud800"], {"\ud800": "\ud800"}):
            assert post(app, json.dumps(data | {key: bad})).status_code == 422


@pytest.mark.parametrize("as_any", [False, True])
@pytest.mark.parametrize(
    "kind", [br.View, br.View | None, br.Table | br.View, pydantic.SerializeAsAny[br.View], Any]
)
def test_include_and_exclude_reach_inside_a_value(kind, as_any):
    view = br.view(HAND, HAND.turn)
    message = pydantic.create_model("Message", views=(list[kind], ...))(views=[view])

    def dumped(**trims):
        trims = {how: {"views": {0: keys}} for how, keys in trims.items()}
        data = message.model_dump(serialize_as_any=as_any, **trims)
        assert json.loads(message.model_dump_json(serialize_as_any=as_any, **trims)) == data
        return data["views"][0]

    expected = br.to_dict(view)
    assert dumped() == expected
    assert dumped(include={"pot": True, "events": {-1: {"seq"}}}) == {
        "pot": view.pot,
        "events": [{"seq": view.events[-1].seq}],
    }
    del expected["cards"], expected["events"][0]["cards"]
    assert dumped(exclude={"cards": True, "events": {"__all__": {"cards"}}}) == expected


def test_a_route_can_trim_its_response():
    app, view = FastAPI(), br.view(HAND, HAND.turn)
    app.post("/", response_model=br.View, response_model_include={"pot"})(lambda: view)
    assert post(app, "").json() == {"pot": view.pot}


@pytest.mark.parametrize("name", VALUES)
def test_every_value_can_be_serialized_as_any(name):
    adapter = TypeAdapter(type(VALUES[name]))
    assert adapter.dump_python(VALUES[name], serialize_as_any=True) == br.to_dict(VALUES[name])


def test_an_error_names_the_class_and_no_address():
    with pytest.raises(pydantic.ValidationError) as caught:
        TypeAdapter(br.Fold | br.Play).validate_python({"action": "play"})
    places = [error["loc"] for error in caught.value.errors()]
    assert places == [("function-plain[Fold()]",), ("function-plain[Play()]",)]
    assert "0x" not in str(caught.value)


def test_an_error_quotes_no_card():
    with pytest.raises(pydantic.ValidationError) as caught:
        TypeAdapter(br.Draw).validate_python({"action": "play", "card": "AS"})
    assert "expected Draw" in str(caught.value)
    assert "AS" not in caught.value.json()


@pytest.mark.parametrize("kind", [br.Hand, br.Position])
def test_a_hand_is_no_field(kind):
    with pytest.raises(pydantic.PydanticSchemaGenerationError):
        TypeAdapter(kind)


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize("kind", [br.View, br.View | None, br.View | br.Table])
def test_a_hand_cannot_pass_for_a_view(kind):
    for given in (HAND, br.to_dict(HAND)):
        with pytest.raises(pydantic.ValidationError):
            TypeAdapter(kind).validate_python(given)
    for as_any in (False, True):
        with pytest.raises(ValueError, match="Hand"):
            TypeAdapter(kind).dump_json(HAND, serialize_as_any=as_any)


def test_the_library_does_not_import_pydantic():
    program = "import sys, bourre_rules as br; br.to_dict(br.Fold()); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "bourre_rules._game.hooks" in loaded
    assert "pydantic" not in loaded


def test_a_value_can_be_inspected_without_pydantic():
    program = "import sys, inspect, bourre_rules as br; sys.modules['pydantic'] = None; "
    subprocess.run([sys.executable, "-c", program + "inspect.getmembers(br.Fold())"], check=True)


def test_the_example_app():
    app = runpy.run_path(EXAMPLES / "fastapi_app.py")["app"]
    first, draw = f"/{app.state.hand.turn}/move", '{"action": "draw", "cards": []}'
    assert post(app, draw, first).json()["view"]["events"][-1]["event"] == "drew"
    assert post(app, draw, first).json()["refusal"]["rule"] == "turn.order"
    assert post(app, '{"action": "misplay", "card": "AS"}', first).status_code == 422
