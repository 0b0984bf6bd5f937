"""The time of a JSON-RPC call on a mid-hand state: `python -m tests.benchmarks.rpc`."""

import json
import sys
import time
import timeit
from functools import partial

import bourre_rules as br
from bourre_rules.rpc import handle
from tests.benchmarks.logs import TABLE

CEILING_MS = 2


def calls():
    hand = br.deal(TABLE, br.shuffle(1))
    while len(hand.moves) < 6 + 14:
        hand = br.apply(hand, hand.turn, br.legal_actions(hand)[-1])
    stored, player, action = br.to_dict(hand), hand.turn, br.to_dict(br.legal_actions(hand)[0])
    yield "apply", {"hand": stored, "player": player, "action": action}
    yield "view", {"hand": stored, "player": player}
    yield "legal_actions", {"hand": br.to_dict(br.view(hand, player))}


def main():
    slowest = 0
    for method, params in calls():
        text = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        assert "result" in json.loads(handle(text))
        rounds = timeit.repeat(partial(handle, text), timer=time.process_time, number=50, repeat=21)
        milliseconds = sorted(rounds)[10] / 50 * 1000
        slowest = max(slowest, milliseconds)
        print(f"{method}: {milliseconds:.2f} ms (ceiling {CEILING_MS})")
    return slowest > CEILING_MS


if __name__ == "__main__":
    sys.exit(main())
