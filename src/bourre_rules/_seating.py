"""What may change between hands: who is at the table, their chips, and the rules."""

from attrs import evolve

from bourre_rules._frozen import FrozenMap
from bourre_rules._rules import Rules, whole_number
from bourre_rules._table import Table, check_players, check_rules, left_of


def join(table: Table, player: str, *, chips: int = 0, after: str | None = None) -> Table:
    """Seat a player with ``chips``, on the left of ``after`` or else at the end of the list."""
    check_players((*table.players, player), 1)
    whole_number("chips", chips)
    place = len(table.players) if after is None else _place(table, after) + 1
    players = (*table.players[:place], player, *table.players[place:])
    seated = evolve(
        table,
        players=players,
        chips=FrozenMap({name: table.chips.get(name, 0) for name in players}),
        due_to_deal=table._due_to_deal or player,
    )
    return add_chips(_returning(seated, player), player, chips)


def leave(table: Table, player: str) -> Table:
    """Let a player go, with their chips. If they were to deal, the deal passes left."""
    _place(table, player)
    players, due = _without(table.players, player), table._due_to_deal
    if due == player:
        due = left_of(player, table.players) if players else None
    return evolve(
        table,
        players=players,
        chips=FrozenMap({name: table.chips[name] for name in players}),
        excused=_without(table.excused, player),
        sitting_out=_without(table.sitting_out, player),
        due_to_deal=due,
        bought=FrozenMap({name: n for name, n in table._bought.items() if name != player}),
        lapsed=_lapse(table, player),
    )


def sit_out(table: Table, player: str) -> Table:
    """Deal a player no cards until :func:`sit_in`. They keep seat and chips, but no excuse."""
    _place(table, player)
    return evolve(
        table,
        sitting_out=table._clockwise({*table.sitting_out, player}),
        excused=_without(table.excused, player),
        lapsed=_lapse(table, player) if player in table.excused else table._lapsed,
    )


def sit_in(table: Table, player: str) -> Table:
    """Deal a player in again."""
    _place(table, player)
    return _returning(evolve(table, sitting_out=_without(table.sitting_out, player)), player)


def add_chips(table: Table, player: str, amount: int) -> Table:
    """Sell a player chips or, with a negative amount, cash some in."""
    _place(table, player)
    stack = table.chips[player] + whole_number("amount", amount, None)
    if table.has_stacks and stack < 0:
        raise ValueError(f"{player} has {table.chips[player]} chips and cannot give up {-amount}")
    bought = {**table._bought, player: table._bought.get(player, 0) + amount}
    return evolve(
        table,
        chips=FrozenMap({**table.chips, player: stack}),
        bought=FrozenMap({name: bought[name] for name in table.players if bought.get(name)}),
    )


def set_rules(table: Table, rules: Rules) -> Table:
    """Play by other rules from the next hand on. Whoever is excused stays excused."""
    check_rules(rules)
    return evolve(table, rules=rules)


def split_pot(table: Table) -> Table:
    """Share what is left in the pot equally among everyone seated, at the end of the night.

    Odd chips go one each to the players on the dealer's left.
    """
    if not table.carry:
        return table
    dealer = table.dealer or table._due_to_deal
    if dealer is None:
        raise ValueError("nobody is seated to share the pot")
    count, first = len(table.players), table.players.index(dealer) + 1
    share, odd = divmod(table.carry, count)
    chips = {
        name: table.chips[name] + share + ((place - first) % count < odd)
        for place, name in enumerate(table.players)
    }
    return _new_run(evolve(table, chips=FrozenMap(chips), carry=0))


def _returning(table: Table, player: str) -> Table:
    return _new_run(table) if player in table._lapsed else table


def _new_run(table: Table) -> Table:
    """Skip a hand number: that is how a log says that a hand does not follow from the last."""
    return evolve(table, hand_number=table.hand_number + 1, lapsed=())


def _lapse(table: Table, player: str) -> tuple[str, ...]:
    return tuple(sorted({*table._lapsed, player})) if table.hand_number > 1 else ()


def _without(names: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(name for name in names if name != player)


def _place(table: Table, player: str) -> int:
    if player not in table.players:
        raise ValueError(f"{player!r} is not at this table")
    return table.players.index(player)
