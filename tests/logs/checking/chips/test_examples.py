"""What the search makes of a start. Unless a case says otherwise, nothing is carried in, three
players ante 1, Ann wins, and Cy deals and is bourré. A pair is a least and a most."""

import pytest

import bourre_rules as br
from bourre_rules._game.stakes import Outcome
from bourre_rules._logs.checking.chips import search
from bourre_rules._logs.checking.chips.dues import Opening
from bourre_rules._logs.checking.chips.payments import Amount
from bourre_rules._logs.checking.chips.spans import NO_LIMIT, Span
from bourre_rules._logs.checking.result.ending import Ending

ANN, BO, CY = ALL = (0, 1, 2)
ANY = (0, NO_LIMIT)


def span(amount):
    return Span(*amount) if isinstance(amount, tuple) else Span(amount, amount)


def start(carry=0, excused=(), unsure=(), stacks=None, dealer_known=True, **options):
    stacks = stacks and list(map(span, stacks))
    return Opening(br.Rules(**options), 3, dealer_known, span(carry), excused, unsure, stacks)


def end(best=(ANN,), bourred=(CY,), stayed=ALL, perhaps_bourred=()):
    return Ending(best, *map(frozenset, (bourred, stayed, perhaps_bourred)))


def solve(opening, *endings, **said):
    """`said` has a number for the pot or the carry out, and a dict by seat for any other part."""
    stated = {
        Amount(part, seat): n
        for part, value in said.items()
        for seat, n in (value if isinstance(value, dict) else {None: value}).items()
    }
    fit = search.Search().fit(opening, endings or [end()], stated)
    assert search.Search().fits(opening, endings or [end()], stated) is (fit is not None)
    return fit


def check(fit, **expected):
    for part, value in expected.items():
        if not isinstance(value, set):
            value = list(map(span, value)) if isinstance(value, list) else span(value)
        assert getattr(fit, part) == value, part


def test_a_known_start_fixes_every_amount():
    fit = solve(start(carry=2, stacks=[9, 9, 9]))
    check(fit, carry_in=2, antes=[1, 1, 1], pot=5, won=[5, 0, 0], penalties=[0, 0, 5])
    check(fit, net=[4, -1, -6], carry_out=5, stacks_next=[13, 8, 3])
    check(fit, excused_next={CY}, perhaps_excused_next={CY})


@pytest.mark.parametrize(
    "said",
    [
        {"pot": 40},
        {"won": {ANN: 40}},
        {"penalties": {CY: 40}},
        {"net": {ANN: 39}},
        {"net": {CY: -41}},
        {"carry_out": 40},
    ],
)
def test_one_amount_fixes_the_carry(said):
    check(solve(start(carry=ANY), **said), carry_in=37, pot=40, net=[39, -1, -41], carry_out=40)


def test_the_pot_keeps_to_the_bounds_that_it_is_given():
    opening = start(carry=ANY)._replace(pots=Span(6, 8))
    check(solve(opening), pot=(6, 8), carry_in=(3, 5))
    assert [pot for pot in range(12) if solve(opening, pot=pot)] == [6, 7, 8]


def test_a_capped_amount_shows_only_that_the_pot_reached_the_cap():
    capped = start(carry=(0, 90), penalty_cap=10)
    check(solve(capped, penalties={CY: 10}), pot=(10, 93), carry_out=10)
    assert solve(capped, penalties={CY: 11}) is None
    check(solve(start(carry=ANY, win_cap=10), carry_out=50), pot=30, won=[10, 0, 0])


@pytest.mark.parametrize("share", [1, 2, 5, 11, 40])
def test_a_pot_split_three_ways_leaves_up_to_two_odd_chips(share):
    split, tie = start(carry=ANY, tie="split"), end(ALL, ())
    check(solve(split, tie, won={BO: share}), pot=(3 * share, 3 * share + 2), carry_out=(0, 2))
    for odd in range(3):
        check(solve(split, tie, won={BO: share}, carry_out=odd), pot=3 * share + odd)
    assert solve(split, tie, won={BO: share}, carry_out=3) is None


def test_two_endings_give_the_bounds_of_both():
    fit = solve(start(stacks=[9, 9, 9]), end(), end((BO,), (ANN, CY)))
    check(fit, carry_in=0, antes=[1, 1, 1], pot=3, carry_out=(3, 6))
    check(fit, won=[(0, 3), (0, 3), 0], penalties=[(0, 3), 0, 3], net=[(-4, 2), (-1, 2), -4])
    check(fit, stacks_next=[(5, 11), (8, 11), 5], excused_next={CY}, perhaps_excused_next={ANN, CY})


def test_a_player_who_folded_pays_no_stay_ante():
    opening, folded = start(stay_ante=1), end(stayed=(ANN, CY))
    check(solve(opening, folded), antes=[2, 1, 2], pot=5)
    check(solve(opening, folded, end()), antes=[2, (1, 2), 2], pot=(5, 6))


def test_a_player_who_was_bourre_must_have_paid_to_stay():
    unsure = end(stayed=(ANN, CY), perhaps_bourred=[BO])
    check(solve(start(stay_ante=1), unsure, penalties={BO: 6}), antes=[2, 2, 2])
    assert solve(start(stay_ante=1), unsure, penalties={BO: 5}) is None
    assert solve(start(stay_ante=1), unsure, net={BO: -2}) is None


