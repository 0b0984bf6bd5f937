"""Hands settled by the executable specification, and written as a result alone."""

from attrs import evolve

from bourre_rules._spec import chips, deal, draw, settle
from bourre_rules._spec.options import Rules
from bourre_rules._spec.state import Hand, Table, clockwise, left_of

NAMES = ("Ann", "Bo", "Cy", "Dee", "Ed", "Flo", "Gus", "Hal")


def any_options(rng, scale=1):
    ante = rng.choice([0, 1, 1, 2]) * scale
    return {
        "ante": ante,
        "stay_ante": rng.choice([0, 0, scale]),
        "dealer_antes": rng.random() < 0.3,
        "fixed_penalty": rng.choice([None, None, None, ante + 2 * scale]),
        "penalty_cap": rng.choice([None, None, ante + 3 * scale]),
        "win_cap": rng.choice([None, None, 5 * scale]),
        "tie": rng.choice(["carry", "split"]),
        "excuse_bourred": rng.random() < 0.8,
        "excuse_tied": rng.random() < 0.5,
        "tricks_to_win": rng.choice([1, 1, 2, 3]),
        "penalty_to": rng.choice(["pot", "winner"]),
        "must_stay": rng.choice(["nobody", "nobody", "dealer", "last"]),
        "misplays": rng.choice(["penalised", "recallable", "blocked"]),
    }


def may_stay_so(options, dealer, stayed):
    bound = {"nobody": False, "dealer": True, "last": not stayed}[options["must_stay"]]
    return dealer in stayed or not bound


def any_play(rng, options, players, dealer):
    """The tricks of those who stayed, and who misplayed."""
    stayed = [player for player in players if rng.random() < 0.85]
    stayed += [] if may_stay_so(options, dealer, stayed) else [dealer]
    tricks = dict.fromkeys(stayed, 0)
    if len(stayed) < 2:
        return tricks, []
    for player in rng.choices(stayed, k=5):
        tricks[player] += 1
    careless = 0.12 * (options["misplays"] != "blocked")
    return tricks, [player for player in stayed if rng.random() < careless]


def table_of(options, players, dealer, stacks, carry=0, excused=()):
    return Table(
        options=Rules(**options),
        seats=tuple(players),
        button=dealer,
        chips=stacks or dict.fromkeys(players, 0),
        stacks=stacks is not None,
        carry=carry,
        excused=frozenset(excused),
    )


def settled(table, tricks, misplayed, recalled=()):
    """The whole result and the next table; `None` if a player could not have been dealt in."""
    if any(deal.sits_out(table, player) for player in table.seats):
        return None
    players = clockwise(table.seats, left_of(table.seats, table.button))
    nothing = dict.fromkeys(players, 0)
    hand = Hand(
        table=table,
        players=players,
        deck=(),
        turn_up=None,
        held={},
        stock=(),
        paid=nothing,
        short=nothing,
    )
    hand = chips.take_antes(hand)
    for player in tricks:
        hand = draw.stay(hand, player)
    hand = evolve(hand, misplayed=frozenset(misplayed), recalled=frozenset(recalled))
    end = settle.pay_out(hand, tricks)
    after_antes = {player: end.net[player] + hand.paid[player] for player in players}
    result = {
        "tricks": tricks,
        "misplayed": misplayed,
        "recalled": list(recalled),
        "winner": end.winner,
        "bourred": sorted(end.bourred),
        "pot": end.pot,
        "won": {player: max(amount, 0) for player, amount in after_antes.items()},
        "penalties": {player: max(-amount, 0) for player, amount in after_antes.items()},
        "net": end.net,
        "carry_out": end.table.carry,
    }
    return result, end.table


def amounts_in(result):
    flat = {(part, None): result[part] for part in ("pot", "carry_out")}
    for part in ("won", "penalties", "net"):
        flat |= {(part, player): amount for player, amount in result[part].items()}
    return flat


def as_result(amounts):
    result = {}
    for (part, player), amount in amounts.items():
        result[part] = amount if player is None else result.get(part, {}) | {player: amount}
    return result


def honest_run(rng, hands, players, scale=1):
    """Records that state everything."""
    options, names = any_options(rng, scale), NAMES[:players]
    stacks = {name: rng.randint(1, 12 * scale) for name in names} if rng.random() < 0.6 else None
    table = table_of(options, names, names[0], stacks)
    for number in range(1, hands + 1):
        broke = [name for name in names if deal.sits_out(table, name)]
        bought = {name: rng.randint(1, 9 * scale) for name in broke}
        table = evolve(table, chips={p: n + bought.get(p, 0) for p, n in table.chips.items()})
        tricks, misplayed = any_play(rng, options, names, table.button)
        may_recall = options["misplays"] == "recallable" and len(tricks) > 1
        recalled = [player for player in tricks if may_recall and rng.random() < 0.25]
        result, after = settled(table, tricks, misplayed, recalled)
        yield {
            "table": "t",
            "hand_number": number,
            "rules": options,
            "players": names,
            "dealer": table.button,
            "carry_in": table.carry,
            "excused": sorted(table.excused),
            "chips": table.chips if stacks else None,
            "bought": bought,
            "result": result,
        }
        table = after
