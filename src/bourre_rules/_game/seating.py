"""What may change between hands: who is at the table, their chips, and the rules."""

from collections.abc import Iterable

from attrs import evolve

from bourre_rules._game.arguments import whole_number
from bourre_rules._game.frozen_map import FrozenMap
from bourre_rules._game.names import checked_name, checked_players
from bourre_rules._game.options import Rules
from bourre_rules._game.table import Table, left_of, seated_name, seated_names


def join(table: Table, player: str, *, chips: int = 0, after: str | None = None) -> Table:
    """Seat a player with ``chips``, on the left of ``after`` or else at the end of the list."""
    player = checked_name(player)
    checked_players((*table.players, player), 1)
    chips = whole_number("chips", chips)
    place = len(table.players)
    if after is not None:
        place = table.players.index(seated_name(table, after)) + 1
    players = (*table.players[:place], player, *table.players[place:])
    seated = evolve(
        table,
        players=players,
        chips={name: table.chips.get(name, 0) for name in players},
        due_to_deal=table._due_to_deal or player,
    )
    return add_chips(_returning(seated, player), player, chips)


def leave(table: Table, player: str) -> Table:
    """Let a player go, with their chips. If they were to deal, the deal passes left."""
    player = seated_name(table, player)
    players, due = _without(table.players, player), table._due_to_deal
    if due == player:
        due = left_of(player, table.players) if players else None
    return evolve(
        table,
        players=players,
        chips={name: table.chips[name] for name in players},
        excused=_without(table.excused, player),
        sitting_out=_without(table.sitting_out, player),
        due_to_deal=due,
        bought=FrozenMap({name: n for name, n in table._bought.items() if name != player}),
        lapsed=_lapse(table, player),
    )


def sit_out(table: Table, player: str) -> Table:
    """Deal a player no cards until :func:`sit_in`. They keep seat and chips, but no excuse."""
    player = seated_name(table, player)
    return evolve(
        table,
        sitting_out=table._clockwise({*table.sitting_out, player}),
        excused=_without(table.excused, player),
        lapsed=_lapse(table, player) if player in table.excused else table._lapsed,
    )


def sit_in(table: Table, player: str) -> Table:
    """Deal a player in again."""
    player = seated_name(table, player)
    return _returning(evolve(table, sitting_out=_without(table.sitting_out, player)), player)


def add_chips(table: Table, player: str, amount: int) -> Table:
    """Sell a player chips or, with a negative amount, cash some in."""
    player = seated_name(table, player)
    amount = whole_number("amount", amount, None)
    stack = table.chips[player] + amount
    if table.has_stacks and stack < 0:
        raise ValueError(f"{player} has {table.chips[player]} chips and cannot give up {-amount}")
    bought = {**table._bought, player: table._bought.get(player, 0) + amount}
    return evolve(
        table,
        chips={**table.chips, player: stack},
        bought=FrozenMap({name: bought[name] for name in table.players if bought.get(name)}),
    )


def set_rules(table: Table, rules: Rules) -> Table:
    """Play by other rules from the next hand on. Whoever is excused stays excused."""
    return evolve(table, rules=rules)


def set_dealer(table: Table, player: str) -> Table:
    """Choose who deals next. If that player is not dealt in, the deal passes left as usual."""
    chosen = evolve(table, due_to_deal=seated_name(table, player))
    return _new_run(chosen) if table.hand_number > 1 and player != table._due_to_deal else chosen


def split_pot(table: Table, *, among: Iterable[str] | None = None) -> Table:
    """Share what is left in the pot equally, at the end of the night.

    Everyone seated shares it, unless ``among`` names those who do. Odd chips go one each to the
    players on the dealer's left.
    """
    sharers = table.players if among is None else seated_names(table.players, among)
    if not table.carry:
        return table
    dealer = table.dealer or table._due_to_deal
    if dealer is None or not sharers:
        raise ValueError("nobody is seated to share the pot")
    first = table.players.index(dealer) + 1
    in_order = [name for name in table.players[first:] + table.players[:first] if name in sharers]
    share, odd = divmod(table.carry, len(sharers))
    chips = dict(table.chips)
    for place, name in enumerate(in_order):
        chips[name] += share + (place < odd)
    return _new_run(evolve(table, chips=chips, carry=0))


def _returning(table: Table, player: str) -> Table:
    """A log cannot show that a player gave up a seat or an excuse and came straight back."""
    return _new_run(table) if player in table._lapsed else table


def _new_run(table: Table) -> Table:
    """Skip a hand number: that is how a log says that a hand does not follow from the last."""
    return evolve(table, hand_number=table.hand_number + 1, lapsed=())


def _lapse(table: Table, player: str) -> tuple[str, ...]:
    return tuple(sorted({*table._lapsed, player})) if table.hand_number > 1 else ()


def _without(names: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(name for name in names if name != player)
