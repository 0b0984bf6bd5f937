"""The functions that JSON-RPC can call, and their parameters and results as JSON."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import islice
from typing import Any, get_args

import bourre_rules as br
from bourre_rules._game.arguments import whole_number
from bourre_rules._game.spellings import read_suit
from bourre_rules._logs.money import ONE
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reporting.as_json import plain_report
from bourre_rules._rpc_mending import Form, Forms, forms_of, mended
from bourre_rules._stored.writing import KINDS

_MOST_SAMPLES = 1_000
_RECORDS = "records or rows to validate"
_MOST_WORK = {"samples": 5_000, _RECORDS: 50_000}
_USUAL_SAMPLES = {"advise": 100, "bots.strong": 100, "sample_hands": 1}
"""What a call that does not state its samples counts as."""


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
    **dict.fromkeys(("players", "excused", "deck", "ignore", "actions"), (list,)),
    **dict.fromkeys(("player", "dealer", "name", "after", "hand_ids", "turn_up"), (str, _NONE)),
    **dict.fromkeys(("card", "language"), (str,)),
    **dict.fromkeys(("n", "since", "amount", "carry", "samples"), (int,)),
    **dict.fromkeys(("hand", "table", "action", "record", "view"), (dict,)),
    **dict.fromkeys(("rules", "default_rules", "value"), (str, dict)),
    **dict.fromkeys(("overrides", "hands", "names"), (dict, _NONE)),
    **dict.fromkeys(("cards", "stock"), (list, str)),
    **dict.fromkeys(("symbols", "fill_in", "recalled"), (bool,)),
    "among": (list, _NONE),
    "chips": (int, dict, _NONE),
    "chip_value": (int, float),
    "moves": (int, _NONE),
    "seed": (int, str, _NONE),
    # In Python these two may be paths. Here they may not, so that no message can read a file.
    "source": (list, dict),
    "map": (dict, _NONE),
}
_TYPE_WORDS = {list: "a list", dict: "an object", str: "a string", int: "a whole number"}
_TYPE_WORDS |= {float: "a fraction", bool: "true or false", _NONE: "null"}
_KIND_WITH_THE_KEY: dict[str, type] = {
    "events": br.View,
    "event": br.Event,
    "rule": br.Refusal,
    "wins": br.Advice,
    "action": br.Action,
}
"""The kinds of value that `describe` takes, each with a key that those after it lack."""


class TooMuchWork(Exception):
    pass


class Work:
    """What one message may still ask for. This bounds its reply, and so the server's memory."""

    def __init__(self) -> None:
        self._left = dict(_MOST_WORK)

    def spend(self, amount: int, unit: str) -> None:
        if amount > self._left[unit]:
            raise TooMuchWork(f"The limit is {_MOST_WORK[unit]:,} {unit} in one message.")
        self._left[unit] -= amount


def call(method: str, params: object, work: Work) -> object:
    """Raises `TypeError` or `ValueError` for parameters that the function cannot take."""
    values = {name: _value(name, data) for name, data in _named(method, params).items()}
    if method in _USUAL_SAMPLES:
        work.spend(values.get("samples", _USUAL_SAMPLES[method]), "samples")
    if method == "validate":
        work.spend(len(values["source"]) if type(values["source"]) is list else 1, _RECORDS)
    return plain(METHODS[method](**values))


def _named(method: str, params: object) -> dict[str, object]:
    """The parameters. A null and a missing key mean the same, as Lua cannot tell them apart."""
    if params in (None, []):
        params = {}
    if not isinstance(params, dict):
        raise TypeError("params must be an object, with each parameter by its name")
    named = dict(params)
    for name, parameter in _SIGNATURES[method].parameters.items():
        if named.get(name) is None and parameter.default is not parameter.empty:
            named.pop(name, None)
        elif name not in named and _NONE in get_args(parameter.annotation):
            named[name] = None
    _SIGNATURES[method].bind(**named)
    return named


def _value(name: str, data: Any) -> Any:
    if kind := _stored_kind(name, data):
        return _stored(data, kind)
    data = mended(data, _forms(name))
    if type(data) not in _JSON_TYPES[name]:
        raise TypeError(
            f"{name} must be {' or '.join(map(_TYPE_WORDS.__getitem__, _JSON_TYPES[name]))}"
        )
    match name:
        case "samples":  # so that one call cannot hold up the server for long
            return whole_number(name, data, 1, _MOST_SAMPLES)
        case "actions":
            return [_stored(one, br.Action) for one in data]
        case "value":
            return br.Suit(suit) if (suit := read_suit(data)) else br.Card.parse(data)
        case "rules" | "default_rules":  # as a log gives them: a preset, some options, or both
            return RuleChooser().of(data, ONE)[0]
    return data


def _stored_kind(name: str, data: Any) -> type | None:
    """The class of a parameter that is a stored value. Its `format` may be left out."""
    if type(data) is not dict and data != []:
        return None
    match name:
        case "hand":
            return br.View if "events" in data else br.Hand
        case "value":
            kinds = (kind for key, kind in _KIND_WITH_THE_KEY.items() if key in data)
            return next(kinds, br.Settlement)
        case "rules" | "default_rules" if "format" in data:
            return br.Rules
    return {"table": br.Table, "view": br.View, "action": br.Action}.get(name)


def _stored(data: object, kind: type) -> object:
    return br.from_dict(mended(data, forms_of("state", kind.__name__.lower())), kind)


@cache
def _forms(name: str) -> Forms:
    """What a parameter that is no stored value may hold."""
    match name:
        case "rules" | "default_rules" | "overrides":
            return forms_of("log", "house_rules")
        case "record":
            return forms_of("log")
        case "source":  # an event row has keys of its own, and some hold lists of cards
            record_or_row = forms_of("log")[0]._replace(inside=(Form(list),))
            return (record_or_row, Form(list, (record_or_row,)))
        case "hands":
            return (Form(dict, (Form(list),)),)
        case "map":
            return (Form(dict, (Form(dict),), {"rules": _forms("rules")}),)
    return tuple(map(Form, _JSON_TYPES[name]))


def plain(value: Any) -> object:
    if isinstance(value, KINDS):
        return br.to_dict(value)
    if isinstance(value, br.Report):
        return plain_report(value)
    if isinstance(value, br.Card):
        return str(value)
    is_a_list = isinstance(value, Iterable) and not isinstance(value, str | Mapping)
    return list(map(plain, value)) if is_a_list else value
