"""The house rules: each option, declared once, and the presets.

The checks, the schemas, the strategies, the command's help, the manual's table and what `diagnose`
tries all come from these declarations.
"""

from collections.abc import Callable, Mapping
from typing import Any, Concatenate, Literal, ParamSpec, get_args

from attrs import Attribute, evolve, field, fields, frozen

from bourre_rules._game.frozen_map import FrozenMap
from bourre_rules._game.hooks import PydanticField
from bourre_rules._game.option_values import (
    HAND_SIZE,
    Amount,
    Choice,
    Count,
    CountByPlayers,
    Switch,
    Values,
)

_FIRST_RELEASE = "0.1.0"


@frozen
class Option:
    default: Any
    values: Values
    clause: str
    """The id of the rule that it changes."""
    meaning: str
    added_in: str
    """The first release that had it. A new option must say so, or older stored rules won't open."""

    @property
    def kind(self) -> Literal["cards", "chips"]:
        """Whether it changes the moves that are legal, or only the result."""
        return "chips" if self.clause.startswith(("table.", "settle.")) else "cards"

    @property
    def choices(self) -> tuple[Any, ...]:
        """Every value, the default first; only the default, if there are too many to list."""
        listed = self.values.choices if isinstance(self.values, Switch | Choice | Count) else ()
        return (self.default, *(value for value in listed if value != self.default))


def _option(
    default: Any, values: Values, clause: str, meaning: str, added_in: str = _FIRST_RELEASE
) -> Any:
    option = Option(default, values, clause, meaning, added_in)
    return field(default=default, metadata={"option": option})


def _with_checks(_: type, options: "list[Attribute[Any]]") -> "list[Attribute[Any]]":
    return [option.evolve(converter=_check_of(option)) for option in options]


def _check_of(option: "Attribute[Any]") -> Callable[[Any], Any]:
    checked, name = option.metadata["option"].values.checked, option.name

    def check(value: Any) -> Any:
        return checked(name, value)

    # attrs gives each parameter of `Rules` its converter's type, which `help` and the manual show.
    check.__annotations__["value"] = option.type
    return check


Options = ParamSpec("Options")


def _with_the_parameters_of(
    constructor: Callable[[], Callable[Options, "Rules"]],
) -> Callable[[Callable[..., "Rules"]], Callable[Concatenate["Rules", Options], "Rules"]]:
    """Tells type checkers that a method takes what a class does, so no second list can drift."""
    return lambda method: method


TrumpFrom = Literal["dealer", "extra"]
Cinch = Literal["akq", "sure_tricks", "honours", "none", "highest_honour"]
Tie = Literal["carry", "split"]
NextLead = Literal["winner", "rotates"]
MustStay = Literal["nobody", "dealer", "last"]
PenaltyTo = Literal["pot", "winner"]
Misplays = Literal["penalised", "blocked", "recallable"]
_DISCARDS = Count(0, HAND_SIZE)
_PENALTY = Amount(optional=True, above_ante=True)


