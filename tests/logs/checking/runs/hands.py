"""Hands at one table, told by their results. Unless stated, Ann wins and Bo is bourré."""

import bourre_rules as br
from tests.rigging import judged

STACKS = {"Ann": 10, "Bo": 10, "Cy": 10}
WITH_DEE = ["Dee", "Ann", "Bo", "Cy"]


def hand(number, dealer, tricks=None, result=(), **fields):
    result = {"tricks": tricks or {"Ann": 5, "Bo": 0}, **dict(result)}
    head = {"table": "t", "hand_number": number, "players": ["Ann", "Bo", "Cy"], "dealer": dealer}
    return head | {"result": result} | fields


FIRST = hand(1, "Cy", chips=STACKS)
"""Its pot is 3, and it leaves `LEFT`."""
LEFT = {"Ann": 12, "Bo": 6, "Cy": 9}
OPEN = hand(7, "Cy", chips=STACKS, excused=[])
"""Its carry is unknown. With none, it leaves `LEFT`."""
CUT_SHORT = hand(1, "Cy") | {"result": {"winner": "Ann", "bourred": ["Bo"]}}
"""It gives no tricks, and so is incomplete."""


def last_of(*logs, **options):
    *_, report = br.validate(list(logs), **options)
    return report


def last_judged(*hands, **options):
    found = judged(hands, **options)[-1]
    return found if isinstance(found, str) else [rule for rule, _ in found]
