"""The cases, as the package ships them and as they are exported."""

import json
from importlib.resources import files
from typing import Any

from bourre_rules._spec import VERSION
from bourre_rules._spec.cards import read
from bourre_rules._spec.shuffle import reshuffle, shuffle

Case = dict[str, Any]

GAMES_SCHEMA = "bourre-games-1.schema.json"
_GROUPS = ("deal", "turn", "draw", "play", "settle", "table", "log")
_LOGS = tuple(f"logs/{group}.json" for group in _GROUPS)


def log_cases() -> list[Case]:
    return [case for name in _LOGS for case in json.loads(_text(name))]


def lines_of(case: Case) -> list[str]:
    """A case's hands as JSON Lines. A hand that is a string is a line already."""
    return [hand if isinstance(hand, str) else json.dumps(hand) for hand in case["hands"]]


def exported() -> dict[str, str]:
    """The text of every file but the games, by its name."""
    texts = {name: _text(name) for name in (*_LOGS, "positions.json", "settlements.json")}
    vectors = ",\n".join(f"  {json.dumps(vector)}" for vector in _shuffles())
    schema = files("bourre_rules") / "schemas" / GAMES_SCHEMA
    return texts | {
        "shuffles.json": f"[\n{vectors}\n]\n",
        "version.json": json.dumps({"specification": VERSION}) + "\n",
        GAMES_SCHEMA: schema.read_text(encoding="utf-8"),
    }


def _text(name: str) -> str:
    return files(__package__).joinpath(f"cases/{name}").read_text(encoding="utf-8")


def _shuffles() -> list[Case]:
    """The test vectors that the manual prints, from the specification that it prints."""
    muck, deck = read("2C 9D 10H JH QS AS"), shuffle(7)
    stock = reshuffle(frozenset(muck), deck)
    return [
        *({"seed": seed, "expect": list(map(str, shuffle(seed)))} for seed in (0, 7, "bourré")),
        {
            "deck": list(map(str, deck)),
            "muck": list(map(str, muck)),
            "expect": list(map(str, stock)),
        },
    ]