@frozen(kw_only=True, repr=False, field_transformer=_with_checks)
class Rules(PydanticField):
    """The house rules, given by keyword. Each option is an attribute; see :ref:`options`.

    A value of the wrong type raises ``TypeError``, and one out of range ``ValueError``.
    """

    trump_from: TrumpFrom = _option(
        "dealer",
        Choice(get_args(TrumpFrom)),
        "deal.trump",
        "The card turned up is the dealer's last, or an extra one that nobody holds.",
    )
    declare_first: bool = _option(
        False, Switch(), "turn.phase", "Everyone says stay or fold before anyone draws."
    )
    dealer_plays_ace: bool = _option(
        False, Switch(), "draw.dealer-ace", "A dealer who turns up an ace may not fold."
    )
    max_discards: int = _option(4, _DISCARDS, "draw.limit", "The most cards that one may discard.")
    max_discards_by_players: Mapping[int, int] | None = _option(
        None, CountByPlayers(_DISCARDS), "draw.limit", "Another limit for some sizes of table."
    )
    must_beat: bool = _option(
        True, Switch(), "play.beat", "A player who follows suit must play higher, if able."
    )
    beat_after_trump: bool = _option(
        False, Switch(), "play.beat", "That holds even after the trick has been trumped."
    )
    must_overtrump: bool = _option(
        True, Switch(), "play.overtrump", "A player who trumps must beat earlier trumps, if able."
    )
    must_undertrump: bool = _option(
        True, Switch(), "play.trump", "A player must trump even if no trump of theirs can win."
    )
    cinch: Cinch = _option(
        "akq", Choice(get_args(Cinch)), "play.cinch", "Which trumps are too good to hold back."
    )
    ante: int = _option(1, Amount(), "table.ante", "What each player puts in before the deal.")
    stay_ante: int = _option(0, Amount(), "table.ante", "What it costs to stay in.")
    dealer_antes: bool = _option(False, Switch(), "table.ante", "The dealer antes for everyone.")
    fixed_penalty: int | None = _option(
        None, _PENALTY, "settle.net", "What a bourré pays, in place of matching the pot."
    )
    penalty_cap: int | None = _option(None, _PENALTY, "settle.net", "The most that a bourré pays.")
    win_cap: int | None = _option(
        None, Amount(optional=True), "settle.net", "The most that one hand pays out of the pot."
    )
    tie: Tie = _option(
        "carry", Choice(get_args(Tie)), "settle.net", "After a tie, the pot is carried or split."
    )
    excuse_bourred: bool = _option(
        True, Switch(), "table.ante", "A bourré who paid in full skips the next ante."
    )
    excuse_tied: bool = _option(
        False, Switch(), "table.ante", "Players who tied for a carried pot skip the next ante."
    )
    must_trump: bool = _option(
        True,
        Switch(),
        "play.trump",
        "A player without the suit led must trump, if able.",
        added_in="0.2.0",
    )
    next_lead: NextLead = _option(
        "winner",
        Choice(get_args(NextLead)),
        "turn.order",
        "The last trick's winner leads, or the lead passes clockwise.",
        added_in="0.2.0",
    )
    must_stay: MustStay = _option(
        "nobody",
        Choice(get_args(MustStay)),
        "draw.must-stay",
        "Who may not fold: the dealer, or the last to speak when everyone else has folded.",
        added_in="0.2.0",
    )
    tricks_to_win: int = _option(
        1,
        Count(1, 3),
        "settle.winner",
        "The fewest tricks with which one player takes the pot.",
        added_in="0.2.0",
    )
    penalty_to: PenaltyTo = _option(
        "pot",
        Choice(get_args(PenaltyTo)),
        "settle.net",
        "Penalties go to the next pot, or at once to the winner if there is one.",
        added_in="0.2.0",
    )
    misplays: Misplays = _option(
        "penalised",
        Choice(get_args(Misplays)),
        "play.misplay",
        "A misplay makes its player bourré, is refused, or may be taken back by giving up the pot.",
        added_in="0.2.0",
    )

    def __attrs_post_init__(self) -> None:
        for name, option in OPTIONS.items():
            amount = getattr(self, name)
            if option.values is _PENALTY and amount is not None and amount <= self.ante:
                raise ValueError(f"{name} ({amount}) must be more than the ante ({self.ante})")

    @_with_the_parameters_of(lambda: Rules)
    def replace(self, **options: Any) -> "Rules":
        """These rules with some options changed: ``PAGAT.replace(ante=5)``.

        It takes the same keywords as :class:`Rules`, and type checkers know their types.
        """
        return evolve(self, **options)

    def __repr__(self) -> str:
        changed = differences(self, STANDARD).items()
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in changed)})"


OPTIONS: Mapping[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules)}
AMOUNTS = tuple(name for name, option in OPTIONS.items() if isinstance(option.values, Amount))
LATER_OPTIONS = tuple(name for name, option in OPTIONS.items() if option.added_in != _FIRST_RELEASE)
"""Those added after the first release, which stored rules name only when they are in use."""

STANDARD = Rules()
PAGAT = Rules(dealer_plays_ace=True, max_discards=5, cinch="sure_tricks", excuse_tied=True)
WIKIPEDIA = Rules(
    declare_first=True,
    max_discards=5,
    max_discards_by_players={7: 3, 8: 3},
    must_undertrump=False,
    cinch="sure_tricks",
)
PRESETS: Mapping[str, Rules] = FrozenMap(standard=STANDARD, pagat=PAGAT, wikipedia=WIKIPEDIA)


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
    """The options as they are stored, ready for JSON."""
    options = {}
    for name, option in OPTIONS.items():
        value = getattr(rules, name)
        if isinstance(value, Mapping):
            value = {str(players): count for players, count in value.items()}
        if name not in LATER_OPTIONS or value != option.default:
            options[name] = value
    return options
