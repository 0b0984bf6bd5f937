"""The table between hands."""

import warnings
from collections.abc import Collection, Iterable, Mapping

from attrs import field, frozen

from bourre_rules._game.arguments import quoted, whole_number
from bourre_rules._game.deal import Seat
from bourre_rules._game.frozen_map import EMPTY, FrozenMap
from bourre_rules._game.hooks import PydanticField
from bourre_rules._game.names import checked_name, checked_players
from bourre_rules._game.option_values import MIN_PLAYERS
from bourre_rules._game.options import STANDARD, Rules
from bourre_rules._game.refusals import broken
from bourre_rules._game.stakes import antes, must_sit_out


@frozen(repr=False)
class Table(PydanticField):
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
    """Whose deal it is, even if they sit out."""
    _bought: Mapping[str, int] = EMPTY
    """Chips added since the last hand; only amounts other than 0."""
    _lapsed: tuple[str, ...] = ()
    """Who has given up a seat or an excuse since the last hand."""
    _seats: tuple[str, ...] = field(init=False, eq=False)
    """Those to be dealt in, from the dealer's left."""

    def __attrs_post_init__(self) -> None:
        """Check every field here, so that `attrs.evolve` cannot make an impossible table."""
        check_rules(self.rules)
        players, store = checked_players(self.players), object.__setattr__
        store(self, "players", players)
        store(self, "chips", _checked_chips(self.chips, players, self.has_stacks))
        store(self, "carry", whole_number("carry", self.carry))
        store(self, "hand_number", whole_number("hand_number", self.hand_number))
        if self.name is not None:
            store(self, "name", checked_name(self.name))
        if self.excused != ():
            store(self, "excused", seated_names(players, self.excused))
        if self.sitting_out != ():
            store(self, "sitting_out", seated_names(players, self.sitting_out))
            if set(self.excused) & set(self.sitting_out):
                raise ValueError("a player who sits out cannot be excused")
        store(self, "_seats", self._seats_from_the_dealers_left())

    def _seats_from_the_dealers_left(self) -> tuple[str, ...]:
        if not self.players:
            return ()
        if self._due_to_deal not in self.players:
            raise ValueError("the player due to deal has no seat; change players with leave()")
        first = self.players.index(self._due_to_deal)
        able = self.players[first:] + self.players[:first]
        if self.has_stacks or self.sitting_out:
            able = tuple(filter(self._plays, able))
        return able[1:] + able[:1]

    def _plays(self, player: str) -> bool:
        if self.has_stacks and must_sit_out(self.rules, self.chips[player], player in self.excused):
            return False
        return player not in self.sitting_out

    @property
    def dealt_in(self) -> tuple[str, ...]:
        """Who gets cards, clockwise: all but those who sit out, by choice or for lack of chips."""
        everyone = len(self._seats) == len(self.players)
        return self.players if everyone else self._clockwise(self._seats)

    @property
    def dealer(self) -> str | None:
        """Who deals; ``None`` if nobody can play."""
        return self._seats[-1] if self._seats else None

    @property
    def cutter(self) -> str | None:
        """Who may cut the deck: the player on the dealer's right; ``None`` unless two can play."""
        return self._seats[-2] if self.can_deal else None

    @property
    def can_deal(self) -> bool:
        """Whether at least two can play."""
        return len(self._seats) >= MIN_PLAYERS

    def _stacks(self) -> list[int] | None:
        return [self.chips[name] for name in self._seats] if self.has_stacks else None

    def _antes(self, stayed: Collection[Seat]) -> list[int]:
        excused = [self._seats.index(name) for name in self.excused]
        return antes(self.rules, len(self._seats), excused, stayed)

    def _clockwise(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(names, key=self.players.index))

    def _named(self, seats: Collection[Seat]) -> tuple[str, ...]:
        return self._clockwise(map(self._seats.__getitem__, seats)) if seats else ()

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
    carry: int = 0,
    excused: Iterable[str] = (),
) -> Table:
    """Seat two to eight players, listed clockwise.

    The last one deals first, unless ``dealer`` says otherwise. ``chips`` is everyone's stack, or
    a stack for each player; without it, players keep a running tally from zero. Give the table a
    ``name`` if its logs are to be checked from hand to hand. To take up a game in the middle,
    give the ``carry`` in the pot and those ``excused`` from the next ante.
    """
    names = checked_players(players, MIN_PLAYERS)
    if isinstance(players, set | frozenset):
        warnings.warn("a set has no order, so the seating is by chance; use a list", stacklevel=2)
    elif isinstance(players, Mapping) and chips != players:
        warnings.warn("only the keys of players are used; give stacks as chips=", stacklevel=2)
    if dealer is not None and dealer not in names:
        raise broken("deal.players", "unknown_dealer", name=quoted(dealer))
    has_stacks = chips is not None
    if not isinstance(chips, Mapping):
        chips = dict.fromkeys(names, 0 if chips is None else whole_number("chips", chips))
    return Table(
        name=name,
        rules=rules,
        players=names,
        chips=chips,
        has_stacks=has_stacks,
        carry=carry,
        hand_number=1,
        excused=seated_names(names, excused),
        sitting_out=(),
        due_to_deal=names[-1] if dealer is None else checked_name(dealer),
    )


def left_of(player: str, players: tuple[str, ...]) -> str:
    return players[(players.index(player) + 1) % len(players)]


def seated_name(table: Table, player: str, hint: str = "") -> str:
    """The table's own string for a player, who may have been given as a member of an Enum."""
    if player not in table.players:
        raise ValueError(f"{quoted(player)} is not at this table{hint}")
    return table.players[table.players.index(player)]


def seated_names(players: tuple[str, ...], some: Iterable[str]) -> tuple[str, ...]:
    """Some of the players, clockwise."""
    if isinstance(some, str):
        raise TypeError("expected a collection of names, not one string; put it in a list")
    named = tuple(some)
    for name in named:
        if name not in players:
            raise ValueError(f"{quoted(name)} is not at this table")
    return tuple([name for name in players if name in named])


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise TypeError(f"expected a Rules value such as STANDARD, not {quoted(rules)}")


def _checked_chips(
    chips: Mapping[str, int], players: tuple[str, ...], has_stacks: bool
) -> Mapping[str, int]:
    if chips.keys() != set(players):
        raise ValueError("chips must give a stack for every player, and for nobody else")
    checked = {}
    for player in players:
        amount = chips[player]
        if type(amount) is not int or (has_stacks and amount < 0):
            amount = whole_number(f"{player}'s chips", amount, 0 if has_stacks else None)
        checked[player] = amount
    return FrozenMap(checked)
