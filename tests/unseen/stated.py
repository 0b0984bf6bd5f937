"""What a hand record states, in the terms of the executable specification."""

from itertools import combinations
from typing import NamedTuple

from bourre_rules._spec import deal
from bourre_rules._spec.cards import read
from bourre_rules._spec.options import Rules
from bourre_rules._spec.state import Table, clockwise, left_of


class Move(NamedTuple):
    """A move of a log. What the log leaves out is `None`."""

    player: str
    kind: str
    card: object = None
    count: int | None = None
    discards: tuple | None = None
    received: tuple | None = None


def cards(names):
    return None if names is None else read(" ".join(names))


def options(log):
    rules = {key: value for key, value in log["rules"].items() if key != "preset"}
    limits = {int(n): limit for n, limit in (rules["max_discards_by_players"] or {}).items()}
    return Rules(**rules | {"max_discards_by_players": limits})


def seats(log):
    """Clockwise from the dealer's left."""
    players = tuple(log["players"])
    return clockwise(players, left_of(players, log["dealer"]))


def dealt_from(log, deck):
    table = Table(
        options=options(log),
        seats=seats(log),
        button=log["dealer"],
        chips=dict.fromkeys(log["players"], 0),
        stacks=False,
    )
    return deal.deal(table, deck)


def move_of(written):
    return Move(
        player=written["player"],
        kind=written["action"],
        card=read(written["card"])[0] if "card" in written else None,
        count=written.get("count"),
        discards=cards(written.get("discards")),
        received=cards(written.get("received")),
    )


def readings(log):
    """Each list of moves that the log can stand for, with those that it only implies."""
    moves = [move_of(written) for written in log["moves"]]
    kinds = {move.kind for move in moves}
    plays = [move for move in moves if move.card]
    declare_first = options(log).declare_first
    if "draw" in kinds or not plays:
        yield [m if declare_first or m.kind != "stay" else Move(m.player, "draw") for m in moves]
        return
    stayed = {move.player for move in moves if move.kind != "fold"}
    folded = {move.player for move in moves if move.kind == "fold"}
    silent = [player for player in seats(log) if player not in stayed | folded]
    for size in range(len(silent) + 1):
        for others in combinations(silent, size):
            yield opening(seats(log), stayed | set(others), declare_first) + plays


def opening(players, stayed, declare_first):
    """The moves before the first lead, with draws of unknown size."""
    staying = "stay" if declare_first else "draw"
    moves = [Move(player, staying if player in stayed else "fold") for player in players]
    return moves + [Move(move.player, "draw") for move in moves if move.kind == "stay"]
