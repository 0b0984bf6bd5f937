"""The JSON Schemas that ship in the package."""

import json
from importlib.resources import files

from jsonschema import Draft202012Validator


def schema(name):
    text = (files("bourre_rules") / "schemas" / f"{name}.schema.json").read_text("utf-8")
    Draft202012Validator.check_schema(json.loads(text))
    return Draft202012Validator(json.loads(text))


LOG, STATE = schema("bourre-log-1"), schema("bourre-state-1")
