"""Whole games with every step's answer, made from the executable specification alone.

A game is `{"id": "generated/SEED/NUMBER", "table": ..., "steps": [...]}`, numbered from 1.

The table has `players` (clockwise), `dealer`, `rules`, `chips` (by player, or null for a tally),
`carry` and `excused`. Rules are a `preset` and the options that depart from it; the keys of
`max_discards_by_players` are strings.

A step has an `action`, its parameters, and the answer under `expect`:

    deal            deck                    turn, legal
    fold, stay      player                  turn, legal
    draw            player, discards        received, turn, legal
    play, misplay, recall
                    player, card            turn, legal
    settle                                  tricks, winner, tied, bourred, pot, net, shortfall,
                                            carry_out, next_excused, next_dealer
    join            player, chips, [after]  players, chips, carry, excused, dealer
    leave, sit_out, sit_in, set_dealer
                    player                  the same
    add_chips       player, amount          the same
    set_rules       rules                   the same
    split_pot       [among]                 the same

A refused step expects only `refused`, the id of the first rule broken, and changes nothing. Such a
step may have a deck that is not the 52 cards, or discards that name a card twice. Moves and
`settle` come only between a deal and its settlement, and the other steps only outside. A `recall`
comes only in a game that has had `misplays="recallable"`, so that an engine without that rule never
meets one.

`turn` is null once the hand is over, and `legal` is empty outside the play. `dealer` and
`next_dealer` are null if nobody can play. `tricks` lists all who stayed, `net` all who were dealt
in and `chips` all who are seated, zeros included; `shortfall` lists no zero. Sets of cards are in
the standard order, and sets of players in the table's.
"""

from collections.abc import Iterator

from bourre_rules._conformance.games_hands import play_out
from bourre_rules._conformance.games_setups import (
    NAMES,
    Chance,
    first_rules,
    later_rules,
    some_deck,
    some_table,
)
from bourre_rules._conformance.games_steps import Json, Record, options_of
from bourre_rules._spec.cards import DECK
from bourre_rules._spec.deal import sits_out
from bourre_rules._spec.state import Player, Table

COUNT, SEED = 720, 1
_HANDS = 3


def games(count: int | None = None, seed: int | None = None) -> Iterator[Json]:
    """The first `count` games of a seed. Each depends on its id alone."""
    for number in range(1, (COUNT if count is None else count) + 1):
        yield game(number, SEED if seed is None else seed)


def game(number: int, seed: int) -> Json:
    name = f"generated/{seed}/{number}"
    chance = Chance(name)
    table = some_table(chance, first_rules(chance, number))
    record = Record(table_of(table))
    for _ in range(_HANDS):
        _play_a_hand(record, chance)
        while chance.happens(0.55):
            _change_the_table(record, chance, table["rules"])
    # A settlement does not list the stacks, so a game ends with a step that does.
    if record.table.seats:
        _split_the_pot(record, chance)
    return {"id": name, "table": table, "steps": record.steps}


def table_of(table: Json) -> Table:
    return Table(
        options=options_of(table["rules"]),
        seats=tuple(table["players"]),
        button=table["dealer"],
        chips=table["chips"] or dict.fromkeys(table["players"], 0),
        stacks=table["chips"] is not None,
        carry=table["carry"],
        excused=frozenset(table["excused"]),
    )


def _play_a_hand(record: Record, chance: Chance) -> None:
    short, doubled, long = DECK[1:], (*DECK[1:], DECK[1]), (*DECK, DECK[0])
    if chance.happens(0.04):
        record.deal(chance.shuffled(chance.one_of((short, doubled, long))))
    while len(_able(record.table)) < 2:
        record.deal(chance.shuffled(chance.one_of((DECK, DECK, short))))
        _find_a_player(record, chance)
    if hand := record.deal(some_deck(chance, record.table.options, len(_able(record.table)))):
        play_out(record, chance, hand)


def _able(table: Table) -> list[Player]:
    return [player for player in table.seats if not sits_out(table, player)]


def _find_a_player(record: Record, chance: Chance) -> None:
    table = record.table
    idle = [player for player in table.seats if sits_out(table, player)]
    if not idle:
        _join(record, chance)
    elif (player := chance.one_of(idle)) in table.away:
        record.change_table("sit_in", player=player)
    else:
        record.change_table("add_chips", player=player, amount=chance.one_of(range(1, 9)))


def _change_the_table(record: Record, chance: Chance, rules: Json) -> None:
    table = record.table
    if not table.seats:
        _join(record, chance)
        return
    # A step does the most to one who is excused, due to deal or not dealt in.
    idle = [player for player in table.seats if sits_out(table, player)]
    notable = chance.one_of((sorted(table.excused), [table.button], idle, table.seats))
    player = chance.one_of(notable or table.seats)
    steps = ("join", "leave", "sit_out", "sit_in", "set_dealer", "add_chips", "set_rules")
    match action := chance.one_of((*steps, "sit_out", "split_pot")):
        case "join":
            _join(record, chance)
        case "add_chips":
            stack = table.chips[player]
            amount = chance.one_of((1, 2, 6, -stack, -(stack // 2), -stack - 1))
            if stack + amount >= 0 or not table.stacks:
                record.change_table(action, player=player, amount=amount)
        case "set_rules" if table.excused and chance.happens(0.2):
            # An excuse outlasts the rule that gave it.
            record.change_table(action, rules=rules | {"excuse_bourred": False})
        case "set_rules":
            record.change_table(action, rules=later_rules(chance, rules))
        case "split_pot":
            _split_the_pot(record, chance)
        case "leave" if chance.happens(0.1):
            for player in chance.shuffled(table.seats):
                record.change_table(action, player=player)
        case _:
            record.change_table(action, player=player)
            # Coming straight back shows what the player lost by going.
            if action == "leave" and chance.happens(0.3):
                record.change_table("join", player=player, chips=chance.one_of((0, 4)))
            elif action == "sit_out" and chance.happens(0.3):
                record.change_table("sit_in", player=player)


def _join(record: Record, chance: Chance) -> None:
    seats = record.table.seats
    newcomers = [name for name in NAMES if name not in seats]
    player = chance.one_of(NAMES if chance.happens(0.25) else newcomers)
    place = {"after": chance.one_of(seats)} if seats and chance.happens(0.6) else {}
    record.change_table("join", player=player, chips=chance.one_of((0, 1, 3, 10)), **place)


def _split_the_pot(record: Record, chance: Chance) -> None:
    among = chance.some_of(record.table.seats, chance.one_of((0, 0.6)))
    record.change_table("split_pot", **({"among": among} if among else {}))
