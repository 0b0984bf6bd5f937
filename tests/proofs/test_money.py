"""Z3: the engine moves chips as the specification does, and never makes or loses one.

Every amount is an unknown integer of any size. What is enumerated is who did what.
"""

from itertools import combinations_with_replacement, product
from operator import add
from types import SimpleNamespace

import pytest
import z3
from attrs import evolve

from bourre_rules._game import stakes
from bourre_rules._spec import chips, deal, draw, settle
from bourre_rules._spec.cards import DECK
from bourre_rules._spec.options import Rules
from bourre_rules._spec.state import Table

from .symbolic import Choice, Flag, Number, Refuted, least, prove, term
from .tools import FULL

CAPS = ("fixed_penalty", "penalty_cap", "win_cap")
SWITCHES = ("dealer_antes", "excuse_bourred", "excuse_tied")
AMOUNTS = {name: Number(z3.Int(name)) for name in ("ante", "stay_ante", "carry", *CAPS)}
STACKS = [Number(z3.Int(f"stack{seat}")) for seat in range(8)]
OWED = [Number(z3.Int(f"owed{seat}")) for seat in range(8)]
CARRY = AMOUNTS["carry"]

STAKES = [
    SimpleNamespace(
        **{name: Flag(z3.Bool(name)) for name in SWITCHES},
        **{name: AMOUNTS[name] if on else None for name, on in zip(CAPS, used, strict=True)},
        ante=AMOUNTS["ante"],
        stay_ante=AMOUNTS["stay_ante"],
        tie=Choice("tie", "carry", "split"),
        penalty_to=Choice("penalty_to", "pot", "winner"),
        tricks_to_win=1,  # It decides who is best (`test_outcome`), and here that is given.
    )
    for used in product([False, True], repeat=len(CAPS))
]
# The quick run has no cap, and all of them.
CAP_SETTINGS = STAKES if FULL else [STAKES[0], STAKES[-1]]


@pytest.fixture(autouse=True)
def _min_without_forks(monkeypatch):
    for module in (stakes, chips, settle):
        monkeypatch.setattr(module, "min", _min, raising=False)


def _min(*values):
    return least(*values) if len(values) == 2 else min(*values)


def for_all_amounts(claim, finite):
    """A running tally may be below zero. Nothing else is."""
    amounts = [*AMOUNTS.values(), *OWED, *(STACKS if finite else [])]
    prove(claim, z3.And([amount.term >= 0 for amount in amounts]), logic="QF_LIA")


def equal(ours, theirs):
    return z3.And([term(a) == term(b) for a, b in zip(ours, theirs, strict=True)])


def test_least_is_min():
    a, b = STACKS[:2]
    prove(lambda: least(a, b).term == min(a, b).term, logic="QF_LIA")


def unpaid_hand(rules, n, finite, excused=()):
    """A hand of the specification before any chip has moved. Its players are 0 to n - 1."""
    seats = tuple(range(n))
    table = Table(
        options=Rules(ante=0),
        seats=seats,
        button=n - 1,
        chips=dict.fromkeys(seats, 0),
        stacks=False,
    )
    return evolve(
        deal.deal(table, DECK),
        table=evolve(
            table,
            options=rules,
            chips=dict(enumerate(STACKS[:n])),
            stacks=finite,
            carry=CARRY,
            excused=frozenset(excused),
        ),
    )


def antes_agree(n, finite, excused, stayed):
    rules = STAKES[0]
    unpaid = unpaid_hand(rules, n, finite, excused)

    def claim():
        hand = chips.take_antes(unpaid)
        for seat in stayed:
            hand = draw.stay(hand, seat)
        owed = stakes.antes(rules, n, excused, stayed)
        paid = stakes.payments(owed, STACKS[:n] if finite else None)
        spec_owed = [hand.paid[seat] + hand.short[seat] for seat in range(n)]
        return z3.And(equal(paid, hand.paid.values()), equal(owed, spec_owed))

    for_all_amounts(claim, finite)


def subsets(n):
    return [[seat for seat in range(n) if mask >> seat & 1] for mask in range(2**n)]


@pytest.mark.parametrize("finite", [False, True])
@pytest.mark.parametrize("n", [2, 3, 4] if FULL else [2])
def test_the_antes_are_the_specifications(n, finite):
    for excused, stayed in product(subsets(n), repeat=2):
        antes_agree(n, finite, excused, stayed)


def test_control_forgotten_excuses_are_refuted(monkeypatch):
    antes = stakes.antes
    monkeypatch.setattr(stakes, "antes", lambda rules, n, _, stayed: antes(rules, n, [], stayed))
    with pytest.raises(Refuted):
        antes_agree(3, False, [0], [])


def sitting_out_agrees(excused):
    table = unpaid_hand(STAKES[0], 2, True, [0] if excused else []).table

    def claim():
        ours = stakes.must_sit_out(STAKES[0], STACKS[0], excused)
        return bool(ours) == bool(deal.sits_out(table, 0))

    for_all_amounts(claim, finite=True)


