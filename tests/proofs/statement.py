"""The parts of the specification that compare cards, as Z3 terms.

The four duties of play need no such copy: they use only `&`, `|`, truth and the taking away of a
subset, which ints do as sets do. So the proofs run the executable specification's own functions on
unknowns. `test_statement` ties the rest to it.
"""

from functools import cache

import z3

from bourre_rules._spec.cards import ACE, DECK, KING, QUEEN, Card, suit
from bourre_rules._spec.tricks import strength

from .symbolic import WIDTH
from .tools import INDEX, bits, suit_bits

HELD, TRICK, GONE, ALLOWED = z3.BitVecs("held trick gone allowed", WIDTH)
PLAYER, TAKEN, SURE = z3.BitVecs("player taken sure", WIDTH)
LEADS = z3.BitVecs("lead1 lead2 lead3 lead4", WIDTH)
LEADERS = z3.BitVecs("leader1 leader2 leader3 leader4", WIDTH)
LAST = z3.Bool("last")
EMPTY = z3.BitVecVal(0, WIDTH)


def has(cards, card):
    return z3.Extract(INDEX[card], INDEX[card], cards) == 1


def within(cards, others):
    return cards & ~others == 0


def one_card(cards):
    return z3.And(cards != 0, cards & (cards - 1) == 0)


def those(conditions):
    """The set of the cards whose condition holds."""
    flags = [z3.If(conditions.get(c, False), z3.BitVecVal(1, 1), 0) for c in reversed(DECK)]
    return z3.ZeroExt(WIDTH - len(DECK), z3.Concat(flags))


@cache
def beaters(led, trump):
    def as_strong(c):
        return bits(x for x in DECK if strength(x, led, trump) >= strength(c, led, trump))

    return those({c: TRICK & as_strong(c) == 0 for c in DECK})


@cache
def higher(led):
    return those({c: TRICK & bits(x for x in suit(led) if x >= c) == 0 for c in suit(led)})


def mine_and_outstanding(trump):
    return HELD & suit_bits(trump), suit_bits(trump) & ~HELD & ~GONE


def top(mine, outstanding, trump):
    def mine_above(card):
        return mine & bits(x for x in suit(trump) if x > card) != 0

    walls = {o: z3.And(has(outstanding, o), mine_above(o)) for o in suit(trump)}
    return mine & those({c: z3.Not(z3.Or([walls[o] for o in walls if o > c])) for c in walls})


@cache
def legal(cinch, led, trump, earlier):
    """`ALLOWED`, narrowed by the cinch. `earlier` tricks are finished, and `led` may be None."""
    due = EMPTY
    ace, king, queen = (bits([Card(trump, rank)]) for rank in (ACE, KING, QUEEN))
    if not led and cinch == "honours":
        due = z3.BitVecVal(ace | king | queen, WIDTH)
    if not led and cinch == "highest_honour":
        for honour in (queen, king, ace):
            due = z3.If(HELD & honour != 0, honour, due)
    if not led and cinch == "akq":
        run = [ace, king, queen]
        for done in range(min(earlier, 2) + 1):
            under_way = [
                z3.And(LEADERS[trick] == PLAYER, LEADS[trick] == card)
                for trick, card in zip(range(earlier - done, earlier), run, strict=False)
            ]
            due = z3.If(z3.And(*under_way, ~HELD & sum(run[done:]) == 0), run[done], due)
    if cinch == "sure_tricks":
        trumps = suit_bits(trump)
        applies = z3.And(z3.Not(LAST), within(ALLOWED, trumps)) if led else True
        has_cinch = TAKEN + SURE >= 3
        due = z3.If(z3.And(applies, has_cinch), top(*mine_and_outstanding(trump), trump), due)
    return z3.If(ALLOWED & due != 0, ALLOWED & due, ALLOWED)
