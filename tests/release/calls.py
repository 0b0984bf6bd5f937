"""A call of each JSON-RPC method, with every parameter in each of its forms."""

import json

from bourre_rules.rpc import handle
from tests.release.texts import GOLDEN, LOGS, STATES

RECALL = {"hands": {"Ann": "AS", "Bo": "2S 5C"}, "turn_up": "9H", "seed": 1}


def reply(method, params):
    return json.loads(
        handle(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
    )


def result(method, **params):
    answer = reply(method, params)
    assert "result" in answer, f"{method}: {answer['error']}"
    return answer["result"]


def calls():
    """A method may come more than once."""
    stored = {name: json.loads(text) for name, text in GOLDEN.items()}
    players, fold = ["Ann", "Bo", "Cy"], {"action": "fold"}
    table = result("new_table", players=players, chips=20, carry=6)
    deck = result("arrange", table=table, hands={"Ann": "AS KS 2D 3D 4D", "Bo": "5C"}, seed=1)
    drawing = playing = result("deal", table=table, deck=deck)
    for player in players:
        playing = result("draw", hand=playing, player=player)
    view = result("view", hand=playing, player="Ann")
    declaring = result("set_rules", table=table, rules="wikipedia")
    declaring = result("deal", table=declaring, deck=deck)

    seats = {"players": players, "dealer": "Bo", "name": "mardi", "carry": 2, "excused": ["Cy"]}
    yield "new_table", seats | {"rules": "pagat", "chips": 9}
    yield "new_table", seats | {"rules": {"ante": 2}, "chips": dict.fromkeys(players, 9)}
    yield "new_table", seats | {"rules": stored["rules"], "chips": None}
    yield "join", {"table": table, "player": "Dee", "chips": 5, "after": "Ann"}
    for method in ("leave", "sit_out", "set_dealer"):
        yield method, {"table": table, "player": "Bo"}
    yield "sit_in", {"table": stored["table"], "player": "Cy"}
    yield "add_chips", {"table": table, "player": "Bo", "amount": 3}
    for rules in ("pagat", {"preset": "pagat", "ante": 5}, stored["rules"]):
        yield "set_rules", {"table": table, "rules": rules}
    yield "split_pot", {"table": table, "among": ["Ann", "Bo"]}

    for seed in (1, "one", None):
        yield "shuffle", {"seed": seed}
    yield "cut", {"deck": deck, "n": 10}
    for stock in ("2C 3C", ["2C", "3C"]):
        cards = {"hands": {"Ann": ["AS"]}, "turn_up": "9H", "stock": stock}
        yield "arrange", {"table": table, "seed": 1} | cards
    yield "deal", {"table": table, "deck": deck}
    yield "settle", {"hand": stored["hand-over"]}
    yield "rewind", {"hand": playing, "moves": 1}
    yield "apply", {"hand": drawing, "player": "Ann", "action": fold}
    yield "fold", {"hand": drawing, "player": "Ann"}
    yield "stay", {"hand": declaring, "player": "Ann"}
    yield "draw", {"hand": drawing, "player": "Ann", "cards": ["2D"]}
    yield "draw", {"hand": drawing, "player": "Ann", "cards": "2D 3D"}
    yield "play", {"hand": playing, "player": "Ann", "card": "AS"}
    yield "misplay", {"hand": playing, "player": "Bo", "card": "5C"}
    lenient = result("set_rules", table=table, rules={"misplays": "recallable"})
    lenient = result("deal", table=lenient, deck=result("arrange", table=lenient, **RECALL))
    for player in players:
        lenient = result("draw", hand=lenient, player=player)
    lenient = result("play", hand=lenient, player="Ann", card="AS")
    yield "misplay", {"hand": lenient, "player": "Bo", "card": "5C", "recalled": True}
    recall = {"action": "misplay", "card": "5C", "recalled": True}
    yield "apply", {"hand": lenient, "player": "Bo", "action": recall}

    for hand in (playing, view):
        for method in ("legal_actions", "legal_cards", "default_action", "to_log"):
            yield method, {"hand": hand}
        yield "why_illegal", {"hand": hand, "player": "Bo", "action": fold}
    for player in ("Dee", None):
        yield "view", {"hand": stored["hand-over"], "player": player}
        yield "events", {"hand": stored["hand-over"], "player": player, "since": 0}
    for name in ("event-played", "refusal", "settlement"):
        yield "describe", {"value": stored[name], "language": "fr", "symbols": True}
    advice = result("advise", view=view, seed=1, samples=2)[0]
    for value in ("10H", "H", fold, advice, view, result("view", hand=playing, player=None)):
        yield "describe", {"value": value, "names": {"Ann": "You"}}

    yield "advise", {"view": view, "seed": 1, "samples": 2}
    opening, draw = result("view", hand=drawing, player="Ann"), {"action": "draw", "cards": ["AS"]}
    yield "advise", {"view": opening, "actions": [draw], "seed": 1, "samples": 2}
    yield "sample_hands", {"view": view, "seed": 1, "samples": 2}
    yield "bots.quick", {"view": view}
    yield "bots.strong", {"view": view, "seed": 1}

    yield "replay", {"record": result("to_log", hand=playing), "moves": 1, "fill_in": True}
    options = {"default_rules": "pagat", "overrides": {"cinch": "none"}, "chip_value": 0.5}
    options |= {"hand_ids": "opaque", "ignore": ["table.carry"], "map": {"hand_ids": "opaque"}}
    yield "validate", {"source": LOGS["play.follow-suit"]["lines"]} | options
    yield "validate", {"source": result("to_log", hand=STATES["hand-all-fold"]["json"])}


def mistakes():
    fresh = STATES["hand-fresh"]["json"]
    yield "an illegal move", reply("fold", {"hand": fresh, "player": fresh["table"]["dealer"]})
    yield "an unknown method", reply("no such method", {})
    yield "a missing parameter", reply("cut", {})
    yield "no request", json.loads(handle("1"))
    yield "no JSON", json.loads(handle("{"))
