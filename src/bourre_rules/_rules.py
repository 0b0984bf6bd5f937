"""House rules and their presets."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

from attrs import Attribute, evolve, field, fields, frozen

from bourre_rules._frozen import FrozenMap

HAND_SIZE = 5
MIN_PLAYERS, MAX_PLAYERS = 2, 8

TrumpFrom = Literal["dealer", "extra"]
Cinch = Literal["akq", "sure_tricks", "honours", "none"]
Tie = Literal["carry", "split"]
CHOICES: Mapping[str, tuple[str, ...]] = {
    "trump_from": get_args(TrumpFrom),
    "cinch": get_args(Cinch),
    "tie": get_args(Tie),
}
AMOUNTS = ("ante", "stay_ante", "fixed_penalty", "penalty_cap", "win_cap")


def whole_number(name: str, value: object, low: int | None = 0, high: int | None = None) -> int:
    if type(value) is not int:
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if (low is not None and value < low) or (high is not None and value > high):
        wanted = f"{low} or more" if high is None else f"from {low} to {high}"
        raise ValueError(f"{name} must be {wanted}, not {value}")
    return value


def _switch(_: object, option: "Attribute[Any]", value: object) -> None:
    if type(value) is not bool:
        raise TypeError(f"{option.name} must be true or false, not {value!r}")


def _choice(_: object, option: "Attribute[Any]", value: object) -> None:
    if value not in CHOICES[option.name]:
        raise ValueError(
            f"{option.name} must be one of {', '.join(CHOICES[option.name])}, not {value!r}"
        )


def _limits(limits: Mapping[int, int] | None) -> Mapping[int, int] | None:
    if limits is None:
        return None
    if not isinstance(limits, Mapping):
        raise TypeError("max_discards_by_players must map a number of players to a limit")
    for players, limit in limits.items():
        whole_number("a key of max_discards_by_players", players, MIN_PLAYERS, MAX_PLAYERS)
        whole_number("a limit in max_discards_by_players", limit, 0, HAND_SIZE)
    return FrozenMap(dict(sorted(limits.items()))) or None


@frozen(kw_only=True, repr=False)
class Rules:
    """The house rules, given by keyword. Each option is an attribute; see :ref:`options`.

    A value of the wrong type raises ``TypeError``, and one out of range ``ValueError``.
    """

    trump_from: TrumpFrom = field(default="dealer", validator=_choice)
    declare_first: bool = field(default=False, validator=_switch)
    dealer_plays_ace: bool = field(default=False, validator=_switch)
    max_discards: int = 4
    max_discards_by_players: Mapping[int, int] | None = field(default=None, converter=_limits)
    must_beat: bool = field(default=True, validator=_switch)
    beat_after_trump: bool = field(default=False, validator=_switch)
    must_overtrump: bool = field(default=True, validator=_switch)
    must_undertrump: bool = field(default=True, validator=_switch)
    cinch: Cinch = field(default="akq", validator=_choice)
    ante: int = 1
    stay_ante: int = 0
    dealer_antes: bool = field(default=False, validator=_switch)
    fixed_penalty: int | None = None
    penalty_cap: int | None = None
    win_cap: int | None = None
    tie: Tie = field(default="carry", validator=_choice)
    excuse_bourred: bool = field(default=True, validator=_switch)
    excuse_tied: bool = field(default=False, validator=_switch)

    def __attrs_post_init__(self) -> None:
        whole_number("max_discards", self.max_discards, 0, HAND_SIZE)
        whole_number("ante", self.ante)
        whole_number("stay_ante", self.stay_ante)
        if self.win_cap is not None:
            whole_number("win_cap", self.win_cap, 1)
        for name in ("fixed_penalty", "penalty_cap"):
            amount = getattr(self, name)
            if amount is not None and whole_number(name, amount) <= self.ante:
                raise ValueError(f"{name} ({amount}) must be more than the ante ({self.ante})")

    def replace(self, **options: Any) -> "Rules":
        """These rules with some options changed: ``PAGAT.replace(ante=5)``."""
        return evolve(self, **options)

    def __repr__(self) -> str:
        changed = differences(self, STANDARD).items()
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in changed)})"


OPTIONS = tuple(option.name for option in fields(Rules))

STANDARD = Rules()
PAGAT = Rules(dealer_plays_ace=True, max_discards=5, cinch="sure_tricks", excuse_tied=True)
WIKIPEDIA = Rules(
    declare_first=True,
    max_discards=5,
    max_discards_by_players={7: 3, 8: 3},
    must_undertrump=False,
    cinch="sure_tricks",
)
PRESETS: Mapping[str, Rules] = FrozenMap(
    {"standard": STANDARD, "pagat": PAGAT, "wikipedia": WIKIPEDIA}
)


def differences(rules: Rules, base: Rules) -> dict[str, Any]:
    """The options in which `rules` departs from `base`."""
    return {
        name: getattr(rules, name)
        for name in OPTIONS
        if getattr(rules, name) != getattr(base, name)
    }


def nearest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda name: len(differences(rules, PRESETS[name])))


def plain_options(rules: Rules) -> dict[str, Any]:
    """Every option, ready for JSON."""
    options = {name: getattr(rules, name) for name in OPTIONS}
    if limits := rules.max_discards_by_players:
        options["max_discards_by_players"] = {str(players): n for players, n in limits.items()}
    return options
