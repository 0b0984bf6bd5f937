"""Logs of random six-player hands, for the benchmarks."""

import random

import bourre_rules as br
from tests.rigging import NAMES, finish

TABLE = br.new_table(NAMES[:6])
HEADER = "table,hand,player,action,cards,amount\n"


def spectator_logs(hands, run=10, play=finish):
    """Runs of `run` hands a table, each as `to_log` writes a spectator's view."""
    rng = random.Random(1)
    for number in range(hands):
        if number % run == 0:
            table = br.new_table(NAMES[:6], name=f"table-{number // run}")
        hand = play(br.deal(table, br.shuffle(number)), rng)
        table = br.settle(hand).table
        yield br.to_log(br.view(hand, None))


def mixed_logs(hands):
    """The same, but a third of the players fold, and one log in six gives only the trump suit."""
    for number, log in enumerate(spectator_logs(hands, play=finish_with_folds)):
        if number % 6 == 5:
            log["trump"] = log.pop("turn_up")[-1]
        yield log


def finish_with_folds(hand, rng):
    while hand.phase == "draw":
        if hand.can_fold and rng.random() < 1 / 3:
            hand = br.fold(hand, hand.turn)
        else:
            hand = br.apply(hand, hand.turn, rng.choice(br.legal_actions(hand)[hand.can_fold :]))
    return finish(hand, rng)


def rows_of(log):
    """The same hand as event rows: table, hand, player, action, cards, amount."""
    rows = [(player, "seat", "", "") for player in log["players"]]
    rows.append((log["dealer"], "deal", log.get("turn_up") or log["trump"], log["carry_in"]))
    rows += [
        (m["player"], m["action"], m.get("card", ""), m.get("count", "")) for m in log["moves"]
    ]
    rows += [(player, "net", "", net) for player, net in log["result"]["net"].items()]
    return "".join(
        ",".join(map(str, (log["table"], log["hand_number"], *row))) + "\n" for row in rows
    )
