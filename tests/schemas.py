"""The JSON Schemas that ship in the package. `python -m tests.schemas` rewrites their options."""

import json
from importlib.resources import files

from jsonschema import Draft202012Validator

from bourre_rules._game.options import AMOUNTS, LATER_OPTIONS, OPTIONS
from tests.rigging import ROOT

NAMES = ("bourre-log-1.schema.json", "bourre-state-1.schema.json")


def shipped(name):
    return json.loads((files("bourre_rules") / "schemas" / name).read_text("utf-8"))


def with_the_declared_options(name):
    schema = shipped(name)
    options = {o: {"description": it.meaning, **it.values.schema()} for o, it in OPTIONS.items()}
    if "log" in name:
        for amount in AMOUNTS:  # a log's amounts are money, which need not be whole
            whole = options[amount]["type"]
            options[amount]["type"] = "number" if whole == "integer" else ["number", "null"]
        rules = schema["properties"]["rules"]["anyOf"][1]
        rules["properties"] = {"preset": rules["properties"]["preset"], **options}
    else:
        required = [option for option in OPTIONS if option not in LATER_OPTIONS]
        schema["$defs"]["rules"] |= {"required": required, "properties": options}
    return schema


def laid_out(value, indent="", room=100):
    """JSON with each part on one line if it fits."""
    text, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(indent + text) < room or not isinstance(value, dict | list):
        return text
    if isinstance(value, list):
        parts = [inner + laid_out(item, inner) for item in value]
    else:
        parts = [f'{inner}"{k}": {laid_out(v, inner, 96 - len(k))}' for k, v in value.items()]
    return text[0] + "\n" + ",\n".join(parts) + "\n" + indent + text[-1]


LOG, STATE = (Draft202012Validator(shipped(name)) for name in NAMES)

if __name__ == "__main__":
    for name in NAMES:
        text = laid_out(with_the_declared_options(name)) + "\n"
        (ROOT / "src/bourre_rules/schemas" / name).write_text(text, "utf-8")
