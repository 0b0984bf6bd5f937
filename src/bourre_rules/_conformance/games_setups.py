"""The rules, tables and decks that the games begin with."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, TypeVar, get_args

from attrs import fields_dict

from bourre_rules._conformance.games_steps import Json
from bourre_rules._spec.cards import ACE, DECK, KING, QUEEN, SUITS, Card
from bourre_rules._spec.options import PRESETS, Rules

T = TypeVar("T")

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy")

# The options of a family bear on each other. A game departs from its preset in one family only,
# so it meets them together, and yet a port that lacks an option skips few games.
FAMILIES = (
    ("dealer_plays_ace", "must_stay", "trump_from", "declare_first"),
    ("max_discards", "max_discards_by_players", "declare_first", "trump_from", "stay_ante"),
    ("must_beat", "beat_after_trump", "must_trump", "must_overtrump", "must_undertrump"),
    ("cinch", "next_lead", "misplays", "trump_from"),
    ("cinch", "must_trump", "must_beat", "must_overtrump", "must_undertrump"),
    ("ante", "stay_ante", "dealer_antes", "excuse_bourred", "excuse_tied"),
    ("fixed_penalty", "penalty_cap", "win_cap", "penalty_to", "ante"),
    ("tie", "tricks_to_win", "excuse_tied", "win_cap", "penalty_to"),
    ("misplays", "tricks_to_win", "tie"),
)
# Each of these pairs raises a question that neither of its options raises alone.
_PAIRS: Sequence[Json] = (
    {"dealer_plays_ace": True, "must_stay": "dealer"},
    {"must_beat": False, "beat_after_trump": True},
    {"must_trump": False, "cinch": "sure_tricks"},
    {"next_lead": "rotates", "cinch": "akq"},
    {"dealer_antes": True, "stay_ante": 2},
    {"ante": 0, "stay_ante": 2},
    {"fixed_penalty": 7, "penalty_cap": 5},
    {"penalty_to": "winner", "win_cap": 3},
    {"tie": "split", "win_cap": 5},
    {"tie": "split", "excuse_tied": True},
    {"tie": "split", "tricks_to_win": 3},
)
# A turn is for one option, for a pair, or for a preset as it stands.
_TURNS: Sequence[str | Json] = (*fields_dict(Rules), "cinch", "cinch", *_PAIRS, {}, {})
# These seldom matter at a small table.
_FOR_A_CROWD = ("beat_after_trump", "must_overtrump", "must_undertrump", "must_trump", "tie")
# A penalty must be more than the ante, so all of these are more than the largest.
_PENALTIES = (4, 5, 7, 12)
_NUMBERS: Mapping[str, Sequence[Any]] = {
    "max_discards": range(6),
    "max_discards_by_players": (
        None,
        {"2": 5, "3": 0, "4": 2, "8": 5},
        {"2": 1, "4": 5, "5": 0, "6": 3, "7": 5},
        {"3": 5, "5": 2, "6": 5, "7": 0, "8": 1},
    ),
    "ante": (0, 0, 2, 3),
    "stay_ante": (1, 2, 5),
    "fixed_penalty": _PENALTIES,
    "penalty_cap": _PENALTIES,
    "win_cap": (1, 3, 5, 8, 11),
    "tricks_to_win": (2, 3),
}


class Chance:
    """Choices made from `random()` alone, the one method that is the same in every Python.

    A set has no fixed order, so sort it before choosing from it.
    """

    def __init__(self, seed: str) -> None:
        self.fraction = Random(seed).random

    def happens(self, odds: float) -> bool:
        return self.fraction() < odds

    def one_of(self, choices: Sequence[T]) -> T:
        return choices[int(self.fraction() * len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def some_of(self, items: Sequence[T], odds: float) -> list[T]:
        return [item for item in items if self.happens(odds)]


def first_rules(chance: Chance, number: int) -> Json:
    """The options take turns from game to game, and so do their values, so none is left out."""
    preset = chance.one_of(("standard", *PRESETS))
    lap, place = divmod(number, len(_TURNS))
    if isinstance(option := _TURNS[place], dict):
        return _on_top_of({"preset": preset}, option)
    values = _other_values(option, "standard")
    value = values[(lap + place) % len(values)]
    family = chance.one_of([family for family in FAMILIES if option in family])
    rules = _departures(chance, preset, [other for other in family if other != option])
    return _on_top_of(rules, {option: value})


def _on_top_of(rules: Json, options: Json) -> Json:
    preset = PRESETS[rules["preset"]]
    return rules | {name: it for name, it in options.items() if it != getattr(preset, name)}


def later_rules(chance: Chance, first: Json) -> Json:
    """Rules to change to. They keep the preset, and a family that the game has already touched."""
    touched = [family for family in FAMILIES if first.keys() & family]
    return _departures(chance, first["preset"], chance.one_of(touched or FAMILIES))


def _departures(chance: Chance, preset: str, family: Sequence[str]) -> Json:
    options = chance.shuffled(family)[: chance.one_of((0, 1, 1, 2, 2))]
    return {"preset": preset} | {o: chance.one_of(_other_values(o, preset)) for o in options}


def _other_values(option: str, preset: str) -> list[Any]:
    kind = fields_dict(Rules)[option].type
    values = (False, True) if kind is bool else _NUMBERS.get(option) or get_args(kind)
    return [value for value in values if value != getattr(PRESETS[preset], option)]


def some_table(chance: Chance, rules: Json) -> Json:
    sizes = (4, 5, 5, 6) if rules.keys() & _FOR_A_CROWD else (2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8)
    players = chance.shuffled(NAMES)[: chance.one_of(sizes)]
    stacks: Sequence[int] | None
    stacks = chance.one_of((None, (0, 1, 1, 2, 3, 4), range(1, 13), (2, 5, 9, 20, 50)))
    if rules.get("ante") == 0 and chance.happens(0.4):
        stacks = (0,)  # With no ante they are dealt in, and the pot and the penalty can be nothing.
    return {
        "players": players,
        "dealer": chance.one_of(players),
        "rules": rules,
        "chips": {player: chance.one_of(stacks) for player in players} if stacks else None,
        "carry": chance.one_of((0, 0, 0, 1, 2, 5, 7, 13)),
        "excused": chance.some_of(players, chance.one_of((0, 0, 0.4))),
    }


def some_deck(chance: Chance, options: Rules, players: int) -> list[Card]:
    """A deck that may be rich in trumps, turn up an ace, or give out the top trumps by design."""
    trump = chance.one_of(SUITS)
    depth = {suit: chance.one_of((1, 1, 0.4)) for suit in SUITS}
    depth[trump] = chance.one_of((1, 0.4, 0.2))
    deck = sorted(DECK, key=lambda card: chance.fraction() * depth[card.suit])
    seat, ranks = chance.one_of(range(players)), {}
    designs = ["fair", "honours", "honours", "strong", "strong", "one each"]
    # Only where the lead rotates can one player lead the ace and another lead next.
    designs += ["split honours"] * (6 if options.next_lead == "rotates" else 1)
    designs += ["ace up"] * (3 if options.dealer_plays_ace else 0)
    turned = 5 * players if options.trump_from == "extra" else 5 * players - 1
    match chance.one_of(designs):
        case "ace up":
            ranks = {turned: ACE}
        case "honours":
            honours = chance.some_of((ACE, KING, QUEEN), 0.9)
            ranks = {seat + k * players: rank for k, rank in enumerate(honours)}
        case "split honours":
            ranks = {0: ACE, 1: KING, 1 + players: QUEEN}
        case "strong":
            high = chance.some_of(range(ACE, 4, -1), 0.6)[: chance.one_of((3, 4, 5))]
            ranks = {seat + k * players: rank for k, rank in enumerate(high)}
        case "one each":
            ranks = dict(enumerate(chance.shuffled(range(ACE, ACE - players, -1))))
    spare = [rank for rank in range(2, ACE + 1) if rank not in ranks.values()]
    ranks.setdefault(turned, spare[-1] if chance.happens(0.4) else chance.one_of(spare))
    for place, rank in ranks.items():
        other = deck.index(Card(trump, rank))
        deck[place], deck[other] = deck[other], deck[place]
    return deck