@pytest.mark.parametrize("excused", [False, True])
def test_the_same_players_sit_out(excused):
    sitting_out_agrees(excused)


def test_control_sitting_out_of_a_free_game_is_refuted(monkeypatch):
    monkeypatch.setattr(stakes, "must_sit_out", lambda rules, stack, excused: stack == 0)
    with pytest.raises(Refuted):
        sitting_out_agrees(False)


# To the chips, a player who stayed and was neither best nor bourré is like one who folded.
ROLES = BEST, BOURRE, NEITHER = "best", "bourre", "neither"


def outcome_of(roles):
    return stakes.Outcome(*([s for s, r in enumerate(roles) if r == x] for x in (BEST, BOURRE)))


def settling_agrees(rules, finite, roles):
    n, result = len(roles), outcome_of(roles)
    tricks = dict.fromkeys(result.best, 1) | dict.fromkeys(result.bourred, 0)
    hand = unpaid_hand(rules, n, finite)
    for seat in range(n):
        hand = chips.pay(hand, seat, OWED[seat])

    def claim():
        payout = stakes.settle_chips(rules, CARRY, STACKS[:n] if finite else None, OWED[:n], result)
        excused = stakes.excused_next(rules, result, payout)
        spec = settle.pay_out(hand, tricks)
        return z3.And(
            equal([payout.pot, payout.carry], [spec.pot, spec.table.carry]),
            equal(payout.paid, spec.paid.values()),
            equal(payout.net, spec.net.values()),
            equal(payout.shortfall, spec.short.values()),
            sorted(excused) == sorted(spec.table.excused),
        )

    for_all_amounts(claim, finite)


def possible(roles):
    """Nobody is bourré without an opponent."""
    return BEST in roles or roles.count(BOURRE) != 1


TABLES = (
    [roles for n in (2, 3) for roles in product(ROLES, repeat=n) if possible(roles)]
    + [(BEST,) * tied + (BOURRE,) for tied in (3, 4, 5)]
    if FULL
    else [(BEST, BOURRE, NEITHER), (BOURRE, BEST, BEST)]
)


@pytest.mark.parametrize("finite", [False, True])
@pytest.mark.parametrize("roles", TABLES, ids="-".join)
def test_settling_is_the_specifications(roles, finite):
    for rules in CAP_SETTINGS:
        settling_agrees(rules, finite, roles)


def counts_the_shortfall_as_paid(*arguments, settle_chips=stakes.settle_chips):
    payout = settle_chips(*arguments)
    return payout._replace(paid=list(map(add, payout.paid, payout.shortfall)))


def always_carries_penalties(rules, *arguments, settle_chips=stakes.settle_chips):
    return settle_chips(SimpleNamespace(**vars(rules) | {"penalty_to": "pot"}), *arguments)


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("settle_chips", counts_the_shortfall_as_paid),
        ("settle_chips", always_carries_penalties),
        ("penalty", lambda rules, pot: pot - rules.ante),
        ("excused_next", lambda rules, result, _: result.bourred if rules.excuse_bourred else []),
    ],
)
def test_control_wrong_settling_is_refuted(monkeypatch, name, wrong):
    monkeypatch.setattr(stakes, name, wrong)
    with pytest.raises(Refuted):
        settling_agrees(STAKES[0], True, (BEST, BOURRE))


def chips_are_kept(rules, finite, roles):
    n = len(roles)

    def claim():
        stacks = STACKS[:n] if finite else None
        payout = stakes.settle_chips(rules, CARRY, stacks, OWED[:n], outcome_of(roles))
        after = [stack + net for stack, net in zip(STACKS, payout.net, strict=False)]
        never_negative = [payout.carry, *payout.paid, *payout.shortfall]
        never_negative += after if finite else []
        return z3.And(
            equal([sum(after) + payout.carry], [sum(STACKS[:n]) + CARRY]),
            *(term(amount) >= 0 for amount in never_negative),
        )

    for_all_amounts(claim, finite)


@pytest.mark.parametrize("finite", [False, True])
@pytest.mark.parametrize("n", range(2, 9) if FULL else [3])
def test_settling_keeps_every_chip_and_leaves_no_stack_or_pot_below_zero(n, finite):
    # One seating for each number of players in each role: `settle_chips` treats all seats alike.
    for roles, rules in product(combinations_with_replacement(ROLES, n), CAP_SETTINGS):
        chips_are_kept(rules, finite, roles)


def drops_the_carry(*arguments, settle_chips=stakes.settle_chips):
    return settle_chips(*arguments)._replace(carry=0)


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("payments", lambda owed, stacks: list(owed)),
        ("winnings", lambda rules, pot, sharers: pot),
        ("settle_chips", drops_the_carry),
    ],
)
def test_control_an_overdraft_or_a_lost_chip_is_refuted(monkeypatch, name, wrong):
    monkeypatch.setattr(stakes, name, wrong)
    with pytest.raises(Refuted):
        chips_are_kept(STAKES[0], True, (BEST, BEST, BOURRE))
