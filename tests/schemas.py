"""The JSON Schemas that ship in the package.

`python -m tests.schemas` rewrites their options, cards, rule ids and refusals' facts.
"""

import json
from importlib.resources import files
from textwrap import fill

from jsonschema import Draft202012Validator

from bourre_rules._game.cards import DECK
from bourre_rules._game.options import AMOUNTS, LATER_OPTIONS, OPTIONS, PRESETS
from bourre_rules._game.refusals import FACT_TYPES
from bourre_rules._logs.rule_ids import RULE_IDS
from tests.rigging import ROOT

NAMES = ("bourre-log-1.schema.json", "bourre-state-1.schema.json", "bourre-games-1.schema.json")
FACTS = {
    str: {"type": "string"},
    int: {"type": "integer"},
    list: {"type": "array", "items": {"type": "string"}},
}


def shipped(name):
    return json.loads((files("bourre_rules") / "schemas" / name).read_text("utf-8"))


def with_the_declared_options(name):
    """The schema with the options, cards, rule ids and facts that the code declares."""
    schema = shipped(name)
    parts = schema["$defs"]
    options = {o: {"description": it.meaning, **it.values.schema()} for o, it in OPTIONS.items()}
    for option, part in options.items():
        if "enum" in part:  # a generator names a type by its title
            options[option] = {"title": option.title().replace("_", ""), **part}
    # Not a pattern: with two types that are plain strings, quicktype's C# does not compile.
    parts["card"]["enum"] = list(map(str, DECK))
    if "log" in name:
        for amount in AMOUNTS:  # a log's amounts are money, which need not be whole
            whole = options[amount]["type"]
            options[amount]["type"] = "number" if whole == "integer" else ["number", "null"]
        for part in options.values():
            if "properties" in part:
                part["patternProperties"] = {"^x-": True}
        parts["preset"]["enum"] = list(PRESETS)
        parts["house_rules"]["properties"] = {"preset": {"$ref": "#/$defs/preset"}, **options}
    elif "games" in name:
        parts["rules"]["properties"] = {"preset": {"enum": list(PRESETS)}, **options}
        parts["rule_id"]["enum"] = [rule for rule in RULE_IDS if not rule.startswith("log.")]
    else:
        rules = parts["rules"]
        rules["required"] = [option for option in OPTIONS if option not in LATER_OPTIONS]
        rules["properties"] = {"format": rules["properties"]["format"], **options}
        parts["rule_id"]["enum"] = list(RULE_IDS)
        parts["facts"]["properties"] = {fact: FACTS[kind] for fact, kind in FACT_TYPES.items()}
    return schema


def laid_out(value, indent="", room=100):
    """JSON with each part on one line if it fits."""
    text, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(indent + text) < room or not isinstance(value, dict | list):
        return text
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        parts = [
            fill(
                text[1:-1],
                100,
                initial_indent=inner,
                subsequent_indent=inner,
                break_on_hyphens=False,
            )
        ]
    elif isinstance(value, list):
        parts = [inner + laid_out(item, inner) for item in value]
    else:
        parts = [f'{inner}"{k}": {laid_out(v, inner, 96 - len(k))}' for k, v in value.items()]
    return text[0] + "\n" + ",\n".join(parts) + "\n" + indent + text[-1]


LOG, STATE, GAMES = (Draft202012Validator(shipped(name)) for name in NAMES)

if __name__ == "__main__":
    for name in NAMES:
        text = laid_out(with_the_declared_options(name)) + "\n"
        (ROOT / "src/bourre_rules/schemas" / name).write_text(text, "utf-8")