@pytest.mark.parametrize(
    ("nets", "antes"), [({BO: 0}, [1, 0, 1]), ({ANN: 2}, [0, 1, 1]), ({CY: -2}, [1, 1, 0])]
)
def test_a_net_shows_who_was_excused(nets, antes):
    check(solve(start(unsure=ALL), pot=2, net=nets), antes=antes)


def test_a_dealer_antes_for_all_who_are_not_excused():
    check(solve(start(dealer_antes=True, excused=[ANN])), antes=[0, 0, 2])
    check(solve(start(dealer_antes=True, unsure=[ANN, BO])), antes=[0, 0, (1, 3)])
    check(solve(start(dealer_antes=True, dealer_known=False), net={BO: -3}), antes=[0, 3, 0])


def test_a_player_dealt_in_without_chips_was_excused():
    check(solve(start(dealer_antes=True, unsure=[ANN], stacks=[0, 9, 9])), pot=2)
    assert solve(start(dealer_antes=True, unsure=ALL, stacks=[0, 0, 9]), pot=2) is None


def test_a_player_dealt_in_without_an_excuse_had_a_chip():
    check(solve(start(stacks=[9, (0, 9), 9])), antes=[1, 1, 1], stacks_next=[11, (0, 8), 5])
    check(solve(start(stacks=[9, (0, 9), 9], ante=0, stay_ante=1)), antes=[1, (0, 1), 1])
    # Unless the log says not, which is a finding of its own.
    check(solve(start(stacks=[9, 0, 9])), antes=[1, 0, 1])


@pytest.mark.parametrize(
    ("stack", "ante", "penalty"),
    [(1, 1, 0), (2, 2, 0), (3, 3, 0), (4, 3, 1), (11, 3, 8), (12, 3, 9)],
)
def test_a_short_stack_pays_its_ante_first_and_then_what_it_can(stack, ante, penalty):
    known = solve(start(ante=3, stacks=[20, 20, stack]))
    shown_by_net = solve(start(ante=3, stacks=[20, 20, (0, 12)]), net={CY: -stack})
    excused = {CY} if penalty == 9 else set()
    for fit in known, shown_by_net:
        check(fit, antes=[3, 3, ante], pot=6 + ante, penalties=[0, 0, penalty], carry_out=penalty)
        check(fit, stacks_next=[23 + ante, 17, 0])
        check(fit, excused_next=excused, perhaps_excused_next=excused)


def test_only_a_penalty_paid_in_full_earns_the_excuse_or_leaves_any_chips():
    opening = start(stacks=[9, 9, (0, 9)])
    check(solve(opening), penalties=[0, 0, (0, 3)], excused_next=set(), perhaps_excused_next={CY})
    check(solve(opening, penalties={CY: 3}), stacks_next=[11, 8, (0, 5)], excused_next={CY})
    check(solve(opening, penalties={CY: 2}), stacks_next=[11, 8, 0], perhaps_excused_next=set())
    assert solve(opening, penalties={CY: 4}) is None


def test_two_short_stacks_must_make_up_the_carry_between_them():
    opening, two = start(stacks=[9, (1, 9), (1, 2)]), end(bourred=(BO, CY))
    check(solve(opening, two, carry_out=3), penalties=[0, (2, 3), (0, 1)])
    assert solve(opening, two, carry_out=5) is None


@pytest.mark.parametrize(
    ("said", "outcome", "own", "net"),
    [
        ({}, Outcome([ANN], [CY]), True, None),
        ({"penalties": {CY: 2}}, Outcome([ANN], [CY]), True, [2, -1, -3]),
        ({"penalties": {CY: 3}}, Outcome([ANN], [CY]), True, [2, -1, -4]),
        ({"penalties": {CY: 3}}, Outcome([BO], [CY]), False, [-1, 2, -4]),
        # Bo paid only an ante, which does not show whether he could have paid a penalty.
        ({"penalties": {CY: 3}}, Outcome([ANN], [BO, CY]), False, None),
    ],
)
def test_an_outcome_is_priced_only_if_the_unknown_stacks_cannot_matter(said, outcome, own, net):
    opening = start(stacks=[9, (1, 9), (1, 9)])
    payout = solve(opening, **said).payout(opening, outcome, own)
    assert (payout and payout.net) == net


@pytest.mark.parametrize(
    ("amounts", "held"),
    [
        ((-3, 5), (0, 5)),
        ((-3, -1), 0),
        ((2, NO_LIMIT - 7), (2, NO_LIMIT)),
        ((0, 2 * NO_LIMIT), ANY),
    ],
)
def test_a_holding_is_never_negative_and_an_endless_one_stays_endless(amounts, held):
    assert span(amounts).as_holding() == span(held)


def test_a_verdict_has_an_allowance_of_its_own(monkeypatch):
    monkeypatch.setattr(search, "STEPS", 0)
    assert search.Search(for_verdict=True).fits(start(), [end()], {})
    with pytest.raises(search.TooHard):
        search.Search().fits(start(), [end()], {})
