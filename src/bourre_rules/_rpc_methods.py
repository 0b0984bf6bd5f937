"""The functions that JSON-RPC can call, and their parameters and results as JSON."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

from attrs import asdict

import bourre_rules as br
from bourre_rules._game.arguments import whole_number
from bourre_rules._logs.money import ONE
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reporting.as_json import plain_report
from bourre_rules._stored.writing import KINDS

_MOST_SAMPLES = 1_000


def sample_hands(view: br.View, samples: int = 1, seed: int | str | None = None) -> list[br.Hand]:
    """The Python function's series is endless, so a message says how many it wants."""
    return list(islice(br.sample_hands(view, seed=seed), samples))


_FUNCTIONS: list[Callable[..., object]] = [
    *(br.new_table, br.join, br.leave, br.sit_out, br.sit_in, br.add_chips),
    *(br.set_rules, br.set_dealer, br.split_pot),
    *(br.shuffle, br.cut, br.arrange, br.deal, br.settle, br.rewind),
    *(br.apply, br.fold, br.stay, br.draw, br.play, br.misplay),
    *(br.legal_actions, br.legal_cards, br.default_action, br.why_illegal),
    *(br.view, br.events, br.describe),
    *(br.advise, sample_hands),
    *(br.to_log, br.replay, br.validate),
]
METHODS = {function.__name__: function for function in _FUNCTIONS}
METHODS |= {"bots.quick": br.bots.quick, "bots.strong": br.bots.strong}
_SIGNATURES = {name: inspect.signature(function) for name, function in METHODS.items()}

_NONE = type(None)
_JSON_TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("players", "excused", "deck", "cards", "ignore", "actions"), (list,)),
    **dict.fromkeys(("player", "dealer", "name", "after", "hand_ids", "turn_up"), (str, _NONE)),
    **dict.fromkeys(("card", "language"), (str,)),
    **dict.fromkeys(("n", "since", "amount", "carry", "samples"), (int,)),
    **dict.fromkeys(("hand", "table", "action", "value", "record", "view"), (dict,)),
    **dict.fromkeys(("rules", "default_rules"), (str, dict)),
    "among": (list, _NONE),
    "chips": (int, dict, _NONE),
    "chip_value": (int, float),
    "moves": (int, _NONE),
    "overrides": (dict, _NONE),
    "seed": (int, str, _NONE),
    **dict.fromkeys(("symbols", "fill_in"), (bool,)),
    "hands": (dict, _NONE),
    "names": (dict, _NONE),
    "stock": (list, str),
    # In Python these two may be paths. Here they may not, so that no message can read a file.
    "source": (list, dict),
    "map": (dict, _NONE),
}
_TYPE_WORDS = {list: "a list", dict: "an object", str: "a string", int: "a whole number"}
_TYPE_WORDS |= {float: "a fraction", bool: "true or false", _NONE: "null"}


def call(method: str, params: object) -> object:
    """Raises `TypeError` or `ValueError` for parameters that the function cannot take."""
    if not isinstance(params, dict):
        raise TypeError("params must be an object, with each parameter by its name")
    _SIGNATURES[method].bind(**params)
    return plain(METHODS[method](**{name: _value(name, data) for name, data in params.items()}))


def _value(name: str, data: Any) -> object:
    if type(data) not in _JSON_TYPES[name]:
        raise TypeError(
            f"{name} must be {' or '.join(map(_TYPE_WORDS.__getitem__, _JSON_TYPES[name]))}"
        )
    match name:
        case "table":
            return br.from_dict(data, br.Table)
        case "view":
            return br.from_dict(data, br.View)
        case "samples":  # so that one message cannot hold up the server for long
            return whole_number(name, data, 1, _MOST_SAMPLES)
        case "action":
            return br.from_dict(data, br.Action)
        case "actions":
            return [br.from_dict(one, br.Action) for one in data]
        case "hand":
            return br.from_dict(data, br.View) if "events" in data else br.from_dict(data, br.Hand)
        case "value" if "event" in data:
            return br.from_dict(data, br.Event)
        case "value":
            return br.from_dict(data, br.Refusal if "rule" in data else br.Settlement)
        case "rules" | "default_rules" if isinstance(data, dict) and "format" in data:
            return br.from_dict(data, br.Rules)
        case "rules" | "default_rules":  # as a log gives them: a preset, some options, or both
            return RuleChooser().of(data, ONE)[0]
    return data


def plain(value: Any) -> object:
    if isinstance(value, KINDS):
        return br.to_dict(value)
    if isinstance(value, br.Report):
        return plain_report(value)
    if isinstance(value, br.Advice):
        return asdict(value, recurse=False) | {"action": plain(value.action)}
    if isinstance(value, br.Card):
        return str(value)
    is_a_list = isinstance(value, Iterable) and not isinstance(value, str | Mapping)
    return list(map(plain, value)) if is_a_list else value
