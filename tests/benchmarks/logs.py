"""Logs of random six-player hands, for the benchmarks."""

import random

import bourre_rules as br
from tests.rigging import NAMES, finish

TABLE = br.new_table(NAMES[:6])
HEADER = "table,hand,player,action,cards,amount\n"


def spectator_logs(hands, run=10):
    """Runs of `run` hands a table, each as `to_log` writes a spectator's view."""
    rng = random.Random(1)
    for number in range(hands):
        if number % run == 0:
            table = br.new_table(NAMES[:6], name=f"table-{number // run}")
        hand = finish(br.deal(table, br.shuffle(number)), rng)
        table = br.settle(hand).table
        yield br.to_log(br.view(hand, None))


def rows_of(log):
    """The same hand as event rows: table, hand, player, action, cards, amount."""
    rows = [(player, "seat", "", "") for player in log["players"]]
    rows.append((log["dealer"], "deal", log["turn_up"], log["carry_in"]))
    rows += [
        (m["player"], m["action"], m.get("card", ""), m.get("count", "")) for m in log["moves"]
    ]
    rows += [(player, "net", "", net) for player, net in log["result"]["net"].items()]
    return "".join(
        ",".join(map(str, (log["table"], log["hand_number"], *row))) + "\n" for row in rows
    )
