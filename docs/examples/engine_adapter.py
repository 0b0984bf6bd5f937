"""This library's engine, for `bourre-rules conformance --engine -- python engine_adapter.py`."""

import json
import sys

import bourre_rules as br


def main():
    for line in sys.stdin:
        print(json.dumps(list(answers(json.loads(line)))))


def answers(game):
    start = game["table"] | {"rules": rules(game["table"]["rules"])}
    table, hand = br.new_table(**start), None
    for step in game["steps"]:
        try:
            table, hand, answer = take(table, hand, **step)
        except br.IllegalMove as error:
            answer = {"refused": error.refusal.rule}
        except Exception as error:  # A crash must not cost the other games their answers.
            answer = {"crashed": repr(error)}
        yield answer


def take(table, hand, action, **given):
    """The table and the hand after one step, and the answer to it."""
    match action:
        case "deal":
            hand = br.deal(table, given["deck"])
            return table, hand, turn(hand)
        case "fold" | "stay" | "play" | "misplay":
            hand = getattr(br, action)(hand, **given)
            return table, hand, turn(hand)
        case "recall":
            hand = br.misplay(hand, **given, recalled=True)
            return table, hand, turn(hand)
        case "draw":
            player = given["player"]
            hand = br.draw(hand, player, given["discards"])
            drew = [event for event in br.events(hand, player) if isinstance(event, br.Drew)][-1]
            return table, hand, {"received": cards(drew.received), **turn(hand)}
        case "settle":
            result = br.settle(hand)
            return result.table, None, settlement(result)
        case "set_rules":
            table = br.set_rules(table, rules(given["rules"]))
        case _:
            table = getattr(br, action)(table, **given)
    keys = ("players", "carry", "excused", "dealer")
    return table, hand, {key: getattr(table, key) for key in keys} | {"chips": dict(table.chips)}


def rules(stated):
    options = dict(stated)
    preset = br.PRESETS[options.pop("preset", "standard")]
    return br.from_dict(br.to_dict(preset) | options, br.Rules)


def cards(some):
    return [str(card) for card in br.DECK if card in some]


def turn(hand):
    return {"turn": hand.turn, "legal": cards(br.legal_cards(hand))}


def settlement(result):
    return {
        "tricks": dict(result.tricks),
        "winner": result.winner,
        "tied": result.tied,
        "bourred": result.bourred,
        "pot": result.pot,
        "net": dict(result.net),
        "shortfall": dict(result.shortfall),
        "carry_out": result.table.carry,
        "next_excused": result.table.excused,
        "next_dealer": result.table.dealer,
    }


if __name__ == "__main__":
    main()
