"""Short ways to ask the search a question.

Unless a test says otherwise, nothing is carried in, three players ante 1, Ann wins, and Cy deals
and is bourré. A pair is a least and a most.
"""

import bourre_rules as br
from bourre_rules._logs.checking.chips import search
from bourre_rules._logs.checking.chips.payments import AmountName, StartBounds
from bourre_rules._logs.checking.endings import Ending
from bourre_rules._logs.checking.intervals import NO_LIMIT, Interval

ANN, BO, CY = ALL = (0, 1, 2)
ANY = (0, NO_LIMIT)


def interval(amount):
    return Interval(*amount) if isinstance(amount, tuple) else Interval(amount, amount)


def start(carry=0, excused=(), unsure=(), stacks=None, dealer_known=True, players=3, **options):
    rules, stacks = br.Rules(**options), stacks and list(map(interval, stacks))
    return StartBounds(rules, players, dealer_known, interval(carry), excused, unsure, stacks)


def end(best=(ANN,), bourred=(CY,), stayed=ALL, perhaps_bourred=()):
    return Ending(best, *map(frozenset, (bourred, stayed, perhaps_bourred)))


def solve(given, *endings, **logged):
    """The bounds, or `None`. `logged` has a number for the pot or carry out, or a dict by seat."""
    stated = {
        AmountName(part, seat): n
        for part, value in logged.items()
        for seat, n in (value if isinstance(value, dict) else {None: value}).items()
    }
    question = given, endings or [end()], stated
    bounds = search.AmountSearch().bounds(*question)
    assert search.AmountSearch().is_possible(*question) is (bounds is not None)
    return bounds


def check(bounds, **expected):
    for part, value in expected.items():
        if not isinstance(value, set):
            value = list(map(interval, value)) if isinstance(value, list) else interval(value)
        assert getattr(bounds, part) == value, (part, getattr(bounds, part))
