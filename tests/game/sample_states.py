"""One value of each kind that the game makes."""

import random

import bourre_rules as br
from tests.rigging import DECK, NAMES, finish, played


def states():
    table = br.new_table(NAMES, rules=br.WIKIPEDIA, chips=9, name="friday")
    start = br.deal(br.add_chips(table, "Bo", 3), br.shuffle(3))
    hand = played(start)
    over = finish(hand, random.Random(0))
    refusal = br.why_illegal(hand, hand.turn, br.Fold())
    views = [br.view(one, "Ann") for one in (start, hand, over)]
    actions = [
        br.Draw(["2C"]),
        br.Play("AS"),
        br.Fold(),
        br.legal_actions(br.deal(br.new_table(NAMES), DECK)),
    ]
    return [table.rules, table, start, hand, over, br.settle(over), refusal, *views, *actions]
