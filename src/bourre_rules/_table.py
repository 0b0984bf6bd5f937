"""The table between hands."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping

from attrs import field, frozen

from bourre_rules._errors import broken
from bourre_rules._frozen import EMPTY, FrozenMap
from bourre_rules._rules import MAX_PLAYERS, MIN_PLAYERS, STANDARD, Rules, whole_number
from bourre_rules._stakes import antes, must_sit_out

NAME_LIMIT = 200


@frozen(repr=False)
class Table:
    """Everything that lasts from one hand to the next. :func:`new_table` makes the first."""

    name: str | None
    """The name that logs give the table."""
    rules: Rules
    """The house rules for the next hand."""
    players: tuple[str, ...]
    """Everyone seated, clockwise."""
    chips: Mapping[str, int]
    """Each player's stack, or running tally."""
    has_stacks: bool
    """Whether ``chips`` are stacks, which can run out, rather than tallies."""
    carry: int
    """The chips left in the pot."""
    hand_number: int
    """The number of the hand to be dealt, from 1. It only ever goes up."""
    excused: tuple[str, ...]
    """Who owes no ante for that hand."""
    sitting_out: tuple[str, ...]
    """Who has asked to sit out."""
    _due_to_deal: str | None
    _bought: Mapping[str, int] = EMPTY
    """Chips added since the last hand; only amounts other than 0."""
    _lapsed: tuple[str, ...] = ()
    """Who has given up a seat or an excuse since the last hand."""
    _seats: tuple[str, ...] = field(init=False, eq=False)
    """Those to be dealt in, from the dealer's left."""

    def __attrs_post_init__(self) -> None:
        first = 0 if self._due_to_deal is None else self.players.index(self._due_to_deal)
        able = self.players[first:] + self.players[:first]
        if self.has_stacks or self.sitting_out:
            able = tuple(filter(self._plays, able))
        object.__setattr__(self, "_seats", able[1:] + able[:1])

    def _plays(self, player: str) -> bool:
        if self.has_stacks and must_sit_out(self.rules, self.chips[player], player in self.excused):
            return False
        return player not in self.sitting_out

    @property
    def dealt_in(self) -> tuple[str, ...]:
        """Who gets cards, clockwise: all but those who sit out, by choice or for lack of chips."""
        return (
            self.players if len(self._seats) == len(self.players) else self._clockwise(self._seats)
        )

    @property
    def dealer(self) -> str | None:
        """Who deals; ``None`` if nobody can play."""
        return self._seats[-1] if self._seats else None

    @property
    def can_deal(self) -> bool:
        """Whether at least two can play."""
        return len(self._seats) >= MIN_PLAYERS

    def _stacks(self) -> list[int] | None:
        return [self.chips[name] for name in self._seats] if self.has_stacks else None

    def _antes(self, stayed: Collection[int]) -> list[int]:
        excused = [self._seats.index(name) for name in self.excused]
        return antes(self.rules, len(self._seats), excused, stayed)

    def _clockwise(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(names, key=self.players.index))

    def _named(self, seats: Collection[int]) -> tuple[str, ...]:
        return (
            tuple(sorted(map(self._seats.__getitem__, seats), key=self.players.index))
            if seats
            else ()
        )

    def __repr__(self) -> str:
        return (
            f"<Table {self.name!r}, hand {self.hand_number}, dealer {self.dealer!r},"
            f" chips {self.chips}, carry {self.carry}>"
        )


def new_table(
    players: Iterable[str],
    *,
    rules: Rules = STANDARD,
    dealer: str | None = None,
    chips: int | Mapping[str, int] | None = None,
    name: str | None = None,
) -> Table:
    """Seat two to eight players, listed clockwise.

    The last one deals first, unless ``dealer`` says otherwise. ``chips`` is everyone's stack, or
    a stack for each player; without it, players keep a running tally from zero. Give the table a
    ``name`` if its logs are to be checked from hand to hand.
    """
    if isinstance(players, str):
        raise TypeError("players must be a collection of names, not one string")
    names = tuple(players)
    check_players(names, MIN_PLAYERS)
    check_rules(rules)
    if name is not None:
        check_name(name)
    if dealer is not None and dealer not in names:
        raise broken("deal.players", f"The dealer, {dealer!r}, is not one of the players.")
    if not isinstance(chips, Mapping):
        stacks = (0 if chips is None else whole_number("chips", chips),) * len(names)
    elif set(chips) == set(names):
        stacks = tuple(whole_number(f"{player}'s chips", chips[player]) for player in names)
    else:
        raise ValueError("chips must give a stack for every player, and for nobody else")
    return Table(
        name=name,
        rules=rules,
        players=names,
        chips=FrozenMap(dict(zip(names, stacks, strict=True))),
        has_stacks=chips is not None,
        carry=0,
        hand_number=1,
        excused=(),
        sitting_out=(),
        due_to_deal=dealer or names[-1],
    )


def left_of(player: str, players: tuple[str, ...]) -> str:
    return players[(players.index(player) + 1) % len(players)]


def plain_name(name: str) -> str:
    """The form in which two names are compared."""
    return unicodedata.normalize("NFC", name.strip())


def check_name(name: object) -> None:
    if not isinstance(name, str):
        raise TypeError(f"a name is a string, not {name!r}")
    if not name.strip() or len(name) > NAME_LIMIT:
        raise ValueError(f"a name must not be blank, and its limit is {NAME_LIMIT} characters")


def check_players(names: tuple[str, ...], fewest: int) -> None:
    for name in names:
        check_name(name)
    if not fewest <= len(names) <= MAX_PLAYERS:
        raise broken("deal.players", f"Bourré is for two to eight players, not {len(names)}.")
    plain = [plain_name(name) for name in names]
    for name in plain:
        if plain.count(name) > 1:
            raise broken("deal.players", f"Two players are called {name!r}.")


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise TypeError(f"expected a Rules value such as STANDARD, not {rules!r}")
